//! What the rows of a deduction say, in words.

use cowbell_reason::{Deduction, Fact, Technique};
use cowbell_rules::{Feedback, Rules, Symbol};

use super::steps::Teacher;
use crate::{Wording, t};

impl Teacher<'_> {
    /// What the rows say, as far as this deduction reads them.
    pub(crate) fn ground(self, deduction: &Deduction) -> Option<String> {
        let (lang, rows) = (self.lang, &deduction.rows);
        let clue = |nth: usize| rows.get(nth).map(|&row| self.clues[row]);
        let counts =
            |nth| clue(nth).and_then(|it| it.reply.feedback()).unwrap_or(Feedback { a: 0, b: 0 });
        let right = |nth| usize::from(counts(nth).a + counts(nth).b);
        let row = clue(0).map(|it| it.guess.to_string()).unwrap_or_default();
        let other = clue(1).map(|it| it.guess.to_string()).unwrap_or_default();
        let length = if let Rules::Codes(codes) = self.rules { codes.length() } else { 0 };
        let about_row =
            |key, count: usize| t!(lang, key, row = row, count = count, noun = self.noun(count));
        let (a, b) = (usize::from(counts(0).a), usize::from(counts(0).b));
        Some(match deduction.technique {
            Technique::NoLeadingZero => t!(lang, "why-no-leading-zero"),
            Technique::Nothing => t!(lang, "why-nothing", row = row, noun = self.noun(1)),
            Technique::NoneInPlace => t!(lang, "why-none-in-place", row = row),
            Technique::RestOfRow => about_row("why-rest-of-row", right(0)),
            Technique::RowFull => about_row("why-row-full", right(0)),
            Technique::RestOfPlaces => about_row("why-rest-of-places", a),
            Technique::PlacesFull => about_row("why-places-full", a),
            Technique::NoneMisplaced => {
                t!(lang, "why-none-misplaced", row = row, noun = self.noun(1))
            }
            Technique::Misplaced => about_row("why-misplaced", b),
            Technique::AllFound if !deduction.is_conflict() => {
                t!(lang, "why-all-found", count = length, noun = self.noun(length))
            }
            Technique::AllFound | Technique::AllNeeded => {
                t!(lang, "why-length", count = length, noun = self.noun(length))
            }
            Technique::Sum | Technique::Overlap => {
                self.sum(deduction, (0..rows.len()).map(right).collect())?
            }
            Technique::Difference => {
                let (own, others) = (lacking(&row, &other), lacking(&other, &row));
                let counts = t!(
                    lang,
                    "why-two-counts",
                    row = row,
                    count = right(0),
                    noun = self.noun(right(0)),
                    other = other,
                    others = right(1)
                );
                match own.is_empty() {
                    true => t!(lang, "why-same-symbols", counts = counts, noun = self.noun(2)),
                    false => t!(
                        lang,
                        "why-difference",
                        counts = counts,
                        own = self.all(own),
                        others = self.all(others)
                    ),
                }
            }
            Technique::PlaceDifference => {
                let places =
                    (1..).zip(row.chars().zip(other.chars())).filter(|(_, (one, two))| one != two);
                let places: Vec<usize> = places.map(|(place, _)| place).collect();
                t!(
                    lang,
                    "why-place-difference",
                    row = row,
                    count = a,
                    other = other,
                    others = counts(1).a,
                    differing = places.len(),
                    places = self.all(places)
                )
            }
            Technique::Bound => t!(lang, "why-bound", row = row, reply = clue(0)?.reply.text(lang)),
            _ => return None,
        })
    }

    /// The symbols that just so many of its rows have.
    pub(crate) fn in_rows(self, deduction: &Deduction, count: usize) -> Vec<Symbol> {
        let has = |row: usize, it| Fact::In(it).holds_for(self.clues[row].guess);
        self.symbols_where(|it| deduction.rows.iter().filter(|&&row| has(row, it)).count() == count)
    }

    /// `rights` has A + B of each row.
    fn sum(self, deduction: &Deduction, rights: Vec<usize>) -> Option<String> {
        let Rules::Codes(codes) = self.rules else { return None };
        let (lang, length, sum) = (self.lang, codes.length(), rights.iter().sum::<usize>());
        let counts = rights.iter().map(usize::to_string).collect::<Vec<_>>().join(" + ");
        let (rows, noun) = (self.guesses(&deduction.rows), self.noun(length));
        let (rest, shared) = (self.in_rows(deduction, 0), self.in_rows(deduction, 2));
        if deduction.technique == Technique::Sum {
            let said = t!(
                lang,
                "why-sum",
                rows = rows,
                counts = counts,
                sum = sum,
                length = length,
                noun = noun
            );
            let said = match shared.len() {
                0 => said,
                count => {
                    t!(lang, "why-sum-apart", sum = said, count = count, shared = self.all(shared))
                }
            };
            let is_plain = self.has_repeats()
                || sum > length
                || rest.iter().all(|&it| deduction.facts.contains(&Fact::Out(it)) && sum == length);
            return Some(match is_plain {
                true => said,
                false => t!(
                    lang,
                    "why-sum-leaves",
                    sum = said,
                    left = length - sum,
                    symbols = self.all(rest)
                ),
            });
        }
        // Either the rows have too few for the secret, or too many unless some count twice.
        let adds = |fact: &Fact| {
            fact.symbol().is_some_and(|it| shared.contains(&it)) != fact.is_positive()
        };
        let is_short = match (deduction.facts.first(), deduction.given.first()) {
            (Some(found), _) => adds(found),
            (None, Some(given)) => !adds(given),
            (None, None) => sum < length,
        };
        Some(if is_short {
            let shared = self.none_of(shared);
            t!(
                lang,
                "why-overlap-short",
                rows = rows,
                counts = counts,
                sum = sum,
                length = length,
                noun = noun,
                shared = shared,
                count = rest.len(),
                rest_noun = self.noun(rest.len()),
                rest = self.all(rest)
            )
        } else {
            t!(
                lang,
                "why-overlap",
                rows = rows,
                counts = counts,
                sum = sum,
                length = length,
                noun = noun,
                shared_noun = self.noun(shared.len()),
                shared = self.all(&shared)
            )
        })
    }
}

/// The symbols of `row` that `other` doesn't have as often.
fn lacking(row: &str, other: &str) -> Vec<char> {
    let mut others: Vec<char> = other.chars().collect();
    let is_lacking = |symbol: &char| {
        others.iter().position(|it| it == symbol).map(|at| others.remove(at)).is_none()
    };
    row.chars().filter(is_lacking).collect()
}
