//! Lines from a keyboard or a pipe, in bounded memory.

use std::io::{self, BufRead, Read};
use std::process::Command;

use cowbell_rules::MAX_LINE_BYTES;
use cowbell_words::{Lang, Wording, t};
use crossterm::terminal::{disable_raw_mode, enable_raw_mode};
use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use super::encoding;
use super::windows::{self, Stream};
use crate::terminal::codes::Coded;

const CTRL_C: u8 = 0x03;
const CTRL_D: u8 = 0x04;
const CTRL_H: u8 = 0x08;
const CTRL_U: u8 = 0x15;
const DELETE: u8 = 0x7f;

pub enum Line {
    Bytes(Vec<u8>),
    TooLong,
    /// The line editor met bytes that aren't UTF-8, and has lost the line.
    Garbled,
    /// The end of input, Ctrl-D or Ctrl-C.
    End,
}

/// Why a line or an argument gave no text.
pub enum BadLine {
    Empty,
    TooLong,
    Garbled,
}

impl Wording for BadLine {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Empty => t!(lang, "line-empty"),
            Self::TooLong => t!(lang, "line-too-long", most = MAX_LINE_BYTES),
            Self::Garbled => t!(lang, "line-garbled"),
        }
    }
}

impl Coded for BadLine {
    fn code(&self) -> &'static str {
        match self {
            Self::Empty => "empty_line",
            Self::TooLong => "line_too_long",
            Self::Garbled => "bad_encoding",
        }
    }
}

pub struct Input {
    editor: Option<DefaultEditor>,
    /// Whether the rest of an overlong line is still to be skipped.
    in_long_line: bool,
}

impl Input {
    pub fn new(with_editor: bool) -> Self {
        let config = Config::builder().auto_add_history(true).bracketed_paste(false).build();
        let can_edit = encoding::legacy_of(Stream::In).is_none() && !windows::reads_from_git_bash();
        let editor = (with_editor && can_edit).then(|| DefaultEditor::with_config(config).ok());
        Self { editor: editor.flatten(), in_long_line: false }
    }

    /// Whether the cursor is on a new line after [`Line::End`].
    pub fn ends_its_line(&self) -> bool {
        self.editor.is_some()
    }

    pub fn read(&mut self, prompt: &str) -> io::Result<Line> {
        let Some(editor) = &mut self.editor else {
            show(prompt)?;
            return self.read_plain();
        };
        match editor.readline(prompt) {
            Ok(line) if line.len() > MAX_LINE_BYTES => Ok(Line::TooLong),
            Ok(line) => Ok(Line::Bytes(line.into_bytes())),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Ok(Line::Garbled)
            }
            Err(_) => Ok(Line::End),
        }
    }

    fn read_plain(&mut self) -> io::Result<Line> {
        let mut stdin = io::stdin().lock();
        if std::mem::take(&mut self.in_long_line) {
            stdin.skip_until(b'\n')?;
        }
        let mut line = Vec::new();
        if stdin.take((MAX_LINE_BYTES + "\r\n".len()) as u64).read_until(b'\n', &mut line)? == 0 {
            return Ok(Line::End);
        }
        let is_whole = line.pop_if(|&mut last| last == b'\n').is_some();
        line.pop_if(|&mut last| last == b'\r');
        self.in_long_line = !is_whole && line.len() > MAX_LINE_BYTES;
        Ok(if line.len() > MAX_LINE_BYTES { Line::TooLong } else { Line::Bytes(line) })
    }

    /// Reads from a terminal that shows nothing of what is typed.
    pub fn read_hidden(&mut self, prompt: &str) -> io::Result<Line> {
        // Echo goes off before the prompt appears, so that a quick key isn't shown.
        set_echo(false)?;
        let line = show(prompt).and_then(|()| read_raw_line());
        set_echo(true)?;
        show("\n")?;
        line
    }
}

pub(super) fn set_echo(is_on: bool) -> io::Result<()> {
    if !windows::reads_from_git_bash() {
        return if is_on { disable_raw_mode() } else { enable_raw_mode() };
    }
    // Git Bash does the echoing, and only its own programs can change that.
    match Command::new("stty").arg(if is_on { "echo" } else { "-echo" }).status() {
        Ok(status) if status.success() => Ok(()),
        _ => Err(io::Error::other("stty")),
    }
}

/// Standard input without its buffer, which would keep from the line editor whatever is pasted
/// after the secret.
#[cfg(unix)]
fn unbuffered_stdin() -> io::Result<impl Read> {
    Ok(std::fs::File::from(std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned()?))
}

#[cfg(not(unix))]
fn unbuffered_stdin() -> io::Result<impl Read> {
    Ok(io::stdin())
}

fn read_raw_line() -> io::Result<Line> {
    let mut line = Vec::new();
    let (mut stdin, mut key) = (unbuffered_stdin()?, [0]);
    while stdin.read_exact(&mut key).is_ok() {
        match key[0] {
            CTRL_C | CTRL_D => break,
            b'\r' | b'\n' if line.len() > MAX_LINE_BYTES => return Ok(Line::TooLong),
            b'\r' | b'\n' => return Ok(Line::Bytes(line)),
            CTRL_U => line.clear(),
            CTRL_H | DELETE => {
                let last = str::from_utf8(&line).ok().and_then(|text| text.chars().next_back());
                line.truncate(line.len().saturating_sub(last.map_or(1, char::len_utf8)));
            }
            byte if line.len() <= MAX_LINE_BYTES => line.push(byte),
            _ => {}
        }
    }
    Ok(Line::End)
}

pub fn show(text: &str) -> io::Result<()> {
    encoding::write_out(text)
}

/// Asks on standard error, which keeps a command's own output clean. `None` at the end of input.
pub fn ask_aside(prompt: &str) -> io::Result<Option<String>> {
    encoding::write_err(prompt)?;
    Ok(match Input::new(false).read_plain()? {
        Line::Bytes(bytes) => Some(encoding::decode_typed(&bytes).unwrap_or_default()),
        Line::TooLong | Line::Garbled => Some(String::new()),
        Line::End => None,
    })
}
