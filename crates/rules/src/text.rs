//! Plain text, whatever keyboard it came from.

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
