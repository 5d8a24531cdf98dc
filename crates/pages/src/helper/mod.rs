//! The pages for a game whose secret is held elsewhere. Their rows are kept in the address.

pub mod advice;
pub mod crack;
mod form;
mod offers;
mod sheet;
