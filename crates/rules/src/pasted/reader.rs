//! Takes a pasted text from its lines to its clues.

use std::collections::HashSet;

use super::header::Header;
use super::line::Line;
use super::pairing::{Pairing, Row};
use super::{encoding, json, legend};
use crate::text::MAX_LINE_BYTES;
use crate::typed::counts;
use crate::typed::notation::{Label, Notation};
use crate::typed::token::{Kind, fold, tokens};
use crate::typed::vocabulary::Sense;
use crate::{Clue, ClueError, FileError, Guess, PairOrder, Rules, Settings, SourceLine};

/// The largest text that a [`Reader`] takes.
pub const MAX_FILE_BYTES: usize = 1 << 20;
/// The most clues that a text may have.
pub const MAX_CLUES: usize = 10_000;

/// Fewer guesses of another length are more likely typos, or lack a leading zero.
const GUESSES_THAT_SET_THE_LENGTH: usize = 3;

/// Reads clues from a chat, a table, another program's screen or a puzzle in words. Nothing that
/// could be a clue is dropped: such a line is read, or it is an error.
///
/// ```
/// use cowbell_rules::{Reader, Rules};
///
/// let read = Reader::new(Rules::default()).read("Ann: 0123?\nBo: two cows\nAnn: hmm")?;
/// assert_eq!(read.rows[0].clue.to_string(), "0123=0A2B");
/// assert_eq!(read.left_out[0].text, "Ann: hmm");
/// # Ok::<(), cowbell_rules::FileError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reader {
    rules: Rules,
    notation: Notation,
    may_set_length: bool,
}

/// What a text was read as.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transcript {
    /// The clues, in the order of the text.
    pub rows: Vec<ReadRow>,
    /// The lines with words or numbers that are no part of a row.
    pub left_out: Vec<SourceLine>,
    /// Whether every line is just a guess and its reply, so that nothing had to be interpreted.
    pub is_plain: bool,
    /// Whether the guesses changed the length in the reader's rules.
    pub has_set_length: bool,
    /// The reader for more of the same game, with the text's rules and notation.
    pub reader: Reader,
}

/// One clue of a text, and how it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadRow {
    /// The guess and its reply.
    pub clue: Clue,
    /// The guess as it was written, if zeros were put before it.
    pub padded_from: Option<String>,
    /// Whether the reply is a B alone, which a later row may show to mean the right place.
    pub is_lone_b: bool,
}

impl SourceLine {
    fn is_comment(&self) -> bool {
        without_comment(&self.text).trim_matches(['"', ' ']).is_empty()
    }
}

impl Transcript {
    /// The clues alone.
    pub fn clues(&self) -> Vec<Clue> {
        self.rows.iter().map(|row| row.clue).collect()
    }
}

impl Reader {
    /// A reader that keeps to `rules`.
    pub fn new(rules: Rules) -> Self {
        Self { rules, notation: Notation::default(), may_set_length: false }
    }

    /// Sets the meaning of bare pairs. With `None` they are A and then B, unless a header or a
    /// legend says otherwise.
    pub fn with_pair_order(mut self, order: Option<PairOrder>) -> Self {
        self.notation.order = order;
        self
    }

    /// Lets three or more guesses that all have another length change the rules to that length.
    pub fn setting_length(self, may_set_length: bool) -> Self {
        Self { may_set_length, ..self }
    }

    /// The same reader with other rules, whose length no text can change.
    pub fn under(self, rules: Rules) -> Self {
        Self { rules, may_set_length: false, ..self }
    }

    /// The rules that guesses and replies are checked against.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whether a lone `1B` is a bull or a black peg, as it is beside `1B1C`.
    pub fn reads_b_as_right_place(&self) -> bool {
        self.notation.is_b_right()
    }

    /// Reads the clues of a text.
    pub fn read(&self, text: &str) -> Result<Transcript, FileError> {
        if text.len() > MAX_FILE_BYTES {
            return Err(FileError::TooLarge);
        }
        self.read_lines(text)
    }

    /// Reads the clues of a file in UTF-8, UTF-16, Big5 or GBK.
    pub fn read_bytes(&self, bytes: &[u8]) -> Result<Transcript, FileError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(FileError::TooLarge);
        }
        self.read_lines(&encoding::decode(bytes))
    }

    /// Reads a reply that stands alone, as the row of `guess`.
    pub fn read_reply_to(&self, guess: Guess, text: &str) -> Result<Transcript, ClueError> {
        let (raw, mut reader) = (self.rules.reply_or_sentence(text)?, *self);
        reader.notation.learn(raw);
        let clue = Clue { guess, reply: reader.notation.reply(raw, &self.rules)? };
        let rows = vec![ReadRow { clue, padded_from: None, is_lone_b: raw.is_lone_b() }];
        Ok(Transcript { rows, left_out: Vec::new(), is_plain: true, has_set_length: false, reader })
    }

    fn read_lines(&self, text: &str) -> Result<Transcript, FileError> {
        let scan = Scan::of(*self, text)?;
        let Some(rules) = scan.other_length() else {
            return scan.transcript();
        };
        // Read the text again with the guesses' own length, under which more lines may be rows.
        let other = Scan::of(self.under(rules), text)?;
        let rows = scan.pairing.rows.len().max(other.pairing.rows.len());
        if self.may_set_length && rows >= GUESSES_THAT_SET_THE_LENGTH {
            return Ok(Transcript { has_set_length: true, ..other.transcript()? });
        }
        let transcript = scan.transcript()?;
        other.check_pairing().map(|()| transcript)
    }
}

/// One pass through a text.
struct Scan {
    reader: Reader,
    lines: Vec<SourceLine>,
    pairing: Pairing,
    header: Option<Header>,
    is_plain: bool,
    /// Whether cowbell's own steps of reasoning have begun.
    is_in_steps: bool,
}

impl Scan {
    fn of(reader: Reader, text: &str) -> Result<Self, FileError> {
        let pairing = Pairing::new(reader.rules);
        let mut scan = Self {
            reader,
            lines: Vec::new(),
            pairing,
            header: None,
            is_plain: true,
            is_in_steps: false,
        };
        let lines = source_lines(text, &reader.rules)?;
        let entries = json::entries(text, &reader.rules).inspect(|_| scan.is_plain = false);
        let as_entries = || lines.into_iter().map(|line| (line.number, line.text, None)).collect();
        for (number, text, row) in entries.unwrap_or_else(as_entries) {
            let line = row.unwrap_or_else(|| scan.line(&text));
            scan.pairing.take(scan.lines.len(), line);
            scan.lines.push(SourceLine { number, text });
            if scan.pairing.rows.len() > MAX_CLUES {
                return Err(FileError::TooManyClues);
            }
        }
        scan.pairing.finish();
        Ok(scan)
    }

    fn line(&mut self, whole: &str) -> Line {
        let (rules, rows_before) = (&self.reader.rules, self.pairing.rows.len());
        let text = without_comment(whole);
        // Steps are full of guesses and counts, so among them only a reply like `1A2B` makes a row.
        let begins_steps = is_legend_of_steps(text);
        self.is_in_steps |= begins_steps;
        let has_reply = || !counts::labelled(&tokens(text, Some(rules))).is_empty();
        if begins_steps
            || self.is_in_steps && !has_reply() && rules.plain_row(text, rows_before).is_err()
        {
            self.is_plain = false;
            return Line::default();
        }
        let row = self
            .header
            .as_ref()
            .filter(|_| !text.is_empty())
            .and_then(|it| it.row(text, rules, rows_before));
        let plain = rules.plain_row(text, rows_before);
        let row = row.filter(|row| plain.is_err() || row.is_sound(rules));
        let is_date = !tokens(text, None).iter().any(|it| it.kind != Kind::Figure);
        if plain.is_err()
            && let Some(header) = Header::read(whole.trim_start_matches("# "))
        {
            self.header = Some(header);
            return Line::default();
        }
        self.is_plain &= row.is_none() && (plain.is_ok() || text.is_empty());
        let mut line = match (row, plain) {
            (Some(row), _) => return row,
            (_, Ok((guess, raw))) if !is_date => {
                let digits = text.split(|it: char| !it.is_ascii_digit()).next();
                let row_number =
                    digits.filter(|it| !guess.starts_with(it)).and_then(|it| it.parse().ok());
                Line { row_number, ..Line::of_row(guess, Ok(raw)) }
            }
            (_, Err(error @ ClueError::Ambiguous)) => Line::of_row(String::new(), Err(error)),
            _ => Line::scan(text, rules, rows_before),
        };
        self.apply_header(text, &mut line);
        if line.items.iter().all(|it| !it.is_guess()) {
            self.learn_from_legend(whole);
        }
        line
    }

    /// A row that isn't in the header's columns may still have its pair in the header's order.
    fn apply_header(&self, text: &str, line: &mut Line) {
        let Some(header) = &self.header else { return };
        let unknown = header.fails_to_explain(text).then_some([Label::Unknown; 2]);
        if let Some(labels) = header.legend().or(unknown) {
            line.items.iter_mut().for_each(|item| item.label_pair(labels));
        }
    }

    fn learn_from_legend(&mut self, text: &str) {
        let (tokens, notation) = (tokens(text, None), &mut self.reader.notation);
        if legend::reverses_a_word(&tokens, &self.reader.rules) {
            self.pairing.reject(self.lines.len(), ClueError::OtherMeaning);
        }
        if let Some(raw) = legend::meaning_of_b(&tokens) {
            notation.learn(raw);
        }
        if !tokens.iter().any(|it| it.small_number().is_some())
            && let Some(labels) = legend::order(&tokens)
        {
            notation.learn_legend(labels);
        }
    }

    /// If all guesses have the same length and it isn't the rules', the rules with that length.
    fn other_length(&self) -> Option<Rules> {
        let Rules::Codes(codes) = self.reader.rules else { return None };
        let rows = &self.pairing.rows;
        let length = typed_length(&rows.first()?.guess);
        let is_shared =
            length != codes.length() && rows.iter().all(|row| typed_length(&row.guess) == length);
        let settings = Settings { length: Some(length), ..self.reader.rules.into() };
        settings.rules().ok().filter(|_| is_shared)
    }

    fn check_pairing(&self) -> Result<(), FileError> {
        let Some((line, cause)) = self.pairing.error.clone() else { return Ok(()) };
        Err(FileError::Line { line: self.lines[line].clone(), cause })
    }

    fn transcript(mut self) -> Result<Transcript, FileError> {
        let rows = std::mem::take(&mut self.pairing.rows);
        for raw in rows.iter().filter_map(|row| row.raw.as_ref().ok()) {
            self.reader.notation.learn(*raw);
        }
        let is_duel = rows.iter().any(|row| row.player == Some(Sense::You));
        let (mut read, mut is_used) = (Vec::new(), vec![false; self.lines.len()]);
        let (mut clues, mut numbered) = (HashSet::new(), HashSet::new());
        for row in rows.iter().filter(|row| !is_duel || row.player != Some(Sense::Computer)) {
            let understood = match self.understand(row) {
                Ok(understood) => understood,
                Err((line, cause)) => {
                    self.pairing.reject(line, cause);
                    break;
                }
            };
            let is_quoted = !clues.insert(understood.clue) && row.may_quote;
            let is_redrawn =
                row.number.is_some() && !numbered.insert((row.number, understood.clue));
            if !is_quoted && !is_redrawn {
                for line in [row.guess_line, row.reply_lines[0], row.reply_lines[1]] {
                    is_used[line] = true;
                }
                let alone = row
                    .raw
                    .clone()
                    .and_then(|it| Notation::default().reply(it, &self.reader.rules));
                self.is_plain &= alone == Ok(understood.clue.reply);
                read.push(understood);
            }
        }
        self.check_pairing()?;
        let unused = self.lines.into_iter().zip(is_used).filter(|(_, is_used)| !is_used);
        let has_content = |line: &SourceLine| match line.is_comment() {
            true => line.text.contains(|it: char| it.is_ascii_digit()),
            false => line.text.contains(char::is_alphanumeric),
        };
        let left_out: Vec<_> = unused.map(|(line, _)| line).filter(has_content).collect();
        if read.is_empty() && !left_out.iter().all(SourceLine::is_comment) {
            return Err(FileError::NoClues);
        }
        let is_plain = self.is_plain && left_out.is_empty();
        Ok(Transcript {
            rows: read,
            left_out,
            is_plain,
            has_set_length: false,
            reader: self.reader.under(self.reader.rules),
        })
    }

    fn understand(&self, row: &Row) -> Result<ReadRow, (usize, ClueError)> {
        let Reader { rules, notation, .. } = &self.reader;
        let in_reply = |cause| (row.reply_lines[1], cause);
        let raw = row.raw.clone().map_err(in_reply)?;
        let guess = rules.read_guess(&row.guess).map_err(|error| (row.guess_line, error.into()))?;
        let reply = notation.reply(raw, rules).map_err(in_reply)?;
        if row.echo.is_some_and(|echo| notation.reply(echo, rules) != Ok(reply)) {
            return Err(in_reply(ClueError::CountsDisagree));
        }
        let is_padded =
            guess.code().is_some_and(|it| it.symbols().len() > typed_length(&row.guess));
        let padded_from = is_padded.then(|| row.guess.replace(' ', ""));
        Ok(ReadRow { clue: Clue { guess, reply }, padded_from, is_lone_b: raw.is_lone_b() })
    }
}

/// Whether it is the line that cowbell prints above its steps, in any language.
fn is_legend_of_steps(line: &str) -> bool {
    line.contains("A + B") && ["\"Right\" =", "中幾個", "中几个"].iter().any(|it| line.contains(it))
}

fn typed_length(guess: &str) -> usize {
    guess.chars().filter(|it| it.is_alphanumeric()).count()
}

/// The lines that aren't blank. A board copied from a page has one symbol on each line, and those
/// are joined into guesses again.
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
        |line: &SourceLine| line.text.len() == 1 && line.text.starts_with(char::is_alphanumeric);
    let length = if let Rules::Codes(codes) = rules { codes.length() } else { 0 };
    let join = |run: &[SourceLine]| match run.len() == length && length > 2 {
        true => vec![SourceLine {
            number: run[0].number,
            text: run.iter().map(|it| &*it.text).collect(),
        }],
        false => run.to_vec(),
    };
    Ok(lines.chunk_by(|left, right| is_tile(left) && is_tile(right)).flat_map(join).collect())
}

/// A `#` starts a comment where it starts a word, unless it numbers a row, as in `#2 0123 1A`.
fn without_comment(line: &str) -> &str {
    let starts_comment = |&(at, _): &(usize, &str)| {
        let (before, after) = (&line[..at], &line[at + 1..]);
        let is_first = before.chars().all(|it| it == '"');
        let after = if is_first { after } else { after.trim_start() };
        let digits = after.bytes().take_while(u8::is_ascii_digit).count();
        let has_digit = |text: &str| text.contains(|it: char| it.is_ascii_digit());
        let rest = &after[digits..];
        let leads_row =
            rest.starts_with(':') && !is_first || has_digit(rest) && !rest.starts_with('=');
        let numbers_row =
            (1..=2).contains(&digits) && leads_row && (!has_digit(before) || rest.starts_with(':'));
        // A spreadsheet's `#N/A` or `#REF!` is a broken cell, and no comment.
        let name = after.bytes().take_while(u8::is_ascii_uppercase).count();
        let is_failed_cell = name > 0 && after[name..].starts_with(['/', '!', '?']);
        (is_first || before.ends_with(' ')) && !numbers_row && !is_failed_cell
    };
    line.match_indices('#')
        .take(4)
        .find(starts_comment)
        .map_or(line, |(at, _)| line[..at].trim_end_matches(' '))
}
