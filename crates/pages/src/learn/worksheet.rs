//! Puzzles on paper: first the puzzles, and then their worked answers on pages of their own.

use cowbell_middle::learn::puzzles::{self, Draw, SHEET_PUZZLES};
use cowbell_middle::play::BoardStyle;
use cowbell_middle::{Host, Result};
use cowbell_reason::puzzle::Puzzle;
use cowbell_rules::Rules;
use cowbell_words::{Lang, Wording, t};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::puzzle::{draw_puzzles, read_draw, teacher};
use crate::ui::layout::Main;
use crate::ui::{parts, steps};
use crate::{Response, Route, Visit, assets};

/// Puzzles with more clues are printed smaller, so that six still fit on a page.
const MOST_ROOMY_ROWS: usize = 5;

/// The sheet as a file of its own.
pub fn document(puzzles: &[Puzzle], in_words: bool, lang: Lang) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(lang.tag()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (t!(lang, "puzzle-title")) " · cowbell" }
                style { (PreEscaped(assets::PAPER_STYLE)) }
            }
            body { main { (sheet(puzzles, in_words, lang)) } }
        }
    };
    page.into_string()
}

pub(crate) fn show(host: &impl Host, visit: &Visit) -> Result<Response> {
    let puzzles = match (visit.query.puzzle()?, read_draw(visit)?) {
        (Some((rules, clues)), _) => vec![puzzles::of_clues(host, rules, clues)?],
        // A seed in the address lets the same sheet be printed again.
        (None, Draw::Random) => {
            let fields = visit.query.clone().with("seed", host.dice().roll() % 1_000_000);
            return Ok(Response::redirect_with(visit, &Route::PuzzleSheet, &fields));
        }
        (None, draw) => draw_puzzles(host, visit, draw, SHEET_PUZZLES)?,
    };
    Ok(Response::page(visit, page(visit, &puzzles)))
}

fn page(visit: &Visit, puzzles: &[Puzzle]) -> Main {
    let (lang, in_words) = (visit.lang, visit.query.get("words").is_some());
    let other_form = visit.query.clone().with("words", if in_words { "" } else { "yes" });
    let content = html! {
        div.actions.on-screen {
            button #print .primary type="button" data-elsewhere=(t!(lang, "puzzle-print-elsewhere")) { (t!(lang, "puzzle-print")) }
            a.button href=(visit.address(&Route::PuzzleSheet, &other_form)) { (t!(lang, if in_words { "puzzle-as-counts" } else { "puzzle-as-words" })) }
        }
        (sheet(puzzles, in_words, lang))
    };
    Main::inner(visit, t!(lang, "puzzle-sheet"), content)
}

fn sheet(puzzles: &[Puzzle], in_words: bool, lang: Lang) -> Markup {
    let Some(Puzzle { rules, .. }) = puzzles.first() else { return html! {} };
    let heading = |number: usize, more: String| {
        lang.parts([t!(lang, "puzzle-numbered", number = number), more])
    };
    html! {
        div.paper {
            section {
                div.masthead { h1 { (t!(lang, "puzzle-title")) } p.name { (t!(lang, "puzzle-name-line")) } }
                p { (t!(lang, "puzzle-goal", rules = rules.text(lang))) }
                @if !in_words { p { (lang.legend(BoardStyle::Plain)) } }
                @let rows = puzzles.iter().map(|puzzle| puzzle.clues.len()).max().unwrap_or(0);
                div.tasks.dense[rows > MOST_ROOMY_ROWS] {
                    @for (number, puzzle) in (1..).zip(puzzles) {
                        article { h2 { (heading(number, puzzle.level.text(lang))) } (task(puzzle, in_words, lang)) }
                    }
                }
            }
            section.solutions {
                h1 { (t!(lang, "puzzle-answers-title")) }
                p { (t!(lang, "explain-legend")) }
                @for (number, puzzle) in (1..).zip(puzzles) {
                    article {
                        h2 { (heading(number, puzzle.answer.to_string())) }
                        ol { @for step in &puzzle.solution.steps { li { (steps::words(teacher(puzzle, lang), step)) } } }
                    }
                }
            }
        }
    }
}

fn task(puzzle: &Puzzle, in_words: bool, lang: Lang) -> Markup {
    let reply = |reply| {
        if in_words { teacher(puzzle, lang).reply_in_words(reply) } else { reply.text(lang) }
    };
    html! {
        table {
            @for clue in &puzzle.clues {
                tr { @for symbol in clue.guess.to_string().chars() { td.box { (symbol) } } td.told { (reply(clue.reply)) } }
            }
            tr.blank { @for _ in 0..parts::places(&puzzle.rules) { td.box {} } td { (t!(lang, "puzzle-your-answer")) } }
        }
        // The symbols are listed for crossing out with a pencil.
        @if let Rules::Codes(codes) = puzzle.rules { p.symbols { @for symbol in codes.alphabet().symbols() { (symbol) " " } } }
    }
}
