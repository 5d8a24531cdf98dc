//! Saved games and statistics in words.

use cowbell_game::{Mode, Outcome};

use super::{Lang, Wording, t, two_places};
use crate::store::{Imported, RulesStats, Stats, Summary};

impl Wording for Imported {
    fn text(&self, lang: Lang) -> String {
        t!(lang, "imported", added = self.added, updated = self.updated, known = self.known)
    }
}

fn title(parts: [Option<String>; 2]) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

impl Lang {
    /// What was played, in a line of the history.
    pub fn summary_title(self, summary: &Summary) -> String {
        let mode = (summary.mode != Mode::Solo.name()).then(|| self.mode_name(&summary.mode));
        let rules = (summary.mode != Mode::Bomb.name()).then(|| self.rules_name(&summary.rules));
        title([rules, mode])
    }

    pub fn summary_result(self, summary: &Summary) -> String {
        let outcome = summary.outcome.map_or("unfinished", Outcome::name).replace('_', "-");
        let result = t!(self, &format!("outcome-{outcome}"));
        if summary.hints > 0 { t!(self, "with-hints", result = result) } else { result }
    }

    /// The totals above the charts.
    pub fn stats_totals(self, stats: &Stats) -> Vec<String> {
        let mut lines = vec![
            t!(self, "stats-alone", played = stats.played(), won = stats.won()),
            t!(self, "stats-streak", streak = stats.streak, best = stats.best_streak),
        ];
        let versus = &stats.versus;
        if versus.played > 0 {
            lines.push(t!(
                self,
                "stats-versus",
                played = versus.played,
                won = versus.won,
                drawn = versus.drawn
            ));
        }
        lines
    }

    /// A title, and the figures under it.
    pub fn rules_stats(self, stats: &RulesStats, par: Option<(f64, bool)>) -> [String; 2] {
        let evil = stats.evil.then(|| self.mode_name(Mode::Evil.name()));
        let sentences = [
            Some(t!(self, "stats-wins", played = stats.played, won = stats.won())),
            (stats.hinted > 0).then(|| t!(self, "stats-hinted", games = stats.hinted)),
            stats.average().map(|average| t!(self, "stats-average", average = two_places(average))),
            par.map(|(par, exact)| {
                t!(
                    self,
                    if exact { "stats-par" } else { "stats-par-estimate" },
                    par = two_places(par)
                )
            }),
        ];
        [
            title([Some(self.rules_name(&stats.rules)), evil]),
            self.sentences(sentences.into_iter().flatten()),
        ]
    }
}
