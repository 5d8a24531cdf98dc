//! The parts that every conversation uses: the prompt, the board, colours and columns.

pub mod board;
mod console;
pub mod encoding;
mod frame;
mod input;
pub mod layout;
pub mod qr;
pub mod windows;

pub use console::Console;
pub use input::{BadLine, ask_aside};
