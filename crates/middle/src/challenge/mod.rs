//! Challenges: one secret for many players, who each play once, when they like, and without hints.
//!
//! A challenge is either wholly in its link, as a [`ChallengeCode`], or [`hosted`] by a server.

pub mod hosted;
mod managing;
mod masking;
mod public;
pub mod table;
mod view;

use cowbell_game::{Setup, SetupError};

pub use public::{PublicView, Wrapup};
pub use view::{ChallengeSummary, ChallengeView, OwnEntry, Rival};

use crate::saved::ChallengeCode;
use crate::{Result, World};

/// Makes the code of a challenge. Without a `secret`, one is drawn.
pub fn hide(setup: Setup, secret: Option<&str>, world: &impl World) -> Result<ChallengeCode> {
    let secret = match secret {
        Some(text) => setup.rules.read_secret(text).map_err(SetupError::Secret)?,
        None => world.dice().secret(&setup.rules),
    };
    Ok(ChallengeCode::new(setup.rules, setup.tries, secret, world.dice().roll() as u16)?)
}
