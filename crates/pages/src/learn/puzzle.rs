//! A puzzle to solve, with links to others.

use cowbell_middle::learn::puzzles::{self, Attempt, Draw, PuzzleEvent, Solved};
use cowbell_middle::play::BoardStyle;
use cowbell_middle::{Error, Host, Result};
use cowbell_reason::puzzle::{Level, Puzzle};
use cowbell_rules::{Rules, Settings};
use cowbell_words::{Lang, Teacher, Wording, t};
use jiff::civil::Date;
use maud::{Markup, html};

use crate::ui::entry::{self, Entry};
use crate::ui::layout::Main;
use crate::ui::{parts, share, steps};
use crate::{Fields, Response, Route, Visit};

/// Shows the puzzle in the address. An address without clues is sent on to a new puzzle.
pub fn show(host: &impl Host, visit: &Visit) -> Result<Response> {
    let Some((rules, clues)) = visit.query.puzzle()? else {
        let draw = read_draw(visit)?;
        let puzzle = draw_puzzles(host, visit, draw, 1)?.pop().ok_or(Error::Busy)?;
        let fields = Fields::of_puzzle(puzzle.rules, &puzzle.clues)
            .and("date", matches!(draw, Draw::Daily(_)).then_some(visit.today))
            .and("words", visit.query.get("words"));
        return Ok(Response::redirect_with(visit, &Route::Puzzle, &fields));
    };
    let puzzle = puzzles::of_clues(host, rules, clues)?;
    // A puzzle can be solved even if the store can't be read.
    let is_known = Solved::find(host, &puzzle).is_ok_and(|solved| solved.is_some());
    Ok(Response::page(visit, page(visit, &puzzle, &State::read(&visit.query, &puzzle), is_known)))
}

pub fn answer(host: &impl Host, visit: &Visit, form: &Fields) -> Result<Response> {
    let (rules, clues) = form.puzzle()?.ok_or(Error::Malformed)?;
    let puzzle = puzzles::of_clues(host, rules, clues)?;
    let mut state = State::read(form, &puzzle);
    let event =
        state.attempt.play(&puzzle, &form.clone().with("step", 0).move_request()?, Some(host))?;
    let unsaved = matches!(event, PuzzleEvent::Solved(Err(_))).then_some("yes");
    Ok(Response::redirect_with(
        visit,
        &Route::Puzzle,
        &state.fields(&puzzle).and("unsaved", unsaved),
    ))
}

pub fn read_draw(visit: &Visit) -> Result<Draw> {
    let seed = visit.query.get("seed").map(str::parse).transpose().map_err(|_| Error::Malformed)?;
    let daily = visit.query.get("daily").map(|_| Draw::Daily(visit.today));
    Ok(daily.or(seed.map(Draw::Seed)).unwrap_or(Draw::Random))
}

/// New puzzles of the rules and the level in the query.
pub fn draw_puzzles(
    host: &impl Host,
    visit: &Visit,
    draw: Draw,
    count: usize,
) -> Result<Vec<Puzzle>> {
    let level = visit.query.get("level").map_or(Some(Level::default()), Level::named);
    let (rules, level) = (visit.query.rules()?, level.ok_or(Error::Malformed)?);
    puzzles::draw(host, rules, level, &mut draw.dice(host), count)
}

/// What the address holds beside the puzzle itself.
#[derive(Clone, Copy)]
struct State {
    attempt: Attempt,
    in_words: bool,
    /// The date of a daily puzzle.
    date: Option<Date>,
}

impl State {
    fn read(fields: &Fields, puzzle: &Puzzle) -> Self {
        let attempt = Attempt {
            answer: fields.get("answer").and_then(|text| puzzle.rules.read_secret(text).ok()),
            tries: fields.number("tries").unwrap_or(0),
            hints: fields.number("hints").unwrap_or(0).min(puzzle.solution.steps.len()),
            gave_up: fields.get("shown").is_some(),
            marks: fields.get("marks").unwrap_or_default().to_owned().into(),
        };
        let date = fields.get("date").and_then(|date| date.parse().ok());
        Self { attempt, in_words: fields.get("words").is_some(), date }
    }

    /// The fields of a link to pass on, which give nothing away.
    fn shared(&self, puzzle: &Puzzle) -> Fields {
        Fields::of_puzzle(puzzle.rules, &puzzle.clues)
            .and("date", self.date)
            .and("words", self.in_words.then_some("yes"))
    }

    fn fields(&self, puzzle: &Puzzle) -> Fields {
        let Attempt { answer, tries, hints, gave_up, marks } = self.attempt;
        let unless_zero = |count: usize| Some(count).filter(|&it| it > 0);
        (self.shared(puzzle).and("answer", answer))
            .and("tries", unless_zero(tries))
            .and("hints", unless_zero(hints))
            .and("shown", gave_up.then_some("yes"))
            .and("marks", (!marks.is_empty()).then(|| String::from(marks)))
    }
}

pub fn teacher(puzzle: &Puzzle, lang: Lang) -> Teacher<'_> {
    Teacher { lang, rules: puzzle.rules, clues: &puzzle.clues }
}

fn clues(puzzle: &Puzzle, in_words: bool, broken: Option<usize>, lang: Lang) -> Markup {
    let style = BoardStyle::of(&puzzle.rules);
    html! {
        ol.rows.worded[in_words] {
            @for (index, clue) in puzzle.clues.iter().enumerate() {
                li.broken[broken == Some(index)] {
                    (parts::guess(clue.guess, style, true))
                    @if in_words { span.in-words { (teacher(puzzle, lang).reply_in_words(clue.reply)) } }
                    @else { (parts::reply(clue.reply, style, lang)) }
                }
            }
        }
    }
}

/// `is_known` says whether the history has the puzzle as solved.
fn page(visit: &Visit, puzzle: &Puzzle, state: &State, is_known: bool) -> Main {
    let (lang, style, teacher) =
        (visit.lang, BoardStyle::of(&puzzle.rules), teacher(puzzle, visit.lang));
    let attempt = &state.attempt;
    let name = state.date.map_or_else(
        || t!(lang, "puzzle-title"),
        |date| format!("{} {date}", t!(lang, "puzzle-daily")),
    );
    let title = lang.parts([name, puzzle.level.text(lang)]);
    let is_solved = attempt.answer == Some(puzzle.answer);
    let is_over = is_solved || attempt.gave_up;
    let wrong =
        attempt.answer.filter(|_| !is_over).and_then(|it| Some((it, puzzle.broken_by(it)?)));
    let hint = attempt
        .hints
        .checked_sub(1)
        .map(|at| &puzzle.solution.steps[at])
        .filter(|_| wrong.is_none());
    let said = match (wrong, hint) {
        _ if is_over => t!(
            lang,
            if is_solved { "puzzle-solved" } else { "puzzle-shown" },
            answer = puzzle.answer
        ),
        (Some((answer, row)), _) => teacher.broken(answer, row, style),
        (_, step) => step.map(|step| teacher.step(step).in_full(lang)).unwrap_or_default(),
    };
    let (action, hidden) = (visit.link(&Route::Puzzle), state.fields(puzzle));
    let other_form = State { in_words: !state.in_words, ..*state }.fields(puzzle);
    let content = html! {
        div #heading .heading {
            h1 { (title) }
            p { (t!(lang, "puzzle-goal", rules = puzzle.rules.text(lang))) }
            @if !state.in_words { p.legend { (lang.legend(style)) } }
            @if is_known && !is_over { p { (t!(lang, "puzzle-known")) } }
        }
        div #play .play data-marks=(String::from(attempt.marks)) {
            section #board .board aria-label=(t!(lang, "puzzle-clues")) {
                (clues(puzzle, state.in_words, wrong.map(|it| it.1), lang))
            }
            @if is_over {
                section #result .result.won[is_solved] aria-labelledby="outcome" {
                    h2 #outcome tabindex="-1" { (said) }
                    @if !is_known && visit.query.get("unsaved").is_some() { p #unsaved .warning { (t!(lang, "puzzle-unsaved")) } }
                    p { a #again .button.primary href=(new_puzzle_link(visit, &Route::Puzzle, puzzle.rules, puzzle.level, state)) { (t!(lang, "puzzle-another")) } }
                    (share_button(visit, puzzle, state, &title))
                    (others(visit, puzzle, state))
                }
                section #reviews .reviews.review {
                    h2 { (t!(lang, "puzzle-solution")) }
                    (steps::list(teacher, &puzzle.solution, false))
                }
            } @else {
                div #dock .dock {
                    @if wrong.is_some() { p #wrong .hint { (said) } }
                    @if let Some(step) = hint { (entry::hint(steps::words(teacher, step), Some(attempt.marks.learning(&step.facts())).filter(|&it| it != attempt.marks), lang)) }
                    (entry::form(&Entry {
                        label: "puzzle-open",
                        can_mark: true,
                        tool: entry::hint_button("web-hint", attempt.hints < puzzle.solution.steps.len(), lang),
                        ..Entry::new(puzzle.rules, &action, &hidden)
                    }, lang))
                }
                div #aside .aside {
                    @if attempt.hints > 1 {
                        details #earlier { summary { (t!(lang, "puzzle-hints-so-far")) }
                            ol.steps { @for step in &puzzle.solution.steps[..attempt.hints] { li { (steps::passage(&teacher.step(step))) } } }
                        }
                    }
                    p { a #form href=(visit.address(&Route::Puzzle, &other_form)) { (t!(lang, if state.in_words { "puzzle-as-counts" } else { "puzzle-as-words" })) } }
                    (entry::give_up(&action, &hidden, ["web-give-up", "web-give-up-sure"], None, lang))
                    (others(visit, puzzle, state))
                    (share_button(visit, puzzle, state, &title))
                }
            }
        }
    };
    Main { announcement: said, has_keypad: !is_over, ..Main::new(title, content) }
}

fn share_button(visit: &Visit, puzzle: &Puzzle, state: &State, title: &str) -> Markup {
    let text = format!("cowbell {title}");
    let link = visit.shareable(&visit.address(&Route::Puzzle, &state.shared(puzzle)));
    html! { p { (share::button(&text, link.as_deref(), "puzzle-share", visit.lang)) } }
}

fn new_puzzle_link(
    visit: &Visit,
    route: &Route,
    rules: Rules,
    level: Level,
    state: &State,
) -> String {
    visit.address(
        route,
        &Fields::of_rules(rules)
            .with("level", level.name())
            .and("words", state.in_words.then_some("yes")),
    )
}

fn others(visit: &Visit, puzzle: &Puzzle, state: &State) -> Markup {
    let (lang, &Puzzle { rules, level, .. }) = (visit.lang, puzzle);
    let chip = |other_rules, other_level, label: String, about: Option<String>| {
        let is_current = ((other_rules, other_level) == (rules, level)).then_some("true");
        html! { a href=(new_puzzle_link(visit, &Route::Puzzle, other_rules, other_level, state)) aria-current=[is_current] title=[about] { (label) } }
    };
    html! {
        nav.chips aria-label=(t!(lang, "web-level")) {
            @for other in Level::ALL { (chip(rules, other, other.text(lang), Some(t!(lang, &format!("about-puzzle-{}", other.name()))))) }
        }
        nav.chips aria-label=(t!(lang, "web-digits")) {
            @for other in puzzles::offered_rules() { (chip(other, level, t!(lang, "web-digit-count", digits = Settings::from(other).length.unwrap_or(0)), None)) }
        }
        nav.chips aria-label=(t!(lang, "puzzle-more")) {
            a href=(visit.address(&Route::Puzzle, &Fields::default().with("daily", "yes"))) { (t!(lang, "puzzle-daily")) }
            a href=(new_puzzle_link(visit, &Route::PuzzleSheet, rules, level, state)) { (t!(lang, "puzzle-sheet")) }
        }
    }
}
