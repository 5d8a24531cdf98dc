//! What a member without a seat sees of the game under way: only what all its players see too.

use cowbell_game::{Name, Row};
use cowbell_rules::NumberRange;

use super::round::Round;
use crate::play::Layout;

pub struct Watched {
    /// By seat.
    pub names: Vec<Name>,
    /// A row has its guess only where everybody guesses on one board.
    pub rows: Vec<Row>,
    /// On such a board, the numbers that are left, and whose turn it is.
    pub shared: Option<(NumberRange, Name)>,
}

impl Round {
    pub(super) fn watched(&self) -> Watched {
        let view = self.game.view(0);
        let is_shared = Layout::of(view.setup.mode.kind()) == Layout::Shared;
        let public = |row: Row| Row { guess: row.guess.filter(|_| is_shared), ..row };
        let awaited = self.game.next_seat().map(|seat| self.names[seat].clone());
        Watched {
            names: self.names.clone(),
            rows: view.rows.into_iter().map(public).collect(),
            shared: view.open_range.zip(awaited).filter(|_| is_shared),
        }
    }
}
