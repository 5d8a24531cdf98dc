//! Starts copies of the program, and kills them with everything that they have started.

use std::collections::HashMap;
use std::ffi::OsString;
use std::io;
use std::process::{Child, Command, ExitStatus};
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use cowbell_words::Lang;

use super::Streams;
use crate::lock;

pub struct Launcher {
    command: Vec<OsString>,
    /// How long the program may take for one turn.
    pub timeout: Duration,
    /// The hint for telling Big5 from GBK in what the program prints.
    pub(super) lang: Lang,
    /// Whether a copy was seen to block in reading its input. From then on, a pause means nothing.
    pub(super) was_seen_reading: AtomicBool,
    /// Whether a copy has ended a turn with a long pause. From then on, a short one will do.
    pub(super) was_seen_pausing: AtomicBool,
    running: Mutex<HashMap<u32, Child>>,
    #[cfg(target_os = "linux")]
    orphans: super::orphans::Orphans,
}

impl Launcher {
    pub fn new(command: Vec<OsString>, timeout: Duration, lang: Lang) -> Self {
        Self {
            command,
            timeout,
            lang,
            was_seen_reading: false.into(),
            was_seen_pausing: false.into(),
            running: Mutex::default(),
            #[cfg(target_os = "linux")]
            orphans: super::orphans::Orphans::adopt(),
        }
    }

    /// Returns the id of the new process, and its streams.
    pub(super) fn start(&self) -> io::Result<(u32, Streams)> {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        let mut running = lock(&self.running);
        let (child, streams) = Streams::spawn(command)?;
        let id = child.id();
        running.insert(id, child);
        Ok((id, streams))
    }

    pub(super) fn status(&self, id: u32) -> Option<ExitStatus> {
        lock(&self.running).get_mut(&id)?.try_wait().ok()?
    }

    pub(super) fn kill(&self, id: u32) {
        lock(&self.running).remove(&id).into_iter().for_each(kill_with_group);
    }

    /// Leaves nothing running. No new copy can start until the returned guard is dropped.
    pub fn kill_all(&self) -> impl Sized {
        let mut running = lock(&self.running);
        running.drain().for_each(|(_, child)| kill_with_group(child));
        #[cfg(target_os = "linux")]
        self.orphans.kill();
        running
    }
}

#[cfg(unix)]
fn kill_with_group(mut child: Child) {
    use nix::sys::signal::{Signal, kill};
    use nix::sys::wait::{WaitPidFlag, waitpid};
    let group = nix::unistd::Pid::from_raw(-child.id().cast_signed());
    let kill_group = || kill(group, Signal::SIGKILL).is_ok();
    kill_group();
    _ = child.kill().and_then(|()| child.wait());
    // The group's orphans are our children too, and would pile up as zombies. A wait mustn't block,
    // as one that runs as another user can't be killed.
    while kill_group() && waitpid(group, Some(WaitPidFlag::WNOHANG)).is_ok() {
        std::thread::sleep(Duration::from_micros(100));
    }
}

#[cfg(not(unix))]
fn kill_with_group(mut child: Child) {
    _ = child.kill().and_then(|()| child.wait());
}
