//! What one seat may see of a game. Front ends and the computer player get nothing else.

use cowbell_rules::{Clue, Guess, NumberRange, Reply, Secret};

use crate::{Game, Mode, Outcome, Rival, Setup};

/// A game as one seat may see it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// What was agreed before the game.
    pub setup: Setup,
    /// The seat that is looking.
    pub seat: usize,
    /// Every player, by seat.
    pub seats: Vec<SeatView>,
    /// Every seat's guesses, in order.
    pub rows: Vec<Row>,
    /// What this seat knows of the secret that it must find.
    pub clues: Vec<Clue>,
    /// In higher/lower, the numbers that those clues leave.
    pub open_range: Option<NumberRange>,
}

/// What the viewer may know about one player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatView {
    /// The secret that this player must find. Until the game is over, only its hider sees it.
    pub target: Option<Secret>,
    /// Whether the player has a secret to find. A player who only hides one hasn't.
    pub is_guesser: bool,
    /// The guesses made so far.
    pub guesses: usize,
    /// The hints taken so far.
    pub hints: usize,
    /// Whether the player has found the secret.
    pub found: bool,
    /// Whether the player has given up.
    pub gave_up: bool,
    /// Whether the game waits for this player's secret.
    pub may_hide: bool,
    /// Whether the game waits for this player's guess.
    pub may_guess: bool,
    /// How the game ended for this player, once it has.
    pub outcome: Option<Outcome>,
}

/// One line of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    /// Who guessed.
    pub seat: usize,
    /// The guess. A rival's guess in a race is `None` until the race is over.
    pub guess: Option<Guess>,
    /// The reply, which everybody sees.
    pub reply: Reply,
}

impl View {
    /// The viewer's own seat.
    pub fn own(&self) -> &SeatView {
        &self.seats[self.seat]
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.own().outcome.is_some()
    }

    /// The rows of one seat.
    pub fn rows_of(&self, seat: usize) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(move |row| row.seat == seat)
    }

    /// The viewer's remaining tries, if the game has a limit.
    pub fn tries_left(&self) -> Option<usize> {
        self.setup.tries.map(|tries| tries - self.own().guesses)
    }

    /// The other side, if the game is a duel.
    pub fn rival(&self) -> Option<Rival> {
        let rows = self.rows.iter().filter(|row| row.seat != self.seat);
        let clues = rows.filter_map(|row| Some(Clue { guess: row.guess?, reply: row.reply }));
        self.setup.mode.kind().is_duel().then(|| Rival {
            clues: clues.collect(),
            is_first: self.setup.first != self.seat,
            tries: self.setup.tries,
        })
    }

    /// The winner, if there is exactly one.
    pub fn winner(&self) -> Option<usize> {
        let winner = self.seats.iter().position(|seat| seat.outcome == Some(Outcome::Won));
        winner.filter(|_| self.setup.mode != Mode::Bomb)
    }

    /// The first seat that lost or gave up.
    pub fn loser(&self) -> Option<usize> {
        self.seats
            .iter()
            .position(|seat| matches!(seat.outcome, Some(Outcome::Lost | Outcome::GaveUp)))
    }
}

impl Game {
    /// The game as `viewer` may see it.
    ///
    /// # Panics
    /// If the game has no such seat.
    pub fn view(&self, viewer: usize) -> View {
        let setup = *self.setup();
        assert!(viewer < setup.seats, "no seat {viewer}");
        let over = self.is_over();
        let seats = self.seats.iter().enumerate().map(|(seat, state)| SeatView {
            target: state
                .target
                .filter(|_| over || (setup.mode.kind().players_hide() && seat != viewer)),
            is_guesser: self.is_guesser(seat),
            guesses: state.guesses,
            hints: state.hints,
            found: state.found,
            gave_up: state.gave_up,
            may_hide: self.may_hide(seat),
            may_guess: self.may_guess(seat),
            outcome: self.outcome(seat),
        });
        let rows = self.clues.iter().map(|&(seat, clue)| Row {
            seat,
            guess: (over || seat == viewer || setup.mode != Mode::Race).then_some(clue.guess),
            reply: clue.reply,
        });
        View {
            setup,
            seat: viewer,
            seats: seats.collect(),
            rows: rows.collect(),
            clues: self.clues_known_to(viewer).collect(),
            open_range: self.open_range(viewer),
        }
    }
}
