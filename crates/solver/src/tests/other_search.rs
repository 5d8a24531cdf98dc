//! Checkpoints that a search with another signature wrote.

use std::sync::Mutex;
use std::time::Duration;

use super::common::game;
use super::{Variant, sample};
use crate::solve::{Job, from_another_search};
use crate::{Checkpoint, Objective, Progress, Solution, SolveOptions};

/// Returns the first progress that the run reports, which is what it took from the file, its
/// result, and every file that it saved.
fn resume(
    rules: &str,
    objective: Objective,
    variant: Option<Variant>,
    saved: Option<&[u8]>,
) -> (Progress, Solution, Vec<Vec<u8>>) {
    let (first, files) = (std::sync::OnceLock::new(), Mutex::new(Vec::new()));
    let options = SolveOptions { threads: 1, objective, ..SolveOptions::default() };
    let on_progress = |progress| _ = first.set(progress);
    let mut job = Job::new(game(rules), &[], &options, &on_progress).unwrap();
    variant.inspect(|variant| variant.lower(&mut job));
    let save = |bytes: &[u8]| files.lock().unwrap().push(bytes.to_vec());
    let checkpoint = Checkpoint { every: Duration::ZERO, ..Checkpoint::new(saved, &save) };
    let solution = job.run(Some(checkpoint)).unwrap();
    (*first.get().unwrap(), solution, files.into_inner().unwrap())
}

#[test]
fn the_released_sample_keeps_its_tree_and_bounds() {
    let sample = from_another_search(&sample("checkpoint-1.bin"));
    let (taken, resumed, _) = resume("4 1-6 repeats", Objective::Total, None, Some(&sample));
    let (_, fresh, _) = resume("4 1-6 repeats", Objective::Total, None, None);
    assert_eq!((taken.best_total, taken.lower_bound), (Some(5687), 4986));
    assert_eq!((resumed.total, resumed.proven), (5625, true));
    assert!(resumed.nodes < fresh.nodes, "{} nodes against {}", resumed.nodes, fresh.nodes);
}

#[test]
fn the_sample_of_an_earlier_search_keeps_its_tree_and_bound() {
    let sample = sample("checkpoint-1-other-search.bin");
    let (taken, ..) = resume("3 1-9", Objective::Total, None, Some(&sample));
    assert_eq!((taken.best_total, taken.lower_bound), (Some(2366), 1933));
}

/// The narrow variant has five steps before its full pass, and the usual search one. Neither may
/// take the other's place among the steps, or a narrow pass's marks, for a proof.
#[test]
fn any_file_of_a_search_with_other_steps_leads_to_the_optimum() {
    let (rules, narrow) = ("4 1-6", Some(Variant::numbered(2)));
    for objective in [Objective::Total, Objective::Worst] {
        for (writer, reader) in [(narrow, None), (None, narrow)] {
            let (_, best, files) = resume(rules, objective, writer, None);
            for file in &files {
                let (own, ..) = resume(rules, objective, writer, Some(file));
                let foreign = from_another_search(file);
                let (taken, solution, _) = resume(rules, objective, reader, Some(&foreign));
                assert_eq!(taken.best_total, own.best_total);
                assert_eq!(taken.lower_bound, own.lower_bound);
                assert_eq!((solution.total, solution.proven), (best.total, true));
            }
        }
    }
}

/// The sample's lower bound is under its total, so only its gauge shows that the proof is complete.
#[test]
fn a_finished_proof_stays_proven_without_a_search() {
    let sample = from_another_search(&sample("checkpoint-1-finished.bin"));
    let narrow = Some(Variant::numbered(2));
    let (_, solution, _) = resume("3 1-9", Objective::Total, narrow, Some(&sample));
    assert_eq!((solution.total, solution.proven, solution.nodes), (2337, true, 0));
}
