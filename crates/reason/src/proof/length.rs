//! How many words a proof takes to tell.

use super::Known;
use super::prover::{Prover, USUAL};
use super::split::Split;
use super::tree::{Branch, Depth, End, Proof};
use crate::Fact;

// What each part of a proof costs, in words.
pub(super) const SPLIT: usize = 6;
pub(super) const CASE: usize = 4;
const GROUP: usize = 2;
/// For each level that a split is nested, as readers lose their place.
pub(super) const NESTING: usize = 14;
/// Turning to places while the symbols are open goes against "first which symbols".
pub(super) const EARLY_ORDER: usize = 6;
/// The most that it is worth to get from overlapping rows to a whole table of groups.
const LOOSE_TABLE: usize = 120;
/// The same where symbols repeat, as those tables are larger and tell less.
const LOOSE_TABLE_OF_REPEATS: usize = 50;
/// For each certain fact that isn't shown, and for a case that is impossible but not refuted.
pub(super) const UNPROVEN: usize = 10_000;
/// A guess at what a case will take that needs another split.
const FURTHER_SPLIT: usize = 25;

impl Prover<'_> {
    /// About how many words a split will take, from one look at each case.
    pub(super) fn estimate(
        &self,
        split: Split,
        cases: &[Vec<Fact>],
        known: &Known,
        depth: Depth,
    ) -> usize {
        let case = |(_, start, inner, _): (_, Known, Depth, _)| {
            let (proof, known) = self.without_cases(&start, inner, USUAL);
            CASE + match &proof.end {
                End::Open(_, shown) if !self.is_finished(&proof, &known) => {
                    let open = known.open().symbols().len() + self.goals.len() - shown.len();
                    FURTHER_SPLIT + 3 * open + proof.rules.len()
                }
                _ => self.words(&self.shortened(proof, &start, inner), &start, inner),
            }
        };
        split_words(split, known, depth)
            + self.openings(split, cases, known, depth).map(case).sum::<usize>()
    }

    /// About how many words a proof takes, with a price on whatever it leaves undone.
    pub(super) fn words(&self, proof: &Proof, start: &Known, depth: Depth) -> usize {
        let mut known = *start;
        proof.rules.iter().for_each(|&rule| _ = self.position.apply(rule, &mut known));
        let end = match &proof.end {
            End::Conflict => 0,
            End::Open(groups, shown) => {
                let is_live = self.is_live(&groups.settle(&known));
                UNPROVEN * (self.goals.len() - shown.len() + usize::from(!is_live))
                    + GROUP * groups.choices().count()
                    + match (groups.is_whole, self.position.rules.secrets_repeat()) {
                        (true, _) => 0,
                        (false, false) => LOOSE_TABLE,
                        (false, true) => LOOSE_TABLE_OF_REPEATS,
                    }
            }
            End::Split(split, branches) => {
                let case = |it: &Branch| {
                    let start = known.with(it.assumed.iter().copied());
                    CASE + self.words(&it.proof, &start, depth.inside(it.is_main))
                };
                split_words(*split, &known, depth) + branches.iter().map(case).sum::<usize>()
            }
        };
        end + proof.rules.iter().map(|rule| rule.words()).sum::<usize>()
    }
}

pub(super) fn split_words(split: Split, known: &Known, depth: Depth) -> usize {
    let is_about_places = matches!(split, Split::WhichInPlace(_) | Split::Whether(Fact::At(..), _));
    let is_early = is_about_places && !known.open().is_empty();
    SPLIT + NESTING * depth.nesting + if is_early { EARLY_ORDER } else { 0 }
}
