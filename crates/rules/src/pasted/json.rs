//! Rows in JSON: arrays of them, objects with named fields, or a stream of events.

use serde_json::{Deserializer, Map, Value};

use super::guesses::Candidate;
use super::line::Line;
use super::table::{Column, Header};
use crate::typed::notation::{Form, Label, Said};
use crate::{FileError, MAX_LINE_BYTES, Rules, SourceLine};

/// The keys under which plain strings are rows. Others, such as `candidates`, list no clues.
const LISTS_OF_ROWS: [&str; 5] = ["clues", "guesses", "history", "moves", "rows"];

/// A value as a line of text, and its row if it is an object with named fields.
type Entry = (SourceLine, Option<Line<'static>>);

/// The values that may be rows, in order. `None` if the text isn't JSON.
pub(super) fn entries(text: &str, rules: &Rules) -> Option<Result<Vec<Entry>, FileError>> {
    let text = text.trim_start_matches('\u{feff}');
    let text = text.trim().strip_prefix("```json").map_or(text, |it| it.trim_end_matches('`'));
    if !text.trim_start().starts_with(['[', '{']) {
        return None;
    }
    let (mut entries, mut values) = (Vec::new(), Deserializer::from_str(text).into_iter());
    let (mut number, mut counted) = (1, 0);
    while let Some(value) = values.next() {
        let start = text.len() - text[counted..].trim_start().len();
        number += text[counted..start].matches('\n').count();
        walk(&value.ok()?, number, rules, &mut entries);
        counted = values.byte_offset();
        number += text[start..counted].matches('\n').count();
    }
    let long = entries
        .iter()
        .find(|it| it.0.text.len() > MAX_LINE_BYTES && it.1.is_none())
        .map(|it| it.0.number);
    Some(long.map_or(Ok(entries), |line| Err(FileError::LineTooLong { line })))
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
    let line = |text| SourceLine { number, text };
    match value {
        Value::Object(fields) => {
            if let Some(row) = row(fields, rules, entries.len() + 1) {
                return entries.push((line(value.to_string()), Some(row)));
            }
            for (key, inner) in fields {
                let is_nested =
                    inner.as_array().map_or(inner.is_object(), |it| !it.iter().all(is_flat));
                // The guess may be the key: {"0123": "0A2B"}.
                if rules.is_whole_guess(key) && key.contains(|it: char| it.is_ascii_digit()) {
                    entries.push((line(format!("{key} {inner}")), None));
                } else if is_nested || is_list_of_rows(key, inner) {
                    walk(inner, number, rules, entries);
                }
            }
        }
        Value::Array(items)
            if items.iter().any(Value::is_number)
                || items.len() == 2 && rules.read_guess(&cell(&items[0])).is_ok() =>
        {
            entries.push((line(value.to_string().replace(',', ", ")), None));
        }
        Value::Array(items) => items.iter().for_each(|item| walk(item, number, rules, entries)),
        other => entries.push((line(cell(other)), None)),
    }
}

fn is_list_of_rows(key: &str, value: &Value) -> bool {
    value.is_array() && LISTS_OF_ROWS.contains(&key)
}

fn row(fields: &Map<String, Value>, rules: &Rules, next_row: usize) -> Option<Line<'static>> {
    // These fields mark cowbell's own advice and totals, whose `guess` was never played.
    let is_advice = ["remaining", "par", "outcome"].iter().any(|&key| fields.contains_key(key));
    if is_advice && !fields.contains_key("feedback")
        || fields.iter().any(|(key, it)| is_list_of_rows(key, it))
    {
        return None;
    }
    let nested = fields.values().filter_map(Value::as_object).flatten();
    // Booleans are skipped, as cowbell's own flag `exact` would be taken for a count.
    let flat = fields.iter().chain(nested).filter(|(_, it)| !it.is_object() && !it.is_boolean());
    let (columns, cells): (Vec<_>, Vec<_>) =
        flat.map(|(key, it)| (Column::named(&spaced(key)), cell(it))).unzip();
    let mut header = Header { separator: None, columns };
    if !header.is_known() {
        // Any other numbers may be the counts, in an order that the player must say.
        let others = header.columns.iter_mut().zip(&cells).filter(|it| *it.0 != Column::Guess);
        let numbers = others.filter(|(_, cell)| cell.parse::<u8>().is_ok());
        numbers.for_each(|(column, _)| *column = Column::Count(Label::Unknown));
    }
    let guess = &cells[header.columns.iter().position(|&it| it == Column::Guess)?];
    let row = header.row_of(&Vec::from_iter(cells.iter().map(String::as_str)), rules, next_row);
    let unread = (cells.len() > 1).then(|| Said::unclear(rules.no_reply(), Form::Bare));
    row.or_else(|| Some(Line::of_row(Candidate::of(guess), unread)))
}

/// Splits a camel-case key into words: `wrongPlace` becomes `wrong Place`.
fn spaced(key: &str) -> String {
    let is_camel = key.contains(char::is_lowercase);
    let space = |it: char| (is_camel && it.is_uppercase()).then_some(' ');
    key.chars().flat_map(|it| space(it).into_iter().chain([it])).collect()
}
