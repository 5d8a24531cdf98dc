//! Rows that a visitor gives: the helper, and the computer guessing. The rows live in the URL, so
//! reloading and going back work, and the server keeps nothing.

use axum::Extension;
use axum::extract::{Query, State};
use cowbell_game::{Contradiction, Hint, Suspect};
use cowbell_rules::{Clue, ClueError, Rules};
use maud::Markup;

use crate::i18n::{Lang, Wording, quoted, t};
use crate::web::fields::Fields;
use crate::web::limits::ROWS;
use crate::web::refusal::{Answer, Refusal};
use crate::web::visit::Visit;
use crate::web::{App, Shared, pages};

const CANDIDATES_LISTED: usize = 100;

pub struct Sheet {
    pub rules: Rules,
    pub rows: Vec<Clue>,
    /// The lines of pasted text that were taken for titles.
    pub skipped_lines: Vec<usize>,
    pub advice: Result<Hint, Contradiction>,
}

impl Sheet {
    /// Rows count from 1.
    pub fn suspect(&self, row: usize) -> Option<&Suspect> {
        self.advice.as_ref().err()?.suspects.iter().find(|suspect| suspect.row == row)
    }
}

pub async fn helper(
    State(app): Shared,
    Extension(visit): Extension<Visit>,
    Query(fields): Query<Fields>,
) -> Answer<Markup> {
    Ok(pages::helper::page(&visit, &read(&app, &fields).await?))
}

pub async fn crack(
    State(app): Shared,
    Extension(visit): Extension<Visit>,
    Query(fields): Query<Fields>,
) -> Answer<Markup> {
    Ok(pages::crack::page(&visit, &read(&app, &fields).await?))
}

/// Reads the rows (`guess` and `reply`), less one to `delete`, with a reply to `mend` as
/// `ROW=REPLY`, and with the lines to `add`.
async fn read(app: &App, fields: &Fields) -> Answer<Sheet> {
    let rules = fields.rules()?;
    let mend = fields.get("mend").and_then(|mend| mend.split_once('='));
    let mut rows = Vec::new();
    for (row, (guess, reply)) in (1..).zip(fields.all("guess").zip(fields.all("reply"))) {
        if fields.number("delete") == Some(row)
            || [guess, reply].iter().all(|text| text.trim().is_empty())
        {
            continue;
        }
        let reply =
            mend.filter(|(mended, _)| mended.parse() == Ok(row)).map_or(reply, |(_, reply)| reply);
        let read = || Ok(Clue { guess: rules.read_guess(guess)?, reply: rules.read_reply(reply)? });
        rows.push(read().map_err(|error: ClueError| {
            let text = quoted(&format!("{guess} {reply}"));
            Refusal::unfit(move |lang: Lang| {
                t!(lang, "bad-clue", row = row, text = text, reason = error.text(lang))
            })
        })?);
    }
    let added = rules
        .read_clue_file(fields.all("add").collect::<Vec<_>>().join("\n").as_bytes())
        .map_err(Refusal::unfit)?;
    rows.extend(added.clues);
    if rows.len() > ROWS {
        return Err(Refusal::unfit(|lang: Lang| t!(lang, "too-many-clues", most = ROWS)));
    }
    let clues = rows.clone();
    let advice =
        app.solver.coach(rules, move |mut coach| coach.hint(&clues, CANDIDATES_LISTED)).await?;
    Ok(Sheet { rules, rows, skipped_lines: added.skipped_lines, advice })
}
