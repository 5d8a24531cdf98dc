//! From the bytes that a program printed to the lines that a person would see.

use cowbell_rules::normalize;
use cowbell_words::Lang;

use crate::terminal::ui::encoding::decode_file;

/// A turn's guess or reply is near its end. What comes before may be thousands of candidates.
const MOST_LINES: usize = 60;
const QUOTED_LINES: usize = 3;
const MOST_CHARS: usize = 400;

/// What a program has printed since the last input.
#[derive(Default)]
pub struct Printed {
    pub out: Vec<u8>,
    pub err: Vec<u8>,
}

#[derive(Default)]
pub struct Screen {
    /// The lines of standard output, and then those of standard error, where Python prints prompts.
    pub lines: Vec<String>,
    /// How many of the lines are from standard output.
    pub out_lines: usize,
    /// Whether the last line has no line break.
    pub has_prompt: bool,
}

impl Screen {
    pub fn of(out: &[u8], err: &[u8], lang: Lang) -> Self {
        let [mut seen, errors] = [out, err].map(|bytes| lines(bytes, lang));
        let out_lines = seen.len();
        // The shell prints this for the `system("pause")` of a program written on Windows.
        seen.extend(errors.into_iter().filter(|line| !line.starts_with("sh: ")));
        let last = if seen.len() > out_lines { err } else { out };
        Self { lines: seen, out_lines, has_prompt: last.last().is_some_and(|&it| it != b'\n') }
    }

    /// The last few lines as one, for a message.
    pub fn quote(&self) -> String {
        self.lines[self.lines.len().saturating_sub(QUOTED_LINES)..].join(" / ")
    }

    pub fn last_line(&self) -> &str {
        self.lines.last().map_or("", String::as_str)
    }
}

/// The last lines that aren't blank, without colours or full-width forms.
pub fn lines(bytes: &[u8], lang: Lang) -> Vec<String> {
    let (text, _) = decode_file(bytes, lang);
    let tidy = |line: &str| {
        let plain = anstream::adapter::strip_str(line).flat_map(str::chars);
        normalize(&plain.take(MOST_CHARS).collect::<String>())
    };
    let from_end = text.rsplit(['\n', '\r']).map(tidy).filter(|line| !line.is_empty());
    let mut lines: Vec<String> = from_end.take(MOST_LINES).collect();
    lines.reverse();
    lines
}
