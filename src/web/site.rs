//! Where the server can be reached.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use cowbell_pages::Origin;
use cowbell_words::Lang;
use url::{Host, Position, Url};

/// Reads an `http` or `https` URL.
pub fn web_url(text: &str) -> Result<Url, &'static str> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    url.ok_or("not a web address")
}

/// The origin that a reverse proxy or a tunnel gives the server, written as browsers write it.
#[derive(Clone, Debug)]
pub struct PublicUrl(String);

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let url = web_url(text)?;
        let origin = url.origin().ascii_serialization();
        if url[..Position::AfterQuery] == format!("{origin}/") {
            Ok(Self(origin))
        } else {
            Err("not an origin")
        }
    }
}

#[derive(Clone)]
pub struct Site {
    listening: SocketAddr,
    on_network: Option<SocketAddr>,
    pub(super) public: Option<String>,
    /// The language for browsers that ask for none that cowbell has.
    pub(super) lang: Lang,
}

impl Site {
    pub fn new(listening: SocketAddr, public: Option<PublicUrl>, lang: Lang) -> Self {
        let ip = match listening.ip() {
            ip if ip.is_loopback() => None,
            ip if ip.is_unspecified() => network_address(),
            ip => Some(ip),
        };
        let on_network = ip.map(|ip| SocketAddr::new(ip, listening.port()));
        Self { listening, on_network, public: public.map(|url| url.0), lang }
    }

    /// The URL for a browser on this computer.
    pub fn local_url(&self) -> String {
        let ip = match self.listening.ip() {
            IpAddr::V4(ip) if ip.is_unspecified() => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(ip) if ip.is_unspecified() => Ipv6Addr::LOCALHOST.into(),
            ip => ip,
        };
        format!("http://{}", SocketAddr::new(ip, self.listening.port()))
    }

    /// The URL for other devices, if they can reach the server.
    pub fn shared_url(&self) -> Option<String> {
        self.public.clone().or_else(|| self.on_network.map(|address| format!("http://{address}")))
    }

    pub(super) fn origin(&self, host: &str) -> Origin {
        let base = self.link_base(host);
        Origin { works_only_here: base.is_none(), url: base.unwrap_or(format!("http://{host}")) }
    }

    /// The start of a link that a visitor can pass on, or `None` if it would work only here.
    fn link_base(&self, host: &str) -> Option<String> {
        let url = format!("http://{host}");
        if self.public.is_some() || is_this_computer(&url) { self.shared_url() } else { Some(url) }
    }
}

fn is_this_computer(url: &str) -> bool {
    match Url::parse(url).as_ref().map(Url::host) {
        Ok(Some(Host::Domain(name))) => name.rsplit('.').next() == Some("localhost"),
        Ok(Some(Host::Ipv4(ip))) => ip.is_loopback() || ip.is_unspecified(),
        Ok(Some(Host::Ipv6(ip))) => ip.is_loopback() || ip.is_unspecified(),
        _ => false,
    }
}

/// The address that phones on the same network most likely see: home routers hand out 192.168,
/// and 172.16 is often a container bridge.
fn network_address() -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().ok()?;
    let usable = interfaces
        .iter()
        .filter(|it| !it.is_loopback() && !it.is_link_local() && it.ip().is_ipv4());
    let rank = |interface: &&if_addrs::Interface| {
        let order = ["192.168.", "10.", "172."]
            .iter()
            .position(|start| interface.ip().to_string().starts_with(start));
        (!interface.is_oper_up(), interface.is_p2p(), order.unwrap_or(usize::MAX))
    };
    usable.min_by_key(rank).map(if_addrs::Interface::ip)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_name_an_address_that_friends_can_reach() {
        let site = |listening: &str, public: Option<&str>| {
            Site::new(
                listening.parse().unwrap(),
                public.map(|url| url.parse().unwrap()),
                Lang::English,
            )
        };
        assert_eq!(site("127.0.0.1:1", None).link_base("localhost:1"), None);
        assert_eq!(
            site("192.0.2.7:1", None).link_base("localhost:1").unwrap(),
            "http://192.0.2.7:1"
        );
        assert_eq!(
            site("192.0.2.7:1", None).link_base("den.local:1").unwrap(),
            "http://den.local:1"
        );
        let proxied = site("127.0.0.1:1", Some("https://Play.Example:443/"));
        assert_eq!(proxied.link_base("other.example").unwrap(), "https://play.example");
        assert_eq!(
            site("127.0.0.1:1", None).link_base("127.example").unwrap(),
            "http://127.example"
        );
        // Browsers send such an origin in Punycode.
        let chinese = site("127.0.0.1:1", Some("https://例子.example"));
        assert_eq!(chinese.shared_url().unwrap(), "https://xn--fsqu00a.example");
        for bad in [
            "https://amy@play.example",
            "https://play.example:99999",
            "https://play.example?a",
            "play.example",
            "ftp://play.example",
            "https://play.example/cowbell",
        ] {
            assert!(bad.parse::<PublicUrl>().is_err(), "{bad}");
        }
    }
}
