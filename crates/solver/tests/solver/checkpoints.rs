//! Proofs that are stopped or killed, and go on from a checkpoint.

use std::sync::Mutex;
use std::time::Duration;

use cowbell_rules::{Preset, Rules};
use cowbell_solver::{
    Checkpoint, CheckpointError, Heuristic, Method, Objective, Solution, SolveError, SolveOptions,
    solve_with_checkpoint,
};

use crate::common::{assert_verifies, capped, clues, game, solved};

fn one_thread() -> SolveOptions {
    SolveOptions { threads: 1, ..SolveOptions::default() }
}

/// Resumes from `saved`, and saves as often as it can. Returns every file that it saved.
fn go_on(
    rules: &Rules,
    saved: Option<&[u8]>,
    options: &SolveOptions,
) -> (Result<Solution, SolveError>, Vec<Vec<u8>>) {
    let files = Mutex::new(Vec::new());
    let save = |bytes: &[u8]| files.lock().unwrap().push(bytes.to_vec());
    let checkpoint = Checkpoint { every: Duration::ZERO, ..Checkpoint::new(saved, &save) };
    (solve_with_checkpoint(rules, &[], options, checkpoint, &|_| ()), files.into_inner().unwrap())
}

/// Runs as briefly as a search can, and returns its last file.
fn slice(rules: &Rules, saved: Option<&[u8]>) -> (Solution, Vec<u8>) {
    let options = one_thread();
    options.cancel.cancel();
    let (run, mut files) = go_on(rules, saved, &options);
    (run.unwrap(), files.pop().unwrap())
}

#[test]
fn the_shortest_slices_finish_with_little_more_work() {
    let whole = solved(game("4 1-7 repeats"), &[], &one_thread()).unwrap();
    let rules = Rules::Codes(game("4 1-7 repeats"));
    let mut runs: Vec<(Solution, Vec<u8>)> = Vec::new();
    while runs.last().is_none_or(|(run, _)| run.stopped) {
        runs.push(slice(&rules, runs.last().map(|(_, file)| &file[..])));
    }
    let last = &runs[runs.len() - 1].0;
    assert_verifies(&rules, &[], last);
    assert_eq!((last.total, last.proven), (11228, true));
    let nodes: u64 = runs.iter().map(|(run, _)| run.nodes).sum();
    assert!(runs.len() > 20 && 2 * nodes <= 3 * whole.nodes, "{} runs, {nodes}", runs.len());
    assert!(runs.iter().all(|(run, _)| !run.hasty && run.proven != run.stopped));
}

/// A kill leaves whichever file was saved last.
#[test]
fn any_saved_file_leads_to_the_optimum() {
    let rules = Preset::OneATwoB.rules();
    let (_, files) = go_on(&rules, None, &SolveOptions { threads: 2, ..one_thread() });
    assert!(files.len() > 3);
    for (index, file) in files.iter().enumerate() {
        let (threads, memory_mib) = (1 + index % 3, index % 2 * 32);
        let options = SolveOptions { threads, memory_mib, ..SolveOptions::default() };
        let solution = go_on(&rules, Some(file), &options).0.unwrap();
        assert_verifies(&rules, &[], &solution);
        assert_eq!((solution.total, solution.proven), (26274, true));
        assert!(index + 1 < files.len() || solution.nodes == 0);
    }
}

#[test]
fn a_damaged_file_is_refused() {
    let rules = Rules::Codes(game("3 1-4"));
    let (_, file) = slice(&rules, None);
    let flipped = (0..file.len()).map(|at| {
        let mut copy = file.clone();
        copy[at] ^= 1 << (at % 8);
        copy
    });
    let cut = (0..file.len()).map(|end| file[..end].to_vec());
    for damaged in flipped.chain(cut).chain([[&file[..], b"\n"].concat()]) {
        let refused = (Err(CheckpointError::Damaged.into()), Vec::new());
        assert_eq!(go_on(&rules, Some(&damaged), &one_thread()), refused);
    }
}

#[test]
fn a_file_answers_only_its_own_question() {
    let rules = Rules::Codes(game("3 0-4"));
    let (_, file) = slice(&rules, None);
    let refused = Err(CheckpointError::OtherQuestion.into());
    let others = ["3 1-5", "3 0-4 repeats", "3 0-4 free-guesses", "3 0-4 no-leading-zero", "2 0-4"];
    for other in others.map(|it| Rules::Codes(game(it))).iter().chain([&Preset::HighLow.rules()]) {
        assert_eq!(go_on(other, Some(&file), &one_thread()), (refused.clone(), Vec::new()));
    }
    let shortest = SolveOptions { objective: Objective::Worst, ..one_thread() };
    let greedy = SolveOptions { method: Method::Heuristic(Heuristic::Entropy), ..one_thread() };
    for options in [capped(5), shortest, greedy] {
        assert_eq!(go_on(&rules, Some(&file), &options).0, refused);
    }
    let (clue, checkpoint) =
        (clues(game("3 0-4"), "012=0A2B"), Checkpoint::new(Some(&file), &|_| ()));
    assert_eq!(solve_with_checkpoint(&rules, &clue, &one_thread(), checkpoint, &|_| ()), refused);
}
