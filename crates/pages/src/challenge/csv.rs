//! A challenge's table as a file for a spreadsheet.

use cowbell_middle::challenge::table::Line;
use cowbell_rules::normalize;
use cowbell_words::{Lang, t};
use csv::{Terminator, WriterBuilder};

/// Without it, Excel reads the file in the system's old code page.
const BYTE_ORDER_MARK: char = '\u{feff}';
/// Excel rounds a number that has more digits than this.
const EXACT_DIGITS: usize = 15;

pub fn write(lines: &[Line], lang: Lang) -> String {
    let [rank, name, result, guesses, loss] = lang.standing_headings();
    let headings = [rank, name, result, guesses, loss, t!(lang, "hosted-column-time")];
    let rows = lines.iter().map(|line| {
        let [rank, name, result, guesses, loss] = lang.standing(line);
        [rank, as_text(&name), result, guesses, loss, line.updated.strftime("%F %T").to_string()]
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
    let is_numeric = plain.contains(|it: char| it.is_ascii_digit())
        && plain.chars().all(|it| it.is_ascii_digit() || " .,:/-+%$()eE年月日".contains(it));
    if is_numeric && !stays { format!("'{name}") } else { name }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_the_text_that_it_was() {
        for name in ["小明", "12", "07號", "a=b", "O'Neil"] {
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
        ] {
            assert_eq!(as_text(name), format!("'{name}"));
        }
        assert_eq!(as_text("a\";=1"), "a\";'=1");
    }
}
