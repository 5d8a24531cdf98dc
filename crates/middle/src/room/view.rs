//! What one visitor may see of a room. It has no secret that they must find, and no visitor's key.

use cowbell_game::{Name, Setup};
use cowbell_rules::Guess;
use jiff::{SignedDuration, Timestamp};

use super::presence::Presence;
use super::round::Round;
use super::seating::Offer;
use super::state::{Event, Member, Room};
use super::watching::Watched;
use crate::Owner;
use crate::play::{Scene, Score};

pub struct RoomView {
    pub id: String,
    pub setup: Setup,
    pub version: u64,
    /// How many games have started.
    pub rounds: usize,
    pub is_playing: bool,
    pub is_full: bool,
    pub is_for_two: bool,
    pub members: Vec<MemberView>,
    /// The members who have left a full room, and whose seats could be freed.
    pub departed: Vec<Name>,
    /// Whether the viewer's seat was freed while they were away.
    pub lost_seat: bool,
    /// The name of the seat that the viewer has asked to have back.
    pub claimed_seat: Option<Name>,
    /// `None` for a visitor who hasn't joined, and so sees nothing of the game.
    pub inside: Option<Inside>,
}

pub struct MemberView {
    pub name: Name,
    pub score: Score,
    pub is_viewer: bool,
    pub is_here: bool,
}

/// What only a member sees.
pub struct Inside {
    /// The latest game in which the viewer has a seat.
    pub game: Option<SeatedGame>,
    /// The game under way, for a viewer who has no seat in it and no result to read.
    pub watched: Option<Watched>,
    /// The seats that somebody asks to have back, if the viewer may answer, and whether each can
    /// change hands now.
    pub claims: Vec<(Name, bool)>,
    /// The room's latest game, if it is over.
    pub latest_result: Option<Scene>,
    /// The id in the viewer's history of the last game that they finished here.
    pub last_game: Option<String>,
    /// What another member has just done.
    pub news: Option<(Event, Name)>,
    pub countdown: Option<Countdown>,
    pub can_hurry: bool,
    /// If the viewer may end the game: the players whom it waits for.
    pub can_end_without: Option<Vec<Name>>,
    pub offer: Option<Offer>,
    /// The members who are here, and have asked for a rematch.
    pub want_rematch: Vec<Name>,
    /// The other members whom the next game waits for.
    pub unready: Vec<Name>,
    pub can_leave: bool,
    pub can_free_seats: bool,
}

pub struct SeatedGame {
    /// The game's id in the viewer's history, once it is over.
    pub id: String,
    pub scene: Scene,
    /// `false` if the room has started another game without the viewer.
    pub is_latest: bool,
    /// The guesses that the host made for players whose time ran out.
    pub stood_in: Vec<(Name, Guess)>,
}

/// The time until the host guesses for a player.
pub struct Countdown {
    pub name: Name,
    pub left: SignedDuration,
    /// Whether the others started it, for a player who is there but slow.
    pub is_hurried: bool,
}

/// A line in the list of a visitor's rooms.
pub struct RoomSummary {
    pub id: String,
    pub setup: Setup,
    pub names: Vec<Name>,
    pub is_viewers_turn: bool,
}

fn names<'a>(members: impl IntoIterator<Item = &'a Member>) -> Vec<Name> {
    members.into_iter().map(|member| member.name.clone()).collect()
}

impl Room {
    pub fn view(&self, viewer: &Owner, presence: &dyn Presence, now: Timestamp) -> RoomView {
        let member_view = |member: &Member| MemberView {
            name: member.name.clone(),
            score: member.score,
            is_viewer: member.owner == *viewer,
            is_here: member.owner == *viewer || presence.is_here(&member.owner),
        };
        RoomView {
            id: self.id.clone(),
            setup: self.setup,
            version: self.version,
            rounds: self.rounds,
            is_playing: self.is_playing(),
            is_full: self.is_full(),
            is_for_two: self.is_for_two(),
            members: self.members.iter().map(member_view).collect(),
            departed: names(self.departed(presence)),
            lost_seat: self.unseated.contains(viewer),
            claimed_seat: self
                .claimed(presence)
                .find(|it| it.claimant.as_ref() == Some(viewer))
                .map(|it| it.name.clone()),
            inside: self.member(viewer).map(|member| self.inside(member, presence, now)),
        }
    }

    fn inside(&self, member: &Member, presence: &dyn Presence, now: Timestamp) -> Inside {
        let (viewer, round) = (&member.owner, self.round.as_ref());
        let game = self.seat_of(viewer).map(|(round, seat)| self.seated_game(round, seat));
        // What happens in the latest game doesn't belong under the result of an earlier one.
        let shown = round.filter(|_| game.as_ref().is_none_or(|game| game.is_latest));
        let is_of_game = |event| matches!(event, Event::Resigned | Event::EndedGame);
        let news = self
            .news(now)
            .filter(|it| it.owner != *viewer && (shown.is_some() || !is_of_game(it.event)));
        let countdown = shown.and_then(|round| {
            let (seat, left) = round.countdown(presence, now)?;
            let (name, is_hurried) = (round.names[seat].clone(), round.is_hurried());
            let is_shown = is_hurried || !presence.is_here(&round.owners[seat]);
            is_shown.then_some(Countdown { name, left, is_hurried })
        });
        let awaited = |round: &Round| {
            round.game.awaited_seats().map(|seat| round.names[seat].clone()).collect()
        };
        Inside {
            watched: round.filter(|_| game.is_none() && self.is_playing()).map(Round::watched),
            claims: self
                .claimed(presence)
                .filter(|_| self.may_free_seats(member))
                .filter_map(|it| {
                    Some((it.name.clone(), self.can_change_hands(it.claimant.as_ref()?)))
                })
                .collect(),
            game,
            latest_result: round.filter(|it| it.game.is_over()).map(|it| it.scene(0)),
            last_game: member.last_game.clone(),
            news: news.map(|news| (news.event, news.name.clone())),
            can_hurry: countdown.is_none() && shown.is_some_and(|it| it.offers_hurry(viewer, now)),
            countdown,
            can_end_without: round.filter(|it| it.offers_end(viewer, presence, now)).map(awaited),
            offer: self.offer(member, presence),
            want_rematch: names(
                self.members.iter().filter(|it| it.wants_rematch && presence.is_here(&it.owner)),
            ),
            unready: names(self.unready(presence).filter(|it| it.owner != *viewer)),
            can_leave: !self.needs(viewer),
            can_free_seats: self.may_free_seats(member),
        }
    }

    fn seated_game(&self, round: &Round, seat: usize) -> SeatedGame {
        let scene = round.scene(seat);
        let rows = round.stood_in.iter().filter_map(|&row| scene.view.rows.get(row));
        SeatedGame {
            id: round.id.clone(),
            is_latest: self.round.as_ref().is_some_and(|latest| std::ptr::eq(latest, round)),
            stood_in: rows
                .filter_map(|it| Some((round.names[it.seat].clone(), it.guess?)))
                .collect(),
            scene,
        }
    }

    pub fn summary(&self, viewer: &Owner) -> RoomSummary {
        RoomSummary {
            id: self.id.clone(),
            setup: self.setup,
            names: names(&self.members),
            is_viewers_turn: self.round.as_ref().is_some_and(|round| round.awaits(viewer)),
        }
    }
}
