//! Bodies in and out, in bounded memory.

use std::future::poll_fn;
use std::io;
use std::pin::Pin;
use std::sync::Arc;

use axum::body::{Body, Bytes, HttpBody};
use cowbell_middle::Error;
use cowbell_middle::history::Export;
use cowbell_pages::{IMPORT_BYTES, Refusal};
use tokio::time::timeout;

use super::host::RequestHost;
use super::lanes::{Asker, Ticket};
use super::{App, HttpResult, limits};

/// A request's body, which nothing is read of until it is asked for.
pub struct Upload(Body);

impl Upload {
    pub fn new(body: Body) -> Self {
        Self(body)
    }

    pub async fn read(&mut self, most: usize) -> HttpResult<Vec<u8>> {
        let announced = self.0.size_hint().lower();
        if announced > most as u64 {
            return Err(Refusal::TooLarge);
        }
        let mut bytes = Vec::with_capacity(announced as usize);
        while let Some(piece) = self.next_piece().await? {
            if bytes.len() + piece.len() > most {
                return Err(Refusal::TooLarge);
            }
            bytes.extend_from_slice(&piece);
        }
        Ok(bytes)
    }

    async fn next_piece(&mut self) -> HttpResult<Option<Bytes>> {
        let frame = poll_fn(|context| Pin::new(&mut self.0).poll_frame(context)).await;
        let frame = frame.transpose().map_err(|_| Error::Malformed)?;
        Ok(frame.map(|frame| frame.into_data().unwrap_or_default()))
    }

    /// Lets the rest come and keeps none of it. A client that is cut off while it sends would
    /// never read why it was refused.
    pub fn discard(mut self) {
        if !self.0.is_end_stream() {
            tokio::spawn(timeout(limits::TIMEOUT, async move {
                let mut seen = 0;
                while seen < 2 * IMPORT_BYTES
                    && let Ok(Some(piece)) = self.next_piece().await
                {
                    seen += piece.len();
                }
            }));
        }
    }
}

/// A large page keeps a place among the downloads until the last of it has been sent.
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

/// Each piece is made when the one before has been taken.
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
