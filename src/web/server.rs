//! Accepting connections until a signal says to stop.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ConnectInfo;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Runtime;
use tokio::sync::watch;
use tokio::time::{interval, sleep, timeout};

use super::limits::{self, Gauge, Limits};
use super::rooms::{Hub, Room};
use super::visit::{is_proxy, network_of};
use super::work::{Database, Solver};
use super::{App, Site, routes};
use crate::store::Store;

const TIDY_EVERY: Duration = Duration::from_secs(60);
/// How long requests under way may take once the server is stopping.
const FAREWELL: Duration = Duration::from_secs(3);

pub struct Server {
    runtime: Runtime,
    listener: TcpListener,
    app: Arc<App>,
}

impl Server {
    /// From here on, SIGINT and SIGTERM stop the server cleanly.
    pub fn new(
        listener: std::net::TcpListener,
        site: Site,
        store: Store,
        rooms: Vec<Room>,
    ) -> io::Result<Self> {
        let runtime = Runtime::new()?;
        let _entered = runtime.enter();
        listener.set_nonblocking(true)?;
        let app = Arc::new(App {
            site,
            limits: Limits::new(),
            database: Database::new(store),
            solver: Solver::new(),
            rooms: Hub::new(rooms),
            stopping: watch::Sender::new(false),
        });
        stop_on_signals(&app.stopping)?;
        allow_many_files();
        Ok(Self { listener: TcpListener::from_std(listener)?, app, runtime })
    }

    pub fn run(self) {
        tracing_subscriber::fmt()
            .with_writer(io::stderr)
            .with_target(false)
            .log_internal_errors(false)
            .init();
        self.runtime.spawn(tidy(self.app.clone()));
        self.runtime.block_on(async {
            let mut stopping = self.app.stopping.subscribe();
            tokio::select! {
                () = accept(self.listener, &self.app) => {}
                _ = stopping.wait_for(|&stopping| stopping) => {}
            }
            drop(stopping);
            // Every connection and socket holds a receiver until it has said goodbye.
            _ = timeout(FAREWELL, self.app.stopping.closed()).await;
        });
        self.runtime.shutdown_timeout(FAREWELL);
        tracing::info!("stopped");
    }
}

async fn accept(listener: TcpListener, app: &Arc<App>) {
    let (router, connections) = (routes::router(app), Gauge::new(limits::CONNECTIONS));
    loop {
        let (stream, peer) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(error) => {
                // Most likely there are no file handles left, so give some time to come free.
                tracing::warn!(%error, "can't accept");
                sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        let own = app.limits.address_connections.enter(network_of(peer.ip()));
        if let Some(place) =
            connections.enter(()).filter(|_| own.is_some() || is_proxy(&app.site, peer.ip()))
        {
            let served = serve(stream, peer, router.clone(), app.stopping.subscribe());
            tokio::spawn(async move {
                let _places = (own, place);
                served.await;
            });
        }
    }
}

async fn serve(
    stream: TcpStream,
    peer: SocketAddr,
    router: Router,
    mut stopping: watch::Receiver<bool>,
) {
    _ = stream.set_nodelay(true);
    let service =
        TowerToHyperService::new(tower_layer::Layer::layer(&Extension(ConnectInfo(peer)), router));
    let mut builder = http1::Builder::new();
    builder
        .timer(TokioTimer::new())
        .header_read_timeout(limits::PATIENCE)
        .max_buf_size(limits::HEAD_BYTES);
    let mut connection =
        std::pin::pin!(builder.serve_connection(TokioIo::new(stream), service).with_upgrades());
    tokio::select! {
        _ = &mut connection => return,
        _ = stopping.wait_for(|&stopping| stopping) => {}
    }
    connection.as_mut().graceful_shutdown();
    _ = connection.await;
}

async fn tidy(app: Arc<App>) {
    let mut ticks = interval(TIDY_EVERY);
    loop {
        ticks.tick().await;
        app.limits.tidy();
        app.rooms.expire_idle(&app.database).await;
    }
}

#[cfg(unix)]
fn stop_on_signals(stopping: &watch::Sender<bool>) -> io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    for kind in [SignalKind::interrupt(), SignalKind::terminate()] {
        let (mut signal, stopping) = (signal(kind)?, stopping.clone());
        tokio::spawn(async move { signal.recv().await.map(|()| stopping.send_replace(true)) });
    }
    Ok(())
}

#[cfg(not(unix))]
fn stop_on_signals(stopping: &watch::Sender<bool>) -> io::Result<()> {
    let stopping = stopping.clone();
    tokio::spawn(
        async move { tokio::signal::ctrl_c().await.map(|()| stopping.send_replace(true)) },
    );
    Ok(())
}

/// Shells start programs with room for 256 or 1024 open files, and each player takes one.
fn allow_many_files() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let limit = getrlimit(Resource::Nofile);
        let wanted = limit.maximum.unwrap_or(u64::MAX).min(3 * limits::CONNECTIONS as u64);
        if limit.current.is_some_and(|current| current < wanted) {
            _ = setrlimit(Resource::Nofile, Rlimit { current: Some(wanted), ..limit });
        }
    }
}
