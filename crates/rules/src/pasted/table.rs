//! Reads a table's header, which says what the columns mean, and the rows under it.

use super::guesses::{self, Candidate};
use super::line::Line;
use crate::typed::notation::{Form, Label, Said, Written};
use crate::typed::token::{Kind, Token, has, has_any, tokens};
use crate::typed::vocabulary::Sense::*;
use crate::typed::{counts, sentence};
use crate::{ClueError, MAX_LINE_BYTES, Rules};

const SEPARATORS: [char; 4] = ['\t', '|', ';', ','];
/// A line with a longer cell is a sentence with commas in it, and no header.
const MOST_TOKENS_IN_A_HEADING: usize = 10;
const MOST_COLUMNS: usize = 64;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Column {
    Guess,
    Reply,
    Count(Label),
    Speaker,
    /// A row's number, the secret or a suggestion, none of which may be taken for the guess.
    Ignored,
    Other,
}

impl Column {
    pub fn named(heading: &str) -> Self {
        let words = tokens(heading, None);
        let mut labels = words.iter().filter_map(counts::peg_or_label);
        let is_number = |it: &Token| it.is_mark("#") || it.is_word("no") || it.is_word("次");
        let is_round = has(&words, Row) && !has_any(&words, &[GuessColumn, ReplyColumn, Unit]);
        match (labels.next(), labels.next(), sentence::label(&words)) {
            (Some(first), Some(second), _) if first != second => Self::Reply,
            // In `A (wrong place)`, the explanation outranks the letter.
            (Some(name), _, Some(label)) if name.opposite() == Some(label) => Self::Count(label),
            _ if has(&words, Player) && !has(&words, GuessColumn) => Self::Speaker,
            (Some(label), ..) => Self::Count(label),
            _ if has_any(&words, &[Secret, Comment]) => Self::Ignored,
            (.., Some(Label::Unknown)) if has(&words, Symbol) => Self::Ignored,
            (.., Some(label)) => Self::Count(label),
            _ if is_round || words.iter().any(is_number) => Self::Ignored,
            _ if has(&words, ReplyColumn) => Self::Reply,
            _ if has(&words, GuessColumn) => Self::Guess,
            _ => Self::Other,
        }
    }
}

pub(super) struct Header {
    /// `None` if spaces separate the columns.
    pub separator: Option<char>,
    pub columns: Vec<Column>,
}

/// Splits a line into cells, except inside quotes. A drawn table's left border makes no cell.
fn split(line: &str, separator: Option<char>) -> Vec<&str> {
    let mut is_quoted = false;
    let is_gap = |it: char| {
        is_quoted ^= it == '"';
        Some(it) == separator && !is_quoted
    };
    let cells: Vec<&str> = match separator {
        None if line.contains("  ") => line.split("  ").filter(|it| it.trim() != "").collect(),
        None => line.split_whitespace().collect(),
        Some(_) => line.strip_prefix('|').unwrap_or(line).split(is_gap).collect(),
    };
    cells.iter().map(|it| it.trim_matches([' ', '"', '\'', '=', '*', '`'])).collect()
}

/// Whether the cell may be a heading. `d1` and `digit 1` may, but `1 bull` and "one is" may not.
fn is_heading(cell: &str) -> bool {
    let words = tokens(cell, None);
    let may_be_numbered =
        words.len() > 1 && !matches!(Column::named(cell), Column::Count(_) | Column::Reply);
    let fits = |it: &Token| match it.kind {
        _ if it.count().is_some_and(|count| count > 0) => may_be_numbered,
        Kind::Word => !it.is_word("is") && !it.is_word("are"),
        Kind::Mark => !it.is_mark("!。"),
        _ => false,
    };
    words.len() <= MOST_TOKENS_IN_A_HEADING && words.iter().all(fits)
}

impl Header {
    /// The header that `line` may be. Unless it [`is_known`](Self::is_known), it may be talk too.
    pub fn read(line: &str) -> Option<Self> {
        let separator = SEPARATORS.into_iter().find(|&it| line.contains(it));
        let cells = split(line, separator);
        let is_phrase =
            separator.is_none() && (line.contains(['=', '&', ':', '?']) || line.contains(" and "));
        if is_phrase || cells.len() > MOST_COLUMNS || !cells.iter().all(|it| is_heading(it)) {
            return None;
        }
        let columns = cells.iter().map(|it| Column::named(it)).collect();
        let header = Self { separator, columns };
        let is_table = match cells.iter().filter(|it| !it.is_empty()).count() {
            _ if header.has(Column::Guess) && header.is_known() => true,
            ..3 => false,
            // Any line has spaces, so there only `guess p q` is a header with unknown headings.
            _ if separator.is_none() => header.has(Column::Guess) && cells[1..].concat().len() == 2,
            _ => header.has(Column::Guess) || header.counts().is_some() || !line.contains(", "),
        };
        is_table.then_some(header)
    }

    /// Whether it says which columns hold the reply.
    pub fn is_known(&self) -> bool {
        self.counts().is_some() || self.has(Column::Reply)
    }

    fn has(&self, column: Column) -> bool {
        self.columns.contains(&column)
    }

    /// The two columns of counts. Beside those for A and B, their sum and the misses aren't needed.
    fn counts(&self) -> Option<[(usize, Label); 2]> {
        let all = self.columns.iter().enumerate().filter_map(|(at, column)| match *column {
            Column::Count(label) => Some((at, label)),
            _ => None,
        });
        let placed =
            all.clone().filter(|it| matches!(it.1, Label::Right | Label::B | Label::Wrong));
        Vec::from_iter(placed).try_into().or_else(|_| Vec::from_iter(all).try_into()).ok()
    }

    /// What it says of a bare pair of counts on a line that doesn't have its columns.
    pub fn legend(&self) -> Option<[Label; 2]> {
        let labels = self.counts().map(|counts| counts.map(|(_, label)| label));
        labels.or((!self.is_known()).then_some([Label::Unknown; 2]))
    }

    /// The row that `text` is, or `None` if it doesn't have the table's columns.
    pub fn row(&self, text: &str, rules: &Rules, next_row: usize) -> Option<Line<'static>> {
        let (mut cells, width) = (split(text, self.separator), self.columns.len());
        // A table on a screen leaves the column of row numbers without a heading.
        if self.separator.is_none() && cells.len() == width + 1 && cells[0].len() <= 2 {
            cells.remove(0);
        }
        while cells.len() > width && cells.pop_if(|cell| cell.is_empty()).is_some() {}
        let fewest = if self.separator.is_some() { 2 } else { width };
        if !(fewest..=width).contains(&cells.len()) {
            return None;
        }
        let line = self.row_of(&cells, rules, next_row)?;
        // A broken row is only taken for one if it has real separators and every column.
        let is_sound = line.guesses().any(|it| rules.read_guess(it.text()).is_ok())
            && line.replies().any(|it| it.written().is_ok());
        (is_sound || self.separator.is_some() && cells.len() == width).then_some(line)
    }

    /// The row that these cells make. `None` if the header doesn't say how to read them.
    pub fn row_of(&self, cells: &[&str], rules: &Rules, next_row: usize) -> Option<Line<'static>> {
        let cell = |at: usize| cells.get(at).copied().unwrap_or_default();
        let under = |wanted| {
            let places = (0..self.columns.len()).filter(move |&at| self.columns[at] == wanted);
            places.map(cell).filter(|it| !it.is_empty())
        };
        if tokens(cell(0), None).first().is_some_and(|it| it.is(Total))
            || !cells.iter().any(|it| it.contains(char::is_alphanumeric))
        {
            return Some(Line::default());
        }
        let replies = under(Column::Reply).map(|it| reply_cell(it, rules));
        let said = match (self.counts(), rules) {
            (Some(counts), Rules::Codes(_)) => count_cells(counts.map(|it| (it.1, cell(it.0)))),
            _ if self.has(Column::Reply) => replies.min_by_key(|it| it.doubt.is_some()),
            _ => return None,
        };
        // Without one column for the guess, it is the one legal cell, or a symbol in each cell.
        let mut parts: Vec<&str> = under(Column::Guess).collect();
        let symbols = Vec::from_iter(under(Column::Other).filter(|it| it.len() == 1));
        if symbols.len() > 2 && parts.iter().all(|it| it.len() <= 2) {
            parts.extend(symbols);
        } else if !self.has(Column::Guess) {
            parts.extend(under(Column::Other).filter(|it| rules.read_guess(it).is_ok()));
        }
        let guess = match (guess_cells(&parts.join("\t"), rules, next_row), &said) {
            (Some(guess), _) => guess,
            (None, Some(said)) if !said.readings.is_empty() => Candidate::of(&parts.join(" ")),
            (None, Some(_)) => return None,
            (None, None) => return Some(Line::default()),
        };
        let mut line = Line::of_row(guess, said);
        line.speaker = under(Column::Speaker).next().map(String::from);
        Some(line)
    }
}

fn guess_cells(text: &str, rules: &Rules, next_row: usize) -> Option<Candidate> {
    if text.len() > MAX_LINE_BYTES || !text.contains('\t') && rules.read_guess(text).is_ok() {
        return Some(Candidate::of(text));
    }
    let found = guesses::find(&tokens(text, Some(rules)), rules, next_row);
    found.into_iter().map(|it| it.1).reduce(Candidate::or)
}

/// Reads the two cells of counts. `None` if both are empty.
fn count_cells(cells: [(Label, &str); 2]) -> Option<Said> {
    let part = |(label, cell): (Label, &str)| {
        // A spreadsheet may write 2 as `2E+00`.
        let number =
            cell.parse().ok().filter(|it: &f32| it.fract() == 0.0 && (0.0..=255.0).contains(it));
        let count = match tokens(cell, None)[..] {
            [dash] if dash.is_mark("-") => Some(0),
            [count] if number.is_none() => count.count(),
            [count, unit] if counts::label(&unit) == Some(label) => count.count(),
            _ => number.map(|it| it as u8),
        };
        Some((label, count?))
    };
    let is_empty = cells.map(|(_, cell)| cell.is_empty());
    Some(match cells.map(part) {
        _ if is_empty == [true; 2] => return None,
        [Some(first), Some(second)] => Said::clear(Written::Two(first, second), Form::Bare),
        [Some(part), _] | [_, Some(part)] => {
            let cause =
                if is_empty.contains(&true) { ClueError::EmptyCell } else { ClueError::NoCount };
            // The other label is known here, so a lone B needn't be guessed at.
            let other = cells[usize::from(cells[0].0 == part.0)].0;
            let label = other.opposite().filter(|_| part.0 == Label::B).unwrap_or(part.0);
            Said::clear(Written::One((label, part.1)), Form::Bare).doubted_if(true, cause)
        }
        _ => Said::unclear(ClueError::NoCount, Form::Bare),
    })
}

fn reply_cell(cell: &str, rules: &Rules) -> Said {
    let whole = rules.whole_reply(cell);
    let found = || {
        Line::scan(Some(cell).filter(|it| it.len() <= MAX_LINE_BYTES)?, rules, 0)
            .replies()
            .next()
            .cloned()
    };
    let said = if whole.form == Form::Loose { found().unwrap_or(whole) } else { whole };
    // Under its heading, even an unreadable cell is meant as a reply.
    Said { form: if said.form == Form::Loose { Form::Labelled } else { said.form }, ..said }
}
