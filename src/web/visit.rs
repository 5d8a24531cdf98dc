//! Who is asking, from where, and in which language.

use std::net::{IpAddr, Ipv6Addr};

use axum::http::header::{ACCEPT_LANGUAGE, COOKIE, HOST};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, Uri};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;

use super::Site;
use crate::chance;
use crate::i18n::Lang;
use crate::store::Owner;

const SEAT_COOKIE: &str = "cowbell_seat";
const LANG_COOKIE: &str = "cowbell_lang";
/// The page's script sets this to the minutes by which the visitor's clock is ahead of UTC.
const OFFSET_COOKIE: &str = "cowbell_offset";
/// 160 random bits.
const TOKEN_LENGTH: usize = 32;
/// The longest that browsers keep a cookie. Each page renews it.
const COOKIE_SECONDS: u32 = 400 * 24 * 60 * 60;

#[derive(Clone)]
pub struct Visit {
    /// Made from a hash of the cookie, so the database holds nothing that opens a seat.
    pub owner: Owner,
    pub has_cookie: bool,
    pub address: IpAddr,
    pub lang: Lang,
    pub today: Date,
    pub host: String,
    pub uri: Uri,
    pub is_saving: bool,
    is_forwarded: bool,
    token: String,
}

impl Visit {
    pub fn new(site: &Site, peer: IpAddr, uri: &Uri, headers: &HeaderMap) -> Self {
        let presented =
            cookie(headers, SEAT_COOKIE).filter(|token| chance::is_token(token, TOKEN_LENGTH));
        let token = presented.map_or_else(|| chance::token(TOKEN_LENGTH), str::to_owned);
        let minutes =
            cookie(headers, OFFSET_COOKIE).and_then(|minutes| minutes.parse::<i32>().ok());
        let offset = Offset::from_seconds(minutes.unwrap_or(0).clamp(-12 * 60, 14 * 60) * 60)
            .unwrap_or(Offset::UTC);
        let lang = switched_lang(uri).or_else(|| Lang::from_tag(cookie(headers, LANG_COOKIE)?));
        let host = headers.get(HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
        let host = host.map(|host| host.as_str().to_ascii_lowercase()).unwrap_or_default();
        let is_public_host =
            site.public.as_ref().is_some_and(|url| url.ends_with(&format!("//{host}")));
        Self {
            is_forwarded: is_public_host || headers.contains_key("x-forwarded-for"),
            owner: Owner::visitor(&chance::derived_token(&token, TOKEN_LENGTH)),
            has_cookie: presented.is_some(),
            address: client_address(site, peer, headers),
            lang: lang
                .or_else(|| preferred_lang(headers.get(ACCEPT_LANGUAGE)?.to_str().ok()?))
                .unwrap_or(site.lang),
            today: offset.to_datetime(Timestamp::now()).date(),
            host,
            uri: uri.clone(),
            is_saving: site.is_saving,
            token,
        }
    }

    /// The cookies that a page sets. Lax lets a link from a chat arrive with its seat.
    pub fn cookies(&self, site: &Site) -> Vec<String> {
        // A browser that comes past the proxy, straight to our port, has no TLS to send it over.
        let is_https = site.public.as_ref().is_some_and(|url| url.starts_with("https"));
        let secure = if is_https && self.is_forwarded { "; Secure" } else { "" };
        let chosen = switched_lang(&self.uri).map(|lang| (LANG_COOKIE, lang.tag()));
        let set = |(name, value)| {
            format!(
                "{name}={value}; Path=/; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Lax{secure}"
            )
        };
        [(SEAT_COOKIE, self.token.as_str())].into_iter().chain(chosen).map(set).collect()
    }

    /// This page in another language.
    pub fn link_in(&self, lang: Lang) -> String {
        let kept = self
            .uri
            .query()
            .into_iter()
            .flat_map(|query| query.split('&'))
            .filter(|pair| !pair.starts_with("lang="));
        format!("?{}lang={}", kept.flat_map(|pair| [pair, "&"]).collect::<String>(), lang.tag())
    }
}

fn cookie<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    // Another program on this host may have left a cookie that isn't ASCII.
    let pairs = headers
        .get_all(COOKIE)
        .into_iter()
        .flat_map(|value| value.as_bytes().split(|&byte| byte == b';'));
    pairs
        .filter_map(|pair| str::from_utf8(pair).ok())
        .find_map(|pair| pair.trim().strip_prefix(name)?.strip_prefix('='))
}

fn switched_lang(uri: &Uri) -> Option<Lang> {
    uri.query()?.split('&').find_map(|pair| Lang::from_tag(pair.strip_prefix("lang=")?))
}

fn preferred_lang(header: &str) -> Option<Lang> {
    let weighed = header.split(',').filter_map(|entry| {
        let (tag, weight) = entry.split_once(';').unwrap_or((entry, "q=1"));
        Some((
            Lang::from_tag(tag)?,
            weight.trim().strip_prefix("q=")?.parse::<f32>().ok().filter(|&it| it > 0.0)?,
        ))
    });
    weighed.rev().max_by(|left, right| left.1.total_cmp(&right.1)).map(|(lang, _)| lang)
}

/// Whether `peer` may be the proxy that `--public-url` speaks of.
pub fn is_proxy(site: &Site, peer: IpAddr) -> bool {
    site.public.is_some()
        && match peer.to_canonical() {
            IpAddr::V4(ip) => ip.is_loopback() || ip.is_private(),
            IpAddr::V6(ip) => ip.is_loopback() || ip.is_unique_local(),
        }
}

/// Only the last entry of `X-Forwarded-For` is the proxy's own word: a client can write the rest.
fn client_address(site: &Site, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
    let forwarded = || {
        headers
            .get_all("x-forwarded-for")
            .iter()
            .next_back()?
            .to_str()
            .ok()?
            .rsplit(',')
            .next()?
            .trim()
            .parse()
            .ok()
    };
    network_of(is_proxy(site, peer).then(forwarded).flatten().unwrap_or(peer))
}

/// One IPv6 household has a whole /64 to choose addresses from.
pub fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        ip => ip,
    }
}
