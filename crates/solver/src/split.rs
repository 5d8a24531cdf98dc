//! A set of candidates, split by their replies to one guess.

use crate::pool::{Id, Pool};

/// The classes of every reply that occurs but the winning one.
#[derive(Default)]
pub(crate) struct Split {
    /// Class by class, the lowest score first.
    candidates: Vec<Id>,
    scores: Vec<u8>,
    /// The score and the size of each class.
    classes: Vec<(u8, u32)>,
}

impl Split {
    pub fn new(pool: &Pool, set: &[Id], guess: Id) -> Self {
        let mut split = Self::default();
        split.redo(pool, set, guess);
        split
    }

    /// Makes another split in the same memory, by a counting sort.
    pub fn redo(&mut self, pool: &Pool, set: &[Id], guess: Id) {
        let scorer = pool.scorer(guess);
        let mut slots = [0_u32; 128];
        self.scores.resize(set.len(), 0);
        for (score, &secret) in self.scores.iter_mut().zip(set) {
            *score = scorer(secret) % 128;
            slots[usize::from(*score)] += 1;
        }
        self.classes.resize(pool.shape.scores.len(), (0, 0));
        let (mut start, mut count) = (0, 0);
        for &score in &pool.shape.scores {
            let size = std::mem::replace(&mut slots[usize::from(score % 128)], start);
            start += size;
            // Which classes are empty can't be predicted, so this takes no branch.
            self.classes[count] = (score, size);
            count += usize::from((size > 0) & (score != pool.shape.winning_score()));
        }
        self.classes.truncate(count);
        self.candidates.resize(set.len(), 0);
        for (&score, &secret) in self.scores.iter().zip(set) {
            let slot = &mut slots[usize::from(score % 128)];
            self.candidates[*slot as usize] = secret;
            *slot += 1;
        }
    }

    /// Each class with its score, the lowest score first.
    pub fn classes(&self) -> impl ExactSizeIterator<Item = (u8, &[Id])> {
        let mut start = 0;
        self.classes.iter().map(move |&(score, size)| {
            start += size as usize;
            (score, &self.candidates[start - size as usize..start])
        })
    }

    /// Whether the guess can't win and leaves every candidate in one class.
    pub fn tells_nothing(&self) -> bool {
        self.classes.first().is_some_and(|&(_, size)| size as usize == self.candidates.len())
    }
}
