//! The computer guesses at a prompt, and the player types replies and corrections.

use cowbell_game::{Coach, CrackState};
use cowbell_rules::{
    Clue, ClueError, Feedback, FileError, Guess, MAX_CLUES, Reader, Reply, ReplyError, Rules,
    Transcript, Word, normalize,
};

use crate::Result;
use crate::error::CrackError;

pub struct Crack {
    coach: Coach,
    rows: Vec<Clue>,
    state: CrackState,
    /// Remembers the notation that the replies have used so far.
    reader: Reader,
    /// For each row, whether its reply was a B alone, which a later reply may give another meaning.
    lone_bs: Vec<bool>,
    /// A guess that was played elsewhere, and typed without its reply.
    played: Option<Guess>,
}

/// What a typed line has done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CrackEvent {
    Answered {
        transcript: Transcript,
        /// The earlier rows, counted from 1, whose lone B has turned out to mean the right place.
        reread: Vec<usize>,
    },
    /// The next reply answers this guess, and not the computer's.
    Played(Guess),
    /// A row was corrected or taken back.
    Fixed,
    Help,
    GiveUp,
    Quit,
}

impl Crack {
    /// Starts from the rows of `transcript`, which may be none.
    pub fn new(transcript: &Transcript) -> Result<Self> {
        let (mut coach, rows) = (Coach::new(transcript.reader.rules())?, transcript.clues());
        let lone_bs = transcript.rows.iter().map(|row| row.is_lone_b).collect();
        let state = coach.crack(&rows);
        Ok(Self { coach, rows, state, reader: transcript.reader.clone(), lone_bs, played: None })
    }

    pub fn rules(&self) -> &Rules {
        self.coach.rules()
    }

    pub fn rows(&self) -> &[Clue] {
        &self.rows
    }

    pub fn state(&self) -> &CrackState {
        &self.state
    }

    /// Starts another game, and keeps what the solver has learnt.
    pub fn restart(&mut self) {
        self.rows.clear();
        self.lone_bs.clear();
        self.state = self.coach.crack(&[]);
    }

    /// Carries out a typed line. Only a person may give a guess and its reply on two lines: a
    /// program relies on a refused line changing nothing.
    pub fn take(&mut self, text: &str, is_person: bool) -> Result<CrackEvent, CrackError> {
        match Word::read(text) {
            Some(Word::Quit) => Ok(CrackEvent::Quit),
            // A lone 0 more likely means 0A0B here, and the reader's error says how to write that.
            Some(Word::GiveUp) if normalize(text) != "0" => Ok(CrackEvent::GiveUp),
            Some(Word::Help) => Ok(CrackEvent::Help),
            Some(word) if self.fix(&word)? => Ok(CrackEvent::Fixed),
            _ => match self.read(text) {
                Err(CrackError::Unreadable(ClueError::NoReply(guess))) if is_person => {
                    let guess = self.rules().read_guess(&guess).map_err(ClueError::from)?;
                    Ok(CrackEvent::Played(*self.played.insert(guess)))
                }
                read => self.add(read?),
            },
        }
    }

    /// Reads a reply to the guess that waits for one, or else whole rows.
    fn read(&self, text: &str) -> Result<Transcript, CrackError> {
        let CrackState::Guessing { guess, .. } = self.state else {
            return Err(CrackError::NotGuessing);
        };
        let not_a_reply = match self.reader.read_reply_to(self.played.unwrap_or(guess), text) {
            Err(error @ ClueError::Reply(ReplyError::NotFeedback | ReplyError::NotADirection)) => {
                error
            }
            read => return Ok(read?),
        };
        let transcript = match self.reader.read(text) {
            Err(FileError::TooManyClues) => return Err(CrackError::TooManyRows),
            read => read.map_err(|_| not_a_reply.clone())?,
        };
        // At a prompt, the way to settle a doubt is to type the line again.
        match transcript.questions.first().map(|question| &question.cause) {
            None if !transcript.rows.is_empty() => Ok(transcript),
            None | Some(ClueError::NoGuess) => Err(not_a_reply.into()),
            Some(cause) => Err(cause.clone().into()),
        }
    }

    fn add(&mut self, transcript: Transcript) -> Result<CrackEvent, CrackError> {
        if self.rows.len() + transcript.rows.len() > MAX_CLUES {
            return Err(CrackError::TooManyRows);
        }
        let reread = self.adopt_notation(transcript.reader.clone());
        self.rows.extend(transcript.clues());
        self.lone_bs.extend(transcript.rows.iter().map(|row| row.is_lone_b));
        (self.state, self.played) = (self.coach.crack(&self.rows), None);
        Ok(CrackEvent::Answered { transcript, reread })
    }

    /// Applies the notation of `reader` to the whole game, and returns the rows that this changes.
    fn adopt_notation(&mut self, reader: Reader) -> Vec<usize> {
        let has_changed = reader.reads_b_as_right_place() && !self.reader.reads_b_as_right_place();
        self.reader = reader;
        let rows = Vec::from_iter(
            (1..=self.rows.len()).filter(|row| has_changed && self.lone_bs[row - 1]),
        );
        for row in &rows {
            if let Reply::Feedback(Feedback { a, b }) = &mut self.rows[row - 1].reply {
                (*a, *b) = (*a + *b, 0);
            }
        }
        rows
    }

    /// Carries out `undo` or `edit`, and returns whether `word` was one of them.
    pub fn fix(&mut self, word: &Word) -> Result<bool, CrackError> {
        let no_such_row = CrackError::NoSuchRow { rows: self.rows.len() };
        match *word {
            Word::Undo if self.played.take().is_some() => {}
            Word::Undo => _ = self.rows.pop().zip(self.lone_bs.pop()).ok_or(no_such_row)?,
            Word::Edit { row, ref reply } => {
                let index =
                    row.and_then(|row| row.checked_sub(1)).filter(|&it| it < self.rows.len());
                let index = index.ok_or(no_such_row)?;
                let read = self.reader.read_reply_to(self.rows[index].guess, reply)?;
                self.adopt_notation(read.reader);
                for row in &read.rows {
                    (self.rows[index].reply, self.lone_bs[index]) = (row.clue.reply, row.is_lone_b);
                }
            }
            _ => return Ok(false),
        }
        self.state = self.coach.crack(&self.rows);
        Ok(true)
    }
}
