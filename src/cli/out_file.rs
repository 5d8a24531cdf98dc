//! A file that a flag tells cowbell to write. It is written whole or not at all, and never over
//! anything that would be missed.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use cowbell_words::{Lang, Wording, t};
use tempfile::NamedTempFile;

use super::context::{Context, Done, Failure};

/// Several times the largest file that cowbell writes.
const MAX_BYTES: u64 = 256 << 20;
/// Linux follows as many.
const MAX_LINKS: usize = 40;

pub struct OutFile {
    /// The path as it was typed, for messages.
    name: PathBuf,
    /// The path with links followed, so that a link stays a link.
    path: PathBuf,
    lang: Lang,
}

/// Follows links, so that all names of a file give one path, even if the file doesn't exist yet.
pub fn resolve(name: &Path) -> PathBuf {
    // `/dev/stdout` exists, but when it is a pipe it leads to no path.
    if name.exists() {
        return name.canonicalize().unwrap_or_else(|_| name.to_owned());
    }
    let target = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let chain = std::iter::successors(std::path::absolute(name).ok(), target);
    let last = chain.take(MAX_LINKS).last().unwrap_or_else(|| name.to_owned());
    let in_real_folder = || Some(last.parent()?.canonicalize().ok()?.join(last.file_name()?));
    in_real_folder().unwrap_or(last)
}

impl OutFile {
    /// Checks that the file can be written, before a long search is spent on it.
    pub fn new(name: &Path, context: &Context) -> Done<Self> {
        let out = Self { name: name.to_owned(), path: resolve(name), lang: context.lang };
        if context.host.folder.file().is_some_and(|database| out.belongs_to(&database)) {
            return Err(out.refuse(|lang: Lang| t!(lang, "out-is-database")));
        }
        let checked = match fs::metadata(&out.path) {
            Ok(old) if old.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
            Ok(old) if !old.is_file() => Ok(()),
            Ok(old) if old.permissions().readonly() => Err(io::ErrorKind::PermissionDenied.into()),
            _ => out.draft().map(drop),
        };
        checked.map_err(|error| out.refuse(error))?;
        Ok(out)
    }

    /// What `recognize` makes of the file's content, or `None` if a write would replace nothing.
    /// Content that isn't recognized is an error, with the message `refusal`.
    pub fn earlier<T>(
        &self,
        refusal: &str,
        recognize: impl FnOnce(Vec<u8>) -> Option<T>,
    ) -> Done<Option<T>> {
        let recognized = match fs::metadata(&self.path) {
            Ok(old) if old.len() > MAX_BYTES => None,
            Ok(old) if old.is_file() && old.len() > 0 => {
                recognize(fs::read(&self.path).map_err(|error| self.refuse(error))?)
            }
            _ => return Ok(None),
        };
        recognized.map(Some).ok_or_else(|| self.refuse(|lang: Lang| t!(lang, refusal)))
    }

    /// Replaces the file. Call [`Self::earlier`] just before, as it may have changed during the work.
    pub fn write(&self, content: &[u8]) -> Done {
        let replace = || {
            let mut draft = self.draft()?;
            if let Ok(old) = fs::metadata(&self.path) {
                draft.as_file().set_permissions(old.permissions())?;
            }
            draft.write_all(content)?;
            draft.as_file().sync_all()?;
            draft.persist(&self.path).map(drop).map_err(io::Error::from)
        };
        let written = if self.is_device() { fs::write(&self.path, content) } else { replace() };
        written.map_err(|error| self.refuse(error))
    }

    /// Whether it is a pipe or a device, which is written to and never replaced.
    pub fn is_device(&self) -> bool {
        self.path.exists() && !self.path.is_file()
    }

    /// A message that names the file.
    pub fn about(&self, message: impl Wording) -> String {
        self.lang.about_file(&self.name, &message)
    }

    pub fn refuse(&self, reason: impl Wording) -> Failure {
        Failure::Usage(self.about(reason))
    }

    /// The database's side files, such as `cowbell.db-wal`, may be empty or missing while it is in
    /// use, so they are known by name. That protects those of other data folders too.
    fn belongs_to(&self, database: &Path) -> bool {
        let name = |path: &Path| path.file_name().unwrap_or_default().to_ascii_lowercase();
        let is_named_after = |database: &Path| {
            name(&self.path).as_encoded_bytes().starts_with(name(database).as_encoded_bytes())
        };
        let target = resolve(database);
        is_named_after(database) || target.parent() == self.path.parent() && is_named_after(&target)
    }

    /// A temporary file in the same folder, because a rename works only within one file system.
    fn draft(&self) -> io::Result<NamedTempFile> {
        let folder = self.path.parent().ok_or(io::ErrorKind::NotFound)?;
        tempfile::Builder::new().make_in(folder, |path| File::create_new(path))
    }
}
