//! `cowbell serve`

use std::io::{self, IsTerminal};
use std::net::{SocketAddr, ToSocketAddrs};

use cowbell_middle::Error;
use cowbell_words::{Lang, Wording, t};
use serde_json::json;

use super::context::{Context, Done, Failure};
use crate::terminal::ui::layout::{STRONG, paint, warn};
use crate::terminal::ui::qr::qr_code;
use crate::web::{PublicUrl, Quota, Server, Site, Storage, listen};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:7878", value_parser = address)]
    listen: SocketAddr,
    #[arg(long)]
    open: bool,
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
    #[arg(long, value_name = "MIB", default_value = "4096", value_parser = clap::value_parser!(u32).range(1..))]
    quota: u32,
    #[arg(long, value_name = "DAYS", value_parser = clap::value_parser!(u32).range(1..))]
    expire_visitors: Option<u32>,
}

/// Takes `HOST:PORT`, or a bare port on this computer.
fn address(text: &str) -> io::Result<SocketAddr> {
    if let Ok(port) = text.parse() {
        return Ok(SocketAddr::from(([127, 0, 0, 1], port)));
    }
    let first = text.to_socket_addrs()?.min_by_key(SocketAddr::is_ipv6);
    first.ok_or_else(|| io::ErrorKind::NotFound.into())
}

pub fn run(args: Args, context: &Context) -> Done {
    let lang = context.lang;
    let listener = listen(args.listen).map_err(|error| {
        let reason = if error.kind() == io::ErrorKind::AddrInUse {
            t!(lang, "serve-in-use")
        } else {
            error.text(lang)
        };
        Failure::Usage(t!(lang, "serve-cannot-listen", address = args.listen, reason = reason))
    })?;
    let folder = context.host.folder.clone();
    let lock = context.answer(folder.lock_for_server().map_err(Error::from))?;
    let lock = lock.ok_or_else(|| {
        let in_use = |lang: Lang| t!(lang, "serve-folder-in-use");
        context.refuse_file(&folder.file().unwrap_or_default(), in_use)
    })?;
    let (storage, rooms) = context.answer(Storage::open(folder, lock))?;
    let site = Site::new(listener.local_addr()?, args.public_url, lang);
    let quota = Quota { file_bytes: u64::from(args.quota) << 20, idle_days: args.expire_visitors };
    let server = Server::new(listener, site.clone(), quota, storage, rooms)?;
    // The server runs even if nobody reads its standard output.
    _ = context.show(
        || json!({ "url": site.local_url(), "share_url": site.shared_url() }),
        || greeting(&site, lang),
    );
    if args.open && open::that_detached(site.local_url()).is_err() {
        warn(&t!(lang, "serve-cannot-open"));
    }
    server.run();
    Ok(())
}

fn greeting(site: &Site, lang: Lang) -> Vec<String> {
    let mut lines = vec![t!(lang, "serve-url", url = paint(STRONG, site.local_url()))];
    match site.shared_url() {
        Some(url) => lines.extend(
            [t!(lang, "serve-share-url", url = paint(STRONG, &url))]
                .into_iter()
                .chain(qr_code(&url)),
        ),
        None => lines.push(t!(lang, "serve-only-here")),
    }
    lines.extend(io::stdin().is_terminal().then(|| t!(lang, "serve-stop")));
    lines
}
