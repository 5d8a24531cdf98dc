//! A hint's card. The script lights the rows and symbols that it speaks of, while it is open.

use cowbell_middle::saved::Marks;
use cowbell_reason::Fact;
use cowbell_reason::lesson::Focus;
use cowbell_words::{Lang, t};
use maud::{Markup, html};

use super::{Icon, steps};

pub struct HintCard {
    /// Differs from that of the hint before. A new hint opens, even if the last one was closed.
    pub number: usize,
    pub focus: Focus,
    pub words: Markup,
    /// What the player can note down from it.
    pub facts: Vec<Fact>,
    /// The button that goes on from it.
    pub next: Markup,
}

impl HintCard {
    pub fn draw(&self, marks: Marks, lang: Lang) -> Markup {
        let noted = Some(marks.learning(&self.facts)).filter(|&noted| noted != marks);
        let content = html! {
            (self.words)
            div.actions {
                @if let Some(noted) = noted { button #note-down type="button" data-set-marks=(String::from(noted)) { (t!(lang, "lesson-mark")) } }
                (self.next)
            }
        };
        html! {
            section #hint .dock.hint data-number=(self.number) tabindex="-1" aria-label=(t!(lang, "web-hint")) {
                button #close-hint .round type="button" data-show="keys" aria-label=(t!(lang, "web-close")) { (Icon::CLOSE) }
                (steps::lighting(&self.focus, content))
            }
        }
    }
}

/// The button under the keys. It opens the hint that has been given, or else asks for one.
pub fn button(has_hint: bool, lang: Lang) -> Markup {
    html! {
        @if has_hint { button #open-hint type="button" data-show="hint" { (t!(lang, "web-hint")) } }
        @else { (ask("ask-hint", t!(lang, "web-hint"))) }
    }
}

/// A button that asks for a hint.
pub fn ask(id: &str, label: String) -> Markup {
    html! { button id=(id) name="action" value="hint" data-keeps-text { (label) } }
}
