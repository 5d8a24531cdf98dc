//! Builds the downloads of a release. `[package.metadata.binstall]` in Cargo.toml has their names too.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use crate::output::Files;
use crate::{archive, cargo, licenses, site};

const SITE: &str = "site";
const WINDOWS: &str = "x86_64-pc-windows-gnu";
const WINDOWS_COMPILER: &str = "x86_64-w64-mingw32-gcc";
const DOCUMENTS: [&str; 4] = ["README.md", "README.zh-TW.md", "CHANGELOG.md", "ARCHITECTURE.md"];
/// Each shell, and the name under which it looks for completions.
const COMPLETIONS: [(&str, &str); 5] = [
    ("bash", "cowbell.bash"),
    ("elvish", "cowbell.elv"),
    ("fish", "cowbell.fish"),
    ("powershell", "cowbell.ps1"),
    ("zsh", "_cowbell"),
];

/// Replaces `out` with an archive for each part, and their checksums. A part is a target, or `site`.
pub fn build(root: &Path, out: &Path, parts: Vec<String>) -> Result<()> {
    let parts = if parts.is_empty() { usual_parts()? } else { parts };
    for part in &parts {
        cargo::check_target(if part == SITE { crate::engine::TARGET } else { part })?;
    }
    let archives: Files = parts.iter().map(|part| pack(root, part)).collect::<Result<_>>()?;
    if out.exists() {
        fs::remove_dir_all(out)?;
    }
    fs::create_dir_all(out)?;
    for (name, bytes) in &archives {
        fs::write(out.join(name), bytes)?;
    }
    Ok(fs::write(out.join("SHA256SUMS"), checksums(&archives))?)
}

/// The site, this computer's program, and the one for Windows if it can be built here.
fn usual_parts() -> Result<Vec<String>> {
    let mut parts = vec![SITE.into(), cargo::host()?];
    let has_compiler = Command::new(WINDOWS_COMPILER).arg("--version").output().is_ok();
    match cfg!(windows) {
        true => {}
        false if has_compiler && cargo::check_target(WINDOWS).is_ok() => parts.push(WINDOWS.into()),
        false => eprintln!(
            "Windows is left out. It needs {WINDOWS_COMPILER} and `rustup target add {WINDOWS}`."
        ),
    }
    Ok(parts)
}

/// The name and the bytes of one archive.
fn pack(root: &Path, part: &str) -> Result<(String, Vec<u8>)> {
    let name = format!("cowbell-{part}-v{}", env!("CARGO_PKG_VERSION"));
    let (mut files, package, target) = match part {
        SITE => (site::files(root, None)?.1, "cowbell-worker", crate::engine::TARGET),
        _ => (program_files(root, part)?, "cowbell", part),
    };
    for name in ["LICENSE-APACHE", "LICENSE-MIT"] {
        files.insert(name.into(), fs::read(root.join(name))?);
    }
    files.insert(
        "LICENSE-THIRD-PARTY".into(),
        licenses::of_dependencies(root, package, target)?.into(),
    );
    Ok(if part == SITE || is_windows(part) {
        (format!("{name}.zip"), archive::zip(&name, &files)?)
    } else {
        (format!("{name}.tar.gz"), archive::tar_gz(&name, &files, program_name(part))?)
    })
}

fn is_windows(target: &str) -> bool {
    target.contains("-windows-")
}

fn program_name(target: &str) -> &'static str {
    if is_windows(target) { "cowbell.exe" } else { "cowbell" }
}

fn program_files(root: &Path, target: &str) -> Result<Files> {
    let mut files = Files::from([(program_name(target).into(), fs::read(compile(root, target)?)?)]);
    for name in DOCUMENTS {
        files.insert(name.into(), fs::read(root.join(name))?);
    }
    for entry in fs::read_dir(root.join("docs"))? {
        let entry = entry?;
        files.insert(format!("docs/{}", entry.file_name().display()), fs::read(entry.path())?);
    }
    // A program for another target can't run here, so this computer's writes the completions.
    let native = compile(root, &cargo::host()?)?;
    for (shell, name) in COMPLETIONS {
        let script = cargo::output(Command::new(&native).args(["completions", shell, "--lang=en"]));
        files.insert(format!("completions/{name}"), script?.into());
    }
    Ok(files)
}

/// The C library is linked in wherever the system allows that, so a player installs nothing.
fn compile(root: &Path, target: &str) -> Result<PathBuf> {
    cargo::output(
        cargo::with_flags(root, &["-Ctarget-feature=+crt-static", "-Cstrip=symbols"]).args([
            "build",
            "--locked",
            "--release",
            "--package",
            "cowbell",
            "--target",
            target,
        ]),
    )
    .with_context(|| format!("the program for {target} didn't compile"))?;
    Ok(cargo::target_folder(root).join(target).join("release").join(program_name(target)))
}

/// In the form that `sha256sum --check` reads.
fn checksums(files: &Files) -> String {
    let line = |(name, bytes): (&String, &Vec<u8>)| {
        let hash: String = Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect();
        format!("{hash}  {name}\n")
    };
    files.iter().map(line).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn checksums_are_written_as_sha256sum_does() {
        assert_eq!(
            super::checksums(&[("a.zip".into(), "abc".into())].into()),
            "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  a.zip\n"
        );
    }
}
