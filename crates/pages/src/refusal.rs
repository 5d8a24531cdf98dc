//! A request that can't be granted, with its HTTP status and its page.

use cowbell_game::MoveError;
use cowbell_middle::Error;
use cowbell_middle::error::{ChallengeError, RoomError};
use cowbell_words::{Wording, t};
use maud::Markup;

use crate::Visit;
use crate::ui::layout;

#[derive(Clone, Debug)]
pub enum Refusal {
    Error(Error),
    /// The helper's rows can't be read. `offers` has buttons that read them in another way.
    Unread {
        error: Error,
        offers: Markup,
    },
    WrongMethod,
    TooLarge,
    HeadTooLarge,
    ForeignOrigin,
    NoCookie,
}

impl<E: Into<Error>> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self::Error(error.into())
    }
}

impl Refusal {
    pub fn status(&self) -> u16 {
        let error = match self {
            Self::ForeignOrigin | Self::NoCookie => return 403,
            Self::WrongMethod => return 405,
            Self::TooLarge => return 413,
            Self::HeadTooLarge => return 431,
            Self::Error(error) | Self::Unread { error, .. } => error,
        };
        match error {
            Error::Malformed => 400,
            Error::Challenge(error) => match error {
                ChallengeError::Garbled
                | ChallengeError::Newer
                | ChallengeError::OnAServer
                | ChallengeError::NameRemoved => 422,
                ChallengeError::NotFound => 404,
                ChallengeError::Removed
                | ChallengeError::NotTheMaker
                | ChallengeError::KnowsSecret => 403,
                ChallengeError::Closed
                | ChallengeError::Full
                | ChallengeError::NotEntered
                | ChallengeError::Revealed
                | ChallengeError::StillOpen => 409,
                ChallengeError::TooMany => 429,
                ChallengeError::RanksNotReady => 503,
            },
            Error::Room(RoomError::NotAMember) => 403,
            Error::NotFound
            | Error::NoReview
            | Error::NothingToExport
            | Error::Room(RoomError::NotFound) => 404,
            Error::TooOften | Error::Room(RoomError::TooMany) => 429,
            Error::Stale
            | Error::ReviewLater
            | Error::Room(_)
            | Error::Move(MoveError::Over | MoveError::NotYourTurn) => 409,
            Error::NeedsConfirmation(_) => 428,
            Error::Busy | Error::Store(_) => 503,
            Error::HistoryFull | Error::HostFull => 507,
            // Something that the visitor typed or chose.
            _ => 422,
        }
    }

    pub fn page(&self, visit: &Visit) -> String {
        let lang = visit.lang;
        let reason = match self {
            Self::Error(Error::Store(_)) => t!(lang, "web-cannot-save"),
            Self::Error(error) | Self::Unread { error, .. } => error.text(lang),
            Self::WrongMethod => t!(lang, "web-bad-request"),
            Self::TooLarge => {
                t!(lang, "web-too-large", mebibytes = visit.hosting.import_bytes() >> 20)
            }
            Self::HeadTooLarge => t!(lang, "web-head-too-large"),
            Self::ForeignOrigin => t!(lang, "web-foreign"),
            Self::NoCookie => t!(lang, "web-no-cookie"),
        };
        let offers = match self {
            Self::Unread { offers, .. } => offers.clone(),
            _ => Default::default(),
        };
        layout::refusal(visit, &reason, offers).document(visit)
    }
}
