//! A visitor without a browser, who reads pages, follows their links and sends their forms.

use cowbell_game::Dice;
use cowbell_middle::Local;
use cowbell_middle::store::MemoryStore;
use cowbell_pages::{Hosting, Method, Response, Visit, respond};
use cowbell_words::Lang;
use jiff::Timestamp;
use jiff::civil::{Date, date};
use serde_json::json;
use tl::{HTMLTag, Node, Parser, VDom};

pub const TODAY: Date = date(2026, 3, 14);

pub struct Visitor {
    host: Local<MemoryStore>,
    hosting: Hosting,
    /// Where the redirects have led.
    pub address: String,
    /// The page, or the file that was downloaded.
    pub body: String,
}

/// Runs `test` with a new visitor on each host, as the hosts write addresses differently.
pub fn on_both_hosts(test: impl Fn(Visitor)) {
    for hosting in [Hosting::server(), Hosting::static_site("edition".into(), None)] {
        test(Visitor::new(hosting));
    }
}

impl Visitor {
    fn new(hosting: Hosting) -> Self {
        let host = Local::new(MemoryStore::default(), Timestamp::UNIX_EPOCH, Dice::from_seed(1));
        Self { host, hosting, address: String::new(), body: String::new() }
    }

    /// Another visitor of the same host, with no games.
    pub fn stranger(&self) -> Self {
        Self::new(self.hosting.clone())
    }

    pub fn open(&mut self, address: &str) {
        self.request(address, Method::Get);
    }

    pub fn request(&mut self, address: &str, method: Method) {
        let visit = Visit::new(address, Lang::English, TODAY, self.hosting.clone());
        self.address = address.into();
        self.body = match respond(&self.host, &visit, method) {
            Ok(Response::Redirect(address)) => return self.open(&address),
            Ok(Response::Page(text) | Response::Spreadsheet { csv: text, .. }) => text,
            Ok(Response::Export(mut export)) => {
                std::iter::from_fn(|| export.next_piece(&self.host).unwrap()).collect()
            }
            Err(refusal) => refusal.page(&visit),
        };
    }

    /// The text of each element that `selector` finds. It is one tag, id or class.
    pub fn texts(&self, selector: &str) -> Vec<String> {
        let page = parse(&self.body);
        select(&page, selector).into_iter().map(|it| text(it, page.parser())).collect()
    }

    #[track_caller]
    pub fn see(&self, selector: &str, wanted: &str) {
        let texts = self.texts(selector);
        let is_there = texts.iter().any(|text| text.contains(wanted));
        assert!(is_there, "no `{wanted}` in {selector} at {}: {texts:?}", self.address);
    }

    /// An attribute of the first element that `selector` finds.
    #[track_caller]
    pub fn attribute(&self, selector: &str, name: &'static str) -> String {
        let page = parse(&self.body);
        attribute(select(&page, selector)[0], name).expect("it has that attribute")
    }

    /// Imports a game of 1A2B, and opens it.
    pub fn import(&mut self, secret: &str, guesses: &[&str]) {
        let moves: Vec<String> = guesses.iter().map(|guess| format!("0 guess {guess}")).collect();
        let (id, time) = ("000000000000", Timestamp::UNIX_EPOCH);
        let game = json!({ "rules": {}, "mode": "solo", "seats": 1, "first": 0, "tries": null, "secret": secret, "moves": moves });
        let saved = json!({ "id": id, "started": time, "updated": time, "seat": 0, "players": [], "counted": true, "game": game });
        let file = json!({ "format": 1, "games": [saved] }).to_string();
        self.request("/import", Method::Post(file.as_bytes()));
        self.open(&format!("/games/{id}"));
    }

    /// Follows the first link with exactly this text, or else the first that contains it.
    #[track_caller]
    pub fn follow(&mut self, label: &str) {
        let body = self.body.clone();
        let page = parse(&body);
        let links =
            select(&page, "a").into_iter().filter(|it| text(it, page.parser()).contains(label));
        let link = links.min_by_key(|it| text(it, page.parser()) != label);
        let address = attribute(link.expect("the page has that link"), "href");
        self.open(&address.unwrap());
    }

    /// Presses the first button whose text contains `label`.
    #[track_caller]
    pub fn press(&mut self, label: &str) {
        self.send(label, &[]);
    }

    #[track_caller]
    pub fn guess(&mut self, code: &str) {
        self.send("Guess", &[("code", code)]);
    }

    #[track_caller]
    pub fn hide(&mut self, code: &str) {
        self.send("Hide", &[("code", code)]);
    }

    /// Sends a button's form: its fields as they were drawn, the button, and `more`.
    #[track_caller]
    pub fn send(&mut self, label: &str, more: &[(&str, &str)]) {
        let body = self.body.clone();
        let page = parse(&body);
        let parser = page.parser();
        let found = select(&page, "form").into_iter().find_map(|form| {
            let buttons = within(form, parser, "button");
            Some((form, buttons.into_iter().find(|it| text(it, parser).contains(label))?))
        });
        let (form, button) = found.expect("the page has that button");
        let controls = within(form, parser, "input").into_iter().chain([button]);
        let fields = form_urlencoded::Serializer::new(String::new())
            .extend_pairs(
                controls.filter_map(|it| attribute(it, "name").zip(attribute(it, "value"))),
            )
            .extend_pairs(more)
            .finish();
        let action = attribute(form, "action").unwrap();
        match attribute(form, "method").as_deref() {
            Some("post") => self.request(&action, Method::Post(fields.as_bytes())),
            _ => self.open(&format!("{action}?{fields}")),
        }
    }
}

fn parse(html: &str) -> VDom<'_> {
    tl::parse(html, Default::default()).unwrap()
}

fn select<'a>(page: &'a VDom<'a>, selector: &'a str) -> Vec<&'a HTMLTag<'a>> {
    let found = page.query_selector(selector).unwrap();
    found.filter_map(|it| it.get(page.parser()).and_then(Node::as_tag)).collect()
}

fn within<'a>(
    parent: &'a HTMLTag<'a>,
    parser: &'a Parser<'a>,
    selector: &'a str,
) -> Vec<&'a HTMLTag<'a>> {
    let found = parent.query_selector(parser, selector).unwrap();
    found.filter_map(|it| it.get(parser).and_then(Node::as_tag)).collect()
}

fn text<'a>(element: &HTMLTag<'a>, parser: &Parser<'a>) -> String {
    element.inner_text(parser).into()
}

fn attribute(element: &HTMLTag, name: &'static str) -> Option<String> {
    Some(element.attributes().get(name)??.as_utf8_str().replace("&amp;", "&"))
}
