//! The parts that several features draw.

pub mod charts;
pub mod chooser;
pub mod entry;
pub mod frame;
pub mod hint;
mod icons;
pub mod layout;
pub mod parts;
pub mod popups;
pub mod share;
pub mod steps;

pub use icons::Icon;
