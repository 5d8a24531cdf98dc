//! The web pages: a typed [`Route`] and its [`Fields`] in, a page or a redirect out. There is no
//! transport here, so a server and a browser's worker run the same code. The templates escape
//! every value, so text from users stays text.
//!
//! Each module imports only from those listed before it.

pub mod assets;

mod fields;

mod route;

mod hosting;

mod visit;

mod ui;

mod response;

mod refusal;

mod play;

mod helper;

pub mod learn;

mod history;

pub mod challenge;

pub mod room;

mod respond;

mod shell;

pub use fields::Fields;
pub use hosting::{Hosting, IMPORT_BYTES};
pub use refusal::Refusal;
pub use respond::{respond, respond_in_game};
pub use response::{EXPORT_FILE_NAME, Method, Response};
pub use route::Route;
pub use shell::{Loader, shell};
pub use visit::{Origin, Visit};
