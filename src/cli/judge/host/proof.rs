//! The fewest rows that show a contradiction.

use cowbell_rules::{Clue, Rules};

/// The indices of some `clues` that fit no secret, and of which none can be left out.
pub fn fewest_rows(rules: &Rules, clues: &[Clue]) -> Vec<usize> {
    let secrets = Vec::from_iter(rules.secrets());
    let is_proof = |rows: &Vec<usize>| {
        !secrets.iter().any(|&secret| rows.iter().all(|&row| clues[row].allows(secret)))
    };
    let singles = (0..clues.len()).map(|row| vec![row]);
    let mut pairs = Vec::from_iter(
        (0..clues.len()).flat_map(|last| (0..last).map(move |first| vec![first, last])),
    );
    // Two replies to one guess are the easiest to see.
    pairs.sort_by_key(|rows| clues[rows[0]].guess != clues[rows[1]].guess);
    singles.chain(pairs).find(is_proof).unwrap_or_else(|| {
        (0..clues.len()).rev().fold(Vec::from_iter(0..clues.len()), |rows, dropped| {
            let fewer = rows.iter().copied().filter(|&row| row != dropped).collect();
            if is_proof(&fewer) { fewer } else { rows }
        })
    })
}
