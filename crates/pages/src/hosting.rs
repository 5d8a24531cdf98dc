//! What the pages need to know of whatever serves them.

use std::sync::Arc;

use crate::assets;

/// The largest file that a server imports.
pub const IMPORT_BYTES: usize = 8 << 20;

#[derive(Clone)]
pub struct Hosting {
    /// The name of the folder that has this build's assets.
    pub(crate) edition: Arc<str>,
    pub(crate) kind: Kind,
    pub(crate) is_saving: bool,
}

#[derive(Clone)]
pub(crate) enum Kind {
    Server {
        /// The scripts that a page loads, its entry first.
        scripts: Arc<[&'static str]>,
    },
    /// One file, whose pages are told apart by what follows the `#`.
    Static {
        /// A server that has rooms.
        rooms_url: Option<Arc<str>>,
    },
}

impl Hosting {
    pub fn server() -> Self {
        let scripts = assets::SERVER.iter().chain(&assets::SHARED).filter(|it| it.is_script());
        let kind = Kind::Server { scripts: scripts.map(|script| script.name).collect() };
        let edition = assets::edition(assets::of_server().map(|asset| asset.text.as_bytes()));
        Self { edition: edition.into(), kind, is_saving: true }
    }

    pub fn static_site(edition: String, rooms_url: Option<String>) -> Self {
        let kind = Kind::Static { rooms_url: rooms_url.map(Arc::from) };
        Self { edition: edition.into(), kind, is_saving: true }
    }

    pub fn saving(self, is_saving: bool) -> Self {
        Self { is_saving, ..self }
    }

    pub fn edition(&self) -> &str {
        &self.edition
    }

    pub(crate) fn is_static(&self) -> bool {
        matches!(self.kind, Kind::Static { .. })
    }

    /// The static site has only one player, so it imports as much as a server stores for one visitor.
    pub(crate) fn import_bytes(&self) -> usize {
        if self.is_static() { 8 * IMPORT_BYTES } else { IMPORT_BYTES }
    }

    pub(crate) fn rooms_url(&self) -> Option<&str> {
        match &self.kind {
            Kind::Server { .. } => None,
            Kind::Static { rooms_url } => rooms_url.as_deref(),
        }
    }

    pub(crate) fn has_rooms(&self) -> bool {
        !self.is_static() || self.rooms_url().is_some()
    }
}
