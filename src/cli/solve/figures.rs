//! How good a strategy is, for `solve` and `verify` alike.

use cowbell_words::t;
use serde::Serialize;
use serde_json::Value;

use crate::cli::context::{Context, Done};
use crate::terminal::json::{self, rounded};
use crate::terminal::ui::layout::{FAINT, STRONG, bar_chart, paint, print, table};

/// A strategy's figures. They are a struct because a JSON value can't hold the totals of 18-digit
/// games.
#[derive(Serialize)]
pub struct Figures<'a> {
    secrets: u64,
    total: u128,
    average: f64,
    worst: u32,
    histogram: &'a [u64],
    #[serde(skip_serializing_if = "Option::is_none")]
    lower_bound: Option<u128>,
    #[serde(flatten)]
    more: Value,
}

impl<'a> Figures<'a> {
    pub fn new(secrets: u64, total: u128, worst: u32, histogram: &'a [u64]) -> Self {
        let average = rounded(total as f64 / secrets.max(1) as f64);
        Self { secrets, total, average, worst, histogram, lower_bound: None, more: Value::Null }
    }

    /// For figures of only the games that were won, when so many secrets were played.
    pub fn out_of(self, secrets: u64) -> Self {
        Self { secrets, ..self }
    }

    pub fn with_lower_bound(self, bound: u128) -> Self {
        Self { lower_bound: Some(bound), ..self }
    }

    /// Prints the figures: as JSON with the fields of `more` added, or as text with `closing`
    /// below.
    pub fn show(self, more: Value, closing: String, context: &Context) -> Done {
        if context.json {
            return Ok(json::print(&Self { more, ..self })?);
        }
        let lang = context.lang;
        let figures = [
            ("figure-secrets", self.secrets.to_string()),
            ("figure-total", self.total.to_string()),
            ("figure-average", format!("{:.4}", self.average)),
            ("figure-worst", self.worst.to_string()),
        ];
        let mut lines =
            table(&figures.map(|(key, value)| vec![t!(lang, key), paint(STRONG, value)]), "<>");
        lines.extend([String::new(), paint(FAINT, t!(lang, "figure-chart"))]);
        let bars: Vec<_> = (1_u32..)
            .map(|guesses| guesses.to_string())
            .zip(self.histogram.iter().copied())
            .collect();
        lines.extend(bar_chart(&bars).into_iter().chain([String::new(), closing]));
        Ok(print(&lines)?)
    }
}
