//! What is allowed, what counts, and what comes next. Every front end asks here.

use cowbell_game::{Coach, Game, Mode, ModeKind, Setup};
use cowbell_rules::Rules;
use jiff::civil::Date;

use crate::{Error, Result, SavedGame};

/// The most guesses of one seat on a page, and the most rows of the helper.
pub const PAGE_ROWS: usize = 200;

/// Where the players are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    /// All at one keyboard or one phone.
    OneDevice,
    Room,
    /// Each plays alone, for a secret that others have too.
    Challenge,
}

impl SavedGame {
    pub fn venue(&self) -> Venue {
        if self.challenge.is_some() { Venue::Challenge } else { Venue::OneDevice }
    }

    /// Whether the next game is played the same way.
    pub fn has_rematch(&self) -> bool {
        self.kind() != ModeKind::Daily && self.challenge.is_none()
    }

    /// A daily or a challenge is followed by an ordinary game, with no limit on tries.
    pub(crate) fn next_setup(&self) -> Setup {
        let last = self.game.setup();
        if self.has_rematch() {
            next_game(last, last.seats)
        } else {
            Setup::new(last.rules, Mode::Solo)
        }
    }
}

/// The game after `last`, for so many seats. The next seat moves first.
pub fn next_game(last: &Setup, seats: usize) -> Setup {
    Setup { seats, first: (last.first + 1) % seats.max(1), ..*last }
}

/// Rooms and challenges have no hints, as the other players couldn't see one being taken.
pub fn allows_hints(setup: &Setup, venue: Venue) -> bool {
    venue == Venue::OneDevice && setup.mode.kind().allows_hints()
}

/// "Check my guess" is help, so it is only for a player with no rivals.
pub(crate) fn allows_guess_check(setup: &Setup, venue: Venue) -> bool {
    venue == Venue::OneDevice && setup.mode.kind().is_alone()
}

pub(crate) fn check_reviewable(kind: ModeKind, rules: &Rules) -> Result<()> {
    if kind.is_a_search() { Ok(Coach::check_size(rules)?) } else { Err(Error::NoReview) }
}

/// Whether a new game counts in the statistics of the player in `seat`, unless it is a replay.
pub(crate) fn counts(game: &Game, seat: usize, venue: Venue) -> bool {
    match venue {
        // People who share a device share its history too, so their games are nobody's own.
        Venue::OneDevice => game.setup().mode.kind().has_one_person(),
        Venue::Room => game.view(seat).own().is_guesser,
        // Anybody may have been told the secret.
        Venue::Challenge => false,
    }
}

/// The seat whose guesses go into the history, when all play on one device.
pub(crate) fn own_seat(setup: &Setup) -> usize {
    if setup.mode == Mode::Friend { setup.first } else { 0 }
}

/// The daily that a page of this date plays. Yesterday's stays open, for a page that was opened
/// before midnight. Any other page plays today's.
pub fn daily_date(date: Date, today: Date) -> Date {
    if date.tomorrow().ok() == Some(today) { date } else { today }
}

/// Checks a setup that a page has sent.
pub fn check_page_setup(setup: Setup, venue: Venue) -> Result<Setup> {
    let tries = setup.tries.filter(|_| setup.mode.kind().is_a_search());
    if tries.is_some_and(|tries| !(1..=PAGE_ROWS).contains(&tries)) {
        return Err(Error::TooManyTries);
    }
    let setup = Setup { tries, ..setup };
    setup.check()?;
    if page_modes(venue).all(|kind| kind != setup.mode.kind()) {
        return Err(Error::Malformed);
    }
    Ok(setup)
}

/// The modes that a page offers. Only one person sits at a page, so several need a room.
pub fn page_modes(venue: Venue) -> impl Iterator<Item = ModeKind> {
    ModeKind::ALL.iter().copied().filter(move |&kind| match venue {
        Venue::OneDevice => kind.has_one_person(),
        Venue::Room => !kind.has_one_person(),
        Venue::Challenge => kind == ModeKind::Solo,
    })
}
