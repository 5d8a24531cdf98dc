//! The streams of a program on Windows: pipes, each with a thread, since any of them can block.

use std::io::{self, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, SyncSender, TrySendError, sync_channel};
use std::thread;
use std::time::Duration;

use super::Printed;

const UNREAD_LINES: usize = 1000;

/// A piece of output. An empty one means that its stream has closed.
enum Piece {
    Out(Vec<u8>),
    Err(Vec<u8>),
}

pub struct Streams {
    keyboard: Option<SyncSender<String>>,
    pieces: Receiver<Piece>,
    has_closed_output: bool,
}

impl Streams {
    pub fn spawn(mut command: Command) -> io::Result<(Child, Self)> {
        let ((out, stdout), (err, stderr)) = (io::pipe()?, io::pipe()?);
        command.stdin(Stdio::piped()).stdout(stdout).stderr(stderr).env("PYTHONUNBUFFERED", "1");
        let mut child = command.spawn()?;
        let mut input = child.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?;
        let (keyboard, typed) = sync_channel::<String>(UNREAD_LINES);
        thread::spawn(move || typed.iter().try_for_each(|text| input.write_all(text.as_bytes())));
        let (sender, pieces) = sync_channel(0);
        forward(out, Piece::Out, sender.clone());
        forward(err, Piece::Err, sender);
        Ok((child, Self { keyboard: Some(keyboard), pieces, has_closed_output: false }))
    }

    pub fn receive(&mut self, limit: Duration, printed: &mut Printed) -> bool {
        match self.pieces.recv_timeout(limit) {
            Ok(Piece::Out(bytes)) if bytes.is_empty() => self.has_closed_output = true,
            Ok(Piece::Out(bytes)) => printed.out.extend(bytes),
            Ok(Piece::Err(bytes)) => printed.err.extend(bytes),
            Err(_) => return false,
        }
        true
    }

    pub fn has_closed_output(&self) -> bool {
        self.has_closed_output
    }

    pub fn is_reading(&self) -> bool {
        false
    }

    pub fn send(&mut self, text: &str) -> bool {
        let sent = self.keyboard.as_ref().map(|keyboard| keyboard.try_send(text.into()));
        !matches!(sent, Some(Err(TrySendError::Full(_))))
    }

    pub fn close_input(&mut self) {
        self.keyboard = None;
    }
}

fn forward(mut stream: io::PipeReader, wrap: fn(Vec<u8>) -> Piece, sender: SyncSender<Piece>) {
    thread::spawn(move || {
        let mut piece = [0; 4096];
        loop {
            let length = stream.read(&mut piece).unwrap_or(0);
            if sender.send(wrap(piece[..length].to_vec())).is_err() || length == 0 {
                return;
            }
        }
    });
}
