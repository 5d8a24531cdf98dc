//! Playing together by link.

mod hub;
mod routes;
mod socket;

pub use hub::Hub;
pub use routes::{connect, list_or_create, show_or_act};
