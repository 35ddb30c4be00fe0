//! Actions, and everything that is refused while the game goes on.

use crate::client::{Phone, Table, server};
use futures_util::SinkExt;
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

#[tokio::test]
async fn two_to_five_phones_play_to_the_end_and_agree() {
    let server = server("");
    for players in 2..=5 {
        let mut table = Table::playing(&server, players).await;
        table.finish().await;
        let mut places: Vec<usize> =
            serde_json::from_value(table.0[0].state["view"]["standings"].clone()).unwrap();
        places.sort();
        assert_eq!(places, (1..=players).collect::<Vec<_>>());
        for phone in &table.0 {
            assert_eq!(
                (&phone.state["phase"], &phone.events),
                (&json!("over"), &table.0[0].events)
            );
        }
        // The events that came a few at a time are those that a new connection gets at once.
        assert_eq!(table.resumed(&server).await.knowledge(), table.knowledge());
    }
}

#[tokio::test]
async fn a_double_tap_acts_once_at_every_step_of_a_game() {
    let server = server("");
    let mut table = Table::lobby(&server, 2).await;
    let mut next = Some((0, table.0[0].message("start")));
    while let Some((seat, message)) = next {
        table.0[seat].send(&message).await;
        table.0[seat].send(&message).await;
        assert_eq!(table.0[seat].answer().await["type"], "ok");
        assert_eq!(table.0[seat].answer().await["code"], "stale");
        let revision = message["revision"].as_u64().unwrap() + 1;
        for phone in &mut table.0 {
            phone.until(|phone| phone.state["revision"] == revision).await;
        }
        next = table.turn().map(|seat| (seat, table.0[seat].first_legal()));
    }
}

#[tokio::test]
async fn a_stop_may_answer_any_revision_of_this_game_but_none_of_the_last() {
    let server = server("");
    let mut table = Table::playing(&server, 3).await;
    let stop = table.0[0].message("stop");
    table.step().await;
    table.accept(0, stop.clone()).await;
    table.0[0].refused(&stop, "stale").await;
    table.command("rematch").await;
    table.0[0].refused(&stop, "stale").await;
}

#[tokio::test]
async fn wrong_actions_and_tokens_are_refused_and_the_game_goes_on() {
    let server = server("");
    let mut table = Table::playing(&server, 3).await;
    let elsewhere = Phone::host(&server).await;
    let before = table.knowledge();
    let turn = table.turn().unwrap();
    let mut legal = table.0[turn].first_legal();
    legal["seat"] = json!(turn);
    table.0[(turn + 1) % 3].refused(&legal, "not-your-turn").await;

    let phone = &mut table.0[turn];
    for revision in [0, 2, u64::MAX] {
        legal["revision"] = json!(revision);
        phone.refused(&legal, "stale").await;
    }
    for (action, code) in [
        (json!({"type": "pass"}), "must-lead"),
        (json!({"type": "discard"}), "wrong-phase"),
        (json!({"type": "play", "start": u64::MAX, "count": u64::MAX}), "out-of-range"),
    ] {
        phone.refused(phone.action(&action), code).await;
    }

    let mut stranger = Phone::connect(&server).await;
    let mut resume = phone.resume();
    for token in [json!(""), json!("0".repeat(64)), elsewhere.joined["token"].clone()] {
        resume["token"] = token;
        stranger.refused(&resume, "bad-token").await;
    }
    stranger.refused(phone.first_legal(), "not-seated").await;
    assert_eq!(table.knowledge(), before);
    table.finish().await;
}

#[tokio::test]
async fn malformed_messages_are_refused_and_the_game_goes_on() {
    let server = server("");
    let mut table = Table::playing(&server, 2).await;
    let phone = &mut table.0[0];
    let nested = "[".repeat(1000);
    for text in [
        "",
        "{",
        "null",
        "7",
        r#"["ping"]"#,
        "{}",
        &nested,
        r#"{"type":"deal"}"#,
        r#"{"type":7}"#,
        r#"{"type":"ping","id":-1}"#,
        r#"{"type":"ping","id":4294967296}"#,
        r#"{"type":"create","name":7}"#,
        r#"{"type":"create","name":"\ud800"}"#,
        r#"{"type":"resume","code":"CCCCCC"}"#,
        r#"{"type":"stop"}"#,
        r#"{"type":"stop","revision":"1"}"#,
        r#"{"type":"act","revision":1}"#,
        r#"{"type":"act","revision":1,"action":["play",0,1,0,0,0]}"#,
        r#"{"type":"act","revision":1,"action":{"type":"play","start":-1,"count":1}}"#,
        r#"{"type":"act","revision":1,"action":{"type":"play","start":0.5,"count":1}}"#,
        r#"{"type":"act","revision":1,"action":{"type":"take"}}"#,
    ] {
        phone.refused(text, "bad-message").await;
    }
    phone.socket.send(Message::binary(&br#"{"type":"ping"}"#[..])).await.unwrap();
    assert_eq!(phone.answer().await["code"], "bad-message");
    assert_eq!(phone.ask(r#"{"type":"deal","id":4294967295}"#).await["id"], u32::MAX);
    assert_eq!(
        phone.ask(r#"{"type":"ping","id":0,"new":1}"#).await,
        json!({"type": "pong", "id": 0})
    );
    table.finish().await;
}

#[tokio::test]
async fn an_oversized_message_closes_only_that_connection_and_the_game_goes_on() {
    let server = server("");
    let mut table = Table::playing(&server, 2).await;
    let padded = |bytes: usize| r#"{"type":"ping"}"#.to_owned() + &" ".repeat(bytes - 15);
    for bytes in [1025, 20_000] {
        assert_eq!(table.0[1].ask(padded(1024)).await["type"], "pong");
        table.0[1].send(padded(bytes)).await;
        table.0[1].dismissed("message-too-large").await;
        table.0[0].until(|host| host.presence() == ["here", "away"]).await;
        table.0[1] = Phone::seated(&server, table.0[1].resume()).await;
        table.step().await;
    }
    table.finish().await;
}
