//! Ids and keys that nobody can guess.

use cowbell_game::Dice;
use sha2::{Digest, Sha256};

/// Crockford's base 32, which leaves out the letters that look like digits.
pub(crate) const DIGITS: &str = "0123456789abcdefghjkmnpqrstvwxyz";
const GAME_ID_LENGTH: usize = 12;

pub fn random(dice: &mut Dice, length: usize) -> String {
    (0..length).map(|_| digit(dice.roll() as u8)).collect()
}

/// A hash of `text`, of up to 32 characters.
pub fn derived(text: impl AsRef<[u8]>, length: usize) -> String {
    Sha256::digest(text)[..length].iter().copied().map(digit).collect()
}

/// Whether `text` has the form of a token.
pub fn is_token(text: &str, length: usize) -> bool {
    text.len() == length
        && text.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_lowercase())
}

pub(crate) fn random_game_id(dice: &mut Dice) -> String {
    random(dice, GAME_ID_LENGTH)
}

pub(crate) fn derived_game_id(text: impl AsRef<[u8]>) -> String {
    derived(text, GAME_ID_LENGTH)
}

pub(crate) fn is_game_id(text: &str) -> bool {
    is_token(text, GAME_ID_LENGTH)
}

/// The id of a room or a challenge. It has 100 bits, because knowing it is enough to join.
pub(crate) fn link_id(text: &str) -> String {
    derived(text, 20)
}

fn digit(byte: u8) -> char {
    char::from(DIGITS.as_bytes()[usize::from(byte % 32)])
}
