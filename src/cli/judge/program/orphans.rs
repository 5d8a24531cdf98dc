//! On Linux, finds the processes that have left the program's group, as a daemon does.

use std::fs;

use nix::sys::signal::{Signal, kill};
use nix::sys::{prctl, wait};
use nix::unistd::Pid;

pub struct Orphans {
    /// The children that cowbell had at its start, such as the `tee` of `cowbell > >(tee log)`.
    inherited: Vec<Pid>,
}

impl Orphans {
    /// From now on, a descendant whose parent dies becomes our child.
    pub fn adopt() -> Self {
        _ = prctl::set_child_subreaper(true);
        Self { inherited: children().collect() }
    }

    /// Each one that is killed leaves its own children to us, so this goes on until none is left.
    pub fn kill(&self) {
        let is_killed =
            |&pid: &Pid| !self.inherited.contains(&pid) && kill(pid, Signal::SIGKILL).is_ok();
        while children().filter(is_killed).filter_map(|pid| wait::waitpid(pid, None).ok()).count()
            > 0
        {}
    }
}

fn children() -> impl Iterator<Item = Pid> {
    let own_id = std::process::id().to_string();
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(move |entry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?);
        let stat = fs::read(entry.path().join("stat")).ok()?;
        // The state and the parent follow the name, which may have any bytes.
        let parent =
            stat.rsplit(|&byte| byte == b')').next()?.split(|&byte| byte == b' ').nth(2)?;
        (parent == own_id.as_bytes()).then_some(pid)
    })
}
