//! Writing JSON for programs.

use std::io::{self, BufWriter, Write};

use cowbell_words::{Lang, Wording};
use serde_json::{Value, json};

/// Writes one line, and flushes it so that a bot never waits.
pub fn print(value: &impl serde::Serialize) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    serde_json::to_writer(&mut out, value)?;
    out.write_all(b"\n")?;
    out.flush()
}

/// The fields of both objects.
pub fn merged(mut object: Value, more: Value) -> Value {
    if let (Some(fields), Value::Object(more)) = (object.as_object_mut(), more) {
        fields.extend(more);
    }
    object
}

/// Words for a program: `text` in English, and `message` in the chosen language.
pub fn worded(lang: Lang, words: impl Wording) -> Value {
    json!({ "text": words.text(Lang::English), "message": words.text(lang) })
}

/// Six decimals, and no negative zero.
pub fn rounded(value: f64) -> f64 {
    (value * 1e6).round() / 1e6 + 0.0
}
