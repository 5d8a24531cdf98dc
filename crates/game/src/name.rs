//! What players call themselves.

use std::fmt;

use serde::{Deserialize, Serialize};
use thiserror::Error;

/// The longest name, in characters.
pub const MAX_NAME_CHARS: usize = 24;
const ARABIC_LETTER_MARK: char = '\u{61c}';

/// A short name without characters that could steer a terminal or reorder the text around it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

/// Why a name was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum NameError {
    /// It is blank, too long, or has control characters.
    #[error("a name is 1 to {MAX_NAME_CHARS} printable characters")]
    Unfit,
    /// It looks like another player's.
    #[error("two players have the same name")]
    Taken,
}

/// Whether a character is a control, a line break, or changes the direction of text.
pub fn is_unsafe_to_show(character: char) -> bool {
    character.is_control()
        || matches!(character, ARABIC_LETTER_MARK | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Unicode's default-ignorable characters, and the blank Braille pattern.
fn is_invisible(character: char) -> bool {
    matches!(
        u32::from(character),
        0xad | 0x34f | 0x61c | 0x115f..=0x1160 | 0x17b4..=0x17b5 | 0x180b..=0x180f
            | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f | 0x2800 | 0x3164
            | 0xfe00..=0xfe0f | 0xfeff | 0xffa0 | 0xfff0..=0xfff8 | 0x1bca0..=0x1bca3
            | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff
    )
}

/// The words of a name as they are read out: without invisible characters, case or width.
fn visible_words(text: &str) -> Vec<String> {
    let plain = cowbell_rules::normalize(&text.replace(is_invisible, "")).to_lowercase();
    plain.split_whitespace().map(str::to_owned).collect()
}

impl Name {
    /// Checks the name of a player who joins `others`. It must be visible, and must not look like
    /// one of theirs.
    pub fn among<'a>(
        text: &str,
        others: impl IntoIterator<Item = &'a Self>,
    ) -> Result<Self, NameError> {
        let name = Self::try_from(text.to_owned())?;
        if others.into_iter().any(|other| other.looks_like(text)) {
            Err(NameError::Taken)
        } else if visible_words(text).is_empty() || text.contains(ARABIC_LETTER_MARK) {
            Err(NameError::Unfit)
        } else {
            Ok(name)
        }
    }

    /// Whether players would take `text` for this name.
    pub fn looks_like(&self, text: &str) -> bool {
        visible_words(&self.0) == visible_words(text)
    }
}

/// Reads a stored name. The checks are fewer than those of [`Name::among`].
impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        let text = text.trim();
        let is_unsafe = |character| is_unsafe_to_show(character) && character != ARABIC_LETTER_MARK;
        let is_blank = cowbell_rules::normalize(text).is_empty();
        if is_blank || text.chars().count() > MAX_NAME_CHARS || text.contains(is_unsafe) {
            Err(NameError::Unfit)
        } else {
            Ok(Self(text.to_owned()))
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
