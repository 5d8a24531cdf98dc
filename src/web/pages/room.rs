//! A room, as one visitor may see it.

use maud::{Markup, html};

use super::layout::Main;
use super::play::{self, Table};
use super::{chooser, parts};
use crate::i18n::{Lang, Players, t};
use crate::web::Site;
use crate::web::fields::Pairs;
use crate::web::rooms::{Member, Room, Round, Snapshot};
use crate::web::visit::Visit;

pub fn page(site: &Site, visit: &Visit, snapshot: &Snapshot) -> Markup {
    let (main, content) =
        RoomPage { site, visit, snapshot, room: &snapshot.room, lang: visit.lang }.draw();
    main.page(visit, content)
}

/// The page's `<main>` alone, for the socket.
pub fn view(site: &Site, visit: &Visit, snapshot: &Snapshot) -> Markup {
    let (main, content) =
        RoomPage { site, visit, snapshot, room: &snapshot.room, lang: visit.lang }.draw();
    main.wrap(content)
}

/// The link that invites others.
pub fn link(site: &Site, visit: &Visit, room: &Room) -> String {
    site.link_base(&visit.host).unwrap_or_else(|| format!("http://{}", visit.host)) + &room.path()
}

struct RoomPage<'a> {
    site: &'a Site,
    visit: &'a Visit,
    snapshot: &'a Snapshot,
    room: &'a Room,
    lang: Lang,
}

impl RoomPage<'_> {
    fn draw(&self) -> (Main, Markup) {
        let Self { room, lang, .. } = *self;
        let mut main = Main::titled(play::title(room.setup.mode, &room.setup.rules, lang));
        let heading = play::heading(room.setup.mode, &room.setup.rules, lang);
        let Some(member) = room.member(&self.visit.owner) else {
            return (main, html! { (heading) (self.door()) });
        };
        main.live = Some((format!("{}/socket", room.path()), room.version));
        let seated =
            room.round.as_ref().and_then(|round| Some((round, round.seat_of(&member.owner)?)));
        let (announcement, body) = match seated {
            Some((round, seat)) => self.game(member, round, seat),
            None => self.lobby(member),
        };
        main.announcement = announcement;
        (main, html! { (heading) (self.members()) (body) })
    }

    fn has_vacancy(&self) -> bool {
        self.room.has_vacancy(|owner| self.snapshot.has_left(owner))
    }

    /// For a visitor without a seat, who sees nothing of the game.
    fn door(&self) -> Markup {
        let Self { room, lang, .. } = *self;
        html! {
            section #door .panel {
                p { (t!(lang, "room-inside", names = lang.list(room.members.iter().map(|member| &member.name)))) }
                @if !self.has_vacancy() {
                    p.warning { (t!(lang, "room-full")) }
                    p { a.button href="/rooms" { (t!(lang, "room-create")) } }
                } @else {
                    form method="post" action=(room.path()) {
                        (chooser::nickname(lang))
                        (parts::error_slot())
                        button.primary name="action" value="join" { (t!(lang, "room-join")) }
                    }
                }
            }
        }
    }

    fn members(&self) -> Markup {
        let Self { room, lang, .. } = *self;
        let players = Players { mode: room.setup.mode, names: &[] };
        html! {
            ul #members .members aria-label=(t!(lang, "room-players")) {
                @for member in &room.members {
                    @let is_you = member.owner == self.visit.owner;
                    @let is_here = is_you || self.snapshot.is_connected(&member.owner);
                    li.away[!is_here] {
                        b { (member.name) }
                        @if is_you { span { (t!(lang, "room-you")) } }
                        @else if is_here { span.unseen { (t!(lang, "room-connected")) } }
                        @else { span { (t!(lang, "room-away")) } }
                        @if room.rounds > usize::from(room.is_playing()) { span.score { (players.score(member.score, lang)) } }
                    }
                }
            }
        }
    }

    fn lobby(&self, member: &Member) -> (String, Markup) {
        let Self { room, lang, .. } = *self;
        let key = match room.members.len() {
            _ if room.is_playing() => "room-wait-for-next",
            1 => "room-wait-for-friends",
            _ => "room-ready",
        };
        let body = html! {
            section #lobby .panel {
                p.status.yours { (t!(lang, key)) }
                (self.invitation())
                (self.between_games(member))
            }
        };
        (
            lang.sentences([
                t!(lang, "room-inside", names = lang.list(room.members.iter().map(|it| &it.name))),
                t!(lang, key),
            ]),
            body,
        )
    }

    fn invitation(&self) -> Markup {
        let Self { site, visit, room, lang, .. } = *self;
        html! {
            div.invitation {
                img src={ (room.path()) "/qr.svg" } alt=(t!(lang, "room-qr")) width="176" height="176";
                div {
                    p #link .link { (link(site, visit, room)) }
                    p { (parts::copy_button("#link", t!(lang, "room-copy-link"), lang)) }
                    @if site.link_base(&visit.host).is_none() { p.quiet { (t!(lang, "serve-only-here")) } }
                }
            }
        }
    }

    fn game(&self, member: &Member, round: &Round, seat: usize) -> (String, Markup) {
        let Self { room, lang, .. } = *self;
        let view = round.game.view(seat);
        let mut hidden = self.round_field();
        hidden.push(("step", round.game.moves_by(seat).count().to_string()));
        let way_out = html! {
            @if round.is_deserted(seat, |owner| self.snapshot.has_left(owner)) {
                form #abandon method="post" action=(room.path()) {
                    (parts::hidden(&hidden))
                    p { (t!(lang, "room-deserted")) }
                    button name="action" value="abandon" { (t!(lang, "room-abandon")) }
                    (parts::error_slot())
                }
            }
        };
        let aside = html! {
            @if !room.needs(&member.owner) { (self.between_games(member)) }
            @if self.has_vacancy() { details #invite { summary { (t!(lang, "room-invite-more")) } (self.invitation()) } }
        };
        let players = Players { mode: room.setup.mode, names: &round.names };
        let table = Table {
            id: &round.id,
            path: room.path(),
            hidden,
            players,
            offers_hints: false,
            hint: None,
            aside,
        };
        let said = [Some(play::announcement(&view, &table, lang)), self.rematch_news(member)];
        (
            lang.sentences(said.into_iter().flatten()),
            html! { (way_out) (play::game(&view, &table, lang)) },
        )
    }

    fn rematch_news(&self, member: &Member) -> Option<String> {
        let asker = self.room.members.iter().find(|other| other.wants_rematch)?;
        Some(match asker.owner == member.owner {
            true => t!(self.lang, "room-rematch-asked"),
            false => t!(self.lang, "room-rematch-offered", name = asker.name),
        })
    }

    fn between_games(&self, member: &Member) -> Markup {
        let Self { room, lang, .. } = *self;
        let can_start = room.members.len() > 1 && !room.is_playing();
        html! {
            form #next method="post" action=(room.path()) {
                (parts::hidden(&self.round_field()))
                p.status.yours hidden[self.rematch_news(member).is_none()] { (self.rematch_news(member).unwrap_or_default()) }
                div.actions {
                    @if can_start {
                        button #start .primary name="action" value="start" disabled[member.wants_rematch] {
                            (t!(lang, if room.rounds == 0 { "web-start" } else { "room-rematch" }))
                        }
                    }
                    button #leave name="action" value="leave" { (t!(lang, "room-leave")) }
                }
                (parts::error_slot())
            }
        }
    }

    /// Ties a form to this game, so that a late request can't land in the next.
    fn round_field(&self) -> Pairs {
        vec![("round", self.room.rounds.to_string())]
    }
}
