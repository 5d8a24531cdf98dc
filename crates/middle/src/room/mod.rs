//! Rooms: playing together by link.

mod actions;
mod claims;
mod presence;
mod round;
mod seating;
mod state;
mod view;
mod watching;

pub use actions::{Action, Ended};
pub use presence::Presence;
pub use round::Round;
pub use seating::{Begin, Offer};
pub use state::{Event, NewRoom, Room};
pub use view::{Countdown, Inside, RoomSummary, RoomView, SeatedGame};
pub use watching::Watched;
