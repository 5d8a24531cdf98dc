//! The addresses of the pages.

use cowbell_reason::exercise::Topic;

use crate::Fields;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    /// Every way to play.
    Chooser,
    /// The form for any rules and mode.
    Custom,
    /// A game before its first move, set up by the query.
    Play,
    Game(String),
    Review {
        game: String,
        seat: usize,
    },
    Helper,
    Crack,
    Learn,
    Lesson(Topic),
    Puzzle,
    PuzzleSheet,
    Practice,
    History,
    Export,
    Import,
    /// Where a challenge is made.
    Challenges,
    /// A challenge that is wholly in the query.
    Challenge,
    /// A challenge that a server keeps: its page for players, its maker's page, its CSV, and its
    /// page for a projector.
    Hosted(String),
    HostedLive(String),
    HostedResults(String),
    Projector(String),
    Rooms,
    Room(String),
    RoomSocket(String),
    Asset {
        edition: String,
        name: String,
    },
    Health,
}

impl Route {
    pub fn parse(path: &str) -> Option<Self> {
        let parts: Vec<&str> = path.strip_prefix('/')?.split('/').collect();
        Some(match parts[..] {
            [""] => Self::Home,
            ["new"] => Self::Chooser,
            ["new", "custom"] => Self::Custom,
            ["learn"] => Self::Learn,
            ["learn", topic] => Self::Lesson(Topic::named(topic)?),
            ["play"] => Self::Play,
            ["games", id] => Self::Game(id.into()),
            ["games", id, "review", seat] => {
                Self::Review { game: id.into(), seat: seat.parse().ok()? }
            }
            ["helper"] => Self::Helper,
            ["crack"] => Self::Crack,
            ["puzzle"] => Self::Puzzle,
            ["puzzle", "sheet"] => Self::PuzzleSheet,
            ["practice"] => Self::Practice,
            ["history"] => Self::History,
            ["export"] => Self::Export,
            ["import"] => Self::Import,
            ["challenges"] => Self::Challenges,
            ["challenge"] => Self::Challenge,
            ["challenges", id] => Self::Hosted(id.into()),
            ["challenges", id, "live"] => Self::HostedLive(id.into()),
            ["challenges", id, "results.csv"] => Self::HostedResults(id.into()),
            ["challenges", id, "screen"] => Self::Projector(id.into()),
            ["rooms"] => Self::Rooms,
            ["rooms", id] => Self::Room(id.into()),
            ["rooms", id, "socket"] => Self::RoomSocket(id.into()),
            ["assets", edition, name] => Self::Asset { edition: edition.into(), name: name.into() },
            ["health"] => Self::Health,
            _ => return None,
        })
    }

    /// The path without its ids, for logs. Anybody who knew a room's id could join it.
    pub fn pattern(&self) -> &'static str {
        match self {
            Self::Home => "/",
            Self::Chooser => "/new",
            Self::Custom => "/new/custom",
            Self::Learn => "/learn",
            Self::Lesson(_) => "/learn/{topic}",
            Self::Play => "/play",
            Self::Game(_) => "/games/{id}",
            Self::Review { .. } => "/games/{id}/review/{seat}",
            Self::Helper => "/helper",
            Self::Crack => "/crack",
            Self::Puzzle => "/puzzle",
            Self::PuzzleSheet => "/puzzle/sheet",
            Self::Practice => "/practice",
            Self::History => "/history",
            Self::Export => "/export",
            Self::Import => "/import",
            Self::Challenges => "/challenges",
            Self::Challenge => "/challenge",
            Self::Hosted(_) => "/challenges/{id}",
            Self::HostedLive(_) => "/challenges/{id}/live",
            Self::HostedResults(_) => "/challenges/{id}/results.csv",
            Self::Projector(_) => "/challenges/{id}/screen",
            Self::Rooms => "/rooms",
            Self::Room(_) => "/rooms/{id}",
            Self::RoomSocket(_) => "/rooms/{id}/socket",
            Self::Asset { .. } => "/assets/{edition}/{name}",
            Self::Health => "/health",
        }
    }

    pub(crate) fn needs_server(&self) -> bool {
        let is_hosted = matches!(
            self,
            Self::Hosted(_) | Self::HostedLive(_) | Self::HostedResults(_) | Self::Projector(_)
        );
        let is_room = matches!(self, Self::Rooms | Self::Room(_) | Self::RoomSocket(_));
        is_hosted || is_room || matches!(self, Self::Asset { .. } | Self::Health)
    }

    /// The path and the query.
    pub(crate) fn address(&self, fields: &Fields) -> String {
        let (path, query) = (self.path(), fields.to_query());
        if query.is_empty() { path } else { format!("{path}?{query}") }
    }

    pub(crate) fn path(&self) -> String {
        let pattern = self.pattern();
        match self {
            Self::Game(id)
            | Self::Room(id)
            | Self::RoomSocket(id)
            | Self::Hosted(id)
            | Self::HostedLive(id)
            | Self::Projector(id)
            | Self::HostedResults(id) => pattern.replace("{id}", id),
            Self::Review { game, seat } => {
                pattern.replace("{seat}", &seat.to_string()).replace("{id}", game)
            }
            Self::Lesson(topic) => pattern.replace("{topic}", topic.name()),
            Self::Asset { edition, name } => {
                pattern.replace("{edition}", edition).replace("{name}", name)
            }
            _ => pattern.into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_written_as_it_was_read() {
        let paths = "/ /new /new/custom /learn /play /games/a /games/a/review/1 /helper /crack /history /export \
            /puzzle /puzzle/sheet /learn/rule-out /practice /import /rooms /rooms/a /rooms/a/socket /assets/a/b.js /health \
            /challenge /challenges /challenges/a /challenges/a/live /challenges/a/results.csv /challenges/a/screen";
        for path in paths.split(' ') {
            assert_eq!(Route::parse(path).unwrap().path(), path);
        }
        for path in ["", "new", "/new/", "/games", "/games/a/review/x"] {
            assert_eq!(Route::parse(path), None, "{path}");
        }
    }
}
