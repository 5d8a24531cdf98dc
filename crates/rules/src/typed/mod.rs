//! Reads one thing that a player types: a [`guess`], a [`reply`], a [`clue`] that is both, or a
//! [`word`] such as `hint`.
//!
//! A reply has many forms, so it is first cut into [`token`]s, whose meanings come from the
//! [`vocabulary`]. [`counts`] finds `1A2B` and its like, [`sentence`] finds "one is right and well
//! placed", and [`direction`] finds "too high". Each gives the reply as it was written, and
//! [`notation`] turns that into A and B.

pub(crate) mod clue;
pub(crate) mod counts;
pub(crate) mod direction;
mod guess;
pub(crate) mod hedging;
pub(crate) mod notation;
mod reply;
pub(crate) mod sentence;
pub(crate) mod token;
pub(crate) mod vocabulary;
mod word;

pub use notation::PairOrder;
pub use word::Word;
