//! What a terminal on Windows needs to know. On other systems every answer is no.
//!
//! A terminal there is either a console, or the pair of pipes that Git Bash uses without ConPTY.

use std::io::{self, IsTerminal};

#[cfg(windows)]
use crossterm_winapi::{ConsoleMode, Handle, HandleType, ScreenBuffer};

/// Whether standard input or output is a console. Rust reads and writes those only in UTF-8.
pub fn has_console() -> bool {
    console_streams().contains(&true)
}

/// Whether standard input is Git Bash's pipe, where neither raw mode nor the line editor works.
pub fn reads_from_git_bash() -> bool {
    let [input_is_console, _] = console_streams();
    cfg!(windows) && io::stdin().is_terminal() && !input_is_console
}

/// Whether the window was opened for this program, as by a double click, and so closes with it. Call
/// this before printing: only then is the cursor in the corner, where no shell's command leaves it.
pub fn has_own_window() -> bool {
    console_streams() == [true, true] && is_cursor_in_corner()
}

/// Whether standard input and standard output are consoles.
#[cfg(windows)]
fn console_streams() -> [bool; 2] {
    [HandleType::InputHandle, HandleType::OutputHandle]
        .map(|stream| Handle::new(stream).and_then(|it| ConsoleMode::from(it).mode()).is_ok())
}

#[cfg(windows)]
fn is_cursor_in_corner() -> bool {
    let cursor = ScreenBuffer::current().and_then(|it| it.info()).map(|it| it.cursor_pos());
    cursor.is_ok_and(|cursor| (cursor.x, cursor.y) == (0, 0))
}

#[cfg(not(windows))]
fn console_streams() -> [bool; 2] {
    [false; 2]
}

#[cfg(not(windows))]
fn is_cursor_in_corner() -> bool {
    false
}
