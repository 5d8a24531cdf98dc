//! Deleting what has expired: rooms, challenges and, if the operator asks, absent visitors' games.

use cowbell_middle::{Owner, Result};
use jiff::{SignedDuration, Timestamp};

use super::App;

/// Keeps a visitor's games from expiring. Every request for a page or a move calls this, so no way
/// of playing has to remember to. Blocks.
pub fn record_visit(app: &App, owner: &Owner) -> Result<()> {
    let now = Timestamp::now();
    if app.storage.read(|database| Ok(database.should_record_visit(owner, now)?))? {
        app.storage.write(|database| Ok(database.record_visit(owner, now)?))?;
    }
    Ok(())
}

/// Deletes a little at a time, so that players can move in between. Blocks.
pub fn sweep(app: &App) -> Result<()> {
    let (storage, now) = (&app.storage, Timestamp::now());
    let cutoff = app
        .quota
        .idle_days
        .and_then(|days| now.checked_sub(SignedDuration::from_hours(24 * i64::from(days))).ok());
    if let Some(cutoff) = cutoff {
        while !*app.stopping.borrow() && storage.write(|it| Ok(it.forget_some(cutoff)?))? {}
    }
    while storage.write(|it| Ok(it.delete_expired_challenge(now)?))? {}
    app.rooms.expire_idle(storage)
}
