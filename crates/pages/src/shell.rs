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
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::ui::layout;
use crate::{Hosting, Visit, play};

/// The content security policy, but for its list of scripts.
const POLICY: &str = "default-src 'none'; style-src 'self'; img-src 'self'; connect-src 'self'; \
    worker-src 'self'; child-src 'self'; manifest-src 'self'; form-action 'none'; base-uri 'none'";

/// What the static site's page loads. Each hash is as an `integrity` attribute takes it.
pub struct Loader<'a> {
    /// The text of the script that runs first, inside the page.
    pub boot: &'a str,
    pub boot_hash: &'a str,
    /// The name of the one module that runs the page.
    pub script: &'a str,
    pub script_hash: &'a str,
    pub style_hash: &'a str,
}

/// The text of index.html.
pub fn shell(hosting: &Hosting, loader: &Loader) -> Result<String> {
    let policy = format!("{POLICY}; script-src 'self' 'wasm-unsafe-eval' '{}'", loader.boot_hash);
    let visit = |lang| Visit::new("/", lang, Date::ZERO, hosting.clone());
    let english = visit(Lang::English);
    let first_pages = Lang::ALL.map(|lang| first_page(&visit(lang)));
    let page = html! {
        (DOCTYPE)
        html lang="en" data-edition=(hosting.edition) data-rooms-url=[hosting.rooms_url()] {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(policy);
                meta name="referrer" content="same-origin";
                script { (PreEscaped(loader.boot)) }
                (layout::head(&english, ["cowbell", &in_all_languages("site-description").join(" ")]))
                link rel="stylesheet" href=(english.asset("style.css")) integrity=(loader.style_hash);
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
                // Last, so that a page that was cut short doesn't run.
                script type="module" src=(english.asset(loader.script)) integrity=(loader.script_hash) {}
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
    Ok(layout::body(visit, &play::own_game::fresh(visit, &game, None, false)))
}

fn in_all_languages(key: &str) -> [String; 3] {
    Lang::ALL.map(|lang| t!(lang, key))
}

fn notice(key: &str) -> Markup {
    html! { @for (lang, text) in Lang::ALL.into_iter().zip(in_all_languages(key)) { p.notice lang=(lang.tag()) { (text) } } }
}
