//! Bundles and minifies the scripts and the style sheet with esbuild.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use tempfile::TempDir;

use crate::cargo::output;

/// The oldest browsers that the site supports.
pub const BROWSERS: &str = "--target=safari15,ios15,chrome90,firefox115";
/// What any browser can parse. esbuild refuses most later syntax for it, such as `const`.
pub const ES5: &str = "--target=es5";
const NEEDS_NODE: &str = "can't run npm. The site's bundler needs Node.js 18 or later, with npm";

/// esbuild, and a folder of sources that may import each other.
pub struct Bundler {
    esbuild: PathBuf,
    sources: TempDir,
}

impl Bundler {
    /// Installs the esbuild that `xtask/package-lock.json` names, unless it is there already.
    pub fn install(root: &Path) -> Result<Self> {
        let folder = root.join("xtask");
        let suffix = if cfg!(windows) { ".cmd" } else { "" };
        let status = Command::new(format!("npm{suffix}"))
            .args(["install", "--no-save", "--ignore-scripts", "--no-audit", "--loglevel=error"])
            .current_dir(&folder)
            .stdout(Stdio::null())
            .status()
            .context(NEEDS_NODE)?;
        ensure!(status.success(), "npm couldn't install esbuild");
        let esbuild = folder.join(format!("node_modules/.bin/esbuild{suffix}"));
        Ok(Self { esbuild, sources: TempDir::new()? })
    }

    pub fn add(&self, name: &str, text: impl AsRef<[u8]>) -> Result<()> {
        let path = self.sources.path().join(name);
        ensure!(!path.exists(), "two of the site's sources are named {name}");
        fs::create_dir_all(path.parent().context("a source has a name")?)?;
        Ok(fs::write(path, text)?)
    }

    /// An ES module with all that it imports, or a style sheet.
    pub fn module(&self, entry: &str) -> Result<String> {
        self.run(entry, &[BROWSERS, "--format=esm"])
    }

    /// A classic script, with each use of the global `name` replaced by `value`.
    pub fn script(&self, entry: &str, target: &str, name: &str, value: &Value) -> Result<String> {
        self.run(entry, &[target, "--format=iife", &format!("--define:{name}={value}")])
    }

    fn run(&self, entry: &str, flags: &[&str]) -> Result<String> {
        output(
            Command::new(&self.esbuild)
                .args([entry, "--bundle", "--minify", "--log-level=warning"])
                .args(flags)
                .current_dir(&self.sources),
        )
        .with_context(|| format!("can't bundle {entry}"))
    }
}
