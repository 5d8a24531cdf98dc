//! The fields of the forms that set up a game.

use cowbell_game::MAX_NAME_CHARS;
use cowbell_middle::play::policy::page_modes;
use cowbell_middle::play::{BoardStyle, Venue};
use cowbell_middle::{World, token};
use cowbell_rules::{Preset, Rules, Settings};
use cowbell_words::{Lang, Wording, t};
use maud::{Markup, html};

use super::parts;
use crate::fields::CRACK;

/// A random value, by which a server knows a form that is sent twice.
pub fn ticket(world: &impl World) -> Markup {
    html! { input type="hidden" name="ticket" value=(token::random(&mut world.dice(), 16)); }
}

pub fn nickname(lang: Lang) -> Markup {
    html! {
        label.field { (t!(lang, "web-nickname")) input name="name" required maxlength=(MAX_NAME_CHARS) autocomplete="nickname"; }
    }
}

/// The button that sends a form. It stays on screen, and so does the reason for a refusal.
pub fn send(label: &str, lang: Lang) -> Markup {
    html! { div.send { (parts::error_slot()) button.primary { (t!(lang, label)) } } }
}

pub fn modes(venue: Venue, lang: Lang) -> Markup {
    let kinds = page_modes(venue).map(|kind| kind.name());
    let names = kinds.chain((venue == Venue::OneDevice).then_some(CRACK));
    html! {
        fieldset.choices {
            legend { (t!(lang, "web-mode")) }
            @for (index, name) in names.enumerate() {
                (choice("mode", name, index == 0, t!(lang, &format!("mode-{name}")), t!(lang, &format!("about-{name}"))))
            }
        }
    }
}

pub fn choice(name: &str, value: &str, checked: bool, title: String, about: String) -> Markup {
    html! { label.choice { input type="radio" name=(name) value=(value) checked[checked]; b { (title) } small { (parts::with_rules(&about)) } } }
}

fn field(class: &str, name: &str, label: String, value: Option<String>, example: &str) -> Markup {
    html! { label.field.(class) { (label) input name=(name) value=[value] placeholder=(example) autocomplete="off"; } }
}

pub fn tries(current: Option<&str>, lang: Lang) -> Markup {
    field(
        "for-tries",
        "tries",
        t!(lang, "web-tries"),
        current.map(str::to_owned),
        &t!(lang, "web-no-limit"),
    )
}

/// Higher/lower for each number of digits that is offered directly.
pub fn numbers_by_digits() -> impl Iterator<Item = (usize, Rules)> {
    (1..=6).filter_map(|digits| {
        let settings =
            Settings { game: Preset::HighLow, length: Some(digits), ..Settings::default() };
        Some((digits, settings.rules().ok()?))
    })
}

/// The presets and the custom rules, filled in with `current`. `more` goes among the custom fields.
pub fn rules(current: Option<Rules>, more: Markup, lang: Lang) -> Markup {
    let preset = current.as_ref().map(|rules| BoardStyle::of(rules).game()).unwrap_or_default();
    let numbers = current.filter(|_| preset == Preset::HighLow).unwrap_or(Preset::HighLow.rules());
    let is_offered = |rules| rules == preset.rules() || numbers_by_digits().any(|it| it.1 == rules);
    let changed = current.filter(|&rules| !is_offered(rules)).map(Settings::from);
    let (is_changed, settings) = (changed.is_some(), changed.unwrap_or_default());
    let example = |text| t!(lang, "web-such-as", example = text);
    let check = |name, checked, key| {
        html! {
            label.check.for-codes { input type="checkbox" name=(name) value="yes" checked[checked]; (t!(lang, key)) }
        }
    };
    html! {
        fieldset.choices.for-presets {
            legend { (t!(lang, "web-game")) }
            @for known in Preset::ALL { (choice("game", known.name(), known == preset, known.text(lang), known.rules().text(lang))) }
        }
        fieldset.choices.digits.for-digits {
            legend { (t!(lang, "web-digits")) }
            @for (digits, rules) in numbers_by_digits() {
                @let range = Settings::from(rules).range.unwrap_or_default();
                (choice("digits", &digits.to_string(), rules == numbers, t!(lang, "web-digit-count", digits = digits), range))
            }
        }
        details.custom open[is_changed] {
            summary.more { (t!(lang, "web-custom")) }
            div {
                (field("for-codes", "length", t!(lang, "web-length"), settings.length.map(|it| it.to_string()), &example("5")))
                (field("for-codes", "alphabet", t!(lang, "web-alphabet"), settings.alphabet, &example("0-9A-F")))
                label.field.for-codes {
                    (t!(lang, "web-repeats"))
                    select name="repeats" {
                        option value="" { (t!(lang, "web-as-preset")) }
                        option value="yes" selected[settings.repeats == Some(true)] { (t!(lang, "flag-repeats")) }
                        option value="no" selected[settings.repeats == Some(false)] { (t!(lang, "flag-no-repeats")) }
                    }
                }
                (field("for-numbers", "range", t!(lang, "web-range"), settings.range, &example("1-1000")))
                (more)
                (check("no_leading_zero", settings.no_leading_zero, "flag-no-leading-zero"))
                (check("free_guesses", settings.free_guesses, "flag-free-guesses"))
            }
        }
    }
}
