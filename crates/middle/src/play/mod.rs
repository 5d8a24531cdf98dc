//! Playing a game: starting it, making moves, saving it, and what a player sees of it.

mod board;
pub mod daily;
pub mod hints;
pub mod moves;
mod opponent;
pub mod own_game;
pub mod policy;
mod saving;
mod scene;
mod score;
mod secrets;
mod series;

pub use board::{BoardStyle, Layout};
pub use policy::Venue;
pub use scene::{Player, Players, Scene, Status};
pub use score::{Score, Scoring};
pub use series::{Awaited, FirstGame, Series};
