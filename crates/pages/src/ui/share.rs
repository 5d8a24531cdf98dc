//! A link to pass on: as a QR code, as text, and through the phone's share sheet.

use cowbell_words::{Lang, t};
use maud::{Markup, html};
use qrcode::{Color, EcLevel, QrCode};

use super::parts;
use crate::Visit;

/// The light border that a scanner needs, in modules.
const QUIET_ZONE: usize = 4;

/// `line` is what to post with the link.
pub fn invitation(visit: &Visit, address: &str, line: &str) -> Markup {
    let (lang, link) = (visit.lang, visit.origin.url.clone() + address);
    html! {
        div.invitation {
            (qr_code(&link, lang))
            div {
                p #line { (parts::with_rules(line)) }
                p #link .link { (link) }
                div.actions {
                    (button(line, Some(&link), "web-share", lang))
                    (copy_button("#link", t!(lang, "web-copy-link"), lang))
                }
                @if visit.origin.works_only_here { p.quiet { (t!(lang, "serve-only-here")) } }
            }
        }
    }
}

/// A link that is too long for a QR code gets none.
pub fn qr_code(link: &str, lang: Lang) -> Markup {
    let Ok(code) = QrCode::with_error_correction_level(link, EcLevel::L) else { return html! {} };
    let (width, mut path) = (code.width(), String::new());
    for (y, row) in code.into_colors().chunks(width).enumerate() {
        path += &format!("M{QUIET_ZONE} {}.5", y + QUIET_ZONE);
        for run in row.chunk_by(PartialEq::eq) {
            path += &if run[0] == Color::Dark {
                format!("h{}", run.len())
            } else {
                format!("m{} 0", run.len())
            };
        }
    }
    let size = width + 2 * QUIET_ZONE;
    html! {
        svg.qr xmlns="http://www.w3.org/2000/svg" viewBox={ "0 0 " (size) " " (size) } shape-rendering="crispEdges" role="img" aria-label=(t!(lang, "web-qr")) {
            rect width="100%" height="100%" fill="#fff" {}
            path d=(path) stroke="#000" {}
        }
    }
}

/// A button that copies the text of the element that `selector` finds.
pub fn copy_button(selector: &str, label: String, lang: Lang) -> Markup {
    html! { button.primary type="button" data-copy=(selector) data-done=(t!(lang, "web-copied")) { (label) } }
}

/// A button that hands a text and a link to the phone's share sheet, or else copies them.
pub fn button(text: &str, link: Option<&str>, label: &str, lang: Lang) -> Markup {
    let text = link.map_or_else(|| text.into(), |link| format!("{text}\n{link}"));
    html! { button.share type="button" data-share=(text) data-done=(t!(lang, "web-copied")) { (t!(lang, label)) } }
}

/// The script fills and shows this where a download can't save a file, as in a chat app's browser.
pub fn file_as_text(why: String, label: String, lang: Lang) -> Markup {
    html! {
        div #export-as-text .warning hidden {
            p { (why) }
            pre #export-text hidden {}
            (copy_button("#export-text", label, lang))
        }
    }
}
