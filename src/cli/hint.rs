//! `cowbell hint`

use cowbell_game::{Coach, TooLarge};
use cowbell_rules::Secret;
use cowbell_solver::MAX_ADVICE_SECRETS;
use serde::Serialize;
use serde_json::Value;

use super::clue_args::ClueArgs;
use super::context::{Context, Done};
use super::rule_args::RuleArgs;
use crate::terminal::{json, layout, report};

const LISTED: usize = 100;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    clues: ClueArgs,
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    rules: RuleArgs,
}

/// Millions of candidates would take gigabytes as JSON values, so they are written directly.
#[derive(Serialize)]
struct Answer<'a> {
    #[serde(flatten)]
    advice: Value,
    candidates: &'a [Secret],
}

pub fn run(args: Args, context: &Context) -> Done {
    let rules = args.rules.rules(context)?;
    let mut coach = Coach::new(rules).map_err(|error| context.refuse(error))?;
    let clues = args.clues.read(&rules, context)?;
    let listed = if args.all { MAX_ADVICE_SECRETS as usize } else { LISTED };
    let hint = coach
        .hint(&clues, listed)
        .map_err(|contradiction| context.contradiction(&contradiction))?;
    if args.all && hint.remaining > MAX_ADVICE_SECRETS {
        return Err(context.refuse(TooLarge { secrets: hint.remaining, limit: MAX_ADVICE_SECRETS }));
    }
    if context.json {
        Ok(json::print(&Answer { advice: json::advice(&hint), candidates: &hint.candidates })?)
    } else {
        Ok(layout::print(&report::hint(&hint, context.lang))?)
    }
}
