//! Reviews: what each guess cost against perfect play, and why. Every review is made by [`of_clues`].

use std::sync::Arc;

use cowbell_game::{ModeKind, Review};
use cowbell_reason::reasons::{self, Reason};
use cowbell_rules::{Clue, Rules};

use crate::host::ask_coach;
use crate::play::policy;
use crate::{Error, Host, Result, SavedGame};

/// A guess that loses more than this is worth practising.
pub const GOOD_ENOUGH: f64 = 0.1;

/// A review, with a reason for each turn that lost.
#[derive(Debug, PartialEq)]
pub struct Reasoned {
    pub rules: Rules,
    pub review: Review,
    pub reasons: Vec<Option<Reason>>,
}

impl Reasoned {
    pub fn new(rules: Rules, review: Review) -> Self {
        Self { rules, reasons: reasons::of_review(&rules, &review), review }
    }

    /// The turn, counted from 1, that lost most, if it is worth practising.
    pub fn costliest_turn(&self) -> Option<usize> {
        let turns = (1..).zip(&self.review.turns).filter(|(_, turn)| turn.loss > GOOD_ENOUGH);
        turns.max_by(|left, right| left.1.loss.total_cmp(&right.1.loss)).map(|(number, _)| number)
    }
}

/// The review of one seat in a saved game.
#[derive(Debug, PartialEq)]
pub struct GameReview {
    pub reasoned: Arc<Reasoned>,
    /// Whether the seat is that of the history's owner.
    pub is_own: bool,
    /// Whether the host chose its replies, so that they owe nothing to luck.
    pub is_against_evil: bool,
}

pub fn of_clues(host: &impl Host, rules: Rules, clues: &[Clue]) -> Result<Arc<Reasoned>> {
    let cache = host.cache();
    let cached = || cache?.get(rules, clues);
    if let Some(reasoned) = cached() {
        return Ok(reasoned);
    }
    ask_coach(host, rules, |mut coach, cancel| {
        // Everybody in a room asks at once, so another request may have made it during the wait.
        if let Some(reasoned) = cached() {
            return Ok(reasoned);
        }
        let reasoned = Arc::new(Reasoned::new(rules, coach.review(clues)?));
        if cancel.is_cancelled() {
            return Err(Error::Busy);
        }
        cache.inspect(|cache| cache.insert(rules, clues, reasoned.clone()));
        Ok(reasoned)
    })?
}

pub fn of_game(host: &impl Host, saved: &SavedGame, seat: usize) -> Result<GameReview> {
    Ok(GameReview {
        reasoned: of_clues(host, saved.game.setup().rules, &clues_to_review(saved, seat)?)?,
        is_own: seat == saved.seat,
        is_against_evil: saved.kind() == ModeKind::Evil,
    })
}

pub(super) fn clues_to_review(saved: &SavedGame, seat: usize) -> Result<Vec<Clue>> {
    let setup = saved.game.setup();
    if seat >= setup.seats {
        return Err(Error::NotFound);
    }
    policy::check_reviewable(saved.kind(), &setup.rules)?;
    Ok(saved.game.clues_known_to(seat).collect())
}

/// Loads a game that is over. Pages review and practise no other, as that would help to win it.
pub(super) fn load_finished(host: &impl Host, id: &str) -> Result<SavedGame> {
    let saved = SavedGame::load(host, id)?.ok_or(Error::NotFound)?;
    if saved.game.is_over() { Ok(saved) } else { Err(Error::ReviewLater) }
}
