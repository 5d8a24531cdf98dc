//! Reads a table's header, which says what the columns mean, and the rows under it.

use super::line::{Item, Line};
use crate::typed::clue::without_zero_decimal;
use crate::typed::notation::{Label, Part, RawReply};
use crate::typed::token::{Kind, Token, has, tokens, word_count};
use crate::typed::vocabulary::Sense;
use crate::typed::{counts, sentence};
use crate::{ClueError, ReplyError, Rules};

const SEPARATORS: [char; 4] = ['\t', '|', ';', ','];
/// A line with a longer cell is a sentence with commas in it, and no header.
const MOST_WORDS_IN_A_HEADING: usize = 6;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Column {
    Guess,
    Reply,
    Count(Label),
    Other,
}

impl Column {
    pub fn named(heading: &str) -> Self {
        let tokens = tokens(heading, None);
        let mut labels = tokens.iter().filter_map(counts::peg_or_label);
        match (labels.next(), labels.next(), sentence::label(&tokens)) {
            _ if tokens.iter().any(|it| it.is_mark("#") || it.is_word(&["no", "次", "player"]))
                && !has(&tokens, Sense::LabelA)
                && !has(&tokens, Sense::LabelB) =>
            {
                Self::Other
            }
            (Some(first), Some(second), _) if first != second => Self::Reply,
            // In `A (wrong place)`, the explanation outranks the letter.
            (Some(name), _, Some(label)) if name.opposite() == Some(label) => Self::Count(label),
            (Some(label), ..) => Self::Count(label),
            _ if has(&tokens, Sense::Secret) || has(&tokens, Sense::Comment) => Self::Other,
            (.., Some(label)) => Self::Count(label),
            _ if has(&tokens, Sense::ReplyColumn) => Self::Reply,
            _ if has(&tokens, Sense::GuessColumn) => Self::Guess,
            _ => Self::Other,
        }
    }
}

pub(super) struct Header {
    /// `None` if spaces separate the columns.
    separator: Option<char>,
    columns: Vec<Column>,
}

/// Splits a line into cells at `separator`, except inside quotes. A drawn table's left border makes
/// no empty cell.
fn split(line: &str, separator: Option<char>) -> Vec<String> {
    let cells: Vec<&str> = match separator {
        None if line.contains("  ") => {
            line.split("  ").filter(|cell| !cell.trim().is_empty()).collect()
        }
        None => line.split_whitespace().collect(),
        Some(separator) => {
            let mut is_quoted = false;
            let is_gap = |it: char| {
                is_quoted ^= it == '"';
                it == separator && !is_quoted
            };
            line.strip_prefix('|').unwrap_or(line).split(is_gap).collect()
        }
    };
    cells
        .iter()
        .map(|it| without_zero_decimal(it.trim_matches([' ', '"', '\'', '=', '*', '`'])))
        .collect()
}

impl Header {
    pub fn of_columns(columns: Vec<Column>) -> Self {
        Self { separator: Some(','), columns }
    }

    /// The header that `line` is, if it is one.
    pub fn read(line: &str) -> Option<Self> {
        let separator = SEPARATORS.into_iter().find(|&it| line.contains(it));
        let cells = split(line, separator);
        let is_heading = |cell: &String| {
            let tokens = tokens(cell, None);
            let is_figure = |it: &Token| {
                matches!(it.kind, Kind::Number | Kind::Figure) && !it.is_glued
                    || it.text.len() > 1 && it.kind == Kind::Number
            };
            let is_of_sentence = |it: &Token| {
                it.is_mark("!。")
                    || it.is_word(&["is", "are", "one", "two", "three", "一", "兩", "两", "三"])
            };
            word_count(&tokens) <= MOST_WORDS_IN_A_HEADING
                && !tokens.iter().any(|it| is_figure(it) || is_of_sentence(it))
        };
        let header =
            Self { separator, columns: cells.iter().map(|it| Column::named(it)).collect() };
        let has_column = |column| header.columns.contains(&column);
        let named = cells.iter().filter(|it| it.contains(char::is_alphanumeric)).count();
        let is_known = has_column(Column::Guess) && has_column(Column::Reply)
            || header.counts().len() >= 2 && named > 2;
        // Any line has spaces, so unknown headings only count if a real separator divides them.
        let is_delimited =
            separator.is_some() && named > 2 && (has_column(Column::Guess) || !line.contains(", "));
        let is_spaced = named == 3
            && header.columns[0] == Column::Guess
            && cells[1..].iter().all(|it| it.len() == 1);
        let joins = |it: &str| ["and", "&", "vs", "or", "="].contains(&&*it.to_ascii_lowercase());
        let is_phrase = separator.is_none() && line.split(' ').any(joins);
        let is_reply = tokens(line, None).iter().all(|it| counts::peg(it).is_some());
        ((is_known && !is_phrase && !is_reply || is_delimited || is_spaced)
            && cells.iter().all(is_heading))
        .then_some(header)
    }

    fn counts(&self) -> Vec<(usize, Label)> {
        let count = |(at, column): (usize, &Column)| match *column {
            Column::Count(label) => Some((at, label)),
            _ => None,
        };
        let mut counts: Vec<_> = self.columns.iter().enumerate().filter_map(count).collect();
        // With columns for both A and B, those for their sum or for the misses aren't needed.
        let is_placed =
            |&(_, label): &(usize, Label)| matches!(label, Label::Right | Label::B | Label::Wrong);
        if counts.iter().filter(|it| is_placed(it)).count() == 2 {
            counts.retain(is_placed);
        }
        counts
    }

    /// The order of a bare pair under this header, if it has a column for each count.
    pub fn legend(&self) -> Option<[Label; 2]> {
        match self.counts()[..] {
            [(_, first), (_, second)] => Some([first, second]),
            _ => None,
        }
    }

    /// Whether `line` fits the header's columns, but the header doesn't say which hold the reply.
    pub fn fails_to_explain(&self, line: &str) -> bool {
        let is_named = self.legend().is_some()
            || self.columns.contains(&Column::Reply) && self.counts().is_empty();
        !is_named && split(line, self.separator).len() == self.columns.len()
    }

    /// The row that `line` is, or `None` if it doesn't have the table's columns.
    pub fn row(&self, line: &str, rules: &Rules, rows_before: usize) -> Option<Line> {
        let mut cells = split(line, self.separator);
        let is_short = self.separator.is_some() && cells.len() > 1;
        // A table on a screen leaves the column of row numbers without a heading.
        if cells.len() == self.columns.len() + 1 && self.separator.is_none() && cells[0].len() <= 2
        {
            cells.remove(0);
        }
        while cells.len() > self.columns.len() && cells.pop_if(|cell| cell.is_empty()).is_some() {}
        if cells.len() != self.columns.len() && !(is_short && cells.len() < self.columns.len()) {
            return None;
        }
        let row = self.row_of(&cells, rules, rows_before)?;
        let is_sound = row.is_sound(rules);
        // A broken row is only reported if it surely is a row: real separators, and every column.
        (is_sound || self.separator.is_some() && cells.len() == self.columns.len()).then_some(row)
    }

    /// The row that these cells make, or `None` if the header doesn't say how to read them.
    pub fn row_of(&self, cells: &[String], rules: &Rules, rows_before: usize) -> Option<Line> {
        let cell = |at: usize| cells.get(at).map_or("", String::as_str);
        let under = |wanted| {
            (0..self.columns.len()).filter(move |&at| self.columns[at] == wanted).map(cell)
        };
        let raw = match self.counts()[..] {
            [first, second] if matches!(rules, Rules::Codes(_)) => count_cells(
                [first, second].map(|(at, label)| (cell(at), label)),
                cells.len() == self.columns.len(),
            ),
            _ if self.columns.contains(&Column::Reply) => {
                let replies: Vec<_> = under(Column::Reply)
                    .filter(|it| !it.is_empty())
                    .map(|it| reply_cell(it, rules))
                    .collect();
                replies.iter().find(|it| it.is_ok()).or(replies.first()).cloned()
            }
            _ => return None,
        };
        let is_named = self.columns.contains(&Column::Guess);
        let mut guesses: Vec<&str> = under(if is_named { Column::Guess } else { Column::Other })
            .filter(|it| !it.is_empty())
            .collect();
        if guesses.len() > 1 || !is_named {
            guesses.retain(|it| it.parse() != Ok(rows_before + 1) && rules.read_guess(it).is_ok());
        }
        let is_sum = |it: &String| tokens(it, None).first().is_some_and(|it| it.is(Sense::Total));
        let is_border = |it: &String| !it.contains(char::is_alphanumeric);
        Some(match (&guesses[..], raw) {
            _ if cells.first().is_some_and(is_sum) || cells.iter().all(is_border) => {
                Line::default()
            }
            ([], None) => Line::default(),
            ([guess], None)
                if !guess.contains(|it: char| it.is_ascii_digit())
                    && rules.read_guess(guess).is_err() =>
            {
                Line::default()
            }
            ([guess], None) => {
                Line::of_row(guess.to_string(), Err(ClueError::NoReply(guess.to_string())))
            }
            ([guess], Some(raw)) => Line::of_row(guess.to_string(), raw),
            _ if !is_named || guesses.is_empty() && under(Column::Guess).count() > 1 => {
                return None;
            }
            ([], Some(_)) => Line::of_row(String::new(), Err(ClueError::NoGuess)),
            ([guess, ..], _) => Line::of_row(guess.to_string(), Err(ClueError::Ambiguous)),
        })
    }
}

/// Reads the two count columns. An empty cell beside a filled one is 0, unless the row is cut
/// short.
fn count_cells(cells: [(&str, Label); 2], is_whole: bool) -> Option<Result<RawReply, ClueError>> {
    let part = |(cell, label): (&str, Label)| {
        // A spreadsheet may write 2 as `2.00` or `2E+00`.
        let number =
            cell.parse().ok().filter(|it: &f32| it.fract() == 0.0 && (0.0..=255.0).contains(it));
        let count = match &tokens(cell, None)[..] {
            _ if number.is_some() => number.map(|it| it as u8),
            [] if is_whole => Some(0),
            [dash] if dash.is_mark("-") => Some(0),
            [count] => count.count(),
            [count, unit] if counts::label(unit) == Some(label) => count.count(),
            _ => None,
        };
        count.map(|count| Part::new(label, count))
    };
    let raw =
        part(cells[0]).zip(part(cells[1])).map(|(first, second)| RawReply::Two(first, second));
    cells
        .iter()
        .any(|(cell, _)| !cell.is_empty())
        .then(|| raw.ok_or(ReplyError::NotFeedback.into()))
}

fn reply_cell(cell: &str, rules: &Rules) -> Result<RawReply, ClueError> {
    rules.reply_or_sentence(cell).or_else(|cause| match &Line::scan(cell, rules, 0).items[..] {
        [Item::Reply { raw, .. }, ..] => raw.clone(),
        _ => Err(cause),
    })
}
