//! What a program did wrong, with the game that shows it.

use std::process::ExitStatus;
use std::time::Duration;

use cowbell_rules::{Clue, Guess, GuessError, Secret};
use cowbell_words::{Lang, Wording, harmless, quoted, t};
use serde_json::{Value, json};

use super::cause::Cause;
use crate::terminal::json::{merged, worded};

const SHOWN_ROWS: usize = 12;

#[derive(Clone)]
pub enum Fault {
    Silent(Duration),
    /// It exited with this status, or without one it only closed its output.
    Died(Option<ExitStatus>),
    Floods,
    /// The judge can't tell what this text says. The program may be right.
    Unreadable(String),
    /// A guesser's guess breaks the rules.
    Illegal(String, GuessError),
    /// A guesser hasn't won with so many guesses.
    NeverWins(usize),
    /// A guesser stopped guessing, with these words.
    GivesUp(String),
    /// No legal secret fits a host's replies.
    Contradicts,
    /// A host refused this legal guess, with these words.
    Refuses(Guess, String),
    /// A host ended its game after so many wrong guesses, which are too few for a limit on tries.
    EndsEarly(usize),
    /// A host said that a guess was right, but its game went on.
    NeverEnds,
}

impl Wording for Fault {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Silent(time) => {
                t!(lang, "judge-silent", seconds = time.as_secs_f64().to_string())
            }
            Self::Died(Some(status)) => t!(lang, "judge-died", status = status.to_string()),
            Self::Died(None) => t!(lang, "judge-closed"),
            Self::Floods => t!(lang, "judge-floods"),
            Self::Unreadable(text) if text.is_empty() => t!(lang, "judge-waits"),
            Self::Unreadable(text) => t!(lang, "judge-unreadable", text = quoted(text)),
            Self::Illegal(text, error) => {
                t!(lang, "judge-illegal", text = quoted(text), reason = error.text(lang))
            }
            Self::NeverWins(guesses) => t!(lang, "judge-never-wins", guesses = guesses),
            Self::GivesUp(text) => t!(lang, "judge-gives-up", text = quoted(text)),
            Self::Contradicts => t!(lang, "judge-contradicts"),
            Self::Refuses(guess, text) => {
                t!(lang, "judge-refuses", guess = guess, text = quoted(text))
            }
            Self::EndsEarly(guesses) => t!(lang, "judge-ends-early", guesses = guesses),
            Self::NeverEnds => t!(lang, "judge-never-ends"),
        }
    }
}

impl Fault {
    /// The name in JSON.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Silent(_) => "silent",
            Self::Died(_) => "died",
            Self::Floods => "floods",
            Self::Unreadable(_) => "unreadable",
            Self::Illegal(..) => "illegal",
            Self::NeverWins(_) => "never_wins",
            Self::GivesUp(_) => "gives_up",
            Self::Contradicts => "contradicts",
            Self::Refuses(..) => "refuses",
            Self::EndsEarly(_) => "ends_early",
            Self::NeverEnds => "never_ends",
        }
    }
}

/// A game with a fault.
#[derive(Clone)]
pub struct Failed {
    pub fault: Fault,
    /// The judge's secret. A host's own is unknown.
    pub secret: Option<Secret>,
    pub clues: Vec<Clue>,
    /// What the program printed, and after `> ` what the judge typed.
    pub transcript: Vec<String>,
    /// The end of its standard error.
    pub errors: Vec<String>,
}

impl Failed {
    /// The fault and its cause, for a script.
    pub fn verdict(&self, cause: Option<Cause>, lang: Lang) -> Value {
        let words = |lang: Lang| {
            lang.sentences([self.fault.text(lang)].into_iter().chain(cause.map(|it| it.text(lang))))
        };
        merged(json!({ "fault": self.fault.name(), "cause": cause }), worded(lang, words))
    }

    /// The game, for a script.
    pub fn example(&self) -> Value {
        json!({ "secret": self.secret, "clues": self.rows(), "transcript": self.transcript, "errors": self.errors })
    }

    pub fn lines(&self, cause: Option<Cause>, lang: Lang) -> Vec<String> {
        let mut rows = self.rows();
        if rows.len() > SHOWN_ROWS {
            rows.splice(SHOWN_ROWS / 2..rows.len() - SHOWN_ROWS / 2, ["...".into()]);
        }
        let game = self.secret.map(|secret| match rows.is_empty() {
            true => t!(lang, "judge-no-guess-yet", secret = secret),
            false => t!(lang, "judge-game-so-far", secret = secret, clues = rows.join(" ")),
        });
        let indented = |line: &String| format!("  {}", harmless(line));
        let mut lines = vec![self.fault.text(lang)];
        lines.extend(game.into_iter().chain(self.transcript.iter().map(indented)));
        lines.extend((!self.errors.is_empty()).then(|| t!(lang, "judge-last-words")));
        lines.extend(self.errors.iter().map(indented).chain(cause.map(|it| it.text(lang))));
        lines
    }

    fn rows(&self) -> Vec<String> {
        self.clues.iter().map(Clue::to_string).collect()
    }
}
