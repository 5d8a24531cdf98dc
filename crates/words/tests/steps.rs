//! Explanations and hints as they are worded.

use cowbell_game::{Cancel, Dice};
use cowbell_reason::{explain, lesson};
use cowbell_rules::{Clue, Preset, Rules, Settings};
use cowbell_words::{Lang, Teacher};

/// Every step with its cases, and then the upshot.
fn told(rules: Rules, clues: &[Clue], lang: Lang) -> Vec<String> {
    let teacher = Teacher { lang, rules, clues };
    let explanation = explain(&rules, clues, &Cancel::default()).unwrap();
    let steps = explanation.steps.iter().map(|step| teacher.step(step).in_full(lang));
    steps.chain([teacher.upshot(&explanation)]).collect()
}

fn told_in_1a2b(clues: &str, lang: Lang) -> Vec<String> {
    let rules = Rules::default();
    let clues: Vec<Clue> = clues.split(' ').map(|it| rules.read_clue(it).unwrap()).collect();
    told(rules, &clues, lang)
}

#[test]
fn counts_lead_to_a_table_of_cases() {
    let text = told_in_1a2b("0123=0A2B 4567=0A1B 1589=1A1B", Lang::English).join("\n");
    for line in [
        "If 1 is in: 1 + one of 0 2 3 + one of 4 6 7 + one of 8 9.",
        "If 1 is out: 5 + two of 0 2 3 + one of 8 9.",
    ] {
        assert!(text.contains(line), "{text}");
    }
}

#[test]
fn no_sentence_says_that_a_placed_digit_is_not_in_place() {
    let text = told_in_1a2b("0123=2A0B 4567=1A1B 0165=1A1B 0524=1A1B", Lang::Traditional).concat();
    assert!(text.contains("位置對") && !text.contains("就不會是"), "{text}");
}

/// A message that lacks a value fails here, and one that is given an empty list leaves a gap.
#[test]
fn every_step_and_hint_is_whole_in_every_language() {
    let free = Settings { free_guesses: true, no_leading_zero: true, ..Settings::default() };
    let all_rules = Preset::ALL.map(Preset::rules).into_iter().chain(free.rules());
    let mut dice = Dice::from_seed(1);
    for (game, rules) in all_rules.cycle().take(300).enumerate() {
        let (secret, other) = (dice.secret(&rules), dice.secret(&rules));
        // Every third game has a row scored against another secret, which mostly contradicts.
        let holder = |row| if game % 3 == 0 && row == 2 { other } else { secret };
        let clues: Vec<Clue> =
            (0..=game % 7).map(|row| Clue::scored(holder(row), dice.secret(&rules))).collect();
        let lesson = lesson::next(&rules, &clues, &[], &[], &Cancel::default());
        for lang in Lang::ALL {
            let teacher = Teacher { lang, rules, clues: &clues };
            let hint =
                teacher.look(&lesson).into_iter().chain([teacher.lesson(&lesson).in_full(lang)]);
            for text in told(rules, &clues, lang).into_iter().chain(hint) {
                let has_gap = ["  ", " .", " ,", "()", " 。", " ，", "，。"]
                    .iter()
                    .any(|it| text.contains(it));
                assert!(
                    !text.is_empty() && !text.starts_with(' ') && !has_gap,
                    "{clues:?}: {text}"
                );
            }
        }
    }
}
