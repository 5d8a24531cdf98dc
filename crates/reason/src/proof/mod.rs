//! Finding a short proof of what the clues of a code game show.
//!
//! A `rule` draws facts from the rows of a `position` and from what is `known`. Where the rules
//! are stuck, a `split` opens cases. The `prover` searches for the `tree` of least `length`,
//! `shortening` trims it, and `account` turns it into [`Deduction`](crate::Deduction)s.

mod account;
mod copies;
mod groups;
mod known;
mod length;
mod position;
mod prover;
mod rule;
mod shortening;
mod split;
mod tree;

pub(crate) use copies::Copies;
pub(crate) use known::Known;
pub(crate) use position::Position;
pub(crate) use prover::Prover;
