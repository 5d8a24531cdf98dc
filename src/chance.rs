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
    const LETTERS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
    entropy().iter().take(length).map(|&byte| char::from(LETTERS[usize::from(byte % 32)])).collect()
}

/// Whether `text` could have come from [`token`].
pub fn is_token(text: &str, length: usize) -> bool {
    text.len() == length
        && text.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_lowercase())
}

/// SHA-256 in hexadecimal: a name for `text` from which it can't be worked out.
pub fn fingerprint(text: &str) -> String {
    Sha256::digest(text).iter().map(|byte| format!("{byte:02x}")).collect()
}
