//! The plain form of a clue: a guess and its reply, and nothing else.

use super::notation::{Notation, RawReply};
use crate::text::normalize;
use crate::{Clue, ClueError, MAX_DIGITS, ReplyError, Rules};

/// Enough cells for the longest guess with its digits apart, and then `1 bull and 2 cows`.
const MAX_CELLS: usize = MAX_DIGITS + 1 + 5;

/// A legal guess as it was typed, and its reply.
pub(crate) type Plain = (String, RawReply);

impl Rules {
    /// Reads a guess and its reply, joined by `=`, `:`, `,`, `;`, `->`, `→`, a tab or spaces.
    /// [`Reader`](crate::Reader) reads all other forms.
    ///
    /// ```
    /// let clue = cowbell_rules::Rules::default().read_clue("0123 -> 1 bull 2 cows")?;
    /// assert_eq!(clue.to_string(), "0123=1A2B");
    /// # Ok::<(), cowbell_rules::ClueError>(())
    /// ```
    pub fn read_clue(&self, text: &str) -> Result<Clue, ClueError> {
        let (guess, raw) = self.plain_clue(text)?;
        Ok(Clue { guess: self.read_guess(&guess)?, reply: Notation::default().reply(raw, self)? })
    }

    fn plain_clue(&self, text: &str) -> Result<Plain, ClueError> {
        let cells = cells(text);
        let (guess, raw) = self.clue_from_cells(&cells)?;
        // `1 2B` is a mistyped reply, not the guess 0001.
        let is_lone_digit =
            guess.len() == 1 && normalize(text).split(' ').filter(|it| !it.is_empty()).eq(&cells);
        let is_padded = !self.is_whole_guess(&guess);
        if is_lone_digit && is_padded { Err(ClueError::Incomplete) } else { Ok((guess, raw)) }
    }

    /// Reads a plain clue that may start with its row's number. A number without a dot or a bracket
    /// must be the next one, counted from 0 or from 1.
    pub(crate) fn plain_row(&self, text: &str, rows_before: usize) -> Result<Plain, ClueError> {
        let text = without_row_number(text);
        let (plain, cells) = (self.plain_clue(text), cells(text));
        let is_row_number = cells.len() > 2
            && cells[0].parse().is_ok_and(|row: usize| row.wrapping_sub(rows_before) <= 1);
        let numbered = is_row_number.then(|| self.clue_from_cells(&cells[1..]).ok()).flatten();
        // The guess after a row's number must be in one piece. Otherwise the 1 of `1 2 3 4 0A2B`
        // would pass for a row's number.
        match (plain, numbered.filter(|(guess, _)| *guess == cells[1])) {
            (Ok(plain), Some(numbered))
                if self.read_guess(&plain.0) != self.read_guess(&numbered.0) =>
            {
                Err(ClueError::Ambiguous)
            }
            (_, Some(numbered)) => Ok(numbered),
            (plain, None) => plain,
        }
    }

    /// Tries each place where the guess could end, because the gaps inside a guess, inside a
    /// reply and between the two look alike.
    fn clue_from_cells(&self, cells: &[String]) -> Result<Plain, ClueError> {
        if cells.len() > MAX_CELLS {
            return Err(ClueError::Incomplete);
        }
        let mut readings = Vec::new();
        let (mut guess_error, mut reply_error) = (None, None);
        for split in 1..cells.len() {
            let guess = cells[..split].join(" ");
            let is_whole = self.is_whole_guess(&guess);
            match (self.read_guess(&guess), self.plain_reply(&cells[split..].join(" "))) {
                // `4 5 6 1 1` lacks a number, but there is no telling whether the guess or the
                // reply does.
                (Ok(_), Ok(RawReply::Pair(..))) if split > 1 && !is_whole => {}
                (Ok(_), Ok(raw)) => readings.push((is_whole, (guess, raw))),
                (Err(error), Ok(_) | Err(ReplyError::AmbiguousDirection)) => {
                    _ = guess_error.get_or_insert(error)
                }
                (Ok(_), Err(error)) => reply_error = Some(error),
                _ => {}
            }
        }
        if readings.iter().any(|&(whole, _)| whole) {
            readings.retain(|&(whole, _)| whole);
        }
        match (readings.pop(), guess_error, reply_error) {
            (Some(_), ..) if !readings.is_empty() => Err(ClueError::Ambiguous),
            (Some((_, plain)), ..) => Ok(plain),
            (_, _, Some(error @ ReplyError::AmbiguousDirection)) | (_, None, Some(error)) => {
                Err(error.into())
            }
            (_, Some(error), _) => Err(error.into()),
            (_, None, None) => Err(ClueError::Incomplete),
        }
    }
}

/// Splits a line at every separator, and drops quotes and empty cells.
fn cells(text: &str) -> Vec<String> {
    let is_separator = |c: char| c.is_whitespace() || "=:,;→|\"'“”‘’".contains(c);
    let text = normalize(text).replace("->", " ").replace("=>", " ");
    text.split(is_separator).filter(|cell| !cell.is_empty()).map(without_zero_decimal).collect()
}

/// Data tools write 2 as `2.0` in a column that has gaps.
pub(crate) fn without_zero_decimal(cell: &str) -> String {
    let is_number = |it: &&str| !it.is_empty() && it.bytes().all(|it| it.is_ascii_digit());
    cell.strip_suffix(".0").filter(is_number).unwrap_or(cell).to_owned()
}

/// Drops `1.`, `1)`, `(1)` or `第1次` from the start of a line.
fn without_row_number(line: &str) -> &str {
    let start = line.trim_start_matches(['"', ' ']);
    let (marks, rest): (&[char], _) = match start.strip_prefix('第') {
        Some(rest) => (&['次', '回', '輪', '轮', '步'], rest.trim_start()),
        None => (&['.', ')'], start.strip_prefix('(').unwrap_or(start)),
    };
    let after_digits = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = rest.len() - after_digits.len();
    let after_mark = after_digits.trim_start().strip_prefix(marks).filter(|_| digits > 0);
    // `123.0` is a spreadsheet's decimal, which must not turn into row 123 with the guess 0.
    let is_decimal = |rest: &str| {
        after_digits.starts_with('.') && rest.bytes().take_while(u8::is_ascii_digit).count() == 1
    };
    after_mark.filter(|rest| !is_decimal(rest)).unwrap_or(line)
}
