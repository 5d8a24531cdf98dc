//! What every command has to hand, and the ways in which one can fail.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::ExitCode;

use cowbell_game::Contradiction;
use cowbell_middle::{Error, Result};
use cowbell_rules::MAX_LINE_BYTES;
use cowbell_words::{Lang, Wording, quoted, t};
use serde_json::{Value, json};

use crate::terminal::codes::{CONTRADICTION, Coded, WithCode};
use crate::terminal::learn::findings;
use crate::terminal::ui::encoding::decode_argument;
use crate::terminal::ui::layout::{print, warn};
use crate::terminal::ui::{BadLine, Console};
use crate::terminal::{TerminalHost, json};

#[derive(Clone)]
pub struct Context {
    pub lang: Lang,
    pub json: bool,
    pub host: TerminalHost,
}

pub enum Failure {
    /// The answer is no: the clues contradict each other, say, or a bot fails. Exit code 1.
    No(String),
    /// Wrong usage.
    Usage(String),
    /// Input that can't be read, or work that is refused. The `code` names the reason for a program.
    Refused { code: &'static str, message: String },
    /// Trouble after the result was printed. The result stays the only object in the output.
    Late(String),
    /// Standard input or output failed.
    Stream(io::Error),
}

pub type Done<T = ()> = Result<T, Failure>;

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Stream(error)
    }
}

impl Failure {
    pub fn after_result(self) -> Self {
        match self {
            Self::Usage(message) | Self::Refused { message, .. } => Self::Late(message),
            other => other,
        }
    }

    pub fn report(self, lang: Lang, as_json: bool) -> ExitCode {
        let (message, code, exit_code) = match self {
            Self::Stream(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Stream(error) => (error.text(lang), Some(error.code()), 2),
            Self::Usage(message) => (message, Some("usage"), 2),
            Self::Refused { code, message } => (message, Some(code), 2),
            Self::Late(message) => (message, None, 2),
            Self::No(message) => (message, None, 1),
        };
        if as_json && let Some(code) = code {
            _ = json::print(&json!({ "event": "error", "code": code, "message": message }));
        }
        warn(&message);
        ExitCode::from(exit_code)
    }
}

impl Context {
    pub fn refuse(&self, reason: impl Coded) -> Failure {
        Failure::Refused { code: reason.code(), message: reason.text(self.lang) }
    }

    pub fn refuse_file(&self, path: &Path, reason: impl Coded) -> Failure {
        Failure::Refused { code: reason.code(), message: self.lang.about_file(path, &reason) }
    }

    pub fn no_such_game(&self, id: &str) -> Failure {
        let message = t!(self.lang, "no-such-game", id = quoted(id));
        Failure::Refused { code: Error::NotFound.code(), message }
    }

    /// Prints a result in the form that was asked for.
    pub fn show(
        &self,
        as_json: impl FnOnce() -> Value,
        as_text: impl FnOnce() -> Vec<String>,
    ) -> Done {
        Ok(if self.json { json::print(&as_json()) } else { print(&as_text()) }?)
    }

    /// Answers no: with `fields` for a script, and with the reason on standard error.
    pub fn answer_no(&self, code: &str, fields: Value, reason: String) -> Failure {
        let as_json = || json::merged(fields, json!({ "code": code, "message": reason }));
        match self.show(as_json, Vec::new) {
            Ok(()) => Failure::No(reason),
            Err(failure) => failure,
        }
    }

    pub fn contradiction(&self, contradiction: &Contradiction, advice: Option<String>) -> Failure {
        let lines: Vec<_> = [contradiction.text(self.lang)].into_iter().chain(advice).collect();
        let fields =
            json::merged(json!({ "remaining": 0 }), findings::suspects(contradiction, self.lang));
        self.answer_no(CONTRADICTION, fields, lines.join("\n"))
    }

    pub fn answer<T>(&self, answer: Result<T>) -> Done<T> {
        answer.map_err(|error| Failure::Refused {
            code: error.code(),
            message: self.host.explain(&error, self.lang),
        })
    }

    /// Fails with a line for each damaged game, if there are any. Commands call it last.
    pub fn name_damaged(&self, ids: Vec<String>) -> Done {
        let lines: Vec<_> =
            ids.into_iter().map(|id| Error::DamagedGame(id).text(self.lang)).collect();
        if lines.is_empty() { Ok(()) } else { Err(Failure::No(lines.join("\n"))) }
    }

    pub fn console(&self) -> Console {
        Console::new(self.lang, self.json, self.host.clone())
    }

    /// Reads a file, or standard input for `-`, and stops one byte past `limit`.
    pub fn read_file(&self, path: &Path, limit: usize) -> Done<Vec<u8>> {
        let too_large = || {
            let words = |lang: Lang| t!(lang, "file-too-large", mebibytes = limit >> 20);
            self.refuse_file(path, WithCode("too_large", words))
        };
        let source: Box<dyn Read> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else {
            let file = File::open(path).map_err(|error| self.refuse_file(path, error))?;
            if file.metadata().is_ok_and(|metadata| metadata.len() > limit as u64) {
                return Err(too_large());
            }
            Box::new(file)
        };
        let mut bytes = Vec::new();
        source
            .take(limit as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| self.refuse_file(path, error))?;
        if bytes.len() > limit { Err(too_large()) } else { Ok(bytes) }
    }

    /// Decodes an argument from the locale's encoding.
    pub fn decode(&self, argument: &OsStr) -> Done<String> {
        if argument.len() > MAX_LINE_BYTES {
            return Err(self.refuse(BadLine::TooLong));
        }
        decode_argument(argument).ok_or_else(|| self.refuse(BadLine::Garbled))
    }
}
