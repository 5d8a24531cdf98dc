//! Checkpoints: when one is saved, and what is in it.
//!
//! After its first line, a file is 32-bit words, the low byte first:
//!
//! ```text
//! format, signature of the search, hash of the question,
//! proof, plans, bounds, bookmarks, gauge,
//! checksum of all before it
//! ```
//!
//! Guesses are the pool's stored ids and positions are the table's keys, so those are part of the
//! format.

use std::fmt;
use std::time::{Duration, Instant};

use super::job::Job;
use super::notes::{self, NoteMap, Notes};
use super::proof::Proof;
use crate::CheckpointError::{self, Damaged};
use crate::mix::hash;
use crate::plan::{Pass, Plan};
use crate::pool::Id;
use crate::search::{Bookmark, Bound, IMPOSSIBLE};
use crate::split::Split;
use crate::{Method, Objective};

const FIRST_LINE: &[u8; 20] = b"cowbell checkpoint\r\n";
const FORMAT: u32 = 1;

/// The positions that one thread expands to prove 1A2B. A test pins it, so nearly any change to the
/// search changes it, and older files then go through [`State::adapt_to`]. After a change to the
/// steps that leaves it the same, raise [`FORMAT`] and send the old format that way too.
pub(crate) const SIGNATURE: u32 = 4487;

/// The first save comes this soon, and the waits double from there.
const FIRST_WAIT: Duration = Duration::from_millis(250);

/// Lets a search stop and resume later, on any number of threads and with any memory.
///
/// A cancel waits until the run has found something new, so even the shortest runs finish a proof.
#[derive(Clone, Copy)]
pub struct Checkpoint<'a> {
    /// What an earlier run saved last.
    pub saved: Option<&'a [u8]>,
    /// Called with a whole new checkpoint now and then, and at the end.
    pub save: &'a (dyn Fn(&[u8]) + Sync),
    /// About the longest that a search goes without saving.
    pub every: Duration,
    /// Whether the last save leaves out the bounds of all but the largest positions. The file is
    /// then small, and the run that resumes from it has to find the others again.
    pub compact: bool,
}

impl<'a> Checkpoint<'a> {
    /// Saves about every 30 seconds, and in full.
    pub fn new(saved: Option<&'a [u8]>, save: &'a (dyn Fn(&[u8]) + Sync)) -> Self {
        Self { saved, save, every: Duration::from_secs(30), compact: false }
    }
}

impl fmt::Debug for Checkpoint<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Checkpoint").field("every", &self.every).finish_non_exhaustive()
    }
}

/// All that a checkpoint holds.
#[derive(Default)]
pub(super) struct State {
    pub proof: Proof,
    pub notes: Notes,
    pub gauge_readings: Vec<u32>,
}

impl State {
    /// Finds the place to resume in a file from another version of the search. Its plan and bounds
    /// are facts about the game, and stay. But its steps may have been different ones.
    fn adapt_to(&mut self, job: &Job) {
        let (proof, schedule) = (&mut self.proof, &job.schedule);
        // Only the pass over all guesses moves the gauge, and a pass is fresh again only at its end.
        let has_begun_full_pass = self.gauge_readings.iter().any(|&reading| reading > 0);
        match schedule.full_pass().filter(|_| has_begun_full_pass) {
            Some(step) => proof.steps_done = step + usize::from(proof.pass == Pass::Fresh),
            None => {
                let has_good_plan = proof.plan.is_some() && !proof.is_hasty;
                proof.steps_done = if has_good_plan { schedule.steps_to_first_plan() } else { 0 };
                proof.pass = Pass::Fresh;
            }
        }
    }
}

/// Decides when the next checkpoint is due, and hands it to the caller.
pub(super) struct Saver<'a> {
    checkpoint: Checkpoint<'a>,
    wait: Duration,
    last: Instant,
}

impl<'a> Saver<'a> {
    pub fn new(checkpoint: Checkpoint<'a>) -> Self {
        Self { checkpoint, wait: FIRST_WAIT.min(checkpoint.every), last: Instant::now() }
    }

    pub fn is_due(&self) -> bool {
        self.last.elapsed() >= self.wait
    }

    pub fn save(&mut self, job: &Job, state: &State) {
        let start = Instant::now();
        (self.checkpoint.save)(&write(job, state));
        self.last = Instant::now();
        // Saving a large file should take no more than a twentieth of the time.
        self.wait = (2 * self.wait).max(20 * (self.last - start)).min(self.checkpoint.every);
    }

    pub fn save_last(&mut self, job: &Job, state: &State) {
        if self.checkpoint.compact {
            state.notes.trim(notes::COMPACT);
        }
        self.save(job, state);
    }
}

/// A hash of what is being solved. It covers the candidates and not the clues, so the order of the
/// clues doesn't matter.
fn question(job: &Job) -> u128 {
    let (rules, options) = (job.pool.shape.rules, job.options);
    let flags = [
        rules.secrets_repeat(),
        rules.guesses_repeat(),
        rules.no_leading_zero(),
        options.objective == Objective::Worst,
    ];
    let mut file = Writer::default();
    file.list(flags.map(u32::from));
    file.list(job.pool.shape.symbols.iter().map(|symbol| symbol.value() as u32));
    file.list(options.max_guesses);
    file.word(rules.length() as u32);
    file.word(match options.method {
        Method::Optimal => 0,
        Method::Heuristic(heuristic) => 1 + heuristic as u32,
    });
    file.0.extend(job.set.iter().flat_map(|&id| *job.pool.numbered(id)));
    checksum(&file.0)
}

fn checksum(bytes: &[u8]) -> u128 {
    bytes.chunks(8).fold(hash(bytes.len() as u64), |sum, chunk| {
        let mut word = [0; 8];
        word[..chunk.len()].copy_from_slice(chunk);
        sum.rotate_left(29).wrapping_add(hash(u64::from_le_bytes(word) ^ sum as u64))
    })
}

fn write(job: &Job, State { proof, notes, gauge_readings }: &State) -> Vec<u8> {
    let mut file = Writer(FIRST_LINE.to_vec());
    file.word(FORMAT);
    file.word(SIGNATURE);
    file.key(question(job));
    file.word(proof.steps_done as u32);
    file.word(proof.lower_bound);
    file.long(proof.work);
    file.word(proof.is_hasty.into());
    file.word(proof.plan.is_some().into());
    proof.plan.iter().for_each(|plan| file.plan(job, plan));
    match &proof.pass {
        Pass::Fresh => file.word(0),
        Pass::LoweringTotal => file.word(1),
        Pass::LoweringWorst(trial) => {
            file.word(2);
            file.plan(job, trial);
        }
    }
    file.notes(&notes.bounds, |file, bound| file.long(bound.pack()));
    file.notes(&notes.plan_bookmarks, |file, it| file.bookmark(job, it));
    file.notes(&notes.bound_bookmarks, |file, it| file.bookmark(job, it));
    file.list(gauge_readings.iter().copied());
    file.key(checksum(&file.0));
    file.0
}

/// Checks the first line, the checksum and the format. The reader then stands at the signature.
pub(super) fn open(saved: &[u8]) -> Result<Reader<'_>, CheckpointError> {
    let (content, sum) = saved.split_last_chunk().ok_or(Damaged)?;
    let mut file = Reader(content.strip_prefix(FIRST_LINE).ok_or(Damaged)?);
    if checksum(content) != u128::from_le_bytes(*sum) {
        return Err(Damaged);
    }
    if file.word()? == FORMAT { Ok(file) } else { Err(CheckpointError::Newer) }
}

pub(super) fn read(job: &Job, saved: &[u8]) -> Result<State, CheckpointError> {
    let mut file = open(saved)?;
    let signature = file.word()?;
    if file.key()? != question(job) {
        return Err(CheckpointError::OtherQuestion);
    }
    let proof = Proof {
        steps_done: file.word()? as usize,
        lower_bound: file.word()?,
        work: file.long()?,
        is_hasty: file.word()? == 1,
        plan: (file.word()? == 1).then(|| file.plan(job, &job.set)).transpose()?,
        pass: match file.word()? {
            0 => Pass::Fresh,
            1 => Pass::LoweringTotal,
            _ => Pass::LoweringWorst(file.plan(job, &job.set)?),
        },
    };
    let notes = Notes {
        bounds: file.notes(|file| file.long().map(Bound::unpack))?,
        plan_bookmarks: file.notes(|file| file.bookmark(job))?,
        bound_bookmarks: file.notes(|file| file.bookmark(job))?,
    };
    let mut state = State { proof, notes, gauge_readings: file.list()? };
    if signature != SIGNATURE {
        state.adapt_to(job);
    }
    let proof = &state.proof;
    let is_sound = proof.steps_done <= job.schedule.steps.len()
        && (proof.plan.is_some() || proof.steps_done == 0)
        && proof.lower_bound <= IMPOSSIBLE
        && file.0.is_empty();
    is_sound.then_some(state).ok_or(Damaged)
}

/// The same file as a search with another signature would have written it.
#[cfg(test)]
pub(crate) fn from_another_search(saved: &[u8]) -> Vec<u8> {
    let mut file = Writer(saved[..saved.len() - size_of::<u128>()].to_vec());
    file.0[FIRST_LINE.len() + 4..][..4].copy_from_slice(&1_u32.to_le_bytes());
    file.key(checksum(&file.0));
    file.0
}

#[derive(Default)]
struct Writer(Vec<u8>);

impl Writer {
    fn word(&mut self, word: u32) {
        self.0.extend(word.to_le_bytes());
    }

    fn long(&mut self, long: u64) {
        self.0.extend(long.to_le_bytes());
    }

    fn key(&mut self, key: u128) {
        self.0.extend(key.to_le_bytes());
    }

    fn list(&mut self, words: impl IntoIterator<Item = u32, IntoIter: ExactSizeIterator>) {
        let words = words.into_iter();
        self.word(words.len() as u32);
        words.for_each(|word| self.word(word));
    }

    /// Writes only the guesses, depth first. Replaying them gives the shape of the tree.
    fn plan(&mut self, job: &Job, plan: &Plan) {
        self.word(job.pool.stored_id(plan.guess) << 1 | u32::from(plan.is_settled));
        plan.next.iter().for_each(|plan| self.plan(job, plan));
    }

    fn bookmark(&mut self, job: &Job, bookmark: &Bookmark) {
        let stored = |&guess: &Id| job.pool.stored_id(guess);
        self.word(bookmark.to_beat);
        self.list(bookmark.leader.as_ref().map(stored));
        self.list(bookmark.settled.iter().map(stored));
    }

    fn notes<T>(&mut self, notes: &NoteMap<T>, write_note: impl Fn(&mut Self, &T)) {
        let notes = notes.lock();
        self.word(notes.len() as u32);
        for (&key, note) in notes.iter() {
            self.key(key);
            write_note(self, note);
        }
    }
}

pub(super) struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn bytes<const N: usize>(&mut self) -> Result<[u8; N], CheckpointError> {
        let (bytes, rest) = self.0.split_first_chunk().ok_or(Damaged)?;
        self.0 = rest;
        Ok(*bytes)
    }

    fn word(&mut self) -> Result<u32, CheckpointError> {
        self.bytes().map(u32::from_le_bytes)
    }

    fn long(&mut self) -> Result<u64, CheckpointError> {
        self.bytes().map(u64::from_le_bytes)
    }

    fn key(&mut self) -> Result<u128, CheckpointError> {
        self.bytes().map(u128::from_le_bytes)
    }

    fn list(&mut self) -> Result<Vec<u32>, CheckpointError> {
        (0..self.word()?).map(|_| self.word()).collect()
    }

    /// Replays the guesses, so a plan's totals are computed and never taken on trust.
    fn plan(&mut self, job: &Job, set: &[Id]) -> Result<Plan, CheckpointError> {
        let word = self.word()?;
        let guess = job.pool.id_of_stored(word >> 1).ok_or(Damaged)?;
        let split = Split::new(&job.pool, set, guess);
        if split.tells_nothing() {
            return Err(Damaged);
        }
        let next = split.classes().map(|(_, class)| self.plan(job, class));
        let plan = Plan::new(guess, set.len(), next.collect::<Result<_, _>>()?);
        Ok(Plan { is_settled: word & 1 == 1, ..plan })
    }

    fn bookmark(&mut self, job: &Job) -> Result<Bookmark, CheckpointError> {
        let to_beat = self.word()?;
        let mut guesses = || -> Result<Vec<Id>, _> {
            self.list()?.into_iter().map(|it| job.pool.id_of_stored(it).ok_or(Damaged)).collect()
        };
        Ok(Bookmark { to_beat, leader: guesses()?.pop(), settled: guesses()? })
    }

    fn notes<T>(
        &mut self,
        read_note: impl Fn(&mut Self) -> Result<T, CheckpointError>,
    ) -> Result<NoteMap<T>, CheckpointError> {
        let notes = NoteMap::default();
        for _ in 0..self.word()? {
            notes.lock().insert(self.key()?, read_note(self)?);
        }
        Ok(notes)
    }
}

#[test]
fn a_compact_file_keeps_the_proof_and_the_bounds_of_the_largest_positions() {
    let options = crate::SolveOptions::default();
    let job =
        Job::new(crate::tests::common::game("4 1-6 repeats"), &[], &options, &|_| ()).unwrap();
    let state = read(&job, &crate::tests::sample("checkpoint-1.bin")).unwrap();
    let real_bounds = state.notes.bounds.lock().clone();
    let tiny = Bound { total: 9, ..*real_bounds.values().next().unwrap() };
    state.notes.bounds.lock().extend((0..100_000).map(|key| (key, tiny)));
    let whole = write(&job, &state);

    let file = std::sync::OnceLock::new();
    let save = |bytes: &[u8]| file.set(bytes.to_vec()).unwrap();
    Saver::new(Checkpoint { compact: true, ..Checkpoint::new(None, &save) })
        .save_last(&job, &state);
    let file = file.get().unwrap();
    assert!(whole.len() > 2_400_000 && file.len() < 240_000);
    let State { proof, notes, .. } = read(&job, file).unwrap();
    assert_eq!((proof.plan, proof.lower_bound), (state.proof.plan, 4986));
    assert_eq!(*notes.bounds.lock(), real_bounds);
}
