//! Finding a short proof of what the clues of a code game show.
//!
//! A `rule` draws facts from the rows of a `position` and from what is `known`. Where the rules
//! are stuck, a `split` opens cases. The `prover` searches for the proof that takes the fewest
//! words, and `account` turns it into [`Deduction`](crate::Deduction)s.

mod account;
mod copies;
mod groups;
mod known;
mod position;
mod prover;
mod rule;
mod split;

pub(crate) use copies::Copies;
pub(crate) use known::Known;
pub(crate) use position::Position;
pub(crate) use prover::Prover;
