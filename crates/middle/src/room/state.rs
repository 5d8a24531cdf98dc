//! A room as it is stored: its members, its game and its latest news.

use cowbell_game::{ModeKind, Name, Setup};
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::round::Round;
use crate::play::Score;
use crate::{Owner, Result, World, token};

/// A room expires after this long without a change.
const IDLE_TIME: SignedDuration = SignedDuration::from_hours(24);
/// During a game, news is shown only this long, as it takes space from the board.
const NEWS_TIME: SignedDuration = SignedDuration::from_secs(15);

/// What the form for a new room asks for.
pub struct NewRoom {
    pub setup: Setup,
    pub name: String,
    /// A random value that is different each time the form is shown.
    pub ticket: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Room {
    pub id: String,
    pub setup: Setup,
    pub creator: Owner,
    pub members: Vec<Member>,
    /// The game under way, or the last one.
    pub round: Option<Round>,
    /// The game before that, kept while a member who sat out the new one may still be reading it.
    #[serde(default)]
    pub(super) earlier: Option<Round>,
    #[serde(default)]
    pub(super) news: Option<News>,
    /// The visitors whose seats were freed most recently, so that they can be told on their return.
    #[serde(default)]
    pub unseated: Vec<Owner>,
    /// How many games have started.
    pub rounds: usize,
    /// Grows with each change, so that a page can tell an old view from a new one.
    pub version: u64,
    pub touched: Timestamp,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Member {
    pub owner: Owner,
    pub name: Name,
    pub score: Score,
    pub wants_rematch: bool,
    /// The id in their history of the last game that they finished here.
    #[serde(default)]
    pub last_game: Option<String>,
    /// A visitor who says that they are this member, in another browser.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub claimant: Option<Owner>,
}

/// Something that a member did, or that happened to them, which the others should hear of.
#[derive(Clone, Serialize, Deserialize)]
pub struct News {
    pub event: Event,
    pub owner: Owner,
    pub name: Name,
    at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Left,
    SeatFreed,
    SeatHandedBack,
    Resigned,
    EndedGame,
}

impl Member {
    pub(super) fn new(owner: Owner, name: Name) -> Self {
        Self {
            owner,
            name,
            score: Score::default(),
            wants_rematch: false,
            last_game: None,
            claimant: None,
        }
    }
}

impl Room {
    /// The id is a hash of the ticket, so that a form that is sent twice makes one room, and of the
    /// creator's key, so that nobody else can work it out.
    pub fn new(form: &NewRoom, creator: Owner, world: &impl World) -> Result<Self> {
        let NewRoom { setup, name, ticket } = form;
        Ok(Self {
            id: token::link_id(&format!("{creator:?} {ticket} {setup:?}")),
            setup: *setup,
            members: vec![Member::new(creator.clone(), Name::among(name, [])?)],
            creator,
            round: None,
            earlier: None,
            news: None,
            unseated: Vec::new(),
            rounds: 0,
            version: 0,
            touched: world.now(),
        })
    }

    pub fn kind(&self) -> ModeKind {
        self.setup.mode.kind()
    }

    /// Whether the room has expired: it is empty, or nothing has happened in it for too long.
    pub fn is_idle(&self, now: Timestamp) -> bool {
        self.members.is_empty() || now.as_second() - self.touched.as_second() >= IDLE_TIME.as_secs()
    }

    pub fn member(&self, owner: &Owner) -> Option<&Member> {
        self.members.iter().find(|member| member.owner == *owner)
    }

    pub fn is_playing(&self) -> bool {
        self.round.as_ref().is_some_and(|round| !round.game.is_over())
    }

    /// The latest game in which `owner` has a seat, and that seat.
    pub fn seat_of(&self, owner: &Owner) -> Option<(&Round, usize)> {
        self.round
            .iter()
            .chain(&self.earlier)
            .find_map(|round| Some((round, round.seat_of(owner)?)))
    }

    pub fn news(&self, now: Timestamp) -> Option<&News> {
        self.news
            .as_ref()
            .filter(|news| !self.is_playing() || news.at.duration_until(now) < NEWS_TIME)
    }

    pub(super) fn announce(&mut self, event: Event, about: &Member, world: &impl World) {
        let (owner, name) = (about.owner.clone(), about.name.clone());
        self.news = Some(News { event, owner, name, at: world.now() });
    }
}
