//! Plays a program that guesses, against secrets that the judge holds.

mod causes;
pub mod finding;
mod reply_format;

use std::io;

use cowbell_rules::{Clue, Guess, Rules, Secret};

use super::fault::{Failed, Fault};
use super::opening::{self, MOST_QUESTIONS, Role};
use super::program::{Launcher, Looks, Program, Screen};
use super::tally::Game;
use finding::find;
pub use reply_format::ReplyFormat;

/// After so many turns with nothing but a guess, the judge replies without waiting for more.
const TRUSTED_TURNS: usize = 3;
/// A talkative program is slow to play, so it has lost when it makes one guess so often in a row.
const MOST_REPEATS: usize = 20;

/// Plays one game after another, in one process for as long as the program goes on by itself.
pub struct Guesser<'a> {
    launcher: &'a Launcher,
    rules: Rules,
    most_guesses: usize,
    /// `None` until the program's first prompt has shown it.
    format: Option<ReplyFormat>,
    /// The copy that has won the last game.
    winner: Option<Program<'a>>,
    after_win: AfterWin,
    /// How many turns in a row had nothing but a guess.
    bare_turns: usize,
    /// The first turn of this game in which the judge may have taken the wrong number for the guess.
    doubt: Option<String>,
}

/// What the program did after its last win.
#[derive(Clone, Copy, PartialEq, Eq)]
enum AfterWin {
    /// Anything but the two below.
    Varies,
    /// It printed its next guess, and nothing else.
    Guesses,
    /// It said goodbye or asked a question, so each game gets a new copy.
    Talks,
}

impl<'a> Guesser<'a> {
    pub fn new(
        launcher: &'a Launcher,
        rules: Rules,
        most_guesses: usize,
        format: Option<ReplyFormat>,
    ) -> Self {
        let after_win = AfterWin::Varies;
        Self {
            launcher,
            rules,
            most_guesses,
            format,
            winner: None,
            after_win,
            bare_turns: 0,
            doubt: None,
        }
    }

    pub fn play(&mut self, secret: Secret) -> io::Result<Game> {
        let going_on =
            self.winner.take().and_then(|mut it| Some((self.next_opening(&mut it)?, it)));
        let (opening, mut program) = match going_on {
            Some((guess, program)) => (Some(guess), program),
            None => (None, Program::start(self.launcher)?),
        };
        let mut clues = Vec::new();
        self.doubt = None;
        let Err(fault) = self.play_on(&mut program, opening, secret, &mut clues) else {
            self.winner = Some(program).filter(|_| self.after_win != AfterWin::Talks);
            return Ok(Game::Won { secret, clues });
        };
        let fault = self.doubt.take().map_or(fault, Fault::Unreadable);
        let causes = causes::causes(&fault, &self.rules, secret, &clues);
        let [transcript, errors] = program.last_lines();
        Ok(Game::Failed(Failed { fault, secret: Some(secret), clues, transcript, errors }, causes))
    }

    fn play_on(
        &mut self,
        program: &mut Program,
        mut opening: Option<Guess>,
        secret: Secret,
        clues: &mut Vec<Clue>,
    ) -> Result<(), Fault> {
        loop {
            let guess = opening.take().map_or_else(|| self.next_guess(program, clues), Ok)?;
            let clue = Clue::scored(secret, guess);
            clues.push(clue);
            let reply = self.format.as_ref().unwrap_or(&ReplyFormat::Standard).write(clue.reply);
            program.type_line(&reply)?;
            if clue.is_win() {
                // A program that has won may not ask for B, which would then be left for its next game.
                if reply.contains('\n') {
                    self.after_win = AfterWin::Talks;
                }
                return Ok(());
            }
            let is_stuck =
                || clues.iter().rev().take_while(|&&it| it == clue).count() >= MOST_REPEATS;
            if clues.len() >= self.most_guesses || self.bare_turns == 0 && is_stuck() {
                return Err(Fault::NeverWins(clues.len()));
            }
        }
    }

    fn next_guess(&mut self, program: &mut Program, clues: &[Clue]) -> Result<Guess, Fault> {
        if let Some(guess) = self.quick_guess(program) {
            return Ok(guess);
        }
        let mut first_question = None;
        for _ in 0..MOST_QUESTIONS {
            let screen = program.listen(|screen| self.looks(screen, clues))?;
            if let Some(guess) = self.bare_guess(&screen) {
                self.bare_turns += 1;
                self.format.get_or_insert(ReplyFormat::Standard);
                return Ok(guess);
            }
            self.bare_turns = 0;
            let found = find(&screen, &self.rules, clues);
            let answer = self.opening_answer(&screen, clues);
            let is_early = opening::is_before_game(screen.last_line());
            match (found, answer) {
                (Some(found), answer) if answer.is_none() || found.is_announced && !is_early => {
                    if found.is_doubtful {
                        self.doubt.get_or_insert_with(|| screen.quote());
                    }
                    self.format.get_or_insert_with(|| ReplyFormat::asked_for(&screen));
                    return found.guess.map_err(|error| Fault::Illegal(found.text, error));
                }
                _ if program.has_ended() => break,
                (_, Some(answer)) => program.type_line(&answer)?,
                // An unknown question before the first guess may only be waiting for Enter.
                _ if clues.is_empty() && first_question.is_none() => program.type_line("")?,
                _ if !clues.is_empty() && finding::gives_up(&screen) => {
                    return Err(Fault::GivesUp(screen.quote()));
                }
                _ => return Err(Fault::Unreadable(screen.quote())),
            }
            first_question.get_or_insert_with(|| screen.quote());
        }
        // The judge's own answer to a question may be what stopped the program.
        Err(first_question.map_or_else(|| Fault::Died(program.close_input()), Fault::Unreadable))
    }

    /// The first guess of a copy that has won, if it starts another game by itself.
    fn next_opening(&mut self, program: &mut Program) -> Option<Guess> {
        if self.after_win == AfterWin::Guesses
            && let Some(guess) = self.quick_guess(program)
        {
            return Some(guess);
        }
        let last_guess =
            |screen: &Screen| self.rules.read_guess(screen.lines[..screen.out_lines].last()?).ok();
        let looks = |screen: &Screen| {
            if last_guess(screen).is_some() { Looks::Certain } else { Looks::Likely }
        };
        let screen = program.listen(looks).ok()?;
        let guess = last_guess(&screen).filter(|_| !program.has_ended() && !screen.has_prompt);
        self.after_win = match (guess, screen.out_lines) {
            (Some(_), 1) => AfterWin::Guesses,
            (None, _) if screen.out_lines > 0 || screen.has_prompt => AfterWin::Talks,
            _ => AfterWin::Varies,
        };
        program.forget_transcript();
        guess
    }

    fn quick_guess(&self, program: &mut Program) -> Option<Guess> {
        let line = (self.bare_turns >= TRUSTED_TURNS).then(|| program.only_line())??;
        self.rules.read_guess(line).ok()
    }

    /// The guess of a turn that has nothing else, except for a log on standard error.
    fn bare_guess(&self, screen: &Screen) -> Option<Guess> {
        (screen.out_lines == 1 && !screen.has_prompt)
            .then(|| self.rules.read_guess(&screen.lines[0]).ok())?
    }

    fn opening_answer(&self, screen: &Screen, clues: &[Clue]) -> Option<String> {
        clues.is_empty().then(|| opening::answer(screen, &self.rules, Role::Guesser))?
    }

    fn looks(&self, screen: &Screen, clues: &[Clue]) -> Looks {
        match () {
            () if self.bare_guess(screen).is_some() => Looks::Certain,
            // A bot's log on standard error may name a guess before the bot has printed it.
            () if screen.out_lines == 0 && !screen.has_prompt && !screen.lines.is_empty() => {
                Looks::Doubtful
            }
            () if find(screen, &self.rules, clues).is_some()
                || self.opening_answer(screen, clues).is_some() =>
            {
                Looks::Likely
            }
            () if screen.lines.is_empty() => Looks::Unfinished,
            () => Looks::Doubtful,
        }
    }
}

impl Drop for Guesser<'_> {
    /// The end of its input tells a program that the last game is over.
    fn drop(&mut self) {
        if let Some(program) = self.winner.as_mut().filter(|_| self.bare_turns > 0) {
            program.close_input();
        }
    }
}
