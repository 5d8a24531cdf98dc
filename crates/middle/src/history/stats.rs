//! Statistics over the finished games that count.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use cowbell_game::{ModeKind, Outcome, Par};
use cowbell_reason::order;
use cowbell_rules::Rules;
use jiff::SignedDuration;
use jiff::civil::Date;

use crate::host::ask_coach;
use crate::learn::progress::{Grades, Point};
use crate::learn::puzzles::Solved;
use crate::store::Count;
use crate::{Device, Host, Result, Summary, Work};

/// A bar chart has at most this many bars: the last takes all the longer games.
const MOST_BARS: usize = 15;
/// One view of the statistics starts no further search for a par after this time.
const SEARCH_TIME: SignedDuration = SignedDuration::from_millis(250);
/// One view starts no further review for the trend after this time. A long history is slow to count
/// already, and gets a twentieth of it.
const GRADING_TIME: SignedDuration = SignedDuration::from_millis(1000);
const SHORT_HISTORY: usize = 1000;
/// The static site's clock stands still during a request, so it limits the number of searches
/// instead of their time.
const SLOW_DEVICE_SEARCHES: usize = 4;

/// Where a finished game goes in the statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tally {
    Alone,
    /// Alone too, but counted apart: par means nothing against a host that dodges.
    Evil,
    Versus,
}

impl Tally {
    fn of(kind: ModeKind) -> Self {
        match kind {
            ModeKind::Evil => Self::Evil,
            _ if kind.is_alone() => Self::Alone,
            _ => Self::Versus,
        }
    }
}

#[derive(Default)]
pub struct Stats {
    /// The games played alone, most played first.
    pub by_rules: Vec<RulesStats>,
    pub versus: Versus,
    /// Daily games won on consecutive dates, up to today or yesterday.
    pub streak: usize,
    pub best_streak: usize,
    /// Newest first.
    pub puzzles: Vec<Solved>,
    pub trend: Vec<Point>,
    /// How many recent games the trend still lacks.
    pub ungraded: usize,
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
    pub tally: Tally,
    pub played: usize,
    pub hinted: usize,
    /// The games won, by the guesses that they took.
    pub wins: BTreeMap<usize, usize>,
}

impl Stats {
    pub fn gather(host: &impl Host, today: Date) -> Result<Self> {
        let counts = counted(host)?;
        let (mut stats, mut by_rules) = (Self::default(), BTreeMap::new());
        for count in &counts {
            let (rules, tally) = (count.rules, Tally::of(count.kind));
            let empty = || RulesStats::empty(rules, tally);
            match tally {
                Tally::Versus => stats.versus.add(count),
                Tally::Alone | Tally::Evil => {
                    by_rules.entry((rules, tally)).or_insert_with(empty).add(count);
                }
            }
        }
        stats.by_rules = by_rules.into_values().collect();
        order::sort_by_key(&mut stats.by_rules, |stats| Reverse(stats.played));
        (stats.streak, stats.best_streak) = daily_streaks(host, today)?;
        let is_long = stats.played() + stats.versus.played > SHORT_HISTORY;
        let grades = Grades::gather(host, if is_long { GRADING_TIME / 20 } else { GRADING_TIME })?;
        Ok(Self {
            puzzles: Solved::all(host)?,
            trend: grades.trend(),
            ungraded: grades.pending,
            ..stats
        })
    }

    pub fn played(&self) -> usize {
        self.by_rules.iter().map(|stats| stats.played).sum()
    }

    pub fn won(&self) -> usize {
        self.by_rules.iter().map(RulesStats::won).sum()
    }
}

impl Versus {
    fn add(&mut self, count: &Count) {
        self.played += count.games;
        self.won += if count.outcome == Outcome::Won { count.games } else { 0 };
        self.drawn += if count.outcome == Outcome::Draw { count.games } else { 0 };
    }
}

impl RulesStats {
    pub(crate) fn empty(rules: Rules, tally: Tally) -> Self {
        Self { rules, tally, played: 0, hinted: 0, wins: BTreeMap::new() }
    }

    /// The statistics that this game goes into, if it was played alone and the store can be read.
    pub fn like(host: &impl Host, game: &Summary) -> Option<Self> {
        let tally = Some(Tally::of(game.kind)).filter(|&tally| tally != Tally::Versus)?;
        let mut stats = Self::empty(game.rules, tally);
        let is_alike = |count: &&Count| (count.rules, Tally::of(count.kind)) == (game.rules, tally);
        counted(host).ok()?.iter().filter(is_alike).for_each(|count| stats.add(count));
        Some(stats)
    }

    fn add(&mut self, count: &Count) {
        self.played += count.games;
        self.hinted += count.hinted;
        if count.outcome == Outcome::Won {
            *self.wins.entry(count.guesses).or_default() += count.games;
        }
    }

    pub fn won(&self) -> usize {
        self.wins.values().sum()
    }

    /// The average guesses of the games won.
    pub fn average(&self) -> Option<f64> {
        let total: usize = self.wins.iter().map(|(guesses, games)| guesses * games).sum();
        (total > 0).then(|| total as f64 / self.won() as f64)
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

/// The par for each set of rules. One that takes a long search is stored. A view has time for only
/// a few of those, and the others are `None` until a later view.
pub fn pars(host: &impl Host, all: &[RulesStats]) -> Vec<Option<Par>> {
    let (start, mut searches) = (host.now(), 0);
    // If the solver or the store is busy, that par is left out and the rest is still shown.
    let par = |&RulesStats { rules, tally, .. }: &RulesStats| {
        let search = || {
            let found = ask_coach(host, rules, |coach, cancel| {
                coach.par().filter(|_| !cancel.is_cancelled())
            });
            found.ok()?
        };
        if tally != Tally::Alone {
            return None;
        }
        if Work::Advice.if_searching(&rules) != Work::Long {
            return search();
        }
        let known = host.read(|store| Ok(store.par(&rules)?));
        let is_late = start.duration_until(host.now()) > SEARCH_TIME
            || (host.device(), searches) == (Device::Slow, SLOW_DEVICE_SEARCHES);
        if is_late || matches!(known, Ok(Some(_))) {
            return known.ok()?;
        }
        let par = search()?;
        searches += 1;
        if known.is_ok() {
            _ = host.write(|store| Ok(store.put_par(&rules, par)?));
        }
        Some(par)
    };
    all.iter().map(par).collect()
}

fn counted(host: &impl Host) -> Result<Vec<Count>> {
    let mut counts = host.read(|store| Ok(store.counts()?))?;
    counts.retain(|count| count.counted && count.outcome != Outcome::Abandoned);
    Ok(counts)
}

/// The current run of dailies that were won, and the longest.
pub fn daily_streaks(host: &impl Host, today: Date) -> Result<(usize, usize)> {
    let dailies = host.read(|store| Ok(store.daily_results()?))?;
    let won = dailies.iter().filter(|&&(_, outcome, counted)| counted && outcome == Outcome::Won);
    Ok(streaks(won.map(|daily| daily.0), today))
}

/// The current run of consecutive dates, and the longest. Dates still to come don't count yet.
fn streaks(dates: impl IntoIterator<Item = Date>, today: Date) -> (usize, usize) {
    let dates = order::distinct(dates.into_iter().filter(|&date| date <= today));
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
        let dates = days.map(|(month, day)| date(2026, month, day));
        assert_eq!(streaks(dates, date(2026, 3, 1)), (2, 3));
        assert_eq!(streaks(dates, date(2026, 3, 2)), (2, 3));
        assert_eq!(streaks(dates, date(2026, 3, 3)), (0, 3));
    }

    #[test]
    fn the_last_bar_takes_the_long_games() {
        let wins = [(3, 2), (17, 1), (900, 4)].into();
        let bars =
            RulesStats { rules: Rules::default(), tally: Tally::Alone, played: 7, hinted: 0, wins }
                .bars();
        assert_eq!(bars.len(), MOST_BARS);
        assert_eq!(
            (&bars[0], &bars[1], &bars[14]),
            (&("3".into(), 2), &("4".into(), 0), &("17+".into(), 5))
        );
    }
}
