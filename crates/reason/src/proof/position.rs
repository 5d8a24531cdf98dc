//! The rows to reason from, and the totals that they give.

use cowbell_rules::{Clue, Code, CodeRules, Symbol};

use super::{Copies, Known};
use crate::{Count, Symbols};

pub(super) struct Row {
    /// Among the clues, counted from 0.
    pub index: usize,
    code: Code,
    pub copies: Copies,
    /// Its A.
    pub in_place: usize,
    /// Its A + B.
    pub right: usize,
}

impl Row {
    pub fn places(&self) -> impl Iterator<Item = (usize, Symbol)> + Clone {
        self.code.symbols().iter().copied().enumerate()
    }

    /// How many of its As are known.
    pub fn hits(&self, known: &Known) -> usize {
        self.places().filter(|&(place, symbol)| known.placed[place] == Some(symbol)).count()
    }

    /// The empty places that could still give it an A, each with its symbol.
    pub fn chances(&self, known: &Known) -> impl Iterator<Item = (usize, Symbol)> + Clone {
        self.places().filter(|&(place, symbol)| {
            known.placed[place].is_none() && known.options(place).contains(symbol)
        })
    }

    /// Its A, for a reader.
    pub fn count_in_place(&self, known: &Known) -> Count {
        let hits = self.places().filter(|&(place, symbol)| known.placed[place] == Some(symbol));
        Count {
            row: Some(self.index),
            total: self.in_place,
            found: hits.map(|(_, symbol)| symbol).collect(),
            open: self.chances(known).map(|(_, symbol)| symbol).collect(),
        }
    }
}

/// Some copies, of which a known number are in the secret.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Total {
    /// The A + B of one of the position's rows.
    Row(usize),
    /// The length of the secret.
    Secret,
    /// A count that was deduced or assumed.
    Group(Symbols, u8),
}

/// What is left to find of a total: `missing` of the `open` copies are in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Need {
    pub open: Copies,
    pub size: i32,
    pub missing: i32,
}

impl Need {
    /// What is left once a `part` that lies within it is taken away.
    pub fn without(self, part: Self) -> Self {
        let (size, missing) = (self.size - part.size, self.missing - part.missing);
        Self { open: self.open - part.open, size, missing }
    }

    pub fn is_possible(self) -> bool {
        (0..=self.size).contains(&self.missing)
    }

    /// Whether it can be met in more than one way.
    pub fn is_choice(self) -> bool {
        0 < self.missing && self.missing < self.size
    }

    /// Puts the open copies all in or all out if there is no choice. Returns whether it did.
    pub fn settle(self, known: &mut Known) -> bool {
        let is_forced = self.size > 0 && !self.is_choice();
        if is_forced {
            let decide = if self.missing == 0 { Known::rule_out } else { Known::put_in };
            self.open.iter().for_each(|(symbol, copy)| decide(known, symbol, copy));
        }
        is_forced
    }
}

pub(crate) struct Position {
    pub rules: CodeRules,
    /// What the rules alone say.
    pub(super) start: Known,
    pub(super) rows: Vec<Row>,
}

impl Position {
    /// Reads the clues that have these `indices`.
    pub fn new(rules: CodeRules, clues: &[Clue], indices: &[usize]) -> Self {
        let start = Known::nothing(&rules);
        let row = |&index: &usize| {
            let (code, reply) = (clues[index].guess.code()?, clues[index].reply.feedback()?);
            let (in_place, right) = (reply.a.into(), usize::from(reply.a + reply.b));
            Some(Row { index, code, copies: Copies::of_code(code) - start.outs, in_place, right })
        };
        Self { rules, start, rows: indices.iter().filter_map(row).collect() }
    }

    fn members(&self, total: Total) -> (Copies, usize) {
        match total {
            Total::Row(row) => (self.rows[row].copies, self.rows[row].right),
            Total::Secret => (Copies::ALL, self.rules.length()),
            Total::Group(symbols, count) => (symbols.into(), count.into()),
        }
    }

    /// `None` for a group whose count isn't known.
    pub(super) fn need(&self, total: Total, known: &Known) -> Option<Need> {
        if matches!(total, Total::Group(symbols, count) if !known.counts().contains(&(symbols, count)))
        {
            return None;
        }
        let (copies, count) = self.members(total);
        let open = copies & known.open();
        let missing = count as i32 - (copies & known.ins).len() as i32;
        Some(Need { open, size: open.len() as i32, missing })
    }

    /// The known groups and the rows.
    pub(super) fn totals(&self, known: &Known) -> impl Iterator<Item = Total> {
        let groups = known.counts().iter().map(|&(symbols, count)| Total::Group(symbols, count));
        groups.chain((0..self.rows.len()).map(Total::Row))
    }

    /// The known groups and the rows that still have open symbols.
    pub(super) fn needs(&self, known: &Known) -> Vec<(Total, Need)> {
        let with_need = |total| Some((total, self.need(total, known).filter(|it| it.size > 0)?));
        let mut needs = Vec::with_capacity(known.counts().len() + self.rows.len() + 1);
        needs.extend(self.totals(known).filter_map(with_need));
        needs
    }

    /// The clue that a total comes from.
    pub(super) fn clue_of(&self, total: Total) -> Option<usize> {
        if let Total::Row(row) = total { Some(self.rows[row].index) } else { None }
    }

    /// A total, for a reader.
    pub(super) fn count(&self, total: Total, known: &Known) -> Count {
        let (copies, count) = self.members(total);
        let (found, open) = ((copies & known.ins).list(), (copies & known.open()).list());
        Count { row: self.clue_of(total), total: count, found, open }
    }
}
