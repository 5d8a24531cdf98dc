//! Small pieces that several pages use.

use cowbell_middle::play::BoardStyle;
use cowbell_rules::{Feedback, Guess, NumberRange, Reply, Rules, Symbol};
use cowbell_words::{Lang, Wording, t};
use maud::{Markup, html};

use crate::Fields;

pub fn hidden(fields: &Fields) -> Markup {
    html! { @for (name, value) in fields.pairs() { input type="hidden" name=(name) value=(value); } }
}

/// Where the script shows why a form was refused. It is kept when the page is redrawn.
pub fn error_slot() -> Markup {
    html! { p.error role="alert" data-keep="error" {} }
}

/// Which keyboard a phone should offer for a guess.
pub fn input_mode(rules: &Rules) -> &'static str {
    if matches!(rules, Rules::Codes(codes) if !codes.alphabet().is_all_digits()) {
        "text"
    } else {
        "numeric"
    }
}

/// The characters of the longest guess.
pub fn places(rules: &Rules) -> usize {
    match rules {
        Rules::Codes(codes) => codes.length(),
        Rules::Numbers(range) => range.high().to_string().len(),
    }
}

/// The `data-peg` attribute, by which the style sheet colours a peg. The digit stays visible, for
/// players who can't tell the colours apart.
pub fn peg(symbol: Symbol, style: BoardStyle) -> Option<Symbol> {
    (style == BoardStyle::Pegs).then_some(symbol)
}

/// A tile for each symbol, which a screen reader spells out. `markable` tiles show the
/// player's marks.
pub fn guess(guess: Guess, style: BoardStyle, markable: bool) -> Markup {
    tiles(guess, style, markable, &[])
}

pub fn lit_guess(guess: Guess, style: BoardStyle, lit: &[Symbol]) -> Markup {
    tiles(guess, style, false, lit)
}

fn tiles(guess: Guess, style: BoardStyle, markable: bool, lit: &[Symbol]) -> Markup {
    match guess {
        Guess::Code(code) => html! {
            @let places = code.symbols().len();
            span.code.wide[(5..=6).contains(&places)].long[places > 6] {
                @for &symbol in code.symbols() {
                    span.tile.lit[lit.contains(&symbol)] data-peg=[peg(symbol, style)] data-symbol=[markable.then_some(symbol)] { (symbol) } " "
                }
            }
        },
        Guess::Number(number) => html! {
            span.code.wide[(10_000..1_000_000).contains(&number)].long[number >= 1_000_000] { span.tile.number { (number) } }
        },
    }
}

pub fn reply(reply: Reply, style: BoardStyle, lang: Lang) -> Markup {
    let counts = |Feedback { a, b }, [right, wrong]: [String; 2]| {
        html! { span.reply { span.a.none[a == 0] { (right) } span.b.none[b == 0] { (wrong) } } }
    };
    let direction = |class, shape| {
        html! { span.reply { span class=(class) { span.arrow aria-hidden="true" { (shape) " " } (reply.text(lang)) } } }
    };
    match (reply, style) {
        (Reply::Feedback(Feedback { a, b }), BoardStyle::Pegs) => html! {
            span.reply.pegs {
                span.unseen { (lang.reply(reply, style)) }
                @for _ in 0..a { i.black {} }
                @for _ in 0..b { i.white {} }
                @if a + b == 0 { i.nothing {} }
            }
        },
        (Reply::Feedback(Feedback { a: 0, b: 0 }), BoardStyle::Strikes) => {
            html! { span.reply { span.struck-out { (lang.reply(reply, style)) } } }
        }
        (Reply::Feedback(it), BoardStyle::Strikes) => counts(
            it,
            [t!(lang, "reply-strikes", strikes = it.a), t!(lang, "reply-balls", balls = it.b)],
        ),
        (Reply::Feedback(it), _) => counts(it, [format!("{}A", it.a), format!("{}B", it.b)]),
        (Reply::TooHigh, _) => direction("b", "↓"),
        (Reply::TooLow, _) => direction("b", "↑"),
        (Reply::Correct, _) => direction("a", "✓"),
    }
}

/// A reply on a button.
pub fn reply_label(shown: Reply, style: BoardStyle, lang: Lang) -> Markup {
    if style == BoardStyle::Pegs {
        reply(shown, style, lang)
    } else {
        html! { (lang.reply(shown, style)) }
    }
}

/// A stretch of a bar, as fractions of its length.
pub struct Span {
    pub class: &'static str,
    pub start: f64,
    pub length: f64,
}

/// Drawn in SVG, because the content security policy allows no style attributes.
pub fn bar(spans: &[Span]) -> Markup {
    let percent = |fraction: f64| format!("{:.2}%", 100.0 * fraction.clamp(0.0, 1.0));
    html! {
        svg.bar aria-hidden="true" {
            @for span in spans { rect class=(span.class) x=(percent(span.start)) width=(percent(span.length)) height="100%" {} }
        }
    }
}

/// The numbers still open, within the whole range.
pub fn range_bar(whole: NumberRange, open: NumberRange, lang: Lang) -> Markup {
    let length = (open.count() as f64 / whole.count() as f64).max(0.01);
    let start = ((open.low() - whole.low()) as f64 / whole.count() as f64).min(1.0 - length);
    html! {
        div.range {
            p { (open.text(lang)) }
            (bar(&[Span { class: "open", start, length }]))
            div.ends aria-hidden="true" { span { (whole.low()) } span { (whole.high()) } }
        }
    }
}
