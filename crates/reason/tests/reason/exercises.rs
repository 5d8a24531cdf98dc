//! The lessons' exercises: every possible answer is tried against brute force.

use std::collections::BTreeSet;

use cowbell_game::Dice;
use cowbell_reason::exercise::{Answer, Exercise, Remark, Task, Topic};
use cowbell_reason::{Fact, Symbols, explain};
use cowbell_rules::{Feedback, Reply, Secret, Symbol};

use crate::{fitting, is_true, meets, never};

/// Each topic's example, and so many draws of each of its exercises.
fn exercises(draws: usize) -> Vec<Exercise> {
    let (mut all, mut dice) = (Vec::new(), Dice::from_seed(22));
    for topic in Topic::ALL {
        all.push(Exercise::example(topic).unwrap());
        for stage in (0..topic.exercises()).cycle().take(draws * topic.exercises()) {
            all.push(Exercise::draw(topic, stage, &mut dice).unwrap());
        }
    }
    all
}

fn digits() -> impl Iterator<Item = Symbol> {
    ('0'..='9').filter_map(Symbol::from_char)
}

/// Every answer that a player could give, and whether it is right.
fn all_answers(exercise: &Exercise, secrets: &[Secret]) -> Vec<(Answer, bool)> {
    let rules = exercise.topic.rules();
    let is_certain = |fact| secrets.iter().all(|&secret| is_true(fact, secret));
    let sets = |fact: fn(Symbol) -> Fact| {
        let right: Symbols = digits().filter(|&it| is_certain(fact(it))).collect();
        let set = |bits: u32| digits().filter(|it| bits >> it.value() & 1 == 1).collect();
        (0..1 << 10).map(set).map(|set| (Answer::Symbols(set), set == right)).collect()
    };
    let guesses = |is_right: &dyn Fn(Secret) -> bool| {
        rules.secrets().map(|guess| (Answer::Guess(guess), is_right(guess))).collect()
    };
    match exercise.task {
        Task::Score => {
            let right = Reply::score(exercise.secret, exercise.clues[0].guess);
            let replies = (0..25).map(|it| Reply::Feedback(Feedback { a: it / 5, b: it % 5 }));
            replies.map(|reply| (Answer::Reply(reply), reply == right)).collect()
        }
        Task::CrossOut => sets(Fact::Out),
        Task::Ring => sets(Fact::In),
        Task::Count => (0..=4)
            .map(|it| (Answer::Count(it), is_certain(Fact::Count(exercise.subject(), it))))
            .collect(),
        Task::Order => guesses(&|guess| secrets == [guess]),
        Task::Fit => guesses(&|guess| secrets.contains(&guess)),
        Task::Halve => {
            let worst = |guess| {
                let below = secrets.iter().filter(|&&it| it < guess).count();
                below.max(secrets.iter().filter(|&&it| it > guess).count())
            };
            let least = rules.secrets().map(worst).min();
            guesses(&|guess| Some(worst(guess)) == least)
        }
    }
}

#[test]
fn exactly_the_right_answers_are_accepted_and_each_wrong_one_gets_a_true_reason() {
    for exercise in exercises(4) {
        let secrets = fitting(&exercise.topic.rules(), &exercise.clues);
        let answers = all_answers(&exercise, &secrets);
        assert!(answers.iter().any(|&(_, is_right)| is_right), "{exercise:?}");
        for (answer, is_right) in answers {
            let mistake = exercise.mistake(answer).map(|slide| slide.remark);
            assert_eq!(mistake.is_none(), is_right, "{answer:?} {exercise:?}");
            let is_true_reason = match (mistake, answer) {
                (Some(Remark::Uncertain(claim, secret)), Answer::Symbols(marked)) => {
                    secrets.contains(&secret)
                        && !is_true(claim, secret)
                        && (claim.symbols() - marked).is_empty()
                }
                (Some(Remark::Missed(missed, step)), Answer::Symbols(marked)) => {
                    (missed & marked).is_empty()
                        && missed
                            .iter()
                            .all(|it| step.facts().iter().any(|f| f.symbol() == Some(it)))
                }
                (Some(Remark::Breaks(guess, row)), _) => {
                    answer == Answer::Guess(guess) && !exercise.clues[row].allows(guess)
                }
                (Some(Remark::Lopsided { guess, left, .. }), _) => {
                    let below = secrets.iter().filter(|it| it.number() < Some(guess)).count();
                    left as usize == below.max(secrets.len() - below - 1)
                }
                (None, _) | (Some(Remark::Scores(0)), Answer::Reply(_)) => true,
                (Some(Remark::Follows(step)), Answer::Count(_)) => {
                    step.facts().contains(&exercise.goals[0])
                }
                _ => false,
            };
            assert!(is_true_reason, "{answer:?} {exercise:?}");
        }
    }
}

#[test]
fn every_slide_is_true() {
    for exercise in exercises(10) {
        let (secrets, slides) =
            (fitting(&exercise.topic.rules(), &exercise.clues), exercise.slides());
        assert!(!slides.is_empty() && secrets.contains(&exercise.secret));
        for slide in slides {
            let supposed =
                if let Remark::InCase(fact, _) = slide.remark { vec![fact] } else { vec![] };
            let mut in_case = secrets.iter().filter(|&&secret| meets(secret, &supposed));
            assert!(in_case.all(|&secret| meets(secret, &slide.facts)), "{exercise:?}");
        }
    }
}

#[test]
fn an_exercise_needs_its_lessons_technique_and_no_later_one() {
    for exercise in exercises(10).into_iter().filter(|it| !it.goals.is_empty()) {
        let slides = exercise.slides();
        let parts = slides.iter().filter_map(|it| it.remark.step()).flat_map(|step| &step.parts);
        assert_eq!(parts.map(|part| Topic::of(part.technique)).max(), Some(exercise.topic));
        // The steps of counting and of cases are those that `explain` and a hint would give.
        if exercise.topic == Topic::Cases {
            let coach = explain(&exercise.topic.rules(), &exercise.clues, &never()).unwrap();
            assert!(coach.steps.starts_with(&exercise.steps), "{exercise:?}");
        }
    }
}

#[test]
fn exercises_do_not_run_out() {
    for topic in Topic::ALL.into_iter().filter(|&topic| topic != Topic::Halve) {
        let draw = |seed| Exercise::draw(topic, 0, &mut Dice::from_seed(seed)).unwrap().clues;
        assert!((0..50).map(draw).collect::<BTreeSet<_>>().len() >= 48, "{topic:?}");
        assert_eq!(Exercise::draw(topic, topic.exercises(), &mut Dice::from_seed(0)), None);
    }
}
