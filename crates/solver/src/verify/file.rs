//! Reads a strategy file without trusting it.

use std::borrow::Cow;
use std::fmt;

use cowbell_rules::{Feedback, Reply, Rules};
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::VerifyError;
use crate::Objective;

/// Each guess nests two levels, so this allows 60. The slowest game, one of 36 symbols, takes 36.
const MAX_NESTING: usize = 121;

#[derive(Deserialize)]
pub(super) struct StrategyFile<'a> {
    pub rules: Rules,
    #[serde(default)]
    pub clues: Vec<Box<str>>,
    #[serde(default)]
    pub objective: Objective,
    pub max_guesses: Option<u32>,
    #[serde(borrow)]
    pub tree: Node<'a>,
}

#[derive(Deserialize)]
pub(super) struct Node<'a> {
    #[serde(borrow)]
    pub guess: Cow<'a, str>,
    #[serde(borrow, default)]
    next: Children<'a>,
}

impl Node<'_> {
    pub fn after(&self, reply: Reply) -> Option<&Self> {
        self.next.0.iter().find(|(key, _)| *key == reply).map(|(_, child)| child)
    }
}

pub(super) fn read(bytes: &[u8]) -> Result<StrategyFile<'_>, VerifyError> {
    #[derive(Deserialize)]
    struct Header {
        format: u64,
    }
    if nesting(bytes) > MAX_NESTING {
        return Err(VerifyError::TooDeep);
    }
    let damaged = |error: serde_json::Error| VerifyError::Damaged {
        line: error.line().max(1),
        column: error.column().max(1),
    };
    // The format comes first, because a later one may change everything else.
    match serde_json::from_slice(bytes).map_err(damaged)? {
        Header { format: 1 } => serde_json::from_slice(bytes).map_err(damaged),
        Header { format } => Err(VerifyError::UnknownFormat(format)),
    }
}

/// The error for a field that is valid JSON but makes no sense. It points at the field's key.
pub(super) fn damaged_at_key(bytes: &[u8], key: &str) -> VerifyError {
    let offset = bytes.windows(key.len()).position(|window| window == key.as_bytes());
    let lines = bytes[..offset.unwrap_or(0)].split(|&byte| byte == b'\n');
    let (line, last) = lines.enumerate().last().unwrap_or_default();
    VerifyError::Damaged { line: line + 1, column: last.len().max(1) }
}

/// The most brackets that are open at once, outside strings.
fn nesting(bytes: &[u8]) -> usize {
    let (mut depth, mut deepest, mut in_string) = (0_usize, 0, false);
    let mut bytes = bytes.iter();
    while let Some(byte) = bytes.next() {
        match (in_string, byte) {
            (_, b'"') => in_string = !in_string,
            (true, b'\\') => _ = bytes.next(),
            (false, b'{' | b'[') => depth += 1,
            (false, b'}' | b']') => depth = depth.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest
}

/// The nodes after each reply. A map for each node would take many times the size of the file.
#[derive(Default)]
struct Children<'a>(Box<[(Reply, Node<'a>)]>);

impl<'de: 'a, 'a> Deserialize<'de> for Children<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(ChildrenVisitor)
    }
}

struct ChildrenVisitor;

impl<'de> Visitor<'de> for ChildrenVisitor {
    type Value = Children<'de>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map from replies to nodes")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut children: Vec<(Reply, Node)> = Vec::new();
        while let Some(key) = map.next_key::<String>()? {
            let reply = read_reply(&key).ok_or_else(|| Error::custom("not a reply"))?;
            if children.iter().any(|(earlier, _)| *earlier == reply) {
                return Err(Error::custom("a reply stands twice"));
            }
            children.push((reply, map.next_value()?));
        }
        Ok(Children(children.into()))
    }
}

fn read_reply(key: &str) -> Option<Reply> {
    let count = |text: &str| text.parse().ok().filter(|&count| count <= 10);
    match key {
        "too_high" => Some(Reply::TooHigh),
        "too_low" => Some(Reply::TooLow),
        "correct" => Some(Reply::Correct),
        _ => {
            let (a, b) = key.strip_suffix('B')?.split_once('A')?;
            Some(Reply::Feedback(Feedback { a: count(a)?, b: count(b)? }))
        }
    }
}
