//! Who a page is drawn for, and the addresses that it gives them.

use cowbell_words::Lang;
use jiff::civil::Date;
use jiff::tz::Offset;

use crate::hosting::Kind;
use crate::{Fields, Hosting, Route};

#[derive(Clone)]
pub struct Visit {
    /// `None` if the address leads nowhere.
    pub route: Option<Route>,
    pub query: Fields,
    pub lang: Lang,
    /// The date on the visitor's own clock.
    pub today: Date,
    /// How far that clock is ahead of UTC. Only a server sets it.
    pub offset: Offset,
    pub hosting: Hosting,
    pub origin: Origin,
}

/// The start of a link that a visitor passes on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    pub url: String,
    pub works_only_here: bool,
}

impl Visit {
    /// Reads what [`Visit::address`] writes. A `lang` field in the query overrides `lang`.
    pub fn new(address: &str, lang: Lang, today: Date, hosting: Hosting) -> Self {
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let (route, query) = (Route::parse(path.trim_start_matches('#')), Fields::parse(query));
        let route = route.filter(|route| !(hosting.is_static() && route.needs_server()));
        Self {
            route,
            lang: query.lang().unwrap_or(lang),
            query,
            today,
            offset: Offset::UTC,
            hosting,
            origin: Origin::default(),
        }
    }

    pub fn at(self, origin: Origin) -> Self {
        Self { origin, ..self }
    }

    /// The whole link to an address, if it would work for anybody else.
    pub(crate) fn shareable(&self, address: &str) -> Option<String> {
        (!self.origin.works_only_here).then(|| self.origin.url.clone() + address)
    }

    /// A route's address, in the form that this host needs.
    pub fn address(&self, route: &Route, fields: &Fields) -> String {
        let address = route.address(fields);
        match (&self.hosting.kind, route) {
            (Kind::Server { .. }, _) => address,
            (Kind::Static { .. }, Route::Asset { .. }) => format!(".{address}"),
            (Kind::Static { rooms_url: Some(server) }, Route::Rooms) => {
                format!("{server}{address}")
            }
            (Kind::Static { .. }, _) => format!("#{address}"),
        }
    }

    pub fn link(&self, route: &Route) -> String {
        self.address(route, &Fields::default())
    }

    pub fn asset(&self, name: &str) -> String {
        self.link(&Route::Asset { edition: self.hosting.edition.to_string(), name: name.into() })
    }

    /// The route that shows this page again.
    pub(crate) fn page_route(&self) -> &Route {
        match &self.route {
            Some(Route::Import) => &Route::History,
            route => route.as_ref().unwrap_or(&Route::Home),
        }
    }

    /// Which of the four places this page is in.
    pub(crate) fn place(&self) -> Route {
        match self.page_route() {
            Route::Learn
            | Route::Lesson(_)
            | Route::Puzzle
            | Route::PuzzleSheet
            | Route::Practice => Route::Learn,
            Route::Helper => Route::Helper,
            Route::History => Route::History,
            _ => Route::Chooser,
        }
    }
}
