//! One use of a technique, with all that is needed to word it or to draw it.

use cowbell_rules::{Code, NumberRange, Symbol};

use crate::{Fact, Symbols};

/// How much a technique asks of a person. A puzzle's level is that of its hardest step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    OneRow,
    AcrossRows,
    Cases,
}

/// A way to get from rows and known facts to new facts. A row's "right" symbols are its A + B.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Technique {
    NoLeadingZero,
    /// A row of 0A0B: its symbols are out.
    Nothing,
    /// A row needs all its symbols that aren't out.
    RestOfRow,
    /// A row's right symbols are all known, so its others are out.
    RowFull,
    /// The secret needs all the symbols that aren't out.
    AllNeeded,
    /// The secret's symbols are all known, so the others are out.
    AllFound,
    /// A row has no A, so none of its symbols is where it was played.
    NoneInPlace,
    /// A row needs an A from every place that can still give one.
    RestOfPlaces,
    /// A row's As are all known, so its other symbols aren't where they were played.
    PlacesFull,
    /// A row has no B, so each of its symbols is in place or out.
    NoneMisplaced,
    OnlyPlace(Symbol),
    NoPlace(Symbol),
    OnlySymbol(usize),
    /// Rows with no symbol in common leave a known count for the other symbols.
    Sum,
    /// A row holds groups with known counts, which leaves a known count for its other symbols.
    Remainder,
    /// A group's count is met, or needs all the symbols that the group has left.
    Count,
    /// Two rows are much alike, so the change in their counts lies where they differ.
    Difference,
    /// The rows' counts together give the [`Makeup`] of the secret.
    Groups,
    /// Every answer to a question is tried as a [`Case`].
    Cases(Question),
    /// One [`Case`] is tried and fails, so its opposite is true.
    Suppose,
    /// In higher/lower, a reply moves one end of the range.
    Bound,
    /// The middle halves the numbers that are left.
    Middle(NumberRange),
    /// The ends of the range have crossed.
    NoNumber,
}

/// What the cases of a step are the answers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Which of a count's open symbols are in?
    Which,
    /// How many of the symbols that two counts share are in?
    HowMany { shared: Symbols, least: usize, most: usize },
    /// Which of a row's symbols is the one in place?
    WhichInPlace,
    /// Is this fact true?
    Whether(Fact),
}

impl Technique {
    /// The name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::NoLeadingZero => "no_leading_zero",
            Self::Nothing => "nothing",
            Self::RestOfRow => "rest_of_row",
            Self::RowFull => "row_full",
            Self::AllNeeded => "all_needed",
            Self::AllFound => "all_found",
            Self::NoneInPlace => "none_in_place",
            Self::RestOfPlaces => "rest_of_places",
            Self::PlacesFull => "places_full",
            Self::NoneMisplaced => "none_misplaced",
            Self::OnlyPlace(_) => "only_place",
            Self::NoPlace(_) => "no_place",
            Self::OnlySymbol(_) => "only_symbol",
            Self::Sum => "sum",
            Self::Remainder => "remainder",
            Self::Count => "count",
            Self::Difference => "difference",
            Self::Groups => "groups",
            Self::Cases(_) => "cases",
            Self::Suppose => "suppose",
            Self::Bound => "bound",
            Self::Middle(_) => "middle",
            Self::NoNumber => "no_number",
        }
    }

    pub fn difficulty(self) -> Difficulty {
        match self {
            Self::Cases(_) | Self::Suppose => Difficulty::Cases,
            Self::Sum | Self::Remainder | Self::Count | Self::Difference | Self::Groups => {
                Difficulty::AcrossRows
            }
            _ => Difficulty::OneRow,
        }
    }
}

/// The `facts` follow from the rules, the `rows` and the `given` facts, and from nothing else.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub technique: Technique,
    /// Counted from 0.
    pub rows: Vec<usize>,
    pub given: Vec<Fact>,
    pub facts: Vec<Fact>,
    /// Whether the rows and the given facts can't all be true. Then there are no `facts`.
    pub is_conflict: bool,
    /// The counts that it reads. In a sum or a remainder, the first holds the others.
    pub counts: Vec<Count>,
    /// Only for [`Technique::Cases`] and [`Technique::Suppose`].
    pub cases: Vec<Case>,
    /// Only for [`Technique::Groups`].
    pub makeup: Option<Makeup>,
}

impl Deduction {
    pub(crate) fn new(technique: Technique, rows: Vec<usize>, facts: Vec<Fact>) -> Self {
        let (given, counts, cases) = Default::default();
        Self { technique, rows, given, facts, is_conflict: false, counts, cases, makeup: None }
    }

    pub(crate) fn uses(&self, earlier: &Self) -> bool {
        self.given.iter().any(|fact| earlier.facts.contains(fact))
    }
}

/// A known total as it stands at one moment: a row's A + B or its A, a group's count, or the
/// length of the secret. A symbol that may repeat is listed once for each copy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    /// The row that it comes from, counted from 0.
    pub row: Option<usize>,
    pub total: usize,
    /// The symbols that are known to count towards the total.
    pub found: Vec<Symbol>,
    /// The symbols that still might.
    pub open: Vec<Symbol>,
}

impl Count {
    /// How many of the open symbols make up the total.
    pub fn missing(&self) -> usize {
        self.total.saturating_sub(self.found.len())
    }
}

/// One line of a table of cases.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub assumed: Vec<Fact>,
    /// What follows in this case. The last deduction may split it further.
    pub because: Vec<Deduction>,
    /// Whether `because` ends in a conflict.
    pub fails: bool,
    /// What the secret is made of in this case. `None` if the case fails or is split further, and
    /// if it is the only one left, because the next steps then go on with it.
    pub makeup: Option<Makeup>,
}

impl Case {
    /// What is true of every secret in this case.
    pub fn facts(&self) -> Vec<Fact> {
        let found = self.makeup.iter().flat_map(Makeup::facts);
        self.assumed.iter().copied().chain(found.filter(|it| !self.assumed.contains(it))).collect()
    }
}

/// What a secret is made of: "1, one of 0 2 3, one of 4 6 7 and one of 8 9". Other symbols are out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Makeup {
    /// The symbols that are in, lowest first, and once for each copy.
    pub found: Vec<Symbol>,
    pub groups: Vec<Group>,
    /// For each place, its symbol if that is known. Empty but in a [`Case`].
    pub placed: Vec<Option<Symbol>>,
}

/// Symbols of which a known number are in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub symbols: Vec<Symbol>,
    pub count: usize,
    /// Whether no row names this group: it is what the others leave.
    pub is_rest: bool,
    /// Whether further copies of symbols, which aren't listed, can make up the count too.
    pub takes_repeats: bool,
    /// The count as a fact, where one can say it.
    pub fact: Option<Fact>,
}

impl Makeup {
    /// The secret, if every place is known.
    pub fn secret(&self) -> Option<Code> {
        let is_known = !self.placed.is_empty() && !self.placed.contains(&None);
        is_known.then(|| Code::new(self.placed.iter().flatten().copied()))
    }

    pub fn facts(&self) -> Vec<Fact> {
        let found =
            self.found.chunk_by(|a, b| a == b).map(|it| Fact::at_least(it[0], it.len() as u8));
        let placed =
            self.placed.iter().enumerate().filter_map(|(place, it)| Some(Fact::At((*it)?, place)));
        found.chain(self.groups.iter().filter_map(|group| group.fact)).chain(placed).collect()
    }
}
