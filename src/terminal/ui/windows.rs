//! What a terminal on Windows needs to know. On other systems every answer is no.
//!
//! A terminal there is either a console, or the pair of pipes that Git Bash uses without ConPTY.

use std::io::{self, IsTerminal};

#[cfg(windows)]
use crossterm_winapi::{ConsoleMode, Handle, HandleType, ScreenBuffer};

#[derive(Clone, Copy)]
pub enum Stream {
    In,
    Out,
    Err,
}

/// Whether standard input is Git Bash's pipe, where neither raw mode nor the line editor works.
pub fn reads_from_git_bash() -> bool {
    cfg!(windows) && io::stdin().is_terminal() && !is_console(Stream::In)
}

/// Whether the window was opened for this program, as by a double click, and so closes with it. Call
/// this before printing: only then is the cursor in the corner, where no shell's command leaves it.
pub fn has_own_window() -> bool {
    is_console(Stream::In) && is_console(Stream::Out) && is_cursor_in_corner()
}

#[cfg(windows)]
pub fn is_console(stream: Stream) -> bool {
    let has_mode = |kind| Handle::new(kind).and_then(|it| ConsoleMode::from(it).mode()).is_ok();
    match stream {
        Stream::In => has_mode(HandleType::InputHandle),
        Stream::Out => has_mode(HandleType::OutputHandle),
        // The library has no handle for it.
        Stream::Err => io::stderr().is_terminal() && !reads_from_git_bash(),
    }
}

#[cfg(windows)]
fn is_cursor_in_corner() -> bool {
    let cursor = ScreenBuffer::current().and_then(|it| it.info()).map(|it| it.cursor_pos());
    cursor.is_ok_and(|cursor| (cursor.x, cursor.y) == (0, 0))
}

#[cfg(not(windows))]
pub fn is_console(_: Stream) -> bool {
    false
}

#[cfg(not(windows))]
fn is_cursor_in_corner() -> bool {
    false
}
