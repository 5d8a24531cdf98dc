//! The rules of higher/lower: a range of numbers.

use std::borrow::Borrow;
use std::fmt;
use std::str::FromStr;

use crate::text::normalize;
use crate::{Clue, Reply, RulesError};

/// The most digits that `--length` can ask of a number.
pub const MAX_DIGITS: usize = 18;
/// The highest end that a range can have.
pub const MAX_NUMBER: u64 = 10_u64.pow(MAX_DIGITS as u32);

/// At least one whole number, from `low` to `high` with both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NumberRange {
    low: u64,
    high: u64,
}

impl NumberRange {
    /// Refuses a range that is empty or goes past [`MAX_NUMBER`].
    pub fn new(low: u64, high: u64) -> Result<Self, RulesError> {
        if low <= high && high <= MAX_NUMBER {
            Ok(Self { low, high })
        } else {
            Err(RulesError::BadRange)
        }
    }

    pub(crate) const fn with_digits(digits: u32) -> Self {
        Self { low: 10_u64.pow(digits - 1), high: 10_u64.pow(digits) - 1 }
    }

    /// The lowest number.
    pub fn low(self) -> u64 {
        self.low
    }

    /// The highest number.
    pub fn high(self) -> u64 {
        self.high
    }

    /// How many numbers it has.
    pub fn count(self) -> u64 {
        self.high - self.low + 1
    }

    /// Whether `number` is one of them.
    pub fn contains(self, number: u64) -> bool {
        (self.low..=self.high).contains(&number)
    }

    /// The number that splits the range most evenly; of two, the lower.
    pub fn middle(self) -> u64 {
        self.low.midpoint(self.high)
    }

    /// The numbers that would answer `guess` with `reply`, if there are any.
    pub fn narrowed(self, guess: u64, reply: Reply) -> Option<Self> {
        let (low, high) = match reply {
            Reply::TooHigh => (0, guess.checked_sub(1)?),
            Reply::TooLow => (guess.checked_add(1)?, u64::MAX),
            Reply::Correct => (guess, guess),
            Reply::Feedback(_) => return None,
        };
        Self::new(self.low.max(low), self.high.min(high)).ok()
    }

    /// The numbers that fit all the clues, if there are any.
    ///
    /// ```
    /// use cowbell_rules::{NumberRange, Preset};
    ///
    /// let rules = Preset::HighLow.rules();
    /// let clues = [rules.read_clue("50 too high")?, rules.read_clue("20 too low")?];
    /// assert_eq!(NumberRange::new(10, 99)?.after(clues), Some(NumberRange::new(21, 49)?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn after(self, clues: impl IntoIterator<Item = impl Borrow<Clue>>) -> Option<Self> {
        let narrow = |open: Self, clue: &Clue| open.narrowed(clue.guess.number()?, clue.reply);
        clues.into_iter().try_fold(self, |open, clue| narrow(open, clue.borrow()))
    }
}

impl FromStr for NumberRange {
    type Err = RulesError;

    /// Reads `100-999`, `100 to 999`, `100到999` or `1,000-9,999`. A lone `1000` counts from 1.
    fn from_str(text: &str) -> Result<Self, RulesError> {
        let text = normalize(text).to_ascii_lowercase();
        let ends =
            ["-", "~", "〜", "到", "至", "..", "to"].iter().find_map(|it| text.split_once(it));
        let (low, high) = ends.unwrap_or(("1", &text));
        // `1,100` is as likely a list of two ends as a number.
        if ends.is_none() && text.contains(',') && !text.ends_with(",000") {
            return Err(RulesError::BadRange);
        }
        let end = |text: &str| {
            let groups: Vec<&str> = text.trim().split(',').collect();
            let is_grouped = groups.len() == 1 || is_in_thousands(&groups);
            groups.concat().parse().ok().filter(|_| is_grouped).ok_or(RulesError::BadRange)
        };
        Self::new(end(low)?, end(high)?)
    }
}

/// Whether the groups are those of a number such as 12,345.
pub(crate) fn is_in_thousands(groups: &[&str]) -> bool {
    matches!(groups, [first, rest @ ..]
        if (1..=3).contains(&first.len()) && rest.iter().all(|group| group.len() == 3))
}

impl fmt::Display for NumberRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.low, self.high)
    }
}
