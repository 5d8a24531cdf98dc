//! The text in the helper's box. The page keeps it, and each request reads it again with the
//! answers so far, and brings the rows up to date with it.

use cowbell_rules::{Clue, FileError, Guess, Preset, Question, Reader, Reading, Rules, Transcript};

use super::rows::HelperRows;
use crate::play::policy::PAGE_ROWS;
use crate::{Error, Result};

/// A text is known again by this many of its first characters.
const OPENING_CHARS: usize = 24;

/// A text, and what the page remembers of the last one.
#[derive(Clone, Default)]
pub struct Pasted<'a> {
    pub text: String,
    /// How the last text began.
    pub opening: &'a str,
    /// The clues that the last text gave, with spaces between them.
    pub taken: &'a str,
    /// The answers to its questions, as [`write_answer`] writes them.
    pub answers: Vec<String>,
    /// Rows that the player has typed for unclear lines: a question's id, a guess and a reply.
    pub typed: Vec<[&'a str; 3]>,
}

/// A text as it was read.
pub struct Paste {
    pub text: String,
    /// The answers that still apply.
    pub answers: Vec<String>,
    /// A text without clues keeps nobody from typing rows, so its error is only shown.
    pub read: Result<Transcript, FileError>,
    /// How many of its rows were new.
    pub added: usize,
    /// What [`Pasted`] is to remember. A text that can't be read leaves it as it was.
    pub opening: String,
    pub taken: String,
}

/// The answer that stands for rules which the player has chosen for the text.
const RULES_CHOSEN: &str = "0 rules";

/// An answer as the value of a form's field. Other rules have a field of their own.
pub fn write_answer(question: &Question, reading: &Reading) -> String {
    let reading = match reading {
        Reading::Clue(clue) => format!("clue {clue}"),
        Reading::NotAClue => "none".into(),
        Reading::TakeBack(guess) => format!("back {guess}"),
        Reading::NewGame => "new".into(),
        Reading::Speakers(names) => format!("by {}", names.join("\t")),
        Reading::Rules(_) => return RULES_CHOSEN.into(),
    };
    format!("{} {reading}", question.id)
}

fn read_answer(text: &str, rules: Rules) -> Option<(u32, Reading)> {
    let mut words = text.splitn(3, ' ');
    let (id, kind, rest) = (words.next()?.parse().ok()?, words.next()?, words.next().unwrap_or(""));
    let reading = match kind {
        "clue" => Reading::Clue(rules.read_clue(rest).ok()?),
        "none" => Reading::NotAClue,
        "back" => Reading::TakeBack(rules.read_guess(rest).ok()?),
        "new" => Reading::NewGame,
        "by" => Reading::Speakers(rest.split_terminator('\t').map(String::from).collect()),
        "rules" => Reading::Rules(rules),
        _ => return None,
    };
    Some((id, reading))
}

fn opening(text: &str) -> String {
    text.chars().filter(|it| !it.is_whitespace()).take(OPENING_CHARS).collect()
}

impl Pasted<'_> {
    /// Reads the text, and brings `rows` up to date with it.
    pub(super) fn add(
        self,
        rules: Rules,
        has_switched: bool,
        rows: &mut Vec<Clue>,
    ) -> Result<Paste> {
        let is_same_text =
            !self.opening.is_empty() && opening(&self.text).starts_with(self.opening);
        let mut answers = self.answers;
        // An answer about a line names that line, but one about a whole text may be out of date.
        answers.retain(|it| is_same_text || !it.starts_with("0 "));
        answers.extend(has_switched.then(|| RULES_CHOSEN.into()));
        for [id, guess, reply] in self.typed.into_iter().filter(|it| !it[2].trim().is_empty()) {
            let clue = rules
                .read_guess(guess)
                .map_err(Into::into)
                .and_then(|guess| Ok(Clue { guess, reply: rules.read_reply(reply)? }));
            let text = format!("{guess} {reply}");
            let clue = clue.map_err(|error| Error::BadRow { row: rows.len() + 1, text, error })?;
            answers.push(format!("{id} clue {clue}"));
        }
        if answers.len() > PAGE_ROWS {
            return Err(Error::TooManyRows);
        }
        let mut reader = Reader::new(rules);
        // A page always sends its rules, so the usual ones are taken to mean that none were chosen.
        let is_usual = rules == Rules::default() || rules == Preset::HighLow.rules();
        reader.may_set_rules = is_usual && rows.is_empty();
        for (id, reading) in answers.iter().filter_map(|it| read_answer(it, rules)) {
            reader.answer(id, reading);
        }
        let (read, mut added) = (reader.read(&self.text), 0);
        let (mut remembered_opening, mut remembered) = (self.opening.into(), self.taken.into());
        if let Ok(read) = &read {
            if read.rows.len() + read.questions.len() > PAGE_ROWS {
                return Err(Error::TooManyRows);
            }
            let taken =
                self.taken.split(' ').take(PAGE_ROWS).filter_map(|it| rules.read_clue(it).ok());
            added = merge(rows, taken.collect(), &read.clues(), is_same_text);
            (remembered_opening, remembered) =
                (opening(&self.text), HelperRows::lines(&read.clues()));
        }
        Ok(Paste {
            text: self.text,
            answers,
            read,
            added,
            opening: remembered_opening,
            taken: remembered,
        })
    }
}

/// Changes `rows` as the text's clues have changed from `old` to `new`, and returns how many it
/// adds. Where the text hasn't changed, a row stays as the player has edited it.
fn merge(rows: &mut Vec<Clue>, mut old: Vec<Clue>, new: &[Clue], is_same_text: bool) -> usize {
    // The rest of a chat starts with the last rows of the old text, or after them. A corrected text
    // keeps some row at its number.
    let is_corrected = old.iter().zip(new).any(|(old, new)| old.guess == new.guess);
    let (mut added, mut next) = (0, 0);
    for (index, &clue) in new.iter().enumerate() {
        let place = |guess: Guess| (next..rows.len()).find(|&at| rows[at].guess == guess);
        let was = old.iter().position(|it| it.guess == clue.guess).map(|at| old.remove(at));
        let at = match (was, place(clue.guess)) {
            (Some(was), None) if was == clue => continue,
            (Some(was), Some(at)) => {
                rows[at] = if was == clue { rows[at] } else { clue };
                at
            }
            (None, Some(at)) if rows[at] == clue => at,
            _ => {
                let at =
                    new[index + 1..].iter().find_map(|it| place(it.guess)).unwrap_or(rows.len());
                rows.insert(at, clue);
                added += 1;
                at
            }
        };
        next = at + 1;
    }
    // Another text, such as the rest of a chat, leaves the rows of the last one.
    if is_same_text || is_corrected {
        rows.retain(|row| new.contains(row) || !old.contains(row));
    }
    added
}

impl Paste {
    /// How many of the page's `rows` stand before the question.
    pub fn place_of(&self, question: &Question, rows: &[Clue]) -> usize {
        let later = self.read.iter().flat_map(|read| read.rows.iter().skip(question.rows_before));
        let mut places =
            later.filter_map(|it| rows.iter().rposition(|row| row.guess == it.clue.guess));
        places.next().unwrap_or(rows.len())
    }

    /// For a page that can't ask.
    pub(super) fn check_is_clear(&self) -> Result<()> {
        match self.read.clone()?.questions.into_iter().next() {
            Some(Question { line, cause: error, .. }) => {
                Err(Error::BadRow { row: line.number, text: line.text, error })
            }
            None => Ok(()),
        }
    }
}
