//! The reader, and the choice of the rules that a text is read under.

use std::collections::{BTreeMap, BTreeSet};

use super::scan::{Scan, without_comment};
use super::settling;
use super::transcript::{ReadRow, Reading, Transcript};
use crate::text::normalize;
use crate::typed::notation::Notation;
use crate::{Clue, ClueError, FileError, Guess, PairOrder, Preset, Rules, Settings};

/// The largest text that a [`Reader`] takes.
pub const MAX_FILE_BYTES: usize = 1 << 20;
/// The most clues that a text may have.
pub const MAX_CLUES: usize = 10_000;

/// Fewer guesses of another length may be typos.
const GUESSES_THAT_SET_THE_LENGTH: usize = 3;

/// Reads clues from a chat, a table, another program's screen or a puzzle in words.
///
/// ```
/// use cowbell_rules::{Reader, Rules};
///
/// let (mut reader, text) = (Reader::new(Rules::default()), "Ann: 0123\nBo: 2B\nBo: no, 1A2B");
/// let question = reader.read(text)?.questions.remove(0);
/// reader.answer(question.id, question.readings[0].clone());
/// assert_eq!(reader.read(text)?.rows[0].clue.to_string(), "0123=1A2B");
/// # Ok::<(), cowbell_rules::FileError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reader {
    pub(super) rules: Rules,
    pub(super) notation: Notation,
    pub(super) speakers: Vec<String>,
    pub(super) answers: BTreeMap<u32, Reading>,
    /// Whether the text may set the length or the range, because the player hasn't.
    pub may_set_rules: bool,
    /// Whether each line was typed as a clue of one game, so that none may be left out.
    pub is_typed: bool,
    /// Whether the text's encoding was guessed, so that a line of odd signs may be a lost clue.
    pub may_be_garbled: bool,
}

impl Reader {
    /// A reader that keeps to `rules`.
    pub fn new(rules: Rules) -> Self {
        Self { rules, ..Self::default() }
    }

    /// Sets the meaning of bare pairs. With `None` they are A and then B, unless a header or a
    /// legend says otherwise.
    pub fn with_pair_order(mut self, order: Option<PairOrder>) -> Self {
        self.notation.order = order;
        self
    }

    /// The same reader with other rules, which no text can change.
    pub fn under(&self, rules: Rules) -> Self {
        Self { rules, may_set_rules: false, ..self.clone() }
    }

    /// Settles the question with this `id`, the next time that its text is read. An answer about
    /// speakers or rules holds for the whole text, and needs no `id`.
    pub fn answer(&mut self, id: u32, reading: Reading) {
        match reading {
            Reading::Speakers(names) => {
                self.speakers = names.iter().map(|it| normalize(it)).collect()
            }
            Reading::Rules(rules) => *self = self.under(rules),
            reading => _ = self.answers.insert(id, reading),
        }
    }

    /// The rules that guesses and replies are checked against.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whether a lone `1B` is a bull or a black peg, as it is beside `1B1C`.
    pub fn reads_b_as_right_place(&self) -> bool {
        self.notation.is_b_right()
    }

    /// Reads a reply that stands alone, as the row of `guess`.
    pub fn read_reply_to(&self, guess: Guess, text: &str) -> Result<Transcript, ClueError> {
        let (said, mut reader) = (self.rules.whole_reply(text), self.clone());
        let written = said.written()?;
        reader.notation.learn_from(&said);
        let clue = Clue { guess, reply: reader.notation.reply(written, &self.rules)? };
        let rows = vec![ReadRow { clue, padded_from: None, is_lone_b: written.is_lone_b() }];
        Ok(Transcript { rows, is_plain: true, reader, ..Transcript::default() })
    }

    /// Reads the clues of a text, and finds what must be asked about.
    pub fn read(&self, text: &str) -> Result<Transcript, FileError> {
        let (mut read, scan) = self.read_under(self.rules, text)?;
        let mut choices =
            if self.may_set_rules { other_rules(&scan, self.rules) } else { Vec::new() };
        if let (Rules::Codes(_), &[other]) = (self.rules, &choices[..]) {
            // Guesses of another length set it, unless they may have lost a leading zero.
            let are_legal =
                !read.questions.iter().any(|it| matches!(it.cause, ClueError::Guess(_)));
            let (unpadded, rows) = self.read_under(other, text)?;
            if are_legal && has_secret(&read) {
                choices.retain(|_| has_secret(&unpadded));
                choices.push(self.rules);
            } else if rows.pairing.rows.len() < GUESSES_THAT_SET_THE_LENGTH {
                choices.clear();
            }
        }
        match choices[..] {
            [] => {}
            [rules] if rules != self.rules => {
                read = Transcript { has_set_rules: true, ..self.read_under(rules, text)?.0 };
            }
            _ => {
                let line = &scan.lines[scan.pairing.rows[0].played.line];
                read.ask_first(
                    line,
                    ClueError::WhichRules,
                    choices.into_iter().map(Reading::Rules).collect(),
                );
            }
        }
        let has_text = read.left_out.iter().any(|line| !without_comment(&line.text).is_empty());
        let has_nothing =
            read.rows.is_empty() && read.questions.is_empty() && self.answers.is_empty();
        if has_text && has_nothing { Err(FileError::NoClues) } else { Ok(read) }
    }

    fn read_under(&self, rules: Rules, text: &str) -> Result<(Transcript, Scan), FileError> {
        if text.len() > MAX_FILE_BYTES {
            return Err(FileError::TooLarge);
        }
        let mut read = Transcript { reader: self.under(rules), ..Transcript::default() };
        let mut scan = Scan::of(text, &mut read.reader)?;
        let mut aside = scan.pairing.finish(!self.is_typed);
        aside.retain(|it| {
            self.speakers.is_empty() || it.speaker.iter().all(|it| self.speakers.contains(it))
        });
        // At a prompt, cowbell's own legend says what B is. A text may come from anywhere.
        read.reader.notation.doubts_lone_b = Preset::nearest(&rules) == Preset::Mastermind;
        let mut used = settling::fill(&mut read, &scan.pairing, &scan.lines);
        read.reader.notation.doubts_lone_b = false;
        if let Some(last) =
            aside.pop().filter(|_| !read.rows.last().is_some_and(|it| it.clue.is_win()))
        {
            read.set_aside = Some(last.guess.text().into());
            used.insert(last.line);
        }
        let unused =
            (0..scan.lines.len()).filter(|at| !used.contains(at)).map(|at| &scan.lines[at]);
        let has_content = |text: &str| match without_comment(text) {
            "" => text.contains(|it: char| it.is_ascii_digit()),
            text => text.contains(char::is_alphanumeric),
        };
        read.left_out = unused.filter(|it| has_content(&it.text)).cloned().collect();
        let is_usual = read.reader.notation.is_usual() && self.answers.is_empty();
        read.is_plain =
            scan.is_plain && is_usual && read.left_out.is_empty() && read.set_aside.is_none();
        Ok((read, scan))
    }
}

/// The other length that all guesses share, or the ranges that the text names and that hold them.
fn other_rules(scan: &Scan, rules: Rules) -> Vec<Rules> {
    const MOST_RANGES: usize = 8;
    let guesses =
        scan.pairing.rows.iter().map(|it| it.played.guess.text()).filter(|it| !it.is_empty());
    let found: Vec<Rules> = if let Rules::Codes(_) = rules {
        let lengths = BTreeSet::from_iter(guesses.map(|it| it.replace(' ', "").len()));
        let with_length = |&length| Settings { length: Some(length), ..rules.into() }.rules().ok();
        lengths.iter().filter(|_| lengths.len() == 1).filter_map(with_length).collect()
    } else {
        let numbers = BTreeSet::<u64>::from_iter(guesses.filter_map(|it| it.parse().ok()));
        let (Some(&low), Some(&high)) = (numbers.first(), numbers.last()) else {
            return Vec::new();
        };
        let ranges = BTreeSet::from_iter(&scan.pairing.stated_ranges).into_iter().copied();
        let fitting = ranges.filter(|it| it.contains(low) && it.contains(high));
        fitting.take(MOST_RANGES).map(Rules::Numbers).collect()
    };
    if found == [rules] { Vec::new() } else { found }
}

/// Whether some secret fits the clear rows. Rules that are too large to go through may well have one.
fn has_secret(read: &Transcript) -> bool {
    const MOST_SECRETS: u64 = 10_000;
    let (rules, clues) = (read.reader.rules, BTreeSet::from_iter(read.clues()));
    let fits = |secret| clues.iter().all(|clue| clue.allows(secret));
    rules.secret_count() > MOST_SECRETS || rules.secrets().any(fits)
}
