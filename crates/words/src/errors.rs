//! Typed errors, put into words.

use std::io;
use std::path::Path;

use cowbell_game::{
    MAX_GUESSES, MAX_NAME_CHARS, MAX_REVIEW_ROWS, MoveError, NameError, ReviewError, SetupError,
    TooLarge, is_unsafe_to_show,
};
use cowbell_middle::Error;
use cowbell_middle::error::{CrackError, ImportError, RoomError};
use cowbell_middle::play::policy::PAGE_ROWS;
use cowbell_middle::store::StoreError;
use cowbell_rules::{ClueError, FileError, GuessError, MAX_CLUES, ReplyError, RulesError};
use cowbell_solver::VerifyError;

use crate::{Lang, Wording, t};

const MOST_QUOTED_CHARS: usize = 80;

/// Escapes the characters that could control a terminal.
pub fn harmless(text: &str) -> String {
    let spell = |character: char| match character {
        '\t' => " ".into(),
        _ if is_unsafe_to_show(character) => character.escape_unicode().to_string(),
        _ => character.to_string(),
    };
    text.chars().map(spell).collect()
}

/// Text from a user, made short and harmless for a message.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(MOST_QUOTED_CHARS) {
        Some((end, _)) => harmless(&text[..end]) + "...",
        None => harmless(text),
    }
}

impl Wording for RulesError {
    fn text(&self, lang: Lang) -> String {
        match *self {
            Self::UnknownGame => t!(lang, "rules-unknown-game"),
            Self::BadLength { most } => t!(lang, "rules-bad-length", most = most),
            Self::BadAlphabet => t!(lang, "rules-bad-alphabet"),
            Self::NumberAsSymbol => t!(lang, "rules-number-as-symbol"),
            Self::SymbolListedTwice(symbol) => t!(lang, "rules-listed-twice", symbol = symbol),
            Self::TooFewSymbols { length, symbols } => {
                t!(lang, "rules-too-few-symbols", length = length, symbols = symbols)
            }
            Self::BadRange => t!(lang, "rules-bad-range"),
            Self::RangeWithCodes => t!(lang, "rules-range-with-codes"),
            Self::SymbolsWithNumbers => t!(lang, "rules-symbols-with-numbers"),
            Self::RangeAndLength => t!(lang, "rules-range-and-length"),
        }
    }
}

impl Wording for GuessError {
    fn text(&self, lang: Lang) -> String {
        match *self {
            Self::UnknownSymbol { found, alphabet } => {
                t!(
                    lang,
                    "guess-unknown-symbol",
                    found = quoted(&found.to_string()),
                    alphabet = alphabet
                )
            }
            Self::WrongLength { found, length } if found > length => {
                t!(lang, "guess-too-long", found = found, length = length)
            }
            Self::WrongLength { found, length } => {
                t!(lang, "guess-too-short", found = found, length = length)
            }
            Self::Grouped => t!(lang, "guess-grouped"),
            Self::Repeated(symbol) => t!(lang, "guess-repeated", symbol = symbol),
            Self::LeadingZero => t!(lang, "guess-leading-zero"),
            Self::NotANumber(range) => {
                t!(lang, "guess-not-a-number", low = range.low(), high = range.high())
            }
            Self::OutOfRange(range) => {
                t!(lang, "guess-out-of-range", low = range.low(), high = range.high())
            }
        }
    }
}

impl Wording for ReplyError {
    fn text(&self, lang: Lang) -> String {
        match *self {
            Self::NotFeedback => t!(lang, "reply-not-feedback"),
            Self::NotADirection => t!(lang, "reply-not-a-direction"),
            Self::AmbiguousDirection => t!(lang, "reply-ambiguous"),
            Self::TooMany { length } => t!(lang, "reply-too-many", length = length),
            Self::TooFew { least } => t!(lang, "reply-too-few", least = least),
            Self::LastCannotBeMisplaced(feedback) => {
                t!(lang, "reply-last-misplaced", reply = feedback)
            }
        }
    }
}

impl Wording for ClueError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Guess(error) => error.text(lang),
            Self::Reply(error) => error.text(lang),
            Self::Incomplete => t!(lang, "clue-incomplete"),
            Self::Ambiguous => t!(lang, "clue-ambiguous"),
            Self::NoReply(guess) => t!(lang, "read-no-reply", guess = quoted(guess)),
            Self::NoGuess => t!(lang, "read-no-guess"),
            Self::NoPlace => t!(lang, "read-no-place"),
            Self::NoCount => t!(lang, "read-no-count"),
            Self::CountsDisagree => t!(lang, "read-counts-disagree"),
            Self::UnclearPair => t!(lang, "read-unclear-pair"),
            Self::UnclearB => t!(lang, "read-unclear-b"),
            Self::InDoubt => t!(lang, "read-in-doubt"),
            Self::TakenBack => t!(lang, "read-taken-back"),
            Self::OtherMeaning => t!(lang, "read-other-meaning"),
            Self::SecondReply => t!(lang, "read-second-reply"),
            Self::MaybeTalk => t!(lang, "read-maybe-talk"),
            Self::MaybeExample => t!(lang, "read-maybe-example"),
            Self::UnclearGuess => t!(lang, "read-unclear-guess"),
            Self::UnclearNumber => t!(lang, "read-unclear-number"),
            Self::Rounded => t!(lang, "read-rounded"),
            Self::EmptyCell => t!(lang, "read-empty-cell"),
            Self::MaybeNewGame => t!(lang, "read-maybe-new-game"),
            Self::Garbled => t!(lang, "read-garbled"),
            Self::WhoseGame => t!(lang, "read-whose-game"),
            Self::WhichRules => t!(lang, "read-which-rules"),
        }
    }
}

impl Wording for FileError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::TooLarge => {
                t!(lang, "file-too-large", mebibytes = cowbell_rules::MAX_FILE_BYTES >> 20)
            }
            Self::TooManyClues => t!(lang, "too-many-clues", most = MAX_CLUES),
            Self::NoClues => t!(lang, "file-no-clues"),
            Self::LineTooLong { line } => t!(lang, "file-line-too-long", line = line),
        }
    }
}

impl Wording for TooLarge {
    fn text(&self, lang: Lang) -> String {
        t!(lang, "too-many-secrets", secrets = self.secrets, limit = self.limit)
    }
}

impl Wording for SetupError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Seats { least, most } if least == most => {
                t!(lang, "setup-seats-exactly", count = least)
            }
            Self::Seats { least, most } => t!(lang, "setup-seats", least = least, most = most),
            Self::Tries => t!(lang, "setup-tries", most = MAX_GUESSES),
            Self::BombNeedsNumbers => t!(lang, "setup-bomb-needs-numbers"),
            Self::BombOfOneNumber => t!(lang, "setup-bomb-one-number"),
            Self::TooLarge(error) => error.text(lang),
            Self::Secret(error) => t!(lang, "bad-secret", reason = error.text(lang)),
        }
    }
}

impl Wording for MoveError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Over => t!(lang, "move-over"),
            Self::NotYourTurn => t!(lang, "move-not-your-turn"),
            Self::NoHints => t!(lang, "move-no-hints"),
            Self::Illegal(error) => error.text(lang),
        }
    }
}

impl Wording for NameError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Unfit => t!(lang, "name-unfit", most = MAX_NAME_CHARS),
            Self::Taken => t!(lang, "name-taken"),
        }
    }
}

impl Wording for CrackError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Unreadable(error) => error.text(lang),
            Self::NotGuessing => t!(lang, "crack-fix-first"),
            Self::NoSuchRow { rows: 0 } => t!(lang, "crack-no-rows"),
            Self::NoSuchRow { rows } => t!(lang, "crack-no-such-row", rows = rows),
            Self::TooManyRows => t!(lang, "too-many-clues", most = MAX_CLUES),
        }
    }
}

impl Wording for ReviewError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Contradiction(contradiction) => contradiction.text(lang),
            Self::AfterWin { row } => t!(lang, "review-after-win", row = row),
            Self::TooManyRows => t!(lang, "too-many-clues", most = MAX_REVIEW_ROWS),
        }
    }
}

impl Wording for VerifyError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Misses { secret } => t!(lang, "verify-misses", secret = secret),
            Self::IllegalGuess { secret, guess } => {
                t!(lang, "verify-illegal", secret = secret, guess = quoted(guess))
            }
            Self::FileTooLarge => {
                t!(lang, "file-too-large", mebibytes = cowbell_solver::MAX_STRATEGY_BYTES >> 20)
            }
            Self::TooDeep => t!(lang, "verify-too-deep"),
            Self::UnknownFormat(format) => t!(lang, "verify-unknown-format", format = format),
            Self::TooManySecrets(error) => error.text(lang),
            Self::Damaged { line, column } => {
                t!(lang, "verify-damaged", line = line, column = column)
            }
        }
    }
}

impl Wording for StoreError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::NoFolder => t!(lang, "store-no-folder"),
            Self::Damaged => t!(lang, "store-damaged"),
            Self::Newer => t!(lang, "store-newer"),
            Self::Full => t!(lang, "io-full"),
            Self::Busy => t!(lang, "store-busy"),
            Self::Inaccessible | Self::TooOld => t!(lang, "store-inaccessible"),
        }
    }
}

impl Lang {
    pub fn about_file(self, path: &Path, error: &impl Wording) -> String {
        t!(self, "in-file", file = harmless(&path.to_string_lossy()), reason = error.text(self))
    }
}

impl Wording for ImportError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::NotAnExport { line } => t!(lang, "import-not-an-export", line = line),
            Self::Newer => t!(lang, "import-newer"),
            Self::Clashes => t!(lang, "import-clashes"),
            Self::BadPuzzle { number } => t!(lang, "import-bad-puzzle", number = number),
            Self::BadGame { number } => t!(lang, "import-bad-game", number = number),
        }
    }
}

impl Wording for RoomError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::NotFound => t!(lang, "room-not-found"),
            Self::NotAMember => t!(lang, "room-not-a-member"),
            Self::Full => t!(lang, "room-full"),
            Self::NobodyElse => t!(lang, "room-nobody-else"),
            Self::NotDeserted => t!(lang, "room-not-deserted"),
            Self::SeatInUse => t!(lang, "room-seat-in-use"),
            Self::NotDeparted => t!(lang, "room-not-departed"),
            Self::TooMany => t!(lang, "room-too-many"),
        }
    }
}

impl Wording for Error {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::NotFound => t!(lang, "web-not-found"),
            Self::Malformed => t!(lang, "web-bad-request"),
            Self::Stale => t!(lang, "web-stale"),
            Self::Busy => t!(lang, "web-busy"),
            Self::TooOften => t!(lang, "web-too-many"),
            Self::HistoryFull => t!(lang, "web-history-full"),
            Self::HostFull => t!(lang, "web-host-full"),
            Self::Challenge(error) => error.text(lang),
            Self::LoneZero => t!(lang, "web-lone-zero"),
            Self::NoGuessCheck => t!(lang, "check-only-alone"),
            Self::NeedsConfirmation(question) => question.text(lang),
            Self::IllegalSecret(rules) => t!(lang, "hide-illegal", rules = rules.text(lang)),
            Self::TooManyTries => t!(lang, "setup-tries", most = PAGE_ROWS),
            Self::TooManyGuesses => t!(lang, "web-too-many-guesses", most = PAGE_ROWS),
            Self::TooManyRows => t!(lang, "too-many-clues", most = PAGE_ROWS),
            Self::NamesForOne => t!(lang, "players-need-friend"),
            Self::ReviewLater => t!(lang, "web-review-later"),
            Self::NothingToExport => t!(lang, "export-nothing"),
            Self::NoReview => t!(lang, "bomb-has-no-review"),
            Self::DamagedGame(id) => t!(lang, "game-damaged", id = quoted(id)),
            Self::BadRow { row, text, error } => {
                t!(lang, "bad-clue", row = row, text = quoted(text), reason = error.text(lang))
            }
            Self::NoSuchTurn { turns } => t!(lang, "practice-no-turn", turns = turns),
            Self::Puzzle(error) => error.text(lang),
            Self::Clues(error) => error.text(lang),
            Self::Import(error) => error.text(lang),
            Self::Move(error) => error.text(lang),
            Self::Name(error) => error.text(lang),
            Self::Review(error) => error.text(lang),
            Self::Room(error) => error.text(lang),
            Self::Rules(error) => error.text(lang),
            Self::Setup(error) => error.text(lang),
            Self::Store(error) => error.text(lang),
            Self::TooLarge(error) => error.text(lang),
        }
    }
}

impl Wording for io::Error {
    fn text(&self, lang: Lang) -> String {
        match self.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => t!(lang, "io-not-found"),
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
                t!(lang, "io-denied")
            }
            io::ErrorKind::IsADirectory => t!(lang, "io-is-a-folder"),
            io::ErrorKind::StorageFull => t!(lang, "io-full"),
            _ => t!(lang, "io-other", detail = self),
        }
    }
}
