//! `cargo xtask demo`: serves the Janggi page.

use crate::janggi;
use anyhow::{Context, Result, anyhow, bail};
use std::fs::File;
use std::net::{IpAddr, Ipv4Addr, TcpListener, UdpSocket};
use std::path::{Path, PathBuf};
use tiny_http::{Header, Request, Response, Server};

const SITE: &str = "dist/site";
const USUAL_PORT: u16 = 8080;

/// Builds the page and serves it until interrupted.
pub fn demo(args: &[&str]) -> Result<()> {
    let mut address = Ipv4Addr::LOCALHOST;
    let mut port = None;
    let mut args = args.iter();
    while let Some(&arg) = args.next() {
        match arg {
            "--host" => address = Ipv4Addr::UNSPECIFIED,
            "--port" => {
                let number = args.next().and_then(|text| text.parse::<u16>().ok());
                port = Some(number.context("--port takes a number from 0 to 65535")?);
            }
            _ => bail!("unknown argument `{arg}`: demo takes gakgae, --host and --port N"),
        }
    }
    janggi::page()?;

    let listener = match port {
        Some(port) => TcpListener::bind((address, port)),
        None => {
            TcpListener::bind((address, USUAL_PORT)).or_else(|_| TcpListener::bind((address, 0)))
        }
    };
    let listener = listener.context("cannot listen on that port")?;
    let port = listener.local_addr()?.port();
    println!("Janggi is at http://127.0.0.1:{port}/ (Ctrl+C stops it)");
    if address.is_unspecified() {
        match home_address() {
            Some(home) => println!("On a phone on the same network, open http://{home}:{port}/"),
            None => println!("This computer is on no network that a phone could share."),
        }
    }
    let server = Server::from_listener(listener, None).map_err(|error| anyhow!(error))?;
    for request in server.incoming_requests() {
        // A browser that hangs up is no reason to stop.
        let _ = answer(request);
    }
    Ok(())
}

/// This computer's address on its default route. Connecting a UDP socket sends nothing.
fn home_address() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((Ipv4Addr::new(192, 0, 2, 1), 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

/// The file that a URL names, if it is inside the site.
fn file_for(url: &str) -> Option<PathBuf> {
    let name = url.split('?').next()?.strip_prefix('/')?;
    let name = if name.is_empty() { "index.html" } else { name };
    let plain = |c: char| c.is_ascii_alphanumeric() || "._-".contains(c);
    let safe = |part: &str| !part.is_empty() && !part.starts_with('.') && part.chars().all(plain);
    name.split('/').all(safe).then(|| Path::new(SITE).join(name))
}

fn answer(request: Request) -> std::io::Result<()> {
    let Some(path) = file_for(request.url()).filter(|path| path.is_file()) else {
        return request.respond(Response::from_string("Not found").with_status_code(404));
    };
    let kind = match path.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("json" | "webmanifest") => "application/json",
        _ => "text/plain; charset=utf-8",
    };
    let mut response = Response::from_file(File::open(path)?);
    for (name, value) in [("Content-Type", kind), ("Cache-Control", "no-cache")] {
        if let Ok(header) = Header::from_bytes(name, value) {
            response.add_header(header);
        }
    }
    request.respond(response)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_files_inside_the_site_are_served() {
        assert_eq!(file_for("/?x=1"), Some("dist/site/index.html".into()));
        assert_eq!(file_for("/icons/a.png"), Some("dist/site/icons/a.png".into()));
        for url in ["/../Cargo.toml", "//Cargo.toml", "/a/../../b", "/%2e%2e/b", "/a\\b", "x"] {
            assert_eq!(file_for(url), None, "{url}");
        }
    }
}
