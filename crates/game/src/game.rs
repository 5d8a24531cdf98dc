//! One game: whose turn it is, what a move does, and who has won.

use cowbell_rules::{Clue, Guess, GuessError, NumberRange, Rules, Secret};
use thiserror::Error;

use crate::{Dice, MAX_GUESSES, Mode, Setup, SetupError, evil};

/// What a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Sets the secret that the other seat must find.
    Hide(Secret),
    /// Guesses the secret.
    Guess(Guess),
    /// Records that the seat asked for a hint.
    Hint,
    /// Gives up, which reveals the secret once the game is over.
    GiveUp,
    /// Ends the game as it stands, when the others have left.
    Abandon,
}

/// Why a move was refused. The game is then as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum MoveError {
    /// The game has ended.
    #[error("the game is over")]
    Over,
    /// The seat can't make this move now.
    #[error("it is not this seat's turn")]
    NotYourTurn,
    /// This game has no hints.
    #[error("this game has no hints")]
    NoHints,
    /// The guess or the secret breaks the rules.
    #[error(transparent)]
    Illegal(#[from] GuessError),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seat {
    /// The secret that this seat must find.
    pub target: Option<Secret>,
    pub guesses: usize,
    pub hints: usize,
    /// In higher/lower, the numbers that its clues leave.
    pub open_range: Option<NumberRange>,
    pub found: bool,
    pub gave_up: bool,
}

/// One game, with its secrets. Front ends draw a [`View`](crate::View) of it, which lacks the
/// secret that the viewer must find. The [crate's docs](crate) have an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    pub(crate) seats: Vec<Seat>,
    pub(crate) moves: Vec<(usize, Move)>,
    /// Each guess with the seat that made it, in order.
    pub(crate) clues: Vec<(usize, Clue)>,
}

impl Game {
    /// Starts a game. Where the host holds the secret, it comes from `dice` or from the date.
    pub fn new(setup: Setup, dice: &mut Dice) -> Result<Self, SetupError> {
        let secret = match setup.mode {
            Mode::Daily { date } => Some(Dice::from_date(date).secret(&setup.rules)),
            mode if mode.kind().players_hide() => None,
            _ => Some(dice.secret(&setup.rules)),
        };
        Self::start(setup, secret)
    }

    /// Starts a game in which the host holds `secret`. Players who hide their own ignore it.
    pub fn with_secret(setup: Setup, secret: Secret) -> Result<Self, SetupError> {
        let secret = setup.rules.check_secret(secret).map_err(SetupError::Secret)?;
        Self::start(setup, (!setup.mode.kind().players_hide()).then_some(secret))
    }

    pub(crate) fn start(setup: Setup, target: Option<Secret>) -> Result<Self, SetupError> {
        setup.check_playable()?;
        let open_range = match setup.rules {
            Rules::Codes(_) => None,
            Rules::Numbers(range) => Some(range),
        };
        let seats = vec![Seat { target, open_range, ..Seat::default() }; setup.seats];
        Ok(Self { setup, seats, moves: Vec::new(), clues: Vec::new() })
    }

    /// What was agreed before the game.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The number of accepted moves, by all seats.
    pub fn move_count(&self) -> usize {
        self.moves.len()
    }

    /// How many guesses `seat` has made.
    pub fn guesses_by(&self, seat: usize) -> usize {
        self.seats.get(seat).map_or(0, |state| state.guesses)
    }

    /// How many hints `seat` has had.
    pub fn hints_by(&self, seat: usize) -> usize {
        self.seats.get(seat).map_or(0, |state| state.hints)
    }

    /// The latest guess of any seat, with its reply.
    pub fn last_clue(&self) -> Option<Clue> {
        self.clues.last().map(|&(_, clue)| clue)
    }

    /// The moves of one seat, in order.
    pub fn moves_by(&self, seat: usize) -> impl Iterator<Item = Move> {
        self.moves.iter().filter(move |(by, _)| *by == seat).map(|&(_, action)| action)
    }

    /// Whether this is `earlier` after more moves.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.setup == earlier.setup
            && self.moves.len() > earlier.moves.len()
            && self.moves.starts_with(&earlier.moves)
            && self.clues.starts_with(&earlier.clues)
    }

    /// Makes a move for `seat`. A move that is refused changes nothing.
    pub fn play(&mut self, seat: usize, action: Move) -> Result<(), MoveError> {
        self.check(seat, action)?;
        if let (Mode::Evil, Move::Guess(guess), Some(held)) =
            (self.setup.mode, action, self.seats[seat].target)
        {
            let clues: Vec<Clue> = self.clues_known_to(seat).collect();
            self.seats[seat].target = Some(evil::dodge(&self.setup.rules, &clues, guess, held));
        }
        self.apply(seat, action);
        Ok(())
    }

    pub(crate) fn check(&self, seat: usize, action: Move) -> Result<(), MoveError> {
        if self.is_over() {
            return Err(MoveError::Over);
        }
        let allowed = match action {
            Move::Hide(_) => self.may_hide(seat),
            Move::Hint if !self.setup.mode.kind().allows_hints() => return Err(MoveError::NoHints),
            Move::Guess(_) | Move::Hint => self.may_guess(seat),
            Move::GiveUp => self.seats.get(seat).is_some_and(|state| !state.gave_up),
            Move::Abandon => seat < self.seats.len(),
        };
        if !allowed {
            return Err(MoveError::NotYourTurn);
        }
        match (action, self.guessable()) {
            (Move::Hide(secret), _) => _ = self.setup.rules.check_secret(secret)?,
            (Move::Guess(guess), rules) => _ = rules.check_guess(guess)?,
            _ => {}
        }
        Ok(())
    }

    pub(crate) fn apply(&mut self, seat: usize, action: Move) {
        match (action, self.seats[seat].target) {
            (Move::Hide(secret), _) => self.seats[1 - seat].target = Some(secret),
            // A turn has two hints, so a third request isn't recorded.
            (Move::Hint, _) if self.hints_this_turn() == 2 => return,
            (Move::Hint, _) => self.seats[seat].hints += 1,
            (Move::Guess(guess), Some(secret)) => {
                let clue = Clue::scored(secret, guess);
                self.narrow(seat, clue);
                self.clues.push((seat, clue));
                self.seats[seat].guesses += 1;
                self.seats[seat].found = guess == secret;
            }
            (Move::GiveUp, _) => self.seats[seat].gave_up = true,
            _ => {}
        }
        self.moves.push((seat, action));
    }

    /// The rules that the next guess must keep: the bomb takes only numbers that are still open.
    pub fn guessable(&self) -> Rules {
        let open = (self.setup.mode == Mode::Bomb).then(|| self.open_range(0)).flatten();
        open.map_or(self.setup.rules, Rules::Numbers)
    }

    /// In higher/lower, the numbers that the clues known to `seat` leave.
    pub fn open_range(&self, seat: usize) -> Option<NumberRange> {
        self.seats.get(seat)?.open_range
    }

    fn narrow(&mut self, guesser: usize, clue: Clue) {
        let told = if self.shares_clues() { 0..self.seats.len() } else { guesser..guesser + 1 };
        for seat in &mut self.seats[told] {
            seat.open_range = seat.open_range.and_then(|open| open.after([clue]));
        }
    }

    fn shares_clues(&self) -> bool {
        self.setup.mode == Mode::Bomb
    }

    /// The clues that `seat` has about the secret that it must find.
    pub fn clues_known_to(&self, seat: usize) -> impl Iterator<Item = Clue> {
        let shared = self.shares_clues();
        self.clues.iter().filter(move |(by, _)| shared || *by == seat).map(|&(_, clue)| clue)
    }

    /// Whether `seat` has a secret to find: all do, but the holder in a game with a friend.
    pub(crate) fn is_guesser(&self, seat: usize) -> bool {
        self.setup.mode != Mode::Friend || seat == self.setup.first
    }

    /// Whether the game waits for `seat` to hide a secret.
    pub fn may_hide(&self, seat: usize) -> bool {
        self.setup.mode.kind().players_hide()
            && seat < 2
            && self.is_guesser(1 - seat)
            && self.seats[1 - seat].target.is_none()
            && !self.is_over()
    }

    pub(crate) fn may_guess(&self, seat: usize) -> bool {
        let Some(state) = self.seats.get(seat) else { return false };
        let takes_turns = self.setup.mode.kind().is_duel() || self.setup.mode == Mode::Bomb;
        let turn = (self.setup.first + self.clues.len()) % self.seats.len();
        let all_hidden = (0..self.seats.len()).all(|other| !self.may_hide(other));
        self.is_guesser(seat)
            && all_hidden
            && !self.is_spent(state)
            && (!takes_turns || seat == turn)
            && !self.is_over()
    }

    /// The first seat that the game waits for, which is the only one except in a race.
    pub fn next_seat(&self) -> Option<usize> {
        self.awaited_seats().next()
    }

    /// The seats that could take the game further now.
    pub fn awaited_seats(&self) -> impl Iterator<Item = usize> {
        (0..self.seats.len()).filter(|&seat| self.may_hide(seat) || self.may_guess(seat))
    }

    pub(crate) fn is_spent(&self, seat: &Seat) -> bool {
        seat.gave_up || seat.guesses >= self.setup.tries.unwrap_or(MAX_GUESSES)
    }

    /// The hints asked for since the last guess.
    pub fn hints_this_turn(&self) -> usize {
        self.moves.iter().rev().take_while(|(_, action)| *action == Move::Hint).count()
    }
}
