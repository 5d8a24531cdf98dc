//! A review: the one thing to learn, each guess with its grade, and the figures last.

use cowbell_middle::learn::progress;
use cowbell_middle::learn::review::GameReview;
use cowbell_middle::play::BoardStyle;
use cowbell_middle::{Host, Result};
use cowbell_words::{Lang, Telling, Wording, t};
use maud::{Markup, html};

use crate::ui::layout::Main;
use crate::ui::parts::{self, Span};
use crate::{Fields, Response, Route, Visit};

/// The loss or luck, in guesses, that fills its bar.
const FULL_SCALE: f64 = 1.0;

pub fn show(host: &impl Host, visit: &Visit, id: &str, seat: usize) -> Result<Response> {
    Ok(Response::page(visit, page(visit, id, &progress::review_and_grade(host, id, seat)?)))
}

fn page(visit: &Visit, id: &str, game: &GameReview) -> Main {
    let (reasoned, review) = (&game.reasoned, &game.reasoned.review);
    let (lang, title) = (visit.lang, t!(visit.lang, "web-review"));
    let telling =
        Telling::new(reasoned, BoardStyle::of(&reasoned.rules), game.is_against_evil, lang);
    // The opening says "you", so only the player's own review has it.
    let opening = telling.opening().filter(|_| game.is_own);
    let again = |index: usize| {
        let address = || visit.address(&Route::Practice, &Fields::of_turn(id, index + 1));
        (game.is_own && review.turns[index].is_worth_practice()).then(address)
    };
    let content = html! {
        section.narrow {
            h1 { (title) }
            div #review {
                @if let Some([takeaway, verdict]) = opening { p.takeaway { (takeaway) } p.verdict { (verdict) } }
                ol.turns { @for index in 0..review.turns.len() { (turn(&telling, index, again(index), lang)) } }
                details.figures {
                    summary { (t!(lang, "review-figures")) }
                    @for line in telling.sum() { p { (line) } }
                    p.quiet { (telling.legend()) }
                }
            }
            p { a href=(visit.link(&Route::Game(id.into()))) { (t!(lang, "web-back-to-game")) } }
        }
    };
    Main::new(title, content)
}

fn turn(telling: &Telling, index: usize, again: Option<String>, lang: Lang) -> Markup {
    let Telling { review, style, .. } = *telling;
    let turn = &review.turns[index];
    // On a linear scale, everything after the second guess would be too small to see.
    let height = |secrets: u64| (secrets as f64).ln() + 0.25;
    let share = |secrets| height(secrets) / height(review.turns[0].before);
    let falling = [("before", turn.before), ("after", turn.after)].map(|(class, secrets)| Span {
        class,
        start: 0.0,
        length: share(secrets),
    });
    let luck = (turn.luck / FULL_SCALE).clamp(-1.0, 1.0) / 2.0;
    let luck_span = Span {
        class: if luck < 0.0 { "bad" } else { "good" },
        start: 0.5 + luck.min(0.0),
        length: luck.abs(),
    };
    html! {
        li {
            div.played { (parts::guess(turn.clue.guess, style, false)) (parts::reply(turn.clue.reply, style, lang)) b.grade data-grade=(turn.grade.name()) { (turn.grade.text(lang)) } }
            div.falling {
                span { (t!(lang, "web-candidates")) " " b { (turn.before) " → " (turn.after) } }
                (parts::bar(&falling))
            }
            div.measure {
                span { (t!(lang, "column-loss")) " " b { (telling.losses.0[index].size()) } }
                (parts::bar(&[Span { class: "bad", start: 0.0, length: turn.loss / FULL_SCALE }]))
            }
            div.measure {
                span { (telling.luck_heading()) " " b { (telling.lucks.0[index].signed()) } }
                (parts::bar(&[luck_span, Span { class: "axis", start: 0.49, length: 0.02 }]))
            }
            @if let Some(note) = telling.note(index) {
                p.note { (note) @if let Some(address) = again { " " a href=(address) { (t!(lang, "practice-again")) } } }
            }
        }
    }
}
