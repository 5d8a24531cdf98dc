//! Goes through a text line by line, and pairs its guesses with their replies.

use super::line::Line;
use super::pairing::Pairing;
use super::table::Header;
use super::{chat, json, legend};
use crate::typed::token::{fold, tokens};
use crate::{ClueError, FileError, MAX_CLUES, MAX_LINE_BYTES, Reader, Rules, SourceLine};

pub(super) struct Scan {
    /// The lines that aren't blank.
    pub lines: Vec<SourceLine>,
    pub pairing: Pairing,
    /// Whether no line has anything but guesses, replies and row numbers.
    pub is_plain: bool,
}

impl Scan {
    /// The `reader` learns what the text's legends say.
    pub fn of(text: &str, reader: &mut Reader) -> Result<Self, FileError> {
        let rules = &{ reader.rules };
        let (lines, json_rows) = match json::entries(text, rules) {
            Some(entries) => entries?.into_iter().unzip(),
            None => (source_lines(text, rules)?, Vec::new()),
        };
        let texts: Vec<&str> = lines.iter().map(|it| without_comment(&it.text)).collect();
        let (mut pairing, mut header) = (Pairing::new(*rules), None::<Header>);
        let (mut is_plain, mut json_rows) = (json_rows.is_empty(), json_rows.into_iter());
        for (at, message) in chat::messages(&texts, rules).into_iter().enumerate() {
            let (whole, next_row) = (&*lines[at].text, pairing.next_row());
            let cells = header.as_ref().and_then(|it| it.row(texts[at], rules, next_row));
            let mut line = json_rows.next().flatten().or(cells).unwrap_or_else(|| {
                let mut line = Line::scan(message.text, rules, next_row);
                line.speaker = message.speaker.map(String::from);
                line
            });
            line.index = at;
            is_plain &= header.is_none() && line.words == 0 && message.text == texts[at];
            let is_talk = line.guesses().next().is_none() && !line.has_reply();
            let new =
                Header::read(whole.trim_start_matches("# ")).filter(|_| message.speaker.is_none());
            if let Some(new) = new.filter(|it| it.is_known() || is_talk && header.is_none()) {
                new.legend().into_iter().for_each(|labels| reader.notation.learn_legend(labels));
                header = Some(new).filter(Header::is_known);
            } else if [whole, message.text].iter().any(|it| is_garbled(it, reader.may_be_garbled)) {
                pairing.ask(at, ClueError::Garbled);
            } else if reader.is_typed && is_talk && !texts[at].is_empty() {
                pairing.ask(at, ClueError::Incomplete);
            } else if line.guesses().next().is_none() && legend::read(&tokens(whole, None), reader)
            {
                pairing.ask(at, ClueError::OtherMeaning);
            } else {
                pairing.take(&line);
            }
            if pairing.rows.len() > MAX_CLUES {
                return Err(FileError::TooManyClues);
            }
        }
        Ok(Self { lines, pairing, is_plain })
    }
}

/// Where the encoding was guessed, odd signs without any word may be a row in another encoding.
fn is_garbled(line: &str, is_guessed: bool) -> bool {
    let is_of_word = |it: char| it.is_ascii_alphabetic() || ('一'..='\u{9fff}').contains(&it);
    let is_odd = |it: char| !it.is_ascii() && !('─'..='╿').contains(&it) && !"●○·→。".contains(it);
    line.contains(['\0', '\u{fffd}'])
        || is_guessed && line.contains(is_odd) && !line.contains(is_of_word)
}

/// A board copied from a page has one symbol on each line, and those are joined into guesses again.
fn source_lines(text: &str, rules: &Rules) -> Result<Vec<SourceLine>, FileError> {
    let mut lines = Vec::new();
    for (number, raw) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
        if raw.len() > MAX_LINE_BYTES {
            return Err(FileError::LineTooLong { line: number });
        }
        // Fold cell by cell, because folding trims and would drop an empty cell at either end.
        let text = raw.split('\t').map(fold).collect::<Vec<_>>().join("\t");
        lines.extend((!text.trim().is_empty()).then_some(SourceLine { number, text }));
    }
    let is_tile =
        |it: &SourceLine| it.text.len() == 1 && it.text.starts_with(char::is_alphanumeric);
    let length = if let Rules::Codes(codes) = rules { codes.length() } else { 0 };
    let join = |run: &[SourceLine]| {
        let (number, text) = (run[0].number, run.iter().map(|it| &*it.text).collect());
        if run.len() == length && length > 2 {
            vec![SourceLine { number, text }]
        } else {
            run.to_vec()
        }
    };
    Ok(lines.chunk_by(|left, right| is_tile(left) && is_tile(right)).flat_map(join).collect())
}

/// A `#` starts a comment where it starts a word, unless it numbers a row, as in `#2 0123 1A`, or is
/// a broken cell, as `#N/A` is.
pub(super) fn without_comment(line: &str) -> &str {
    let starts_comment = |&(at, _): &(usize, &str)| {
        let (before, after) = (line[..at].trim_start_matches('"'), &line[at + 1..]);
        let number = if before.is_empty() { after } else { after.trim_start() };
        let digits = number.bytes().take_while(u8::is_ascii_digit).count();
        let is_first = !before.contains(|it: char| it.is_ascii_digit());
        let numbers_row =
            is_first && (1..=2).contains(&digits) && !number[digits..].starts_with('=');
        let name = after.trim_start_matches(|it: char| it.is_ascii_uppercase());
        let is_broken_cell = name != after && name.starts_with(['/', '!', '?']);
        (before.is_empty() || before.ends_with(' ')) && !numbers_row && !is_broken_cell
    };
    let comment = line.match_indices('#').take(4).find(starts_comment);
    comment.map_or(line, |(at, _)| line[..at].trim_matches([' ', '"']))
}
