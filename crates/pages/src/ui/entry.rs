//! The row that a guess or a secret is typed into, with its keypad and its notes.

use cowbell_middle::play::BoardStyle;
use cowbell_rules::{Rules, Symbol};
use cowbell_words::{Lang, t};
use maud::{Markup, html};

use super::{Icon, parts};
use crate::Fields;

/// More empty rows than fit on any screen. The style sheet shows those that do.
const MOST_EMPTY_ROWS: usize = 8;

pub struct Entry<'a> {
    pub rules: Rules,
    pub action: &'a str,
    pub hidden: &'a Fields,
    /// The key of the message on its button.
    pub label: &'static str,
    pub is_secret: bool,
    pub is_awaited: bool,
    /// Whether the keys are off too. Otherwise a guess can be drafted ahead of its turn.
    pub is_locked: bool,
    pub can_mark: bool,
    /// Another button under the keys.
    pub tool: Markup,
    /// What the page says about the last thing that was sent.
    pub remark: Markup,
    /// Fills the room between the row and the keypad.
    pub spare: Markup,
    /// Takes the keypad's place, or stands beside the board where there is room.
    pub hint: Markup,
    /// Shown only where there is room beside the board.
    pub aside: Markup,
}

impl<'a> Entry<'a> {
    pub fn new(rules: Rules, action: &'a str, hidden: &'a Fields) -> Self {
        let (tool, remark, spare, hint, aside) = Default::default();
        let (label, is_secret, is_awaited, can_mark) = ("web-guess", false, true, false);
        Self {
            rules,
            action,
            hidden,
            label,
            is_secret,
            is_awaited,
            is_locked: false,
            can_mark,
            tool,
            remark,
            spare,
            hint,
            aside,
        }
    }

    pub fn draw(&self, lang: Lang) -> Markup {
        html! {
            form #entry .entry method="post" action=(self.action) autocomplete="off" {
                (parts::hidden(self.hidden))
                (self.draft(lang))
                div #said .said { (parts::error_slot()) (self.remark) }
                div #spare .spare { (self.spare) }
                div #keys .dock.keys tabindex="-1" { div.pad { (self.keypad(lang)) (self.tools(lang)) } }
                div #side .side {
                    (self.hint)
                    @if self.can_mark { (notes(lang)) }
                    div #aside .aside { (self.aside) }
                }
            }
        }
    }

    /// The field holds the text, and the script shows it in the cells.
    fn draft(&self, lang: Lang) -> Markup {
        let is_code = matches!(self.rules, Rules::Codes(_));
        html! {
            div #draft .draft.waiting[!self.is_awaited] data-as-text[!is_code] {
                // A text field, because a number field refuses IME digits and drops leading zeros.
                input #code .secret[self.is_secret] readonly[self.is_locked] name="code" type="text" autocomplete="off" autocorrect="off" inputmode=(parts::input_mode(&self.rules))
                    autocapitalize="characters" spellcheck="false" enterkeyhint="go" placeholder="?"
                    aria-label=(t!(lang, if self.is_secret { "web-your-secret" } else { "web-your-guess" }));
                @if is_code { span.code data-keep="cells" aria-hidden="true" { @for _ in 0..parts::places(&self.rules) { span.cell {} } } }
            }
        }
    }

    fn keypad(&self, lang: Lang) -> Markup {
        let mut keys: Vec<Symbol> = match self.rules {
            Rules::Codes(codes) => codes.alphabet().symbols().collect(),
            Rules::Numbers(_) => ('0'..='9').filter_map(Symbol::from_char).collect(),
        };
        // As on a keyboard, 0 comes after 9.
        if keys.len() == 10 && keys[9].to_char() == '9' {
            keys.rotate_left(1);
        }
        let style = BoardStyle::of(&self.rules);
        html! {
            div.keypad.many[keys.len() > 15].one-line[keys.len() <= 8] role="group" aria-label=(t!(lang, "web-keypad")) {
                @for key in keys { button.key type="button" tabindex="-1" disabled[self.is_locked] data-key=(key) data-peg=[parts::peg(key, style)] data-symbol=[self.can_mark.then_some(key)] { (key) } }
            }
        }
    }

    /// Enter presses a form's first button, so the main one comes first, and is drawn on the right.
    fn tools(&self, lang: Lang) -> Markup {
        html! {
            div.tools {
                button #send .primary name="action" value=(if self.is_secret { "hide" } else { "guess" }) disabled[!self.is_awaited]
                    data-needs-text=(t!(lang, "web-type-first")) data-needs-all=(t!(lang, "web-fill-blanks")) { (t!(lang, self.label)) }
                button #erase type="button" aria-label=(t!(lang, "web-erase")) { (Icon::ERASE) }
                (self.tool)
                @if self.is_secret { (peek_button(lang)) }
                @if self.can_mark {
                    button #open-notes type="button" data-show="notes" { (t!(lang, "web-notes")) }
                    button #save-marks name="action" value="mark" data-keeps-text hidden {}
                }
            }
        }
    }
}

/// The script draws the grid, as it holds the marks until they are saved. In the labels, it puts a
/// symbol or a place where the `_` is.
fn notes(lang: Lang) -> Markup {
    html! {
        section #notes .dock.notes tabindex="-1" aria-label=(t!(lang, "web-notes"))
            data-out=(t!(lang, "web-mark-out")) data-certain=(t!(lang, "web-mark-certain")) data-place=(t!(lang, "web-place", place = "_")) {
            p.quiet { b { (t!(lang, "web-notes")) } " " (t!(lang, "web-notes-help")) }
            div.note-grid data-keep={ "grid-" (lang.tag()) } {}
            div.tools {
                button.primary type="button" data-show="keys" { (t!(lang, "web-done")) }
                button #clear-notes type="button" data-set-marks="/" { (t!(lang, "helper-clear")) }
                button #undo-note type="button" { (t!(lang, "helper-undo")) }
            }
        }
    }
}

/// Shows the secret that is being typed. The style sheet masks it otherwise.
pub fn peek_button(lang: Lang) -> Markup {
    html! { button #peek type="button" aria-pressed="false" { (t!(lang, "web-peek")) } }
}

/// The rows still to be played after this one.
pub fn empty_rows(rules: &Rules, tries_left: Option<usize>) -> Markup {
    let Rules::Codes(codes) = rules else { return html! {} };
    let count = tries_left.map_or(MOST_EMPTY_ROWS, |tries| (tries - 1).min(MOST_EMPTY_ROWS));
    html! { div.empty-rows { @for _ in 0..count { div { span.code { @for _ in 0..codes.length() { i {} } } } } } }
}

/// What the two halves of a reply mean, in a few words.
pub fn legend(rules: &Rules, lang: Lang) -> Markup {
    let style = BoardStyle::of(rules);
    let [right, wrong] = match style {
        BoardStyle::Number => return html! {},
        BoardStyle::Pegs => ["", ""],
        BoardStyle::Strikes => ["S", "B"],
        BoardStyle::Plain => ["A", "B"],
    };
    html! {
        p.legend.pegs[style == BoardStyle::Pegs] {
            span { i.a {} b.a { (right) } " " (t!(lang, "web-right-place")) } " "
            span { i.b {} b.b { (wrong) } " " (t!(lang, "web-wrong-place")) }
        }
    }
}
