//! The rows of the helper's page, and of the page where the computer guesses. Nothing is stored:
//! each request brings all the rows, and perhaps a change to them.

use cowbell_game::{Contradiction, CrackState, Hint};
use cowbell_reason::{Explanation, explain};
use cowbell_rules::{Clue, ClueError, Question, Reader, Rules, normalize};

use super::other_rules::{self, is_longer_or_shorter};
use super::paste::{Paste, Pasted};
use crate::host::ask_coach;
use crate::play::moves::confirm_padding;
use crate::play::policy::PAGE_ROWS;
use crate::{Error, Host, Result, Work};

const CANDIDATES_LISTED: usize = 100;

/// The rows as they were typed, and a change to them.
#[derive(Clone, Default)]
pub struct Draft<'a> {
    pub rules: Rules,
    /// Other rules to read the same rows under.
    pub switch: Option<Rules>,
    /// Each guess with its reply.
    pub rows: Vec<(&'a str, &'a str)>,
    pub edit: Option<Edit<'a>>,
    pub pasted: Pasted<'a>,
    /// The rows that the page was drawn with, in the same form.
    pub drawn: Option<&'a str>,
    /// Whether a short guess is to be confirmed first.
    pub is_unsure: bool,
}

/// A change to the rows, which count from 1.
#[derive(Clone, Copy)]
pub enum Edit<'a> {
    Delete(usize),
    Fix {
        row: usize,
        reply: &'a str,
    },
    /// Replaces all rows with these, in the form of [`HelperRows::lines`].
    Restore(&'a str),
}

pub struct HelperRows {
    pub rules: Rules,
    pub rows: Vec<Clue>,
    /// The guess and reply of a last row that was still being typed when another was edited.
    pub half_typed: Option<[String; 2]>,
    /// The rows before this change, for undo. `None` if the change only added rows.
    pub before: Option<Vec<Clue>>,
    pub paste: Option<Paste>,
}

impl Draft<'_> {
    /// The other rules that these rows would fit.
    pub fn other_rules(&self, host: &impl Host) -> Result<Vec<Rules>> {
        let rules = self.switch.unwrap_or(self.rules);
        host.think(Work::Advice, |_| {
            other_rules::find(rules, &self.pasted.text, |other| {
                let draft = Self { switch: Some(other), is_unsure: false, ..self.clone() };
                let helper = HelperRows::read(&draft).ok()?;
                let suits =
                    |it: &Paste| it.read.as_ref().is_ok_and(|it| other_rules::suits(it, rules));
                helper.paste.as_ref().is_none_or(suits).then_some(helper.rows)
            })
        })
    }

    fn typed_rows(
        &self,
        rules: Rules,
        pasted: &mut String,
    ) -> Result<(Vec<Clue>, Option<[String; 2]>)> {
        let (mut rows, mut half_typed) = (Vec::new(), None);
        for (row, &(guess, reply)) in (1..).zip(&self.rows) {
            let reply = match self.edit {
                Some(Edit::Delete(deleted)) if deleted == row => continue,
                Some(Edit::Fix { row: fixed, reply }) if fixed == row => reply,
                _ if guess.trim().is_empty() && reply.trim().is_empty() => continue,
                _ => reply,
            };
            match (self.typed_row(rules, guess, reply), self.edit) {
                (Ok(clue), _) if self.is_unsure => {
                    rows.push(Clue { guess: confirm_padding(guess, clue.guess)?, ..clue });
                }
                (Ok(clue), _) => rows.push(clue),
                (Err(_), Some(_)) if row == self.rows.len() => {
                    half_typed = Some([guess.into(), reply.into()]);
                }
                (Err(_), Some(Edit::Restore(_))) => {}
                // Without the script, several rows pasted into one field arrive as one line.
                (Err(_), _)
                    if reply.trim().is_empty()
                        && Reader::new(rules).read(guess).is_ok_and(|it| !it.rows.is_empty()) =>
                {
                    *pasted = guess.into();
                }
                (Err(error), _) => {
                    return Err(Error::BadRow { row, text: format!("{guess} {reply}"), error });
                }
            }
        }
        Ok((rows, half_typed))
    }

    fn typed_row(&self, rules: Rules, guess: &str, reply: &str) -> Result<Clue, ClueError> {
        let mut guess = normalize(guess);
        if let (Rules::Codes(codes), true) = (rules, is_longer_or_shorter(self.rules, rules)) {
            // When the length changes, zeros that were added as padding are removed, and no
            // guess is padded to fit.
            while guess.len() > codes.length() && guess.starts_with('0') {
                guess.remove(0);
            }
            if guess.len() < codes.length() {
                return Err(ClueError::Incomplete);
            }
        }
        Ok(Clue { guess: rules.read_guess(&guess)?, reply: rules.read_reply(reply)? })
    }
}

impl HelperRows {
    pub fn read(draft: &Draft) -> Result<Self> {
        let (mut rules, mut pasted) = (draft.switch.unwrap_or(draft.rules), draft.pasted.clone());
        let (mut rows, half_typed) = draft.typed_rows(rules, &mut pasted.text)?;
        if let Some(Edit::Restore(lines)) = draft.edit {
            rows = read_lines(rules, lines)?;
            pasted.text.retain(|_| !rows.is_empty());
        }
        let has_switched = draft.switch.is_some();
        let paste =
            (!pasted.text.trim().is_empty()).then(|| pasted.add(rules, has_switched, &mut rows));
        let paste = paste.transpose()?;
        if let Some(Paste { read: Ok(read), .. }) = &paste {
            rules = read.reader.rules();
        }
        if rows.len() > PAGE_ROWS {
            return Err(Error::TooManyRows);
        }
        let drawn = draft.drawn.filter(|_| rules == draft.rules);
        let drawn = drawn.map(|lines| read_lines(rules, lines)).transpose()?;
        let is_kept = |drawn: &[Clue]| {
            let mut rest = rows.iter();
            drawn.iter().all(|old| rest.any(|row| row == old))
        };
        let before = drawn.filter(|drawn| !is_kept(drawn));
        Ok(Self { rules, rows, half_typed, before, paste })
    }

    /// The unclear lines of the pasted text.
    pub fn questions(&self) -> &[Question] {
        let read = self.paste.as_ref().and_then(|paste| paste.read.as_ref().ok());
        read.map_or(&[], |read| &read.questions)
    }

    /// Rows as one field of a form.
    pub fn lines(rows: &[Clue]) -> String {
        rows.iter().map(Clue::to_string).collect::<Vec<_>>().join(" ")
    }

    pub fn advice(&self, host: &impl Host) -> Result<Result<Hint, Contradiction>> {
        ask_coach(host, self.rules, |mut coach, _| coach.hint(&self.rows, CANDIDATES_LISTED))
    }

    pub fn explanation(&self, host: &impl Host) -> Result<Explanation> {
        Ok(host.think(Work::Advice.if_listing(&self.rules), |cancel| {
            explain(&self.rules, &self.rows, &cancel)
        })??)
    }

    /// Where the computer stands, with these rows as its guesses so far.
    pub fn crack(&self, host: &impl Host) -> Result<CrackState> {
        self.paste.iter().try_for_each(Paste::check_is_clear)?;
        ask_coach(host, self.rules, |mut coach, _| coach.crack(&self.rows))
    }
}

/// Reads what [`HelperRows::lines`] writes.
pub fn read_lines(rules: Rules, lines: &str) -> Result<Vec<Clue>> {
    let clues = lines.split_whitespace().take(PAGE_ROWS + 1).map(|line| rules.read_clue(line));
    clues.collect::<Result<_, _>>().map_err(|_| Error::Malformed)
}
