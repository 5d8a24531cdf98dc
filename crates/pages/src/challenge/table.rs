//! The table of a hosted challenge, and how its class did. Players, maker and projector share these.

use cowbell_middle::challenge::table::Line;
use cowbell_middle::challenge::{PublicView, Wrapup};
use cowbell_middle::play::BoardStyle;
use cowbell_words::{Lang, t};
use maud::{Markup, html};

use crate::ui::{charts, parts};

pub fn title(view: &PublicView, lang: Lang) -> String {
    lang.hosted_title(view.title.as_ref(), &view.maker_name)
}

/// How often a page fetches itself again, in seconds. An archived table changes only while a review is out.
pub fn refresh(view: &PublicView, seconds: u32) -> Option<u32> {
    (!view.is_archived || view.lines.iter().any(|line| line.awaits_review)).then_some(seconds)
}

pub fn progress(view: &PublicView, lang: Lang) -> Markup {
    let finished = view.lines.iter().filter(|line| line.has_finished()).count();
    html! { h2 #progress { (t!(lang, "hosted-progress", finished = finished, players = view.lines.len())) } }
}

/// The line of player `own` stands out. `last_cell` adds a column.
pub fn table(
    view: &PublicView,
    own: Option<usize>,
    name: impl Fn(&Line) -> Markup,
    last_cell: Option<&dyn Fn(&Line) -> Markup>,
    lang: Lang,
) -> Markup {
    html! {
        (progress(view, lang))
        @if !view.lines.is_empty() {
            table #table .table aria-labelledby="progress" {
                thead { tr { @for heading in lang.standing_headings() { th scope="col" { (heading) } } @if last_cell.is_some() { td {} } } }
                tbody {
                    @for line in &view.lines {
                        @let [rank, _, result, guesses, loss] = lang.standing(line);
                        tr.own[own == Some(line.number)] id={ "player-" (line.number) } {
                            td { (rank) } th scope="row" { (name(line)) } td { (result) } td { (guesses) } td { (loss) }
                            @if let Some(cell) = last_cell { td { (cell(line)) } }
                        }
                    }
                }
            }
            p.quiet { (t!(lang, "hosted-ranking")) }
        }
    }
}

/// The secret, the spread of results, and the most common slip.
pub fn wrapup(Wrapup { secret, spread, lesson }: &Wrapup, lang: Lang) -> Markup {
    html! {
        section #wrapup .panel.wrapup.won data-places=(parts::places(&spread.rules)) {
            h2 { (t!(lang, "web-the-secret")) }
            div.secrets { (parts::guess(*secret, BoardStyle::of(&spread.rules), false)) }
            (charts::spread(spread, None, "hosted-spread", lang))
            @if let Some((habit, players)) = *lesson {
                p #slip .warning { small { (t!(lang, "hosted-slip", players = players)) } " " b { (lang.slip(habit)) } }
            }
        }
    }
}
