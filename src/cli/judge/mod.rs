//! `cowbell judge`

mod bot;
mod fault;

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use cowbell_game::{MAX_GUESSES, TooLarge};
use cowbell_rules::{Clue, Rules, Secret};
use cowbell_solver::MAX_SOLVE_SECRETS;

use super::comparison::{CompareArgs, Won};
use super::context::{Context, Done};
use super::rule_args::RuleArgs;
use super::waiting::{self, seconds};
use crate::signals;
use bot::{Bot, Output, Process};
use fault::Fault;

/// The default for `--max-guesses` is never lower, so that a bot may guess at random in a tiny
/// game.
const LEAST_GUESSES: usize = 100;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "PROGRAM", required = true, trailing_var_arg = true)]
    program: Vec<OsString>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "10")]
    timeout: Duration,
    #[arg(id = "judge_guesses", long = "max-guesses", value_name = "N", value_parser = clap::value_parser!(u32).range(1..=MAX_GUESSES as i64))]
    max_guesses: Option<u32>,
    #[command(flatten)]
    compare: CompareArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

pub fn run(args: Args, context: &Context) -> Done {
    let rules = args.rules.rules(context)?;
    if rules.secret_count() > MAX_SOLVE_SECRETS {
        return Err(
            context.refuse(TooLarge { secrets: rules.secret_count(), limit: MAX_SOLVE_SECRETS })
        );
    }
    let process = Process::default();
    let on_signal = process.clone();
    // The bot has a process group of its own, which the terminal's Ctrl-C doesn't reach.
    signals::on_stop(move || {
        let _held = on_signal.kill();
        std::process::exit(130);
    })?;
    let games = play_all(&args, rules, &process, context)?;
    args.compare.report(rules, &[], games, context)
}

fn play_all(args: &Args, rules: Rules, process: &Process, context: &Context) -> Done<Vec<Won>> {
    let program = &args.program[0];
    let start = || {
        Bot::start(program, &args.program[1..], process)
            .map_err(|error| context.refuse_file(Path::new(program), error))
    };
    let (bar, mut bot, mut games) = (waiting::bar(rules.secret_count()), start()?, Vec::new());
    for secret in rules.secrets() {
        let mut rows = Vec::new();
        let mut played = play(args, rules, &mut bot, secret, &mut rows);
        if matches!(played, Err(Fault::Died(_))) && rows.is_empty() && !games.is_empty() {
            drop(bot);
            bot = start()?;
            played = play(args, rules, &mut bot, secret, &mut rows);
        }
        if let Err(fault) = played {
            drop(bar);
            return Err(fault.report(secret, &rows, &bot.kill_and_read_errors(), context));
        }
        games.push(Won::of(&rows));
        bar.inc(1);
        bar.set_message(format!("{}/{}", games.len(), rules.secret_count()));
    }
    bot.close_input();
    Ok(games)
}

fn play(
    args: &Args,
    rules: Rules,
    bot: &mut Bot,
    secret: Secret,
    rows: &mut Vec<Clue>,
) -> Result<(), Fault> {
    // By default a bot has enough guesses to try every secret in turn.
    let enough = (rules.secret_count() as usize).clamp(LEAST_GUESSES, MAX_GUESSES);
    while rows.len() < args.max_guesses.map_or(enough, |most| most as usize) {
        let text = match bot.listen(args.timeout) {
            Output::Line(text) => text,
            Output::Silence => return Err(Fault::Silent(args.timeout)),
            Output::Flood => return Err(Fault::Floods),
            Output::End => return Err(Fault::Died(bot.close_input())),
        };
        let guess = rules.read_guess(&text).map_err(|error| Fault::Illegal(text, error))?;
        let clue = Clue::scored(secret, guess);
        rows.push(clue);
        if !bot.tell(clue.reply.to_string()) {
            return Err(Fault::Floods);
        }
        if clue.is_win() {
            return Ok(());
        }
    }
    Err(Fault::NeverWins(rows.len()))
}
