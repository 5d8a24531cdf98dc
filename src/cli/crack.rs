//! `cowbell crack`

use cowbell_game::CrackState;
use cowbell_middle::helper::crack::Crack;

use super::clue_args::ClueArgs;
use super::context::{Context, Done};
use crate::terminal::helper::crack;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    clues: ClueArgs,
    // `crack` never saves. Scripts pass this to every game alike, so it is accepted.
    #[arg(long, hide = true)]
    no_save: bool,
}

pub fn run(args: Args, context: &Context) -> Done {
    let given = args.clues.read(context)?;
    let game = context.answer(Crack::new(&given.transcript))?;
    let other_flags =
        matches!(game.state(), CrackState::Stuck(_)).then(|| given.other_flags(context.lang));
    Ok(crack::run(context.console(), game, other_flags.flatten())?)
}
