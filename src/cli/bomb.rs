//! `cowbell bomb`

use cowbell_game::{BOMB_RANGE, Mode, Setup};
use cowbell_rules::Preset;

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
    if *rules.game.get_or_insert(Preset::HighLow) == Preset::HighLow && rules.length.is_none() {
        rules.range.get_or_insert_with(|| BOMB_RANGE.into());
    }
    game.play(Setup::new(rules.rules(context)?, Mode::Bomb), context)
}
