//! Gives each reply to its guess. Whatever is left over becomes a row with a doubt.

use std::collections::{HashMap, HashSet};

use super::guesses::{Candidate, Certainty::*};
use super::line::{Item, Line};
use crate::typed::notation::{Form, Label, Said, Written};
use crate::typed::vocabulary::Sense::*;
use crate::{ClueError, NumberRange, Reply, Rules};

/// The most people whose turns may overlap.
const MOST_PLAYERS: usize = 12;

/// A guess, and where it was made. Its line is an index into the reader's lines.
#[derive(Clone, Default)]
pub(super) struct Played {
    pub guess: Candidate,
    pub line: usize,
    pub speaker: Option<String>,
    /// Whether something like a reply follows it, which keeps it from being set aside.
    is_followed: bool,
}

pub(super) struct Row {
    pub played: Played,
    pub said: Said,
    /// The first and the last line of the reply.
    pub lines: [usize; 2],
    pub replier: Option<String>,
    /// Whether it would replace the earlier row of its guess.
    pub is_correction: bool,
}

impl Row {
    fn new(played: Played, said: Said, line: usize) -> Self {
        Self { played, said, lines: [line; 2], replier: None, is_correction: false }
    }
}

/// Takes a text line by line, and collects its rows.
#[derive(Default)]
pub(super) struct Pairing {
    rules: Rules,
    pub rows: Vec<Row>,
    /// The ranges that are named before the first reply.
    pub stated_ranges: Vec<NumberRange>,
    /// Whether a reply came with the open range. Then it is a bomb, whose players share a secret.
    pub is_bomb: bool,
    /// Each speaker's guess that has no reply yet.
    waiting: Vec<Played>,
    /// For each guess that has a reply: the index of its row, and the number printed before it.
    answered: HashMap<String, (usize, Option<usize>)>,
    /// The index of the first row after the last win.
    game_start: usize,
    /// How many guesses have had a reply since then.
    turns: usize,
    /// Whether the lines are instructions or reasoning, which are full of numbers and counts.
    is_in_prose: bool,
    is_in_example: bool,
}

impl Pairing {
    pub fn new(rules: Rules) -> Self {
        Self { rules, ..Self::default() }
    }

    /// The number that the next row would have on a board.
    pub fn next_row(&self) -> usize {
        self.turns + 1
    }

    fn has_begun(&self) -> bool {
        self.turns > 0
    }

    fn awaits_reply(&self) -> bool {
        self.waiting.iter().any(|it| it.guess.certainty == Sure)
    }

    /// Adds a line that is no row, but that the player must be asked about.
    pub fn ask(&mut self, at: usize, cause: ClueError) {
        let played = Played { line: at, ..Played::default() };
        self.rows.push(Row::new(played, Said::unclear(cause, Form::Loose), at));
    }

    pub fn take(&mut self, line: &Line) {
        if !self.has_begun() && line.starts_example {
            self.is_in_example = !line.has_reply();
            return;
        }
        self.is_in_example &= !line.items.is_empty() || !self.has_begun();
        self.is_in_prose = self.is_prose(line);
        let rows_before = self.rows.len();
        for item in self.news(line) {
            match item {
                Item::Guess(guess) => self.guess(guess, line),
                Item::Reply(said) => self.reply(said, line),
                Item::Range(open) => self.range(open, line),
            }
        }
        // The other program refused the guess, so it was never played.
        if line.has(Rejection) {
            let is_illegal = |it: &Played| self.rules.read_guess(it.guess.text()).is_err();
            self.waiting.pop_if(|it| it.line != line.index || is_illegal(it));
        }
        if self.rows.len() > rows_before {
            self.is_in_prose = false;
        } else if self.has_begun() && line.retracts && line.guesses().next().is_none() {
            self.correct(Said::unclear(ClueError::TakenBack, Form::Loose), line);
        } else if self.has_begun() && line.has(Restart) {
            self.ask(line.index, ClueError::MaybeNewGame);
        }
    }

    /// After a program's first row, prose goes on until the next turn. A chat has no such runs.
    fn is_prose(&self, line: &Line) -> bool {
        let is_wordy = line.words >= 6 && line.replies().all(|it| it.doubt.is_some());
        let is_screen = self.rows.last().is_some_and(|it| it.replier.is_none());
        let is_turn =
            line.starts_turn() && line.guesses().all(|it| self.rules.read_guess(it.text()).is_ok());
        !is_turn && (line.is_prose || is_screen && (self.is_in_prose || is_wordy))
    }

    /// The line's items with each guess before its reply, less those that repeat an earlier row.
    fn news(&self, line: &Line) -> Vec<Item> {
        let mut items = line.items.clone();
        // "Higher than 50" is about the 50, whichever guess is waiting.
        if line.is_turned() && (line.has(Than) || !self.awaits_reply()) {
            items.chunks_mut(2).for_each(<[Item]>::reverse);
        }
        let turns = items.chunk_by(|_, next| !matches!(next, Item::Guess(_)));
        turns.filter(|turn| !self.is_old(turn, line)).flatten().cloned().collect()
    }

    /// Whether a guess and what follows it are only talk about a row, or that row drawn again.
    fn is_old(&self, turn: &[Item], line: &Line) -> bool {
        let [Item::Guess(guess), rest @ ..] = turn else { return false };
        let is_talk = line.words > 1 || self.is_in_prose;
        let is_awaited = self.waiting.iter().any(|it| it.guess.text() == guess.text());
        match (self.answered.get(guess.text()).filter(|_| !is_awaited), rest.first()) {
            (Some(&(row, number)), Some(Item::Reply(said))) if said.form.is_marked() => {
                let is_redrawn = number.is_some() && number == line.row_number();
                let is_this_game = row >= self.game_start;
                self.rows[row].said.agrees_with(said, &self.rules)
                    && (self.is_in_prose || is_this_game && (is_redrawn || self.awaits_reply()))
            }
            (Some(&(row, _)), _) => {
                self.is_in_prose || is_talk && row >= self.game_start && !line.has(Guessing)
            }
            // In reasoning, `0 1 5 9` lists symbols.
            (None, _) => {
                guess.is_spelled && self.is_in_prose && self.has_begun() && !line.has_marked_reply()
            }
        }
    }

    fn guess(&mut self, mut guess: Candidate, line: &Line) {
        if self.is_in_prose {
            guess.certainty = guess.certainty.min(Likely);
        }
        let is_followed = line.has_unread_tail;
        let new = Played { guess, line: line.index, speaker: line.speaker.clone(), is_followed };
        let is_same = |it: &Played| it.guess.text() == new.guess.text();
        // A host may say the guess again with its reply.
        let is_rival = |it: &Played| {
            it.speaker == new.speaker
                || it.guess.certainty < Sure
                || is_same(it) && line.has_reply()
        };
        let oldest = (self.waiting.len() == MOST_PLAYERS).then_some(0);
        let Some(index) = self.waiting.iter().position(is_rival).or(oldest) else {
            return self.waiting.push(new);
        };
        let old = &mut self.waiting[index];
        if is_same(old) && old.guess.certainty >= new.guess.certainty {
            old.line = new.line;
        } else if new.guess.certainty > Faint && !self.is_in_prose
            || old.guess.certainty < Sure && old.guess.certainty <= new.guess.certainty
        {
            let old = std::mem::replace(old, new);
            self.leave_unanswered(old);
        } else if new.guess.certainty == Likely {
            old.guess = old.guess.clone().or(new.guess);
        }
    }

    fn leave_unanswered(&mut self, played: Played) {
        let is_known =
            self.answered.get(played.guess.text()).is_some_and(|it| it.0 >= self.game_start);
        if played.guess.certainty == Sure && !is_known {
            let (cause, line) = (ClueError::NoReply(played.guess.text().into()), played.line);
            self.rows.push(Row::new(played, Said::unclear(cause, Form::Loose), line));
        }
    }

    fn reply(&mut self, said: Said, line: &Line) {
        let is_here = |it: &Played| it.line == line.index;
        let is_aside = line.retracts && self.has_begun() || names_the_game(&said) && line.has(Game);
        let is_clear = said.form.is_marked() || said.doubt.is_none();
        let takes_it = |it: &Played| match it.guess.certainty {
            _ if said.form == Form::Loose || is_aside && !is_here(it) => false,
            Faint => said.form.is_marked() && (is_here(it) || !line.is_prose),
            Likely => {
                said.form.is_marked() || !self.is_in_prose || line.speaker.is_some() && is_clear
            }
            Sure => is_clear || !line.has(Comment),
        };
        // A guess on the same line comes first, and then one by somebody else.
        let rank = |it: &Played| (is_here(it), it.guess.certainty, it.speaker != line.speaker);
        let takers = self.waiting.iter().enumerate().filter(|(_, it)| takes_it(it));
        match takers.max_by_key(|(_, it)| rank(it)).map(|(index, _)| index) {
            Some(index) => {
                let played = self.waiting.remove(index);
                self.add(played, said, line);
            }
            None => {
                let is_remark = line.has(Game) || line.has(Comment);
                self.waiting.iter_mut().for_each(|it| it.is_followed |= !is_remark);
                if !self.goes_with_last_row(&said, line) && !self.is_talk(&said, line) {
                    self.correct(said, line);
                }
            }
        }
    }

    fn add(&mut self, played: Played, said: Said, line: &Line) {
        let entry = (self.rows.len(), line.row_number());
        let earlier = self.answered.insert(played.guess.text().into(), entry);
        let is_correction = line.retracts && earlier.is_some();
        let last = self.rows.last_mut().filter(|it| it.played.speaker == played.speaker);
        let said = said
            .doubted_if(line.retracts, ClueError::TakenBack)
            .doubted_if(self.is_in_example, ClueError::MaybeExample)
            .doubted_if(played.guess.certainty == Faint, ClueError::UnclearGuess);
        // The reply may have been meant for a guess that was passed over.
        if let Some(last) =
            last.filter(|it| it.said.form == Form::Loose && played.line != line.index)
        {
            last.said.readings.clone_from(&said.readings);
        }
        self.turns += 1;
        if said.doubt.is_none()
            && said.agrees_with(&Said::clear(Written::WIN, Form::Worded), &self.rules)
        {
            (self.game_start, self.turns) = (self.rows.len() + 1, 0);
        }
        let replier = line.speaker.clone();
        self.rows.push(Row { replier, is_correction, ..Row::new(played, said, line.index) });
    }

    /// Adds a reply that no guess waits for to the last row, if it completes or repeats that row's.
    fn goes_with_last_row(&mut self, said: &Said, line: &Line) -> bool {
        let Some(row) = self.rows.last_mut().filter(|_| !line.retracts) else { return false };
        let (is_here, is_next) = (line.index == row.lines[1], line.index <= row.lines[1] + 1);
        // In a chat, `1B` after `1A` may as well correct it.
        let is_short = row.replier == line.speaker
            && match said.form {
                Form::Letters | Form::Bare => line.words == 0 && line.speaker.is_none(),
                _ => line.words <= 6,
            };
        match (row.said.half(), said.half()) {
            // `Bulls: 1` on one line, and `Cows: 2` on the next.
            (Some(first), Some(second)) if is_next && is_short && first.0 != second.0 => {
                row.said = Said::clear(Written::Two(first, second), said.form);
                row.lines[1] = line.index;
            }
            // "1 close" after "2 exact" may be the other half.
            (Some(_), _) if said.form == Form::Loose && row.said.form != Form::Letters => {
                row.said.doubt_if(is_next && line.words <= 3, ClueError::NoCount);
            }
            // A board's pegs, a range after "too high", or a guesser's "2A1B?!".
            _ if row.said.agrees_with(said, &self.rules) => {
                return is_here
                    || self.is_bomb
                    || said.doubt.is_some()
                    || row.replier != line.speaker;
            }
            _ => return false,
        }
        true
    }

    /// Whether a reply that no guess waits for can be left out.
    fn is_talk(&self, said: &Said, line: &Line) -> bool {
        let is_title =
            names_the_game(said) && (line.has(Game) || self.rows.is_empty() && !line.has_cells());
        let is_sentence = said.form == Form::Worded && said.doubt.is_none();
        let is_whole_line = is_sentence && line.has_only_known_words() || line.is_numbered();
        let is_instruction = !self.has_begun()
            && (line.is_prose || line.words > 3 && !is_whole_line)
            && !line.retracts;
        match said.form {
            _ if is_title || is_instruction || said.readings == [Written::WIN] => true,
            Form::Letters => false,
            Form::Labelled => line.has(Comment) && line.speaker.is_none(),
            // In a chat, `+1` means "me too".
            Form::Bare if said.half().is_some() && line.speaker.is_some() => true,
            Form::Bare | Form::Worded => self.is_in_prose,
            Form::Loose => true,
        }
    }

    /// Asks whether the line corrects the last row that its speaker replied to.
    fn correct(&mut self, mut said: Said, line: &Line) {
        // "Typo!" and the new reply on the next line make one question.
        self.rows.pop_if(|it| it.is_correction && it.said.readings.is_empty());
        let recent = self
            .rows
            .iter()
            .rev()
            .take(MOST_PLAYERS)
            .filter(|it| it.said.form != Form::Loose && !it.played.guess.texts.is_empty());
        let row = recent.min_by_key(|it| it.replier != line.speaker);
        let halves =
            row.and_then(|it| it.said.half()).zip(said.half()).filter(|(old, new)| old.0 != new.0);
        said.readings.extend(halves.map(|(old, new)| Written::Two(old, new)));
        let cause = if row.is_some() { ClueError::SecondReply } else { ClueError::NoGuess };
        let (played, replier) =
            row.map(|it| (it.played.clone(), it.replier.clone())).unwrap_or_default();
        let row = Row::new(
            Played { line: line.index, ..played },
            said.doubted_if(true, cause),
            line.index,
        );
        self.rows.push(Row { replier, is_correction: true, ..row });
    }

    /// A bomb's host answers with the numbers that are still open, with or without the guess.
    fn range(&mut self, open: NumberRange, line: &Line) {
        let guess = self.waiting.iter().rfind(|it| it.guess.certainty == Sure);
        let guess = guess.and_then(|it| it.guess.text().parse().ok());
        let (Some(guess), Rules::Numbers(whole)) = (guess, self.rules) else {
            self.is_bomb |= self.rows.last().is_some_and(|it| it.lines[1] == line.index);
            return self.stated_ranges.extend(self.rows.is_empty().then_some(open));
        };
        let is_next = |below: u64, above: u64| above.checked_sub(below).is_some_and(|gap| gap <= 1);
        // An end that the whole range has too says nothing.
        let is_low = is_next(guess, open.low()) && open.low() > whole.low();
        let is_high = is_next(open.high(), guess) && open.high() < whole.high();
        if is_low != is_high {
            let reply = if is_low { Reply::TooLow } else { Reply::TooHigh };
            self.is_bomb = true;
            self.reply(Said::clear(Written::Verdict(reply), Form::Labelled), line);
        } else if !open.contains(guess) {
            // The guess was refused.
            self.waiting.pop_if(|it| it.line != line.index);
        }
    }

    /// Ends the text, and returns the last guesses that can be set aside to wait for their replies.
    pub fn finish(&mut self, may_set_aside: bool) -> Vec<Played> {
        // Where somebody else gives the replies, a guesser's own "4A please" is none.
        let is_own = |row: &Row| row.replier == row.played.speaker;
        let others = self.rows.iter().filter(|it| it.replier.is_some() && !is_own(it));
        let answered: HashSet<_> = others.filter_map(|it| it.played.speaker.clone()).collect();
        for row in self.rows.iter_mut().filter(|it| is_own(it)) {
            row.said.doubt_if(
                row.replier.as_ref().is_some_and(|it| answered.contains(it)),
                ClueError::MaybeTalk,
            );
        }
        // With no other row to show a pattern, the 1 of `1 2 3 4 5` may be a digit of the guess.
        if let [Row { played: Played { guess, .. }, .. }] = &mut self.rows[..]
            && guess.texts.len() > 1
        {
            guess.doubt.get_or_insert(ClueError::UnclearNumber);
        }
        let is_last = |it: &Played| {
            self.rows.iter().rev().any(|row| row.played.speaker == it.speaker)
                || self.rows.last().is_some_and(|row| row.lines[1] <= it.line)
        };
        let can_wait = |it: &Played| may_set_aside && !it.is_followed && is_last(it);
        let sure =
            std::mem::take(&mut self.waiting).into_iter().filter(|it| it.guess.certainty == Sure);
        let (aside, unanswered): (_, Vec<_>) = sure.partition(can_wait);
        unanswered.into_iter().for_each(|it| self.leave_unanswered(it));
        aside
    }
}

fn names_the_game(said: &Said) -> bool {
    said.form == Form::Letters && said.readings == [Written::Two((Label::Right, 1), (Label::B, 2))]
}
