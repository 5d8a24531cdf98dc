//! `cowbell judge`

/// A pattern that ignores the case of ASCII letters, compiled at its first use.
macro_rules! regex {
    ($pattern:literal) => {{
        static REGEX: std::sync::LazyLock<regex_lite::Regex> = std::sync::LazyLock::new(|| {
            regex_lite::Regex::new(concat!("(?i)", $pattern)).expect("a valid pattern")
        });
        &*REGEX
    }};
}

mod cause;
mod fault;
mod guesser;
mod host;
mod menu;
mod opening;
mod program;
mod report;
mod run;
mod source_file;
mod tally;
#[cfg(test)]
mod tests;
mod text;

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use clap::value_parser;
use cowbell_game::{Dice, MAX_GUESSES, TooLarge};
use cowbell_middle::World;
use cowbell_rules::{Rules, Secret};
use cowbell_solver::MAX_SOLVE_SECRETS;
use cowbell_words::t;

use super::comparison::CompareArgs;
use super::context::{Context, Done, Failure};
use super::rule_args::RuleArgs;
use super::waiting::seconds;
use guesser::{Guesser, ReplyFormat};
use opening::Role;
use program::Launcher;
use report::Report;
use run::Run;

/// The default for `--max-guesses` is never lower, so that a bot may guess at random in a tiny
/// game.
const LEAST_GUESSES: usize = 100;
const HOST_GAMES: u32 = 20;
/// A seed that the judge draws is short enough to type again.
const DRAWN_SEEDS: u64 = 1_000_000;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("drawn").args(["host", "sample"]))]
pub struct Args {
    #[arg(value_name = "PROGRAM", required = true, trailing_var_arg = true)]
    program: Vec<OsString>,
    #[arg(long, conflicts_with_all = ["reply_format", "judge_guesses"])]
    host: bool,
    #[arg(long, value_name = "N", requires = "host", conflicts_with = "sample", value_parser = value_parser!(u32).range(1..=10_000))]
    games: Option<u32>,
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MAX_SOLVE_SECRETS))]
    sample: Option<u64>,
    #[arg(id = "judge_seed", long = "seed", value_name = "N", requires = "drawn")]
    seed: Option<u64>,
    #[arg(long)]
    keep_going: bool,
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=64))]
    jobs: Option<u16>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    reply_format: Option<String>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "10")]
    timeout: Duration,
    #[arg(id = "judge_guesses", long = "max-guesses", value_name = "N", value_parser = value_parser!(u32).range(1..=MAX_GUESSES as i64))]
    max_guesses: Option<u32>,
    #[command(flatten)]
    compare: CompareArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

pub fn run(args: Args, context: &Context) -> Done {
    let rules = args.rules.rules(context)?;
    if args.sample.is_none() && rules.secret_count() > MAX_SOLVE_SECRETS {
        return Err(
            context.refuse(TooLarge { secrets: rules.secret_count(), limit: MAX_SOLVE_SECRETS })
        );
    }
    let is_drawn = args.host || args.sample.is_some();
    let seed =
        is_drawn.then(|| args.seed.unwrap_or_else(|| context.host.dice().roll() % DRAWN_SEEDS));
    let role = if args.host { Role::Host } else { Role::Guesser };
    let report = Report { role, seed, is_interrupted: false };
    // A bot that plays every secret may remember its work, so by default it has one process.
    let cores =
        std::thread::available_parallelism().ok().filter(|_| is_drawn).map_or(1, usize::from);
    let run =
        Run::new(Launcher::new(args.program.clone(), args.timeout, context.lang), report, context)?;
    let jobs = args.jobs.map_or(cores, usize::from);
    let mut dice = Dice::from_seed(seed.unwrap_or_default());
    let played = if args.host {
        let seeds = Vec::from_iter((0..args.games.unwrap_or(HOST_GAMES)).map(|_| dice.roll()));
        run.play(seeds.len(), jobs, true, |launcher| {
            let seeds = &seeds;
            move |game| host::play(launcher, rules, game, Dice::from_seed(seeds[game]))
        })
    } else {
        let (secrets, format) =
            (secrets(rules, args.sample, &mut dice), args.format(&rules, context)?);
        run.play(secrets.len(), jobs, args.keep_going, |launcher| {
            let (secrets, mut guesser) = (
                &secrets,
                Guesser::new(launcher, rules, args.most_guesses(&rules), format.clone()),
            );
            move |game| guesser.play(secrets[game])
        })
    };
    let tally = played
        .map_err(|error| source_file::cannot_start(Path::new(&args.program[0]), &error, context))?;
    if !args.host
        && !args.keep_going
        && let Some(failure) = report::first_fault(&tally, context)
    {
        return Err(failure);
    }
    if is_drawn || !tally.faults.is_empty() {
        return report.show(&tally, context);
    }
    let (fields, games) = (report.fields(&tally, context.lang), tally.won.clone());
    // The comparison is slow, and Ctrl-C needs the tally meanwhile.
    drop(tally);
    args.compare.report(rules, &[], games, fields, context)
}

impl Args {
    fn format(&self, rules: &Rules, context: &Context) -> Done<Option<ReplyFormat>> {
        let unfit = || Failure::Usage(t!(context.lang, "judge-bad-format"));
        self.reply_format
            .as_ref()
            .map(|text| ReplyFormat::read(text, rules).ok_or_else(unfit))
            .transpose()
    }

    /// By default a bot has enough guesses to try every secret in turn.
    fn most_guesses(&self, rules: &Rules) -> usize {
        let enough = (rules.secret_count() as usize).clamp(LEAST_GUESSES, MAX_GUESSES);
        self.max_guesses.map_or(enough, |most| most as usize)
    }
}

/// Every secret, lowest first, or a sample of different ones in the order of drawing.
fn secrets(rules: Rules, sample: Option<u64>, dice: &mut Dice) -> Vec<Secret> {
    let Some(size) = sample.filter(|&size| size < rules.secret_count()) else {
        return rules.secrets().collect();
    };
    let mut drawn = HashSet::new();
    let draws = std::iter::repeat_with(|| dice.secret(&rules));
    draws.filter(|&secret| drawn.insert(secret)).take(size as usize).collect()
}
