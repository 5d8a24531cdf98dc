//! Requests to calls. What a page looks like is in `pages`.

mod games;
mod history;
mod rooms;
pub mod sheet;

use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Router, middleware};
use tower_http::compression::CompressionLayer;
use tower_http::timeout::TimeoutLayer;

use super::{App, assets, guard, limits};

pub fn router(app: &Arc<App>) -> Router {
    Router::new()
        .route("/", get(games::fresh))
        .route("/new", get(games::chooser))
        .route("/play", get(games::fresh))
        .route("/games/{id}", get(games::show).post(games::play))
        .route("/games/{id}/review/{seat}", get(games::review))
        .route("/helper", get(sheet::helper))
        .route("/crack", get(sheet::crack))
        .route("/history", get(history::show))
        .route("/export", get(history::export))
        .route("/import", post(history::import).layer(DefaultBodyLimit::max(limits::IMPORT_BYTES)))
        .route("/rooms", get(rooms::chooser).post(rooms::create))
        .route("/rooms/{id}", get(rooms::show).post(rooms::act))
        .route("/rooms/{id}/socket", get(rooms::connect))
        .route("/rooms/{id}/qr.svg", get(rooms::qr_code))
        .route("/assets/{edition}/{name}", get(assets::serve))
        .route("/health", get(async || "ok\n"))
        .layer(DefaultBodyLimit::max(limits::FORM_BYTES))
        .layer(TimeoutLayer::with_status_code(StatusCode::SERVICE_UNAVAILABLE, limits::PATIENCE))
        .layer(middleware::from_fn_with_state(app.clone(), guard::guard))
        .layer(CompressionLayer::new())
        .with_state(app.clone())
}
