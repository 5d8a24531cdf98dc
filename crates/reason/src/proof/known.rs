//! A set of facts, in a form that is quick to ask.

use cowbell_rules::{Code, CodeRules, MAX_LENGTH, Symbol};

use super::Copies;
use crate::{Fact, Symbols};

/// Further counts are forgotten, which loses some deductions and makes none wrong.
pub(super) const MOST_COUNTS: usize = 12;

/// It draws only the conclusions that need no saying: a symbol that is out has no place, and one
/// that is placed is in, has that place to itself, and has no other unless it may repeat.
#[derive(Clone, Copy)]
pub(crate) struct Known {
    pub ins: Copies,
    /// From the start, this holds every copy that the rules don't allow.
    pub outs: Copies,
    pub placed: [Option<Symbol>; MAX_LENGTH],
    /// For each place, the symbols that a fact keeps from it.
    banned: [Symbols; MAX_LENGTH],
    /// The symbols that could still take an empty place.
    spare: Symbols,
    counts: [(Symbols, u8); MOST_COUNTS],
    counts_used: usize,
}

impl Known {
    pub fn nothing(rules: &CodeRules) -> Self {
        let symbols: Symbols = rules.alphabet().symbols().collect();
        let copies = if rules.secrets_repeat() { rules.length() } else { 1 };
        let allowed = symbols.iter().flat_map(|symbol| (0..copies).map(move |copy| (symbol, copy)));
        Self {
            ins: Copies::default(),
            outs: Copies::ALL - allowed.fold(Copies::default(), |set, it| set.with(it.0, it.1)),
            placed: [None; MAX_LENGTH],
            banned: Default::default(),
            spare: symbols,
            counts: Default::default(),
            counts_used: 0,
        }
    }

    pub fn with(mut self, facts: impl IntoIterator<Item = Fact>) -> Self {
        facts.into_iter().for_each(|fact| self.add(fact));
        self
    }

    pub fn add(&mut self, fact: Fact) {
        match fact {
            Fact::In(symbol) => self.put_in(symbol, 0),
            Fact::AtLeast(symbol, times) => self.put_in(symbol, usize::from(times) - 1),
            Fact::Out(symbol) => self.rule_out(symbol, 0),
            Fact::AtMost(symbol, times) => self.rule_out(symbol, times.into()),
            Fact::NotAt(symbol, place) => self.banned[place] = self.banned[place] | symbol.into(),
            Fact::At(symbol, place) => {
                self.placed[place] = Some(symbol);
                self.put_in(symbol, self.times_placed(symbol) - 1);
                self.update_spare(symbol);
            }
            Fact::Count(symbols, count) if self.counts_used < MOST_COUNTS => {
                self.counts[self.counts_used] = (symbols, count);
                self.counts_used += 1;
            }
            _ => {}
        }
    }

    /// The earlier copies are then in too.
    pub fn put_in(&mut self, symbol: Symbol, copy: usize) {
        self.ins = (0..=copy).fold(self.ins, |ins, copy| ins.with(symbol, copy));
    }

    /// The later copies are then out too.
    pub fn rule_out(&mut self, symbol: Symbol, mut copy: usize) {
        while !self.is_out(symbol, copy) {
            self.outs = self.outs.with(symbol, copy);
            copy += 1;
        }
        self.update_spare(symbol);
    }

    pub fn is_out(&self, symbol: Symbol, copy: usize) -> bool {
        copy >= MAX_LENGTH || self.outs.has(symbol, copy)
    }

    fn times_placed(&self, symbol: Symbol) -> usize {
        self.placed.iter().filter(|&&it| it == Some(symbol)).count()
    }

    fn update_spare(&mut self, symbol: Symbol) {
        if self.is_out(symbol, self.times_placed(symbol)) {
            self.spare = self.spare - symbol.into();
        }
    }

    pub fn counts(&self) -> &[(Symbols, u8)] {
        &self.counts[..self.counts_used]
    }

    /// The copies that are neither in nor out.
    pub fn open(&self) -> Copies {
        Copies::ALL - self.ins - self.outs
    }

    /// The symbols that the place may hold.
    pub fn options(&self, place: usize) -> Symbols {
        self.placed[place].map_or(self.spare - self.banned[place], Symbols::from)
    }

    pub fn has(&self, fact: Fact) -> bool {
        match fact {
            Fact::In(symbol) => self.ins.has(symbol, 0),
            Fact::Out(symbol) => self.outs.has(symbol, 0),
            Fact::AtLeast(symbol, times) => self.ins.has(symbol, usize::from(times) - 1),
            Fact::AtMost(symbol, times) => self.is_out(symbol, times.into()),
            Fact::At(symbol, place) => self.placed[place] == Some(symbol),
            Fact::NotAt(symbol, place) => !self.options(place).contains(symbol),
            Fact::Count(symbols, count) => self.counts().contains(&(symbols, count)),
            _ => false,
        }
    }

    /// Whether a secret, given with its copies, meets all the facts.
    pub fn allows(&self, secret: Code, copies: Copies) -> bool {
        let fits = |(place, &symbol)| self.options(place).contains(symbol);
        self.ins.is_within(copies)
            && !self.outs.meets(copies)
            && secret.symbols().iter().enumerate().all(fits)
            && self
                .counts()
                .iter()
                .all(|&(set, count)| (set & copies.firsts()).len() == usize::from(count))
    }

    /// The facts that it has gained since `before`. Those that a placing implies are left out.
    pub fn news_since(&self, before: &Self) -> Vec<Fact> {
        let is_new = |&place: &usize| before.placed[place].is_none();
        let placed = |place: usize| Some(Fact::At(self.placed[place]?, place));
        let mut facts: Vec<Fact> = (0..MAX_LENGTH).filter(is_new).filter_map(placed).collect();
        let before = before.with(facts.iter().copied());
        for symbol in (self.ins - before.ins).symbols().iter() {
            facts.push(Fact::at_least(symbol, self.ins.times(symbol) as u8));
        }
        for symbol in (self.outs - before.outs).symbols().iter() {
            facts.push(Fact::at_most(symbol, (Copies::ALL - self.outs).times(symbol) as u8));
        }
        for place in 0..MAX_LENGTH {
            let banned = self.banned[place] - before.banned[place];
            facts.extend(banned.iter().map(|symbol| Fact::NotAt(symbol, place)));
        }
        let counts = &self.counts()[before.counts_used..];
        facts.extend(counts.iter().map(|&(symbols, count)| Fact::Count(symbols, count)));
        facts
    }
}
