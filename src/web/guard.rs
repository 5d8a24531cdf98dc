//! What every request passes: limits and the origin check on the way in, and headers, worded
//! errors and the log on the way out.

use std::net::SocketAddr;
use std::time::Instant;

use axum::extract::{ConnectInfo, MatchedPath, Request, State};
use axum::http::header::{self, HeaderMap, HeaderValue};
use axum::http::{Method, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::refusal::{Answer, Refusal};
use super::visit::Visit;
use super::{App, Shared, pages};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

pub async fn guard(
    State(app): Shared,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let start = Instant::now();
    let visit = Visit::new(&app.site, peer.ip(), request.uri(), request.headers());
    let (method, route) =
        (request.method().clone(), request.extensions().get::<MatchedPath>().cloned());
    let mut response = match admit(&app, &visit, &request) {
        Ok(()) => {
            request.extensions_mut().insert(visit.clone());
            next.run(request).await
        }
        Err(refusal) => refusal.into_response(),
    };
    let status = response.status();
    if status.is_client_error() || status.is_server_error() {
        let refusal =
            response.extensions_mut().remove::<Refusal>().unwrap_or_else(|| status.into());
        response =
            (status, pages::refusal(&visit, &refusal.reason.text(visit.lang))).into_response();
    }
    // A foreign form arrives without the cookie, and a new one would replace the visitor's own.
    let cookies = (method == Method::GET && is_page(&response)).then(|| visit.cookies(&app.site));
    add_headers(response.headers_mut(), status, cookies.unwrap_or_default());
    // The route's pattern, not its path: a room's id is its key, and a query can hold guesses.
    let route = route.as_ref().map_or("(none)", MatchedPath::as_str);
    tracing::info!(%method, route, status = status.as_u16(), ms = start.elapsed().as_millis());
    response
}

fn admit(app: &App, visit: &Visit, request: &Request) -> Answer<()> {
    app.limits.request(visit)?;
    let headers = request.headers();
    if request.method().is_safe() && !headers.contains_key(header::UPGRADE) {
        Ok(())
    } else if !is_same_origin(app, visit, headers) {
        Err(Refusal::new(StatusCode::FORBIDDEN, "web-foreign"))
    } else if !visit.has_cookie {
        Err(Refusal::new(StatusCode::FORBIDDEN, "web-no-cookie"))
    } else {
        Ok(())
    }
}

/// Browsers name the origin of every post and socket. What names none is no browser, and has
/// nobody else's cookie to misuse.
fn is_same_origin(app: &App, visit: &Visit, headers: &HeaderMap) -> bool {
    let is_ours = |origin: &HeaderValue| {
        let origin = origin.to_str().unwrap_or_default();
        app.site.public.as_deref() == Some(origin)
            || origin.split_once("://").is_some_and(|(_, host)| host == visit.host)
    };
    headers.get(header::ORIGIN).is_none_or(is_ours)
        && headers.get("sec-fetch-site").is_none_or(|site| site == "same-origin" || site == "none")
}

fn is_page(response: &Response) -> bool {
    response
        .headers()
        .get(header::CONTENT_TYPE)
        .is_some_and(|kind| kind.as_bytes().starts_with(b"text/html"))
}

fn add_headers(headers: &mut HeaderMap, status: StatusCode, cookies: Vec<String>) {
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    if matches!(status, StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE) {
        headers.insert(header::RETRY_AFTER, HeaderValue::from_static("5"));
    }
    for cookie in cookies.iter().filter_map(|cookie| cookie.parse().ok()) {
        headers.append(header::SET_COOKIE, cookie);
    }
}
