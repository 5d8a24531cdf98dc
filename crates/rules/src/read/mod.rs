//! The one reader of what people type, for arguments, prompts, files and web forms.

mod clue;
mod file;
mod guess;
mod reply;
mod word;

pub use file::{ClueFile, MAX_CLUES, MAX_FILE_BYTES};
pub use word::Word;
