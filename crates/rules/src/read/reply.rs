//! Reading a reply, as it is written around the world.

use crate::text::normalize;
use crate::{Feedback, Reply, ReplyError, Rules};

impl Rules {
    /// Reads `1A2B`, `1 2`, `1B2C`, `+1-2` and their like, or in higher/lower `大了`, `too low`
    /// and theirs. A reply that no secret could give is refused.
    pub fn read_reply(&self, text: &str) -> Result<Reply, ReplyError> {
        let text = normalize(text).to_lowercase();
        let text = text.trim_end_matches(['!', '.', '。']);
        match self {
            Self::Numbers(_) => read_direction(text),
            Self::Codes(rules) => {
                let feedback = match read_direction(text) {
                    Ok(Reply::Correct) => rules.winning_feedback(),
                    _ => read_feedback(text).ok_or(ReplyError::NotFeedback)?,
                };
                rules.check_feedback(feedback).map(Reply::Feedback)
            }
        }
    }
}

fn read_direction(text: &str) -> Result<Reply, ReplyError> {
    match text.replace([' ', '_', '-'], "").as_str() {
        "大了" | "太大" | "太大了" | "toohigh" | "toobig" | "lower" | "再小一點" | "再小一点" => {
            Ok(Reply::TooHigh)
        }
        "小了" | "太小" | "太小了" | "toolow" | "toosmall" | "higher" | "再大一點" | "再大一点" => {
            Ok(Reply::TooLow)
        }
        "correct" | "對了" | "对了" | "猜對了" | "猜对了" => Ok(Reply::Correct),
        "大" | "小" | "h" | "l" | "high" | "low" => Err(ReplyError::AmbiguousDirection),
        _ => Err(ReplyError::NotADirection),
    }
}

/// What a label says of its count.
#[derive(Clone, Copy, PartialEq)]
enum Label {
    Right,
    Wrong,
    /// The wrong place beside A, hits or strikes, but the right one beside cows or whites.
    B,
}

fn read_label(label: &str) -> Option<Label> {
    match label {
        "a" | "bull" | "bulls" | "black" | "blacks" | "h" | "hit" | "hits" | "ヒット" | "eat"
        | "s" | "strike" | "strikes" | "스트라이크" | "б" | "бык" | "быка" | "быков" => {
            Some(Label::Right)
        }
        "c" | "cow" | "cows" | "w" | "white" | "whites" | "blow" | "blows" | "ブロー" | "bite"
        | "ball" | "balls" | "볼" | "к" | "корова" | "коровы" | "коров" => {
            Some(Label::Wrong)
        }
        "b" => Some(Label::B),
        _ => None,
    }
}

fn read_feedback(text: &str) -> Option<Feedback> {
    if ["out", "아웃", "낫싱"].contains(&text) {
        return Some(Feedback { a: 0, b: 0 });
    }
    read_signed(text).or_else(|| read_pair(text)).or_else(|| read_labelled(text))
}

/// A count too large for a byte is still a count, and is refused as too many.
fn read_count(text: &str) -> Option<u8> {
    let text = text.trim();
    let is_count = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_count.then(|| text.parse().unwrap_or(u8::MAX))
}

fn read_signed(text: &str) -> Option<Feedback> {
    let (a, b) = text.strip_prefix('+')?.split_once('-')?;
    Some(Feedback { a: read_count(a.trim_end_matches([' ', ',']))?, b: read_count(b)? })
}

pub(super) fn read_pair(text: &str) -> Option<Feedback> {
    let (a, b) = text.split_once([',', '-']).or_else(|| text.split_once(char::is_whitespace))?;
    // A longer number is more likely a guess.
    let count = |text: &str| read_count(text).filter(|_| text.trim().len() <= 2);
    Some(Feedback { a: count(a)?, b: count(b)? })
}

fn read_labelled(text: &str) -> Option<Feedback> {
    let mut parts = Vec::new();
    let mut rest = text;
    while !rest.is_empty() {
        let (count, after) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
        let (label, after) =
            after.split_at(after.find(|c: char| c.is_ascii_digit()).unwrap_or(after.len()));
        let label = label.trim_end().trim_end_matches(" and").trim_end_matches([',', ' ']).trim();
        parts.push((read_count(count)?, read_label(label)?));
        rest = after;
    }
    match parts[..] {
        [(a, Label::Right)] => Some(Feedback { a, b: 0 }),
        [(b, _)] => Some(Feedback { a: 0, b }),
        [(a, first), (b, second)] if is_right_place_first(first, second)? => {
            Some(Feedback { a, b })
        }
        [(b, _), (a, _)] => Some(Feedback { a, b }),
        _ => None,
    }
}

fn is_right_place_first(first: Label, second: Label) -> Option<bool> {
    (first != second).then_some(first == Label::Right || second == Label::Wrong)
}

/// If the last two cells of a header name the counts: whether the wrong place comes first.
pub(super) fn header_swaps_counts(cells: &[String]) -> Option<bool> {
    let [_, .., first, second] = cells else { return None };
    let label = |cell: &str| {
        read_label(cell.to_lowercase().trim_matches(['幾', '几', '數', '数', '個', '个']))
    };
    Some(!is_right_place_first(label(first)?, label(second)?)?)
}
