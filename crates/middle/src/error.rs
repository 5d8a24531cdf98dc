//! Why a request was refused. The words crate puts each reason into the player's language.

use cowbell_game::{MoveError, NameError, ReviewError, SetupError, TooLarge};
use cowbell_reason::puzzle::PuzzleError;
use cowbell_rules::{Clue, ClueError, FileError, Guess, GuessError, Rules, RulesError};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    NotFound,
    /// None of our pages would send this request.
    Malformed,
    /// The game has moved on since the page was drawn.
    Stale,
    /// The host has too much work just now.
    Busy,
    /// This player has sent more requests than the limits allow.
    TooOften,
    /// The player's storage quota is used up.
    HistoryFull,
    /// The host's storage quota is used up.
    HostFull,
    /// A lone 0 gives up in the terminal, but on a keypad it is too easy a slip.
    LoneZero,
    /// The move is legal, and will be made if the player confirms it.
    NeedsConfirmation(Confirmation),
    /// A secret that was typed unseen breaks these rules.
    IllegalSecret(Rules),
    TooManyTries,
    TooManyGuesses,
    TooManyRows,
    /// Names were given for a game that one person plays.
    NamesForOne,
    /// A review would give away the secret of a game that is still under way.
    ReviewLater,
    NoReview,
    /// "Check my guess" was switched on in a game that doesn't allow it.
    NoGuessCheck,
    NothingToExport,
    /// The saved game with this id can't be read.
    DamagedGame(String),
    /// A row of the helper can't be read. Rows count from 1.
    BadRow {
        row: usize,
        text: String,
        error: ClueError,
    },
    NoSuchTurn {
        turns: usize,
    },
    Challenge(ChallengeError),
    Puzzle(PuzzleError),
    Clues(FileError),
    Import(ImportError),
    Move(MoveError),
    Name(NameError),
    Review(ReviewError),
    Room(RoomError),
    Rules(RulesError),
    Setup(SetupError),
    Store(StoreError),
    TooLarge(TooLarge),
}

/// Why a legal guess is likely to be a slip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confirmation {
    /// It was typed short, and would be played with zeros in front.
    Padded(Guess),
    /// The player has already guessed it, in this row (counted from 1).
    Repeated { guess: Guess, row: usize },
    /// The clue in this row (counted from 1) rules the guess out.
    RuledOut { guess: Guess, row: usize, clue: Clue },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengeError {
    /// The code is cut off or mistyped, or is no code at all.
    Garbled,
    /// A later release made the code.
    Newer,
    /// A link to a server's challenge was given where a code is needed.
    OnAServer,
    NotFound,
    Closed,
    Full,
    NotEntered,
    /// The maker has removed this player for good.
    Removed,
    /// The maker has removed this name, so nobody can take it.
    NameRemoved,
    NotTheMaker,
    /// The secret has been revealed, so nobody can play for it any more.
    Revealed,
    /// The secret is revealed only once the challenge is closed.
    StillOpen,
    /// The maker chose the secret, and so can't play.
    KnowsSecret,
    /// Some losses are still being worked out.
    RanksNotReady,
    /// The visitor has too many open challenges.
    TooMany,
}

/// Why a line was refused while the computer guesses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CrackError {
    Unreadable(ClueError),
    /// The rows contradict each other, and must be fixed first.
    NotGuessing,
    NoSuchRow {
        rows: usize,
    },
    TooManyRows,
}

impl From<ClueError> for CrackError {
    fn from(error: ClueError) -> Self {
        Self::Unreadable(error)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    NotAnExport {
        line: usize,
    },
    /// A later release wrote the file.
    Newer,
    /// Comparing the file with the stored games of the same ids or dates would take too long.
    Clashes,
    /// This game, counted from 1, could not have been played.
    BadGame {
        number: usize,
    },
    BadPuzzle {
        number: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomError {
    NotFound,
    NotAMember,
    Full,
    NobodyElse,
    /// The game can't be ended, as somebody who could go on with it is still there.
    NotDeserted,
    /// The seat can't be freed, as its player hasn't left.
    NotDeparted,
    /// The seat can't change hands until the game is over.
    SeatInUse,
    /// The visitor has too many open rooms.
    TooMany,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreError {
    NoFolder,
    Damaged,
    /// A later release wrote the store.
    Newer,
    /// The store lacks this table: an earlier release wrote it, and reading doesn't migrate it.
    TooOld,
    Full,
    Busy,
    Inaccessible,
}

macro_rules! impl_from {
    ($($variant:ident($error:ty)),*) => {
        $(impl From<$error> for Error {
            fn from(error: $error) -> Self {
                Self::$variant(error.into())
            }
        })*
    };
}
impl_from!(
    Challenge(ChallengeError),
    Clues(FileError),
    Import(ImportError),
    Move(GuessError),
    Move(MoveError),
    Name(NameError),
    NeedsConfirmation(Confirmation),
    Puzzle(PuzzleError),
    Review(ReviewError),
    Room(RoomError),
    Rules(RulesError),
    Setup(SetupError),
    Store(StoreError),
    TooLarge(TooLarge)
);
