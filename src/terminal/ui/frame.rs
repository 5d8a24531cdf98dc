//! The part of the screen that is drawn again after each move. What is above it scrolls as usual.

use std::io::{self, Write};

use crossterm::cursor::MoveToPreviousLine;
use crossterm::queue;
use crossterm::terminal::{Clear, ClearType};
use textwrap::core::display_width;

use super::layout::{screen_size, wrap, write_lines};

/// Rows kept free under a frame, for the prompt and the line that Enter starts.
const PROMPT_ROWS: usize = 3;

/// Whether standard output is a terminal with a cursor that can move.
pub fn can_redraw() -> bool {
    screen_size().is_some() && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

#[derive(Default)]
pub struct Frame {
    /// The width of each line on screen. Wrapped rows are counted when erasing, as the window
    /// may have been resized.
    line_widths: Vec<usize>,
}

impl Frame {
    /// Replaces the frame. Only its end is shown if it is too tall, for the cursor can't climb
    /// above the screen to erase the rest.
    pub fn draw(&mut self, lines: &[String]) -> io::Result<()> {
        self.erase()?;
        let lines = wrap(lines);
        let room =
            screen_size().map_or(usize::MAX, |(_, rows)| rows.saturating_sub(PROMPT_ROWS).max(1));
        let shown = &lines[lines.len().saturating_sub(room)..];
        shown.iter().for_each(|line| self.count(line));
        write_lines(shown)
    }

    /// Replaces the frame with lines that stay.
    pub fn keep(&mut self, lines: &[String]) -> io::Result<()> {
        self.erase()?;
        write_lines(&wrap(lines))
    }

    /// Adds a line that was written under the frame, such as a prompt, so that it is erased too.
    pub fn count(&mut self, line: &str) {
        self.line_widths.push(display_width(line));
    }

    fn erase(&mut self) -> io::Result<()> {
        let widths = std::mem::take(&mut self.line_widths);
        let Some((columns, _)) = screen_size().filter(|_| can_redraw() && !widths.is_empty())
        else {
            return Ok(());
        };
        let rows: usize = widths.iter().map(|width| width.div_ceil(columns).max(1)).sum();
        let mut out = io::stdout();
        queue!(
            out,
            MoveToPreviousLine(rows.try_into().unwrap_or(u16::MAX)),
            Clear(ClearType::FromCursorDown)
        )?;
        out.flush()
    }
}
