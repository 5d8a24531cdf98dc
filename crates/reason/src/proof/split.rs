//! The ways to split a position into cases.

use super::Known;
use super::position::{Position, Total};
use crate::{Count, Fact, Question, Symbols};

/// A table with more lines than this is too much to hold side by side.
const MOST_CASES: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Split {
    /// By which of a total's open symbols is the one that is in, or the one that is out.
    Which(Total),
    /// By how many of the open symbols that two totals share are in.
    HowMany(Total, Total),
    /// By which symbol gives a row its last A.
    WhichInPlace(usize),
    /// By whether a fact is true, or its opposite is.
    Whether(Fact, Fact),
}

impl Position {
    /// The splits that ask which symbols are in.
    pub(super) fn splits_by_symbols(&self, known: &Known) -> Vec<Split> {
        let mut totals: Vec<Total> =
            self.needs(known).into_iter().map(|(total, _)| total).collect();
        let mut splits = Vec::new();
        for (index, &second) in totals.iter().enumerate() {
            splits.extend(totals[..index].iter().map(|&first| Split::HowMany(first, second)));
        }
        totals.push(Total::Secret);
        splits.extend(totals.into_iter().map(Split::Which));
        for symbol in known.open().symbols().iter() {
            let times = known.ins.times(symbol) as u8;
            splits.push(Split::Whether(
                Fact::at_least(symbol, times + 1),
                Fact::at_most(symbol, times),
            ));
        }
        splits
    }

    /// The splits that ask where symbols go.
    pub(super) fn splits_by_places(&self, known: &Known) -> Vec<Split> {
        let mut splits: Vec<Split> = (0..self.rows.len()).map(Split::WhichInPlace).collect();
        for place in (0..self.rules.length()).filter(|&place| known.placed[place].is_none()) {
            let whether = |it| Split::Whether(Fact::At(it, place), Fact::NotAt(it, place));
            splits.extend((known.options(place) & known.ins.firsts()).iter().map(whether));
        }
        splits
    }

    /// What each case assumes. Every secret that meets what is known falls under one of them.
    /// `None` if the split doesn't apply here, or has too many cases.
    pub(super) fn cases(&self, split: Split, known: &Known) -> Option<Vec<Vec<Fact>>> {
        let cases: Vec<Vec<Fact>> = match split {
            Split::Which(total) => {
                let need = self.need(total, known)?;
                let is_plain = need.open.symbols().len() == need.size as usize;
                if !is_plain || need.missing != 1 && need.missing != need.size - 1 {
                    return None;
                }
                let case = |odd_one| {
                    let fact = |(symbol, copy): (_, usize)| match (symbol == odd_one)
                        == (need.missing == 1)
                    {
                        true => Fact::at_least(symbol, copy as u8 + 1),
                        false => Fact::at_most(symbol, copy as u8),
                    };
                    need.open.iter().map(fact).collect()
                };
                need.open.symbols().iter().map(case).collect()
            }
            Split::HowMany(first, second) => {
                let (shared, least, most) = self.shared(first, second, known)?;
                let case = |count| match count {
                    0 => shared.iter().map(Fact::Out).collect(),
                    _ if count == shared.len() => shared.iter().map(Fact::In).collect(),
                    _ => vec![Fact::Count(shared, count as u8)],
                };
                (least..=most).map(case).collect()
            }
            Split::WhichInPlace(row) => {
                let row = &self.rows[row];
                let chances = row.chances(known).filter(|_| row.hits(known) + 1 == row.in_place);
                chances.map(|(place, symbol)| vec![Fact::At(symbol, place)]).collect()
            }
            Split::Whether(fact, opposite) => vec![vec![fact], vec![opposite]],
        };
        (2..=MOST_CASES).contains(&cases.len()).then_some(cases)
    }

    /// The open symbols that two totals share, with the least and the most of them that can be in.
    fn shared(
        &self,
        first: Total,
        second: Total,
        known: &Known,
    ) -> Option<(Symbols, usize, usize)> {
        let needs = [self.need(first, known)?, self.need(second, known)?];
        let shared = (needs[0].open & needs[1].open).firsts();
        let size = shared.len() as i32;
        let least = needs.iter().fold(0, |least, it| least.max(it.missing - (it.size - size)));
        let most = needs.iter().fold(size, |most, it| most.min(it.missing));
        let applies = size > 1 && least < most && !self.rules.secrets_repeat();
        applies.then_some((shared, least as usize, most as usize))
    }

    /// The question that a split asks, and the counts that it starts from.
    pub(super) fn question(&self, split: Split, known: &Known) -> (Question, Vec<Count>) {
        match split {
            Split::Which(total) => (Question::Which, vec![self.count(total, known)]),
            Split::HowMany(first, second) => {
                let (shared, least, most) = self.shared(first, second, known).unwrap_or_default();
                let counts = vec![self.count(first, known), self.count(second, known)];
                (Question::HowMany { shared, least, most }, counts)
            }
            Split::WhichInPlace(row) => {
                (Question::WhichInPlace, vec![self.rows[row].count_in_place(known)])
            }
            Split::Whether(fact, _) => (Question::Whether(fact), Vec::new()),
        }
    }
}
