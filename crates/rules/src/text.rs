//! From bytes to plain text, whatever keyboard or encoding they came from.

use encoding_rs::{BIG5, GBK};

/// The longest line that is read, at a prompt, in an argument or in a file.
pub const MAX_LINE_BYTES: usize = 4096;

#[cfg(not(all(target_family = "wasm", feature = "js")))]
fn compatibility_form(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfkc(text).collect()
}

#[cfg(all(target_family = "wasm", feature = "js"))]
fn compatibility_form(text: &str) -> String {
    #[wasm_bindgen::prelude::wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = ["String", "prototype", "normalize"], js_name = call)]
        fn normalize(text: &str, form: &str) -> String;
    }
    if text.is_ascii() { text.into() } else { normalize(text, "NFKC") }
}

/// Folds full-width forms and dashes to ASCII, drops invisible marks and trims the ends.
pub fn normalize(text: &str) -> String {
    let folded: String = compatibility_form(text)
        .chars()
        .filter_map(|character| match character {
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' => None,
            '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
            '、' => Some(','),
            other => Some(other),
        })
        .collect();
    folded.trim().to_owned()
}

/// What the bytes say in UTF-8, Big5 and GBK, for each of these in which they are valid.
pub(crate) fn decodings(bytes: &[u8]) -> Vec<String> {
    let mut texts: Vec<String> = str::from_utf8(bytes).map(str::to_owned).into_iter().collect();
    if !bytes.is_ascii() {
        let legacy =
            [BIG5, GBK].map(|it| it.decode_without_bom_handling_and_without_replacement(bytes));
        texts.extend(legacy.into_iter().flatten().map(String::from));
    }
    texts
}

/// Decodes one line of UTF-8, Big5 or GBK.
///
/// A short line is often valid in several encodings, so this takes the first text that
/// `makes_sense`. If none does, it takes UTF-8 or a text that folds to ASCII, so that the caller can
/// say what is wrong with the line.
///
/// ```
/// let rules = cowbell_rules::Preset::HighLow.rules();
/// let is_reply = |text: &str| rules.read_reply(text).is_ok();
/// assert_eq!(cowbell_rules::decode_line(b"\xb4\xf3\xc1\xcb", is_reply).unwrap(), "大了");
/// ```
pub fn decode_line(bytes: &[u8], makes_sense: impl Fn(&str) -> bool) -> Option<String> {
    let mut texts = decodings(bytes);
    let chosen = (texts.iter().position(|text| makes_sense(text)))
        .or_else(|| str::from_utf8(bytes).is_ok().then_some(0))
        .or_else(|| texts.iter().position(|text| normalize(text).is_ascii()))?;
    Some(texts.swap_remove(chosen))
}
