//! Accepting connections until a signal says to stop.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::Request;
use axum::handler::Handler;
use cowbell_middle::room::Room;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use socket2::{Domain, Socket, Type};
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::{self, Runtime};
use tokio::task::spawn_blocking;
use tokio::time::{interval, sleep, timeout};
use tokio_io_timeout::TimeoutWriter;
use tower_http::compression::CompressionLayer;

use super::client::{is_proxy, network_of};
use super::guard::guard;
use super::limits;
use super::{App, Quota, Site, Storage, expiry};
use crate::signals;

/// The queue of new connections is long, because everybody connects at once after a restart.
const BACKLOG: i32 = 4096;
const FORGET_EVERY: Duration = Duration::from_secs(2);
const SWEEP_EVERY: Duration = Duration::from_secs(60);
/// How long requests under way may take once the server is stopping.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(3);

/// Opens the port. `[::]` is made to accept IPv4 too, which isn't the default on Windows, because
/// the links that the server gives out use IPv4.
pub fn listen(address: SocketAddr) -> io::Result<std::net::TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // On Windows this would let another program take the port.
    socket.set_reuse_address(cfg!(unix))?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    Ok(socket.into())
}

pub struct Server {
    runtime: Runtime,
    listener: TcpListener,
    app: Arc<App>,
}

impl Server {
    /// Once this returns, a signal stops the server cleanly.
    pub fn new(
        listener: std::net::TcpListener,
        site: Site,
        quota: Quota,
        storage: Storage,
        rooms: Vec<Room>,
    ) -> io::Result<Self> {
        let mut builder = runtime::Builder::new_multi_thread();
        let runtime = builder.max_blocking_threads(limits::THREADS + 1).enable_all().build()?;
        let _entered = runtime.enter();
        listener.set_nonblocking(true)?;
        let app = Arc::new(App::new(site, quota, storage, rooms));
        let stopping = app.stopping.clone();
        signals::on_stop(move || _ = stopping.send_replace(true))?;
        allow_many_files();
        Ok(Self { listener: TcpListener::from_std(listener)?, app, runtime })
    }

    pub fn run(self) {
        tracing_subscriber::fmt()
            .with_writer(io::stderr)
            .with_target(false)
            .log_internal_errors(false)
            .init();
        self.runtime.spawn(forget_clients(self.app.clone()));
        self.runtime.spawn(sweep_regularly(self.app.clone()));
        self.runtime.block_on(async {
            let mut stopping = self.app.stopping.subscribe();
            tokio::select! {
                () = accept(self.listener, &self.app) => {}
                _ = stopping.wait_for(|&stopping| stopping) => {}
            }
            drop(stopping);
            // Each connection and socket holds a receiver of `stopping` until it has closed.
            _ = timeout(SHUTDOWN_TIMEOUT, self.app.stopping.closed()).await;
        });
        self.runtime.shutdown_timeout(SHUTDOWN_TIMEOUT);
        tracing::info!("stopped");
    }
}

async fn accept(listener: TcpListener, app: &Arc<App>) {
    loop {
        let (stream, peer) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(error) => {
                // The process has probably run out of file handles. Wait for some to be closed.
                tracing::warn!(%error, "can't accept");
                sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        let own = app.limits.address_connections.enter(network_of(peer.ip()));
        if let Some(place) = app
            .limits
            .connections
            .enter(())
            .filter(|_| own.is_some() || is_proxy(&app.site, peer.ip()))
        {
            let served = serve(stream, peer, app.clone());
            tokio::spawn(async move {
                let _places = (own, place);
                served.await;
            });
        }
    }
}

async fn serve(stream: TcpStream, peer: SocketAddr, app: Arc<App>) {
    let mut stopping = app.stopping.subscribe();
    _ = stream.set_nodelay(true);
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(limits::TIMEOUT));
    let handler = move |request: Request| guard(app.clone(), peer, request);
    let service = handler.layer(CompressionLayer::new()).with_state(());
    let mut builder = http1::Builder::new();
    // hyper accepts a larger head than the limit, so that the guard can refuse it with a page.
    builder
        .timer(TokioTimer::new())
        .header_read_timeout(limits::TIMEOUT)
        .max_buf_size(2 * limits::HEAD_BYTES);
    let (stream, service) = (TokioIo::new(Box::pin(stream)), TowerToHyperService::new(service));
    let mut connection = std::pin::pin!(builder.serve_connection(stream, service).with_upgrades());
    tokio::select! {
        _ = &mut connection => return,
        _ = stopping.wait_for(|&stopping| stopping) => {}
    }
    connection.as_mut().graceful_shutdown();
    _ = connection.await;
}

/// Frees the rate limits' memory. This runs often, as each made-up cookie takes some, even if its
/// request was refused.
async fn forget_clients(app: Arc<App>) {
    let mut ticks = interval(FORGET_EVERY);
    loop {
        ticks.tick().await;
        app.limits.forget_idle_clients();
    }
}

async fn sweep_regularly(app: Arc<App>) {
    let mut ticks = interval(SWEEP_EVERY);
    loop {
        ticks.tick().await;
        let app = app.clone();
        // The next sweep tries again.
        if let Ok(Err(error)) = spawn_blocking(move || expiry::sweep(&app)).await {
            tracing::error!(?error, "can't delete what has expired");
        }
    }
}

/// Raises the limit on open files. Shells set it to 256 or 1024, and each connection takes one.
fn allow_many_files() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let limit = getrlimit(Resource::Nofile);
        let wanted = limit
            .maximum
            .unwrap_or(u64::MAX)
            .min((2 * limits::CONNECTIONS + limits::SOCKETS) as u64);
        if limit.current.is_some_and(|current| current < wanted) {
            _ = setrlimit(Resource::Nofile, Rlimit { current: Some(wanted), ..limit });
        }
    }
}
