//! `cowbell hint`

use cowbell_game::{Coach, TooLarge};
use cowbell_rules::{Clue, Secret};
use cowbell_solver::MAX_ADVICE_SECRETS;
use serde::Serialize;
use serde_json::Value;

use super::clue_args::ClueArgs;
use super::context::{Context, Done};
use crate::terminal::json;
use crate::terminal::learn::{findings, report};
use crate::terminal::ui::layout;

const LISTED: usize = 100;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    clues: ClueArgs,
    #[arg(long)]
    all: bool,
}

/// Millions of candidates would take gigabytes as JSON values, so they are written directly.
#[derive(Serialize)]
struct Answer<'a> {
    #[serde(flatten)]
    advice: Value,
    clues: Vec<String>,
    candidates: &'a [Secret],
}

pub fn run(args: Args, context: &Context) -> Done {
    let given = args.clues.read(context)?;
    let mut coach = Coach::new(given.rules).map_err(|error| context.refuse(error))?;
    let listed = if args.all { MAX_ADVICE_SECRETS as usize } else { LISTED };
    let hint = coach
        .hint(&given.clues, listed)
        .map_err(|contradiction| given.contradiction(&contradiction, context))?;
    if args.all && hint.remaining > MAX_ADVICE_SECRETS {
        return Err(context.refuse(TooLarge { secrets: hint.remaining, limit: MAX_ADVICE_SECRETS }));
    }
    if context.json {
        let clues = given.clues.iter().map(Clue::to_string).collect();
        Ok(json::print(&Answer {
            advice: findings::advice(&hint),
            clues,
            candidates: &hint.candidates,
        })?)
    } else {
        Ok(layout::print(&report::hint(&hint, context.lang))?)
    }
}
