//! Turns a file's bytes into text, whether they are UTF-8, UTF-16, Big5 or GBK.

use std::cmp::Reverse;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use crate::text::decodings;
use crate::typed::token::{fold, tokens};

/// Picks the decoding with the most words that the reader knows, since a wrong one garbles them. In
/// a tie, the likeliest encoding wins.
pub(super) fn decode(bytes: &[u8]) -> String {
    let mut texts = file_decodings(bytes);
    if texts.len() == 1 {
        return texts.swap_remove(0);
    }
    let known_words = |text: &String| {
        let tokens = text.lines().flat_map(|line| tokens(&fold(line), None));
        Reverse(tokens.filter(|token| token.is_known()).count())
    };
    texts.into_iter().min_by_key(known_words).unwrap_or_default()
}

/// The texts that the bytes could be, likeliest first.
fn file_decodings(bytes: &[u8]) -> Vec<String> {
    let without_bom = match bytes {
        // In UTF-16 every digit has a zero byte beside it, so a text with few zeros is something
        // else.
        _ if bytes.iter().filter(|&&byte| byte == 0).count() * 20 <= bytes.len() => None,
        _ if bytes.iter().step_by(2).filter(|&&byte| byte == 0).count() * 4 > bytes.len() / 2 => {
            Some(UTF_16BE)
        }
        _ => Some(UTF_16LE),
    };
    match Encoding::for_bom(bytes).map(|(encoding, _)| encoding).or(without_bom) {
        Some(encoding) => vec![encoding.decode(bytes).0.into_owned()],
        None => {
            let mut texts = decodings(bytes);
            if str::from_utf8(bytes).is_err() {
                // The clues may still be readable if only a title is in some other encoding.
                texts.push(String::from_utf8_lossy(bytes).into_owned());
            }
            texts
        }
    }
}
