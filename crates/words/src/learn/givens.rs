//! The earlier facts that a deduction starts from, in words.

use cowbell_reason::{Deduction, Fact, Technique, order};
use cowbell_rules::{Rules, Symbol};

use super::steps::Teacher;
use crate::t;

impl Teacher<'_> {
    /// One clause for each kind of fact. `just_said` were in the sentence before.
    pub(crate) fn given(self, deduction: &Deduction, just_said: &[Fact]) -> Vec<String> {
        let mut given = deduction.given.clone();
        let mut taken = Vec::new();
        if deduction.technique == Technique::Sum {
            // The ground has said that these are out.
            let shared = self.in_rows(deduction, 2);
            given.retain(|fact| !shared.iter().any(|&it| *fact == Fact::Out(it)));
        }
        match deduction.technique {
            // Why the others can't stand there doesn't matter, unless they are out.
            Technique::OnlySymbol(place) => {
                given.retain(|it| matches!(it, Fact::Out(_)));
                let is_told =
                    |it| given.iter().chain(&deduction.facts).any(|fact| fact.symbol() == Some(it));
                let barred = self.symbols_where(|it| !is_told(it));
                let barred = (!barred.is_empty()).then(|| {
                    t!(self.lang, "fact-none-at", symbols = self.all(barred), place = place + 1)
                });
                return self.clauses(&given).into_iter().chain(barred).collect();
            }
            Technique::AllFound
                if given.iter().all(|it| matches!(it, Fact::At(..)))
                    && !deduction.is_conflict() =>
            {
                given.clear()
            }
            // Which symbol has taken a place doesn't matter to the others.
            Technique::OnlyPlace(own) | Technique::NoPlace(own) => {
                given.retain(|&fact| match fact {
                    Fact::At(other, place) if other != own => {
                        taken.push(place + 1);
                        false
                    }
                    _ => fact != Fact::In(own) || !just_said.contains(&fact),
                })
            }
            // Nor does it matter to a count where its symbols stand.
            Technique::RowFull
            | Technique::Sum
            | Technique::Overlap
            | Technique::Difference
            | Technique::AllFound
                if !self.has_repeats() =>
            {
                given = given
                    .into_iter()
                    .map(|it| it.symbol().filter(|_| it.is_positive()).map_or(it, Fact::In))
                    .collect();
            }
            _ => {}
        }
        order::sort_by_key(&mut taken, |&it| it);
        let taken = (!taken.is_empty())
            .then(|| t!(self.lang, "fact-taken", count = taken.len(), places = self.all(&taken)));
        self.clauses(&given).into_iter().chain(taken).collect()
    }

    /// What is `given` with what it rules out or leaves, where a reader would have to work that out.
    pub(crate) fn spelt_out(self, deduction: &Deduction, given: &str) -> Option<String> {
        let left = match deduction.technique {
            _ if given.is_empty() => return None,
            Technique::RestOfPlaces | Technique::Misplaced => {
                return self.with_misses(deduction, given);
            }
            Technique::OnlySymbol(_) => {
                deduction.facts.iter().filter_map(|it| it.symbol()).collect()
            }
            Technique::AllNeeded if !self.has_repeats() => {
                self.symbols_where(|it| !deduction.given.contains(&Fact::Out(it)))
            }
            _ => return None,
        };
        (!left.is_empty())
            .then(|| t!(self.lang, "given-leaves", given = given, symbols = self.all(left)))
    }

    /// Names the symbols of the row that can't stand where they were played.
    fn with_misses(self, deduction: &Deduction, given: &str) -> Option<String> {
        let Rules::Codes(codes) = self.rules else { return None };
        let clue = self.clues[*deduction.rows.first()?];
        let (chances, reply) =
            (deduction.chances(&codes, clue.guess.code()?), clue.reply.feedback()?);
        let mut misses: Vec<Symbol> = Vec::new();
        for &(symbol, _) in chances.iter().filter(|it| !it.1) {
            misses.extend((!misses.contains(&symbol)).then_some(symbol));
        }
        if deduction.technique == Technique::Misplaced {
            misses.retain(|&it| deduction.given.iter().any(|fact| fact.implies(Fact::In(it))));
            let count = misses.len();
            return (count >= reply.b.into()).then(|| {
                t!(
                    self.lang,
                    "given-misplaced",
                    given = given,
                    count = count,
                    symbols = self.all(misses)
                )
            });
        }
        let displaces = |fact: &Fact| matches!(fact, Fact::At(..)) && !fact.holds_for(clue.guess);
        // "The 3" names nothing if another 3 of the row may be right.
        let is_clear = !misses.iter().any(|&it| chances.contains(&(it, true)));
        (is_clear && deduction.given.iter().any(displaces)).then(|| {
            t!(
                self.lang,
                "given-misses",
                given = given,
                count = reply.a,
                symbols = self.none_of(misses)
            )
        })
    }
}
