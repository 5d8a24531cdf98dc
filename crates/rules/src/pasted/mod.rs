//! Reads a whole game from a pasted text or a file: a chat, a table, JSON or another program's
//! screen. [`reader`] takes these steps:
//!
//! 1. [`encoding`] turns the bytes into text.
//! 2. Each line becomes guesses and replies. A plain clue is taken as it is, and so is a row under
//!    a [`header`] or in [`json`]. Any other [`line`](mod@line) is searched for replies, and then
//!    for [`guesses`]. A reply that is only asked about or supposed is in [`doubt`].
//! 3. [`pairing`] gives each reply to the guess that waits for one. What is left over is an error,
//!    unless it is plainly talk.
//! 4. The counts get their meaning from the notation of the whole text, and from any [`legend`].

mod doubt;
mod encoding;
mod guesses;
mod header;
mod json;
mod legend;
mod line;
mod open_range;
mod pairing;
mod reader;

pub use reader::{MAX_CLUES, MAX_FILE_BYTES, ReadRow, Reader, Transcript};
