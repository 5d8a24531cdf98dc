//! The page for a classroom's projector. It is drawn from the public view, and has no control.

use cowbell_middle::challenge::PublicView;
use cowbell_words::t;
use maud::html;

use super::table;
use crate::ui::layout::{Main, Shape};
use crate::ui::{Icon, parts, share};
use crate::{Route, Visit};

const REFRESH_SECONDS: u32 = 2;
/// The lines of a column and the number of columns, for ever larger classes. The last takes 200.
const SIZES: [(usize, usize); 6] = [(10, 1), (10, 2), (15, 2), (15, 3), (24, 4), (34, 6)];

pub fn page(visit: &Visit, view: &PublicView) -> Main {
    let (lang, title) = (visit.lang, table::title(view, visit.lang));
    let link = visit.origin.url.clone() + &visit.link(&Route::Hosted(view.id.clone()));
    let size = SIZES.iter().position(|(lines, columns)| lines * columns >= view.lines.len());
    let content = html! {
        div.projector {
            div #aside {
                h1 { (title) }
                @if let Some(wrapup) = &view.wrapup {
                    (table::wrapup(wrapup, lang))
                } @else if view.is_closed {
                    p #closed .warning { (t!(lang, "hosted-closed")) }
                } @else {
                    (share::qr_code(&link, lang))
                    p #link { (link) }
                    p.quiet { (parts::with_rules(&lang.challenge_line(&view.setup))) }
                    @if visit.origin.works_only_here { p.quiet { (t!(lang, "serve-only-here")) } }
                }
            }
            section #standings {
                (table::progress(view, lang))
                ol data-size=(size.unwrap_or(SIZES.len() - 1)) {
                    @for line in &view.lines {
                        @let [rank, name, result, guesses, _] = lang.standing(line);
                        li.found[line.rank.is_some()] id={ "player-" (line.number) } {
                            span.rank { (rank) } " " b { (name) } " "
                            span.unseen { (result) } " "
                            span.count { (guesses) }
                            @if line.rank.is_some() { (Icon::CHECK) } @else if line.has_finished() { (Icon::CLOSE) } @else { (Icon::MORE) }
                        }
                    }
                }
                p.quiet { (t!(lang, "hosted-projector-legend")) }
            }
        }
    };
    Main {
        shape: Shape::Bare,
        refresh: table::refresh(view, REFRESH_SECONDS),
        ..Main::new(title, content)
    }
}
