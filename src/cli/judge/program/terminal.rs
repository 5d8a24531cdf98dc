//! The streams of a program on Unix. Its input and output are pseudo-terminals, because C and
//! Python hold back what they print to a pipe.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::fs::OpenOptionsExt;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;

use nix::fcntl::{FcntlArg, OFlag, fcntl};
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::pty::{Winsize, openpty};
use nix::sys::termios::{LocalFlags, OutputFlags, SetArg, tcgetattr, tcsetattr};
use nix::unistd::ttyname;

use super::Printed;

/// Each Ctrl-D ends only one read, and some programs read again before they believe it.
const END_OF_INPUT: [u8; 8] = [0x04; 8];

pub struct Streams {
    keyboard: File,
    /// The program's end of the keyboard, to see whether it is being read.
    input: File,
    /// Each of these is `None` once it has closed.
    out: Option<File>,
    err: Option<File>,
}

impl Streams {
    /// No other thread may start a program meanwhile, as that would inherit these terminals.
    pub fn spawn(mut command: Command) -> io::Result<(Child, Self)> {
        let ((keyboard, stdin), (out, stdout)) = (open_terminal()?, open_terminal()?);
        let (err, stderr) = io::pipe()?;
        fcntl(&keyboard, FcntlArg::F_SETFL(OFlag::O_NONBLOCK))?;
        let flags = (OFlag::O_NONBLOCK | OFlag::O_NOCTTY).bits();
        let input = File::options().read(true).custom_flags(flags).open(ttyname(&stdin)?)?;
        command.stdin(stdin).stdout(stdout).stderr(stderr).process_group(0).env("TERM", "dumb");
        let (out, err) = (Some(out), Some(OwnedFd::from(err).into()));
        Ok((command.spawn()?, Self { keyboard, input, out, err }))
    }

    /// Waits up to `limit` for output, and returns whether any came or a stream closed.
    pub fn receive(&mut self, limit: Duration, printed: &mut Printed) -> bool {
        let ready = ready(self.out.iter().chain(&self.err), limit);
        let streams = [(&mut self.out, &mut printed.out), (&mut self.err, &mut printed.err)];
        let open = streams.into_iter().filter(|(stream, _)| stream.is_some());
        for ((stream, bytes), _) in open.zip(&ready).filter(|&(_, &is_ready)| is_ready) {
            let mut piece = [0; 4096];
            match stream.as_mut().map(|file| file.read(&mut piece)) {
                Some(Ok(length @ 1..)) => bytes.extend_from_slice(&piece[..length]),
                _ => *stream = None,
            }
        }
        ready.contains(&true)
    }

    pub fn has_closed_output(&self) -> bool {
        self.out.is_none()
    }

    /// Whether the program has read all that was typed, and is blocked in reading more. Linux lets
    /// one reader at a time into a terminal, so an empty read then fails. The answer is always no
    /// on other systems, and for a program that polls its input, as Node.js does.
    pub fn is_reading(&self) -> bool {
        let is_taken =
            || (&self.input).read(&mut []).is_err_and(|it| it.kind() == io::ErrorKind::WouldBlock);
        cfg!(target_os = "linux") && ready([&self.input], Duration::ZERO) == [false] && is_taken()
    }

    /// Returns `false` if the program has long stopped reading.
    pub fn send(&mut self, text: &str) -> bool {
        self.keyboard.write_all(text.as_bytes()).is_ok()
    }

    pub fn close_input(&mut self) {
        _ = self.keyboard.write_all(&END_OF_INPUT);
    }
}

/// Our end and the program's end of a terminal that neither echoes nor changes line breaks.
fn open_terminal() -> io::Result<(File, OwnedFd)> {
    let ends = openpty(&Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 }, None)?;
    let mut settings = tcgetattr(&ends.slave)?;
    settings.local_flags.remove(LocalFlags::ECHO);
    settings.output_flags.remove(OutputFlags::OPOST);
    tcsetattr(&ends.slave, SetArg::TCSANOW, &settings)?;
    // Unlike the originals, these copies aren't inherited by other programs.
    Ok((ends.master.try_clone()?.into(), ends.slave.try_clone()?))
}

/// Waits up to `limit`, and says of each file whether it can be read.
fn ready<'a>(files: impl IntoIterator<Item = &'a File>, limit: Duration) -> Vec<bool> {
    let mut polled: Vec<_> =
        files.into_iter().map(|file| PollFd::new(file.as_fd(), PollFlags::POLLIN)).collect();
    _ = poll(&mut polled, PollTimeout::try_from(limit).unwrap_or(PollTimeout::MAX));
    polled.iter().map(|file| file.any().unwrap_or(true)).collect()
}
