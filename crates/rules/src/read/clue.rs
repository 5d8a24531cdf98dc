//! Reading a guess together with its reply.

use super::reply::read_pair;
use crate::text::normalize;
use crate::{Clue, ClueError, MAX_DIGITS, ReplyError, Rules};

/// As in `1 bull and 2 cows`.
pub(super) const MAX_REPLY_CELLS: usize = 5;
/// With the longest guess spelled out.
const MAX_CELLS: usize = MAX_DIGITS + 1 + MAX_REPLY_CELLS;

impl Rules {
    /// Reads a guess and its reply, joined by `=`, `:`, `,`, `;`, `->`, `→`, a tab or spaces.
    pub fn read_clue(&self, text: &str) -> Result<Clue, ClueError> {
        let cells = cells(text);
        let clue = self.clue_from_cells(&cells, false)?;
        // `1 2B` is a mistyped reply, not the guess 0001.
        let is_lone_digit = cells[0].len() == 1 && normalize(text).split_whitespace().eq(&cells);
        let is_padded =
            self.read_guess(&cells[0]) == Ok(clue.guess) && !self.is_whole_guess(&cells[0]);
        if is_lone_digit && is_padded { Err(ClueError::Incomplete) } else { Ok(clue) }
    }

    /// Tries each place where the guess could end, because the gaps inside a guess, inside a
    /// reply and between the two look alike. `swap_pair` reads a bare pair as B, then A.
    pub(super) fn clue_from_cells(
        &self,
        cells: &[String],
        swap_pair: bool,
    ) -> Result<Clue, ClueError> {
        if cells.len() > MAX_CELLS {
            return Err(ClueError::Incomplete);
        }
        let mut readings = Vec::new();
        let (mut guess_error, mut reply_error) = (None, None);
        for split in 1..cells.len() {
            let (guess_text, reply_text) = (cells[..split].join(" "), cells[split..].join(" "));
            let pair = read_pair(&reply_text);
            let is_whole = self.is_whole_guess(&guess_text);
            let reply_text = match pair {
                Some(pair) if swap_pair => format!("{} {}", pair.b, pair.a),
                _ => reply_text,
            };
            match (self.read_guess(&guess_text), self.read_reply(&reply_text)) {
                // In `4 5 6 1 1`, any one of the numbers could be missing.
                (Ok(_), Ok(_)) if split > 1 && pair.is_some() && !is_whole => {}
                (Ok(guess), Ok(reply)) => readings.push((is_whole, Clue { guess, reply })),
                (Err(error), reply) if is_reply_shaped(reply) => {
                    _ = guess_error.get_or_insert(error)
                }
                (Ok(_), Err(error)) => reply_error = Some(error),
                _ => {}
            }
        }
        if readings.iter().any(|&(whole, _)| whole) {
            readings.retain(|&(whole, _)| whole);
        }
        match readings[..] {
            [(_, clue)] => Ok(clue),
            [] => Err(match (guess_error, reply_error) {
                (_, Some(error)) if is_reply_shaped(Err::<(), _>(error)) => error.into(),
                (Some(error), _) => error.into(),
                (None, Some(error)) => error.into(),
                (None, None) => ClueError::Incomplete,
            }),
            _ => Err(ClueError::Ambiguous),
        }
    }
}

/// Whether the text had the form of a reply, be it a possible one or not.
pub(super) fn is_reply_shaped<T>(reply: Result<T, ReplyError>) -> bool {
    !matches!(reply, Err(ReplyError::NotFeedback | ReplyError::NotADirection))
}

/// Splits a line at every separator, and drops quotes and empty cells.
pub(super) fn cells(text: &str) -> Vec<String> {
    let is_separator = |c: char| c.is_whitespace() || "=:,;→|\"'“”‘’".contains(c);
    let text = normalize(text).replace("->", " ").replace("=>", " ");
    text.split(is_separator).filter(|cell| !cell.is_empty()).map(str::to_owned).collect()
}
