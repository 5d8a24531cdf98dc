//! The system's entropy, for secrets and for ids that nobody can guess.

use cowbell_game::Dice;
use sha2::{Digest, Sha256};

fn entropy() -> [u8; 32] {
    let mut bytes = [0; 32];
    // Without entropy no secret is fair and no seat is safe, so there is nothing to fall back on.
    getrandom::fill(&mut bytes).expect("the system has no source of entropy");
    bytes
}

pub fn dice() -> Dice {
    Dice::from_key(entropy())
}

/// Up to 32 characters of 5 random bits each, without letters that look like digits.
pub fn token(length: usize) -> String {
    spell(&entropy()[..length])
}

/// A token that follows from `text`, and from which `text` can't be worked out.
pub fn derived_token(text: &str, length: usize) -> String {
    spell(&Sha256::digest(text)[..length])
}

fn spell(bytes: &[u8]) -> String {
    const LETTERS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
    bytes.iter().map(|&byte| char::from(LETTERS[usize::from(byte % 32)])).collect()
}

/// Whether `text` could have come from [`token`].
pub fn is_token(text: &str, length: usize) -> bool {
    text.len() == length
        && text.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_lowercase())
}
