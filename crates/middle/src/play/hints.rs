//! The two hints of a turn: a lesson, and then the best guess with what it is meant to find out.
//!
//! A person is shown the lesson in two steps, where to look and what follows. It counts as one hint.

use cowbell_game::{Cancel, Coach, Hint, Move};
use cowbell_reason::Fact;
use cowbell_reason::aims::Purpose;
use cowbell_reason::lesson::{self, Lesson};
use cowbell_rules::Clue;

use crate::host::ask_coach;
use crate::{Host, Result, SavedGame, Work};

/// At most this many earlier lessons are worked out again, so that none is repeated.
const LESSONS_REMEMBERED: usize = 16;

#[derive(Clone, Debug)]
pub enum Teaching {
    Lesson(Lesson),
    Best(Hint, Purpose),
}

/// The hint that this turn has asked for. Rules too large for the coach have only lessons.
pub fn current(host: &impl Host, saved: &SavedGame, seat: usize) -> Result<Option<Teaching>> {
    let (game, rules) = (&saved.game, saved.game.setup().rules);
    let clues: Vec<Clue> = game.clues_known_to(seat).collect();
    match game.hints_this_turn() {
        _ if game.is_over() => Ok(None),
        0 => Ok(None),
        2 if Coach::check_size(&rules).is_ok() => {
            let cache = host.cache();
            if let Some(cached) = cache.and_then(|cache| cache.get(rules, &clues)) {
                return Ok(Some(cached));
            }
            ask_coach(host, rules, |mut coach, cancel| {
                let best = coach.hint(&clues, 0).ok()?;
                let purpose = Purpose::of(&rules, &clues, best.guess).ok()?;
                let hint = Teaching::Best(best, purpose);
                if let Some(cache) = cache.filter(|_| !cancel.is_cancelled()) {
                    cache.insert(rules, &clues, hint.clone());
                }
                Some(hint)
            })
        }
        _ => host.think(Work::Advice.if_listing(&rules), |cancel| {
            lesson(saved, seat, &clues, &cancel).map(Teaching::Lesson)
        }),
    }
}

/// A game stores no lessons, only the player's marks at each one, so they are worked out again.
fn lesson(saved: &SavedGame, seat: usize, clues: &[Clue], cancel: &Cancel) -> Option<Lesson> {
    let (mut turns, mut guesses) = (Vec::new(), 0);
    for action in saved.game.moves_by(seat) {
        guesses += usize::from(matches!(action, Move::Guess(_)));
        turns.extend((action == Move::Hint && turns.last() != Some(&guesses)).then_some(guesses));
    }
    let (mut taught, mut last) = (Vec::<Fact>::new(), None);
    for &turn in &turns[turns.len().saturating_sub(LESSONS_REMEMBERED)..] {
        let marks = saved.hint_marks.get(&turn).copied().unwrap_or_default();
        let marks = marks.facts(&saved.game.setup().rules);
        let lesson =
            lesson::next(&saved.game.setup().rules, &clues[..turn], &marks, &taught, cancel);
        taught.extend(lesson.facts());
        last = Some(lesson);
    }
    last
}
