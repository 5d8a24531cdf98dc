//! The field and the keypad for a guess or a secret, and what stands beside them.

use cowbell_middle::play::BoardStyle;
use cowbell_middle::saved::Marks;
use cowbell_rules::{Rules, Symbol};
use cowbell_words::{Lang, t};
use maud::{Markup, html};

use super::parts;
use crate::Fields;

pub struct Entry<'a> {
    pub rules: Rules,
    pub action: &'a str,
    pub hidden: &'a Fields,
    /// The key of the message on its button.
    pub label: &'static str,
    pub is_secret: bool,
    pub is_awaited: bool,
    pub can_mark: bool,
    /// Another button under the keys.
    pub tool: Markup,
}

impl<'a> Entry<'a> {
    pub fn new(rules: Rules, action: &'a str, hidden: &'a Fields) -> Self {
        Self {
            rules,
            action,
            hidden,
            label: "web-guess",
            is_secret: false,
            is_awaited: true,
            can_mark: false,
            tool: html! {},
        }
    }
}

pub fn form(entry: &Entry, lang: Lang) -> Markup {
    let Entry { rules, can_mark, is_secret, .. } = *entry;
    let keys: Vec<Symbol> = match rules {
        Rules::Codes(codes) => codes.alphabet().symbols().collect(),
        Rules::Numbers(_) => ('0'..='9').filter_map(Symbol::from_char).collect(),
    };
    let length = parts::places(&rules);
    // The script puts each symbol in the place of the `_`.
    let [out, certain] = ["web-key-out", "web-key-certain"].map(|key| t!(lang, key, symbol = "_"));
    html! {
        form #entry .entry method="post" action=(entry.action) autocomplete="off" {
            (parts::hidden(entry.hidden))
            @if can_mark { p #mark-help { (t!(lang, "web-mark-help")) } }
            (parts::error_slot())
            div.line {
                // A text field, because a number field refuses IME digits and drops leading zeros.
                input #code .long[length > 6] .secret[is_secret] name="code" type="text" autocomplete="off" autocorrect="off" inputmode=(parts::input_mode(&rules))
                    autocapitalize="characters" spellcheck="false" enterkeyhint="go" data-length=(length)
                    placeholder=("·".repeat(length))
                    aria-label=(t!(lang, if is_secret { "web-your-secret" } else { "web-your-guess" }));
                button.primary name="action" value=(if is_secret { "hide" } else { "guess" }) data-needs-text=(t!(lang, "web-type-first")) disabled[!entry.is_awaited] { (t!(lang, entry.label)) }
            }
            div.keypad.many[keys.len() > 12].one-line[keys.len() <= 8] role="group" aria-label=(t!(lang, "web-keypad"))
                data-out=(out) data-certain=(certain) {
                @for key in keys { button.key type="button" data-key=(key) data-peg=[parts::peg(key, BoardStyle::of(&rules))] data-symbol=[can_mark.then_some(key)] { (key) } }
            }
            div.tools {
                @if can_mark {
                    button #mark type="button" aria-pressed="false" aria-describedby="mark-help" { (t!(lang, "web-mark")) }
                    button #save-marks name="action" value="mark" data-keeps-text hidden {}
                }
                (entry.tool)
                @if is_secret { (peek_button(lang)) }
                button #erase type="button" { span aria-hidden="true" { "⌫ " } (t!(lang, "web-erase")) }
            }
        }
    }
}

/// Shows the secret that is being typed. The style sheet masks it otherwise.
pub fn peek_button(lang: Lang) -> Markup {
    html! { button #peek type="button" aria-pressed="false" { (t!(lang, "web-peek")) } }
}

pub fn hint_button(label: &str, is_enabled: bool, lang: Lang) -> Markup {
    html! { button name="action" value="hint" data-keeps-text disabled[!is_enabled] { (t!(lang, label)) } }
}

/// A hint's box. If `marks` are given, it has a button that sets them.
pub fn hint(words: Markup, marks: Option<Marks>, lang: Lang) -> Markup {
    html! {
        div #hint .hint role="group" aria-label=(t!(lang, "web-hint")) tabindex="0" {
            @if let Some(marks) = marks { button.small type="button" data-set-marks=(String::from(marks)) { (t!(lang, "lesson-mark")) } }
            (words)
        }
    }
}

/// The button to give up. It asks first, because a slip of the thumb would end the game.
pub fn give_up(
    action: &str,
    hidden: &Fields,
    [label, sure]: [&str; 2],
    warning: Option<&str>,
    lang: Lang,
) -> Markup {
    html! {
        details #give-up .confirm {
            summary { (t!(lang, label)) }
            form method="post" action=(action) {
                (parts::hidden(hidden))
                @if let Some(warning) = warning { p { (t!(lang, warning)) } }
                button name="action" value="give-up" { (t!(lang, sure)) }
                (parts::error_slot())
            }
        }
    }
}
