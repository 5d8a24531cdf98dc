//! How much to ask of each class, when a guess's bound is still short of the limit.
//!
//! The work of raising a bound climbs steeply as it nears the true total. So asking a little of
//! every class is far cheaper than solving some exactly and asking the rest of one. Whatever is
//! asked, the answers are bounds, so nothing here can change a result.
//!
//! A class's *height* is its bound per candidate, less what is usual for its size and spread. The
//! shortage is poured over the classes like water, and each is asked to reach the common level.
//! That depends only on the bounds so far, so a resumed search asks the same again.

use super::bounds::IMPOSSIBLE;
use super::classes::{Class, Classes};

/// Guesses per candidate, fitted by the work of proofs with four and five places.
const PER_DOUBLING: f64 = 0.25;
const PER_SPREAD: f64 = 0.03;

/// The class to search next and its limit, or `None` if the guess is decided. The smallest class
/// goes first: if its result changes the shares, no expensive search was wasted.
pub(super) fn next(classes: &Classes, limit: u32) -> Option<(usize, u32)> {
    let open = &classes.open;
    if classes.total >= limit || open.is_empty() {
        return None;
    }
    if limit == IMPOSSIBLE || open.len() == 1 {
        return Some((0, classes.enough(0, limit)));
    }
    let heights: Vec<(f64, f64)> = open.iter().map(|it| (it.size as f64, height(it))).collect();
    let level = level(&heights, f64::from(limit - classes.total));
    let index = heights.iter().position(|&(_, height)| height < level).unwrap_or(0);
    let (size, height) = heights[index];
    let rise = ((level - height) * size).ceil().max(1.0) as u32;
    Some((index, (open[index].known.total + rise).min(classes.enough(index, limit))))
}

fn height(class: &Class) -> f64 {
    let size = class.size as f64;
    let usual = PER_DOUBLING * size.log2() - PER_SPREAD * f64::from(class.known.spread);
    f64::from(class.known.total) / size - usual
}

/// The level that `water` reaches when poured over columns, each given as a width and a height.
fn level(columns: &[(f64, f64)], water: f64) -> f64 {
    let mut level = f64::INFINITY;
    loop {
        let (mut width, mut volume) = (0.0, water);
        for column in columns.iter().filter(|column| column.1 < level) {
            width += column.0;
            volume += column.0 * column.1;
        }
        if volume / width >= level || width == 0.0 {
            return level;
        }
        level = volume / width;
    }
}

#[test]
fn water_covers_the_lowest_columns_only() {
    let columns = [(2.0, 1.0), (1.0, 9.0), (4.0, 2.0)];
    assert_eq!([1.0, 8.0, 51.0].map(|water| level(&columns, water)), [1.5, 3.0, 10.0]);
}
