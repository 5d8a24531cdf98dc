//! Compares a bot's or a strategy's games with the optimum, for `judge` and `verify --compare`.

mod mistakes;

use std::time::Duration;

use cowbell_game::Coach;
use cowbell_rules::{Clue, Rules};
use cowbell_solver::{Cancel, Solution, SolveOptions, solve};
use cowbell_words::{Lang, t, two_places};
use serde_json::{Value, json};

use super::context::{Context, Done, Failure};
use super::solve::Figures;
use super::waiting::{self, seconds};
use crate::terminal::json::{merged, rounded};
use crate::terminal::ui::layout::{FAINT, GOOD, NEAR, STRONG, paint, print, table};
pub use mistakes::Won;
use mistakes::{Mistake, Mistakes};

/// The most lines in the chart. The last one also counts all longer games.
const MOST_BARS: usize = 20;
const BAR_CELLS: u64 = 16;

#[derive(clap::Args)]
pub struct CompareArgs {
    #[arg(id = "compare_time", long = "time-limit", value_name = "SECONDS", value_parser = seconds, default_value = "30")]
    time_limit: Duration,
}

struct Comparison {
    /// How many of the judged games took one guess, two guesses, and so on.
    own: Vec<u64>,
    best: Solution,
    mistakes: Mistakes,
}

impl CompareArgs {
    /// Prints the comparison. `games` has one game for each secret that fits the `clues`, and
    /// the JSON gains the fields of `more`.
    pub fn report(
        &self,
        rules: Rules,
        clues: &[Clue],
        mut games: Vec<Won>,
        more: Value,
        context: &Context,
    ) -> Done {
        let own = Won::histogram(&games);
        let bar = waiting::bar(100).with_message(t!(context.lang, "compare-progress"));
        let options = SolveOptions { cancel: self.deadline(), ..SolveOptions::default() };
        let best = solve(&rules, clues, &options, &|progress| {
            bar.set_position((90.0 * progress.fraction) as u64)
        });
        let best = best.map_err(|error| Failure::Usage(error.to_string()))?;
        let cancel = self.deadline();
        let mut coach =
            Coach::new(rules).map_err(|error| context.refuse(error))?.cancelled_by(cancel.clone());
        let mistakes = mistakes::costliest(&mut coach, clues, &mut games, &cancel);
        drop(bar);
        let comparison = Comparison { own, best, mistakes };
        if !context.json {
            return Ok(print(&comparison.lines(context.lang))?);
        }
        let own = &comparison.own;
        let figures = Figures::new(games.len() as u64, total(own).into(), own.len() as u32, own);
        figures.show(merged(comparison.fields(), more), String::new(), context)
    }

    fn deadline(&self) -> Cancel {
        let cancel = Cancel::default();
        waiting::cancel_after(self.time_limit, &cancel);
        cancel
    }
}

fn total(histogram: &[u64]) -> u64 {
    histogram.iter().zip(1..).map(|(count, guesses)| count * guesses).sum()
}

impl Comparison {
    fn fields(&self) -> Value {
        let mistake = |it: &Mistake| {
            let clues = Vec::from_iter(it.clues.iter().map(Clue::to_string));
            let saves = if it.saves.fract() == 0.0 {
                json!(it.saves as u64)
            } else {
                json!(rounded(it.saves))
            };
            json!({ "clues": clues, "guess": it.guess, "games": it.games, "better": it.better, "saves": saves, "exact": it.exact })
        };
        json!({
            "optimal": total(&self.best.histogram),
            "proven": self.best.proven,
            "optimal_histogram": self.best.histogram,
            "mistakes": Value::from_iter(self.mistakes.found.iter().map(mistake)),
            "complete": self.mistakes.is_complete,
        })
    }

    fn lines(&self, lang: Lang) -> Vec<String> {
        let parts =
            [self.figures(lang), self.chart(lang), vec![self.verdict(lang)], self.mistakes(lang)];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(&String::new())
    }

    fn headings(&self, lang: Lang) -> [String; 2] {
        ["compare-yours", if self.best.proven { "compare-optimum" } else { "compare-best-found" }]
            .map(|key| t!(lang, key))
    }

    fn figures(&self, lang: Lang) -> Vec<String> {
        let row = |key, figure: &dyn Fn(&[u64]) -> String| {
            vec![t!(lang, key), paint(STRONG, figure(&self.own)), figure(&self.best.histogram)]
        };
        let secrets = self.best.secrets;
        let rows = [
            [String::new()].into_iter().chain(self.headings(lang)).collect(),
            row("figure-secrets", &|_| secrets.to_string()),
            row("figure-total", &|it| total(it).to_string()),
            row("figure-average", &|it| format!("{:.4}", total(it) as f64 / secrets as f64)),
            row("figure-worst", &|it| it.len().to_string()),
        ];
        let note = (self.own.len() < self.best.histogram.len())
            .then(|| paint(FAINT, t!(lang, "compare-worst-note")));
        table(&rows, "<>>").into_iter().chain(note).collect()
    }

    fn chart(&self, lang: Lang) -> Vec<String> {
        let sides = [&self.own, &self.best.histogram];
        let longest = self.own.len().max(self.best.histogram.len());
        let count = |side: &[u64], guesses: usize| -> u64 {
            side.iter()
                .skip(guesses - 1)
                .take(if guesses == MOST_BARS { usize::MAX } else { 1 })
                .sum()
        };
        let bars = 1..=longest.min(MOST_BARS);
        let most = bars
            .clone()
            .flat_map(|guesses| sides.map(|side| count(side, guesses)))
            .max()
            .unwrap_or(1);
        let row = |guesses: usize| {
            let more = if guesses == MOST_BARS && longest > MOST_BARS { "+" } else { "" };
            let cells = sides.into_iter().zip([NEAR, GOOD]).flat_map(|(side, style)| {
                let count = count(side, guesses);
                [
                    count.to_string(),
                    paint(style, "█".repeat((count * BAR_CELLS).div_ceil(most) as usize)),
                ]
            });
            [format!(" {guesses}{more}")].into_iter().chain(cells).collect()
        };
        let headings = self.headings(lang).into_iter().flat_map(|heading| [String::new(), heading]);
        let rows: Vec<Vec<String>> = [[String::new()].into_iter().chain(headings).collect()]
            .into_iter()
            .chain(bars.map(row))
            .collect();
        [paint(FAINT, t!(lang, "figure-chart"))].into_iter().chain(table(&rows, ">><><")).collect()
    }

    fn verdict(&self, lang: Lang) -> String {
        let (own, best) = (total(&self.own), total(&self.best.histogram));
        let (gap, bound) = (own.abs_diff(best), self.best.lower_bound);
        let verdict = match self.best.proven {
            true if own == best => t!(lang, "compare-equal"),
            true if own > best => t!(
                lang,
                "compare-above",
                gap = gap,
                percent = two_places(100.0 * gap as f64 / best as f64)
            ),
            true => t!(lang, "compare-below"),
            false => t!(lang, "compare-unproven", bound = bound),
        };
        paint(STRONG, verdict)
    }

    fn mistakes(&self, lang: Lang) -> Vec<String> {
        let Mistakes { found, is_complete } = &self.mistakes;
        let row = |it: &Mistake| {
            let saves =
                if it.saves.fract() == 0.0 { it.saves.to_string() } else { two_places(it.saves) };
            let clues = it.clues.iter().map(Clue::to_string).collect::<Vec<_>>().join(" ");
            vec![
                paint(STRONG, format!("{}{saves}", if it.exact { "" } else { "~" })),
                it.games.to_string(),
                it.guess.to_string(),
                it.better.to_string(),
                if clues.is_empty() { t!(lang, "compare-opening") } else { clues },
            ]
        };
        let headings =
            ["compare-saves", "compare-games", "compare-played", "compare-better", "compare-clues"];
        let rows: Vec<Vec<String>> = [headings.map(|key| t!(lang, key)).into()]
            .into_iter()
            .chain(found.iter().map(row))
            .collect();
        let mut lines = Vec::new();
        if !found.is_empty() {
            lines.push(paint(FAINT, t!(lang, "compare-mistakes")));
            lines.extend(table(&rows, ">><<<"));
        }
        lines.extend(found.iter().any(|it| !it.exact).then(|| t!(lang, "compare-estimates")));
        lines.extend((!is_complete).then(|| t!(lang, "compare-incomplete")));
        lines
    }
}
