//! The icons: lines of one weight, on a grid of 24.

use maud::{Markup, Render, html};

/// The `d` of an SVG path. An icon only decorates, so its control needs a label too.
#[derive(Clone, Copy)]
pub struct Icon(&'static str);

impl Icon {
    pub const BACK: Self = Self("M15 5l-7 7 7 7");
    pub const BOMB: Self = Self("M10 7a7 7 0 1 0 .01 0zM15 9l2.5-2.5M20 4l1-1M21 7h1M17 3V2");
    pub const BULB: Self = Self("M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z");
    pub const CALENDAR: Self = Self("M4 6h16v14H4zM4 11h16M8 3v4M16 3v4");
    pub const CAP: Self = Self("M2 9l10-5 10 5-10 5zM6 11.5V16c3 3 9 3 12 0v-4.5M22 9v6");
    pub const CHECK: Self = Self("M5 13l4.5 4.5L19 7");
    pub const CLOSE: Self = Self("M6 6l12 12M18 6L6 18");
    pub const DOWN: Self = Self("M12 4v16M5 13l7 7 7-7");
    pub const ERASE: Self = Self("M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5");
    pub const EXCLAMATION: Self = Self("M12 5v9M12 18.5v.5");
    pub const LOCK: Self = Self("M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4M12 15v2");
    pub const MORE: Self =
        Self("M5 11a1 1 0 1 0 .01 0zM12 11a1 1 0 1 0 .01 0zM19 11a1 1 0 1 0 .01 0z");
    pub const PENCIL: Self = Self("M4 20l1-4L16 5l3 3L8 19zM14 7l3 3");
    pub const PEOPLE: Self = Self(
        "M9 5a3.5 3.5 0 1 0 .01 0zM2 20c0-7 14-7 14 0M16 5.5a3.5 3.5 0 0 1 0 6M19 15.5c2 1 3 2.5 3 4.5",
    );
    pub const PERSON: Self = Self("M12 4a4 4 0 1 0 .01 0zM4 21c0-8 16-8 16 0");
    pub const PLAY: Self = Self("M7 4.5v15l12-7.5z");
    pub const QUESTION: Self = Self("M8 8.5a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3M12 19v.5");
    pub const REPEAT: Self = Self("M20 12a8 8 0 1 1-2.5-5.8L20 8.5M20 3.5v5h-5");
    pub const SEARCH: Self = Self("M10.5 4a6.5 6.5 0 1 0 .01 0zM15.5 15.5L21 21");
    pub const SEND: Self = Self("M21 3L3 10l7 4 4 7zM21 3L10 14");
    pub const SLIDERS: Self = Self("M4 7h16M4 17h16M9 4v6M15 14v6");
    pub const STAR: Self =
        Self("M12 3.5l2.6 5.6 6 .7-4.5 4.2 1.2 6-5.3-3-5.3 3 1.2-6-4.5-4.2 6-.7z");
    pub const SWORDS: Self = Self("M4 4l16 16M20 4L4 20M14 19l5-5M5 14l5 5");
    pub const UP: Self = Self("M12 20V4M5 11l7-7 7 7");
    pub const WAVE: Self = Self("M4 14c3-7 6-5 8-2s5 5 8-2");
}

impl Render for Icon {
    fn render(&self) -> Markup {
        html! { svg.icon viewBox="0 0 24 24" aria-hidden="true" { path d=(self.0) {} } }
    }
}
