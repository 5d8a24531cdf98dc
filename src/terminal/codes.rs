//! The word that names each error for a program: the `code` in JSON. Scripts depend on these words,
//! so a released one never changes.

use std::io;

use cowbell_game::{MoveError, NameError, SetupError, TooLarge};
use cowbell_middle::Error;
use cowbell_middle::error::{ChallengeError, CrackError, ImportError};
use cowbell_middle::store::StoreError;
use cowbell_rules::{ClueError, FileError, GuessError, ReplyError, RulesError};
use cowbell_solver::VerifyError;
use cowbell_words::{Lang, Wording};

pub const CONTRADICTION: &str = "contradiction";

/// An error that has a code as well as a message.
pub trait Coded: Wording {
    /// The default is for errors that a program can do nothing about but show.
    fn code(&self) -> &'static str {
        "refused"
    }
}

/// Gives a code to a message that has no type of its own.
pub struct WithCode<W>(pub &'static str, pub W);

impl<W: Wording> Wording for WithCode<W> {
    fn text(&self, lang: Lang) -> String {
        self.1.text(lang)
    }
}

impl<W: Wording> Coded for WithCode<W> {
    fn code(&self) -> &'static str {
        self.0
    }
}

impl<F: Fn(Lang) -> String> Coded for F {}

macro_rules! one_code {
    ($($error:ty => $code:literal),+ $(,)?) => {
        $(impl Coded for $error {
            fn code(&self) -> &'static str {
                $code
            }
        })+
    };
}

one_code!(
    ChallengeError => "bad_challenge",
    ImportError => "bad_file",
    NameError => "bad_name",
    RulesError => "bad_rules",
    TooLarge => "too_large",
    VerifyError => "bad_file",
    io::Error => "io",
);

impl Coded for GuessError {
    fn code(&self) -> &'static str {
        match self {
            Self::UnknownSymbol { .. } => "unknown_symbol",
            Self::WrongLength { .. } => "wrong_length",
            Self::Grouped => "uneven_groups",
            Self::Repeated(_) => "repeated_symbol",
            Self::LeadingZero => "leading_zero",
            Self::NotANumber(_) => "not_a_number",
            Self::OutOfRange(_) => "out_of_range",
        }
    }
}

impl Coded for ReplyError {
    fn code(&self) -> &'static str {
        match self {
            Self::TooMany { .. } | Self::TooFew { .. } | Self::LastCannotBeMisplaced(_) => {
                "impossible_reply"
            }
            _ => "unreadable_reply",
        }
    }
}

impl Coded for ClueError {
    fn code(&self) -> &'static str {
        match self {
            Self::Guess(error) => error.code(),
            Self::Reply(error) => error.code(),
            Self::Garbled => "bad_encoding",
            _ => "unreadable_clue",
        }
    }
}

impl Coded for FileError {
    fn code(&self) -> &'static str {
        match self {
            Self::TooLarge | Self::TooManyClues => "too_large",
            Self::LineTooLong { .. } => "line_too_long",
            _ => "unreadable_clue",
        }
    }
}

impl Coded for CrackError {
    fn code(&self) -> &'static str {
        match self {
            Self::Unreadable(error) => error.code(),
            Self::NotGuessing => CONTRADICTION,
            Self::NoSuchRow { .. } => "no_such_row",
            Self::TooManyRows => "too_large",
        }
    }
}

impl Coded for SetupError {
    fn code(&self) -> &'static str {
        match self {
            Self::Secret(_) => "bad_secret",
            Self::TooLarge(error) => error.code(),
            _ => "bad_rules",
        }
    }
}

impl Coded for Error {
    fn code(&self) -> &'static str {
        match self {
            Self::Move(MoveError::Illegal(error)) => error.code(),
            Self::Move(MoveError::Over) => "game_over",
            Self::Move(MoveError::NoHints) => "no_hints",
            Self::NeedsConfirmation(_) => "needs_confirmation",
            Self::IllegalSecret(_) => "bad_secret",
            Self::NotFound => "no_such_game",
            Self::DamagedGame(_) => "damaged_game",
            Self::Store(StoreError::Busy) => "busy",
            Self::Store(_) => "storage",
            Self::BadRow { error, .. } => error.code(),
            Self::Challenge(error) => error.code(),
            Self::Clues(error) => error.code(),
            Self::Import(error) => error.code(),
            Self::Name(error) => error.code(),
            Self::Rules(error) => error.code(),
            Self::Setup(error) => error.code(),
            Self::TooLarge(error) => error.code(),
            _ => "refused",
        }
    }
}
