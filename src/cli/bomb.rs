//! `cowbell bomb`

use cowbell_game::{Mode, ModeKind, Setup};

use super::context::{Context, Done};
use super::game_args::GameArgs;
use super::rule_args::RuleArgs;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

pub fn run(Args { game, mut rules }: Args, context: &Context) -> Done {
    rules.game = rules.game.or(ModeKind::Bomb.only_game());
    let rules = ModeKind::Bomb.rules(rules.settings()).map_err(|error| context.refuse(error))?;
    game.play(Setup::new(rules, Mode::Bomb), context)
}
