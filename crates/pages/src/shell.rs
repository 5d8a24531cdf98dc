//! The static site's one HTML file. It holds the first page in each language, so that the board can
//! be shown and typed on before the engine has arrived.

use cowbell_game::Dice;
use cowbell_middle::play::Venue;
use cowbell_middle::play::own_game::{self, Opened, Start};
use cowbell_middle::store::MemoryStore;
use cowbell_middle::{Error, Local, Result};
use cowbell_words::{Lang, t};
use jiff::Timestamp;
use jiff::civil::Date;
use maud::{DOCTYPE, Markup, html};

use crate::ui::layout;
use crate::{Hosting, Visit, play};

const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    img-src 'self'; connect-src 'self'; worker-src 'self'; child-src 'self'; manifest-src 'self'; \
    form-action 'none'; base-uri 'none'";

/// `script` is the one module that runs the page.
pub fn shell(hosting: &Hosting, script: &str) -> Result<String> {
    let visit = |lang| Visit::new("/", lang, Date::ZERO, hosting.clone());
    let english = visit(Lang::English);
    let first_pages = Lang::ALL.map(|lang| first_page(&visit(lang)));
    let page = html! {
        (DOCTYPE)
        html lang="en" data-edition=(hosting.edition) data-rooms-url=[hosting.rooms_url()] {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="referrer" content="same-origin";
                // Without `defer`, the policy above keeps Chrome from asking for the next files meanwhile.
                script defer src="boot.js" {}
                (layout::head(&english, ["cowbell", &in_all_languages("site-description").join(" ")], &[script]))
                link rel="manifest" href="manifest.json";
                link rel="apple-touch-icon" href=(english.asset("icon-192.png"));
            }
            body {
                noscript { (notice("site-unsupported")) }
                div #unsupported hidden { (notice("site-unsupported")) }
                div #unloaded hidden { (notice("site-not-loaded")) }
                @for (lang, page) in Lang::ALL.into_iter().zip(first_pages) {
                    template lang=(lang.tag()) { (page?) }
                }
            }
        }
    };
    Ok(page.into_string())
}

/// Its game is never played: the engine's own page takes its place before a move is sent.
fn first_page(visit: &Visit) -> Result<Markup> {
    let host = Local::new(MemoryStore::default(), Timestamp::UNIX_EPOCH, Dice::from_seed(0));
    let setup = visit.query.setup(Venue::OneDevice, visit.today)?;
    let Opened::Fresh(game) = own_game::open(&host, &Start::Setup(setup))? else {
        return Err(Error::NotFound);
    };
    Ok(layout::body(visit, &play::own_game::fresh(visit, &game, None)))
}

fn in_all_languages(key: &str) -> [String; 3] {
    Lang::ALL.map(|lang| t!(lang, key))
}

fn notice(key: &str) -> Markup {
    html! { @for (lang, text) in Lang::ALL.into_iter().zip(in_all_languages(key)) { p.notice lang=(lang.tag()) { (text) } } }
}
