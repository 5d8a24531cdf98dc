//! What `solve` says when it has no strategy to show.

use cowbell_game::Contradiction;
use cowbell_solver::SolveError;
use cowbell_words::t;
use serde_json::json;

use crate::cli::clue_args::Given;
use crate::cli::context::{Context, Failure};

pub fn of(error: SolveError, given: &Given, cap: Option<u32>, context: &Context) -> Failure {
    let no_strategy = |key, proven| {
        let reason = t!(context.lang, key, guesses = cap.unwrap_or_default());
        context.answer_no(
            "no_strategy",
            json!({ "max_guesses": cap, "found": false, "proven": proven }),
            reason,
        )
    };
    match error {
        SolveError::TooLarge(error) => context.refuse(error),
        SolveError::NoStrategy => no_strategy("solve-no-strategy", true),
        SolveError::NoneFound => no_strategy("solve-none-found", false),
        SolveError::Contradiction => {
            given.contradiction(&Contradiction::find(&given.rules, &given.clues), context)
        }
        SolveError::Checkpoint(_) => Failure::Usage(t!(context.lang, "checkpoint-damaged")),
    }
}
