//! Games at one keyboard, one after another: alone, against the computer, or among friends.

use std::io;

use cowbell_game::{
    COMPUTER_SEAT, Coach, Computer, Dice, Game, Mode, Move, MoveError, Score, Setup,
};
use cowbell_rules::Word;
use serde_json::json;

use super::layout::{FAINT, STRONG, paint};
use super::{Console, Journal, json, report, transcript};
use crate::i18n::{Lang, Wording, t};
use crate::store::SavedGame;

pub struct Series {
    console: Console,
    journal: Journal,
    /// The host's secrets come from these, and nothing else does, so that a seed keeps its secrets.
    dice: Dice,
    computer: Option<Computer>,
    saved: SavedGame,
    scores: Vec<Score>,
}

enum Next {
    Stay,
    Leave,
}

impl Series {
    pub fn new(console: Console, journal: Journal, dice: Dice, saved: SavedGame) -> Self {
        let setup = *saved.game.setup();
        let computer = match setup.mode {
            Mode::Computer { level } => Computer::new(setup.rules, level, dice.side_stream()).ok(),
            _ => None,
        };
        Self {
            console,
            journal,
            dice,
            computer,
            saved,
            scores: vec![Score::default(); setup.seats],
        }
    }

    /// The seat whose guesses go into the history.
    pub fn own_seat(setup: &Setup) -> usize {
        if setup.mode == Mode::Friend { setup.first } else { 0 }
    }

    pub fn run(mut self) -> io::Result<()> {
        loop {
            transcript::start(&mut self.console, &self.saved.view(), self.saved.names())?;
            while let Some(seat) = self.saved.game.next_seat() {
                if let Next::Leave = self.take_turn(seat)? {
                    return self.leave_unfinished();
                }
            }
            let view = self.saved.view();
            self.scores.iter_mut().enumerate().for_each(|(seat, score)| score.add(&view, seat));
            transcript::end(&mut self.console, &view, self.saved.names(), &self.scores)?;
            if let Next::Leave = self.after_game()? {
                return self.console.keep();
            }
            self.console.banner(&[String::new()])?;
        }
    }

    fn take_turn(&mut self, seat: usize) -> io::Result<Next> {
        let view = self.saved.game.view(seat);
        if let Some(computer) = self.computer.as_mut().filter(|_| seat == COMPUTER_SEAT) {
            if !view.rows.is_empty() {
                transcript::turn(&mut self.console, &self.saved.view(), self.saved.names());
                self.console.draw()?;
            }
            let action = computer.choose(&view).unwrap_or(Move::GiveUp);
            return self.play(seat, Ok(action));
        }
        let prompt = transcript::turn(&mut self.console, &view, self.saved.names());
        let (rules, mode, hiding) = (view.setup.rules, view.setup.mode, view.own().may_hide);
        let unseen = hiding && self.computer.is_none();
        let makes_sense = |text: &str| rules.read_guess(text).is_ok() || Word::read(text).is_some();
        let Some(text) = self.console.ask(&prompt, unseen, makes_sense)? else {
            return Ok(Next::Leave);
        };
        let action = match rules.read_word(&text) {
            Some(Word::Quit) => return Ok(Next::Leave),
            Some(Word::Help) => {
                let key = if mode.allows_hints() { "words-play" } else { "words-versus" };
                return self.console.help(|lang: Lang| t!(lang, key)).map(|()| Next::Stay);
            }
            Some(Word::Hint) => Ok(Move::Hint),
            Some(Word::GiveUp) => Ok(Move::GiveUp),
            _ if hiding => rules.read_secret(&text).map(Move::Hide),
            _ => self.saved.game.guessable().read_guess(&text).map(Move::Guess),
        };
        if unseen && action.is_err() {
            // The exact reason could name one of its digits to the player who looks on.
            self.console
                .refuse(&|lang: Lang| t!(lang, "hide-illegal", rules = rules.text(lang)))?;
            return Ok(Next::Stay);
        }
        self.play(seat, action.map_err(MoveError::from))
    }

    /// The move is saved before its reply is shown, so a kill can't take back what was seen.
    fn play(&mut self, seat: usize, action: Result<Move, MoveError>) -> io::Result<Next> {
        match action.and_then(|action| self.saved.game.play(seat, action).map(|()| action)) {
            Err(error) => self.console.refuse(&error)?,
            Ok(action) => {
                self.journal.save(&mut self.saved, &mut self.console)?;
                if let Some(hint) = self.saved.game.hint(seat) {
                    transcript::hint(&mut self.console, &hint)?;
                }
                if let Move::Guess(_) = action {
                    let view = self.saved.game.view(seat);
                    transcript::guess(
                        &mut self.console,
                        &view,
                        self.saved.names(),
                        view.rows.len() - 1,
                    )?;
                }
            }
        }
        Ok(Next::Stay)
    }

    fn leave_unfinished(&mut self) -> io::Result<()> {
        if self.journal.is_saving() && self.saved.game.move_count() > 0 {
            self.console.note(paint(FAINT, t!(self.console.lang, "saved-for-later")));
        }
        self.console.keep()
    }

    fn after_game(&mut self) -> io::Result<Next> {
        let view = self.saved.view();
        let setup = view.setup;
        let mut can_review = setup.mode != Mode::Bomb
            && !view.rows.is_empty()
            && Coach::check_size(&setup.rules).is_ok();
        loop {
            let offer =
                t!(self.console.lang, if can_review { "offer-review" } else { "offer-another" });
            match self.console.ask_word(paint(FAINT, offer))? {
                Some(Word::Review) if can_review => self.review()?,
                Some(Word::Continue) => break,
                _ => return Ok(Next::Leave),
            }
            can_review = false;
        }
        // There is one daily game a day, so ordinary ones follow it.
        let mode = if setup.mode.date().is_some() { Mode::Solo } else { setup.mode };
        let setup = Setup { mode, ..setup.rematch() };
        let Ok(game) = Game::new(setup, &mut self.dice) else { return Ok(Next::Leave) };
        self.saved = SavedGame::new(
            game,
            Self::own_seat(&setup),
            self.saved.players.clone(),
            mode.has_one_person(),
        );
        Ok(Next::Stay)
    }

    fn review(&mut self) -> io::Result<()> {
        let (lang, setup) = (self.console.lang, *self.saved.game.setup());
        let Ok(mut coach) = Coach::new(setup.rules) else { return Ok(()) };
        let seats = if setup.mode == Mode::Duel { vec![0, 1] } else { vec![self.saved.seat] };
        for &seat in &seats {
            if seats.len() > 1 {
                self.console.say(paint(STRONG, self.saved.names().name(seat, lang)))?;
            }
            match coach.review(&self.saved.game.view(seat).clues) {
                Ok(review) => {
                    self.console.say(report::review(&review, lang).join("\n"))?;
                    self.console.event(
                        "review",
                        json::merged(json!({ "seat": seat }), json::review(&review)),
                    )?;
                }
                Err(error) => self.console.refuse(&error)?,
            }
            self.console.keep()?;
        }
        Ok(())
    }
}
