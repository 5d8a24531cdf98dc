//! `cowbell history`

use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;

use cowbell_game::Outcome;
use cowbell_middle::store::Filter;
use cowbell_middle::{Host, Summary, history};
use cowbell_words::{Lang, t};
use jiff::tz::TimeZone;
use serde_json::{Value, json};

use super::context::{Context, Done};
use crate::terminal::ui::layout::{FAINT, fits_screen, paint, print, table};

/// A person gets a screenful, and a script gets everything.
const SCREENFUL: usize = 20;
const JSON_START: &str = r#"{"games":["#;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
}

pub fn run(args: Args, context: &Context) -> Done {
    let damaged = match context.json {
        true => write_json(args.limit.unwrap_or(usize::MAX), context)?,
        false => write_text(args.limit.unwrap_or(SCREENFUL), context)?,
    };
    context.name_damaged(damaged)
}

/// Writes game by game, so that a long history takes no more memory than a short one. Returns the ids of
/// those that couldn't be read.
fn write_json(mut most: usize, context: &Context) -> Done<Vec<String>> {
    let (mut out, mut damaged) = (BufWriter::new(io::stdout().lock()), Vec::new());
    let (mut written, mut before) = (Ok(()), JSON_START);
    let mut visit = |game| {
        if most == 0 || written.is_err() {
            return ControlFlow::Break(());
        }
        most -= 1;
        match game {
            Ok(game) => {
                written = write!(out, "{before}{}", as_json(&game));
                before = ",";
            }
            Err(id) => damaged.push(id),
        }
        ControlFlow::Continue(())
    };
    context
        .answer(context.host.read(|store| Ok(store.each_summary(Filter::All, 0, &mut visit)?)))?;
    written?;
    writeln!(out, "{}]}}", before.trim_end_matches(','))?;
    out.flush()?;
    Ok(damaged)
}

fn write_text(most: usize, context: &Context) -> Done<Vec<String>> {
    let (lang, page) = (context.lang, context.answer(history::page(&context.host, 0, most))?);
    let games: Vec<&Summary> = page.games.iter().flatten().collect();
    let last_line = match page.has_older {
        true => Some(paint(FAINT, t!(lang, "history-more"))),
        false => page.games.is_empty().then(|| t!(lang, "no-games")),
    };
    print(&as_text(&games, lang).into_iter().chain(last_line).collect::<Vec<_>>())?;
    Ok(page.games.into_iter().filter_map(Result::err).collect())
}

fn as_json(game: &Summary) -> Value {
    json!({
        "id": game.id,
        "outcome": game.outcome.map_or("unfinished", Outcome::name),
        "guesses": game.guesses,
        "hints": game.hints,
        "mode": game.kind,
        "date": game.date,
        "rules": game.rules,
        "updated": game.updated,
        "counted": game.counted,
        "replay": game.is_replay(),
        "checked": game.checked,
    })
}

fn as_text(games: &[&Summary], lang: Lang) -> Vec<String> {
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
    let rows: Vec<Vec<String>> = games.iter().copied().map(row).collect();
    let wide = table(&rows, "<<<<<");
    if fits_screen(&wide) {
        return wide;
    }
    rows.iter()
        .flat_map(|row| [row[..2].join("  "), format!("  {}", row[2..].join("  "))])
        .collect()
}
