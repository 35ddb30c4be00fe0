//! Routes, origins and invitations.

use crate::client::{Phone, get, server, status};
use crate::process::{PROGRAM, Server};
use qrcodegen::{QrCode, QrCodeEcc};
use serde_json::{Value, json};
use std::io::BufRead;
use std::process::Command;
use tokio_tungstenite::tungstenite::Error;

async fn is_let_in(server: &Server, origin: &str) -> bool {
    match Phone::with_headers(server, &[("origin", origin)]).await {
        Ok(_) => true,
        Err(Error::Http(response)) if response.status() == 403 => false,
        Err(other) => panic!("{other}"),
    }
}

#[tokio::test]
async fn the_page_is_served_compressed_and_only_once() {
    let server = server("");
    let (head, page) = get(&server, "/?room=CCCCCC", "").await;
    assert!(head.contains("200 OK") && head.contains("text/html; charset=utf-8"), "{head}");
    assert!(page.to_ascii_lowercase().starts_with(b"<!doctype html>"));
    let (gzip_head, gzip) = get(&server, "/", "accept-encoding: br, gzip\r\n").await;
    assert!(gzip_head.contains("content-encoding: gzip"));
    // A gzip file ends with the length of its contents.
    assert!(gzip.ends_with(&(page.len() as u32).to_le_bytes()));
    let tag = head.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    assert!(get(&server, "/", &format!("if-none-match: {tag}\r\n")).await.0.contains("304"));
}

#[tokio::test]
async fn there_is_health_and_info_and_no_other_file() {
    let server = server("");
    assert_eq!(get(&server, "/health", "").await.1, b"ok");
    let info: Value = serde_json::from_slice(&get(&server, "/v1/info", "").await.1).unwrap();
    let version = env!("CARGO_PKG_VERSION");
    assert_eq!(
        info,
        json!({"name": "gakgae-server", "version": version, "protocols": [1], "nameLength": 20, "codeLength": 6})
    );
    for path in ["/gakgae.sqlite", "/../log", "/v2/ws"] {
        assert_eq!(status(&server, path).await, 404);
    }
}

#[tokio::test]
async fn websockets_from_other_origins_are_refused() {
    let server = server("--public-url HTTPS://Cards.test:443/play");
    let own = format!("http://127.0.0.1:{}", server.port);
    assert!(is_let_in(&server, &own).await);
    assert!(is_let_in(&server, "https://cards.test").await);
    let longer = format!("{own}.other.test");
    for other in ["http://other.test", "http://127.0.0.1", "http://cards.test", "null", "", &longer]
    {
        assert!(!is_let_in(&server, other).await, "{other}");
    }
}

#[tokio::test]
async fn an_invitation_names_the_address_that_players_can_open() {
    let named = [("host", "cards.test:8000"), ("origin", "https://cards.test:8000")];
    for (args, headers, start, local_only) in [
        ("", &[][..], "http://127.0.0.1:PORT/", true),
        ("", &named, "https://cards.test:8000/", false),
        ("--public-url https://cards.test/play", &[], "https://cards.test/play/", false),
    ] {
        let server = server(args);
        let phone = Phone::with_headers(&server, headers).await.unwrap();
        let joined = phone.enter(json!({"type": "create"})).await.joined;
        let start = start.replace("PORT", &server.port.to_string());
        let url = format!("{start}?room={}", joined["code"].as_str().unwrap());
        let qr = QrCode::encode_text(&url, QrCodeEcc::Medium).unwrap();
        let row = |y| (0..qr.size()).map(|x| u8::from(qr.get_module(x, y)).to_string()).collect();
        let rows: Vec<String> = (0..qr.size()).map(row).collect();
        assert_eq!(joined["invitation"], json!({"url": url, "qr": rows, "localOnly": local_only}));
    }
}

#[tokio::test]
async fn with_host_the_address_for_phones_is_printed_and_put_in_invitations() {
    let mut server = server("--host");
    let mut lines = (&mut server.output).lines().map(Result::unwrap);
    let line = lines.next().unwrap();
    let Some((_, url)) = line.split_once("On a phone on the same network, open ") else {
        return assert!(line.contains("on no network"), "{line}");
    };
    assert!(lines.nth(2).unwrap().starts_with("████ ▄▄▄▄▄ █"), "a QR code's corner follows");
    let invitation = &Phone::host(&server).await.joined["invitation"];
    assert!(invitation["url"].as_str().unwrap().starts_with(url) && !url.contains("127.0.0.1"));
    assert_eq!(invitation["localOnly"], false);
}

#[test]
fn a_wrong_call_names_its_cause() {
    let running = server("");
    let busy = format!("--port {}", running.port);
    for (args, words) in [
        ("--port 70000", "--port"),
        ("--host everywhere", "an IP address"),
        ("--public-url cards.test", "an address like"),
        ("--public-url http://cards.test:99999/", "a port from"),
        ("--max-rooms 0", "from 1"),
        (&busy, "try another --port"),
    ] {
        let (mut command, folder) = (Command::new(PROGRAM), Server::folder());
        let output =
            command.args(args.split(' ')).arg("--data").arg(folder.path()).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && said.contains(words), "{args}: {said}");
    }
}
