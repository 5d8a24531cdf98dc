//! The style sheet, scripts and icon that the pages name.

use cowbell_middle::token;

const CSS: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

pub struct Asset {
    pub name: &'static str,
    pub content_type: &'static str,
    pub text: &'static str,
}

impl Asset {
    pub fn is_script(&self) -> bool {
        self.content_type == SCRIPT
    }
}

macro_rules! asset {
    ($script:literal) => {
        asset!($script, SCRIPT, concat!("js/", $script))
    };
    ($name:literal, $content_type:expr, $($path:expr),+) => {
        Asset {
            name: $name,
            content_type: $content_type,
            text: concat!($(include_str!(concat!("../assets/", $path))),+),
        }
    };
}

pub(crate) const PAPER_STYLE: &str = include_str!("../assets/css/worksheet.css");

/// The assets that every host has.
pub static SHARED: [Asset; 18] = [
    asset!(
        "style.css",
        CSS,
        "css/base.css",
        "css/layout.css",
        "css/ui.css",
        "css/charts.css",
        "css/board.css",
        "css/frame.css",
        "css/play.css",
        "css/pegs.css",
        "css/helper.css",
        "css/learn.css",
        "css/lessons.css",
        "css/challenge.css",
        "css/room.css",
        "css/worksheet.css"
    ),
    asset!("icon.svg", "image/svg+xml", "icon.svg"),
    asset!("start.js"),
    asset!("page.js"),
    asset!("transport.js"),
    asset!("forms.js"),
    asset!("draft.js"),
    asset!("notes.js"),
    asset!("frame.js"),
    asset!("menu.js"),
    asset!("bell.js"),
    asset!("taps.js"),
    asset!("view.js"),
    asset!("helper.js"),
    asset!("steps.js"),
    asset!("lessons.js"),
    asset!("chooser.js"),
    asset!("extras.js"),
];

/// The scripts that only a server has. The entry comes first.
pub(crate) static SERVER: [Asset; 3] = [
    asset!("server.js", SCRIPT, "js/server/server.js"),
    asset!("room.js", SCRIPT, "js/server/room.js"),
    asset!("contact.js", SCRIPT, "js/server/contact.js"),
];

pub fn of_server() -> impl Iterator<Item = &'static Asset> {
    SERVER.iter().chain(&SHARED)
}

/// The name of the assets' folder: a hash of its files, so that browsers can cache them for good
/// and never mix two builds.
pub fn edition<'a>(files: impl Iterator<Item = &'a [u8]>) -> String {
    token::derived(files.collect::<Vec<_>>().concat(), 8)
}
