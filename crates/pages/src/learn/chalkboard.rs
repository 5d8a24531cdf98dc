//! The board of a lesson. Unlike a game's, it can show a secret above the rows, and which digits
//! earn each row its reply.

use cowbell_middle::play::BoardStyle;
use cowbell_reason::Fact;
use cowbell_reason::exercise::{Answer, Exercise, Remark, Slide, Task, matches};
use cowbell_rules::{Clue, Guess, Rules, Secret, Symbol};
use cowbell_words::{Lang, t};
use maud::{Markup, html};

use crate::ui::frame::Frame;
use crate::ui::{charts, parts};

pub struct Chalkboard<'a> {
    exercise: &'a Exercise,
    clues: &'a [Clue],
    remark: Option<&'a Remark>,
    /// What is crossed out, ringed and placed.
    facts: Vec<Fact>,
    /// The secret to show above the rows, and the key of its label.
    secret: Option<(Secret, &'static str)>,
    /// Whether the reply is still to be given.
    hides_reply: bool,
}

/// The digits as a keypad has them.
pub fn keys() -> impl Iterator<Item = Symbol> {
    "1234567890".chars().filter_map(Symbol::from_char)
}

/// The `data-mark` of the digits that are tapped for a task.
pub fn mark_of(task: Task) -> &'static str {
    if task == Task::Ring { "certain" } else { "out" }
}

impl<'a> Chalkboard<'a> {
    fn new(exercise: &'a Exercise, slide: Option<&'a Slide>) -> Self {
        let remark = slide.map(|slide| &slide.remark);
        let shown = (exercise.task == Task::Score).then_some((exercise.secret, "board-secret"));
        let supposed = remark.and_then(Remark::supposed).map(|it| (it, "board-supposed"));
        Self {
            exercise,
            clues: &exercise.clues,
            remark,
            facts: slide.map(|slide| slide.facts.clone()).unwrap_or_default(),
            secret: shown.or(supposed),
            hides_reply: false,
        }
    }

    /// For a slide, or for the words that come before the first.
    pub fn teaching(exercise: &'a Exercise, slide: Option<&'a Slide>) -> Self {
        let board = Self::new(exercise, slide);
        // The guesses that show what a reply means are played one by one.
        let clues = match (exercise.task, board.remark) {
            (Task::Score, Some(&Remark::Scores(row))) => &exercise.clues[..=row],
            (Task::Score, _) => &[],
            _ => board.clues,
        };
        Self { clues, ..board }
    }

    /// For an open exercise, with the last answer and why it was wrong.
    pub fn asking(exercise: &'a Exercise, answer: Option<Answer>, why: Option<&'a Slide>) -> Self {
        let mut board = Self::new(exercise, why);
        board.hides_reply = exercise.task == Task::Score && why.is_none();
        if let Some(Answer::Symbols(tapped)) = answer {
            let fact = if exercise.task == Task::Ring { Fact::In } else { Fact::Out };
            board.facts.extend(tapped.iter().map(fact));
        }
        board
    }

    pub fn solved(exercise: &'a Exercise, answer: Answer) -> Self {
        let board = Self::new(exercise, None);
        match (exercise.task, answer) {
            (Task::Order, Answer::Guess(it)) => {
                Self { secret: Some((it, "board-secret")), ..board }
            }
            (Task::Fit, Answer::Guess(it)) => {
                Self { secret: Some((it, "board-supposed")), ..board }
            }
            _ => Self { facts: exercise.goals.clone(), ..board },
        }
    }

    /// A frame with this board under the `lead`, and no foot yet.
    pub fn frame(&self, lead: Markup, lang: Lang) -> Frame {
        let rules = self.exercise.topic.rules();
        let range = match rules {
            Rules::Numbers(whole) => {
                whole.after(self.clues).map(|it| charts::range(whole, it, lang))
            }
            Rules::Codes(_) => None,
        };
        let rows = html! {
            div {
                (self.top_row(lang))
                ol.rows { @for (index, &clue) in self.clues.iter().enumerate() { (self.row(index, clue, lang)) } }
            }
        };
        let lead = html! { (lead) (range.unwrap_or_default()) };
        Frame { lead, rows, ..Frame::of_clues(rules, &[], lang) }
    }

    /// All ten digits with their marks, as some of them are in no row.
    pub fn digits(&self, lang: Lang) -> Markup {
        html! {
            @if matches!(self.exercise.task, Task::CrossOut | Task::Ring | Task::Count) {
                p.all-digits { @for digit in keys() {
                    span.tile data-mark=[self.mark(digit)] { (digit) }
                    @if let Some(mark) = self.mark(digit) { span.unseen { (t!(lang, if mark == "out" { "web-mark-out" } else { "web-mark-certain" })) } }
                } }
            }
        }
    }

    fn mark(&self, digit: Symbol) -> Option<&'static str> {
        let is_known = |fact| self.facts.iter().any(|it| it.implies(fact));
        is_known(Fact::Out(digit))
            .then_some("out")
            .or(is_known(Fact::In(digit)).then_some("certain"))
    }

    /// The secret, or as much of it as has been placed.
    fn top_row(&self, lang: Lang) -> Markup {
        let placed = |place| keys().find(|&digit| self.facts.contains(&Fact::At(digit, place)));
        let (digits, label): (Vec<Option<Symbol>>, _) = match self.secret {
            Some((Guess::Code(code), label)) => {
                (code.symbols().iter().copied().map(Some).collect(), label)
            }
            _ if self.exercise.task == Task::Order && !self.facts.is_empty() => {
                ((0..4).map(placed).collect(), "board-secret")
            }
            _ => return html! {},
        };
        html! {
            ul #secret .rows.secret-row { li {
                span.code { @for digit in digits { @if let Some(digit) = digit { span.tile { (digit) } " " } @else { i {} } } }
                small { (t!(lang, label)) }
            } }
        }
    }

    fn row(&self, index: usize, clue: Clue, lang: Lang) -> Markup {
        let rows = self.remark.map_or(&[][..], Remark::rows);
        let is_named = rows.contains(&index);
        let is_broken = is_named && matches!(self.remark, Some(Remark::Breaks(..)));
        let is_scored = !self.hides_reply && (is_named || rows.is_empty());
        let secret = self.secret.filter(|_| is_scored);
        let [a, b] = secret.map(|(secret, _)| matches(secret, clue.guess)).unwrap_or_default();
        let tile = |(place, &digit): (usize, &Symbol)| {
            let is_known =
                |fact: fn(Symbol, usize) -> Fact| self.facts.contains(&fact(digit, place));
            let here =
                is_known(Fact::At).then_some("certain").or(is_known(Fact::NotAt).then_some("out"));
            html! { span.tile.earns-a[a.contains(digit)].earns-b[b.contains(digit)] data-mark=[self.mark(digit)] data-here=[here] { (digit) } " " }
        };
        html! {
            li.named[is_named].broken[is_broken] {
                @match clue.guess {
                    Guess::Code(code) => span.code { @for tile in code.symbols().iter().enumerate().map(tile) { (tile) } },
                    number => (parts::guess(number, BoardStyle::Number, false)),
                }
                @if self.hides_reply { span.reply { span { b.a { "?A" } b.b { "?B" } } } }
                @else { (parts::reply(clue.reply, BoardStyle::Plain, lang)) }
            }
        }
    }
}
