//! `cowbell solve --openings`

use cowbell_rules::{Clue, Rules};
use cowbell_solver::{Opening, openings};
use cowbell_words::t;
use serde_json::{Map, json};

use super::failure;
use crate::cli::clue_args::Given;
use crate::cli::context::{Context, Done, Failure};

pub fn list(given: &Given, context: &Context) -> Done {
    let listed = match given.rules {
        Rules::Codes(rules) => openings(rules, &given.clues),
        Rules::Numbers(_) => Ok(None),
    };
    let listed = listed.map_err(|error| failure::of(error, given, None, context))?;
    let listed = listed.ok_or_else(|| Failure::Usage(t!(context.lang, "openings-unlisted")))?;
    let fields = |Opening { guess, replies, .. }: &Opening| {
        let sizes = replies.iter().map(|(reply, secrets)| (reply.to_string(), json!(secrets)));
        json!({ "guess": guess, "replies": Map::from_iter(sizes) })
    };
    let lines = |opening: &Opening| {
        let line =
            |&(reply, secrets)| format!("{} {secrets}", Clue { guess: opening.guess, reply });
        opening.replies.iter().map(line).collect::<Vec<_>>()
    };
    context.show(
        || json!({ "openings": Vec::from_iter(listed.iter().map(fields)) }),
        || listed.iter().flat_map(lines).collect(),
    )
}
