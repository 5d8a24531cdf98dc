//! Finds the guesses that are symmetric to a lower one on a given set, and so needn't be tried.

use std::cell::LazyCell;

use cowbell_rules::{MAX_LENGTH, Symbol};

use super::{Census, Change};
use crate::pool::{Id, Pool};
use crate::shape::{Numbered, bits};

/// Limits on the search for reorderings. Missing one only costs time.
const MAX_REORDERINGS: usize = 120;
const MAX_CHECKS: usize = 8;

/// Some of the changes that map a set onto itself.
pub(crate) struct Symmetry {
    length: usize,
    /// For each symbol, the set of those that it can be swapped with, itself included.
    families: [u64; Symbol::COUNT],
    /// The symbols that no candidate has, if guesses may repeat. They all score nothing, so the
    /// lowest of them can stand in for the others.
    reusable: u64,
    /// The identity comes first.
    reorderings: Vec<Reading>,
}

/// A [`Change`] turned around: for each place of the image, the place that it comes from.
#[derive(Clone, Copy)]
struct Reading {
    sources: [u8; MAX_LENGTH],
    names: [u8; Symbol::COUNT],
}

impl Reading {
    fn of(change: &Change) -> Self {
        let mut sources = [0; MAX_LENGTH];
        for (&place, source) in change.places.iter().zip(0..) {
            sources[usize::from(place)] = source;
        }
        Self { sources, names: change.symbols }
    }
}

impl Symmetry {
    pub fn of(pool: &Pool, set: &[Id]) -> Self {
        let identity: Change = Change::identity();
        let mut symmetry = Self {
            length: pool.shape.length,
            families: identity.symbols.map(|symbol| 1 << symbol),
            reusable: 0,
            reorderings: vec![Reading::of(&identity)],
        };
        // A sample of guesses has no symmetry.
        if pool.complete {
            let census = Census::new(pool, set);
            let own_hash = LazyCell::new(|| identity.hash(pool, set));
            let is_everything = set.len() == pool.guess_count();
            let keeps_set = |change: &Change| is_everything || change.hash(pool, set) == *own_hash;
            symmetry.find_families(pool, set, &census, keeps_set);
            symmetry.reorderings =
                reorderings(pool, &census, keeps_set).iter().map(Reading::of).collect();
        }
        symmetry
    }

    fn find_families(
        &mut self,
        pool: &Pool,
        set: &[Id],
        census: &Census,
        keeps_set: impl Fn(&Change) -> bool,
    ) {
        let identity: Change = Change::identity();
        let symbols = pool.shape.symbols.len();
        let held = set.iter().flat_map(|&id| &pool.numbered(id)[..self.length]);
        let absent = held.fold((1_u64 << symbols) - 1, |absent, symbol| absent & !(1 << symbol));
        let marks = census.symbol_marks(&identity.places);
        for symbol in 1..symbols {
            let swaps_with = |&lower: &usize| {
                let mut swap = identity;
                swap.symbols.swap(lower, symbol);
                absent >> lower & absent >> symbol & 1 == 1 || keeps_set(&swap)
            };
            let mut alike = (0..symbol).filter(|&lower| marks[lower] == marks[symbol]);
            if let Some(lower) = alike.find(swaps_with) {
                let family = self.families[lower] | 1 << symbol;
                bits(family).for_each(|member| self.families[member] = family);
            }
        }
        self.reusable = if pool.shape.rules.guesses_repeat() { absent } else { 0 };
    }

    pub fn is_trivial(&self) -> bool {
        self.reorderings.len() == 1 && self.families.iter().all(|family| family.is_power_of_two())
    }

    /// Whether no known symmetry maps the guess to a lower one. The lowest of any guesses that are
    /// alike always passes, so it is safe to drop those that don't.
    pub fn is_lowest(&self, guess: &Numbered) -> bool {
        self.reorderings.iter().all(|reading| !self.has_lower_image(guess, reading))
    }

    /// Whether any guess made of this set of symbols can be the lowest. None is if it uses a symbol
    /// but not a lower one of the same family.
    pub fn may_be_lowest(&self, symbols: u64) -> bool {
        bits(symbols).all(|symbol| self.families[symbol] & ((1 << symbol) - 1) & !symbols == 0)
    }

    /// Reads the guess's image, gives each new symbol the lowest free name in its family, and stops
    /// at the first place that differs from the guess.
    #[inline]
    fn has_lower_image(&self, guess: &Numbered, reading: &Reading) -> bool {
        let source = |place: usize| guess[usize::from(reading.sources[place])];
        let (mut met, mut taken) = (0_u64, 0_u64);
        for (place, &own) in guess[..self.length].iter().enumerate() {
            let symbol = source(place);
            let name = if met >> symbol & 1 == 1 {
                (0..place)
                    .find(|&earlier| source(earlier) == symbol)
                    .map_or(own, |earlier| guess[earlier])
            } else {
                let family = self.families[usize::from(reading.names[usize::from(symbol)])];
                (family & !taken).trailing_zeros() as u8
            };
            if name != own {
                return name < own;
            }
            met |= 1 << symbol;
            taken |= 1 << name & !self.reusable;
        }
        false
    }
}

/// Reorderings of the places that keep the set, each with the renaming that it needs.
fn reorderings(pool: &Pool, census: &Census, keeps_set: impl Fn(&Change) -> bool) -> Vec<Change> {
    let identity: Change = Change::identity();
    let mut found = vec![identity];
    let mut checks = 0;
    for places in likely_orders(census, pool.shape.length) {
        if checks == MAX_CHECKS || found.iter().any(|change| change.places == places) {
            continue;
        }
        let Some(change) = fit_names(census, places, pool.shape.symbols.len()) else { continue };
        checks += 1;
        if keeps_set(&change) {
            add_products(&mut found, change);
        }
    }
    found
}

/// Orders that only trade places with the same marks.
fn likely_orders(census: &Census, length: usize) -> Vec<[u8; MAX_LENGTH]> {
    let marks = census.place_marks();
    let mut orders = vec![<Change>::identity().places];
    for place in 1..length {
        let known = orders.len();
        for earlier in (0..place).filter(|&earlier| marks[earlier] == marks[place]) {
            for index in 0..known.min(MAX_REORDERINGS - orders.len()) {
                let mut order = orders[index];
                order.swap(earlier, place);
                orders.push(order);
            }
        }
    }
    orders
}

/// A renaming that, together with `places`, keeps the counts.
fn fit_names(census: &Census, places: [u8; MAX_LENGTH], symbols: usize) -> Option<Change> {
    let identity: Change = Change::identity();
    let (own, moved) = (census.symbol_marks(&identity.places), census.symbol_marks(&places));
    let mut change = Change { places, ..identity };
    let mut free = (1_u64 << symbols) - 1;
    for (name, mark) in change.symbols[..symbols].iter_mut().zip(moved) {
        *name = bits(free).find(|&symbol| own[symbol] == mark)? as u8;
        free &= !(1 << *name);
    }
    Some(change)
}

/// One symmetry after another is a symmetry too, and needs no check.
fn add_products(found: &mut Vec<Change>, new: Change) {
    let mut factors = found.clone();
    factors.push(new);
    let mut index = 0;
    while let Some(&first) = found.get(index) {
        for second in &factors {
            let places = first.places.map(|place| second.places[usize::from(place)]);
            if found.len() < MAX_REORDERINGS && found.iter().all(|change| change.places != places) {
                let symbols = first.symbols.map(|symbol| second.symbols[usize::from(symbol)]);
                found.push(Change { places, symbols });
            }
        }
        index += 1;
    }
}
