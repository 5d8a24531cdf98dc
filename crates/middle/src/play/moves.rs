//! From what a player typed or pressed to a move. Every move that a person makes, in the terminal
//! or on a page, alone or with others, goes through [`MoveRequest::play`].

use cowbell_game::{Dice, Game, Mode, Move, MoveError};
use cowbell_rules::{Guess, Rules, Secret, Word, normalize};

use super::policy::{self, PAGE_ROWS, Venue};
use crate::error::Confirmation;
use crate::saved::Marks;
use crate::{Error, Result, SavedGame};

/// A move as a player asks for it, not yet read or checked.
#[derive(Clone, Debug)]
pub struct MoveRequest {
    pub intent: Intent,
    pub input: Input,
    /// Whether a guess that looks like a slip is to be confirmed first.
    pub is_unsure: bool,
    /// The player's marks, if a page has changed them.
    pub marks: Option<Marks>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    /// A line at a prompt: a word, marks, or the secret or guess that the game waits for.
    Line(String),
    Hide(String),
    HideRandom,
    /// A guess, or a word in its place.
    Guess(String),
    Hint,
    GiveUp,
    Abandon,
    /// No move: only the marks have changed.
    Mark,
    /// No move: switches "Check my guess" on or off.
    CheckGuesses(bool),
}

/// Where a request comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A page, which was drawn when its player had made `step` moves. A request that is sent twice
    /// has the same step both times, and so moves only once.
    Page { step: usize },
    /// A person at a terminal.
    Keyboard,
    /// A program, or a file.
    Pipe,
}

/// What a request has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Played {
    Nothing,
    Marks,
    /// The switch "Check my guess".
    Switch,
    Move(Move),
}

/// One player's place in a game.
pub(crate) struct Seat<'a> {
    pub game: &'a mut Game,
    pub number: usize,
    pub venue: Venue,
    pub marks: &'a mut Marks,
    /// Whether a typed line may change the marks.
    pub can_mark: bool,
    pub checks_guesses: bool,
}

impl MoveRequest {
    pub fn from_page(step: usize, intent: Intent) -> Self {
        Self { intent, input: Input::Page { step }, is_unsure: false, marks: None }
    }

    pub fn from_line(line: &str, input: Input) -> Self {
        Self { intent: Intent::Line(line.into()), input, is_unsure: false, marks: None }
    }

    /// Carries the request out. One that is refused changes nothing.
    pub(crate) fn play(&self, seat: Seat, dice: &mut Dice) -> Result<Played> {
        let Seat { game, number, venue, marks, can_mark, checks_guesses } = seat;
        if can_mark && let Some(typed) = self.typed_marks(*marks, &game.setup().rules) {
            *marks = typed?;
            return Ok(Played::Marks);
        }
        let new_marks = self.marks.filter(|sent| sent != marks && !game.is_over());
        let action = self.new_move(game, number, checks_guesses, dice)?;
        if let Some(action) = action {
            self.check(game, number, venue, action)?;
            game.play(number, action)?;
        }
        *marks = new_marks.unwrap_or(*marks);
        Ok(action.map(Played::Move).or(new_marks.map(|_| Played::Marks)).unwrap_or(Played::Nothing))
    }

    /// The marks after a line such as `out 789`. `None` for any other request.
    pub(crate) fn typed_marks(&self, marks: Marks, rules: &Rules) -> Option<Result<Marks>> {
        let Intent::Line(text) = &self.intent else { return None };
        Some(marks.after(text, rules)?.map_err(Error::from))
    }

    /// The move that a word such as `hint` or `giveup` stands for.
    pub(crate) fn word_move(&self, text: &str, rules: &Rules) -> Result<Option<Move>> {
        Ok(match rules.read_word(text) {
            Some(Word::GiveUp) if self.is_from_page() && normalize(text) == "0" => {
                return Err(Error::LoneZero);
            }
            Some(Word::GiveUp) => Some(Move::GiveUp),
            Some(Word::Hint) => Some(Move::Hint),
            _ => None,
        })
    }

    pub(crate) fn confirm_padding(&self, text: &str, read: Guess) -> Result<Guess> {
        if self.is_unsure && self.is_from_page() { confirm_padding(text, read) } else { Ok(read) }
    }

    fn is_from_page(&self) -> bool {
        matches!(self.input, Input::Page { .. })
    }

    /// The move that is asked for. `None` if there is none, or if it has already been made.
    fn new_move(
        &self,
        game: &Game,
        seat: usize,
        checks_guesses: bool,
        dice: &mut Dice,
    ) -> Result<Option<Move>> {
        let made_so_far = game.moves_by(seat).count();
        let step = match self.input {
            Input::Page { step } if step != made_so_far => step,
            _ => return self.read(game, seat, game.guessable(), checks_guesses, dice),
        };
        // The guess is read under the full rules, as the bomb's range may have narrowed since.
        let sure = Self { is_unsure: false, ..self.clone() };
        let Some(action) = sure.read(game, seat, game.setup().rules, false, dice)? else {
            return Ok(None);
        };
        match game.moves_by(seat).nth(step) {
            Some(Move::Hide(_)) if self.intent == Intent::HideRandom => Ok(None),
            Some(made) if made == action => Ok(None),
            _ => Err(Error::Stale),
        }
    }

    fn read(
        &self,
        game: &Game,
        seat: usize,
        guessable: Rules,
        checks_guesses: bool,
        dice: &mut Dice,
    ) -> Result<Option<Move>> {
        let rules = game.setup().rules;
        let hide =
            |text: &str| match self.is_from_page() || !game.setup().mode.kind().has_one_person() {
                true => read_unseen_secret(text, &rules, self.input).map(Move::Hide),
                false => Ok(Move::Hide(rules.read_secret(text)?)),
            };
        Ok(Some(match &self.intent {
            Intent::Line(text) | Intent::Guess(text) => match self.word_move(text, &rules)? {
                Some(action) => action,
                None if !self.is_from_page() && game.may_hide(seat) => hide(text)?,
                None => {
                    let guess = guessable.read_guess(text)?;
                    self.confirm_repeat(game, seat, guess)?;
                    // A number outside the open range is always a slip, as it can tell nothing.
                    if self.is_unsure && (checks_guesses || guess.number().is_some()) {
                        confirm_fit(game, seat, guess)?;
                    }
                    Move::Guess(self.confirm_padding(text, guess)?)
                }
            },
            Intent::Hide(text) => hide(text)?,
            Intent::HideRandom => Move::Hide(dice.secret(&rules)),
            Intent::Hint => Move::Hint,
            Intent::GiveUp => Move::GiveUp,
            Intent::Abandon => Move::Abandon,
            Intent::Mark | Intent::CheckGuesses(_) => return Ok(None),
        }))
    }

    fn confirm_repeat(&self, game: &Game, seat: usize, guess: Guess) -> Result<()> {
        let earlier = || game.clues_known_to(seat).position(|clue| clue.guess == guess);
        match self.is_unsure.then(earlier).flatten() {
            Some(index) => Err(Confirmation::Repeated { guess, row: index + 1 }.into()),
            None => Ok(()),
        }
    }

    /// The checks that depend on where the game is played. The game itself makes the others.
    fn check(&self, game: &Game, seat: usize, venue: Venue, action: Move) -> Result<()> {
        match action {
            Move::Hint if !policy::allows_hints(game.setup(), venue) => {
                Err(MoveError::NoHints.into())
            }
            Move::Abandon if venue != Venue::Room => Err(Error::Malformed),
            Move::Guess(_) if self.is_from_page() && game.guesses_by(seat) >= PAGE_ROWS => {
                Err(Error::TooManyGuesses)
            }
            _ => Ok(()),
        }
    }

    /// This first move of a page, for a game that another tab has begun. It becomes the next move
    /// there, unless it repeats the latest one.
    pub(super) fn joining(&self, game: &Game, seat: usize, dice: &mut Dice) -> Result<Self> {
        let sure = Self { is_unsure: false, ..self.clone() };
        let action = sure.read(game, seat, game.guessable(), false, dice)?;
        let is_resent = action.is_some() && action == game.moves_by(seat).last();
        let step = game.moves_by(seat).count() - usize::from(is_resent);
        Ok(Self { input: Input::Page { step }, ..self.clone() })
    }
}

/// Asks before a guess that a row has ruled out.
fn confirm_fit(game: &Game, seat: usize, guess: Guess) -> Result<()> {
    match (1..).zip(game.clues_known_to(seat)).find(|(_, clue)| !clue.allows(guess)) {
        Some((row, clue)) => Err(Confirmation::RuledOut { guess, row, clue }.into()),
        None => Ok(()),
    }
}

/// Reads a secret that is masked while it is typed. A person can't see that a key was missed, so
/// their secret is never padded with zeros. The error names no digit, as others may be looking.
pub fn read_unseen_secret(text: &str, rules: &Rules, input: Input) -> Result<Secret> {
    let is_whole = |&secret: &Secret| input == Input::Pipe || !is_padded(text, secret);
    rules.read_secret(text).ok().filter(is_whole).ok_or(Error::IllegalSecret(*rules))
}

/// Every page asks before it takes a short guess with zeros in front, since a missed tap is the
/// likelier cause.
pub fn confirm_padding(text: &str, read: Guess) -> Result<Guess> {
    if is_padded(text, read) { Err(Confirmation::Padded(read).into()) } else { Ok(read) }
}

/// Whether zeros were put in front of `text` to make `read`.
fn is_padded(text: &str, read: Guess) -> bool {
    let typed = normalize(text).chars().filter(char::is_ascii_alphanumeric).count();
    read.code().is_some_and(|code| typed < code.symbols().len())
}

impl SavedGame {
    /// Plays the request for the person in `seat`.
    pub(crate) fn play(
        &mut self,
        seat: usize,
        request: &MoveRequest,
        dice: &mut Dice,
    ) -> Result<Played> {
        let (venue, can_mark) = (self.venue(), self.can_mark(seat));
        let checks_guesses = self.checks_guesses();
        let (game, marks) = (&mut self.game, &mut self.marks);
        let place = Seat { game, number: seat, venue, marks, can_mark, checks_guesses };
        let played = request.play(place, dice)?;
        if let Intent::CheckGuesses(is_on) = request.intent
            && is_on != checks_guesses
        {
            self.check_guesses(is_on)?;
            return Ok(Played::Switch);
        }
        // A hint skips what the player has marked, so showing it again needs the marks of that moment.
        let is_first_hint = played == Played::Move(Move::Hint) && self.game.hints_this_turn() == 1;
        if is_first_hint && !self.marks.is_empty() {
            self.hint_marks.insert(self.game.guesses_by(self.seat), self.marks);
        }
        Ok(played)
    }

    /// Switches "Check my guess" on or off. The game remembers that it has been on.
    pub fn check_guesses(&mut self, is_on: bool) -> Result<()> {
        if !policy::allows_guess_check(self.game.setup(), self.venue()) {
            return Err(Error::NoGuessCheck);
        }
        if self.game.is_over() {
            return Err(MoveError::Over.into());
        }
        self.check = (is_on || self.check.is_some()).then_some(is_on);
        Ok(())
    }

    /// Whether `seat` can mark symbols now. A saved game has one set of marks, so two people who
    /// both guess at one keyboard get none.
    pub fn can_mark(&self, seat: usize) -> bool {
        let setup = self.game.setup();
        seat == self.seat
            && setup.mode != Mode::Duel
            && matches!(setup.rules, Rules::Codes(_))
            && !self.game.may_hide(seat)
    }
}
