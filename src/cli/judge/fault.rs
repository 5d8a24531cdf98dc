//! What a bot did wrong, with the game so far.

use std::process::ExitStatus;
use std::time::Duration;

use cowbell_rules::{Clue, GuessError, Secret};
use cowbell_words::{Lang, Wording, harmless, quoted, t};
use serde_json::json;

use crate::cli::context::{Context, Failure};

const SHOWN_ROWS: usize = 12;
const SHOWN_ERROR_LINES: usize = 8;

pub enum Fault {
    Silent(Duration),
    /// It exited with this status, or without one it only closed its output.
    Died(Option<ExitStatus>),
    Floods,
    Illegal(String, GuessError),
    NeverWins(usize),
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
            Self::Illegal(text, error) => {
                t!(lang, "judge-illegal", text = quoted(text), reason = error.text(lang))
            }
            Self::NeverWins(guesses) => t!(lang, "judge-never-wins", guesses = guesses),
        }
    }
}

impl Fault {
    /// The name in JSON.
    fn name(&self) -> &'static str {
        match self {
            Self::Silent(_) => "silent",
            Self::Died(_) => "died",
            Self::Floods => "floods",
            Self::Illegal(..) => "illegal",
            Self::NeverWins(_) => "never_wins",
        }
    }

    pub fn report(
        &self,
        secret: Secret,
        rows: &[Clue],
        standard_error: &str,
        context: &Context,
    ) -> Failure {
        let (lang, clues) = (context.lang, Vec::from_iter(rows.iter().map(Clue::to_string)));
        let shown =
            match clues.len().checked_sub(SHOWN_ROWS / 2).filter(|_| clues.len() > SHOWN_ROWS) {
                Some(last) => {
                    format!("{} ... {}", clues[..SHOWN_ROWS / 2].join(" "), clues[last..].join(" "))
                }
                None => clues.join(" "),
            };
        let game = match rows.is_empty() {
            true => t!(lang, "judge-no-guess-yet", secret = secret),
            false => t!(lang, "judge-game-so-far", secret = secret, clues = shown),
        };
        let mut lines = vec![self.text(lang), game];
        let errors: Vec<&str> =
            standard_error.lines().filter(|line| !line.trim().is_empty()).collect();
        lines.extend((!errors.is_empty()).then(|| t!(lang, "judge-last-words")));
        lines.extend(
            errors[errors.len().saturating_sub(SHOWN_ERROR_LINES)..]
                .iter()
                .map(|line| format!("  {}", harmless(line))),
        );
        context.answer_no(
            self.name(),
            json!({ "fault": self.name(), "secret": secret, "clues": clues }),
            lines.join("\n"),
        )
    }
}
