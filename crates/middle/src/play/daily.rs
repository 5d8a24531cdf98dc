//! The daily game: one secret a day, and one try at it that counts. Any other try is a replay.

use std::cmp::Reverse;

use cowbell_game::Setup;
use cowbell_reason::order;
use cowbell_rules::{Rules, Settings};
use jiff::civil::Date;

use crate::store::{self, Store};
use crate::{Host, Result, SavedGame, Summary};

/// The player's stored tries at the secret of `setup`. A game that is no daily has none.
fn earlier_tries(host: &impl Host, setup: &Setup) -> Result<Vec<Summary>> {
    let Some(date) = setup.mode.date() else { return Ok(Vec::new()) };
    host.read(|store| Ok(tries_at(store, date, &setup.rules)?))
}

pub(super) fn is_first_try(host: &impl Host, setup: &Setup) -> Result<bool> {
    Ok(earlier_tries(host, setup)?.is_empty())
}

/// The id of the game that a player gets on opening this daily again: a finished one if there is
/// any, or else the one under way.
pub(super) fn game_to_open(host: &impl Host, setup: &Setup) -> Result<Option<String>> {
    let same_rules = earlier_tries(host, setup)?.into_iter().filter(|it| it.rules == setup.rules);
    let best = same_rules.min_by_key(|it| (it.outcome.is_none(), !it.counted, Reverse(it.updated)));
    Ok(best.map(|game| game.id))
}

/// Runs just before a save. A daily stops counting once another game with its secret has been
/// played in. Returns `false` for a new game that counts, if another has been begun meanwhile.
pub(super) fn admit(store: &dyn Store, saved: &mut SavedGame) -> store::Result<bool> {
    let setup = saved.game.setup();
    let Some(date) = setup.mode.date().filter(|_| saved.counted) else { return Ok(true) };
    let tries = tries_at(store, date, &setup.rules)?;
    if saved.stored_moves.is_none() {
        return Ok(tries.is_empty());
    }
    let is_played = |game: &Summary| game.outcome.is_some() || game.guesses + game.hints > 0;
    let spoils = |game: &Summary| if game.id == saved.id { !game.counted } else { is_played(game) };
    saved.counted = !tries.iter().any(spoils);
    Ok(true)
}

/// An import can bring together games with one secret that all count. The one with the lowest key
/// goes on counting: the finished game that was begun first.
pub(crate) fn precedence(saved: &SavedGame) -> impl Ord + use<> {
    (!saved.game.is_over(), saved.started)
}

/// The stored games with the secret that `rules` have on `date`.
pub(crate) fn tries_at(
    store: &dyn Store,
    date: Date,
    rules: &Rules,
) -> store::Result<Vec<Summary>> {
    let mut games = Vec::new();
    for rules in with_same_secrets(rules) {
        games.extend(store.dailies(date, &rules)?);
    }
    Ok(games)
}

/// All the rules that have the same secrets as these, and so draw the same one on a date.
pub(crate) fn with_same_secrets(rules: &Rules) -> Vec<Rules> {
    let changes = [(false, false), (false, true), (true, false), (true, true)];
    let changed = changes.into_iter().filter_map(|(repeats, free_guesses)| {
        Settings { repeats: Some(repeats), free_guesses, ..Settings::from(*rules) }.rules().ok()
    });
    order::distinct(changed.filter(|other| other.secret_count() == rules.secret_count()))
}
