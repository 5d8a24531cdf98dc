//! `cowbell score`

use std::ffi::OsString;

use cowbell_rules::Reply;
use cowbell_words::{Wording, t};
use serde_json::json;

use super::context::{Context, Done, Failure};
use super::rule_args::RuleArgs;
use crate::terminal::codes::Coded;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "SECRET")]
    scored_secret: OsString,
    #[arg(value_name = "GUESS")]
    scored_guess: OsString,
    #[command(flatten)]
    rules: RuleArgs,
}

pub fn run(args: Args, context: &Context) -> Done {
    let (lang, rules) = (context.lang, args.rules.rules(context)?);
    let text = |argument| context.decode(argument);
    let blame = |key| {
        move |error: cowbell_rules::GuessError| Failure::Refused {
            code: error.code(),
            message: t!(lang, key, reason = error.text(lang)),
        }
    };
    let secret = rules.read_secret(&text(&args.scored_secret)?).map_err(blame("bad-secret"))?;
    let guess = rules.read_guess(&text(&args.scored_guess)?).map_err(blame("bad-guess"))?;
    let reply = Reply::score(secret, guess);
    context.show(
        || json!({ "secret": secret, "guess": guess, "feedback": reply }),
        || vec![reply.text(lang)],
    )
}
