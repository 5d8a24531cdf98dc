//! The guesses that a search may play, laid out for the kernels.
//!
//! Guesses stand in *blocks* of 64, one to a vector lane. Those made of the same symbols form a
//! *group* and stand together. A whole group shares the same number of symbols with any secret, so
//! one look at a group can rule out all of its guesses.

mod lanes;
mod plane;
mod terms;

use std::ops::Range;

use cowbell_rules::{Code, CodeRules};
use fearless_simd::Level;

pub(crate) use lanes::{LANES, Lanes};
pub(crate) use plane::{Plane, Table};
pub(crate) use terms::{Rows, Terms, Window, copies};

use crate::mix::Sampler;
use crate::shape::{Numbered, Shape, bits, rank};
use crate::sort::{order, sorted_by};

/// A guess, by its block and lane. Every candidate is a guess too, so a set is a list of these.
pub(crate) type Id = u32;

/// Enough for every guess of any game within the solver's limit, except some with free guesses.
pub(crate) const MAX_POOL_BYTES: u64 = 160 << 20;

/// How many random guesses join the candidates when there are too many guesses to list.
pub(crate) const SAMPLED_GUESSES: usize = 4096;

/// Checkpoints number the guesses as if a block had this many lanes.
const STORED_LANES: usize = 32;

/// The guesses that are made of the same symbols.
pub(crate) struct Group {
    pub ids: Range<Id>,
    pub blocks: Range<usize>,
    /// The [stored id](Pool::stored_id) of its first guess.
    stored_start: u32,
    /// The [`rank`] of its lowest guess.
    pub lowest: u64,
    /// The set of symbols that its guesses use.
    pub symbols: u64,
}

pub(crate) struct Pool {
    pub shape: Shape,
    /// Whether every legal guess is here. A search of a sample proves almost nothing.
    pub complete: bool,
    pub groups: Vec<Group>,
    /// For each block, a bit for each lane that holds a guess. The other lanes are padding.
    pub live: Vec<u64>,
    /// Gives the score, with one guess in each lane.
    pub guess_terms: Terms,
    /// Gives the number of shared symbols, with one group in each lane.
    pub group_terms: Terms,
    /// The same, with one row for all the secrets of a group, unless there are too many groups.
    pub group_sums: Option<Terms>,
    pub planes: Vec<Plane>,
    /// For each number of shared symbols, `A + B`, the scores that have it.
    pub bands: Vec<Vec<u8>>,
    pub level: Level,
    codes: Vec<Numbered>,
    rows: Vec<Rows>,
    /// The index of each guess's group.
    group_indices: Vec<u32>,
    /// Every guess, lowest first.
    sorted: Vec<Id>,
}

impl Pool {
    /// Whether a pool of every guess takes no more than about that much memory.
    pub fn fits(rules: CodeRules, bytes: u64) -> bool {
        let bytes_per_guess = Terms::rows_per_block(&Shape::new(rules)) as u64 + 64;
        rules.guess_count().saturating_mul(bytes_per_guess) <= bytes
    }

    pub fn of_all_guesses(rules: CodeRules) -> Self {
        let shape = Shape::new(rules);
        let mut codes = Vec::new();
        shape.for_each_guess(|numbered| codes.push(*numbered));
        Self::new(shape, codes)
    }

    /// A pool of the candidates, which must not be empty, and a sample of other guesses.
    pub fn sampled(rules: CodeRules, candidates: &[Code]) -> Self {
        let shape = Shape::new(rules);
        let mut sampler = Sampler::default();
        let others = (0..SAMPLED_GUESSES).map(|_| sampler.guess_near(&rules, candidates));
        let guesses = candidates.iter().copied().chain(others);
        let codes: Vec<Numbered> = guesses.map(|code| shape.numbered(code)).collect();
        let mut codes = sorted_by(&codes, rank);
        codes.dedup();
        Self::new(shape, codes)
    }

    /// `guesses` must be sorted, lowest first.
    fn new(shape: Shape, guesses: Vec<Numbered>) -> Self {
        let symbols_of = |numbered: &Numbered| {
            let mut symbols = *numbered;
            symbols[..shape.length].sort_unstable();
            rank(&symbols)
        };
        let grouped = order(guesses.iter().map(symbols_of).zip(0..).collect());

        let (mut codes, mut live, mut groups) = (Vec::new(), Vec::new(), Vec::new());
        let (mut firsts, mut group_indices) = (Vec::new(), Vec::new());
        let (mut sorted, mut stored_end) = (vec![0; guesses.len()], 0);
        for group in grouped.chunk_by(|left, right| left.0 == right.0) {
            if group_start(codes.len(), group.len(), LANES) > codes.len() {
                fill_block(&mut codes);
            }
            let stored_start = group_start(stored_end, group.len(), STORED_LANES) as u32;
            stored_end = stored_start as usize + group.len();
            let blocks = codes.len() / LANES..(codes.len() + group.len()).div_ceil(LANES);
            live.resize(blocks.end, 0);
            for &(_, index) in group {
                sorted[index] = codes.len() as Id;
                live[codes.len() / LANES] |= 1 << (codes.len() % LANES);
                codes.push(guesses[index]);
            }
            let first = guesses[group[0].1];
            let symbols = first[..shape.length].iter().fold(0, |set, symbol| set | 1 << symbol);
            firsts.push(first);
            group_indices.resize(codes.len(), groups.len() as u32);
            let ids = (codes.len() - group.len()) as Id..codes.len() as Id;
            groups.push(Group { ids, blocks, stored_start, lowest: rank(&first), symbols });
        }
        fill_block(&mut codes);
        let group_rows: Vec<Rows> = firsts.iter().map(|it| Terms::rows(&shape, it, 0)).collect();
        fill_block(&mut firsts);
        let group_terms = Terms::new(&shape, &firsts, 0);
        let group_sums = (groups.len() <= terms::MAX_ROWS)
            .then(|| group_terms.added_up(&group_rows, firsts.len() / LANES));

        Self {
            complete: guesses.len() as u64 == shape.rules.guess_count(),
            guess_terms: Terms::new(&shape, &codes, shape.length as u8),
            group_terms,
            group_sums,
            rows: (codes.iter().zip(&group_indices))
                .map(|(it, &group)| Terms::rows(&shape, it, group as usize))
                .collect(),
            planes: Plane::covering(&shape),
            bands: shape.bands(),
            level: Level::new(),
            shape,
            groups,
            live,
            codes,
            group_indices,
            sorted,
        }
    }

    pub fn guess_count(&self) -> usize {
        self.sorted.len()
    }

    #[inline]
    pub fn numbered(&self, id: Id) -> &Numbered {
        &self.codes[id as usize]
    }

    #[inline]
    pub fn rows(&self, id: Id) -> &Rows {
        &self.rows[id as usize]
    }

    /// The guess's number in a checkpoint, which stays the same if the blocks change.
    pub fn stored_id(&self, id: Id) -> u32 {
        let group = self.group_of(id);
        group.stored_start + (id - group.ids.start)
    }

    /// The guess that has this [stored id](Self::stored_id), if any has.
    pub fn id_of_stored(&self, stored: u32) -> Option<Id> {
        let group =
            self.groups[..self.groups.partition_point(|it| it.stored_start <= stored)].last()?;
        group.ids.clone().nth((stored - group.stored_start) as usize)
    }

    pub fn group_of(&self, id: Id) -> &Group {
        &self.groups[self.group_indices[id as usize] as usize]
    }

    pub fn code(&self, id: Id) -> Code {
        self.shape.code(self.numbered(id))
    }

    /// The guesses in some lanes of a block.
    pub fn ids(block: usize, lanes: u64) -> impl Iterator<Item = Id> {
        bits(lanes).map(move |lane| (block * LANES + lane) as Id)
    }

    /// The ids of the candidates, which must be sorted, lowest first.
    pub fn set_of(&self, candidates: &[Code]) -> Vec<Id> {
        let mut rest = self.sorted.iter().copied();
        let codes = candidates.iter().map(|&code| self.shape.numbered(code));
        codes.filter_map(|numbered| rest.find(|&id| *self.numbered(id) == numbered)).collect()
    }

    /// Plays each of up to `N` candidates against them all, and returns the most different replies
    /// that one gets.
    #[inline]
    pub fn most_replies_among<const N: usize>(&self, set: &[Id]) -> u32 {
        // A reply is the same either way round, so each pair is scored once.
        let mut seen = [[0_u64; 2]; N];
        for (index, &guess) in set.iter().enumerate().skip(1) {
            let scorer = self.scorer(guess);
            let mut own = [0; 2];
            for (seen, &secret) in seen.iter_mut().zip(&set[..index]) {
                let score = scorer(secret);
                let (half, bit) = (usize::from(score / 64 % 2), 1 << (score % 64));
                seen[half] |= bit;
                own[half] |= bit;
            }
            seen[index] = own;
        }
        let replies = |&[low, high]: &[u64; 2]| {
            1 + low.count_ones() + if high == 0 { 0 } else { high.count_ones() }
        };
        seen[..set.len()].iter().map(replies).max().unwrap_or(0)
    }

    /// Scores candidates against one guess.
    #[inline]
    pub fn scorer(&self, guess: Id) -> impl Fn(Id) -> u8 {
        let lane = self.guess_terms.lane(guess as usize);
        move |secret| lane.score(self.rows(secret))
    }
}

/// Where a group of `size` starts after `used` lanes: in a new block if it then touches fewer, which
/// makes it cheaper to visit.
fn group_start(used: usize, size: usize, lanes: usize) -> usize {
    let fits = (used % lanes + size).div_ceil(lanes) == size.div_ceil(lanes);
    if fits { used } else { used.next_multiple_of(lanes) }
}

fn fill_block(codes: &mut Vec<Numbered>) {
    let last = codes.last().copied().unwrap_or_default();
    codes.resize(codes.len().next_multiple_of(LANES), last);
}
