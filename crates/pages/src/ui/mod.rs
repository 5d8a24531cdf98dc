//! The parts that several features draw.

pub mod chooser;
pub mod entry;
pub mod layout;
pub mod parts;
pub mod share;
pub mod steps;
