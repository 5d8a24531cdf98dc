//! Listing and finding games in a history.

use crate::store::{Filter, Listed};
use crate::{Host, Result, SavedGame, Summary};

/// A part of the history, newest first.
pub struct Page {
    pub games: Vec<Listed>,
    pub has_older: bool,
}

pub fn page(host: &impl Host, skip: usize, size: usize) -> Result<Page> {
    let mut games = host.read(|store| Ok(store.newest(skip, size.saturating_add(1))?))?;
    let has_older = games.len() > size;
    games.truncate(size);
    Ok(Page { games, has_older })
}

/// The latest unfinished game of any mode.
pub fn last_unfinished(host: &impl Host) -> Result<Option<SavedGame>> {
    latest(host, Filter::Unfinished, &|_| true)
}

pub fn last_with_review(host: &impl Host) -> Result<Option<SavedGame>> {
    latest(host, Filter::All, &|game| game.guesses > 0 && game.kind.is_a_search())
}

fn latest(
    host: &impl Host,
    filter: Filter,
    is_wanted: &dyn Fn(&Summary) -> bool,
) -> Result<Option<SavedGame>> {
    let found = host.read(|store| Ok(store.latest(filter, usize::MAX, is_wanted)?))?;
    found.map_or(Ok(None), |game| SavedGame::load(host, &game.id))
}
