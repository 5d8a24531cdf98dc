//! A series of games as a conversation: ask for a line, play it, save, and report.

mod hints;
pub mod secret;
mod transcript;

use std::io;

use cowbell_game::{COMPUTER_SEAT, Move};
use cowbell_middle::Error;
use cowbell_middle::SavedGame;
use cowbell_middle::error::Confirmation;
use cowbell_middle::learn::review;
use cowbell_middle::play::moves::{MoveRequest, Played};
use cowbell_middle::play::{Awaited, BoardStyle, Player, Series};
use cowbell_reason::lesson::Lesson;
use cowbell_rules::{Clue, Word};
use cowbell_words::{Lang, Teacher, Telling, Wording, t};
use serde_json::json;

use super::learn::{findings, report};
use super::ui::Console;
use super::ui::layout::{FAINT, STRONG, paint};
use super::{TerminalHost, json};

pub struct Play<'a> {
    console: Console,
    series: Series,
    host: &'a TerminalHost,
    saving: Saving,
    /// The question about the last line, if any. Typing the same guess again confirms it.
    asked: Option<Confirmation>,
    /// A lesson of which the player has only been told where to look.
    held_back: Option<Lesson>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Saving {
    Off,
    On,
    Failing,
}

enum Next {
    Stay,
    Leave,
}

impl<'a> Play<'a> {
    pub fn new(console: Console, series: Series, host: &'a TerminalHost, saves: bool) -> Self {
        let saving = if saves { Saving::On } else { Saving::Off };
        Self { console, series, host, saving, asked: None, held_back: None }
    }

    pub fn run(mut self) -> io::Result<()> {
        self.join_begun();
        let warning =
            self.console.lang.replay_warning(&self.series.saved.scene(self.series.saved.seat));
        if let Some(warning) = warning.filter(|_| self.console.is_interactive()) {
            self.console.warn(&warning)?;
        }
        loop {
            // A bot may name the game by its id before the first guess, so it must be stored by then.
            if self.console.is_json() && self.series.saved.stored_moves.is_none() {
                self.save()?;
            }
            transcript::start(&mut self.console, &self.series.saved, self.saving == Saving::On)?;
            while let Some(awaited) = self.series.awaited() {
                match awaited {
                    Awaited::Computer => self.computer_turn()?,
                    Awaited::Person { seat, unseen } => {
                        if let Next::Leave = self.turn(seat, unseen)? {
                            return self.leave_unfinished();
                        }
                    }
                }
            }
            transcript::end(&mut self.console, &self.series.saved, &self.series.scores)?;
            if let Next::Leave = self.after_game()? {
                return self.console.keep();
            }
            self.console.banner(&[String::new()])?;
        }
    }

    /// A person goes on with the day's game or the challenge. A script starts from a known position.
    fn join_begun(&mut self) {
        if self.console.is_interactive() && self.saving != Saving::Off {
            self.series.join_begun(self.host);
        }
    }

    fn computer_turn(&mut self) -> io::Result<()> {
        let saved = &self.series.saved;
        if saved.game.last_clue().is_some() {
            transcript::turn(&mut self.console, saved, saved.seat);
            self.console.draw()?;
        }
        match self.series.play_computer() {
            Ok(action) => {
                self.save_and_report(COMPUTER_SEAT, action.map_or(Played::Nothing, Played::Move))
            }
            Err(error) => self.console.refuse(&error),
        }
    }

    fn turn(&mut self, seat: usize, unseen: bool) -> io::Result<Next> {
        let prompt = transcript::turn(&mut self.console, &self.series.saved, seat);
        let rules = self.series.saved.game.setup().rules;
        let Some(text) = self.console.ask(&prompt, unseen)? else {
            return Ok(Next::Leave);
        };
        // Another window may have begun the daily while this one waited.
        self.join_begun();
        let asked = self.asked.take();
        match rules.read_word(&text) {
            Some(Word::Quit) => return Ok(Next::Leave),
            Some(Word::Help) => self.help(seat)?,
            Some(Word::Hint) if self.held_back.is_some() => self.hint(seat)?,
            _ => match self.play(seat, &text, asked) {
                Ok(played) => self.save_and_report(seat, played)?,
                Err(error) => self.console.refuse(&error)?,
            },
        }
        Ok(Next::Stay)
    }

    fn help(&mut self, seat: usize) -> io::Result<()> {
        let saved = &self.series.saved;
        let words = if saved.scene(seat).offers_hints { "words-play" } else { "words-versus" };
        let keys = saved.can_mark(seat).then_some("words-marks").into_iter().chain([words]);
        self.console
            .help(|lang: Lang| Vec::from_iter(keys.clone().map(|key| t!(lang, key))).join("\n"))
    }

    /// Only a person is asked to confirm a likely slip. A program means what it says, unless it
    /// has asked for its guesses to be checked.
    fn play(
        &mut self,
        seat: usize,
        text: &str,
        asked: Option<Confirmation>,
    ) -> Result<Played, Error> {
        let sure = MoveRequest::from_line(text, self.console.input());
        let is_unsure = self.console.is_interactive() || self.series.saved.checks_guesses();
        let request = MoveRequest { is_unsure, ..sure.clone() };
        match self.series.play(seat, &request, self.host) {
            Err(Error::NeedsConfirmation(question)) if asked == Some(question) => {
                self.series.play(seat, &sure, self.host)
            }
            Err(Error::NeedsConfirmation(question)) => Err((*self.asked.insert(question)).into()),
            played => played,
        }
    }

    /// The move is saved before its reply is shown, so killing the program can't take it back.
    fn save_and_report(&mut self, seat: usize, played: Played) -> io::Result<()> {
        self.save()?;
        if let Played::Move(_) = played {
            self.held_back = None;
        }
        let saved = &self.series.saved;
        match (played, saved.game.last_clue()) {
            (Played::Marks, _) => transcript::marks(&mut self.console, saved.marks),
            (Played::Move(Move::Hint), _) => self.hint(seat),
            (Played::Move(Move::Guess(_)), Some(clue)) => {
                transcript::guess(&mut self.console, saved, seat, clue, true)
            }
            _ => Ok(()),
        }
    }

    /// Shows the next step of this turn's hint.
    fn hint(&mut self, seat: usize) -> io::Result<()> {
        let (saved, console) = (&self.series.saved, &mut self.console);
        let clues: Vec<Clue> = saved.game.clues_known_to(seat).collect();
        let teacher =
            Teacher { lang: console.lang, rules: saved.game.setup().rules, clues: &clues };
        if let Some(lesson) = self.held_back.take() {
            return hints::show_lesson(console, teacher, &lesson);
        }
        match cowbell_middle::play::hints::current(self.host, saved, seat) {
            Ok(Some(hint)) => self.held_back = hints::show(console, teacher, hint)?,
            Ok(None) => {}
            Err(error) => console.refuse(&error)?,
        }
        Ok(())
    }

    /// A failure is reported once, and the game goes on. Each save writes the whole game, so a later
    /// one makes up for it.
    fn save(&mut self) -> io::Result<()> {
        if self.saving == Saving::Off {
            return Ok(());
        }
        let saved = self.series.saved.save(self.host);
        let now = if saved.is_ok() { Saving::On } else { Saving::Failing };
        match (std::mem::replace(&mut self.saving, now), saved) {
            (Saving::On, Err(error)) => {
                let lang = self.console.lang;
                let message = t!(lang, "not-saving", reason = self.host.explain(&error, lang));
                // A bot that was given the game's id must learn that the id won't find this move.
                if self.series.saved.stored_moves.is_some() {
                    self.console
                        .event("warning", json!({ "code": "not_saved", "message": message }))?;
                }
                self.console.warn(&message)
            }
            _ => Ok(()),
        }
    }

    fn leave_unfinished(&mut self) -> io::Result<()> {
        let has_moves = self.series.saved.game.move_count() > 0;
        // The file may have been deleted since the last move.
        let is_stored = || matches!(SavedGame::load(self.host, &self.series.saved.id), Ok(Some(_)));
        if self.saving == Saving::On && has_moves && !is_stored() {
            self.save()?;
        }
        if self.saving == Saving::On && has_moves {
            self.console.note(paint(FAINT, t!(self.console.lang, "saved-for-later")));
        }
        self.console.keep()
    }

    fn after_game(&mut self) -> io::Result<Next> {
        let scene = self.series.saved.scene(self.series.saved.seat);
        let mut unreviewed = scene.reviewed_seats();
        loop {
            let again = if self.series.saved.has_rematch() { "same" } else { "ordinary" };
            let key = if unreviewed.is_empty() { "offer-another" } else { "offer-review" };
            let offer = |lang: Lang| t!(lang, key, again = again);
            match self.console.ask_word(offer)? {
                Some(Word::Review) if !unreviewed.is_empty() => {
                    self.review(&std::mem::take(&mut unreviewed))?;
                }
                Some(Word::Continue) if self.series.next_game(self.host).is_ok() => {
                    return Ok(Next::Stay);
                }
                _ => return Ok(Next::Leave),
            }
        }
    }

    fn review(&mut self, seats: &[usize]) -> io::Result<()> {
        let (lang, saved) = (self.console.lang, &self.series.saved);
        for &seat in seats {
            if seats.len() > 1 {
                self.console.say(paint(STRONG, saved.names().at(seat).text(lang)))?;
            }
            match review::of_game(self.host, saved, seat) {
                Ok(review) => {
                    let style = BoardStyle::of(&saved.game.setup().rules);
                    // A table has no room for pegs in words, and a pipe keeps to one notation.
                    let has_own_words =
                        style == BoardStyle::Strikes && self.console.is_interactive();
                    let style = if has_own_words { style } else { BoardStyle::Plain };
                    let telling =
                        Telling::new(&review.reasoned, style, review.is_against_evil, lang);
                    let id =
                        Some(&*saved.id).filter(|_| review.is_own && self.saving == Saving::On);
                    // The computer needs no advice, which would push the player's off the screen.
                    let lines = match saved.names().at(seat) {
                        Player::Computer => report::turns(&telling, lang),
                        _ => report::review(&telling, id, lang),
                    };
                    self.console.say(lines.join("\n"))?;
                    let fields = json::merged(
                        json!({ "seat": seat }),
                        findings::review(&review.reasoned, lang),
                    );
                    self.console.event("review", fields)?;
                }
                Err(error) => self.console.refuse(&error)?,
            }
            self.console.keep()?;
        }
        Ok(())
    }
}
