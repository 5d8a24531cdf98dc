//! One game against one copy of a host.

use std::io;

use cowbell_game::Dice;
use cowbell_rules::{Clue, Feedback, Guess, Reply, Rules, Secret};

use super::reading::{self, Answer};
use super::tactics::Tactics;
use super::{causes, proof};
use crate::cli::judge::fault::{Failed, Fault};
use crate::cli::judge::opening::{self, MOST_QUESTIONS, Role};
use crate::cli::judge::program::{Launcher, Looks, Program, Screen};
use crate::cli::judge::tally::Game;

/// A game that ends before so many guesses has no limit on tries, but a bug.
const FEWEST_TRIES: usize = 3;
/// The same, where the program doesn't say that the game is lost.
const FEWEST_SILENT_TRIES: usize = 5;
/// How often the first guess is typed before the judge gives up on a reply.
const MOST_UNANSWERED: usize = 4;

/// A guess, and what came of it.
struct Turn {
    guess: Guess,
    screen: Screen,
    answer: Answer,
}

pub struct Table<'a> {
    program: Program<'a>,
    rules: Rules,
    tactics: Tactics,
    /// Whether guesses are typed with spaces between their digits.
    spells_out: bool,
    /// What the program printed before the first guess.
    greeting: Screen,
    turns: Vec<Turn>,
    /// The replies and a revealed secret, each with its index in `turns`.
    clues: Vec<(Clue, usize)>,
}

/// Why a game may have failed through no fault of the program.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Excuse {
    /// The game ended at the first guess, which may have won in words that the judge doesn't know.
    MayHaveWon,
    /// No guess got anything but 0A0B, so the program may want its digits apart.
    MayWantSpaces,
}

impl<'a> Table<'a> {
    pub fn new(
        launcher: &'a Launcher,
        rules: Rules,
        dice: Dice,
        spells_out: bool,
    ) -> io::Result<Self> {
        let (program, tactics) = (Program::start(launcher)?, Tactics::new(rules, dice));
        let (greeting, turns, clues) = Default::default();
        Ok(Self { program, rules, tactics, spells_out, greeting, turns, clues })
    }

    /// Plays game number `game`.
    pub fn judge(mut self, game: usize) -> (Game, Option<Excuse>) {
        let fault = match self.greet().and_then(|()| self.play(game)) {
            Ok(game) => return (game, None),
            Err(fault) => fault,
        };
        let is_empty =
            |(clue, _): &(Clue, usize)| clue.reply == Reply::Feedback(Feedback { a: 0, b: 0 });
        if let Fault::Contradicts = fault {
            self.look_for_cause();
        }
        let excuse = match (&fault, self.rules) {
            _ if self.turns.is_empty() || !self.clues.iter().all(is_empty) => None,
            (Fault::Unreadable(_) | Fault::Contradicts | Fault::Died(_), Rules::Codes(_)) => {
                Some(Excuse::MayWantSpaces)
            }
            (Fault::Unreadable(_), _) => self.is_over().then_some(Excuse::MayHaveWon),
            _ => None,
        };
        (
            if let Fault::Contradicts = fault { self.contradiction() } else { self.failure(fault) },
            excuse,
        )
    }

    /// Answers the program's questions until it asks for a guess.
    fn greet(&mut self) -> Result<(), Fault> {
        for asked in 0..MOST_QUESTIONS {
            let screen = self.program.listen(|_| Looks::Likely)?;
            if self.program.has_ended() {
                // The judge's own answer to a question may be what stopped the program.
                return Err(if asked == 0 {
                    Fault::Died(self.program.close_input())
                } else {
                    Fault::Unreadable(self.greeting.quote())
                });
            }
            self.greeting = screen;
            match opening::answer(&self.greeting, &self.rules, Role::Host) {
                Some(answer) => self.program.type_line(&answer)?,
                None => return Ok(()),
            }
        }
        Err(Fault::Unreadable(self.greeting.quote()))
    }

    fn play(&mut self, game: usize) -> Result<Game, Fault> {
        let mut traps = self.tactics.traps(game).into_iter();
        loop {
            let guess = traps.next().unwrap_or_else(|| self.tactics.guess());
            // A program may refuse a guess that can't win any more.
            let could_win = self.tactics.possible.contains(&guess);
            let mut reply = self.ask(guess)?;
            while self.may_be_asking() {
                reply = self.ask(guess)?;
            }
            match reply {
                _ if self.tactics.possible.is_empty() => return Err(Fault::Contradicts),
                Some(reply) if (Clue { guess, reply }).is_win() => return self.confirm_win(guess),
                _ if self.is_over() => return self.ending(could_win),
                None if could_win => return Err(self.unanswered()),
                _ => {}
            }
        }
    }

    fn ask(&mut self, guess: Guess) -> Result<Option<Reply>, Fault> {
        self.program.type_line(&self.typed(guess))?;
        let earlier: Vec<Guess> = self.turns.iter().map(|turn| turn.guess).collect();
        let read =
            |screen: &Screen| reading::read(screen, &self.greeting, guess, &earlier, &self.rules);
        let looks = |screen: &Screen| {
            if read(screen).reply.is_some() { Looks::Likely } else { Looks::Doubtful }
        };
        let screen = self.program.listen(looks)?;
        let answer = read(&screen);
        let Answer { reply, consent, .. } = answer;
        self.turns.push(Turn { guess, screen, answer });
        if let Some(reply) = reply {
            self.note(Clue { guess, reply });
        }
        // Some programs ask after each guess whether to go on.
        if let Some(consent) = consent.filter(|_| !self.is_over()) {
            self.program.type_line(consent)?;
            self.program.listen(|_| Looks::Likely)?;
        }
        Ok(reply)
    }

    fn typed(&self, guess: Guess) -> String {
        let symbols = Vec::from_iter(guess.to_string().chars().map(String::from));
        symbols.join(if self.spells_out { " " } else { "" })
    }

    fn note(&mut self, clue: Clue) {
        self.tactics.learn(clue);
        self.clues.push((clue, self.turns.len() - 1));
    }

    fn rows(&self) -> Vec<Clue> {
        self.clues.iter().map(|&(clue, _)| clue).collect()
    }

    fn last(&self) -> &Turn {
        self.turns.last().expect("a guess was made")
    }

    /// Whether a question that the judge doesn't know may have taken the first guess.
    fn may_be_asking(&self) -> bool {
        let repeats_itself =
            matches!(&self.turns[..], [.., one, other] if one.screen.lines == other.screen.lines);
        self.clues.is_empty()
            && !self.is_over()
            && !repeats_itself
            && self.turns.len() < MOST_UNANSWERED
    }

    fn is_over(&self) -> bool {
        let (first, last) = (self.turns[0].answer, self.last().answer);
        // A secret or a question that is there from the first turn on is a part of every turn.
        let reveals = last.revealed.is_some() && first.revealed.is_none();
        let asks = last.consent.is_some() && (first.consent.is_none() || last.reply.is_none());
        self.program.has_ended()
            || last.says_won
            || last.says_lost
            || last.offers_another
            || reveals
            || asks
    }

    /// The counts say that `guess` is right, but the program may not have noticed.
    fn confirm_win(&mut self, guess: Guess) -> Result<Game, Fault> {
        let won = self.won(guess);
        // A program that prints nothing but replies has no other way to tell a win.
        let goes_on = |table: &Self| !table.is_over() && table.last().screen.lines.len() > 1;
        if goes_on(self)
            && self.ask(guess).is_ok_and(|it| it == Some(Reply::score(guess, guess)))
            && goes_on(self)
        {
            return Err(Fault::NeverEnds);
        }
        Ok(won)
    }

    fn won(&self, secret: Secret) -> Game {
        Game::Won { secret, clues: self.rows() }
    }

    /// The game is over, and no reply was a win.
    fn ending(&mut self, could_win: bool) -> Result<Game, Fault> {
        let status = self.program.has_ended().then(|| self.program.close_input());
        let &Turn { guess, ref screen, answer } = self.last();
        if let Some(status) =
            status.filter(|it| !answer.says_lost && !it.is_some_and(|it| it.success()))
        {
            return Err(Fault::Died(status));
        }
        if self.clues.is_empty() {
            return Err(if screen.lines.is_empty() {
                Fault::Died(status.flatten())
            } else {
                Fault::Unreadable(screen.quote())
            });
        }
        // A program that stops at a possible secret, and not for a loss, tells a win in its own words.
        let is_loss = answer.revealed.map_or(answer.says_lost, |secret| secret != guess);
        if answer.reply.is_none() && could_win && !is_loss {
            return Ok(self.won(guess));
        }
        let revealed = answer.revealed.filter(|&secret| secret != guess);
        if let Some(secret) = revealed {
            self.note(Clue::scored(secret, secret));
        }
        match self.turns.len() {
            _ if self.tactics.possible.is_empty() => Err(Fault::Contradicts),
            tries if tries < if is_loss { FEWEST_TRIES } else { FEWEST_SILENT_TRIES } => {
                Err(Fault::EndsEarly(tries))
            }
            _ => Ok(Game::OutOfTries(revealed)),
        }
    }

    /// The last guess got no reply. That is a refusal only if the judge can read other replies.
    fn unanswered(&mut self) -> Fault {
        let guess = self.last().guess;
        let tries: Vec<&Turn> = self.turns.iter().filter(|turn| turn.guess == guess).collect();
        let (refuses, first, last) = (
            tries.iter().all(|turn| turn.answer.refuses),
            tries[0].screen.quote(),
            self.last().screen.quote(),
        );
        let other = self.tactics.guess();
        if refuses && (!self.clues.is_empty() || self.ask(other).is_ok_and(|it| it.is_some())) {
            Fault::Refuses(guess, last)
        } else {
            Fault::Unreadable(first)
        }
    }

    fn failure(self, fault: Fault) -> Game {
        let guess = match fault {
            Fault::Refuses(guess, _) => Some(guess),
            Fault::Died(_) | Fault::Unreadable(_) => self.turns.last().map(|turn| turn.guess),
            _ => None,
        };
        let causes = Vec::from_iter(guess.and_then(|guess| causes::of_guess(&self.rules, guess)));
        let clues = self.rows();
        let [transcript, errors] = self.program.last_lines();
        Game::Failed(Failed { fault, secret: None, clues, transcript, errors }, causes)
    }

    /// Plays on after a contradiction, as more replies tell its causes apart.
    fn look_for_cause(&mut self) {
        for guess in self.tactics.further_guesses(self.clues[0].0.guess) {
            let has_won = self.clues.last().is_some_and(|(clue, _)| clue.is_win());
            if has_won || self.is_over() || self.ask(guess).is_err() {
                break;
            }
        }
    }

    /// The failed game, with only the rows that show the contradiction.
    fn contradiction(self) -> Game {
        let all = self.rows();
        let (clues, mut shown): (Vec<Clue>, Vec<usize>) =
            proof::fewest_rows(&self.rules, &all).into_iter().map(|row| self.clues[row]).unzip();
        shown.dedup();
        let lines = |turn: &Turn| [format!("> {}", self.typed(turn.guess)), turn.screen.quote()];
        let transcript = shown.into_iter().flat_map(|turn| lines(&self.turns[turn])).collect();
        let failed = Failed {
            fault: Fault::Contradicts,
            secret: None,
            clues,
            transcript,
            errors: Vec::new(),
        };
        Game::Failed(failed, causes::of_replies(&self.rules, &all))
    }
}
