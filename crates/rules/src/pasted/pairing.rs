//! Giving each reply to its guess, and finding what is left over.

use std::collections::HashSet;

use super::guesses::Certainty;
use super::line::{Form, Item, Line};
use super::open_range;
use crate::typed::notation::{Label, RawReply};
use crate::typed::vocabulary::Sense;
use crate::{ClueError, Guess, NumberRange, Reply, ReplyError, Rules};

/// A reply before the first guess is part of the instructions if its line has this many other
/// words.
const INSTRUCTION_WORDS: usize = 4;

/// A guess with its reply. Its lines are indices into the reader's list of lines.
pub(super) struct Row {
    pub guess: String,
    pub guess_line: usize,
    pub raw: Result<RawReply, ClueError>,
    pub reply_lines: [usize; 2],
    /// The same reply in another form, as pegs are beside `1A2B`.
    pub echo: Option<RawReply>,
    pub form: Form,
    /// The row's number. It tells a board that is drawn again from a guess that is played again.
    pub number: Option<usize>,
    /// Whether it is dropped if it repeats an earlier row, as in a comment or on a redrawn board.
    pub may_quote: bool,
    /// Who guessed, where a duel says so.
    pub player: Option<Sense>,
}

/// A guess that has no reply yet.
struct Waiting {
    text: String,
    line: usize,
    certainty: Certainty,
    number: Option<usize>,
    is_comment: bool,
    /// Whether it is all that follows a row on its line.
    is_tail: bool,
    /// The reply that an open range implied, and its line. It is used if no other reply comes.
    implied: Option<(Reply, usize)>,
}

impl Waiting {
    /// For a guess that the other program seems to have refused.
    fn allow_no_reply(&mut self) {
        self.certainty = self.certainty.min(Certainty::Likely);
    }

    fn answered(self, raw: Result<RawReply, ClueError>, form: Form, at: usize) -> Row {
        Row {
            guess: self.text,
            guess_line: self.line,
            raw,
            reply_lines: [at; 2],
            echo: None,
            form,
            number: self.number,
            may_quote: self.is_comment,
            player: None,
        }
    }
}

/// Takes a text line by line, and collects its rows.
pub(super) struct Pairing {
    rules: Rules,
    pub rows: Vec<Row>,
    /// The first line that is wrong, and why.
    pub error: Option<(usize, ClueError)>,
    waiting: Option<Waiting>,
    /// Guesses that were followed by an old row. If a board is being redrawn, their replies come
    /// later.
    interrupted: Vec<Waiting>,
    answered: HashSet<Guess>,
    has_seen_guess: bool,
    /// Lines of text seen since the last reply.
    lines_since_reply: usize,
    /// The line of the first bare reply that had no guess. It is an error only if the text's rows
    /// have bare replies too.
    stray: Option<usize>,
    /// The first unanswered guess that followed a row on its line, and how many rows have a number
    /// after them. If only one does, that number is a guess and no column.
    tail: (Option<Waiting>, usize),
    /// The lines that are a count with an unknown label.
    loose_counts: HashSet<usize>,
}

impl Pairing {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            rows: Vec::new(),
            error: None,
            waiting: None,
            interrupted: Vec::new(),
            answered: HashSet::new(),
            has_seen_guess: false,
            lines_since_reply: 0,
            stray: None,
            tail: (None, 0),
            loose_counts: HashSet::new(),
        }
    }

    /// Records an error. The one on the earliest line is kept.
    pub fn reject(&mut self, line: usize, cause: ClueError) {
        if self.error.as_ref().is_none_or(|&(first, _)| line < first) {
            self.error = Some((line, cause));
        }
    }

    pub fn take(&mut self, at: usize, mut line: Line) {
        let is_guess = Item::is_guess;
        let is_turned = |pair: &[Item]| matches!(pair, [reply, guess] if !is_guess(reply) && !reply.is_win() && is_guess(guess));
        let is_awaited = self.waiting.as_ref().is_some_and(|it| it.certainty == Certainty::Sure);
        if !self.has_seen_guess && line.is_example {
            return;
        }
        let is_title = !self.has_seen_guess
            && line.words() >= INSTRUCTION_WORDS
            && !line.has(Sense::Than)
            && line.items.len() <= 2;
        if !is_awaited && !is_title && line.items.chunks(2).all(is_turned) && !line.has(Sense::Game)
        {
            line.items.chunks_mut(2).for_each(<[Item]>::reverse);
        }
        // A duel's board has both players' rows on one numbered line. Only the first player's is
        // read.
        let numbers = line.rest.iter().filter(|it| it.small_number().is_some()).count();
        let is_round = |items: &[Item]| {
            items.len() == 4 && is_guess(&items[0]) && is_guess(&items[2]) && !is_guess(&items[3])
        };
        if line.row_number.is_some() && numbers <= 1 && line.words() == 0 && is_round(&line.items) {
            line.items.truncate(2);
        }
        if line.has_loose_pair() && line.words() < INSTRUCTION_WORDS {
            self.stray.get_or_insert(at);
        }
        self.loose_counts.extend(line.is_loose_count().then_some(at));
        self.tail.1 += usize::from(line.has_tail);
        let (rows_before, has_reply) = (self.rows.len(), !line.items.iter().all(is_guess));
        self.take_range(at, line.ranges[0]);
        for item in std::mem::take(&mut line.items) {
            match item {
                Item::Guess { text, certainty } => {
                    let (number, is_comment) = (line.row_number, line.has(Sense::Comment));
                    let is_tail = self.rows.len() > rows_before
                        && certainty == Certainty::Likely
                        && line.words() == 0;
                    self.guess(Waiting {
                        text,
                        line: at,
                        certainty,
                        number,
                        is_comment,
                        is_tail,
                        implied: None,
                    });
                }
                Item::Reply { raw, form } => self.reply(at, &line, raw, form),
            }
        }
        self.take_range(at, line.ranges[1]);
        self.lines_since_reply =
            if has_reply { 0 } else { self.lines_since_reply + line.words().min(1) };
        if line.takes_back
            && !is_awaited
            && !self.rows.is_empty()
            && !self.is_over()
            && !line.has(Sense::Rejection)
        {
            self.reject(at, ClueError::TakenBack);
        }
        // The other program refused the guess, so it was never played.
        if line.has(Sense::Rejection) {
            self.waiting.take_if(|it| !self.rules.is_whole_guess(&it.text));
            self.waiting.iter_mut().filter(|it| it.line != at).for_each(Waiting::allow_no_reply);
        }
    }

    /// Takes a number bomb's open range as the reply to the waiting guess.
    fn take_range(&mut self, at: usize, open: Option<NumberRange>) {
        let (Some(waiting), Some(open), Rules::Numbers(whole)) =
            (&mut self.waiting, open, self.rules)
        else {
            return;
        };
        let Ok(guess) = waiting.text.parse() else { return };
        match open_range::reply_to(guess, open, whole) {
            Some(reply) if waiting.certainty == Certainty::Sure => {
                _ = waiting.implied.get_or_insert((reply, at))
            }
            None if !open.contains(guess) && waiting.line != at => waiting.allow_no_reply(),
            _ => {}
        }
    }

    fn guess(&mut self, mut new: Waiting) {
        let is_noise = new.certainty == Certainty::Faint
            && (!self.rules.is_whole_guess(&new.text) || matches!(self.rules, Rules::Numbers(_)));
        if is_noise
            && self
                .waiting
                .as_ref()
                .is_some_and(|it| it.certainty > Certainty::Faint && !it.is_tail)
        {
            return;
        }
        self.has_seen_guess |= new.certainty == Certainty::Sure;
        // A program may say the guess again with its reply.
        match self.waiting.take() {
            Some(old) if old.text == new.text => {
                (new.certainty, new.implied) = (new.certainty.max(old.certainty), old.implied);
            }
            Some(old)
                if old.certainty == Certainty::Sure
                    && old.implied.is_none()
                    && !self.is_over()
                    && self.is_answered(&new) =>
            {
                self.interrupted.push(old)
            }
            Some(old) => self.drop_unanswered(old),
            None => {}
        }
        self.waiting = Some(new);
    }

    fn is_over(&self) -> bool {
        self.rows.last().is_some_and(|row| row.raw == Ok(RawReply::Win))
    }

    fn is_answered(&self, guess: &Waiting) -> bool {
        self.rules.read_guess(&guess.text).is_ok_and(|it| self.answered.contains(&it))
    }

    fn drop_unanswered(&mut self, old: Waiting) {
        let is_mention = self.is_answered(&old);
        let is_over = self.is_over();
        if let Some((reply, at)) = old.implied.filter(|_| !is_mention && !is_over) {
            self.add(old.answered(Ok(RawReply::Direction(reply)), Form::Clear, at));
        } else if old.certainty == Certainty::Sure && !is_mention && !is_over {
            self.reject(old.line, ClueError::NoReply(old.text));
        } else if old.is_tail && !is_mention && self.rules.is_whole_guess(&old.text) {
            self.tail.0.get_or_insert(old);
        }
    }

    fn reply(&mut self, at: usize, line: &Line, raw: Result<RawReply, ClueError>, form: Form) {
        let is_doubtful =
            raw == Ok(RawReply::Win) || form == Form::Bare || form == Form::Words && raw.is_err();
        let is_talk = form == Form::Words && raw.is_err();
        // A lock puzzle may have all its rows on one line.
        let follows_row = self.rows.last().is_some_and(|it| it.form == form && it.guess_line == at);
        let takes = |it: &mut Waiting| match it.certainty {
            Certainty::Faint if it.line == at => {
                !is_doubtful || form == Form::Bare && line.words() == 0 || is_talk && follows_row
            }
            Certainty::Faint => !is_doubtful,
            Certainty::Likely => {
                !(is_talk || it.is_comment && form == Form::Words && it.line != at)
            }
            Certainty::Sure => true,
        };
        // Words about a guess that already has its reply are somebody's reasoning, and no new
        // reply.
        let is_reasoning = self.waiting.as_ref().map_or(line.reasons, |it| {
            self.is_answered(it) || line.reasons && it.certainty < Certainty::Sure
        });
        let is_worded = form == Form::Words || form == Form::Bare && line.reasons;
        if is_worded && raw != Ok(RawReply::Win) && is_reasoning {
            return;
        }
        let names_game = is_name_of_game(&raw) && line.has(Sense::Game);
        let Some(guess) = self.waiting.take_if(|it| takes(it) && (it.line == at || !names_game))
        else {
            if !names_game {
                self.reply_without_guess(at, line, raw, form);
            }
            return;
        };
        (self.has_seen_guess, self.lines_since_reply) = (true, 0);
        let first_word = line.rest.iter().find(|it| it.is_content());
        let player = [Sense::You, Sense::Computer].into_iter().find(|&it| {
            guess.line == at && line.words() == 1 && first_word.is_some_and(|word| word.is(it))
        });
        let raw = if form == Form::InDoubt { Err(ClueError::InDoubt) } else { raw };
        self.add(Row { player, ..guess.answered(raw, form, at) });
    }

    fn add(&mut self, mut row: Row) {
        row.may_quote |= self.interrupted.last().is_some_and(|it| !self.is_answered(it));
        self.answered.extend(self.rules.read_guess(&row.guess));
        self.rows.push(row);
    }

    /// Handles a reply that no guess is waiting for: it completes the last row, is talk, or is an
    /// error.
    fn reply_without_guess(
        &mut self,
        at: usize,
        line: &Line,
        raw: Result<RawReply, ClueError>,
        form: Form,
    ) {
        if let (Some(row), Ok(raw), None) = (self.rows.last_mut(), &raw, &self.waiting) {
            match (row.raw.clone(), *raw) {
                // `Bulls: 1` on one line, and `Cows: 2` on the next.
                (Ok(RawReply::One(first)), RawReply::One(second))
                    if first.label != second.label
                        && self.lines_since_reply == 0
                        && form != Form::InDoubt
                        && (!second.is_letter || !first.is_letter || line.words() <= 2) =>
                {
                    (row.raw, row.reply_lines[1]) = (Ok(RawReply::Two(first, second)), at);
                    return;
                }
                // A remark on the reply: "(the 4 is a bull)".
                (Ok(RawReply::Two(..)), RawReply::One(part))
                    if row.reply_lines[1] == at && !part.is_letter && line.words() > 0 =>
                {
                    return;
                }
                (_, raw)
                    if row.reply_lines[1] == at
                        && row.echo.is_none()
                        && (row.raw == Ok(raw) || is_pegs(raw)) =>
                {
                    row.echo = Some(raw);
                    return;
                }
                _ => {}
            }
        }
        let has_cells = line.words() > 0
            && line.rest.iter().any(|it| it.is_mark("=,;"))
            && line.words() < INSTRUCTION_WORDS
            || line.rest.first().is_some_and(|it| it.is_mark(",;"));
        let is_introduction = line.words() >= INSTRUCTION_WORDS
            || line.explains
            || is_name_of_game(&raw) && !has_cells;
        match form {
            _ if raw == Ok(RawReply::Win) || line.has(Sense::Comment) => {}
            Form::Bare if has_cells => self.reject(at, ClueError::NoGuess),
            _ if !self.has_seen_guess && is_introduction => {}
            Form::Words
                if raw.as_ref().is_ok_and(
                    |it| !matches!(it, RawReply::One(part) if part.label == Label::Correct && part.count > 0),
                ) =>
            {
                self.reject(at, ClueError::NoGuess)
            }
            Form::Words => {}
            Form::Bare if !raw.as_ref().is_ok_and(|it| !it.is_bare()) || line.words() > 0 => {
                _ = self.stray.get_or_insert(at)
            }
            Form::Bare | Form::Clear => self.reject(at, ClueError::NoGuess),
            Form::InDoubt => self.reject(at, ClueError::InDoubt),
        }
    }

    pub fn finish(&mut self) {
        if let Some(old) = self.waiting.take() {
            self.drop_unanswered(old);
        }
        if let Some(lost) = self.interrupted.iter().find(|it| !self.is_answered(it)) {
            self.reject(lost.line, ClueError::NoReply(lost.text.clone()));
        }
        if let Some(line) =
            self.stray.filter(|_| self.rows.iter().any(|row| row.form == Form::Bare))
        {
            self.reject(line, ClueError::NoGuess);
        }
        // `White: 2` beside the unknown `Green: 1` is only half of a reply.
        let halves = self
            .rows
            .iter()
            .filter(|row| matches!(row.raw, Ok(RawReply::One(it)) if !it.is_letter));
        let mut beside = halves.flat_map(|row| row.guess_line..=row.reply_lines[1] + 1);
        if let Some(line) = beside.find(|line| self.loose_counts.contains(line)) {
            self.reject(line, ReplyError::NotFeedback.into());
        }
        if let (Some(old), 1) = std::mem::take(&mut self.tail) {
            self.reject(old.line, ClueError::NoReply(old.text));
        }
    }
}

fn is_name_of_game(raw: &Result<RawReply, ClueError>) -> bool {
    matches!(raw, Ok(RawReply::Two(a, b)) if a.is_letter && (a.label, a.count, b.label, b.count) == (Label::Right, 1, Label::B, 2))
}

fn is_pegs(raw: RawReply) -> bool {
    matches!(raw, RawReply::Two(a, b) if raw == RawReply::counts(a.count, b.count))
}
