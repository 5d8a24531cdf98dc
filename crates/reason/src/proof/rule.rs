//! The techniques that need no cases. Each reads a row or a few, and adds to what is known.

use cowbell_rules::Symbol;

use super::groups::Groups;
use super::known::MOST_COUNTS;
use super::position::{Need, Position, Row, Total};
use super::{Copies, Known};
use crate::Fact;

/// A count over more symbols than this is seldom of use, and is hard to keep in mind.
const LARGEST_GROUP: i32 = 4;
const MOST_PARTS: usize = 3;

type Parts = [Option<Total>; MOST_PARTS];

/// A row is named by its index among the position's rows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rule {
    /// A total is met, or needs all its open symbols.
    Count(Total),
    /// Takes totals that share no open symbol out of one that holds them.
    Subtract(Total, Parts),
    /// The first row leads the second by all that its own symbols allow.
    Compare(Total, Total),
    /// The groups leave no choice of symbols. It says in one go what several counts would.
    Groups,
    /// A row's A is met, or needs all its chances.
    Places(usize),
    /// The symbols of a row with no B are in place or out.
    InPlaceOrOut(usize),
    /// The symbols of a row with no B are in no other place.
    NowhereElse(usize),
    PlacesOf(Symbol),
    SymbolsAt(usize),
    NoLeadingZero,
}

/// The rules fall into these kinds, by what they read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Counts,
    AcrossRows,
    Places,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    Nothing,
    News,
    /// What is known can't all be true.
    Conflict,
}

impl Rule {
    /// About how many words it takes to tell.
    pub fn words(self) -> usize {
        match self {
            Self::PlacesOf(_) | Self::SymbolsAt(_) => 5,
            Self::Count(Total::Secret) | Self::Groups => 6,
            Self::Subtract(..) => 14,
            Self::Compare(..) => 16,
            _ => 9,
        }
    }
}

impl Position {
    pub(super) fn apply(&self, rule: Rule, known: &mut Known) -> Outcome {
        let outcome = match rule {
            Rule::Count(total) => self.need(total, known).map(|need| match settle(need, known) {
                Outcome::Nothing if total != Total::Secret => bound_copies(need, known),
                outcome => outcome,
            }),
            Rule::Subtract(whole, parts) => self.subtract(whole, parts, known),
            Rule::Compare(first, second) => {
                let needs = self.need(first, known).zip(self.need(second, known));
                needs.map(|(first, second)| compare(first, second, known))
            }
            Rule::Groups => {
                let groups = Groups::of(self, known);
                let is_decided = groups.is_whole && groups.choices().next().is_none();
                (is_decided && !groups.parts.is_empty()).then(|| {
                    *known = groups.settle(known);
                    Outcome::News
                })
            }
            Rule::Places(row) => Some(places(&self.rows[row], known)),
            Rule::InPlaceOrOut(row) => Some(in_place_or_out(&self.rows[row], known)),
            Rule::NowhereElse(row) => Some(nowhere_else(&self.rows[row], known)),
            Rule::PlacesOf(symbol) => Some(places_of(symbol, self.rules.length(), known)),
            Rule::SymbolsAt(place) => match known.options(place) {
                options if options.is_empty() => Some(Outcome::Conflict),
                options if options.len() > 1 => None,
                options => Some(add(options.iter().map(|it| Fact::At(it, place)), known)),
            },
            Rule::NoLeadingZero => Some(add([Fact::NotAt(Symbol::ZERO, 0)], known)),
        };
        outcome.unwrap_or(Outcome::Nothing)
    }

    fn subtract(&self, whole: Total, parts: Parts, known: &mut Known) -> Option<Outcome> {
        let mut rest = self.need(whole, known)?;
        for part in parts.into_iter().flatten() {
            let part = self.need(part, known).filter(|part| part.open.is_within(rest.open))?;
            rest = rest.without(part);
        }
        Some(match rest.is_choice() {
            true if self.rules.secrets_repeat() => Outcome::Nothing,
            true => add([Fact::Count(rest.open.firsts(), rest.missing as u8)], known),
            false => settle(rest, known),
        })
    }

    /// Applies the first rule that has something to say, trying the kinds in this order.
    pub(super) fn apply_next(&self, known: &mut Known, order: &[Kind]) -> Option<(Rule, Outcome)> {
        let before = *known;
        let mut attempt =
            |rule| Some((rule, self.apply(rule, known))).filter(|it| it.1 != Outcome::Nothing);
        let rows = || 0..self.rows.len();
        let without_b = || rows().filter(|&row| self.rows[row].right == self.rows[row].in_place);
        order.iter().find_map(|kind| match kind {
            Kind::Counts => {
                let empty_rows = rows().filter(|&row| self.rows[row].right == 0).map(Total::Row);
                let totals = empty_rows.chain([Total::Secret]).chain(self.totals(&before));
                totals.map(Rule::Count).find_map(&mut attempt)
            }
            Kind::AcrossRows => attempt(self.rule_across_rows(&before)?),
            Kind::Places => {
                (self.rules.no_leading_zero().then_some(Rule::NoLeadingZero).into_iter())
                    .chain(rows().map(Rule::Places))
                    .chain(without_b().map(Rule::InPlaceOrOut))
                    .chain((Copies::ALL - before.outs).firsts().iter().map(Rule::PlacesOf))
                    .chain((0..self.rules.length()).map(Rule::SymbolsAt))
                    .chain(without_b().map(Rule::NowhereElse))
                    .find_map(&mut attempt)
            }
        })
    }

    /// A subtraction or a comparison that decides a symbol, or else one that finds a small group.
    fn rule_across_rows(&self, known: &Known) -> Option<Rule> {
        let needs = self.needs(known);
        let rows = needs.iter().copied().filter(|(total, _)| matches!(total, Total::Row(_)));
        let has_room = !self.rules.secrets_repeat() && known.counts().len() < MOST_COUNTS / 2;
        let (mut deciding, mut grouping) = (None, None);
        let secret = (Total::Secret, self.need(Total::Secret, known)?);
        for (whole, need) in [secret].into_iter().chain(rows.clone()) {
            each_rest(need, &needs, [None; MOST_PARTS], &mut |parts, rest| {
                let rule = Some(Rule::Subtract(whole, parts));
                let is_new = || needs.iter().all(|(_, known)| known.open != rest.open);
                if !rest.is_choice() && (rest.size > 0 || rest.missing != 0) {
                    deciding = deciding.or(rule);
                } else if has_room && rest.is_choice() && rest.size <= LARGEST_GROUP && is_new() {
                    grouping = grouping.or(rule);
                }
            });
        }
        let comparing = || {
            let mut pairs = rows.clone().flat_map(|first| rows.clone().map(move |it| (first, it)));
            let (first, second) = pairs.find(|((_, first), (_, second))| {
                first.open != second.open && slack(*first, *second) <= 0
            })?;
            Some(Rule::Compare(first.0, second.0))
        };
        deciding.or_else(comparing).or(grouping)
    }
}

/// Visits what is left of `whole` after each choice of `needs` that can be taken out of it.
fn each_rest(
    whole: Need,
    needs: &[(Total, Need)],
    taken: Parts,
    visit: &mut dyn FnMut(Parts, Need),
) {
    let Some(slot) = taken.iter().position(Option::is_none) else { return };
    for (index, &(total, part)) in needs.iter().enumerate() {
        if part.open.is_within(whole.open) {
            let mut taken = taken;
            taken[slot] = Some(total);
            visit(taken, whole.without(part));
            each_rest(whole.without(part), &needs[index + 1..], taken, visit);
        }
    }
}

/// Adds the facts that are news. A place that has been ruled out can't be taken, nor the reverse.
fn add(facts: impl IntoIterator<Item = Fact>, known: &mut Known) -> Outcome {
    let mut outcome = Outcome::Nothing;
    for fact in facts {
        match fact {
            _ if known.has(fact) => continue,
            Fact::At(it, place) if known.has(Fact::NotAt(it, place)) => return Outcome::Conflict,
            Fact::NotAt(it, place) if known.has(Fact::At(it, place)) => return Outcome::Conflict,
            _ => known.add(fact),
        }
        outcome = Outcome::News;
    }
    outcome
}

fn settle(need: Need, known: &mut Known) -> Outcome {
    match need.is_possible() {
        false => Outcome::Conflict,
        true if need.settle(known) => Outcome::News,
        true => Outcome::Nothing,
    }
}

/// Copies come in order: if two of 1112 are right, the first 1 is in and the third is out.
fn bound_copies(need: Need, known: &mut Known) -> Outcome {
    if !need.open.has_repeats() {
        return Outcome::Nothing;
    }
    let (ins, mut facts) = (known.ins, Vec::new());
    for symbol in need.open.symbols().iter() {
        let own = need.open.iter().filter(|&(it, _)| it == symbol).count() as i32;
        let (least, found) = (need.missing - (need.size - own), ins.times(symbol) as i32);
        facts.extend((least > 0).then(|| Fact::at_least(symbol, (found + least) as u8)));
        facts.extend(
            (own > need.missing).then(|| Fact::at_most(symbol, (found + need.missing) as u8)),
        );
    }
    add(facts, known)
}

/// How much further `first` could lead `second` than it does.
fn slack(first: Need, second: Need) -> i32 {
    (first.open - second.open).len() as i32 - (first.missing - second.missing)
}

fn compare(first: Need, second: Need, known: &mut Known) -> Outcome {
    match slack(first, second) {
        ..0 => Outcome::Conflict,
        0 if first.open != second.open => {
            (first.open - second.open).iter().for_each(|(it, copy)| known.put_in(it, copy));
            (second.open - first.open).iter().for_each(|(it, copy)| known.rule_out(it, copy));
            Outcome::News
        }
        _ => Outcome::Nothing,
    }
}

fn places(row: &Row, known: &mut Known) -> Outcome {
    let (hits, chances) = (row.hits(known), row.chances(known).count());
    let fact = match () {
        () if hits > row.in_place || hits + chances < row.in_place => return Outcome::Conflict,
        () if chances == 0 => return Outcome::Nothing,
        () if hits == row.in_place => Fact::NotAt,
        () if hits + chances == row.in_place => Fact::At,
        () => return Outcome::Nothing,
    };
    let before = *known;
    add(row.chances(&before).map(|(place, symbol)| fact(symbol, place)), known)
}

fn in_place_or_out(row: &Row, known: &mut Known) -> Outcome {
    let mut facts = Vec::new();
    for symbol in (row.copies - known.outs).firsts().iter() {
        let open =
            row.places().filter(|&(place, it)| it == symbol && known.options(place).contains(it));
        let (room, played) = (open.clone().count(), row.copies.times(symbol));
        let needed = known.ins.times(symbol).min(played);
        if needed > room {
            return Outcome::Conflict;
        } else if needed == room {
            facts.extend(open.map(|(place, _)| Fact::At(symbol, place)));
        }
        facts.extend((room < played).then(|| Fact::at_most(symbol, room as u8)));
    }
    add(facts, known)
}

fn nowhere_else(row: &Row, known: &mut Known) -> Outcome {
    // A symbol that may occur more often than it was played can be elsewhere too.
    let before = *known;
    let symbols = (row.copies - before.outs)
        .firsts()
        .iter()
        .filter(|&it| before.is_out(it, row.copies.times(it)));
    let elsewhere = |symbol| {
        row.places()
            .filter(move |&(_, it)| it != symbol)
            .map(move |(place, _)| Fact::NotAt(symbol, place))
    };
    add(symbols.flat_map(elsewhere), known)
}

fn places_of(symbol: Symbol, length: usize, known: &mut Known) -> Outcome {
    let places = (0..length).filter(|&place| known.options(place).contains(symbol));
    let places = places.fold(0_u64, |all, place| all | 1 << place);
    match (places.count_ones() as usize, known.ins.times(symbol)) {
        (room, needed) if room < needed => Outcome::Conflict,
        (0, _) => add([Fact::Out(symbol)], known),
        (room, needed) if room == needed => {
            add(crate::symbols::bits(places).map(|place| Fact::At(symbol, place)), known)
        }
        _ => Outcome::Nothing,
    }
}
