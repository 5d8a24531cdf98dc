//! Tests that lower the search's thresholds, so that small games run the code of large ones.

#[allow(dead_code)]
#[path = "../../tests/solver/common.rs"]
pub(crate) mod common;
mod lowered;
mod naive;
mod other_search;

use std::sync::Mutex;
use std::time::Duration;

use cowbell_rules::{Clue, CodeRules, Rules};

use crate::search::{Thresholds, Width};
use crate::solve::{Job, SIGNATURE, Step};
use crate::{Checkpoint, Solution, SolveError, SolveOptions};
use common::{assert_verifies, game, solved};

/// A file that a release wrote.
pub(crate) fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../tests/formats/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// One combination of the paths that a search can take.
#[derive(Clone, Copy, Debug)]
struct Variant {
    /// Sets count as large from a few candidates on.
    large_sets: bool,
    /// It starts from sketches, and takes narrow passes.
    narrow: bool,
    /// It stops every few guesses, and goes on from a checkpoint.
    sliced: bool,
    threads: usize,
}

impl Variant {
    fn all() -> impl Iterator<Item = Self> {
        (0..16).map(Self::numbered)
    }

    fn numbered(bits: usize) -> Self {
        let [large_sets, narrow, sliced, shared] = [1, 2, 4, 8].map(|bit| bits & bit != 0);
        Self { large_sets, narrow, sliced, threads: if shared { 3 } else { 1 } }
    }

    fn lower(self, job: &mut Job) {
        let (shared_set, noted_set, sifted_guesses, work_per_check) = (4, 3, 1, 0);
        let usual = job.thresholds;
        job.thresholds =
            Thresholds { shared_set, noted_set, sifted_guesses, work_per_check, ..usual };
        job.schedule.first_round = 1000;
        if self.large_sets {
            let (tiny_set, small_set, recalled_set, counted_set) = (3, 5, 7, 12);
            job.thresholds = Thresholds {
                tiny_set,
                small_set,
                recalled_set,
                counted_set,
                loose_limit: 1,
                ..job.thresholds
            };
        }
        if self.narrow {
            job.thresholds.whole_set = 4;
            let (one, three) = (Step::Pass(Width::Narrow(1)), Step::Pass(Width::Narrow(3)));
            let exact = Step::Pass(Width::All);
            let steps = &mut job.schedule.steps;
            let first = steps.iter().position(|&step| step == exact).unwrap();
            steps.splice(..first, [Step::Sketch(1), Step::Sketch(2), Step::LookAhead, one, three]);
        }
    }

    /// Returns the result, and the number of runs that it took.
    fn prove(
        self,
        rules: CodeRules,
        clues: &[Clue],
        options: &SolveOptions,
    ) -> (Result<Solution, SolveError>, usize) {
        let options = SolveOptions { threads: self.threads, ..options.clone() };
        let options = SolveOptions { cancel: Default::default(), ..options };
        let mut job = Job::new(rules, clues, &options, &|_| ()).unwrap();
        self.lower(&mut job);
        let (result, runs) = if self.sliced {
            options.cancel.cancel();
            in_slices(&job)
        } else {
            (job.run(None), 1)
        };
        if let Ok(solution) = &result {
            assert_verifies(&Rules::Codes(rules), clues, solution);
            assert!(solution.proven, "{self:?}");
        }
        (result, runs)
    }
}

/// The job is cancelled already, so each run does the least that it may.
fn in_slices(job: &Job) -> (Result<Solution, SolveError>, usize) {
    let file = Mutex::new(None);
    let save = |bytes: &[u8]| *file.lock().unwrap() = Some(bytes.to_vec());
    let mut bounds = Vec::new();
    for runs in 1..100_000 {
        let saved = file.lock().unwrap().clone();
        let checkpoint = Checkpoint::new(saved.as_deref(), &save);
        match job.run(Some(Checkpoint { every: Duration::MAX, ..checkpoint })) {
            Ok(run) => {
                bounds.push(run.lower_bound);
                if !run.stopped {
                    assert!(bounds.is_sorted());
                    return (Ok(run), runs);
                }
            }
            Err(SolveError::NoneFound) => {}
            Err(error) => return (Err(error), runs),
        }
    }
    panic!("the slices get nowhere");
}

/// If a change to the search was meant, copy the new count to `SIGNATURE`. Older checkpoints then
/// keep their plan and bounds, but not their place among the steps.
#[test]
fn the_search_has_its_signature() {
    let options = SolveOptions { threads: 1, ..SolveOptions::default() };
    assert_eq!(solved(game("4 0-9"), &[], &options).unwrap().nodes, u64::from(SIGNATURE));
}
