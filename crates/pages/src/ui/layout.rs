//! The frame around every page.

use cowbell_words::{Lang, t};
use maud::{DOCTYPE, Markup, html};

use crate::hosting::Kind;
use crate::{Route, Visit};

/// A page without its frame, and what the script reads from its `<main>`.
#[derive(Default)]
pub struct Main {
    pub title: String,
    pub content: Markup,
    /// Said by screen readers whenever it changes.
    pub announcement: String,
    /// For a room: the address of its socket, and the version that this page shows.
    pub live: Option<(String, u64)>,
    /// For a page without a socket: how often the script fetches it again, in seconds.
    pub refresh: Option<u32>,
    /// The text for a link's preview. By default it says what cowbell is.
    pub description: Option<String>,
    /// Whether it has a keypad, which a phone keeps under the thumb.
    pub has_keypad: bool,
}

impl Main {
    pub fn new(title: String, content: Markup) -> Self {
        Self { title, content, ..Self::default() }
    }

    pub fn element(&self) -> Markup {
        let (socket, version) = self.live.clone().unzip();
        html! {
            main #main .playing[self.has_keypad] data-title=(self.full_title()) data-announce=(self.announcement)
                data-socket=[socket] data-version=[version] data-refresh=[self.refresh] { (self.content) }
        }
    }

    fn full_title(&self) -> String {
        format!("{} · cowbell", self.title)
    }

    pub fn document(&self, visit: &Visit) -> String {
        let scripts = match &visit.hosting.kind {
            Kind::Server { scripts } => &scripts[..],
            Kind::Static { .. } => &[],
        };
        let description =
            self.description.clone().unwrap_or_else(|| t!(visit.lang, "site-description"));
        let document = html! {
            (DOCTYPE)
            html lang=(visit.lang.tag()) {
                head {
                    meta charset="utf-8";
                    (head(visit, [&self.full_title(), &description]))
                    link rel="stylesheet" href=(visit.asset("style.css"));
                    @if let [entry, imported @ ..] = scripts {
                        script type="module" src=(visit.asset(entry)) {}
                        @for script in imported { link rel="modulepreload" href=(visit.asset(script)); }
                    }
                }
                body { (body(visit, self)) }
            }
        };
        document.into_string()
    }
}

/// What every page's `<head>` has, on any host.
pub fn head(visit: &Visit, [title, description]: [&str; 2]) -> Markup {
    html! {
        meta name="viewport" content="width=device-width, initial-scale=1";
        meta name="color-scheme" content="light dark";
        title { (title) }
        meta name="description" content=(description);
        meta property="og:title" content=(title);
        meta property="og:description" content=(description);
        link rel="icon" href=(visit.asset("icon.svg"));
    }
}

pub fn body(visit: &Visit, main: &Main) -> Markup {
    html! { (header(visit)) (main.element()) (footer(visit)) }
}

fn header(visit: &Visit) -> Markup {
    let (lang, hosting) = (visit.lang, &visit.hosting);
    let links = [
        (Route::Chooser, "nav-new"),
        (if hosting.has_rooms() { Route::Rooms } else { Route::Challenges }, "nav-together"),
        (Route::Helper, "nav-helper"),
        (Route::History, "nav-history"),
    ];
    let offline = if hosting.is_static() { "site-not-loaded" } else { "web-offline" };
    html! {
        header data-offline=(t!(lang, offline)) data-too-large=(t!(lang, "web-too-large", mebibytes = hosting.import_bytes() >> 20)) data-waiting=(t!(lang, "web-waiting"))
            data-unsent=(t!(lang, "web-unsent")) data-about=(t!(lang, "web-about", text = 1, reason = 2)) {
            a.brand href=(visit.link(&Route::Home)) { img src=(visit.asset("icon.svg")) alt="" width="26" height="26"; span { "cowbell" } }
            nav aria-label=(t!(lang, "nav-label")) {
                @for (route, key) in links {
                    a href=(visit.link(&route)) aria-current=[(visit.page_route() == &route).then_some("page")] { (t!(lang, key)) }
                }
            }
            p #reconnecting .banner.floating role="status" data-keep="reconnecting" hidden { (t!(lang, "web-reconnecting")) }
            p #waiting .banner.floating role="status" data-keep="waiting" {}
            p #notice .banner.floating role="alert" data-keep="notice" {}
            div #announcer .unseen role="status" data-keep="announcer" {}
            @if !hosting.is_saving { p #not-saving .banner { (t!(lang, "site-not-saving")) } }
        }
    }
}

fn footer(visit: &Visit) -> Markup {
    html! {
        footer {
            nav aria-label=(t!(visit.lang, "nav-language")) {
                @for lang in Lang::ALL {
                    a href=(visit.link_in(lang)) lang=(lang.tag()) aria-current=[(lang == visit.lang).then_some("true")] {
                        (t!(lang, "language-name"))
                    }
                }
            }
        }
    }
}

/// The script takes the reason from here, and shows it beside the form that was sent.
pub fn refusal(visit: &Visit, reason: &str, offers: Markup) -> Main {
    let title = t!(visit.lang, "web-refused");
    let content = html! {
        section.narrow {
            h1 { (title) }
            p #refusal { (reason) }
            (offers)
            p { a.button href=(visit.link(&Route::Home)) { (t!(visit.lang, "web-home")) } }
        }
    };
    Main::new(title, content)
}
