//! `cowbell history`

use cowbell_game::Outcome;
use jiff::tz::TimeZone;
use serde_json::{Value, json};

use super::context::{Context, Done};
use crate::i18n::{Lang, t};
use crate::store::{Owner, Summary};
use crate::terminal::layout::{FAINT, fits_screen, paint, table};

/// A person gets a screenful, and a script gets everything.
const SCREENFUL: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
}

pub fn run(args: Args, context: &Context) -> Done {
    let most = args.limit.unwrap_or(if context.json { usize::MAX } else { SCREENFUL });
    let mut games =
        context.query(|store| store.history(&Owner::TERMINAL, most.saturating_add(1)))?;
    let has_more = games.len() > most;
    games.truncate(most);
    context.show(
        || json!({ "games": Value::from_iter(games.iter().map(as_json)) }),
        || match games.is_empty() && !has_more {
            true => vec![t!(context.lang, "no-games")],
            false => {
                let more = has_more.then(|| paint(FAINT, t!(context.lang, "history-more")));
                as_text(&games, context.lang).into_iter().chain(more).collect()
            }
        },
    )
}

fn as_json(game: &Summary) -> Value {
    json!({
        "id": game.id,
        "outcome": game.outcome.map_or("unfinished", Outcome::name),
        "guesses": game.guesses,
        "hints": game.hints,
        "mode": game.mode,
        "date": game.date,
        "rules": game.rules,
        "updated": game.updated,
        "counted": game.counted,
    })
}

fn as_text(games: &[Summary], lang: Lang) -> Vec<String> {
    let zone = TimeZone::system();
    let row = |game: &Summary| {
        vec![
            paint(FAINT, &game.id),
            game.updated.to_zoned_datetime(zone.clone()).strftime("%Y-%m-%d %H:%M").to_string(),
            lang.summary_result(game),
            t!(lang, "guess-count", guesses = game.guesses),
            lang.summary_title(game),
        ]
    };
    let rows: Vec<Vec<String>> = games.iter().map(row).collect();
    let wide = table(&rows, "<<<<<");
    if fits_screen(&wide) {
        return wide;
    }
    rows.iter()
        .flat_map(|row| [row[..2].join("  "), format!("  {}", row[2..].join("  "))])
        .collect()
}
