//! `cowbell review`

use cowbell_game::{Coach, Mode, ReviewError};
use cowbell_rules::{Clue, Rules};

use super::clue_args::ClueArgs;
use super::context::{Context, Done, Failure};
use super::rule_args::RuleArgs;
use crate::i18n::{quoted, t};
use crate::store::Owner;
use crate::terminal::{json, report};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    clues: ClueArgs,
    #[arg(long, conflicts_with_all = ["clues", "file"])]
    id: Option<String>,
    #[command(flatten)]
    rules: RuleArgs,
}

pub fn run(args: Args, context: &Context) -> Done {
    let (rules, clues) = if args.clues.is_empty() {
        saved_game(args.id.as_deref(), context)
            .inspect(|&(rules, _)| args.rules.warn_if_overruled(rules, context))?
    } else {
        let rules = args.rules.rules(context)?;
        (rules, args.clues.read(&rules, context)?)
    };
    let mut coach = Coach::new(rules).map_err(|error| context.refuse(error))?;
    let review = coach.review(&clues).map_err(|error| match error {
        ReviewError::Contradiction(contradiction) => context.contradiction(&contradiction),
        other => context.refuse(other),
    })?;
    context.show(|| json::review(&review), || report::review(&review, context.lang))
}

fn saved_game(id: Option<&str>, context: &Context) -> Done<(Rules, Vec<Clue>)> {
    let (lang, owner) = (context.lang, &Owner::TERMINAL);
    let saved = match id {
        Some(id) => context
            .query(|store| store.game(owner, id))?
            .ok_or_else(|| t!(lang, "no-such-game", id = quoted(id))),
        None => context
            .query(|store| store.last_reviewable(owner))?
            .ok_or_else(|| t!(lang, "nothing-to-review")),
    };
    let view = saved.map_err(Failure::Usage)?.view();
    if view.setup.mode == Mode::Bomb {
        return Err(Failure::Usage(t!(lang, "bomb-has-no-review")));
    }
    Ok((view.setup.rules, view.clues))
}
