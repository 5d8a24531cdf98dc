//! Columns, wrapping and colour. Widths are in terminal cells, so Chinese lines up.

use std::fmt::Display;
use std::io::{self, IsTerminal};

use anstyle::{AnsiColor, Style};
use textwrap::core::display_width;

use super::encoding;

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const NEAR: Style = AnsiColor::Yellow.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();

const WIDEST_BAR: usize = 40;

/// Wraps text in colour codes. They are stripped when it is printed, if colour is off.
pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// The columns and rows of standard output, if it is a terminal.
pub fn screen_size() -> Option<(usize, usize)> {
    let size =
        io::stdout().is_terminal().then(|| crossterm::terminal::size().unwrap_or_default())?;
    Some(if size.0 == 0 || size.1 == 0 { (80, 24) } else { (size.0.into(), size.1.into()) })
}

fn screen_width() -> usize {
    screen_size().map_or(usize::MAX, |(columns, _)| columns)
}

/// Breaks lines to fit the screen, keeping their indentation.
pub fn wrap(lines: &[String]) -> Vec<String> {
    let width = screen_width();
    let wrap_line = |line: &str| {
        if display_width(line) <= width {
            return vec![line.to_owned()];
        }
        let text = line.trim_start_matches(' ');
        let indent = &line[..line.len() - text.len()];
        let options =
            textwrap::Options::new(width).initial_indent(indent).subsequent_indent(indent);
        let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
        textwrap::wrap(text, options).into_iter().map(String::from).collect()
    };
    lines.iter().flat_map(|line| line.split('\n')).flat_map(wrap_line).collect()
}

pub fn print(lines: &[String]) -> io::Result<()> {
    write_lines(&wrap(lines))
}

pub(super) fn write_lines(lines: &[String]) -> io::Result<()> {
    encoding::write_out(&lines.iter().flat_map(|line| [line, "\n"]).collect::<String>())
}

/// Writes to standard error. If that is closed, there is nobody left to tell.
pub fn warn(text: &str) {
    _ = encoding::write_err(&format!("{text}\n"));
}

/// Lines up cells. `align` has `<` or `>` for each column. Gaps narrow where the screen does.
pub fn table(rows: &[Vec<String>], align: &str) -> Vec<String> {
    let width_of = |column| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell: &String| display_width(cell)).max()
    };
    let widths: Vec<usize> = (0..align.len()).map_while(width_of).collect();
    let gap = if widths.iter().map(|width| width + 2).sum::<usize>() <= screen_width() {
        "  "
    } else {
        " "
    };
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).zip(align.chars()).map(|((cell, width), side)| {
            let padding = " ".repeat(width - display_width(cell));
            if side == '>' { padding + cell } else { format!("{cell}{padding}") }
        });
        cells.collect::<Vec<_>>().join(gap).trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}

pub fn fits_screen(lines: &[String]) -> bool {
    let width = screen_width();
    lines.iter().all(|line| display_width(line) <= width)
}

/// Cuts text to at most `width` cells.
pub fn clip(text: &str, width: usize) -> String {
    let mut clipped = text.to_owned();
    while display_width(&clipped) > width {
        clipped.pop();
    }
    clipped
}

pub fn bar_chart(bars: &[(String, u64)]) -> Vec<String> {
    chart(
        bars.iter()
            .map(|(label, count)| (label.clone(), count.to_string(), *count as f64))
            .collect(),
    )
}

/// Each bar has a label, a figure and a size.
pub fn chart(bars: Vec<(String, String, f64)>) -> Vec<String> {
    let most = bars.iter().map(|bar| bar.2).fold(f64::MIN_POSITIVE, f64::max);
    let widest = bars.iter().map(|bar| bar.0.len().max(6) + bar.1.len()).max().unwrap_or(0);
    let room = screen_width().saturating_sub(widest + 6).clamp(1, WIDEST_BAR);
    let row = |(label, figure, size): (String, String, f64)| {
        let length = (size * room as f64 / most).ceil() as usize;
        vec![format!(" {label}"), figure, paint(GOOD, "█".repeat(length.min(room)))]
    };
    table(&bars.into_iter().map(row).collect::<Vec<_>>(), ">><")
}
