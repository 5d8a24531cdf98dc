//! `cowbell duel`

use cowbell_game::{Level, Mode, Setup};

use super::context::{Context, Done};
use super::game_args::GameArgs;
use super::rule_args::RuleArgs;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_parser = |name: &str| Level::named(name).ok_or("no such level"))]
    level: Option<Level>,
    #[arg(long, conflicts_with_all = ["level", "secret"])]
    friend: bool,
    #[arg(long, value_name = "N")]
    tries: Option<usize>,
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

pub fn run(args: Args, context: &Context) -> Done {
    let mode = if args.friend {
        Mode::Duel
    } else {
        Mode::Computer { level: args.level.unwrap_or_default() }
    };
    args.game
        .play(Setup { tries: args.tries, ..Setup::new(args.rules.rules(context)?, mode) }, context)
}
