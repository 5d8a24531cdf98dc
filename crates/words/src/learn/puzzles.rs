//! Puzzles in words.

use cowbell_middle::play::BoardStyle;
use cowbell_reason::puzzle::{Level, MOST_CLUES, PuzzleError};
use cowbell_rules::{Feedback, Guess, Reply};

use super::facts::Teacher;
use crate::{Lang, Wording, t};

impl Teacher<'_> {
    /// A reply as a lock puzzle words it.
    pub fn reply_in_words(self, reply: Reply) -> String {
        let Some(Feedback { a, b }) = reply.feedback() else { return reply.text(self.lang) };
        let (lang, count) = (self.lang, usize::from(a + b));
        let noun = self.noun(count.max(1));
        match (a, b) {
            (0, 0) => t!(lang, "clue-nothing"),
            (_, 0) => t!(lang, "clue-placed", count = count, noun = noun),
            (0, _) => t!(lang, "clue-misplaced", count = count, noun = noun),
            _ => t!(lang, "clue-mixed", count = count, noun = noun, a = a, b = b),
        }
    }

    /// Why an answer to a puzzle is wrong.
    pub fn broken(self, answer: Guess, row: usize, style: BoardStyle) -> String {
        let (lang, clue) = (self.lang, self.clues[row]);
        let tell = |reply| lang.reply(reply, style);
        t!(
            lang,
            "puzzle-wrong",
            answer = answer,
            row = row + 1,
            guess = clue.guess,
            would = tell(Reply::score(answer, clue.guess)),
            reply = tell(clue.reply)
        )
    }

    /// The same, for a puzzle whose clues are in words.
    pub fn broken_in_words(self, answer: Guess, row: usize) -> String {
        let guess = self.clues[row].guess;
        let would = self.reply_in_words(Reply::score(answer, guess));
        t!(self.lang, "puzzle-wrong-in-words", answer = answer, row = row + 1, would = would)
    }
}

impl Wording for Level {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Easy => t!(lang, "level-easy"),
            Self::Medium => t!(lang, "level-medium"),
            Self::Hard => t!(lang, "level-hard"),
        }
    }
}

impl Wording for PuzzleError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::NeedsCodes => t!(lang, "puzzle-needs-codes"),
            Self::TooLarge(error) => error.text(lang),
            Self::TooManyClues => t!(lang, "too-many-clues", most = MOST_CLUES),
            Self::Answers(count) => t!(lang, "puzzle-answers", count = count),
            Self::Cancelled => t!(lang, "web-busy"),
            Self::NoneFound(level) => t!(lang, "puzzle-none-found", level = level.text(lang)),
        }
    }
}
