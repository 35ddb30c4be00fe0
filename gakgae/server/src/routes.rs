//! The HTTP routes.

use crate::app::App;
use crate::connection;
use crate::credentials::CODE_LENGTH;
use crate::invitation::Site;
use crate::limits::Peer;
use crate::protocol::MAX_MESSAGE_BYTES;
use crate::typed::MAX_NAME_LENGTH;
use axum::extract::{State, WebSocketUpgrade};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Json, Router};
use sha2::{Digest, Sha256};
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, LazyLock};

const PAGE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/page.html"));
const GZIPPED_PAGE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/page.html.gz"));
const MAX_HOST_BYTES: usize = 260;

pub fn router(app: Arc<App>) -> Router {
    Router::new()
        .route("/", get(page))
        .route("/health", get(health))
        .route("/v1/info", get(info))
        .route("/v1/ws", get(websocket))
        .fallback(async || (StatusCode::NOT_FOUND, "not found"))
        .with_state(app)
}

fn text(headers: &HeaderMap, name: impl header::AsHeaderName) -> Option<&str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

async fn page(request: HeaderMap) -> Response {
    static TAG: LazyLock<String> = LazyLock::new(|| format!("W/\"{:.16x}\"", Sha256::digest(PAGE)));
    let headers = [
        (header::CONTENT_TYPE, "text/html; charset=utf-8"),
        (header::CACHE_CONTROL, "no-cache"),
        (header::ETAG, TAG.as_str()),
        (header::VARY, "accept-encoding"),
        (
            header::CONTENT_SECURITY_POLICY,
            "base-uri 'none'; frame-ancestors 'none'; object-src 'none'",
        ),
        // The address may hold a room's code.
        (header::REFERRER_POLICY, "same-origin"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    let encodings = text(&request, header::ACCEPT_ENCODING).unwrap_or_default();
    if text(&request, header::IF_NONE_MATCH) == Some(&TAG) {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else if encodings.split(',').any(|encoding| encoding.trim() == "gzip") {
        (headers, [(header::CONTENT_ENCODING, "gzip")], GZIPPED_PAGE).into_response()
    } else {
        (headers, PAGE).into_response()
    }
}

async fn health(State(app): State<Arc<App>>) -> (StatusCode, &'static str) {
    if app.store.is_healthy() {
        (StatusCode::OK, "ok")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "the disk is failing")
    }
}

async fn info() -> impl IntoResponse {
    Json(serde_json::json!({
        "name": env!("CARGO_PKG_NAME"),
        "version": env!("CARGO_PKG_VERSION"),
        "protocols": [1],
        "nameLength": MAX_NAME_LENGTH,
        "codeLength": CODE_LENGTH,
    }))
}

async fn websocket(
    State(app): State<Arc<App>>,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let host = text(&headers, header::HOST).filter(|host| host.len() <= MAX_HOST_BYTES);
    let Some(host) = host.and_then(|host| host.parse::<Authority>().ok()) else {
        return (StatusCode::BAD_REQUEST, "the Host header is missing or malformed")
            .into_response();
    };
    // Browsers always send an origin. A program that sends none is acting for nobody but itself.
    let origin = text(&headers, header::ORIGIN);
    if origin.is_some_and(|origin| !is_own(&app, origin, &host)) {
        tracing::debug!("refused a WebSocket from another origin");
        let why = "WebSockets from other origins are refused; behind a proxy, set --public-url";
        return (StatusCode::FORBIDDEN, why).into_response();
    }
    let site =
        Site::new(&app.reach, &host, origin.is_some_and(|origin| origin.starts_with("https:")));
    let ip = forwarded(&headers).filter(|_| app.config.trust_proxy).unwrap_or(peer.ip);
    let tracked = app.tasks.token();
    upgrade
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        // The defaults are 128 KiB each way, for each connection.
        .read_buffer_size(MAX_MESSAGE_BYTES)
        .write_buffer_size(0)
        .on_upgrade(async move |socket| {
            connection::run(&app, socket, ip.into(), site).await;
            drop((peer, tracked));
        })
}

fn is_own(app: &App, origin: &str, host: &Authority) -> bool {
    let authority = origin.strip_prefix("http://").or(origin.strip_prefix("https://"));
    authority.is_some_and(|authority| host == authority)
        || app.config.public_url.as_ref().is_some_and(|public| public.origin == origin)
}

/// The entry that the proxy added. Those before it are whatever the client claimed.
fn forwarded(headers: &HeaderMap) -> Option<IpAddr> {
    let line = headers.get_all("x-forwarded-for").iter().next_back()?;
    let entry = str::from_utf8(line.as_bytes().rsplit(|&byte| byte == b',').next()?).ok()?.trim();
    entry.parse().or(entry.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
}
