//! Who is asking, from where, and in which language.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::HeaderMap;
use axum::http::header::{ACCEPT_LANGUAGE, COOKIE, HOST};
use axum::http::request::Parts;
use axum::http::uri::Authority;
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use cowbell_middle::{Owner, World, token};
use cowbell_pages::Visit;
use cowbell_words::Lang;
use jiff::tz::Offset;

use super::lanes::Asker;
use super::{App, Site};
use crate::system::System;

const SEAT_COOKIE: &str = "cowbell_seat";
const LANG_COOKIE: &str = "cowbell_lang";
/// The page's script sets this to the minutes by which the visitor's clock is ahead of UTC.
const OFFSET_COOKIE: &str = "cowbell_offset";
/// The seat cookie's length in base 32, which makes 160 random bits.
const TOKEN_LENGTH: usize = 32;
/// The longest that browsers keep a cookie. Each page renews it.
const COOKIE_LIFETIME: Duration = Duration::days(400);

#[derive(Clone)]
pub struct Client {
    /// The owner is a hash of the cookie, so reading the database gives nobody a seat.
    pub asker: Asker,
    pub visit: Visit,
    /// The length of the path and the query.
    pub address_bytes: usize,
    pub has_cookie: bool,
    pub host: String,
    is_secure: bool,
    token: String,
}

impl Client {
    pub fn new(app: &App, peer: IpAddr, Parts { uri, headers, .. }: &Parts) -> Self {
        let site = &app.site;
        let presented = cookie(headers, SEAT_COOKIE).filter(|it| token::is_token(it, TOKEN_LENGTH));
        let has_cookie = presented.is_some();
        let token = presented.unwrap_or_else(|| token::random(&mut System.dice(), TOKEN_LENGTH));
        let minutes = cookie(headers, OFFSET_COOKIE).and_then(|it| it.parse::<i32>().ok());
        let offset = Offset::from_seconds(minutes.unwrap_or(0).clamp(-12 * 60, 14 * 60) * 60);
        let offset = offset.unwrap_or(Offset::UTC);
        let today = offset.to_datetime(System.now()).date();
        let lang = (cookie(headers, LANG_COOKIE).and_then(|tag| Lang::from_tag(&tag)))
            .or_else(|| preferred_lang(headers.get(ACCEPT_LANGUAGE)?.to_str().ok()?))
            .unwrap_or(site.lang);
        let host = headers.get(HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
        let host = host.map(|host| host.as_str().to_ascii_lowercase()).unwrap_or_default();
        // A browser that bypasses the proxy has no TLS, and would never send a `Secure` cookie back.
        let is_secure = site.public.as_ref().is_some_and(|url| {
            let is_forwarded =
                url.ends_with(&format!("//{host}")) || headers.contains_key("x-forwarded-for");
            url.starts_with("https") && is_forwarded
        });
        let address = uri.path_and_query().map_or("", |address| address.as_str());
        Self {
            asker: Asker {
                owner: Owner::visitor(&token::derived(&token, TOKEN_LENGTH)),
                address: client_address(site, peer, headers),
            },
            visit: Visit {
                offset,
                ..Visit::new(address, lang, today, app.hosting.clone()).at(site.origin(&host))
            },
            address_bytes: address.len(),
            has_cookie,
            host,
            is_secure,
            token,
        }
    }

    /// The cookies that a page sets. With `Lax`, a link from a chat app still arrives with them.
    pub fn cookies(&self) -> Vec<String> {
        let chosen = self.visit.query.lang().map(|lang| (LANG_COOKIE, lang.tag()));
        let header = |pair: (&str, &str)| {
            let cookie = Cookie::build(pair).path("/").max_age(COOKIE_LIFETIME).http_only(true);
            cookie.same_site(SameSite::Lax).secure(self.is_secure).to_string()
        };
        [(SEAT_COOKIE, self.token.as_str())].into_iter().chain(chosen).map(header).collect()
    }
}

fn cookie(headers: &HeaderMap, name: &str) -> Option<String> {
    // Another program on this host may have left a cookie that isn't ASCII.
    let lines =
        headers.get_all(COOKIE).into_iter().map(|it| String::from_utf8_lossy(it.as_bytes()));
    let found = lines.flat_map(Cookie::split_parse).flatten().find(|it| it.name() == name);
    found.map(|cookie| cookie.value().to_owned())
}

/// Reads `Accept-Language`. The crates for this either ignore the weights or mishandle a NaN.
fn preferred_lang(header: &str) -> Option<Lang> {
    let weighed = header.split(',').filter_map(|entry| {
        let (tag, weight) = entry.split_once(';').unwrap_or((entry, "q=1"));
        Some((
            Lang::from_tag(tag)?,
            weight
                .trim()
                .to_ascii_lowercase()
                .strip_prefix("q=")?
                .parse::<f32>()
                .ok()
                .filter(|&it| it > 0.0)?,
        ))
    });
    weighed.rev().max_by(|left, right| left.1.total_cmp(&right.1)).map(|(lang, _)| lang)
}

/// Whether `peer` is trusted as the reverse proxy. There is one only with `--public-url`.
pub fn is_proxy(site: &Site, peer: IpAddr) -> bool {
    site.public.is_some()
        && match peer.to_canonical() {
            IpAddr::V4(ip) => ip.is_loopback() || ip.is_private(),
            IpAddr::V6(ip) => ip.is_loopback() || ip.is_unique_local(),
        }
}

/// The proxy writes the last entry of `X-Forwarded-For`. A client can forge the others.
fn client_address(site: &Site, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
    let forwarded = || {
        let line = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
        let entry = line.rsplit(',').next()?.trim();
        let with_port = entry.parse().ok().map(|address: SocketAddr| address.ip());
        with_port.or_else(|| entry.trim_matches(['[', ']']).parse().ok())
    };
    network_of(is_proxy(site, peer).then(forwarded).flatten().unwrap_or(peer))
}

/// The address that limits are counted by. In IPv6 that is the /64, as one household has all of it.
pub fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        ip => ip,
    }
}
