//! The file of `solve --checkpoint`.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use cowbell_solver::CheckpointError;
use cowbell_words::{Lang, t};

use crate::cli::context::{Context, Done, Failure};
use crate::cli::out_file::OutFile;
use crate::terminal::ui::layout::warn;

/// Several times the largest that a search writes.
const MAX_BYTES: usize = 256 << 20;

pub struct CheckpointFile {
    path: PathBuf,
    out: OutFile,
    lang: Lang,
    /// What was in it at the start.
    pub saved: Option<Vec<u8>>,
    /// Why the last save failed, if it did.
    trouble: Mutex<Option<io::Error>>,
}

impl CheckpointFile {
    pub fn open(path: &Path, context: &Context) -> Done<Self> {
        // As a whole path, `-` is a file like any other.
        let whole = std::path::absolute(path).map_err(|error| context.refuse_file(path, error))?;
        let out = OutFile::check(path, context)?;
        let saved = match whole.exists() {
            true if whole.is_file() => Some(context.read_file(&whole, MAX_BYTES)?),
            true => return Err(refusal(path, CheckpointError::Damaged, context)),
            false => None,
        };
        Ok(Self { path: path.to_owned(), out, lang: context.lang, saved, trouble: None.into() })
    }

    /// After a failure the search goes on, as a full disk may have room again by the next save.
    pub fn save(&self, bytes: &[u8]) {
        let mut trouble = self.trouble.lock().unwrap_or_else(PoisonError::into_inner);
        let error = self.out.try_write(|file| file.write_all(bytes)).err();
        if let Some(error) = error.as_ref().filter(|_| trouble.is_none()) {
            warn(&t!(
                self.lang,
                "checkpoint-unsaved",
                why = self.lang.about_file(&self.path, error)
            ));
        }
        *trouble = error;
    }

    pub fn refuse(&self, error: CheckpointError, context: &Context) -> Failure {
        refusal(&self.path, error, context)
    }

    /// Fails if the last save did.
    pub fn close(self, context: &Context) -> Done {
        let trouble = self.trouble.into_inner().unwrap_or_else(PoisonError::into_inner);
        trouble.map_or(Ok(()), |error| Err(context.refuse_file(&self.path, error)))
    }
}

fn refusal(path: &Path, error: CheckpointError, context: &Context) -> Failure {
    let key = match error {
        CheckpointError::OtherVersion => "checkpoint-other-version",
        CheckpointError::OtherQuestion => "checkpoint-other-question",
        _ => "checkpoint-damaged",
    };
    context.refuse_file(path, |lang: Lang| t!(lang, key))
}
