//! Turning a proof into deductions, each with the earlier facts that it needs.

use cowbell_rules::Symbol;

use super::Known;
use super::groups::Groups;
use super::position::{Position, Total};
use super::rule::{Outcome, Rule};
use super::split::Split;
use super::tree::{Branch, End, Proof};
use crate::{Case, Deduction, Fact, Makeup, Technique, order};

pub(super) fn deductions(position: &Position, proof: &Proof) -> Vec<Deduction> {
    let account = Account { position };
    let Line { mut deductions, end, .. } = account.line(proof, Vec::new());
    // The main line ends by saying its groups, unless they are only "the symbols that aren't out".
    let has_groups =
        |it: &Deduction| it.makeup.iter().flat_map(|it| &it.groups).any(|it| !it.is_rest);
    deductions.extend(end.filter(has_groups));
    deductions
}

/// The main line of a proof, or the line of one case.
#[derive(Default)]
struct Line {
    deductions: Vec<Deduction>,
    /// The groups that it ends in, unless it fails or splits.
    end: Option<Deduction>,
    /// For each place, its symbol if that is known at the end.
    placed: Vec<Option<Symbol>>,
    /// The facts that it needs, from itself and from before it.
    needed: Vec<Fact>,
    /// The goals that it shows, unless it fails.
    shown: Option<Vec<Fact>>,
}

struct Account<'a> {
    position: &'a Position,
}

impl Account<'_> {
    fn known(&self, facts: &[Fact]) -> Known {
        self.position.start.with(facts.iter().copied())
    }

    /// Tells a proof that starts from these `facts`.
    fn line(&self, proof: &Proof, mut facts: Vec<Fact>) -> Line {
        let (mut known, mut applied, mut fails) = (self.known(&facts), Vec::new(), false);
        for &rule in &proof.rules {
            let before = known;
            let outcome = self.position.apply(rule, &mut known);
            fails = outcome == Outcome::Conflict;
            let news = if fails { Vec::new() } else { known.news_since(&before) };
            if outcome != Outcome::Nothing {
                applied.push((
                    rule,
                    facts.len(),
                    self.describe(rule, &before, news.clone(), fails),
                ));
                facts.extend(news);
            }
            if fails {
                break;
            }
        }
        let mut line = match &proof.end {
            End::Open(_, shown) if !fails => self.ending(shown, &facts),
            End::Split(split, branches) if !fails => self.splitting(*split, branches, &facts),
            _ => Line::default(),
        };
        // Going backwards shows which of the lesser facts are ever used.
        for (rule, earlier, mut deduction) in applied.into_iter().rev() {
            let is_lesser = |fact: &Fact| matches!(fact, Fact::NotAt(..) | Fact::AtMost(..));
            deduction.facts.retain(|fact| !is_lesser(fact) || line.needed.contains(fact));
            if deduction.facts.is_empty() && !deduction.is_conflict {
                continue;
            }
            deduction.given = self.fewest(&facts[..earlier], &|mut known| {
                let reads_same_rows = rule != Rule::Groups
                    || Groups::of(self.position, &known).clues(self.position) == deduction.rows;
                let is_conflict = self.position.apply(rule, &mut known) == Outcome::Conflict;
                reads_same_rows
                    && is_conflict == deduction.is_conflict
                    && deduction.facts.iter().all(|&fact| known.has(fact))
            });
            line.needed.extend(&deduction.given);
            // "3 isn't first" is clearest just before it is used.
            let waits = !deduction.is_conflict && deduction.facts.iter().all(is_lesser);
            let first_use = line.deductions.iter().position(|later| later.uses(&deduction));
            line.deductions.insert(first_use.filter(|_| waits).unwrap_or(0), deduction);
        }
        line
    }

    fn ending(&self, shown: &[Fact], facts: &[Fact]) -> Line {
        let (position, known) = (self.position, self.known(facts));
        let groups = Groups::of(position, &known);
        let (rows, makeup) = (groups.clues(position), groups.makeup(position, &known));
        let given = self.fewest(facts, &|known| {
            let fewer = Groups::of(position, &known);
            fewer.clues(position) == rows && fewer.makeup(position, &known) == makeup
        });
        let counts = makeup.groups.iter().filter_map(|group| group.fact).collect();
        let placed = facts.iter().copied().filter(|fact| matches!(fact, Fact::At(..)));
        Line {
            deductions: Vec::new(),
            placed: known.placed[..position.rules.length()].to_vec(),
            needed: given.iter().copied().chain(placed).collect(),
            end: Some(Deduction {
                given,
                makeup: Some(makeup),
                ..Deduction::new(Technique::Groups, rows, counts)
            }),
            shown: Some(shown.to_vec()),
        }
    }

    fn splitting(&self, split: Split, branches: &[Branch], facts: &[Fact]) -> Line {
        let (position, known) = (self.position, self.known(facts));
        let (question, counts) = position.question(split, &known);
        let mut rows: Vec<usize> = counts.iter().filter_map(|count| count.row).collect();
        let all_cases = position.cases(split, &known);
        let mut given = self.fewest(facts, &|known| position.cases(split, &known) == all_cases);
        let (mut cases, mut main, mut shown) = (Vec::new(), None, None::<Vec<Fact>>);
        for Branch { assumed, proof, is_main } in branches {
            let mut line = self.line(proof, [facts, assumed].concat());
            if *is_main {
                main = Some((std::mem::take(&mut line), assumed.clone()));
            }
            rows.extend(line.deductions.iter().chain(&line.end).flat_map(|it| it.rows.clone()));
            given.extend(line.needed.iter().filter(|fact| facts.contains(fact)));
            if let Some(own) = line.shown {
                shown.get_or_insert_with(|| own.clone()).retain(|goal| own.contains(goal));
            }
            let makeup =
                line.end.and_then(|end| end.makeup).map(|it| Makeup { placed: line.placed, ..it });
            let fails = !is_main && proof.fails();
            cases.push(Case { assumed: assumed.clone(), because: line.deductions, fails, makeup });
        }
        let is_conflict = cases.iter().all(|case| case.fails);
        let is_supposition = main.is_some() && matches!(split, Split::Whether(..));
        cases.retain(|case| case.fails || !is_supposition);
        let technique =
            if is_supposition { Technique::Suppose } else { Technique::Cases(question) };
        let (mut line, found) = main.unwrap_or_else(|| {
            let mut found = shown.clone().unwrap_or_default();
            found.retain(|&goal| !known.has(goal));
            (Line { shown, ..Line::default() }, found)
        });
        let given = order::distinct(given);
        line.needed.extend(&given);
        let rows = order::distinct(rows);
        let deduction = Deduction {
            given,
            is_conflict,
            counts,
            cases,
            ..Deduction::new(technique, rows, found)
        };
        line.deductions.insert(0, deduction);
        line
    }

    /// Leaves out each of the `facts` in turn, if the others are enough. Places go first, so that
    /// a count is explained by what is in and out.
    fn fewest(&self, facts: &[Fact], are_enough: &dyn Fn(Known) -> bool) -> Vec<Fact> {
        let mut kept = facts.to_vec();
        for is_ban in [true, false] {
            for index in (0..kept.len()).rev() {
                if matches!(kept[index], Fact::NotAt(..)) == is_ban {
                    let fact = kept.remove(index);
                    if !are_enough(self.known(&kept)) {
                        kept.insert(index, fact);
                    }
                }
            }
        }
        kept
    }

    /// Names a use of a rule as a person would, and notes the counts that it read.
    fn describe(
        &self,
        rule: Rule,
        known: &Known,
        facts: Vec<Fact>,
        is_conflict: bool,
    ) -> Deduction {
        let position = self.position;
        let count = |total| position.count(total, known);
        let counts = match rule {
            Rule::Count(total) => vec![count(total)],
            Rule::Subtract(whole, parts) => {
                [whole].into_iter().chain(parts.into_iter().flatten()).map(count).collect()
            }
            Rule::Compare(first, second) => vec![count(first), count(second)],
            Rule::Places(row) | Rule::InPlaceOrOut(row) | Rule::NowhereElse(row) => {
                vec![position.rows[row].count_in_place(known)]
            }
            _ => Vec::new(),
        };
        let is_empty = counts.first().is_some_and(|it| it.total == 0);
        let is_full = counts.first().is_some_and(|it| it.missing() == 0);
        let technique = match rule {
            Rule::Count(Total::Row(_)) if is_empty => Technique::Nothing,
            Rule::Count(Total::Row(_)) if is_full => Technique::RowFull,
            Rule::Count(Total::Row(_)) => Technique::RestOfRow,
            Rule::Count(Total::Secret) if is_full => Technique::AllFound,
            Rule::Count(Total::Secret) => Technique::AllNeeded,
            Rule::Count(Total::Group(..)) => Technique::Count,
            Rule::Subtract(Total::Secret, _) => Technique::Sum,
            Rule::Subtract(..) => Technique::Remainder,
            Rule::Compare(..) => Technique::Difference,
            Rule::Groups => Technique::Groups,
            Rule::Places(_) if is_empty => Technique::NoneInPlace,
            Rule::Places(_) if is_full => Technique::PlacesFull,
            Rule::Places(_) => Technique::RestOfPlaces,
            Rule::InPlaceOrOut(_) | Rule::NowhereElse(_) => Technique::NoneMisplaced,
            Rule::PlacesOf(symbol) if matches!(facts[..], [Fact::At(..), ..]) => {
                Technique::OnlyPlace(symbol)
            }
            Rule::PlacesOf(symbol) => Technique::NoPlace(symbol),
            Rule::SymbolsAt(place) => Technique::OnlySymbol(place),
            Rule::NoLeadingZero => Technique::NoLeadingZero,
        };
        let groups = (rule == Rule::Groups).then(|| Groups::of(position, known));
        let rows = match &groups {
            Some(groups) => groups.clues(position),
            None => order::distinct(counts.iter().filter_map(|count| count.row)),
        };
        let makeup = groups.map(|groups| groups.makeup(position, known));
        Deduction { is_conflict, counts, makeup, ..Deduction::new(technique, rows, facts) }
    }
}
