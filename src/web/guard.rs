//! Every request passes through here. On the way in, the guard checks its limits and its origin. On
//! the way out, it turns errors into pages, adds security headers and writes the log.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Instant;

use axum::extract::Request;
use axum::http::header::{self, HeaderMap, HeaderValue};
use axum::http::request::Parts;
use axum::http::{Method, StatusCode};
use axum::response::{Html, IntoResponse, Response};
use cowbell_middle::Error;
use cowbell_pages::{Refusal, Route};
use tokio::time::timeout;

use super::answer::answer;
use super::client::Client;
use super::{App, HttpResult, bodies, limits};

pub async fn guard(app: Arc<App>, peer: SocketAddr, request: Request) -> Response {
    let (start, (mut head, mut body)) = (Instant::now(), request.into_parts());
    let client = Client::new(&app, peer.ip(), &head);
    let admitted = async {
        admit(&app, &client, &head)?;
        answer(&app, &client, &mut head, &mut body).await
    };
    let answered = timeout(limits::TIMEOUT, admitted).await.unwrap_or(Err(Error::Busy.into()));
    bodies::discard(body);
    let mut response = answered.unwrap_or_else(|refusal| refuse(&client, &refusal));
    let status = response.status();
    // Only a GET sets cookies. A post from another site arrives without the visitor's cookie, and a
    // new one would replace it.
    let cookies = (head.method == Method::GET && is_page(&response)).then(|| client.cookies());
    add_headers(
        response.headers_mut(),
        status,
        &content_security_policy(&app, &client),
        cookies.unwrap_or_default(),
    );
    // The path isn't logged: a room's id lets anybody join it, and a query can hold guesses.
    let route = client.visit.route.as_ref().map_or("(none)", Route::pattern);
    let (method, ms) = (head.method, start.elapsed().as_millis());
    tracing::info!(%method, route, status = status.as_u16(), ms);
    response
}

fn admit(app: &App, client: &Client, head: &Parts) -> HttpResult<()> {
    app.limits.requests.take(&client.asker)?;
    let is_socket = matches!(client.visit.route, Some(Route::RoomSocket(_)));
    if head_bytes(head) > limits::HEAD_BYTES {
        Err(Refusal::HeadTooLarge)
    } else if head.method.is_safe() && !is_socket {
        Ok(())
    } else if !is_same_origin(app, client, &head.headers) {
        Err(Refusal::ForeignOrigin)
    } else if !client.has_cookie {
        Err(Refusal::NoCookie)
    } else {
        Ok(())
    }
}

/// The size of the request line and the headers, assuming the usual spacing.
fn head_bytes(head: &Parts) -> usize {
    let target = head.uri.path_and_query().map_or(0, |target| target.as_str().len());
    let line = head.method.as_str().len() + target + "  HTTP/1.1\r\n".len();
    let headers = head.headers.iter().map(|(name, value)| name.as_str().len() + value.len());
    line + headers.map(|bytes| bytes + ": \r\n".len()).sum::<usize>() + "\r\n".len()
}

/// Browsers send the origin with every post and socket. A request without one isn't from a browser,
/// so it can't be carrying somebody else's cookie.
fn is_same_origin(app: &App, client: &Client, headers: &HeaderMap) -> bool {
    let is_ours = |origin: &HeaderValue| {
        let origin = origin.to_str().unwrap_or_default();
        app.site.public.as_deref() == Some(origin)
            || origin.split_once("://").is_some_and(|(_, host)| host == client.host)
    };
    headers.get(header::ORIGIN).is_none_or(is_ours)
        && headers.get("sec-fetch-site").is_none_or(|site| site == "same-origin" || site == "none")
}

fn refuse(client: &Client, refusal: &Refusal) -> Response {
    if let Refusal::Error(Error::Store(error)) = refusal {
        tracing::error!(?error, "the store failed");
    }
    let status = StatusCode::from_u16(refusal.status()).unwrap_or(StatusCode::BAD_REQUEST);
    (status, Html(refusal.page(&client.visit))).into_response()
}

fn is_page(response: &Response) -> bool {
    response
        .headers()
        .get(header::CONTENT_TYPE)
        .is_some_and(|kind| kind.as_bytes().starts_with(b"text/html"))
}

/// The policy names the sockets' addresses, because `'self'` doesn't cover them before Safari 15.4.
fn content_security_policy(app: &App, client: &Client) -> String {
    let is_plain = |character: char| character.is_ascii_alphanumeric() || ".-:".contains(character);
    let direct = client.host.chars().all(is_plain).then(|| format!(" ws://{}", client.host));
    let public = app.site.public.as_ref().map(|url| url.replacen("http", " ws", 1));
    let sockets: String = [direct, public].into_iter().flatten().collect();
    format!(
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
         connect-src 'self'{sockets}; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    )
}

fn add_headers(headers: &mut HeaderMap, status: StatusCode, policy: &str, cookies: Vec<String>) {
    let policy = HeaderValue::from_str(policy).ok();
    headers.extend(policy.map(|policy| (header::CONTENT_SECURITY_POLICY, policy)));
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
