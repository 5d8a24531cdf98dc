//! `cowbell practice`

use cowbell_middle::Error;
use cowbell_middle::learn::practice::{Exercise, Queue};
use cowbell_words::t;
use serde_json::json;

use super::context::{Context, Done};
use crate::terminal::learn::practice::exercise;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "ID", requires = "turn")]
    id: Option<String>,
    #[arg(long, value_name = "N", requires = "id")]
    turn: Option<usize>,
}

pub fn run(args: Args, context: &Context) -> Done {
    let (lang, host) = (context.lang, &context.host);
    if let Some((id, turn)) = args.id.zip(args.turn) {
        let chosen = match Exercise::of(host, &id, turn) {
            Err(Error::NotFound) => Err(context.no_such_game(&id)),
            found => context.answer(found),
        }?;
        return Ok(exercise(&mut context.console(), host, &chosen).map(drop)?);
    }
    let (queue, mut console) = (context.answer(Queue::gather(host))?, context.console());
    if queue.waiting() > 0 {
        console.banner(&[t!(lang, "practice-waiting", count = queue.waiting()), String::new()])?;
    }
    for next in queue.exercises(host) {
        if !exercise(&mut console, host, &next)? {
            return Ok(());
        }
    }
    console.say(lang.practice_end(&queue))?;
    console.event("end", json!({ "positions": queue.waiting() }))?;
    Ok(console.keep()?)
}
