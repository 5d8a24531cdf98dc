//! Statistics over the finished games that count.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use cowbell_game::{Coach, Outcome};
use cowbell_rules::Rules;
use jiff::civil::Date;

use super::games::read_outcome;
use super::{Owner, Result, Store, StoreError};

/// A bar chart has at most this many bars: the last takes all the longer games.
const MOST_BARS: usize = 15;

#[derive(Default)]
pub struct Stats {
    /// The games played alone, most played first.
    pub by_rules: Vec<RulesStats>,
    pub versus: Versus,
    /// Daily games won on consecutive dates, up to today or yesterday.
    pub streak: usize,
    pub best_streak: usize,
}

/// Games against the computer, and against people in rooms.
#[derive(Default)]
pub struct Versus {
    pub played: usize,
    pub won: usize,
    pub drawn: usize,
}

#[derive(Clone)]
pub struct RulesStats {
    pub rules: Rules,
    /// Games against the evil host stand apart, because par says nothing of them.
    pub evil: bool,
    pub played: usize,
    pub hinted: usize,
    /// The games won, by the guesses that they took.
    pub wins: BTreeMap<usize, usize>,
}

impl Stats {
    pub fn played(&self) -> usize {
        self.by_rules.iter().map(|stats| stats.played).sum()
    }

    pub fn won(&self) -> usize {
        self.by_rules.iter().map(RulesStats::won).sum()
    }
}

impl RulesStats {
    pub fn won(&self) -> usize {
        self.wins.values().sum()
    }

    /// The average guesses of the games won.
    pub fn average(&self) -> Option<f64> {
        let total: usize = self.wins.iter().map(|(guesses, games)| guesses * games).sum();
        (total > 0).then(|| total as f64 / self.won() as f64)
    }

    /// The average of perfect play, and whether it is exact. This may search for a moment.
    pub fn par(&self) -> Option<(f64, bool)> {
        if self.evil { None } else { Coach::quick_par(self.rules) }
    }

    /// A label and a count for each bar of the chart, from the shortest win to the longest.
    pub fn bars(&self) -> Vec<(String, u64)> {
        let (Some(&least), Some(&most)) = (self.wins.keys().next(), self.wins.keys().next_back())
        else {
            return Vec::new();
        };
        let last = most.min(least + MOST_BARS - 1);
        let bar = |guesses: usize| {
            let end = if guesses == last { most } else { guesses };
            let games: usize = self.wins.range(guesses..=end).map(|(_, games)| games).sum();
            (format!("{guesses}{}", if end > guesses { "+" } else { "" }), games as u64)
        };
        (least..=last).map(bar).collect()
    }
}

impl Store {
    pub fn stats(&self, owner: &Owner, today: Date) -> Result<Stats> {
        let mut stats = Stats::default();
        let mut by_rules = BTreeMap::new();
        let mut statement = self.connection.prepare_cached(
            "SELECT rules, mode, outcome, guesses, count(*), sum(hints > 0) FROM games
             WHERE owner = ?1 AND counted = 1 AND outcome NOT IN ('abandoned')
             GROUP BY rules, mode, outcome, guesses",
        )?;
        for row in statement.query_map([&owner.0], |row| row.try_into())? {
            let (rules, mode, outcome, guesses, games, hinted): (
                String,
                String,
                String,
                usize,
                usize,
                usize,
            ) = row?;
            let outcome = read_outcome(outcome)?;
            if !["solo", "daily", "evil"].contains(&mode.as_str()) {
                stats.versus.played += games;
                stats.versus.won += if outcome == Outcome::Won { games } else { 0 };
                stats.versus.drawn += if outcome == Outcome::Draw { games } else { 0 };
                continue;
            }
            let (rules, evil): (Rules, _) = (serde_json::from_str(&rules)?, mode == "evil");
            let empty = || RulesStats { rules, evil, played: 0, hinted: 0, wins: BTreeMap::new() };
            let entry = by_rules.entry((rules, evil)).or_insert_with(empty);
            entry.played += games;
            entry.hinted += hinted;
            if outcome == Outcome::Won {
                *entry.wins.entry(guesses).or_default() += games;
            }
        }
        stats.by_rules = by_rules.into_values().collect();
        stats.by_rules.sort_by_key(|stats| Reverse(stats.played));
        (stats.streak, stats.best_streak) = streaks(&self.dates_won(owner)?, today);
        Ok(stats)
    }

    fn dates_won(&self, owner: &Owner) -> Result<BTreeSet<Date>> {
        let mut statement = self.connection.prepare_cached(
            "SELECT date FROM games INDEXED BY games_by_date
             WHERE owner = ?1 AND date IS NOT NULL AND counted = 1 AND outcome = 'won'",
        )?;
        let dates = statement.query_and_then([&owner.0], |row| {
            row.get::<_, String>(0)?.parse().map_err(|_| StoreError::Damaged)
        })?;
        dates.collect()
    }
}

/// The current run of consecutive dates, and the longest. Dates still to come don't count yet.
fn streaks(dates: &BTreeSet<Date>, today: Date) -> (usize, usize) {
    let dates: Vec<Date> = dates.range(..=today).copied().collect();
    let follows =
        |earlier: &Date, later: &Date| earlier.tomorrow().is_ok_and(|next| next == *later);
    let runs = || dates.chunk_by(follows);
    let is_alive = dates.last().is_some_and(|last| *last == today || follows(last, &today));
    let current = runs().next_back().filter(|_| is_alive).map_or(0, <[Date]>::len);
    (current, runs().map(<[Date]>::len).max().unwrap_or(0))
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_streak_lives_until_a_whole_day_is_missed() {
        let days = [(2, 1), (2, 2), (2, 3), (2, 28), (3, 1), (3, 9)];
        let dates = days.map(|(month, day)| date(2026, month, day)).into();
        assert_eq!(streaks(&dates, date(2026, 3, 1)), (2, 3));
        assert_eq!(streaks(&dates, date(2026, 3, 2)), (2, 3));
        assert_eq!(streaks(&dates, date(2026, 3, 3)), (0, 3));
    }

    #[test]
    fn the_last_bar_takes_the_long_games() {
        let wins = [(3, 2), (17, 1), (900, 4)].into();
        let bars =
            RulesStats { rules: Rules::default(), evil: false, played: 7, hinted: 0, wins }.bars();
        assert_eq!(bars.len(), MOST_BARS);
        assert_eq!(
            (&bars[0], &bars[1], &bars[14]),
            (&("3".into(), 2), &("4".into(), 0), &("17+".into(), 5))
        );
    }
}
