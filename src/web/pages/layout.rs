//! The frame around every page.

use maud::{DOCTYPE, Markup, html};

use crate::i18n::{Lang, t};
use crate::web::assets;
use crate::web::visit::Visit;

/// What the script reads from `<main>`.
#[derive(Default)]
pub struct Main {
    pub title: String,
    /// Said by screen readers whenever it changes.
    pub announcement: String,
    /// Where the page's views come from, and how new this one is.
    pub live: Option<(String, u64)>,
}

impl Main {
    pub fn titled(title: String) -> Self {
        Self { title, ..Self::default() }
    }

    pub fn wrap(&self, content: Markup) -> Markup {
        let (socket, version) = self.live.clone().unzip();
        html! {
            main #main data-title=(self.full_title()) data-announce=(self.announcement) data-socket=[socket] data-version=[version] {
                (content)
            }
        }
    }

    fn full_title(&self) -> String {
        format!("{} · cowbell", self.title)
    }

    pub fn page(&self, visit: &Visit, content: Markup) -> Markup {
        let lang = visit.lang;
        html! {
            (DOCTYPE)
            html lang=(lang.tag()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta name="color-scheme" content="light dark";
                    title { (self.full_title()) }
                    link rel="icon" href=(assets::url("icon.svg"));
                    link rel="stylesheet" href=(assets::url("style.css"));
                    @for script in assets::scripts() { link rel="modulepreload" href=(script); }
                    script type="module" src=(assets::url("main.js")) {}
                }
                body data-offline=(t!(lang, "web-offline")) data-too-large=(t!(lang, "web-too-large")) {
                    (header(visit))
                    (self.wrap(content))
                    (footer(visit))
                }
            }
        }
    }
}

fn header(visit: &Visit) -> Markup {
    let lang = visit.lang;
    let links = [
        ("/new", "nav-new"),
        ("/rooms", "nav-together"),
        ("/helper", "nav-helper"),
        ("/history", "nav-history"),
    ];
    html! {
        header {
            a.brand href="/" { img src=(assets::url("icon.svg")) alt="" width="26" height="26"; span { "cowbell" } }
            nav aria-label=(t!(lang, "nav-label")) {
                @for (path, key) in links {
                    a href=(path) aria-current=[(visit.uri.path() == path).then_some("page")] { (t!(lang, key)) }
                }
            }
            p #reconnecting .banner role="status" hidden { (t!(lang, "web-reconnecting")) }
            @if !visit.is_saving { p.banner { (t!(lang, "web-not-saving")) } }
            div #announcer .unseen role="status" {}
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
pub fn refusal(visit: &Visit, reason: &str) -> Markup {
    let title = t!(visit.lang, "web-refused");
    let content = html! {
        section.narrow {
            h1 { (title) }
            p #refusal { (reason) }
            p { a.button href="/" { (t!(visit.lang, "web-home")) } }
        }
    };
    Main::titled(title).page(visit, content)
}
