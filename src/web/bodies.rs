//! Reading requests and sending responses, in bounded memory.

use std::io;
use std::sync::Arc;

use axum::body::{Body, Bytes, HttpBody};
use cowbell_middle::Error;
use cowbell_middle::history::Export;
use cowbell_pages::{IMPORT_BYTES, Refusal};
use futures_util::TryStreamExt;
use http_body_util::{BodyExt, LengthLimitError, Limited};
use tokio::time::timeout;

use super::host::RequestHost;
use super::lanes::{Asker, Ticket};
use super::{App, HttpResult, limits};

/// Reads a request's body. One that announces too many bytes is refused before any are read.
pub async fn read(body: &mut Body, limit: usize) -> HttpResult<Vec<u8>> {
    if body.size_hint().lower() > limit as u64 {
        return Err(Refusal::TooLarge);
    }
    // `collect` would keep each chunk apart, which takes far more memory if the chunks are tiny.
    let chunks = Limited::new(body, limit).into_data_stream();
    let bytes = chunks.map_ok(Vec::from).try_concat().await;
    bytes.map_err(|error| match error.is::<LengthLimitError>() {
        true => Refusal::TooLarge,
        false => Error::Malformed.into(),
    })
}

/// Reads the rest of a body and throws it away. A client that is cut off while it sends would never
/// see why it was refused.
pub fn discard(body: Body) {
    if !body.is_end_stream() {
        let mut rest = Limited::new(body, 2 * IMPORT_BYTES);
        let drain = async move { while let Some(Ok(_)) = rest.frame().await {} };
        tokio::spawn(timeout(limits::TIMEOUT, drain));
    }
}

/// A large page counts as a download until all of it has been sent.
pub fn page(app: &App, asker: &Asker, html: String) -> HttpResult<Body> {
    struct Download(String, #[expect(dead_code, reason = "held for its drop")] Ticket);

    impl AsRef<[u8]> for Download {
        fn as_ref(&self) -> &[u8] {
            self.0.as_bytes()
        }
    }

    if html.len() <= limits::LARGE_PAGE_BYTES {
        return Ok(html.into());
    }
    Ok(Bytes::from_owner(Download(html, app.limits.downloads.enter(asker)?)).into())
}

/// Streams an export. Each piece is made only when the client has taken the one before.
pub fn export(app: &Arc<App>, asker: &Asker, export: Export) -> HttpResult<Body> {
    let download = (app.limits.downloads.enter(asker)?, app.clone(), asker.clone());
    let pieces = futures_util::stream::try_unfold(
        (export, download),
        async |(mut export, download)| -> io::Result<_> {
            let next = RequestHost::run(&download.1, &download.2, move |host| {
                let piece =
                    host.hand_to(&host.app.limits.export_pieces, || export.next_piece(host))?;
                piece.map(|piece| (piece, export))
            });
            let (piece, export) = next.await.flatten().map_err(|_| io::ErrorKind::Interrupted)?;
            Ok(piece.map(|piece| (piece, (export, download))))
        },
    );
    Ok(Body::from_stream(pieces))
}
