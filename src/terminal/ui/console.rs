//! One conversation with a player, in one of three styles.
//!
//! A game says each thing in every form, and the style keeps what is meant for it.

use std::io::{self, IsTerminal};

use cowbell_middle::play::moves;
use cowbell_rules::{Word, normalize};
use cowbell_words::{Lang, Wording, t};
use serde_json::{Value, json};

use super::encoding::decode_typed;
use super::frame::{Frame, can_redraw};
use super::input::{BadLine, Input, Line, show};
use super::layout::{BAD, FAINT, paint, print, warn};
use crate::signals;
use crate::terminal::codes::Coded;
use crate::terminal::{TerminalHost, json};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    /// A board and a prompt, for a person at a terminal.
    Board,
    /// A line for each guess, for a pipe.
    Lines,
    /// An event a line, for a bot.
    Json,
}

pub struct Console {
    pub lang: Lang,
    style: Style,
    input: Input,
    frame: Frame,
    board: Vec<String>,
    /// What stands between the board and the prompt, until the next line is typed.
    notes: Vec<String>,
    /// Whether the last line has had no event yet. A bot waits for one after every line.
    owes_event: bool,
}

impl Console {
    pub fn new(lang: Lang, json: bool, host: TerminalHost) -> Self {
        let style = match (json, io::stdin().is_terminal()) {
            (true, _) => Style::Json,
            (false, true) => Style::Board,
            (false, false) => Style::Lines,
        };
        // Each move is saved already, so a signal has only to close the store and put the terminal back.
        _ = signals::on_stop(move || {
            host.close();
            _ = super::input::set_echo(true);
            _ = show(if style == Style::Board { "\n" } else { "" });
            std::process::exit(0);
        });
        let input = Input::new(style == Style::Board && can_redraw());
        Self {
            lang,
            style,
            input,
            frame: Frame::default(),
            board: Vec::new(),
            notes: Vec::new(),
            owes_event: false,
        }
    }

    pub fn is_interactive(&self) -> bool {
        self.style == Style::Board
    }

    /// Where lines come from. A person may type at a terminal and still ask for JSON.
    pub fn input(&self) -> moves::Input {
        if io::stdin().is_terminal() { moves::Input::Keyboard } else { moves::Input::Pipe }
    }

    pub fn is_json(&self) -> bool {
        self.style == Style::Json
    }

    /// For a person: lines that stay above the board.
    pub fn banner(&mut self, lines: &[String]) -> io::Result<()> {
        if self.is_interactive() { self.frame.keep(lines) } else { Ok(()) }
    }

    /// For a person: the game as it stands.
    pub fn board(&mut self, lines: impl FnOnce() -> Vec<String>) {
        if self.is_interactive() {
            self.board = lines();
        }
    }

    /// For a pipe.
    pub fn line(&mut self, text: String) -> io::Result<()> {
        if self.style == Style::Lines { print(&[text]) } else { Ok(()) }
    }

    /// For a person.
    pub fn note(&mut self, text: String) {
        if self.is_interactive() {
            self.notes.push(text);
        }
    }

    /// For a person or a pipe.
    pub fn say(&mut self, text: String) -> io::Result<()> {
        self.note(text.clone());
        self.line(text)
    }

    /// For a person, or beside the output of a pipe.
    pub fn aside(&mut self, text: String) {
        if self.is_interactive() { self.notes.push(paint(FAINT, text)) } else { warn(&text) }
    }

    /// For a bot.
    pub fn event(&mut self, name: &str, fields: Value) -> io::Result<()> {
        self.owes_event = false;
        if self.style == Style::Json {
            json::print(&json::merged(json!({ "event": name }), fields))
        } else {
            Ok(())
        }
    }

    pub fn help(&mut self, words: impl Wording) -> io::Result<()> {
        self.event("help", json::worded(self.lang, |lang: Lang| words.text(lang)))?;
        self.say(words.text(self.lang))
    }

    pub fn refuse(&mut self, reason: &impl Coded) -> io::Result<()> {
        match self.style {
            Style::Board => self.notes.push(paint(BAD, format!("! {}", reason.text(self.lang)))),
            Style::Lines => warn(&reason.text(self.lang)),
            Style::Json => {
                let [english, message] = [Lang::English, self.lang].map(|lang| reason.text(lang));
                let fields =
                    json!({ "code": reason.code(), "reason": english, "message": message });
                self.event("rejected", fields)?
            }
        }
        Ok(())
    }

    /// Writes to standard error, where the next frame won't erase it.
    pub fn warn(&mut self, text: &str) -> io::Result<()> {
        self.banner(&[])?;
        warn(text);
        Ok(())
    }

    /// Leaves the board and the notes on screen for good.
    pub fn keep(&mut self) -> io::Result<()> {
        let lines = self.take_picture();
        self.board.clear();
        self.banner(&lines)
    }

    /// Ends the conversation of a command whose own result answers the last line.
    pub fn end_before_result(mut self) -> io::Result<()> {
        self.owes_event = false;
        self.keep()
    }

    /// Shows the board while the computer thinks.
    pub fn draw(&mut self) -> io::Result<()> {
        let lines = self.take_picture();
        if self.is_interactive() { self.frame.draw(&lines) } else { Ok(()) }
    }

    fn take_picture(&mut self) -> Vec<String> {
        let mut lines = Vec::new();
        for part in [&self.board, &std::mem::take(&mut self.notes)]
            .into_iter()
            .filter(|part| !part.is_empty())
        {
            lines.extend([String::new()].iter().chain(part).cloned());
        }
        lines
    }

    /// The next line that has text, or `None` when the player has left.
    pub fn ask(&mut self, prompt: &str, hidden: bool) -> io::Result<Option<String>> {
        loop {
            let notes = self.notes.clone();
            let text = match self.read(prompt, hidden)? {
                Line::End => return Ok(None),
                Line::TooLong => {
                    self.refuse(&BadLine::TooLong)?;
                    continue;
                }
                Line::Garbled => None,
                Line::Bytes(bytes) => decode_typed(&bytes),
            };
            match text {
                Some(text) if !normalize(&text).is_empty() => return Ok(Some(text)),
                Some(_) if self.is_json() => self.refuse(&BadLine::Empty)?,
                Some(_) => self.notes = notes,
                None => self.refuse(&BadLine::Garbled)?,
            }
        }
    }

    /// The word typed after a game. Anything else, an empty line too, is `None`.
    pub fn ask_word(&mut self, offer: impl Wording) -> io::Result<Option<Word>> {
        loop {
            self.note(paint(FAINT, offer.text(self.lang)));
            let Line::Bytes(bytes) = self.read("", false)? else { return Ok(None) };
            match decode_typed(&bytes).and_then(|text| Word::read(&text)) {
                Some(Word::Help) if self.is_interactive() => {
                    self.note(t!(self.lang, "words-after"))
                }
                Some(Word::Help) => self.help(|lang: Lang| offer.text(lang))?,
                word => return Ok(word),
            }
        }
    }

    fn read(&mut self, prompt: &str, hidden: bool) -> io::Result<Line> {
        if self.owes_event {
            self.event("accepted", json!({}))?;
        }
        if !self.is_interactive() {
            let hidden = hidden && io::stdin().is_terminal();
            let line = if hidden { self.input.read_hidden("") } else { self.input.read("") }?;
            self.owes_event = !matches!(line, Line::End);
            return Ok(line);
        }
        let mut picture = self.take_picture();
        picture.extend((!prompt.is_empty()).then(String::new));
        self.frame.draw(&picture)?;
        let prompt = format!("{prompt}> ");
        let line =
            if hidden { self.input.read_hidden(&prompt)? } else { self.input.read(&prompt)? };
        let echo = match &line {
            Line::Bytes(bytes) if !hidden => String::from_utf8_lossy(bytes),
            Line::End if !hidden && !self.input.ends_its_line() => {
                show("\n")?;
                "".into()
            }
            _ => "".into(),
        };
        self.frame.count(&format!("{prompt}{echo}"));
        Ok(line)
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        if self.owes_event {
            _ = self.event("left", json!({}));
        }
    }
}
