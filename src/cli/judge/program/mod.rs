//! Talks with somebody's program, turn by turn, so that nothing it does can block the judge.

mod launcher;
#[cfg(target_os = "linux")]
mod orphans;
#[cfg(not(unix))]
mod pipes;
mod screen;
#[cfg(unix)]
mod terminal;

use std::io;
use std::process::ExitStatus;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use cowbell_rules::MAX_LINE_BYTES;

use super::fault::Fault;
pub use launcher::Launcher;
#[cfg(not(unix))]
use pipes::Streams;
use screen::Printed;
pub use screen::Screen;
#[cfg(unix)]
use terminal::Streams;

/// More output than this in one turn is a flood.
const MOST_BYTES: usize = 1 << 20;
const KEPT_ERROR_BYTES: usize = 16 << 10;
const SHOWN_LINES: usize = 8;

const SHORTEST_POLL: Duration = Duration::from_millis(1);
const LONGEST_POLL: Duration = Duration::from_millis(20);
/// Where the judge can't see a program read, a pause ends its turn.
const SHORT_PAUSE: Duration = Duration::from_millis(100);
const LONG_PAUSE: Duration = Duration::from_secs(3);
/// A program may read on one thread while another still has something to print.
const READING_GRACE: Duration = Duration::from_millis(300);
/// How long a program may take to exit once its input or its output has closed.
const EXIT_WAIT: Duration = Duration::from_secs(1);

/// How whole a turn looks so far, which decides how long the judge waits for more.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Looks {
    /// It is just a guess on a line.
    Certain,
    Likely,
    Doubtful,
    /// Only the timeout or the program's end stops the wait.
    Unfinished,
}

impl Looks {
    fn is_whole(self) -> bool {
        matches!(self, Self::Certain | Self::Likely)
    }
}

/// One running copy of the program. Dropping it kills the copy.
pub struct Program<'a> {
    launcher: &'a Launcher,
    id: u32,
    streams: Streams,
    printed: Printed,
    earlier_errors: Vec<u8>,
    /// The last lines that were printed and typed.
    transcript: Vec<String>,
    last_typed: Option<String>,
    turn_start: Instant,
    has_ended: bool,
}

impl<'a> Program<'a> {
    pub fn start(launcher: &'a Launcher) -> io::Result<Self> {
        let (id, streams) = launcher.start()?;
        Ok(Self {
            launcher,
            id,
            streams,
            printed: Printed::default(),
            earlier_errors: Vec::new(),
            transcript: Vec::new(),
            last_typed: None,
            turn_start: Instant::now(),
            has_ended: false,
        })
    }

    /// Types a line, which begins the program's next turn.
    pub fn type_line(&mut self, text: &str) -> Result<(), Fault> {
        let errors = std::mem::take(&mut self.printed).err;
        // Without a line break it is a prompt, which the transcript has.
        if errors.ends_with(b"\n") {
            self.earlier_errors.extend(errors);
        }
        keep_last(&mut self.earlier_errors, KEPT_ERROR_BYTES);
        (self.turn_start, self.last_typed) = (Instant::now(), Some(text.into()));
        if self.has_ended || self.streams.send(&format!("{text}\n")) {
            Ok(())
        } else {
            Err(Fault::Floods)
        }
    }

    /// The turn's first line, as soon as it is there. It is the quick way to hear a program that
    /// prints nothing else. If it prints more, [`Self::listen`] has all of it.
    pub fn only_line(&mut self) -> Option<&str> {
        // Such turns aren't recorded, and a transcript mustn't have a gap.
        self.transcript.clear();
        while !self.output().ends_with(b"\n") || self.output().trim_ascii().is_empty() {
            let has_ended = !self.receive(LONGEST_POLL) && self.status().is_some();
            let is_too_much = self.printed.out.len() > MAX_LINE_BYTES || self.is_late();
            if is_too_much || has_ended || self.streams.has_closed_output() {
                return None;
            }
        }
        str::from_utf8(self.output().trim_ascii()).ok().filter(|text| !text.contains('\n'))
    }

    /// Waits until the program wants input or has ended, and returns what it printed in this turn.
    pub fn listen(&mut self, looks: impl Fn(&Screen) -> Looks) -> Result<Screen, Fault> {
        // The screen is read once after each burst of output, since reading is slow.
        let (mut last_output, mut latest) = (Instant::now(), None);
        let (screen, fault) = loop {
            if self.has_ended || self.streams.has_closed_output() {
                self.has_ended = true;
                // Standard error is left out, as a crash report is no move.
                break (Screen::of(self.output(), &[], self.launcher.lang), None);
            }
            if self.printed.out.len() > MOST_BYTES {
                break (Screen::of(self.output(), &[], self.launcher.lang), Some(Fault::Floods));
            }
            let poll = (last_output.elapsed() / 8).clamp(SHORTEST_POLL, LONGEST_POLL);
            if !self.is_late() && self.receive(poll) {
                (last_output, latest) = (Instant::now(), None);
                continue;
            }
            let (looks, screen) = latest.take().unwrap_or_else(|| {
                let screen = Screen::of(self.output(), &self.printed.err, self.launcher.lang);
                (looks(&screen), screen)
            });
            let is_blank = screen.lines.is_empty();
            if self.is_late() {
                let has_answered = looks.is_whole() || !is_blank && self.streams.is_reading();
                break (screen, (!has_answered).then_some(Fault::Silent(self.launcher.timeout)));
            } else if !self.is_turn_over(looks, is_blank, last_output.elapsed()) {
                latest = Some((looks, screen));
            } else if !self.receive(Duration::ZERO) && !self.has_ended {
                break (screen, None);
            }
        };
        self.record(&screen);
        fault.map_or(Ok(screen), Err)
    }

    fn is_turn_over(&mut self, looks: Looks, is_blank: bool, pause: Duration) -> bool {
        let Launcher { was_seen_reading, was_seen_pausing, .. } = self.launcher;
        let looks_whole = looks.is_whole();
        if self.streams.is_reading() {
            was_seen_reading.store(true, Relaxed);
            // Without new output, this may still be the read that takes our last line.
            let is_new_read = !is_blank || self.last_typed.is_none();
            return looks_whole && is_new_read
                || looks != Looks::Unfinished && pause >= READING_GRACE;
        }
        if self.status().is_some() {
            // The program has exited, but a child of it keeps the output open.
            let has_played = looks_whole && self.last_typed.is_some();
            self.has_ended = pause >= if has_played { LONGEST_POLL } else { EXIT_WAIT };
            return self.has_ended;
        }
        if !looks_whole || was_seen_reading.load(Relaxed) {
            return false;
        }
        if pause >= LONG_PAUSE {
            was_seen_pausing.store(true, Relaxed);
            return true;
        }
        pause >= SHORT_PAUSE
            && (looks == Looks::Certain || !is_blank && was_seen_pausing.load(Relaxed))
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Closes its input, and returns how it exited if it does so soon.
    pub fn close_input(&mut self) -> Option<ExitStatus> {
        self.streams.close_input();
        let start = Instant::now();
        while self.status().is_none() && start.elapsed() < EXIT_WAIT {
            self.printed.out.clear();
            if !self.receive(Duration::ZERO) {
                std::thread::sleep(SHORTEST_POLL);
            }
        }
        self.status()
    }

    /// The last lines of the conversation, and after a crash or a hang those of standard error.
    pub fn last_lines(mut self) -> [Vec<String>; 2] {
        self.launcher.kill(self.id);
        let start = Instant::now();
        while self.receive(SHORTEST_POLL) && start.elapsed() < EXIT_WAIT {}
        self.earlier_errors.append(&mut self.printed.err);
        let mut errors = screen::lines(&self.earlier_errors, self.launcher.lang);
        errors.retain(|line| !self.transcript.iter().any(|seen| seen.contains(line)));
        keep_last(&mut errors, SHOWN_LINES);
        [std::mem::take(&mut self.transcript), errors]
    }

    pub fn forget_transcript(&mut self) {
        self.transcript.clear();
    }

    fn record(&mut self, screen: &Screen) {
        let typed = self.last_typed.iter().flat_map(|text| text.split('\n'));
        self.transcript.extend(typed.map(|line| format!("> {line}")));
        self.transcript.extend_from_slice(&screen.lines);
        keep_last(&mut self.transcript, SHOWN_LINES);
    }

    /// The turn's standard output. Node.js starts it with an echo of the reply, which is left out.
    fn output(&self) -> &[u8] {
        let out = &self.printed.out;
        let after_echo =
            || out.strip_prefix(self.last_typed.as_ref()?.as_bytes())?.strip_prefix(b"\r\n");
        after_echo().unwrap_or(out)
    }

    fn receive(&mut self, limit: Duration) -> bool {
        let has_news = self.streams.receive(limit, &mut self.printed);
        keep_last(&mut self.printed.err, KEPT_ERROR_BYTES);
        has_news
    }

    fn status(&self) -> Option<ExitStatus> {
        self.launcher.status(self.id)
    }

    fn is_late(&self) -> bool {
        self.turn_start.elapsed() >= self.launcher.timeout
    }
}

impl Drop for Program<'_> {
    fn drop(&mut self) {
        self.launcher.kill(self.id);
    }
}

fn keep_last<T>(items: &mut Vec<T>, count: usize) {
    items.drain(..items.len().saturating_sub(count));
}
