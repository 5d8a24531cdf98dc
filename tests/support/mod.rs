//! Running the real binary, with a data folder of its own.

// Each test and benchmark binary uses a part of this.
#![allow(dead_code)]

pub mod histories;
pub mod web;

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

pub struct Cowbell {
    pub folder: TempDir,
    program: PathBuf,
    /// The user id to run as, if it isn't the tests' own.
    user: Option<u32>,
}

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Cowbell {
    pub fn new() -> Self {
        Self {
            folder: TempDir::new().unwrap(),
            program: env!("CARGO_BIN_EXE_cowbell").into(),
            user: None,
        }
    }

    /// Permissions don't hold for root, so root runs a copy of the program as nobody.
    #[cfg(unix)]
    pub fn unprivileged() -> Self {
        const NOBODY: u32 = 65534;
        let own = Self::new();
        if !rustix::process::geteuid().is_root() {
            return own;
        }
        let program = own.path("cowbell");
        // `cp` makes the copy: if this process wrote it, another test's child could inherit it
        // open, and running it would fail with "text file busy".
        assert!(Command::new("cp").args([&own.program, &program]).status().unwrap().success());
        std::os::unix::fs::chown(own.folder.path(), Some(NOBODY), None).unwrap();
        Self { program, user: Some(NOBODY), ..own }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn database(&self) -> PathBuf {
        self.path("data/cowbell.db")
    }

    /// `arguments` are split at spaces. The command runs in the scratch folder, in English.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(&self.program);
        #[cfg(unix)]
        if let Some(user) = self.user {
            std::os::unix::process::CommandExt::uid(&mut command, user);
        }
        if !arguments.contains("--lang") && !cfg!(target_os = "linux") {
            command.args(["--lang", "en"]);
        }
        command
            .args(arguments.split(' ').filter(|word| !word.is_empty()))
            .current_dir(self.folder.path());
        for name in [
            "LANGUAGE",
            "LC_ALL",
            "LC_CTYPE",
            "LC_MESSAGES",
            "NO_COLOR",
            "CLICOLOR",
            "CLICOLOR_FORCE",
            "PYTHONUNBUFFERED",
        ] {
            command.env_remove(name);
        }
        command
            .env("COWBELL_DATA_DIR", self.path("data"))
            .env("LANG", "C.UTF-8")
            .env("TERM", "xterm");
        command
    }

    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
        finish(self.command(arguments), input.as_ref())
    }

    /// The answer of a command that must succeed.
    pub fn json(&self, arguments: &str) -> Value {
        let ran = self.run(&format!("{arguments} --json"), "");
        assert_eq!(ran.code, 0, "{arguments}: {ran:?}");
        ran.json()
    }

    pub fn bot(&self, arguments: &str) -> Bot {
        Bot::start(self.command(arguments).arg("--json"))
    }
}

/// Under `nohup` a child would ignore hang-ups too, unless its parent catches them.
#[cfg(unix)]
pub fn let_children_hang_up() {
    let unread = std::sync::Arc::new(std::sync::atomic::AtomicBool::new(false));
    signal_hook::flag::register(signal_hook::consts::SIGHUP, unread).unwrap();
}

pub fn finish(mut command: Command, input: &[u8]) -> Ran {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // cowbell may leave before it has read everything.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

impl Ran {
    pub fn lines(&self) -> Vec<&str> {
        self.out.lines().collect()
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }

    /// The events of one kind.
    pub fn events(&self, kind: &str) -> Vec<Value> {
        let events = self.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        events.filter(|event| event["event"] == kind).collect()
    }

    #[track_caller]
    pub fn assert_fails(&self, code: i32, reason: &str) {
        assert!(
            self.code == code && self.err.contains(reason),
            "wanted {code} and {reason:?}: {self:?}"
        );
    }
}

/// A game played through pipes, a line at a time. Dropping it kills the game.
pub struct Bot {
    pub child: Child,
    events: BufReader<ChildStdout>,
}

impl Bot {
    pub fn start(command: &mut Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { events: BufReader::new(child.stdout.take().unwrap()), child }
    }

    pub fn say(&mut self, line: impl std::fmt::Display) {
        self.child.stdin.as_mut().unwrap().write_all(format!("{line}\n").as_bytes()).unwrap();
    }

    pub fn next(&mut self) -> Value {
        let mut line = String::new();
        self.events.read_line(&mut line).unwrap();
        serde_json::from_str(&line).unwrap()
    }

    #[track_caller]
    pub fn expect(&mut self, kind: &str) -> Value {
        let event = self.next();
        assert_eq!(event["event"], kind, "{event}");
        event
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// The first Python program on a page of the docs.
pub fn python_in_docs(page: &str) -> String {
    let page = std::fs::read_to_string(format!("{}/docs/{page}", env!("CARGO_MANIFEST_DIR")));
    page.unwrap().split("```").find_map(|block| block.strip_prefix("python")).unwrap().into()
}

/// Waits for something that another process does in its own time.
#[track_caller]
pub fn wait_until(mut is_done: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !is_done() {
        assert!(Instant::now() < deadline, "it never happened");
        thread::sleep(Duration::from_millis(20));
    }
}

/// The most memory that a running process has held, where the system reports it.
pub fn peak_memory(process: u32) -> String {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let kibibytes = status
        .split("VmHWM:")
        .nth(1)
        .and_then(|rest| rest.split_whitespace().next()?.parse::<f64>().ok());
    kibibytes.map_or("unknown".into(), |kibibytes| format!("{:.0} MiB", kibibytes / 1024.0))
}

pub fn percentiles(mut times: Vec<Duration>) -> String {
    times.sort();
    let [median, high, higher, most] =
        [50, 95, 99, 100].map(|percent| times[(times.len() * percent).div_ceil(100) - 1]);
    format!(
        "median {median:.1?}, p95 {high:.1?}, p99 {higher:.1?}, max {most:.1?} of {}",
        times.len()
    )
}
