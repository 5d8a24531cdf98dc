//! Playing together by link.

mod hub;
mod room;
pub mod socket;

pub use hub::{Hub, OpenRoom, Snapshot};
pub use room::{Member, Room, Round};
