//! Accepts sockets, and bounds what one can cost before it is a WebSocket.

use crate::app::App;
use crate::limits::{Gate, Peer};
use crate::routes;
use anyhow::{Context, Result};
use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use std::io::{Read, Write};
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::time::{sleep, timeout};

/// Sockets beyond `--max-connections`, for page loads and for telling clients of that limit.
pub const SPARE_SOCKETS: usize = 1000;
/// Fixed, or the kernel would hold megabytes for a client that does not read.
const SEND_BUFFER_BYTES: u32 = 32 << 10;
const MAX_HEADER_BYTES: usize = 16 << 10;
/// How long a connection may go on starting HTTP requests, and then how long to finish the last.
const HTTP_LIFE: Duration = Duration::from_secs(30);
const BUSY: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\n\
    retry-after: 10\r\ncontent-length: 21\r\n\r\ntoo many connections\n";

pub fn bind(host: IpAddr, port: u16) -> Result<TcpListener> {
    let address = SocketAddr::new(host, port);
    let socket = if host.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // A restart must get its port back at once. On Windows it does anyway, and this would share it.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_send_buffer_size(SEND_BUFFER_BYTES)?;
    // After a restart every phone reconnects at once.
    let listener = socket.bind(address).and_then(|()| socket.listen(4096));
    listener.with_context(|| format!("cannot listen on {address}; try another --port or --host"))
}

pub async fn serve(listener: TcpListener, app: Arc<App>) {
    let config = &app.config;
    let per_address = (2 * config.max_connections_per_address).max(50);
    let sockets = Gate::new(config.max_connections + SPARE_SOCKETS, per_address);
    let router = routes::router(app.clone());
    while let Some(accepted) = app.stopping.run_until_cancelled(listener.accept()).await {
        let (stream, ip) = match accepted {
            Ok((stream, address)) => (stream, address.ip()),
            Err(error) => {
                // Mostly a lack of file descriptors, which trying again at once would not cure.
                tracing::warn!("cannot accept a connection: {error}");
                sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        // Behind a proxy, every socket has the proxy's address.
        match sockets.enter((!config.trust_proxy).then(|| ip.into())) {
            Some(permit) => {
                let peer = Peer::new(ip, permit);
                app.tasks.spawn(answer(stream, peer, router.clone(), app.clone()));
            }
            None => drop(turn_away(stream)),
        }
    }
}

/// Never waits: the socket does not block.
fn turn_away(stream: TcpStream) -> std::io::Result<()> {
    let mut stream = stream.into_std()?;
    // Closing with the request unread would reset the connection, and could lose the answer.
    let _ = stream.read(&mut [0; 4096]);
    stream.write_all(BUSY)
}

async fn answer(stream: TcpStream, peer: Peer, router: Router, app: Arc<App>) {
    let _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request| {
        request.extensions_mut().insert(peer.clone());
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(app.config.silence);
    http.max_buf_size(MAX_HEADER_BYTES);
    let connection = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
    let mut connection = std::pin::pin!(connection);
    tokio::select! {
        _ = &mut connection => return,
        () = sleep(HTTP_LIFE) => {}
        () = app.stopping.cancelled() => {}
    }
    connection.as_mut().graceful_shutdown();
    let _ = timeout(HTTP_LIFE, connection).await;
}
