//! The steps of higher/lower: the nearest reply on each side, and then the middle.

use cowbell_rules::{Clue, Guess, NumberRange, Reply};

use crate::order;
use crate::{Deduction, Explanation, Fact, Technique, steps};

fn fact(clue: &Clue) -> Option<Fact> {
    let number = clue.guess.number()?;
    Some(match clue.reply {
        Reply::TooHigh => Fact::Below(number),
        Reply::TooLow => Fact::Above(number),
        _ => Fact::Equals(number),
    })
}

pub(crate) fn explain(whole: NumberRange, clues: &[Clue]) -> Explanation {
    let left_by = |rows: &[usize]| whole.after(rows.iter().map(|&row| clues[row]));
    let with = |reply| (0..clues.len()).filter(move |&row| clues[row].reply == reply);
    let guess = |row: &usize| clues[*row].guess;
    let nearest = [
        with(Reply::TooLow).rev().max_by_key(guess),
        with(Reply::TooHigh).min_by_key(guess),
        with(Reply::Correct).min_by_key(guess),
        with(Reply::Correct).max_by_key(guess),
    ];
    let mut rows: Vec<usize> = nearest.into_iter().flatten().collect();
    let open = left_by(&rows);
    // A row that moves neither end is left out.
    for at in (0..rows.len()).rev() {
        let others = [&rows[..at], &rows[at + 1..]].concat();
        rows = if left_by(&others) == open { others } else { rows };
    }
    order::sort_by_key(&mut rows, |&it| it);
    let deduction = |technique, rows, given, facts| Deduction {
        given,
        ..Deduction::new(technique, rows, facts)
    };
    let bounds: Vec<Fact> = rows.iter().filter_map(|&row| fact(&clues[row])).collect();
    let mut deductions: Vec<_> = rows
        .iter()
        .zip(&bounds)
        .map(|(&row, &it)| deduction(Technique::Bound, vec![row], Vec::new(), vec![it]))
        .collect();
    let is_told = matches!(bounds[..], [Fact::Equals(_)]);
    deductions.extend(match open {
        None => Some(Deduction {
            is_conflict: true,
            ..deduction(Technique::NoNumber, Vec::new(), bounds, Vec::new())
        }),
        Some(_) if is_told => None,
        Some(open) => {
            let facts = match open.count() {
                1 => vec![Fact::Equals(open.low())],
                _ => open
                    .low()
                    .checked_sub(1)
                    .map(Fact::Above)
                    .into_iter()
                    .chain([Fact::Below(open.high() + 1)])
                    .collect(),
            };
            Some(deduction(Technique::Middle(open), Vec::new(), bounds, facts))
        }
    });
    Explanation {
        remaining: open.map_or(0, NumberRange::count),
        answer: open.filter(|open| open.count() == 1).map(|open| Guess::Number(open.low())),
        examples: Vec::new(),
        is_complete: true,
        steps: steps::join(deductions),
    }
}
