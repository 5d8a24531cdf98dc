//! What each lesson teaches, and the shapes of its exercises.

use cowbell_rules::{NumberRange, Rules};

use crate::reasons::Habit;
use crate::{Deduction, Technique};

/// The subject of one lesson. Each builds on those before it, except for the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Reply,
    RuleOut,
    Count,
    Compare,
    Cases,
    Order,
    Choose,
    Halve,
}

/// What an exercise asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// The reply that a guess gets from a secret that is shown.
    Score,
    /// Every digit that is certainly out.
    CrossOut,
    /// Every digit that is certainly in.
    Ring,
    /// How many of the digits that no row has played are in.
    Count,
    /// The one secret that fits, whose digits the first row gives away.
    Order,
    /// Any secret that fits.
    Fit,
    /// The middle of the numbers that are left.
    Halve,
}

impl Topic {
    pub const ALL: [Self; 8] = [
        Self::Reply,
        Self::RuleOut,
        Self::Count,
        Self::Compare,
        Self::Cases,
        Self::Order,
        Self::Choose,
        Self::Halve,
    ];

    /// The name in links, message keys and saved progress.
    pub fn name(self) -> &'static str {
        ["reply", "rule-out", "count", "compare", "cases", "order", "choose", "halve"]
            [self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|topic| topic.name() == name)
    }

    /// The lesson after this one.
    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// The lesson that teaches a habit. `missed` is the deduction that the player overlooked.
    pub fn teaching(habit: Habit, missed: Option<&Deduction>) -> Self {
        match (habit, missed) {
            (Habit::Halve, _) => Self::Halve,
            (Habit::UseFacts, Some(deduction)) => Self::of(deduction.technique),
            _ => Self::Choose,
        }
    }

    /// The lesson that teaches a technique.
    pub fn of(technique: Technique) -> Self {
        use Technique::*;
        match technique {
            Nothing | RestOfRow | RowFull | AllNeeded | AllFound => Self::RuleOut,
            Sum | Remainder | Count | Groups => Self::Count,
            Difference => Self::Compare,
            Cases(_) | Suppose => Self::Cases,
            NoLeadingZero | NoneInPlace | RestOfPlaces | PlacesFull | NoneMisplaced
            | OnlyPlace(_) | NoPlace(_) | OnlySymbol(_) => Self::Order,
            Bound | Middle(_) | NoNumber => Self::Halve,
        }
    }

    pub fn rules(self) -> Rules {
        match NumberRange::new(1, 100) {
            Ok(range) if self == Self::Halve => Rules::Numbers(range),
            _ => Rules::default(),
        }
    }

    /// How many exercises the lesson has.
    pub fn exercises(self) -> usize {
        self.stages().len()
    }

    /// The task and the shape of each exercise, the easiest first.
    ///
    /// A shape gives each row's digits and its A + B, or `?` for any. The digits are renamed and
    /// shuffled, so they only say what the rows share. In higher/lower, a shape gives the number
    /// that each guess is a multiple of.
    pub(super) fn stages(self) -> &'static [(Task, &'static str)] {
        use Task::*;
        match self {
            Self::Reply => &[(Score, "0123=1"), (Score, "0123=2"), (Score, "0123=3")],
            Self::RuleOut => &[
                (CrossOut, "0456=2 0123=0"),
                (Ring, "0123=0 0145=2"),
                (CrossOut, "0123=0 0145=2 0467=1"),
            ],
            Self::Count => &[
                (Ring, "0123=1 4567=1"),
                (Count, "0123=? 4567=?"),
                (CrossOut, "0123=? 4567=?"),
                (Ring, "0123=2 4567=1 0489=3"),
            ],
            Self::Compare => &[
                (Ring, "0123=? 0124=?"),
                (CrossOut, "0123=1 0145=3"),
                (CrossOut, "0123=2 4567=1 0124=3"),
            ],
            Self::Cases => &[
                (CrossOut, "0123=1 0145=2 0678=2"),
                (Ring, "0123=2 0456=2 0789=2"),
                (CrossOut, "0123=1 0456=1 0789=2"),
            ],
            Self::Order => &[
                (Order, "0123=4 0124=3"),
                (Order, "0123=4 0456=1 1278=2"),
                (Order, "0123=4 0145=2 0236=3"),
            ],
            Self::Choose => {
                &[(Fit, "0123=2"), (Fit, "0123=1 4567=2"), (Fit, "0123=2 4567=1 0489=3")]
            }
            Self::Halve => &[(Halve, "10"), (Halve, "10 10"), (Halve, "1 1 1")],
        }
    }

    /// The task, the secret and the guesses of the worked example.
    pub(super) fn example(self) -> (Task, &'static str, &'static str) {
        match self {
            Self::Reply => (Task::Score, "1934", "1567 5167 1392"),
            Self::RuleOut => (Task::CrossOut, "5894", "0123 0145 4567"),
            Self::Count => (Task::Ring, "1058", "0123 4567 1589"),
            Self::Compare => (Task::Ring, "4170", "1234 1235"),
            Self::Cases => (Task::CrossOut, "1236", "6547 0641 6982"),
            Self::Order => (Task::Order, "1943", "3491 1078 5639"),
            Self::Choose => (Task::Fit, "1048", "0123 4567"),
            Self::Halve => (Task::Halve, "20", "50 25"),
        }
    }
}
