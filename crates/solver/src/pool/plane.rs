//! Look-up tables with which a kernel tells the replies to 64 guesses apart.

use crate::shape::Shape;

/// A table that a vector can look up at once. Its last entry is for all other scores, and is 0.
pub(crate) type Table = [u8; 16];

/// Up to eight scores that follow each other closely enough for a [`Table`].
#[derive(Clone, Debug)]
pub(crate) struct Plane {
    /// The score at index 0 of the tables. In the first plane it is 0.
    pub first: u8,
    /// Where its scores stand among the shape's.
    pub replies: std::ops::Range<usize>,
    /// A bit for each score, so that an OR over a set shows which of them occur.
    pub bits: Table,
    /// For each two scores: 1 for the first and 16 for the second, so that a sum counts both.
    pub pairs: [Table; 4],
}

impl Plane {
    pub fn covering(shape: &Shape) -> Vec<Self> {
        let (mut planes, mut start) = (Vec::new(), 0);
        while let Some(&lowest) = shape.scores.get(start) {
            let first = if start == 0 { 0 } else { lowest };
            let near = shape.scores[start..].iter().take(8).take_while(|&&it| it - first < 15);
            let (mut bits, mut pairs, mut end) = (Table::default(), [Table::default(); 4], start);
            for (index, &score) in near.enumerate() {
                bits[usize::from(score - first)] = 1 << index;
                pairs[index / 2][usize::from(score - first)] = 1 << (index % 2 * 4);
                end += 1;
            }
            planes.push(Self { first, replies: start..end, bits, pairs });
            start = end;
        }
        planes
    }
}
