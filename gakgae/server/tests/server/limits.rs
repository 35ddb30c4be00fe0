//! Each stated limit, and clients that are slow or silent.

use crate::client::{PATIENCE, Phone, Table, eventually, server, set_time, status, tcp};
use crate::process::Server;
use futures_util::SinkExt;
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpSocket;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;

async fn from(server: &Server, forwarded_for: &str) -> Phone {
    Phone::with_headers(server, &[("x-forwarded-for", forwarded_for)]).await.unwrap()
}

/// Guesses until refused for it, and returns how many were answered.
async fn use_up_guesses(phone: &mut Phone) -> usize {
    for count in 0..100 {
        if phone.ask(json!({"type": "join", "code": "AAAAAA"})).await["code"] != "unknown-room" {
            assert_eq!(phone.heard.last().unwrap()["code"], "too-many-guesses");
            return count;
        }
    }
    panic!("guessing is not limited");
}

#[tokio::test]
async fn five_phones_behind_one_address_meet_no_default_limit() {
    let server = Server::with_args("--stopwatch");
    let mut table = Table::playing(&server, 5).await;
    for _ in 0..3 {
        table = table.resumed(&server).await;
        table.step().await;
    }
}

#[tokio::test]
async fn a_name_is_twenty_characters_of_plain_text() {
    let server = server("");
    let mut phone = Phone::connect(&server).await;
    for name in [&"개".repeat(21), "a\nb", "a\0", "a\u{202e}b", "a\u{2066}", "a\u{1b}[2J"] {
        phone.refused(json!({"type": "create", "name": name}), "bad-name").await;
    }
    for name in [&"🐕".repeat(20), "'); DROP TABLE x;--"] {
        let phone = Phone::seated(&server, json!({"type": "create", "name": name})).await;
        assert_eq!(phone.state["players"][0]["name"], name);
    }
    let blank = json!({"type": "create", "name": "\u{3164} \u{200b}"});
    assert_eq!(Phone::seated(&server, blank).await.state["players"][0]["name"], "");
}

#[tokio::test]
async fn guessing_is_limited_by_address_but_a_right_token_still_resumes() {
    let server = server("--trust-proxy --stopwatch");
    let host = Phone::host(&server).await;
    assert_eq!(use_up_guesses(&mut from(&server, "127.0.0.2").await).await, 20);

    // Neither a new connection nor a claim of another address helps.
    let mut again = from(&server, "127.0.0.9, 127.0.0.2").await;
    assert_eq!(use_up_guesses(&mut again).await, 0);
    set_time(&server, 60);
    assert_eq!(use_up_guesses(&mut again).await, 10);
    again.refused(host.invitation(), "too-many-guesses").await;
    let mut wrong = host.resume();
    wrong["token"] = json!("wrong");
    again.refused(wrong, "too-many-guesses").await;
    again.enter(host.resume()).await;
    from(&server, "127.0.0.3").await.enter(host.invitation()).await;
}

#[tokio::test]
async fn a_forwarded_address_counts_for_nothing_without_trust_proxy() {
    let server = server("--max-rooms-per-address 1");
    let _host = from(&server, "127.0.0.2").await.enter(json!({"type": "create"})).await;
    from(&server, "127.0.0.3").await.refused(json!({"type": "create"}), "too-many-rooms").await;
}

#[tokio::test]
async fn rooms_are_limited_in_all_and_by_address_until_one_ends() {
    let server = server("--trust-proxy --max-rooms 2 --max-rooms-per-address 1");
    let create = || json!({"type": "create"});
    let mut first = from(&server, "127.0.0.2").await.enter(create()).await;
    from(&server, "127.0.0.2").await.refused(create(), "too-many-rooms").await;
    from(&server, "127.0.0.3").await.enter(create()).await;
    from(&server, "127.0.0.4").await.refused(create(), "too-many-rooms").await;
    first.ok(json!({"type": "leave"})).await;
    from(&server, "127.0.0.2").await.enter(create()).await;
}

#[tokio::test]
async fn connections_are_limited_in_all_and_by_address_until_one_closes() {
    let server = server("--trust-proxy --max-connections 2 --max-connections-per-address 1");
    let first = from(&server, "127.0.0.2").await.enter(json!({"type": "create"})).await;
    from(&server, "127.0.0.2").await.dismissed("too-many-connections").await;
    let _second = from(&server, "127.0.0.3").await.enter(first.invitation()).await;
    from(&server, "127.0.0.4").await.dismissed("too-many-connections").await;
    assert_eq!(status(&server, "/").await, 200);
    drop(first);
    let ping = json!({"type": "ping"});
    eventually(async || from(&server, "127.0.0.2").await.ask(&ping).await["type"] == "pong").await;
}

#[tokio::test]
async fn sockets_that_ask_for_nothing_are_limited_too() {
    let server = server("--max-connections-per-address 25");
    let mut idle = Vec::new();
    for _ in 0..50 {
        idle.push(tcp(&server).await);
    }
    assert_eq!(status(&server, "/health").await, 503);
    idle.clear();
    eventually(async || status(&server, "/health").await == 200).await;
}

#[tokio::test]
async fn a_flood_is_refused_and_then_cut_off() {
    let server = server("--max-message-rate 1 --stopwatch");
    let mut phone = Phone::connect(&server).await;
    for id in 0..300 {
        phone
            .socket
            .feed(Message::text(json!({"type": "ping", "id": id}).to_string()))
            .await
            .unwrap();
    }
    phone.socket.flush().await.unwrap();
    while phone.next().await["type"] != "bye" {}
    let (bye, answers) = phone.heard.split_last().unwrap();
    assert_eq!((&bye["code"], &answers[1]["type"]), (&json!("rate-limited"), &json!("pong")));
    let refused = answers.iter().filter(|answer| answer["code"] == "rate-limited").count();
    assert_eq!((answers.len(), refused), (102, 100));
    assert!(answers.iter().enumerate().all(|(id, answer)| answer["id"] == id));
}

#[tokio::test]
async fn a_client_that_does_not_read_holds_nobody_up_and_skips_to_the_latest() {
    const CHANGES: usize = 600;
    let server = server("");
    let mut table = Table::lobby(&server, 1).await;
    let socket = TcpSocket::new_v4().unwrap();
    socket.set_recv_buffer_size(4096).unwrap();
    let stream = socket.connect(([127, 0, 0, 1], server.port).into()).await.unwrap();
    let mut slow =
        Phone::over(stream, server.port, &[]).await.unwrap().enter(table.0[0].invitation()).await;
    table.command("start").await;
    for _ in 0..CHANGES / 2 {
        table.command("stop").await;
        table.command("rematch").await;
    }
    slow.until(|slow| slow.state["revision"] == CHANGES + 1).await;
    // It got what fitted in the sockets' buffers: the server queued nothing for it.
    assert!(slow.heard.len() < CHANGES / 2, "{} messages were kept", slow.heard.len());
}

#[tokio::test]
async fn a_silent_client_is_pinged_and_then_dropped() {
    // A short `--unseated` makes the server look at its connections often.
    let server = server("--silence 400 --unseated 1 --stopwatch");
    let mut phone = Phone::host(&server).await;
    // Reading beneath the WebSocket sends no pong.
    let (wire, mut first, mut bytes) = (phone.socket.get_mut(), [0; 2], Vec::new());
    set_time(&server, 100);
    timeout(PATIENCE, wire.read_exact(&mut first)).await.unwrap().unwrap();
    assert_eq!(first, [0x89, 0], "a ping frame comes first");
    set_time(&server, 400);
    timeout(PATIENCE, wire.read_to_end(&mut bytes)).await.unwrap().unwrap();
    assert!(String::from_utf8_lossy(&bytes).contains(r#""type":"bye","code":"timeout""#));
}

#[tokio::test]
async fn a_request_that_never_ends_is_dropped() {
    let server = server("--silence 1");
    let mut stream = tcp(&server).await;
    stream.write_all(b"GET / HTTP/1.1\r\nhost: loc").await.unwrap();
    let _ = timeout(PATIENCE, stream.read_to_end(&mut Vec::new())).await.expect("it stayed open");
}

#[tokio::test]
async fn a_connection_that_takes_no_seat_is_closed() {
    let server = server("--unseated 1 --stopwatch");
    let mut phone = Phone::connect(&server).await;
    assert_eq!(phone.ask(json!({"type": "ping"})).await["type"], "pong");
    set_time(&server, 1);
    phone.dismissed("timeout").await;
}

#[tokio::test]
async fn a_room_with_nobody_connected_expires_for_good() {
    let mut server = server("--stopwatch");
    let mut busy = Phone::host(&server).await;
    let mut last = Phone::host(&server).await;
    let resume = last.resume();
    // The server lets go of the seat before it says goodbye.
    last.send(" ".repeat(2000)).await;
    last.dismissed("message-too-large").await;
    set_time(&server, 6 * 60 * 60);
    eventually(async || server.log().contains("room ended")).await;
    Phone::connect(&server).await.refused(&resume, "room-expired").await;
    busy.refused(busy.message("start"), "too-few-players").await;
    server.restart();
    Phone::connect(&server).await.refused(&resume, "room-expired").await;
}
