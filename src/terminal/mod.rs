//! The terminal front end: lines in, and a board, plain lines or JSON out.

pub mod codes;
pub mod helper;
mod host;
pub mod json;
pub mod learn;
pub mod play;
pub mod ui;

pub use host::TerminalHost;
