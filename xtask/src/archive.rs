//! Packs files into an archive. The same files always give the same bytes.

use std::io::{Cursor, Write};

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::output::Files;

/// Every file's date: 1 January 1980, the earliest that a zip can hold. `tar` warns about 1970.
const DATE: u64 = 315_532_800;

/// Only the file named `program` is executable.
pub fn tar_gz(folder: &str, files: &Files, program: &str) -> Result<Vec<u8>> {
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::best()));
    for (name, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(if name == program { 0o755 } else { 0o644 });
        header.set_uid(0);
        header.set_gid(0);
        header.set_mtime(DATE);
        archive.append_data(&mut header, format!("{folder}/{name}"), &bytes[..])?;
    }
    Ok(archive.into_inner()?.finish()?)
}

pub fn zip(folder: &str, files: &Files) -> Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(format!("{folder}/{name}"), SimpleFileOptions::default())?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

#[cfg(test)]
mod tests {
    use std::io::read_to_string;

    use super::*;

    fn files() -> Files {
        [("cowbell".into(), "program".into()), ("docs/a.md".into(), "猜".into())].into()
    }

    #[test]
    fn a_tar_unpacks_into_one_folder_with_an_executable_program() {
        let bytes = tar_gz("top", &files(), "cowbell").unwrap();
        let mut archive = tar::Archive::new(flate2::read::GzDecoder::new(&bytes[..]));
        let entries = archive.entries().unwrap().map(Result::unwrap).map(|entry| {
            let (path, mode) = (entry.path().unwrap().into_owned(), entry.header().mode().unwrap());
            format!("{} {mode:o} {}", path.display(), read_to_string(entry).unwrap())
        });
        assert_eq!(Vec::from_iter(entries), ["top/cowbell 755 program", "top/docs/a.md 644 猜"]);
    }

    #[test]
    fn a_zip_unpacks_into_one_folder() {
        let mut archive = zip::ZipArchive::new(Cursor::new(zip("top", &files()).unwrap())).unwrap();
        assert_eq!(archive.len(), 2);
        assert_eq!(read_to_string(archive.by_name("top/docs/a.md").unwrap()).unwrap(), "猜");
    }
}
