//! `cowbell stats`

use cowbell_game::Par;
use cowbell_middle::history::stats::{RulesStats, Stats, Tally, pars};
use cowbell_middle::learn::progress::Point;
use cowbell_words::{Lang, t, two_places};
use jiff::ZonedDateTime;
use serde_json::{Value, json};

use super::context::{Context, Done};
use crate::terminal::json::rounded;
use crate::terminal::ui::layout::{STRONG, bar_chart, chart, paint};

pub fn run(context: &Context) -> Done {
    let stats = context.answer(Stats::gather(&context.host, ZonedDateTime::now().date()))?;
    let pars = pars(&context.host, &stats.by_rules);
    context.show(|| as_json(&stats, &pars), || as_text(&stats, &pars, context.lang))
}

fn as_json(stats: &Stats, pars: &[Option<Par>]) -> Value {
    let for_rules = |(stats, par): (&RulesStats, &Option<Par>)| {
        json!({
            "rules": stats.rules,
            "evil": stats.tally == Tally::Evil,
            "played": stats.played,
            "won": stats.won(),
            "hinted": stats.hinted,
            "average": stats.average().map(rounded),
            "par": par.map(|par| rounded(par.guesses)),
            "exact": par.map(|par| par.exact),
            "wins": stats.wins,
        })
    };
    let point = |it: &Point| json!({ "from": it.from, "to": it.to, "games": it.games, "loss": rounded(it.loss) });
    json!({
        "played": stats.played(),
        "won": stats.won(),
        "streak": stats.streak,
        "best_streak": stats.best_streak,
        "versus": { "played": stats.versus.played, "won": stats.versus.won, "drawn": stats.versus.drawn },
        "by_rules": Value::from_iter(stats.by_rules.iter().zip(pars).map(for_rules)),
        "trend": Value::from_iter(stats.trend.iter().map(point)),
        "ungraded": stats.ungraded,
        "puzzles": stats.puzzles.len(),
    })
}

fn as_text(stats: &Stats, pars: &[Option<Par>], lang: Lang) -> Vec<String> {
    if stats.played() + stats.versus.played + stats.puzzles.len() == 0 {
        return vec![t!(lang, "no-stats")];
    }
    let mut lines = lang.stats_totals(stats);
    for (stats, &par) in stats.by_rules.iter().zip(pars) {
        let [title, figures] = lang.rules_stats(stats, par);
        lines.extend([String::new(), paint(STRONG, title), figures]);
        lines.extend(bar_chart(&stats.bars()));
    }
    if !stats.trend.is_empty() {
        lines.extend([
            String::new(),
            paint(STRONG, t!(lang, "trend-title")),
            t!(lang, "trend-legend"),
        ]);
        let bars = Lang::trend_labels(&stats.trend).into_iter().zip(&stats.trend);
        lines.extend(chart(
            bars.map(|(label, point)| (label, two_places(point.loss), point.loss)).collect(),
        ));
        lines.extend(
            (stats.ungraded > 0).then(|| t!(lang, "trend-pending", count = stats.ungraded)),
        );
    }
    lines
}
