//! Rows in JSON: arrays of them, objects with named fields, or a stream of events.

use serde_json::{Deserializer, Map, Value};

use super::header::{Column, Header};
use super::line::Line;
use crate::typed::notation::{Label, Part, RawReply};
use crate::{ClueError, Rules};

/// The keys under which plain strings are rows. Others, such as `candidates`, list no clues.
const LISTS_OF_ROWS: [&str; 5] = ["clues", "guesses", "history", "moves", "rows"];

/// A line's number, its text, and the row that it makes if it is an object with named fields.
pub(super) type Entry = (usize, String, Option<Line>);

/// The values that may be rows, in order. `None` if the text isn't JSON.
pub(super) fn entries(text: &str, rules: &Rules) -> Option<Vec<Entry>> {
    let text = text.trim_start_matches('\u{feff}');
    let text = text.trim().strip_prefix("```json").map_or(text, |it| it.trim_end_matches('`'));
    if !text.trim_start().starts_with(['[', '{']) {
        return None;
    }
    let (mut entries, mut values) = (Vec::new(), Deserializer::from_str(text).into_iter());
    let (mut number, mut counted) = (1, 0);
    while let Some(value) = values.next() {
        let start = counted + text[counted..].len() - text[counted..].trim_start().len();
        number += text[counted..start].matches('\n').count();
        walk(&value.ok()?, number, rules, &mut entries);
        counted = values.byte_offset();
        number += text[start..counted].matches('\n').count();
    }
    Some(entries)
}

fn cell(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        Value::Array(items) => items.iter().map(cell).collect::<Vec<_>>().join(" "),
        other => other.to_string(),
    }
}

fn walk(value: &Value, number: usize, rules: &Rules, entries: &mut Vec<Entry>) {
    let is_flat = |it: &Value| !it.is_array() && !it.is_object();
    match value {
        Value::Object(fields) => match row(fields, rules, entries.len()) {
            Some(row) => entries.push((number, value.to_string(), Some(row))),
            None => {
                let holds_rows = |(key, it): &(&String, &Value)| {
                    let items = it.as_array().map_or(&[][..], Vec::as_slice);
                    it.is_object()
                        || it.is_array() && LISTS_OF_ROWS.contains(&key.as_str())
                        || !items.iter().all(is_flat)
                };
                for (key, inner) in fields {
                    // The guess may be the key: {"0123": "0A2B"}.
                    if rules.is_whole_guess(key) && key.contains(|it: char| it.is_ascii_digit()) {
                        entries.push((number, format!("{key} {inner}"), None));
                    } else if holds_rows(&(key, inner)) {
                        walk(inner, number, rules, entries);
                    }
                }
            }
        },
        Value::Array(items) => {
            let is_row = items.iter().any(Value::is_number)
                || items.len() == 2 && rules.read_guess(&cell(&items[0])).is_ok();
            if is_row {
                entries.push((number, value.to_string(), None));
            } else {
                items.iter().for_each(|item| walk(item, number, rules, entries));
            }
        }
        other => entries.push((number, cell(other), None)),
    }
}

fn row(fields: &Map<String, Value>, rules: &Rules, rows_before: usize) -> Option<Line> {
    // These fields mark cowbell's own advice and totals, whose `guess` was never played.
    if ["remaining", "par", "outcome"].iter().any(|&key| fields.contains_key(key))
        && !fields.contains_key("feedback")
    {
        return None;
    }
    let nested = fields.values().filter_map(Value::as_object).flatten();
    // Booleans are skipped, as cowbell's own flag `exact` would be taken for a count.
    let flat = fields.iter().chain(nested).filter(|(_, it)| !it.is_object() && !it.is_boolean());
    let (columns, cells): (Vec<_>, Vec<_>) =
        flat.map(|(key, it)| (Column::named(&spaced(key)), cell(it))).unzip();
    let is_list =
        |(key, it): (&String, &Value)| LISTS_OF_ROWS.contains(&key.as_str()) && it.is_array();
    let guess = columns
        .iter()
        .position(|&it| it == Column::Guess)
        .filter(|_| !fields.iter().any(is_list))?;
    let cause = if cells.len() > 2 {
        ClueError::UnclearPair
    } else {
        ClueError::NoReply(cells[guess].clone())
    };
    let unnamed = || {
        let counts: Vec<u8> = (0..cells.len())
            .filter(|&at| at != guess)
            .filter_map(|at| cells[at].parse().ok())
            .collect();
        let unknown = |count| Part::new(Label::Unknown, count);
        let raw = match counts[..] {
            [first, second] => Ok(RawReply::Two(unknown(first), unknown(second))),
            _ => Err(cause),
        };
        Line::of_row(cells[guess].clone(), raw)
    };
    Some(
        Header::of_columns(columns.clone())
            .row_of(&cells, rules, rows_before)
            .unwrap_or_else(unnamed),
    )
}

/// Splits a camel-case key into words: `wrongPlace` becomes `wrong Place`.
fn spaced(key: &str) -> String {
    key.chars()
        .flat_map(|it| {
            it.is_uppercase()
                .then_some(' ')
                .filter(|_| key.contains(char::is_lowercase))
                .into_iter()
                .chain([it])
        })
        .collect()
}
