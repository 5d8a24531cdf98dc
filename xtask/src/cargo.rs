//! Running cargo and rustc.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

pub fn cargo(root: &Path) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.current_dir(root);
    command
}

/// Cargo, set to compile something that will be published.
pub fn with_flags(root: &Path, flags: &[&str]) -> Command {
    let home = env::var_os("CARGO_HOME").map(PathBuf::from).or_else(env::home_dir);
    // Panic messages hold source paths, which would publish the builder's home folder.
    let remap = format!("--remap-path-prefix={}=", home.unwrap_or_default().display());
    let mut command = cargo(root);
    command.env("CARGO_ENCODED_RUSTFLAGS", [flags, &[&remap]].concat().join("\x1f"));
    command
}

pub fn target_folder(root: &Path) -> PathBuf {
    root.join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// Runs a command that must succeed, and returns what it printed. Its errors go to the terminal.
pub fn output(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("can't run {program}"))?;
    ensure!(output.status.success(), "{program} failed");
    Ok(String::from_utf8(output.stdout)?)
}

fn ask_rustc(question: &[&str]) -> Result<String> {
    let rustc = env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    Ok(output(Command::new(rustc).arg("--print").args(question))?.trim().into())
}

/// This computer's target.
pub fn host() -> Result<String> {
    ask_rustc(&["host-tuple"])
}

/// Fails unless Rust's standard library for `target` is installed.
pub fn check_target(target: &str) -> Result<()> {
    ensure!(
        Path::new(&ask_rustc(&["target-libdir", "--target", target])?).is_dir(),
        "Rust lacks a target. Add it with:\n\n    rustup target add {target}"
    );
    Ok(())
}
