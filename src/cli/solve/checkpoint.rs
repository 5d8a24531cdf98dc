//! The file of `solve --checkpoint`.

use std::hash::{DefaultHasher, Hasher};
use std::sync::Mutex;

use cowbell_solver::CheckpointError;
use cowbell_words::{Lang, t};

use crate::cli::context::{Done, Failure};
use crate::cli::out_file::OutFile;
use crate::lock;
use crate::terminal::ui::layout::warn;

pub struct CheckpointFile {
    out: OutFile,
    /// What the file held at the start.
    pub saved: Option<Vec<u8>>,
    /// A hash of what this run last read or wrote. Any other content is somebody else's.
    own_hash: Mutex<Option<u64>>,
    last_failure: Mutex<Option<Failure>>,
}

impl CheckpointFile {
    pub fn open(out: OutFile) -> Done<Self> {
        if out.is_device() {
            return Err(out.refuse(|lang: Lang| t!(lang, "checkpoint-damaged")));
        }
        let saved = out.earlier("checkpoint-damaged", Some)?;
        let own_hash = saved.as_deref().map(hash).into();
        Ok(Self { out, saved, own_hash, last_failure: None.into() })
    }

    /// A failure is only a warning here, as a full disk may have room again by the next save.
    pub fn save(&self, bytes: &[u8], lang: Lang) {
        let (mut own_hash, mut last_failure) = (lock(&self.own_hash), lock(&self.last_failure));
        let is_own = |old: Vec<u8>| (Some(hash(&old)) == *own_hash).then_some(());
        let saved =
            self.out.earlier("checkpoint-changed", is_own).and_then(|_| self.out.write(bytes));
        match (&saved, &*last_failure) {
            (Ok(()), _) => *own_hash = Some(hash(bytes)),
            (Err(Failure::Usage(why)), None) => warn(&t!(lang, "checkpoint-unsaved", why = why)),
            _ => {}
        }
        *last_failure = saved.err();
    }

    pub fn refuse(&self, error: CheckpointError) -> Failure {
        self.out.refuse(|lang: Lang| match error {
            CheckpointError::Damaged => t!(lang, "checkpoint-damaged"),
            CheckpointError::Newer => t!(lang, "checkpoint-newer"),
            CheckpointError::OtherQuestion => t!(lang, "checkpoint-other-question"),
        })
    }

    /// Fails if the last save did.
    pub fn close(self) -> Done {
        lock(&self.last_failure).take().map_or(Ok(()), Err)
    }
}

fn hash(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}
