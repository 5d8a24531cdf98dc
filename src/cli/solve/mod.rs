//! `cowbell solve`

mod checkpoint;
mod failure;
mod figures;
mod openings;
mod output;
mod progress;
mod question;
mod sheet;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::ValueEnum;
use cowbell_solver::{
    Cancel, Checkpoint, Heuristic, MAX_SOLVE_SECRETS, Method, Objective, Solution, SolveError,
    SolveOptions, may_not_finish, solve, solve_with_checkpoint,
};
use cowbell_words::{Lang, t, two_places};
use serde_json::{Map, json};

use super::clue_args::ClueArgs;
use super::context::{Context, Done, Failure};
use super::out_file::{self, OutFile};
use super::waiting::{cancel_after, seconds};
use crate::signals;
use crate::terminal::ui::layout::{STRONG, paint, warn};
use checkpoint::CheckpointFile;
pub use figures::Figures;
use output::{Format, Output};
use progress::Bar;
use question::Question;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    clues: ClueArgs,
    #[arg(long, value_name = "NAME", default_value = "optimal")]
    strategy: Strategy,
    #[arg(long, value_name = "GOAL", default_value = "total")]
    objective: ObjectiveName,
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
    #[arg(long, requires = "checkpoint")]
    compact: bool,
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
enum ObjectiveName {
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
                ObjectiveName::Total => Objective::Total,
                ObjectiveName::Worst => Objective::Worst,
            },
            max_guesses: self.max_guesses,
            threads: self.threads.map_or(defaults.threads, usize::from),
            memory_mib: self.memory.map_or(defaults.memory_mib, |mebibytes| mebibytes as usize),
            ..defaults
        }
    }

    /// Whether one file would be written twice, or written after the clues were read from it.
    fn names_a_file_twice(&self) -> bool {
        let paths = [&self.out, &self.sheet, &self.checkpoint, &self.clues.file];
        let paths: Vec<_> = paths.into_iter().flatten().map(|it| out_file::resolve(it)).collect();
        (1..paths.len()).any(|at| paths[..at].contains(&paths[at]))
    }
}

pub fn run(args: Args, context: &Context) -> Done {
    let (lang, given, options) = (context.lang, args.clues.read(context)?, args.options());
    if args.openings {
        return openings::list(&given, context);
    }
    let is_search = options.method == Method::Optimal;
    if args.checkpoint.is_some() && !is_search {
        return Err(Failure::Usage(t!(lang, "checkpoint-needs-search")));
    }
    if args.names_a_file_twice() {
        return Err(Failure::Usage(t!(lang, "solve-same-file")));
    }
    let question = Question { rules: given.rules, clues: &given.clues, goal: options.goal() };
    let mut outputs = Vec::new();
    for (path, format) in [(&args.out, Format::Json), (&args.sheet, Format::Sheet)] {
        if let Some(path) = path {
            outputs.push(Output::new(OutFile::new(path, context)?, format, question)?);
        }
    }
    let open = |path: &PathBuf| CheckpointFile::open(OutFile::new(path, context)?);
    let checkpoint = args.checkpoint.as_ref().map(open).transpose()?;

    arrange_stop(&options.cancel, args.time_limit);
    let is_unlimited = is_search && args.time_limit.is_none();
    let is_within_limit = given.rules.secret_count() <= MAX_SOLVE_SECRETS;
    if is_unlimited && is_within_limit && may_not_finish(&given.rules, &given.clues) {
        warn(&t!(lang, "solve-may-not-finish"));
    }
    let start = Instant::now();
    let solution = search(question, &options, checkpoint.as_ref(), args.compact, lang);
    let solution = solution.map_err(|error| match (error, &checkpoint) {
        (SolveError::Checkpoint(error), Some(file)) => file.refuse(error),
        _ => failure::of(error, &given, args.max_guesses, context),
    })?;
    let elapsed = start.elapsed();

    // One file that can't be written mustn't cost the other, or the report.
    let written: Vec<Done> = outputs.iter().map(|it| it.write(&solution, context)).collect();
    let reported = report(&solution, elapsed, &args, context);
    let done = written.into_iter().chain(checkpoint.map(CheckpointFile::close)).chain([reported]);
    done.collect::<Done>().map_err(Failure::after_result)
}

fn search(
    Question { rules, clues, .. }: Question,
    options: &SolveOptions,
    file: Option<&CheckpointFile>,
    compact: bool,
    lang: Lang,
) -> Result<Solution, SolveError> {
    let bar = Bar::new(lang);
    let show = |progress| bar.show(progress);
    let Some(file) = file else { return solve(&rules, clues, options, &show) };
    let save = |bytes: &[u8]| file.save(bytes, lang);
    let checkpoint = Checkpoint { compact, ..Checkpoint::new(file.saved.as_deref(), &save) };
    solve_with_checkpoint(&rules, clues, options, checkpoint, &show)
}

/// Makes the time limit or a signal end the search with its best strategy so far. That covers a job
/// scheduler's termination and a closed terminal. A second signal exits at once.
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

fn report(solution: &Solution, elapsed: Duration, args: &Args, context: &Context) -> Done {
    let (lang, Solution { stopped, hasty, settled, .. }) = (context.lang, solution);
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
