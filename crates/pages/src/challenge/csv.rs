//! A challenge's table as a file for a spreadsheet.

use cowbell_middle::challenge::PublicView;
use cowbell_middle::challenge::table::Line;
use cowbell_rules::normalize;
use cowbell_words::t;
use csv::{Terminator, WriterBuilder};

use crate::Visit;

/// Without it, Excel reads the file in the system's old code page.
const BYTE_ORDER_MARK: char = '\u{feff}';
/// Excel rounds a number that has more digits than this.
const EXACT_DIGITS: usize = 15;
/// Beside digits, a spreadsheet reads the first three letters of these, or more, as a month.
const MONTHS: &str =
    "january february march april may june july august september october november december";
/// After a digit, it reads these as part of a time or a number.
const SUFFIXES: [&str; 7] = ["a", "p", "am", "pm", "e", "t", "z"];
const NUMBER_SIGNS: &str = " .,:/-+%$¥£€()年月日時时點点分秒上下午民國国元";

/// The title and the date, without the characters that file systems refuse.
pub fn file_name(visit: &Visit, view: &PublicView) -> String {
    let title = view.title.as_ref().unwrap_or(&view.maker_name).to_string();
    let title = title.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "_");
    format!("cowbell {title} {}.csv", visit.offset.to_datetime(view.made).date())
}

/// Its times are those of the visitor's clock.
pub fn write(visit: &Visit, lines: &[Line]) -> String {
    let lang = visit.lang;
    let [rank, name, result, guesses, loss] = lang.standing_headings();
    let headings = [rank, name, result, guesses, loss, t!(lang, "hosted-column-time")];
    let rows = lines.iter().map(|line| {
        let [rank, name, result, guesses, loss] = lang.standing(line);
        [
            rank,
            as_text(&name),
            result,
            guesses,
            loss,
            visit.offset.to_datetime(line.updated).strftime("%F %T").to_string(),
        ]
    });
    let mut file = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(Vec::new());
    for row in [headings].into_iter().chain(rows) {
        file.write_record(row).expect("a vector takes any number of bytes");
    }
    format!("{BYTE_ORDER_MARK}{}", String::from_utf8_lossy(&file.into_inner().unwrap_or_default()))
}

/// An apostrophe keeps a name from being run as a formula, or turned into a date or another number.
fn as_text(name: &str) -> String {
    let is_formula = |text: &str| {
        normalize(text).trim_start_matches(['"', ' ']).starts_with(['=', '+', '-', '@'])
    };
    // In some regions Excel splits a line at semicolons, even inside quotes.
    let guard = |part: &str| if is_formula(part) { format!("'{part}") } else { part.into() };
    let name = name.split(';').map(guard).collect::<Vec<_>>().join(";");
    let plain = normalize(&name);
    let stays =
        plain.len() <= EXACT_DIGITS && plain.parse::<u64>().is_ok_and(|it| it.to_string() == name);
    if is_converted(&plain.to_lowercase()) && !stays { format!("'{name}") } else { name }
}

/// Whether a spreadsheet would turn this lower-case text into a value.
fn is_converted(text: &str) -> bool {
    let first_digit = text.find(|it: char| it.is_ascii_digit()).unwrap_or(text.len());
    let is_month = |word: &str| {
        word.is_empty() || word.len() >= 3 && MONTHS.split(' ').any(|it| it.starts_with(word))
    };
    let [before, after] = [&text[..first_digit], &text[first_digit..]].map(|part| {
        part.trim_start_matches("nt$")
            .trim_start_matches("us$")
            .split(|it: char| !it.is_ascii_alphabetic())
    });
    let is_part = |it: char| it.is_ascii_alphanumeric() || NUMBER_SIGNS.contains(it);
    let is_numeric = first_digit < text.len()
        && text.chars().all(is_part)
        && before.into_iter().all(is_month)
        && after.into_iter().all(|word| is_month(word) || SUFFIXES.contains(&word));
    // Errors, such as #N/A, start with a hash.
    is_numeric || ["true", "false"].contains(&text) || text.starts_with('#')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_the_text_that_it_was() {
        for name in [
            "小明", "12", "07號", "a=b", "O'Neil", "May", "Amy 5", "Mark 3", "A1", "S01", "No. 5",
            "Ma 3", "Truett",
        ] {
            assert_eq!(as_text(name), name);
        }
        for name in [
            "=1+1",
            "+A1",
            "-2",
            "@SUM(A1)",
            "＝1",
            "\u{200b}=1",
            "07",
            "3-12",
            "1e5",
            "3月5日",
            "(1)",
            "１２",
            "TRUE",
            "false",
            "Jan 5",
            "5-Sept",
            "3 PM",
            "3p",
            "下午3:00",
            "NT$5",
            "#N/A",
        ] {
            assert_eq!(as_text(name), format!("'{name}"));
        }
        assert_eq!(as_text("a\";=1"), "a\";'=1");
    }
}
