//! `cargo xtask site` builds the static site, and `cargo xtask dist` the downloads of a release.

mod archive;
mod bundle;
mod cargo;
mod dist;
mod engine;
mod icons;
mod licenses;
mod output;
mod site;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use url::Url;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the static site
    Site {
        /// A cowbell server to link to for rooms, such as https://play.example.org
        #[arg(long, value_name = "URL", value_parser = server_url)]
        rooms_url: Option<String>,
        /// The folder to write, instead of target/site
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
    },
    /// Build the downloads of a release into target/dist
    Dist {
        /// Rust targets, or `site`. By default the site, this computer's target, and Windows
        parts: Vec<String>,
    },
}

/// The origin of a server's address, which may be given as the link to its rooms.
fn server_url(text: &str) -> Result<String, &'static str> {
    let is_bare = |url: &Url| {
        let origin = url.origin().ascii_serialization();
        // Anything more would be dropped or, like a password, published.
        let rest = url.as_str().strip_prefix(&origin).map(|rest| rest.trim_end_matches('/'));
        matches!(url.scheme(), "http" | "https") && matches!(rest, Some("" | "/rooms"))
    };
    let url = Url::parse(text).ok().filter(is_bare);
    url.map(|url| url.origin().ascii_serialization())
        .ok_or("give the server's address without a path, such as https://play.example.org")
}

fn main() -> ExitCode {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is in the workspace");
    let built = match Task::parse() {
        Task::Site { rooms_url, out } => {
            let out = out.unwrap_or_else(|| root.join("target/site"));
            site::build(root, &out, rooms_url.as_deref()).map(|()| ("The site is", out))
        }
        Task::Dist { parts } => {
            let out = root.join("target/dist");
            dist::build(root, &out, parts).map(|()| ("The downloads are", out))
        }
    };
    match built {
        Ok((what, out)) => {
            println!("{what} in {}", out.display());
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

#[cfg(test)]
mod tests {
    use super::server_url;

    #[test]
    fn a_server_is_named_by_its_origin() {
        for (text, origin) in [
            ("https://play.example.org", "https://play.example.org"),
            ("HTTPS://Play.Example.org:443/rooms/", "https://play.example.org"),
            ("http://[::1]:7878/", "http://[::1]:7878"),
        ] {
            assert_eq!(server_url(text).as_deref(), Ok(origin));
        }
    }

    #[test]
    fn anything_more_than_an_origin_is_refused() {
        for text in [
            "play.example.org",
            "ftp://play.example.org",
            "https://play example.org",
            "https://play.example.org/games",
            "https://play.example.org?lang=en",
            "https://teacher:password@play.example.org",
        ] {
            assert!(server_url(text).is_err(), "{text}");
        }
    }
}
