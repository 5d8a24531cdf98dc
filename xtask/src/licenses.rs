//! The licences of the crates inside a program. Most ask to be passed on with it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::cargo::{cargo, output};

const FILE_PREFIXES: [&str; 4] = ["licen", "copying", "copyright", "notice"];

/// Each different text once, under the names of the crates that have it.
pub fn of_dependencies(root: &Path, package: &str, target: &str) -> Result<String> {
    let linked =
        output(
            cargo(root)
                .args(["tree", "--locked", "--package", package, "--target", target])
                .args(["--edges", "normal,no-proc-macro", "--prefix", "none"]),
        )?;
    let metadata = output(cargo(root).args([
        "metadata",
        "--locked",
        "--format-version=1",
        "--filter-platform",
        target,
    ]))?;
    let metadata: Value = serde_json::from_str(&metadata)?;

    let mut users = BTreeMap::<String, BTreeSet<String>>::new();
    for package in metadata["packages"].as_array().context("cargo listed no packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        // Our own crates have a path after this, and so match no line.
        let name = format!("{} v{}", field("name"), field("version"));
        if linked.lines().any(|line| line == name) {
            let mut texts = texts_beside(Path::new(field("manifest_path")))?;
            if texts.is_empty() {
                texts.push(format!("Licensed under {}.", field("license")));
            }
            for text in texts {
                users.entry(text).or_default().insert(name.clone());
            }
        }
    }
    let section = |(text, names): (String, BTreeSet<String>)| {
        format!("==== {} ====\n\n{text}\n\n", Vec::from_iter(names).join(", "))
    };
    Ok(users.into_iter().map(section).collect())
}

fn texts_beside(manifest: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(manifest.with_file_name(""))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if entry.path().is_file() && FILE_PREFIXES.iter().any(|prefix| name.starts_with(prefix)) {
            texts.push(String::from_utf8_lossy(&fs::read(entry.path())?).trim().to_owned());
        }
    }
    Ok(texts)
}
