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
    /// The letter B: the wrong place beside A, but the right place beside cows or whites.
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

/// A count with its label.
pub(crate) type Part = (Label, u8);

/// A reply as it was written. A [`Notation`] gives it its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Written {
    One(Part),
    Two(Part, Part),
    /// Two counts without labels.
    Pair(u8, u8),
    /// "Too high", "too low", or a win in either game.
    Verdict(Reply),
}

impl Written {
    pub const WIN: Self = Self::Verdict(Reply::Correct);

    pub fn counts(a: u8, b: u8) -> Self {
        Self::Two((Label::Right, a), (Label::Wrong, b))
    }

    /// A and B, if it names both.
    pub fn labelled_counts(self) -> Option<Feedback> {
        let Self::Two(first, second) = self else { return None };
        two(first, second, None).ok().map(|(a, b)| Feedback { a, b })
    }

    pub fn is_lone_b(self) -> bool {
        matches!(self, Self::One((Label::B, _)))
    }
}

/// What a text and the player have shown about how replies are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notation {
    /// The order of a pair that the player has chosen. It outranks the legend.
    pub order: Option<PairOrder>,
    legend: Option<[Label; 2]>,
    has_b_for_right: bool,
    has_b_for_wrong: bool,
    /// Whether a lone B needs another row to show its meaning, as it does where pegs are black.
    pub doubts_lone_b: bool,
}

impl Notation {
    pub fn is_b_right(&self) -> bool {
        self.has_b_for_right && !self.has_b_for_wrong
    }

    /// Whether each reply means what it would if it stood alone.
    pub fn is_usual(&self) -> bool {
        self.order.is_none() && self.legend.is_none() && !self.has_b_for_right
    }

    /// Takes the order of bare pairs from a legend. Two legends that disagree leave it unknown.
    pub fn learn_legend(&mut self, labels: [Label; 2]) {
        let is_news = self.legend.is_some_and(|known| known != labels);
        self.legend = Some(if is_news { [Label::Unknown; 2] } else { labels });
        self.learn_from(&Said::clear(Written::Two((labels[0], 0), (labels[1], 0)), Form::Bare));
    }

    /// Notes what the reply shows about the meaning of B.
    pub fn learn_from(&mut self, said: &Said) {
        use Written::{One, Two};
        match said.written() {
            Ok(One((other, _))) if said.form == Form::Letters => self.learn_letter(other),
            Ok(Two((Label::B, _), other) | Two(other, (Label::B, _))) => self.learn_letter(other.0),
            _ => {}
        }
    }

    /// Notes that the text has a letter with this meaning, so that its B has the other one.
    pub fn learn_letter(&mut self, label: Label) {
        self.has_b_for_right |= label == Label::Wrong;
        self.has_b_for_wrong |= label == Label::Right;
    }

    /// Notes what the player says that an unclear reply means, which may settle the likes of it.
    pub fn learn_answer(&mut self, written: Written, meant: Reply, rules: &Rules) {
        let mut fitting = self.choices(written, rules).into_iter().filter(|it| it.1 == meant);
        if let (Some((notation, _)), None) = (fitting.next(), fitting.next()) {
            *self = notation;
        }
    }

    /// If the notation leaves the reply unclear: each one that wouldn't, and the reply in it.
    fn choices(&self, written: Written, rules: &Rules) -> Vec<(Self, Reply)> {
        let with_b = |it: bool| Self { has_b_for_right: it, has_b_for_wrong: !it, ..*self };
        let notations = match self.reply(written, rules) {
            Err(ClueError::UnclearB) => vec![with_b(false), with_b(true)],
            Err(ClueError::UnclearPair) => {
                PairOrder::ALL.map(|it| Self { order: Some(it), ..*self }).into()
            }
            _ => Vec::new(),
        };
        notations.into_iter().filter_map(|it| Some((it, it.reply(written, rules).ok()?))).collect()
    }

    /// The replies that it may mean. If it `is_half` of a reply, the other count may be anything.
    pub fn readings(&self, written: Written, is_half: bool, rules: &Rules) -> Vec<Reply> {
        let fits = |it: &Reply| match (written, it.feedback()) {
            (Written::One((label, count)), Some(Feedback { a, b })) => match self.meaning_of(label)
            {
                Label::Right => is_half && a == count,
                Label::Wrong => is_half && b == count,
                label => label != Label::B && a + b == count,
            },
            _ => false,
        };
        let choices = self.choices(written, rules).into_iter().map(|it| it.1);
        let mut readings: Vec<Reply> =
            rules.replies().into_iter().filter(fits).chain(choices).collect();
        readings.extend(self.reply(written, rules).ok().filter(|it| !readings.contains(it)));
        readings
    }

    /// Replaces the letter B with its meaning, if that is known.
    fn meaning_of(&self, label: Label) -> Label {
        match (label, self.has_b_for_right, self.has_b_for_wrong) {
            (Label::B, true, false) => Label::Right,
            (Label::B, false, is_wrong) if is_wrong || !self.doubts_lone_b => Label::Wrong,
            _ => label,
        }
    }

    /// The meaning of a reply. One that is unclear, or that no secret could give, is refused.
    pub fn reply(&self, written: Written, rules: &Rules) -> Result<Reply, ClueError> {
        let codes = match (rules, written) {
            (Rules::Codes(codes), _) => codes,
            (_, Written::Verdict(reply)) => return Ok(reply),
            _ => return Err(rules.no_reply().into()),
        };
        let (a, b) = match written {
            Written::WIN => (codes.winning_feedback().a, 0),
            Written::Verdict(_) => return Err(rules.no_reply().into()),
            Written::One((_, 0)) => (0, 0),
            Written::One((label, count)) => match self.meaning_of(label) {
                Label::Right => (count, 0),
                Label::Wrong => (0, count),
                Label::B => return Err(ClueError::UnclearB),
                _ => return Err(ClueError::NoPlace),
            },
            Written::Two(first, second) => two(first, second, self.order)?,
            Written::Pair(first, second) => {
                let labels = self.order.map(PairOrder::labels).or(self.legend);
                let labels = labels.unwrap_or(PairOrder::AThenB.labels());
                two((labels[0], first), (labels[1], second), self.order)?
            }
        };
        Ok(Reply::Feedback(codes.check_feedback(Feedback { a, b })?))
    }
}

/// A and B, from two labelled counts in either order.
fn two(first: Part, second: Part, order: Option<PairOrder>) -> Result<(u8, u8), ClueError> {
    use Label::{B, Correct, Right, Total, Unknown, Wrong};
    let (low, high) = (first.min(second), first.max(second));
    let rest = || low.1.checked_sub(high.1).ok_or(ClueError::CountsDisagree);
    match (low.0, high.0, order) {
        (Right | Correct, B | Wrong, _) | (B, Wrong, _) => Ok((low.1, high.1)),
        (Total, Right, _) | (Correct, Right, Some(PairOrder::TotalThenA)) => Ok((high.1, rest()?)),
        (Total, B | Wrong, _) => Ok((rest()?, high.1)),
        (Correct, Right, Some(_)) => Ok((high.1, low.1)),
        (_, Unknown, Some(order)) | (Total, Correct, Some(order)) => {
            two((order.labels()[0], first.1), (order.labels()[1], second.1), None)
        }
        (Correct, Right, None) | (_, Unknown, None) | (Total, Correct, None) => {
            Err(ClueError::UnclearPair)
        }
        _ => Err(ReplyError::NotFeedback.into()),
    }
}

/// How plainly something is a reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// Counts labelled with letters, such as `1A2B`.
    Letters,
    /// Counts labelled with words, pegs, or a direction.
    Labelled,
    /// Numbers, with or without signs.
    Bare,
    /// A sentence, or a cheer.
    Worded,
    /// Words that are only somewhat like a reply, as talk often is.
    Loose,
}

impl Form {
    /// Whether a reply of this form can be recognised anywhere on a line.
    pub fn is_marked(self) -> bool {
        matches!(self, Self::Letters | Self::Labelled)
    }
}

/// A reply that was found in a text.
#[derive(Clone, Debug)]
pub(crate) struct Said {
    /// What it may say, likeliest first.
    pub readings: Vec<Written>,
    /// Why the player must be asked, if that is so.
    pub doubt: Option<ClueError>,
    pub form: Form,
}

impl Said {
    pub fn clear(written: Written, form: Form) -> Self {
        Self { readings: vec![written], doubt: None, form }
    }

    pub fn unclear(cause: impl Into<ClueError>, form: Form) -> Self {
        Self { readings: Vec::new(), doubt: Some(cause.into()), form }
    }

    /// Adds a doubt, unless there is one already.
    pub fn doubt_if(&mut self, holds: bool, cause: ClueError) {
        self.doubt = self.doubt.take().or(holds.then_some(cause));
    }

    pub fn doubted_if(mut self, holds: bool, cause: ClueError) -> Self {
        self.doubt_if(holds, cause);
        self
    }

    /// Whether both have the same likeliest meaning.
    pub fn agrees_with(&self, other: &Self, rules: &Rules) -> bool {
        let meaning = |it: &Self| Notation::default().reply(*it.readings.first()?, rules).ok();
        meaning(self).is_some() && meaning(self) == meaning(other)
    }

    /// Its only reading, or why it has none.
    pub fn written(&self) -> Result<Written, ClueError> {
        match (&self.readings[..], &self.doubt) {
            (&[written], None) => Ok(written),
            (_, doubt) => Err(doubt.clone().unwrap_or(ClueError::Ambiguous)),
        }
    }

    /// Its count, if it has just one and is given as a fact.
    pub fn half(&self) -> Option<Part> {
        let is_fact = matches!(self.doubt, None | Some(ClueError::NoCount));
        if let [Written::One(part)] = self.readings[..] { is_fact.then_some(part) } else { None }
    }
}
