//! Bars and figures. Bars are SVG, because the content security policy allows no style attributes.

use cowbell_middle::history::stats::RulesStats;
use cowbell_rules::NumberRange;
use cowbell_words::{Lang, Wording, t};
use maud::{Markup, html};

/// A spread with fewer columns is filled up with empty ones.
const FEWEST_COLUMNS: usize = 5;

fn percent(fraction: f64) -> String {
    format!("{:.2}%", 100.0 * fraction.clamp(0.0, 1.0))
}

/// A stretch of a bar, as fractions of its length.
fn bar(start: f64, length: f64) -> Markup {
    html! { svg.bar aria-hidden="true" { rect x=(percent(start)) width=(percent(length)) height="100%" rx="4" {} } }
}

/// Bars to compare. Each has a label, a figure and a size.
pub fn bars(caption: &str, bars: &[(String, String, f64)]) -> Markup {
    let most = bars.iter().map(|bar| bar.2).fold(f64::MIN_POSITIVE, f64::max);
    html! {
        table.bars {
            caption { (caption) }
            @for (label, figure, size) in bars {
                tr { th scope="row" { (label) } td { (bar(0.0, size / most)) } td { (figure) } }
            }
        }
    }
}

/// How many games were won with each number of guesses. That of `latest` stands out.
/// `caption` is the key of a message.
pub fn spread(stats: &RulesStats, latest: Option<usize>, caption: &str, lang: Lang) -> Markup {
    let Some(&least) = stats.wins.keys().next() else { return html! {} };
    let won = stats.bars();
    let first = least.saturating_sub(FEWEST_COLUMNS.saturating_sub(won.len()) / 2).max(1);
    let column = |guesses: usize| {
        let bar = guesses.checked_sub(least).and_then(|index| won.get(index));
        bar.cloned().unwrap_or((guesses.to_string(), 0))
    };
    let last = (least + won.len()).max(first + FEWEST_COLUMNS) - 1;
    let most = won.iter().map(|bar| bar.1).max().unwrap_or(1);
    html! {
        figure.spread {
            ol {
                @for guesses in first..=last {
                    @let (label, games) = column(guesses);
                    @let height = games as f64 / most as f64;
                    li.latest[latest.map(|latest| latest.min(last)) == Some(guesses)] {
                        span.unseen { (t!(lang, "history-column", guesses = label, games = games)) }
                        svg aria-hidden="true" {
                            rect y=(percent(1.0 - height)) width="100%" height=(percent(height)) rx="3" {}
                            @if games > 0 { text x="50%" y=(percent(1.0 - height)) dy="-0.3em" { "×" (games) } }
                        }
                        b aria-hidden="true" { (label) }
                    }
                }
            }
            figcaption { (t!(lang, caption)) }
        }
    }
}

/// The numbers still open, within the whole range.
pub fn range(whole: NumberRange, open: NumberRange, lang: Lang) -> Markup {
    let length = (open.count() as f64 / whole.count() as f64).max(0.02);
    let start = ((open.low() - whole.low()) as f64 / whole.count() as f64).min(1.0 - length);
    let is_long = whole.high() >= 1_000_000;
    html! {
        div #range .range.long[is_long] {
            p.unseen { (open.text(lang)) }
            div.open aria-hidden="true" { b { (open.low()) } span { (t!(lang, "web-range-to")) } b { (open.high()) } }
            (bar(start, length))
            div.ends aria-hidden="true" {
                @if !is_long { span { (whole.low()) } }
                span { (t!(lang, "web-numbers-left", count = open.count())) }
                @if !is_long { span { (whole.high()) } }
            }
        }
    }
}

/// A line of large figures or words, each with its label.
pub fn headline_figures(figures: impl IntoIterator<Item = [String; 2]>) -> Markup {
    html! { ul.figures { @for [figure, label] in figures { li { b { (figure) } " " span { (label) } } } } }
}
