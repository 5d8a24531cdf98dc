//! One conversation with a player, in one of three styles.
//!
//! A game says each thing in every form, and the style keeps what is meant for it.

use std::io::{self, IsTerminal};

use cowbell_middle::play::moves;
use cowbell_rules::{MAX_LINE_BYTES, Word, decode_line, normalize};
use cowbell_words::{Lang, Wording, t};
use serde_json::{Value, json};

use super::frame::{Frame, can_redraw};
use super::input::{Input, Line, show};
use super::layout::{BAD, FAINT, paint, print, warn};
use crate::signals;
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
            _ = crossterm::terminal::disable_raw_mode();
            _ = show(if style == Style::Board { "\n" } else { "" });
            std::process::exit(0);
        });
        let input = Input::new(style == Style::Board && can_redraw());
        Self { lang, style, input, frame: Frame::default(), board: Vec::new(), notes: Vec::new() }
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
        if self.style == Style::Json {
            json::print(&json::merged(json!({ "event": name }), fields))
        } else {
            Ok(())
        }
    }

    pub fn help(&mut self, words: impl Wording) -> io::Result<()> {
        self.event("help", json!({ "text": words.text(Lang::English) }))?;
        self.say(words.text(self.lang))
    }

    pub fn refuse(&mut self, reason: &impl Wording) -> io::Result<()> {
        match self.style {
            Style::Board => self.notes.push(paint(BAD, format!("! {}", reason.text(self.lang)))),
            Style::Lines => warn(&reason.text(self.lang)),
            Style::Json => {
                self.event("rejected", json!({ "reason": reason.text(Lang::English) }))?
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

    /// The next line that has text, or `None` when the player has left. `makes_sense` chooses
    /// between decodings.
    pub fn ask(
        &mut self,
        prompt: &str,
        hidden: bool,
        makes_sense: impl Fn(&str) -> bool,
    ) -> io::Result<Option<String>> {
        loop {
            let notes = self.notes.clone();
            let text = match self.read(prompt, hidden)? {
                Line::End => return Ok(None),
                Line::TooLong => {
                    self.refuse(&|lang: Lang| t!(lang, "line-too-long", most = MAX_LINE_BYTES))?;
                    continue;
                }
                Line::Garbled => None,
                Line::Bytes(bytes) => decode_line(&bytes, &makes_sense),
            };
            match text {
                Some(text) if normalize(&text).is_empty() => self.notes = notes,
                Some(text) => return Ok(Some(text)),
                None => self.refuse(&|lang: Lang| t!(lang, "line-garbled"))?,
            }
        }
    }

    /// The word typed after a game. Anything else, an empty line too, is `None`.
    pub fn ask_word(&mut self, offer: impl Wording) -> io::Result<Option<Word>> {
        loop {
            self.note(paint(FAINT, offer.text(self.lang)));
            let Line::Bytes(bytes) = self.read("", false)? else { return Ok(None) };
            let text = decode_line(&bytes, |text| Word::read(text).is_some());
            match text.and_then(|text| Word::read(&text)) {
                Some(Word::Help) if self.is_interactive() => {
                    self.note(t!(self.lang, "words-after"))
                }
                Some(Word::Help) => self.help(|lang: Lang| offer.text(lang))?,
                word => return Ok(word),
            }
        }
    }

    fn read(&mut self, prompt: &str, hidden: bool) -> io::Result<Line> {
        if !self.is_interactive() {
            let hidden = hidden && io::stdin().is_terminal();
            return if hidden { self.input.read_hidden("") } else { self.input.read("") };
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
