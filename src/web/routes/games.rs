//! A visitor's own games, alone or against the computer.

use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect};
use axum::{Extension, Form};
use cowbell_game::{COMPUTER_SEAT, Computer, Game, Mode, Move, Setup};
use maud::Markup;

use crate::chance;
use crate::i18n::Wording;
use crate::store::SavedGame;
use crate::web::fields::{Fields, link, rules_pairs};
use crate::web::refusal::{Answer, Refusal};
use crate::web::visit::Visit;
use crate::web::{App, Shared, pages};

pub async fn chooser(Extension(visit): Extension<Visit>) -> Markup {
    pages::chooser::alone(&visit)
}

/// A game that is ready for its first move. That move makes and saves the real game, with a
/// secret of its own, so looking at a page writes nothing.
pub async fn fresh(
    State(app): Shared,
    Extension(visit): Extension<Visit>,
    Query(fields): Query<Fields>,
) -> Answer {
    if fields.get("mode") == Some("crack") {
        return Ok(Redirect::to(&link("/crack", &rules_pairs(fields.rules()?))).into_response());
    }
    let setup = own_setup(&fields, &visit)?;
    let (owner, is_first_page) = (visit.owner.clone(), visit.uri.path() == "/");
    let begun = app.database.run(move |store| match setup.mode.date() {
        Some(date) => store.daily(&owner, &setup.rules, date),
        None if is_first_page => store.last_unfinished(&owner),
        None => Ok(None),
    });
    Ok(match begun.await? {
        Some(daily) if setup.mode.date().is_some() => to_game(&daily.id),
        unfinished => {
            // An imported game of several people has nobody here to play the other seats.
            let unfinished = unfinished.filter(|saved| saved.game.setup().mode.has_one_person());
            let saved = SavedGame::new(Game::new(setup, &mut chance::dice())?, 0, Vec::new(), true);
            pages::game::fresh(&visit, &saved, unfinished.as_ref()).into_response()
        }
    })
}

pub async fn show(
    State(app): Shared,
    Extension(visit): Extension<Visit>,
    Path(id): Path<String>,
) -> Answer<Markup> {
    let saved = load(&app, &visit, &id).await?.ok_or_else(Refusal::not_found)?;
    let mut hint = None;
    if saved.game.hints_this_turn() > 0 {
        let (game, seat, lang) = (saved.game.clone(), saved.seat, visit.lang);
        let given = app
            .solver
            .run(game.setup().rules, move |_| game.hint(seat).map(|hint| hint.text(lang)))
            .await;
        hint = given.unwrap_or_else(|refusal| Some(refusal.reason.text(lang)));
    }
    Ok(pages::game::saved(&visit, &saved, hint))
}

pub async fn play(
    State(app): Shared,
    Extension(visit): Extension<Visit>,
    Path(id): Path<String>,
    Form(fields): Form<Fields>,
) -> Answer {
    // A request that loses a race with another is judged again, against what that one left.
    loop {
        let mut saved = match load(&app, &visit, &id).await? {
            Some(saved) => saved,
            None if fields.get("mode").is_some() && SavedGame::is_id(&id) => {
                let mut saved = SavedGame::new(
                    Game::new(own_setup(&fields, &visit)?, &mut chance::dice())?,
                    0,
                    Vec::new(),
                    true,
                );
                saved.id.clone_from(&id);
                saved
            }
            None => return Err(Refusal::not_found()),
        };
        let (seat, setup) = (saved.seat, *saved.game.setup());
        saved.game = match fields.next_move(&saved.game, seat)? {
            None => return Ok(to_game(&id)),
            Some(Move::Abandon) => return Err(Refusal::bad_request()),
            Some(action) if matches!(setup.mode, Mode::Evil | Mode::Computer { .. }) => {
                app.solver.run(setup.rules, move |_| advance(saved.game, seat, action)).await??
            }
            Some(action) => advance(saved.game, seat, action)?,
        };
        let owner = visit.owner.clone();
        if app.database.run(move |store| store.save_unless_changed(&owner, &mut saved)).await? {
            return Ok(to_game(&id));
        }
    }
}

/// Only a finished game has a review, and it is asked of the visitor's own copy.
pub async fn review(
    State(app): Shared,
    Extension(visit): Extension<Visit>,
    Path((id, seat)): Path<(String, usize)>,
) -> Answer<Markup> {
    let saved = load(&app, &visit, &id)
        .await?
        .filter(|saved| seat < saved.game.setup().seats)
        .ok_or_else(Refusal::not_found)?;
    let view = saved.game.view(seat);
    if !view.is_over() {
        return Err(Refusal::new(StatusCode::CONFLICT, "web-review-later"));
    }
    if view.setup.mode == Mode::Bomb {
        return Err(Refusal::new(StatusCode::NOT_FOUND, "bomb-has-no-review"));
    }
    let review = app.solver.review(view.setup.rules, view.clues).await?;
    Ok(pages::review::page(&visit, &saved, &review, seat))
}

/// The visitor's move, and the computer's answer to it.
fn advance(mut game: Game, seat: usize, action: Move) -> Answer<Game> {
    let setup = *game.setup();
    let mut computer = match setup.mode {
        Mode::Computer { level } => Some(Computer::new(setup.rules, level, chance::dice())?),
        _ => None,
    };
    game.play(seat, action)?;
    while let Some(action) =
        computer.as_mut().and_then(|computer| computer.choose(&game.view(COMPUTER_SEAT)))
    {
        game.play(COMPUTER_SEAT, action)?;
    }
    Ok(game)
}

fn own_setup(fields: &Fields, visit: &Visit) -> Answer<Setup> {
    Some(fields.setup(visit.today)?)
        .filter(|setup| setup.mode.has_one_person())
        .ok_or_else(Refusal::bad_request)
}

async fn load(app: &App, visit: &Visit, id: &str) -> Answer<Option<SavedGame>> {
    let (owner, id) = (visit.owner.clone(), id.to_owned());
    app.database.run(move |store| store.game(&owner, &id)).await
}

fn to_game(id: &str) -> axum::response::Response {
    Redirect::to(&format!("/games/{id}")).into_response()
}
