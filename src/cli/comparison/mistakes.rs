//! Finds the decisions of a bot or a strategy that cost the most guesses, over its games against
//! every secret.

use std::cmp::Reverse;

use cowbell_game::{Cancel, Coach};
use cowbell_rules::{Clue, Guess};

/// Only this many guesses of each game are judged. A longer game has costlier mistakes among them.
const KEPT_ROWS: usize = 16;
const MOST_MISTAKES: usize = 10;

/// A won game.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Won {
    first_rows: Vec<Clue>,
    pub guesses: usize,
}

impl Won {
    pub fn of(rows: &[Clue]) -> Self {
        Self { first_rows: rows[..rows.len().min(KEPT_ROWS)].to_vec(), guesses: rows.len() }
    }

    /// How many of the games took one guess, two guesses, and so on.
    pub fn histogram(games: &[Self]) -> Vec<u64> {
        let mut counts = vec![0; games.iter().map(|game| game.guesses).max().unwrap_or(0)];
        games.iter().for_each(|game| counts[game.guesses - 1] += 1);
        counts
    }
}

/// A guess that was played after some clues, where a better one existed.
#[derive(Clone, Debug)]
pub struct Mistake {
    pub clues: Vec<Clue>,
    pub guess: Guess,
    /// The games in which this guess followed these clues.
    pub games: usize,
    pub better: Guess,
    /// The guesses that `better` saves over those games, if perfect play follows either.
    pub saves: f64,
    /// Whether `saves` is exact, and no estimate.
    pub exact: bool,
}

pub struct Mistakes {
    /// The costliest first.
    pub found: Vec<Mistake>,
    /// `false` if time ran out while a costlier mistake might still have been found.
    pub is_complete: bool,
}

/// One guess in one position, and the games that made it.
struct Decision<'a> {
    games: &'a [Won],
    row: usize,
    /// The most guesses that it can have wasted. At best one game wins at once and the others take
    /// two.
    excess: usize,
}

/// The costliest mistakes in `games`, which all began from the clues `start`. `cancel` must be the
/// flag that cancels `coach`.
pub fn costliest(
    coach: &mut Coach,
    start: &[Clue],
    games: &mut [Won],
    cancel: &Cancel,
) -> Mistakes {
    games.sort();
    let mut decisions = Vec::new();
    gather(games, 0, &mut decisions);
    decisions.sort_by_key(|decision| Reverse(decision.excess));
    let mut found: Vec<Mistake> = Vec::new();
    for Decision { games, row, excess } in decisions {
        if found.get(MOST_MISTAKES - 1).is_some_and(|last| last.saves >= excess as f64) {
            break;
        }
        let rows = &games[0].first_rows;
        let (clues, guess) = ([start, &rows[..row]].concat(), rows[row].guess);
        let weighed = coach.weigh(&clues, guess);
        if cancel.is_cancelled() {
            return Mistakes { found, is_complete: false };
        }
        if let Some(weighed) = weighed.filter(|it| it.loss > 0.0) {
            let (games, better, exact) = (games.len(), weighed.best, weighed.exact);
            // Rounding removes the floating-point error, so that a whole number is shown as one.
            let saves = (weighed.loss * games as f64 * 1e6).round() / 1e6;
            let place = found.partition_point(|it| it.saves >= saves);
            found.insert(place, Mistake { clues, guess, games, better, saves, exact });
            found.truncate(MOST_MISTAKES);
        }
    }
    Mistakes { found, is_complete: true }
}

/// Collects the decisions from `row` on. The `games` are sorted, and have the same clues before
/// `row`.
fn gather<'a>(games: &'a [Won], row: usize, decisions: &mut Vec<Decision<'a>>) {
    let clue = |game: &Won| game.first_rows.get(row).copied();
    for games in
        games.chunk_by(|one, other| clue(one).map(|it| it.guess) == clue(other).map(|it| it.guess))
    {
        let taken: usize = games.iter().map(|game| game.guesses - row).sum();
        let excess = taken.saturating_sub(2 * games.len() - 1);
        if excess > 0 && clue(&games[0]).is_some() {
            decisions.push(Decision { games, row, excess });
            for games in games.chunk_by(|one, other| clue(one) == clue(other)) {
                gather(games, row + 1, decisions);
            }
        }
    }
}
