//! The style sheet, scripts and icon, which are part of the binary.

use std::sync::LazyLock;

use axum::extract::Path;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::IntoResponse;

use super::refusal::{Answer, Refusal};
use crate::chance::derived_token;

const CSS: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

macro_rules! web {
    ($($name:literal),+) => { concat!($(include_str!(concat!("../../web/", $name))),+) };
}

const FILES: [(&str, &str, &str); 9] = [
    ("style.css", CSS, web!("css/base.css", "css/forms.css", "css/game.css", "css/charts.css")),
    ("icon.svg", "image/svg+xml", web!("icon.svg")),
    ("main.js", SCRIPT, web!("js/main.js")),
    ("page.js", SCRIPT, web!("js/page.js")),
    ("forms.js", SCRIPT, web!("js/forms.js")),
    ("keypad.js", SCRIPT, web!("js/keypad.js")),
    ("marks.js", SCRIPT, web!("js/marks.js")),
    ("room.js", SCRIPT, web!("js/room.js")),
    ("extras.js", SCRIPT, web!("js/extras.js")),
];

/// Changes with the files, so browsers can keep them for good.
static EDITION: LazyLock<String> =
    LazyLock::new(|| derived_token(&FILES.map(|(_, _, text)| text).concat(), 8));

pub fn url(name: &str) -> String {
    format!("/assets/{}/{name}", *EDITION)
}

pub fn scripts() -> impl Iterator<Item = String> {
    FILES.into_iter().filter(|(_, kind, _)| *kind == SCRIPT).map(|(name, _, _)| url(name))
}

pub async fn serve(Path((_edition, name)): Path<(String, String)>) -> Answer {
    let (_, kind, text) =
        FILES.into_iter().find(|(known, _, _)| *known == name).ok_or_else(Refusal::not_found)?;
    Ok(([(CONTENT_TYPE, kind), (CACHE_CONTROL, "public, max-age=31536000, immutable")], text)
        .into_response())
}
