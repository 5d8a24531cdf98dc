//! Saved games and statistics in words.

use cowbell_game::{ModeKind, Outcome, Par};
use cowbell_middle::Summary;
use cowbell_middle::history::Imported;
use cowbell_middle::history::stats::{RulesStats, Stats, Tally};
use cowbell_middle::learn::practice::Queue;
use cowbell_middle::learn::progress::Point;

use crate::{Lang, Wording, t, two_places};

impl Wording for Imported {
    fn text(&self, lang: Lang) -> String {
        let games =
            t!(lang, "imported", added = self.added, updated = self.updated, known = self.known);
        let puzzles =
            (self.puzzles > 0).then(|| t!(lang, "imported-puzzles", count = self.puzzles));
        let lessons =
            (self.lessons > 0).then(|| t!(lang, "imported-lessons", count = self.lessons));
        lang.sentences([games].into_iter().chain(puzzles).chain(lessons))
    }
}

impl Lang {
    /// What was played, in a line of the history.
    pub fn summary_title(self, summary: &Summary) -> String {
        let kind = (summary.kind != ModeKind::Solo).then(|| summary.kind.text(self));
        let rules = summary.kind.only_game().is_none().then(|| self.rules_name(&summary.rules));
        self.parts([rules, kind].into_iter().flatten())
    }

    pub fn summary_result(self, summary: &Summary) -> String {
        let key = match summary.outcome {
            Some(Outcome::Won) => "outcome-won",
            Some(Outcome::Lost) => "outcome-lost",
            Some(Outcome::GaveUp) => "outcome-gave-up",
            Some(Outcome::Draw) => "outcome-draw",
            Some(Outcome::Abandoned) => "outcome-abandoned",
            None => "outcome-unfinished",
        };
        let mut result = self.qualified(t!(self, key), summary.hints, summary.is_replay());
        if summary.checked {
            result = t!(self, "as-checked", result = result);
        }
        if summary.counted { result } else { t!(self, "as-uncounted", result = result) }
    }

    /// The totals above the charts.
    pub fn stats_totals(self, stats: &Stats) -> Vec<String> {
        let mut lines = vec![
            t!(self, "stats-alone", played = stats.played(), won = stats.won()),
            t!(self, "stats-streak", streak = stats.streak, best = stats.best_streak),
        ];
        lines.extend(self.stats_with_others(stats));
        lines
    }

    /// The games against others and the puzzles, if there are any.
    pub fn stats_with_others(self, stats: &Stats) -> Vec<String> {
        let (versus, mut lines) = (&stats.versus, Vec::new());
        if versus.played > 0 {
            lines.push(t!(
                self,
                "stats-versus",
                played = versus.played,
                won = versus.won,
                drawn = versus.drawn
            ));
        }
        lines.extend(
            (!stats.puzzles.is_empty())
                .then(|| t!(self, "stats-puzzles", count = stats.puzzles.len())),
        );
        lines
    }

    /// What is said when no position is left.
    pub fn practice_end(self, queue: &Queue) -> String {
        let end = (queue.waiting() > 0 || !queue.has_ungraded)
            .then(|| t!(self, if queue.waiting() > 0 { "practice-done" } else { "practice-none" }));
        self.sentences(
            end.into_iter().chain(queue.has_ungraded.then(|| t!(self, "practice-ungraded"))),
        )
    }

    /// A label for each point of a trend: the numbers of its games.
    pub fn trend_labels(points: &[Point]) -> Vec<String> {
        let label = |before: &mut usize, point: &Point| {
            let first = std::mem::replace(before, *before + point.games) + 1;
            Some(if point.games == 1 { first.to_string() } else { format!("{first}-{before}") })
        };
        points.iter().scan(0, label).collect()
    }

    /// A title, and the figures under it.
    pub fn rules_stats(self, stats: &RulesStats, par: Option<Par>) -> [String; 2] {
        let evil = (stats.tally == Tally::Evil).then(|| ModeKind::Evil.text(self));
        let sentences = [
            Some(t!(self, "stats-wins", played = stats.played, won = stats.won())),
            (stats.hinted > 0).then(|| t!(self, "stats-hinted", games = stats.hinted)),
            stats.average().map(|average| t!(self, "stats-average", average = two_places(average))),
            par.map(|Par { guesses, exact }| {
                t!(
                    self,
                    if exact { "stats-par" } else { "stats-par-estimate" },
                    par = two_places(guesses)
                )
            }),
        ];
        [
            self.parts([self.rules_name(&stats.rules)].into_iter().chain(evil)),
            self.sentences(sentences.into_iter().flatten()),
        ]
    }
}
