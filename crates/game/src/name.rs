//! What players call themselves.

use std::fmt;

use serde::{Deserialize, Serialize};
use thiserror::Error;

pub const MAX_NAME_CHARS: usize = 24;

/// A short name without characters that could steer a terminal or reorder the text around it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum NameError {
    #[error("a name is 1 to {MAX_NAME_CHARS} printable characters")]
    Unfit,
    #[error("two players have the same name")]
    Taken,
}

/// Whether a character is a control, a line break, or changes the direction of text.
pub fn is_unsafe_to_show(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl Name {
    /// A name for somebody who joins `others`.
    pub fn among<'a>(
        text: &str,
        others: impl IntoIterator<Item = &'a Self>,
    ) -> Result<Self, NameError> {
        let text = text.trim();
        let is_blank = cowbell_rules::normalize(text).is_empty();
        if is_blank || text.chars().count() > MAX_NAME_CHARS || text.chars().any(is_unsafe_to_show)
        {
            Err(NameError::Unfit)
        } else if others.into_iter().any(|other| other.0 == text) {
            Err(NameError::Taken)
        } else {
            Ok(Self(text.to_owned()))
        }
    }
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        Self::among(&text, [])
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
