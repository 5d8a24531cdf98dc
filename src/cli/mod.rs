//! The command line: arguments to calls, and results to text or JSON.

mod bomb;
mod challenge;
mod clue_args;
mod comparison;
mod completions;
mod context;
mod crack;
mod duel;
mod explain;
mod game_args;
mod hint;
mod history;
mod judge;
mod out_file;
mod parse;
mod play;
mod practice;
mod puzzle;
mod review;
mod rule_args;
mod score;
mod serve;
mod solve;
mod stats;
mod transfer;
mod verify;
mod waiting;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ColorChoice, Parser, Subcommand};
use cowbell_words::{Lang, t};

use crate::store::DataFolder;
use crate::terminal::TerminalHost;
use crate::terminal::ui::{layout, windows};
use context::{Context, Done};

// Help texts are messages like any other: `parse` adds them, as `command-NAME` and `flag-NAME`.
#[derive(Parser)]
#[command(name = "cowbell", bin_name = "cowbell", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[arg(long, global = true, value_parser = |tag: &str| Lang::from_tag(tag).ok_or("no such language"))]
    lang: Option<Lang>,
    #[arg(long, global = true)]
    json: bool,
    #[arg(long, global = true, value_name = "WHEN")]
    color: Option<ColorChoice>,
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Args),
    Crack(crack::Args),
    Duel(duel::Args),
    Bomb(bomb::Args),
    Challenge(challenge::Args),
    Hint(hint::Args),
    Review(review::Args),
    Explain(explain::Args),
    Puzzle(puzzle::Args),
    Practice(practice::Args),
    Score(score::Args),
    Solve(solve::Args),
    Verify(verify::Args),
    Judge(judge::Args),
    History(history::Args),
    Stats,
    Export,
    Import(transfer::ImportArgs),
    Serve(serve::Args),
    Completions(completions::Args),
}

pub fn run(arguments: Vec<OsString>) -> ExitCode {
    // A double click gives no argument, and a dropped file one. More come from a script, which mustn't wait.
    let has_own_window = arguments.len() <= 2 && windows::has_own_window();
    let lang = parse::language(&arguments);
    let as_json = parse::own_words(&arguments).contains(&"--json");
    let done =
        parse::parse(arguments, lang).and_then(|cli| cli.map_or(Ok(()), |cli| dispatch(cli, lang)));
    let Err(failure) = done else { return ExitCode::SUCCESS };
    let exit_code = failure.report(lang, as_json);
    if has_own_window && !as_json {
        layout::warn(&t!(lang, "enter-to-close"));
        _ = std::io::stdin().read_line(&mut String::new());
    }
    exit_code
}

fn dispatch(cli: Cli, lang: Lang) -> Done {
    match cli.color {
        Some(ColorChoice::Always) => anstream::ColorChoice::Always.write_global(),
        Some(ColorChoice::Never) => anstream::ColorChoice::Never.write_global(),
        _ => {}
    }
    let from_environment =
        || std::env::var_os("COWBELL_DATA_DIR").filter(|dir| !dir.is_empty()).map(PathBuf::from);
    let context = &Context {
        lang,
        json: cli.json,
        host: TerminalHost::new(DataFolder::new(cli.data_dir.or_else(from_environment))),
    };
    let done = match cli.command {
        Command::Play(args) => play::run(args, context),
        Command::Crack(args) => crack::run(args, context),
        Command::Duel(args) => duel::run(args, context),
        Command::Bomb(args) => bomb::run(args, context),
        Command::Challenge(args) => challenge::run(args, context),
        Command::Hint(args) => hint::run(args, context),
        Command::Review(args) => review::run(args, context),
        Command::Explain(args) => explain::run(args, context),
        Command::Puzzle(args) => puzzle::run(args, context),
        Command::Practice(args) => practice::run(args, context),
        Command::Score(args) => score::run(args, context),
        Command::Solve(args) => solve::run(args, context),
        Command::Verify(args) => verify::run(args, context),
        Command::Judge(args) => judge::run(args, context),
        Command::History(args) => history::run(args, context),
        Command::Stats => stats::run(context),
        Command::Export => transfer::export(context),
        Command::Import(args) => transfer::import(args, context),
        Command::Serve(args) => serve::run(args, context),
        Command::Completions(args) => completions::run(args, context),
    };
    context.host.close();
    done
}
