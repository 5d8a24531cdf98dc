//! `cowbell solve`

mod checkpoint;
mod figures;
mod openings;
mod progress;
mod sheet;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::ValueEnum;
use cowbell_game::{Contradiction, TooLarge};
use cowbell_solver::{
    Cancel, Checkpoint, Heuristic, MAX_SOLVE_SECRETS, Method, Objective, Run, RunError, SolveError,
    SolveOptions, may_not_finish, write_strategy,
};
use cowbell_words::{t, two_places};
use serde_json::{Map, json};

use super::clue_args::{ClueArgs, Given};
use super::context::{Context, Done, Failure};
use super::out_file::{self, OutFile};
use super::waiting::{cancel_after, seconds};
use crate::signals;
use crate::terminal::ui::layout::{STRONG, paint, warn};
use checkpoint::CheckpointFile;
pub use figures::Figures;
use progress::Bar;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    clues: ClueArgs,
    #[arg(long, value_name = "NAME", default_value = "optimal")]
    strategy: Strategy,
    #[arg(long, value_name = "GOAL", default_value = "total")]
    objective: Goal,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    max_guesses: Option<u32>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u32).range(1..))]
    memory: Option<u32>,
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[arg(id = "strategy_sheet", long = "sheet", value_name = "FILE")]
    sheet: Option<PathBuf>,
    #[arg(long, conflicts_with_all = ["strategy", "objective", "max_guesses", "checkpoint", "out", "strategy_sheet"])]
    openings: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Strategy {
    Optimal,
    Entropy,
    Minimax,
    ExpectedSize,
    MostParts,
}

#[derive(Clone, Copy, ValueEnum)]
enum Goal {
    #[value(alias = "average")]
    Total,
    Worst,
}

impl Args {
    fn options(&self) -> SolveOptions {
        let defaults = SolveOptions::default();
        SolveOptions {
            method: match self.strategy {
                Strategy::Optimal => Method::Optimal,
                Strategy::Entropy => Method::Heuristic(Heuristic::Entropy),
                Strategy::Minimax => Method::Heuristic(Heuristic::Minimax),
                Strategy::ExpectedSize => Method::Heuristic(Heuristic::ExpectedSize),
                Strategy::MostParts => Method::Heuristic(Heuristic::MostParts),
            },
            objective: match self.objective {
                Goal::Total => Objective::Total,
                Goal::Worst => Objective::Worst,
            },
            max_guesses: self.max_guesses,
            threads: self.threads.map_or(defaults.threads, usize::from),
            memory_mib: self.memory.map_or(defaults.memory_mib, |mebibytes| mebibytes as usize),
            ..defaults
        }
    }

    fn checkpoint(&self, context: &Context) -> Done<Option<CheckpointFile>> {
        let Some(path) = &self.checkpoint else { return Ok(None) };
        if !matches!(self.strategy, Strategy::Optimal) {
            return Err(Failure::Usage(t!(context.lang, "checkpoint-needs-search")));
        }
        CheckpointFile::open(path, context).map(Some)
    }

    fn names_a_file_twice(&self) -> bool {
        let paths = [&self.out, &self.sheet, &self.checkpoint].into_iter().flatten();
        let places: Vec<_> = paths.filter_map(|path| out_file::place(path)).collect();
        (1..places.len()).any(|at| places[..at].contains(&places[at]))
    }
}

pub fn run(args: Args, context: &Context) -> Done {
    let (lang, given, options) = (context.lang, args.clues.read(context)?, args.options());
    if args.openings {
        return openings::list(&given, context);
    }
    let (rules, clues) = (given.rules, &given.clues);
    if args.names_a_file_twice() {
        return Err(Failure::Usage(t!(lang, "solve-same-file")));
    }
    let check = |path: &Option<PathBuf>| {
        path.as_deref().map(|path| OutFile::check(path, context)).transpose()
    };
    let (out, sheet) = (check(&args.out)?, check(&args.sheet)?);
    let file = args.checkpoint(context)?;
    arrange_stop(&options.cancel, args.time_limit);
    let is_search = matches!(args.strategy, Strategy::Optimal);
    let is_taken = rules.secret_count() <= MAX_SOLVE_SECRETS;
    if is_search && is_taken && args.time_limit.is_none() && may_not_finish(&rules, clues) {
        warn(&t!(lang, "solve-may-not-finish"));
    }
    let start = Instant::now();
    let run = search(&given, &options, file.as_ref(), context)?;
    let solution = &run.solution;
    let elapsed = start.elapsed();
    let too_large =
        || context.refuse(TooLarge { secrets: solution.secrets, limit: MAX_SOLVE_SECRETS });
    let tree = || solution.tree.as_ref().ok_or_else(too_large);
    if let Some(out) = out {
        let tree = tree()?;
        out.write(|file| write_strategy(&rules, clues, tree, file), context)?;
    }
    if let Some(sheet) = sheet {
        let page = sheet::page(&rules, clues, solution, tree()?, lang).into_string();
        sheet.write(|file| file.write_all(page.as_bytes()), context)?;
    }
    report(&run, elapsed, &args, context)?;
    file.map_or(Ok(()), |file| file.close(context))
}

fn search(
    given: &Given,
    options: &SolveOptions,
    file: Option<&CheckpointFile>,
    context: &Context,
) -> Done<Run> {
    let save = |bytes: &[u8]| file.iter().for_each(|file| file.save(bytes));
    let checkpoint = file.map(|file| Checkpoint::new(file.saved.as_deref(), &save));
    let bar = Bar::new(context.lang);
    let show = |progress| bar.show(progress);
    let run = cowbell_solver::run(&given.rules, &given.clues, options, checkpoint, &show);
    drop(bar);
    run.map_err(|error| match (error, file) {
        (RunError::Solve(error), _) => explain(error, given, options.max_guesses, context),
        (RunError::Checkpoint(error), Some(file)) => file.refuse(error, context),
        (error, _) => Failure::Usage(error.to_string()),
    })
}

/// A signal and the time limit both end the search with what it has. Job schedulers send a
/// termination, and a closed terminal a hang-up. A second signal leaves.
fn arrange_stop(cancel: &Cancel, time_limit: Option<Duration>) {
    let by_key = cancel.clone();
    let mut pressed = false;
    _ = signals::on_stop(move || {
        if std::mem::replace(&mut pressed, true) {
            std::process::exit(130);
        }
        by_key.cancel();
    });
    if let Some(limit) = time_limit {
        cancel_after(limit, cancel);
    }
}

fn explain(error: SolveError, given: &Given, cap: Option<u32>, context: &Context) -> Failure {
    let no_strategy = |key, proven| {
        let reason = t!(context.lang, key, guesses = cap.unwrap_or_default());
        context.answer_no(json!({ "max_guesses": cap, "found": false, "proven": proven }), reason)
    };
    match error {
        SolveError::TooLarge(error) => context.refuse(error),
        SolveError::NoStrategy => no_strategy("solve-no-strategy", true),
        SolveError::NoneFound => no_strategy("solve-none-found", false),
        SolveError::Contradiction => {
            given.contradiction(&Contradiction::find(&given.rules, &given.clues), context)
        }
    }
}

fn report(run: &Run, elapsed: Duration, args: &Args, context: &Context) -> Done {
    let (lang, Run { solution, stopped, hasty, settled, .. }) = (context.lang, run);
    let (first, bound) = (solution.tree.as_ref().map(|tree| tree.guess), solution.lower_bound);
    let verdict = match args.max_guesses {
        _ if solution.proven => t!(lang, "solve-proven"),
        Some(cap) => t!(lang, "solve-unproven-within", guesses = cap, bound = bound),
        None => t!(lang, "solve-unproven", bound = bound),
    };
    let haste = hasty.then(|| t!(lang, "solve-hasty"));
    let replies = lang.list(settled.iter().map(|(reply, _)| reply));
    let parts = (!settled.is_empty()).then(|| t!(lang, "solve-settled", replies = replies));
    let settled: Map<_, _> =
        settled.iter().map(|(reply, total)| (reply.to_string(), json!(total))).collect();
    let go_on = (*stopped && args.checkpoint.is_some()).then(|| t!(lang, "solve-go-on"));
    let effort = t!(
        lang,
        "solve-effort",
        nodes = solution.nodes,
        seconds = two_places(elapsed.as_secs_f64())
    );
    let opening = first.map(|guess| t!(lang, "solve-first-guess", guess = guess));
    let closing = [Some(paint(STRONG, verdict)), haste, opening, parts, Some(effort), go_on]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>();
    let fields = json!({
        "proven": solution.proven, "stopped": stopped, "hasty": hasty, "nodes": solution.nodes,
        "guess": first, "settled": settled,
    });
    let figures =
        Figures::new(solution.secrets, solution.total, solution.worst, &solution.histogram);
    figures.with_lower_bound(bound).show(fields, closing.join("\n"), context)
}
