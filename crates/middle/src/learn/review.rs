//! Reviews: what each guess cost against perfect play, and why.

use std::sync::Arc;

use cowbell_game::{Cancel, ModeKind, Review, Rival};
use cowbell_reason::exercise::Topic;
use cowbell_reason::reasons::{self, Reason};
use cowbell_rules::{Clue, Rules};

use crate::host::ask_coach;
use crate::play::policy;
use crate::{Error, Host, Result, SavedGame};

/// A review, with a reason for each turn that lost.
#[derive(Debug, PartialEq)]
pub struct Reasoned {
    pub rules: Rules,
    pub review: Review,
    pub reasons: Vec<Option<Reason>>,
    /// In a duel, the other side. The same clues are graded differently against another.
    rival: Option<Rival>,
}

impl Reasoned {
    pub fn new(rules: Rules, review: Review, cancel: &Cancel) -> Self {
        Self { rules, reasons: reasons::of_review(&rules, &review, cancel), review, rival: None }
    }

    pub fn is_duel(&self) -> bool {
        self.rival.is_some()
    }

    /// The lesson that teaches the game's one thing to learn.
    pub fn lesson(&self) -> Option<Topic> {
        let (turn, habit) = reasons::takeaway(&self.review, &self.reasons)?;
        Some(Topic::teaching(habit, self.reasons[turn].as_ref().and_then(Reason::missed)))
    }

    /// The turn, counted from 1, that lost most, if it is worth practising.
    pub fn costliest_turn(&self) -> Option<usize> {
        let turns = (1..).zip(&self.review.turns).filter(|(_, turn)| turn.is_worth_practice());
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
    make(host, rules, clues, None)
}

/// Every review is made here.
fn make(
    host: &impl Host,
    rules: Rules,
    clues: &[Clue],
    rival: Option<Rival>,
) -> Result<Arc<Reasoned>> {
    let cache = host.cache();
    let cached = || cache?.get::<Arc<Reasoned>>(rules, clues).filter(|it| it.rival == rival);
    if let Some(reasoned) = cached() {
        return Ok(reasoned);
    }
    ask_coach(host, rules, |mut coach, cancel| {
        // Everybody in a room asks at once, so another request may have made it during the wait.
        if let Some(reasoned) = cached() {
            return Ok(reasoned);
        }
        let review = match &rival {
            Some(rival) => coach.review_duel(clues, rival)?,
            None => coach.review(clues)?,
        };
        let reasoned =
            Arc::new(Reasoned { rival: rival.clone(), ..Reasoned::new(rules, review, cancel) });
        if cancel.is_cancelled() {
            return Err(Error::Busy);
        }
        cache.inspect(|cache| cache.insert(rules, clues, reasoned.clone()));
        Ok(reasoned)
    })?
}

pub fn of_game(host: &impl Host, saved: &SavedGame, seat: usize) -> Result<GameReview> {
    let (rules, clues) = (saved.game.setup().rules, clues_to_review(saved, seat)?);
    Ok(GameReview {
        reasoned: make(host, rules, &clues, saved.game.view(seat).rival())?,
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
