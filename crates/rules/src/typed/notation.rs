//! A reply as it was written, and how the rest of the text decides which count is A and which is B.

use std::str::FromStr;

use crate::{ClueError, Feedback, Reply, ReplyError, Rules};

/// What a bare pair of numbers such as `3 1` means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PairOrder {
    /// `3 1` is 3A1B.
    AThenB,
    /// `3 1` is 1A3B.
    BThenA,
    /// `3 1` is 1A2B: three are right, and one of those is in place.
    TotalThenA,
}

impl PairOrder {
    /// Every order, the usual one first.
    pub const ALL: [Self; 3] = [Self::AThenB, Self::BThenA, Self::TotalThenA];

    /// The name in flags and links, which [`FromStr`] reads.
    pub fn name(self) -> &'static str {
        match self {
            Self::AThenB => "a,b",
            Self::BThenA => "b,a",
            Self::TotalThenA => "total,a",
        }
    }

    fn labels(self) -> [Label; 2] {
        match self {
            Self::AThenB => [Label::Right, Label::Wrong],
            Self::BThenA => [Label::Wrong, Label::Right],
            Self::TotalThenA => [Label::Total, Label::Right],
        }
    }
}

impl FromStr for PairOrder {
    type Err = ClueError;

    fn from_str(name: &str) -> Result<Self, ClueError> {
        let name = crate::normalize(name).to_ascii_lowercase().replace(' ', "");
        Self::ALL.into_iter().find(|order| order.name() == name).ok_or(ClueError::UnclearPair)
    }
}

/// What a count is said to count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Label {
    /// A and B together.
    Total,
    /// "Correct", with no word on the place. Programs mean A, B or their sum by it.
    Correct,
    /// In the right place.
    Right,
    /// The letter B. It means the wrong place beside A, hits or strikes, but the right place
    /// (bulls, blacks) beside cows or whites.
    B,
    /// In the wrong place.
    Wrong,
    Unknown,
}

impl Label {
    pub fn opposite(self) -> Option<Self> {
        match self {
            Self::Right => Some(Self::Wrong),
            Self::Wrong => Some(Self::Right),
            _ => None,
        }
    }
}

/// One count with its label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Part {
    pub label: Label,
    pub count: u8,
    /// Whether the label is one letter. A lone `1C` shows that the text's B means bulls.
    pub is_letter: bool,
    /// Whether the label is `+` or `-`.
    pub is_signed: bool,
}

impl Part {
    pub fn new(label: Label, count: u8) -> Self {
        Self { label, count, is_letter: false, is_signed: false }
    }
}

/// A reply as it was written. [`Notation::reply`] gives it its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RawReply {
    One(Part),
    Two(Part, Part),
    /// Two counts without labels.
    Pair(u8, u8),
    Direction(Reply),
    Win,
}

impl RawReply {
    pub fn counts(a: u8, b: u8) -> Self {
        Self::Two(Part::new(Label::Right, a), Part::new(Label::Wrong, b))
    }

    /// Whether it is only numbers, with or without signs.
    pub fn is_bare(self) -> bool {
        matches!(self, Self::Pair(..))
            || matches!(self, Self::One(it) | Self::Two(it, _) if it.is_signed)
    }

    pub fn is_lone_b(self) -> bool {
        matches!(self, Self::One(Part { label: Label::B, .. }))
    }
}

/// What a text has shown so far about how it writes replies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notation {
    /// The order that the player chose for bare pairs. It outranks the legend.
    pub order: Option<PairOrder>,
    legend: Option<[Label; 2]>,
    has_b_for_right: bool,
    has_b_for_wrong: bool,
}

impl Notation {
    pub fn is_b_right(&self) -> bool {
        self.has_b_for_right && !self.has_b_for_wrong
    }

    /// Takes the order of bare pairs from a legend. Two legends that disagree leave it unknown.
    pub fn learn_legend(&mut self, labels: [Label; 2]) {
        let is_news = self.legend.is_some_and(|known| known != labels);
        self.legend = Some(if is_news { [Label::Unknown; 2] } else { labels });
        let [first, second] = labels.map(|label| Part::new(label, 0));
        self.learn(RawReply::Two(first, second));
    }

    /// Notes what the reply shows about the meaning of B.
    pub fn learn(&mut self, raw: RawReply) {
        let beside_b = match raw {
            RawReply::One(part) if part.is_letter => part.label,
            RawReply::Two(first, second) if first.label == Label::B => second.label,
            RawReply::Two(first, second) if second.label == Label::B => first.label,
            _ => return,
        };
        self.has_b_for_right |= beside_b == Label::Wrong;
        self.has_b_for_wrong |= beside_b == Label::Right;
    }

    /// The meaning of a reply in this notation. One that no secret could give is refused.
    pub fn reply(&self, raw: RawReply, rules: &Rules) -> Result<Reply, ClueError> {
        let codes = match (rules, raw) {
            (Rules::Codes(codes), _) => codes,
            (_, RawReply::Direction(reply)) => return Ok(reply),
            (_, RawReply::Win) => return Ok(Reply::Correct),
            _ => return Err(ReplyError::NotADirection.into()),
        };
        let (a, b) = match raw {
            RawReply::Win => return Ok(Reply::Feedback(codes.winning_feedback())),
            RawReply::Direction(_) => return Err(ReplyError::NotFeedback.into()),
            RawReply::One(part) => self.one(part)?,
            RawReply::Two(first, second) => self.two(first, second)?,
            RawReply::Pair(first, second) => {
                let usual = PairOrder::AThenB.labels();
                let labels = self.order.map(PairOrder::labels).or(self.legend).unwrap_or(usual);
                self.two(Part::new(labels[0], first), Part::new(labels[1], second))?
            }
        };
        Ok(Reply::Feedback(codes.check_feedback(Feedback { a, b })?))
    }

    fn one(&self, Part { label, count, .. }: Part) -> Result<(u8, u8), ClueError> {
        match label {
            _ if count == 0 => Ok((0, 0)),
            Label::B if self.has_b_for_right && self.has_b_for_wrong => Err(ClueError::UnclearB),
            Label::B if self.has_b_for_right => Ok((count, 0)),
            Label::Right => Ok((count, 0)),
            Label::B | Label::Wrong => Ok((0, count)),
            Label::Total | Label::Correct | Label::Unknown => Err(ClueError::NoPlace),
        }
    }

    fn two(&self, first: Part, second: Part) -> Result<(u8, u8), ClueError> {
        use Label::{B, Correct, Right, Total, Unknown, Wrong};
        let (low, high) =
            if first.label <= second.label { (first, second) } else { (second, first) };
        let rest = || low.count.checked_sub(high.count).ok_or(ClueError::CountsDisagree);
        match (low.label, high.label, self.order) {
            (Right | Correct, B | Wrong, _) | (B, Wrong, _) => Ok((low.count, high.count)),
            (Total, Right, _) | (Correct, Right, Some(PairOrder::TotalThenA)) => {
                Ok((high.count, rest()?))
            }
            (Total, B | Wrong, _) => Ok((rest()?, high.count)),
            (Correct, Right, Some(_)) => Ok((high.count, low.count)),
            (_, Unknown, Some(order)) | (Total, Correct, Some(order)) => {
                let labels = order.labels();
                self.two(Part::new(labels[0], first.count), Part::new(labels[1], second.count))
            }
            (Correct, Right, None) | (_, Unknown, None) | (Total, Correct, None) => {
                Err(ClueError::UnclearPair)
            }
            _ => Err(ReplyError::NotFeedback.into()),
        }
    }
}
