//! Runs somebody's program, so that nothing it does can block the judge.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, TrySendError, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use cowbell_rules::MAX_LINE_BYTES;

use crate::lock;

const POLL: Duration = Duration::from_millis(20);
/// How long a bot may take to exit once its input or its output has closed.
const EXIT_WAIT: Duration = Duration::from_secs(1);
const UNREAD_REPLIES: usize = 1000;
const MOST_BLANK_LINES: usize = 100;
const KEPT_ERROR_BYTES: usize = 1000;

/// What came of waiting for the bot's next line.
pub enum Output {
    Line(String),
    Silence,
    Flood,
    /// Its output has closed.
    End,
}

/// The bot's running process. It is shared, so that a signal handler can kill it.
#[derive(Clone, Default)]
pub struct Process(Arc<Mutex<Option<Child>>>);

impl Process {
    /// Kills the process and its group. No new one can start until the returned guard is dropped.
    pub fn kill(&self) -> impl Sized {
        let mut held = lock(&self.0);
        if let Some(mut child) = held.take() {
            #[cfg(unix)]
            {
                use rustix::process::{Pid, Signal, kill_process_group};
                _ = kill_process_group(Pid::from_child(&child), Signal::KILL);
            }
            _ = child.kill();
            _ = child.wait();
        }
        held
    }

    fn status(&self) -> Option<ExitStatus> {
        lock(&self.0).as_mut()?.try_wait().ok()?
    }
}

pub struct Bot {
    process: Process,
    replies: Option<SyncSender<String>>,
    lines: Receiver<Output>,
    errors: Arc<Mutex<VecDeque<u8>>>,
    /// Disconnects when its standard error has closed.
    errors_open: Receiver<()>,
}

impl Bot {
    /// Starts the program. Each of its streams gets a thread, since any of them can block.
    pub fn start(
        program: &OsString,
        arguments: &[OsString],
        process: &Process,
    ) -> io::Result<Self> {
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut held = lock(&process.0);
        let child = held.insert(command.spawn()?);
        let streams = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (Some(mut input), Some(output), Some(error)) = streams else {
            unreachable!("all three are piped")
        };
        let ((replies, unsent), (sender, lines)) =
            (sync_channel::<String>(UNREAD_REPLIES), sync_channel(0));
        let (errors, (open, errors_open)) = (Arc::default(), sync_channel(0));
        let kept = Arc::clone(&errors);
        thread::spawn(move || {
            unsent.iter().try_for_each(|reply| input.write_all(reply.as_bytes()))
        });
        thread::spawn(move || read_lines(output, &sender));
        thread::spawn(move || {
            keep_tail(error, &kept);
            drop(open);
        });
        Ok(Self { process: process.clone(), replies: Some(replies), lines, errors, errors_open })
    }

    pub fn listen(&self, timeout: Duration) -> Output {
        let (start, mut has_exited) = (Instant::now(), false);
        loop {
            match self.lines.recv_timeout(POLL) {
                Ok(output) => return output,
                Err(RecvTimeoutError::Disconnected) => return Output::End,
                // The bot has exited, but a child of it may keep the output open.
                Err(_) if has_exited && start.elapsed() >= EXIT_WAIT.min(timeout) => {
                    return Output::End;
                }
                Err(_) if start.elapsed() >= timeout => return Output::Silence,
                Err(_) => has_exited = self.process.status().is_some(),
            }
        }
    }

    /// Sends a reply. Returns `false` if the bot has long stopped reading. If it has exited,
    /// [`Self::listen`] reports that.
    pub fn tell(&self, reply: String) -> bool {
        let sent = self.replies.as_ref().map(|replies| replies.try_send(reply + "\n"));
        !matches!(sent, Some(Err(TrySendError::Full(_))))
    }

    /// Closes its input, and returns how it exited if it does so soon.
    pub fn close_input(&mut self) -> Option<ExitStatus> {
        self.replies = None;
        let start = Instant::now();
        while self.process.status().is_none() && start.elapsed() < EXIT_WAIT {
            thread::sleep(Duration::from_micros(200));
        }
        self.process.status()
    }

    /// Kills it, and returns the end of what it wrote to standard error.
    pub fn kill_and_read_errors(self) -> String {
        drop(self.process.kill());
        _ = self.errors_open.recv_timeout(EXIT_WAIT);
        String::from_utf8_lossy(lock(&self.errors).make_contiguous()).into_owned()
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        drop(self.process.kill());
    }
}

fn read_lines(output: impl Read, sender: &SyncSender<Output>) {
    let (mut output, mut blanks) = (BufReader::with_capacity(4 * MAX_LINE_BYTES, output), 0);
    loop {
        let mut line = Vec::new();
        let Ok(1..) = output.by_ref().take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line)
        else {
            return;
        };
        blanks = if line.trim_ascii().is_empty() { blanks + 1 } else { 0 };
        // A bot that waits for its replies never writes this much ahead.
        let is_flood =
            line.len().max(output.buffer().len()) >= MAX_LINE_BYTES || blanks > MOST_BLANK_LINES;
        let message = match is_flood {
            true => Output::Flood,
            false if blanks > 0 => continue,
            false => Output::Line(String::from_utf8_lossy(line.trim_ascii()).into_owned()),
        };
        if sender.send(message).is_err() {
            return;
        }
    }
}

fn keep_tail(mut stream: impl Read, kept: &Mutex<VecDeque<u8>>) {
    let mut piece = [0; 8 << 10];
    while let Ok(length @ 1..) = stream.read(&mut piece) {
        let mut kept = lock(kept);
        kept.extend(&piece[..length]);
        let extra = kept.len().saturating_sub(KEPT_ERROR_BYTES);
        kept.drain(..extra);
    }
}
