//! `cowbell crack`

use cowbell_game::{Crack, CrackState};
use cowbell_middle::helper::crack::Cracking;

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
    let game =
        Crack::new(given.rules, given.clues.clone()).map_err(|error| context.refuse(error))?;
    let other_flags =
        matches!(game.state(), CrackState::Stuck(_)).then(|| given.other_flags(context.lang));
    Ok(crack::run(
        context.console(),
        Cracking::new(game, &given.transcript),
        other_flags.flatten(),
    )?)
}
