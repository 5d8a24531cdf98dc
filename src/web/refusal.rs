//! A request that can't be granted. The guard words it in the visitor's language.

use std::sync::Arc;

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use cowbell_game::{MoveError, NameError, ReviewError, SetupError, TooLarge};
use cowbell_rules::{GuessError, RulesError};

use crate::i18n::{Lang, Wording, t};
use crate::store::{ImportError, StoreError};

pub type Answer<T = Response> = Result<T, Refusal>;

#[derive(Clone)]
pub struct Refusal {
    pub status: StatusCode,
    pub reason: Arc<dyn Wording + Send + Sync>,
}

impl Refusal {
    pub fn new(status: StatusCode, key: &'static str) -> Self {
        Self { status, reason: Arc::new(move |lang: Lang| t!(lang, key)) }
    }

    /// For something that the visitor typed or chose.
    pub fn unfit(reason: impl Wording + Send + Sync + 'static) -> Self {
        Self { status: StatusCode::UNPROCESSABLE_ENTITY, reason: Arc::new(reason) }
    }

    /// For a move made on a page that the game has left behind.
    pub fn stale() -> Self {
        Self::new(StatusCode::CONFLICT, "web-stale")
    }

    pub fn not_found() -> Self {
        StatusCode::NOT_FOUND.into()
    }

    pub fn bad_request() -> Self {
        StatusCode::BAD_REQUEST.into()
    }

    pub fn too_many() -> Self {
        StatusCode::TOO_MANY_REQUESTS.into()
    }

    pub fn busy() -> Self {
        StatusCode::SERVICE_UNAVAILABLE.into()
    }
}

impl From<StatusCode> for Refusal {
    fn from(status: StatusCode) -> Self {
        let key = match status {
            StatusCode::NOT_FOUND => "web-not-found",
            StatusCode::PAYLOAD_TOO_LARGE => "web-too-large",
            StatusCode::TOO_MANY_REQUESTS => "web-too-many",
            _ if status.is_server_error() => "web-busy",
            _ => "web-bad-request",
        };
        Self::new(status, key)
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status, axum::Extension(self)).into_response()
    }
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        tracing::error!(?error, "the store failed");
        Self::new(StatusCode::SERVICE_UNAVAILABLE, "web-cannot-save")
    }
}

impl From<MoveError> for Refusal {
    fn from(error: MoveError) -> Self {
        match error {
            MoveError::Over | MoveError::NotYourTurn => {
                Self { status: StatusCode::CONFLICT, ..Self::unfit(error) }
            }
            _ => Self::unfit(error),
        }
    }
}

macro_rules! unfit_input {
    ($($error:ty),*) => {
        $(impl From<$error> for Refusal {
            fn from(error: $error) -> Self {
                Self::unfit(error)
            }
        })*
    };
}
unfit_input!(GuessError, ImportError, NameError, ReviewError, RulesError, SetupError, TooLarge);
