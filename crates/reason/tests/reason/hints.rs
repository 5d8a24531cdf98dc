use cowbell_game::Dice;
use cowbell_reason::lesson::{self, Advice, Nudge};
use cowbell_reason::{Fact, Technique};
use cowbell_rules::{Rules, Symbol};

use crate::{clues, codes, fitting, many_rules, meets, never, random_game};

fn symbol(character: char) -> Symbol {
    Symbol::from_char(character).unwrap()
}

#[test]
fn each_lesson_is_true_and_new_until_all_is_said() {
    let mut dice = Dice::from_seed(1);
    for rules in many_rules(2, &mut dice) {
        let (game, mut taught) = (random_game(&rules, &mut dice), Vec::<Fact>::new());
        for known in (0..game.len()).map(|rows| &game[..rows]) {
            let secrets = fitting(&rules, known);
            let last = loop {
                let lesson = lesson::next(&rules, known, &[], &taught, &never());
                if lesson.facts().iter().all(|fact| taught.contains(fact)) {
                    break lesson;
                }
                assert!(
                    lesson.focus().rows.iter().all(|row| lesson
                        .step()
                        .unwrap()
                        .rows()
                        .contains(row))
                );
                taught.extend(lesson.facts());
                assert!(secrets.iter().all(|&secret| meets(secret, &taught)));
            };
            // Only a table of open cases is worth showing though it has no new fact.
            assert!(
                last.step().is_none_or(|it| matches!(it.main().technique, Technique::Cases(_)))
            );
            assert_eq!(last.advice == Advice::Finish, secrets.len() == 1, "{known:?} {last:?}");
            if let Nudge::Likely { symbol, count, remaining } = last.nudge {
                let having = secrets.iter().filter(|it| it.to_string().contains(symbol)).count();
                assert_eq!((count as usize, remaining as usize), (having, secrets.len()));
            }
        }
    }
}

#[test]
fn marks_are_called_wrong_just_when_no_secret_meets_them() {
    let (mut dice, mut sizes) = (Dice::from_seed(2), [0; 3]);
    for rules in many_rules(20, &mut dice) {
        let Rules::Codes(codes) = rules else { unreachable!() };
        let mut game = random_game(&rules, &mut dice);
        game.truncate(2);
        let mark = |it| [Fact::In(it), Fact::Out(it)].get(dice.roll() as usize % 5).copied();
        let marks: Vec<Fact> = codes.alphabet().symbols().filter_map(mark).collect();
        let wrong = lesson::next(&rules, &game, &marks, &[], &never()).wrong_marks;
        let can_be_right =
            |marks: &[Fact]| fitting(&rules, &game).iter().any(|&it| meets(it, marks));
        assert_eq!(wrong.is_empty(), can_be_right(&marks), "{game:?} {marks:?}");
        assert!(wrong.is_empty() || !can_be_right(&wrong) && can_be_right(&wrong[1..]));
        sizes[wrong.len().min(2)] += 1;
    }
    assert!(sizes.iter().all(|&count| count > 10), "{sizes:?}");
}

#[test]
fn a_wrong_mark_is_corrected_before_anything_else_is_taught() {
    let rules = Rules::default();
    let (known, marks) = (clues(&rules, "1234=0A0B 5678=0A2B"), [Fact::Out(symbol('9'))]);
    let taught: Vec<Fact> =
        "1234".chars().map(|it| Fact::Out(symbol(it))).chain([Fact::In(symbol('9'))]).collect();
    let lesson = lesson::next(&rules, &known, &marks, &taught, &never());
    assert_eq!(lesson.wrong_marks, marks);
    assert!(lesson.facts().contains(&Fact::In(symbol('9'))));
    assert!(lesson.focus().symbols.contains(symbol('9')) && lesson.focus().rows.contains(&1));
}

#[test]
fn rules_too_large_to_survey_still_have_lessons() {
    let rules = codes(8, "0-9A-Z", |_| {});
    let lesson = lesson::next(&rules, &clues(&rules, "01234567=0A0B"), &[], &[], &never());
    assert_eq!((lesson.facts().len(), lesson.nudge), (8, Nudge::Absent { symbol: '0' }));
    let rules = codes(10, "0-9A-Z", |it| it.repeats = Some(true));
    let lesson = lesson::next(&rules, &clues(&rules, "ZZZZZZZZZZ=9A0B"), &[], &[], &never());
    assert_eq!(lesson.nudge, Nudge::Present { symbol: 'Z' });
}
