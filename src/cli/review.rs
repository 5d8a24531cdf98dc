//! `cowbell review`

use cowbell_game::ReviewError;
use cowbell_middle::learn::review::{self, Reasoned};
use cowbell_middle::play::BoardStyle;
use cowbell_middle::{Error, SavedGame, history};
use cowbell_words::{Lang, Telling, t};

use super::clue_args::ClueArgs;
use super::context::{Context, Done};
use crate::terminal::learn::{findings, report};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    clues: ClueArgs,
    #[arg(long, conflicts_with_all = ["clues", "file"])]
    id: Option<String>,
}

pub fn run(args: Args, context: &Context) -> Done {
    if !args.clues.is_empty() {
        let given = args.clues.read(context)?;
        return match review::of_clues(&context.host, given.rules, &given.clues) {
            Err(Error::Review(ReviewError::Contradiction(it))) => {
                Err(given.contradiction(&it, context))
            }
            reasoned => show(&*context.answer(reasoned)?, false, None, context),
        };
    }
    let saved = saved_game(args.id.as_deref(), context)?;
    let review = context.answer(review::of_game(&context.host, &saved, saved.seat))?;
    args.clues.rules.warn_if_overruled(review.reasoned.rules, context);
    let id = saved.game.is_over().then_some(&*saved.id);
    show(&review.reasoned, review.is_against_evil, id, context)
}

/// With the `id` of a finished game, the text says how to practise its costliest turn.
fn show(reasoned: &Reasoned, is_against_evil: bool, id: Option<&str>, context: &Context) -> Done {
    let telling = Telling::new(reasoned, BoardStyle::Plain, is_against_evil, context.lang);
    context.show(
        || findings::review(reasoned, context.lang),
        || report::review(&telling, id, context.lang),
    )
}

fn saved_game(id: Option<&str>, context: &Context) -> Done<SavedGame> {
    let host = &context.host;
    match id {
        Some(id) => {
            context.answer(SavedGame::load(host, id))?.ok_or_else(|| context.no_such_game(id))
        }
        None => context
            .answer(history::last_with_review(host))?
            .ok_or_else(|| context.refuse(|lang: Lang| t!(lang, "nothing-to-review"))),
    }
}
