//! Writes the site into a folder, which a web server may be serving meanwhile.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::engine::Kind;
use crate::site::SERVICE_WORKER;

/// The service worker contains this, which marks its folder as an earlier output.
pub const MARK: &str = "cargo xtask";

/// The contents of each file, by its path.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Refuses a folder that holds files but no earlier build, as some might be overwritten.
pub fn check(out: &Path) -> Result<()> {
    let is_empty = fs::read_dir(out).map_or(true, |mut files| files.next().is_none());
    let is_ours = fs::read_to_string(out.join(SERVICE_WORKER)).is_ok_and(|it| it.contains(MARK));
    ensure!(is_empty || is_ours, "{} holds other files", out.display());
    Ok(())
}

/// Writes a build and then deletes the assets of earlier ones. Any other file stays.
pub fn write(out: &Path, edition: &str, files: &Files) -> std::io::Result<()> {
    // The paths sort so that assets come before index.html, which names them, and sw.js comes last.
    for (name, bytes) in files {
        let path = out.join(name);
        fs::create_dir_all(path.parent().unwrap_or(out))?;
        fs::write(path, bytes)?;
    }
    for entry in fs::read_dir(out.join("assets"))? {
        let folder = entry?.path();
        if !folder.ends_with(edition) && folder.join(Kind::Vector.file_name()).exists() {
            fs::remove_dir_all(folder)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn write_build(out: &Path, edition: &str) {
        let engine = (format!("assets/{edition}/{}", Kind::Vector.file_name()), Vec::new());
        check(out).unwrap();
        write(out, edition, &[engine, (SERVICE_WORKER.into(), MARK.into())].into()).unwrap();
    }

    #[test]
    fn a_build_replaces_the_last_one_and_keeps_the_owners_files() {
        let out = tempfile::tempdir().unwrap();
        let assets = out.path().join("assets");
        write_build(out.path(), "first");
        fs::create_dir(assets.join("photos")).unwrap();
        fs::write(assets.join("logo.png"), "").unwrap();
        write_build(out.path(), "second");
        let exist = ["first", "second", "photos", "logo.png"].map(|it| assets.join(it).exists());
        assert_eq!(exist, [false, true, true, true]);
    }

    #[test]
    fn another_sites_folder_is_refused() {
        let out = tempfile::tempdir().unwrap();
        fs::write(out.path().join(SERVICE_WORKER), "// Another site's").unwrap();
        assert!(check(out.path()).is_err());
    }
}
