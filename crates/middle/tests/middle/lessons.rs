//! Progress along the path of lessons.

use cowbell_middle::learn::lessons::{self, Path, Place};
use cowbell_reason::exercise::{Answer, Topic};
use cowbell_rules::{Feedback, Reply};

use crate::{Device, Tab, daily, device, export, import};

/// Answers an exercise of the first lesson.
fn answer(device: &Device, stage: usize, is_right: bool) {
    let place = Place::fresh(device, Topic::Reply, stage);
    let exercise = place.exercise(device).unwrap();
    let wrong = Reply::Feedback(Feedback { a: 4, b: 0 });
    let reply = if is_right { exercise.clues[0].reply } else { wrong };
    place.record(device, &exercise, Answer::Reply(reply)).unwrap();
}

fn next(device: &Device) -> Option<Topic> {
    Path::load(device).unwrap().next()
}

#[test]
fn only_the_right_answer_to_the_last_exercise_finishes_a_lesson() {
    let device = device(0);
    answer(&device, 0, true);
    answer(&device, 2, false);
    assert_eq!(next(&device), Some(Topic::Reply));
    answer(&device, 2, true);
    assert_eq!(next(&device), Some(Topic::RuleOut));
}

#[test]
fn progress_survives_an_export_and_a_reload_of_the_browsers_store() {
    let (home, away, reloaded) = (device(0), device(1), device(2));
    answer(&home, 2, true);
    let file = export(&home);
    assert_eq!([import(&away, &file).lessons, import(&away, &file).lessons], [1, 0]);
    for (id, row) in home.store.borrow_mut().take_changes() {
        assert_eq!(id, "lesson:reply");
        reloaded.store.borrow_mut().restore(id, &row);
    }
    assert_eq!([next(&away), next(&reloaded)], [Some(Topic::RuleOut); 2]);
    assert_eq!(import(&away, &file.replace("reply", "juggling")).lessons, 0);
}

#[test]
fn a_game_or_a_lesson_ends_being_a_newcomer() {
    let devices = [0, 1, 2].map(device);
    answer(&devices[1], 2, true);
    Tab::open(&devices[2], daily()).guess("0123");
    assert_eq!(devices.map(|it| lessons::is_newcomer(&it).unwrap()), [true, false, false]);
}
