//! What a host passes in with a route, and what it gets back.

use cowbell_middle::history::Export;

use crate::ui::layout::Main;
use crate::{Fields, Route, Visit};

pub const EXPORT_FILE_NAME: &str = "cowbell.json";

#[derive(Clone, Copy)]
pub enum Method<'a> {
    Get,
    /// With a form, or with the file to import.
    Post(&'a [u8]),
}

pub enum Response {
    Page(String),
    Redirect(String),
    /// A file to download, which the host takes piece by piece.
    Export(Export),
    /// A CSV file to download.
    Spreadsheet {
        name: String,
        csv: String,
    },
}

impl Response {
    pub(crate) fn page(visit: &Visit, main: Main) -> Self {
        Self::Page(main.document(visit))
    }

    pub fn redirect(visit: &Visit, route: &Route) -> Self {
        Self::Redirect(visit.link(route))
    }

    pub(crate) fn redirect_with(visit: &Visit, route: &Route, query: &Fields) -> Self {
        Self::Redirect(visit.address(route, query))
    }
}
