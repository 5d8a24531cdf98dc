//! What a line means while the computer guesses.

use cowbell_game::{Crack, CrackError, CrackState};
use cowbell_rules::{
    Clue, ClueError, Feedback, FileError, Guess, ReadRow, Reader, Reply, ReplyError, Transcript,
    Word, normalize,
};

/// The game, and the notation that its replies have been written in.
pub struct Cracking {
    pub crack: Crack,
    reader: Reader,
    /// For each row, whether its reply was a B alone.
    lone_bs: Vec<bool>,
    /// A guess that was played elsewhere, and typed without its reply.
    played: Option<Guess>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Taken {
    Answered {
        transcript: Transcript,
        /// The earlier rows, counted from 1, whose lone B has turned out to mean the right place.
        reread: Vec<usize>,
    },
    /// The next reply answers this guess, and not the computer's.
    Played(Guess),
    Fixed,
    Help,
    GiveUp,
    Quit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Untaken {
    Game(CrackError),
    Line(ClueError),
}

impl From<CrackError> for Untaken {
    fn from(error: CrackError) -> Self {
        Self::Game(error)
    }
}

impl Cracking {
    /// `crack` starts from the rows of `transcript`.
    pub fn new(crack: Crack, transcript: &Transcript) -> Self {
        let lone_bs = transcript.rows.iter().map(|row| row.is_lone_b).collect();
        Self { crack, reader: transcript.reader, lone_bs, played: None }
    }

    pub fn restart(&mut self) {
        self.crack.restart();
        self.lone_bs.clear();
    }

    pub fn makes_sense(&self, text: &str) -> bool {
        match Word::read(text) {
            Some(Word::Edit { reply, .. }) => self.crack.rules().read_reply(&reply).is_ok(),
            word => word.is_some() || self.read(text).is_ok(),
        }
    }

    /// Carries out a line, as far as it changes the rows. Only for a person may a guess and its
    /// reply come on two lines: to a program a refused line changes nothing.
    pub fn take(&mut self, text: &str, is_person: bool) -> Result<Taken, Untaken> {
        match Word::read(text) {
            Some(Word::Quit) => Ok(Taken::Quit),
            // A lone 0 is more likely meant as 0A0B here, so it gets the reader's advice instead.
            Some(Word::GiveUp) if normalize(text) != "0" => Ok(Taken::GiveUp),
            Some(Word::Help) => Ok(Taken::Help),
            Some(word) if self.mend(&word)? => Ok(Taken::Fixed),
            _ => match self.read(text) {
                Ok(transcript) => self.answer(transcript),
                Err(Untaken::Line(ClueError::NoReply(guess))) if is_person => {
                    let guess = self.crack.rules().read_guess(&guess);
                    let guess = guess.map_err(|error| Untaken::Line(error.into()))?;
                    Ok(Taken::Played(*self.played.insert(guess)))
                }
                Err(untaken) => Err(untaken),
            },
        }
    }

    fn read(&self, text: &str) -> Result<Transcript, Untaken> {
        let CrackState::Guessing { guess, .. } = *self.crack.state() else {
            return Err(CrackError::NotGuessing.into());
        };
        let as_reply = match self.reader.read_reply_to(self.played.unwrap_or(guess), text) {
            Err(cause @ ClueError::Reply(ReplyError::NotFeedback | ReplyError::NotADirection)) => {
                cause
            }
            read => return read.map_err(Untaken::Line),
        };
        match self.reader.read(text) {
            Ok(transcript) if !transcript.rows.is_empty() => Ok(transcript),
            Err(FileError::Line { cause, .. }) if cause != ClueError::NoGuess => {
                Err(Untaken::Line(cause))
            }
            Err(FileError::TooManyClues) => Err(CrackError::TooManyRows.into()),
            _ => Err(Untaken::Line(as_reply)),
        }
    }

    fn answer(&mut self, transcript: Transcript) -> Result<Taken, Untaken> {
        let reread = self.learn(transcript.reader)?;
        self.crack.extend(&transcript.clues())?;
        self.lone_bs.extend(transcript.rows.iter().map(|row| row.is_lone_b));
        self.played = None;
        Ok(Taken::Answered { transcript, reread })
    }

    /// Takes the notation of `reader` for the whole game, and returns the rows that this changes.
    fn learn(&mut self, reader: Reader) -> Result<Vec<usize>, CrackError> {
        let is_news = reader.reads_b_as_right_place() && !self.reader.reads_b_as_right_place();
        self.reader = reader;
        let rows: Vec<usize> =
            (1..=self.lone_bs.len()).filter(|row| is_news && self.lone_bs[row - 1]).collect();
        for &row in &rows {
            if let Some(Feedback { a, b }) = self.crack.rows()[row - 1].reply.feedback() {
                self.crack.edit(row, Reply::Feedback(Feedback { a: a + b, b: 0 }))?;
            }
        }
        Ok(rows)
    }

    /// Carries out `undo` or `edit`, and returns whether `word` was one of them.
    pub fn mend(&mut self, word: &Word) -> Result<bool, Untaken> {
        match *word {
            Word::Undo if self.played.take().is_some() => {}
            Word::Undo => {
                self.crack.undo()?;
                self.lone_bs.pop();
            }
            Word::Edit { row, ref reply } => {
                let rows = self.crack.rows();
                let row = row.filter(|row| (1..=rows.len()).contains(row));
                let row = row.ok_or(CrackError::NoSuchRow { rows: rows.len() })?;
                let read =
                    self.reader.read_reply_to(rows[row - 1].guess, reply).map_err(Untaken::Line)?;
                self.learn(read.reader)?;
                for &ReadRow { clue: Clue { reply, .. }, is_lone_b, .. } in &read.rows {
                    self.crack.edit(row, reply)?;
                    self.lone_bs[row - 1] = is_lone_b;
                }
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}
