//! The static site's host. It answers requests from a copy of the browser's games in memory, and
//! the scripts in `js` keep that copy and IndexedDB in step.

mod starter;

use cowbell_game::Dice;
use cowbell_middle::store::MemoryStore;
use cowbell_middle::{Device, Error, Local};
use cowbell_pages::{EXPORT_FILE_NAME, Hosting, Method, Origin, Refusal, Response, Visit, respond};
use cowbell_words::Lang;
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::wasm_bindgen;

/// The status with which the starter engine asks for the whole one.
const NOT_IMPLEMENTED: u16 = 501;

#[wasm_bindgen]
pub struct Engine {
    host: Local<MemoryStore>,
    hosting: Hosting,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Incoming {
    /// The page's address, as links have it: `#/helper?game=1a2b`.
    address: String,
    /// The site's own address, up to the `#`.
    site: String,
    /// Language tags, the most wanted first.
    languages: Vec<String>,
    /// Milliseconds since 1970.
    now: i64,
    today: Date,
    is_saving: bool,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Outgoing {
    status: u16,
    /// A page, a file, or the address that a redirect leads to.
    body: String,
    file_name: Option<&'static str>,
    /// The language that the address switches to.
    chosen_language: Option<&'static str>,
}

#[wasm_bindgen]
impl Engine {
    /// `key` is 32 random bytes.
    #[wasm_bindgen(constructor)]
    pub fn new(key: &[u8], edition: String, rooms_url: Option<String>) -> Result<Self, String> {
        let dice = Dice::from_key(key.try_into().map_err(|_| "a key has 32 bytes")?);
        let mut host = Local::new(MemoryStore::default(), Timestamp::UNIX_EPOCH, dice);
        host.device = Device::Slow;
        Ok(Self { host, hosting: Hosting::static_site(edition, rooms_url) })
    }

    pub fn restore(&mut self, id: String, entry: &str) {
        self.host.store.get_mut().restore(id, entry);
    }

    /// Each id whose entry has changed since this was last asked, followed by that entry.
    #[wasm_bindgen(js_name = takeChanges)]
    pub fn take_changes(&mut self) -> Vec<String> {
        let changes = self.host.store.get_mut().take_changes();
        changes.into_iter().flat_map(|(id, entry)| [id, entry]).collect()
    }

    /// A request with a `body` is a post. Request and response are JSON.
    pub fn respond(&mut self, request: &str, body: Option<Vec<u8>>) -> Result<String, String> {
        let request: Incoming = serde_json::from_str(request).map_err(|error| error.to_string())?;
        self.host.time.set(Timestamp::from_millisecond(request.now).unwrap_or_default());
        let lang = request.languages.iter().find_map(|tag| Lang::from_tag(tag)).unwrap_or_default();
        let hosting = self.hosting.clone().saving(request.is_saving);
        let visit = Visit::new(&request.address, lang, request.today, hosting)
            .at(Origin { url: request.site, works_only_here: false });
        let response = self
            .answer(&visit, body.as_deref().map_or(Method::Get, Method::Post))
            .unwrap_or_else(|refusal| Outgoing {
                status: refusal.status(),
                body: refusal.page(&visit),
                ..Outgoing::default()
            });
        Ok(json(&Outgoing { chosen_language: visit.query.lang().map(Lang::tag), ..response }))
    }
}

impl Engine {
    fn answer(&self, visit: &Visit, method: Method) -> Result<Outgoing, Refusal> {
        let response = match cfg!(feature = "starter") {
            true => starter::respond(&self.host, visit, method).transpose()?,
            false => Some(respond(&self.host, visit, method)?),
        };
        let Some(response) = response else {
            return Ok(Outgoing { status: NOT_IMPLEMENTED, ..Outgoing::default() });
        };
        let (status, body, file_name) = match response {
            Response::Page(html) => (200, html, None),
            Response::Redirect(address) => (303, address, None),
            Response::Export(mut export) if !cfg!(feature = "starter") => {
                let pieces = std::iter::from_fn(|| export.next_piece(&self.host).transpose());
                (200, pieces.collect::<Result<_, Error>>()?, Some(EXPORT_FILE_NAME))
            }
            _ => return Err(Error::NotFound.into()),
        };
        Ok(Outgoing { status, body, file_name, chosen_language: None })
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("these values have only strings for keys")
}
