//! A database of each version, and a conversation with it. They were written once, and are never regenerated.

use crate::client::{Phone, eventually, unhurried};
use crate::process::Server;
use rusqlite::Connection;
use serde_json::{Value, json};
use std::collections::HashMap;
use std::fs;

/// A room in each phase, and one that has ended.
const DATABASE: &[u8] = include_bytes!("../samples/database-v1.sqlite");
/// What phones send to those rooms and get back. `"*"` stands for a value that may differ.
const CONVERSATION: &str = include_str!("../samples/protocol-v1.jsonl");
/// A game with a withdrawn seat, and a player who waits for the next.
const DATABASE_2: &[u8] = include_bytes!("../samples/database-v2.sqlite");
const CONVERSATION_2: &str = include_str!("../samples/protocol-v1-withdrawals.jsonl");

/// A game with a person of each status. The tokens of players 2 to 4 are their ids, 64 times over.
const DATABASE_3: &[u8] = include_bytes!("../samples/database-v3.sqlite");

/// A server on a sample, as if everything in it had happened this many hours ago.
fn server_after(hours: u64, database: &[u8]) -> Server {
    let folder = Server::folder();
    let file = folder.path().join("gakgae.sqlite");
    fs::write(&file, database).unwrap();
    let then = format!("unixepoch() - {hours} * 3600");
    let sql = format!(
        "UPDATE rooms SET record = json_replace(record, '$.changedAt', {then});
         UPDATE actions SET at = {then}; UPDATE ended_rooms SET at = {then};"
    );
    Connection::open(file).unwrap().execute_batch(&sql).unwrap();
    Server::in_folder(folder, &unhurried("--public-url https://cards.test/"))
}

/// A message may gain fields, and nothing else may change.
fn honours(actual: &Value, promised: &Value) -> bool {
    match (actual, promised) {
        (Value::Object(actual), Value::Object(promised)) => promised
            .iter()
            .all(|(key, value)| actual.get(key).is_some_and(|now| honours(now, value))),
        (Value::Array(actual), Value::Array(promised)) => {
            actual.len() == promised.len()
                && actual.iter().zip(promised).all(|(a, b)| honours(a, b))
        }
        _ => actual == promised || (promised == "*" && !actual.is_null()),
    }
}

#[test]
fn the_comparison_allows_a_new_field_and_catches_every_other_change() {
    let promised = json!({"a": [{"b": 1}], "c": "*", "d": null});
    assert!(honours(&json!({"a": [{"b": 1, "new": 2}], "c": 7, "d": null}), &promised));
    for broken in [
        json!({"a": [{"b": 2}], "c": 7, "d": null}),
        json!({"a": [{"renamed": 1}], "c": 7, "d": null}),
        json!({"a": [], "c": 7, "d": null}),
        json!({"a": [{"b": 1}], "c": null, "d": null}),
        json!({"a": [{"b": 1}], "c": 7}),
    ] {
        assert!(!honours(&broken, &promised), "{broken}");
    }
}

/// `outdated` are the numbers of the lines that the changelog says are no longer so.
async fn converse(server: &Server, conversation: &str, outdated: &[usize]) {
    let mut phones = HashMap::new();
    for (_, line) in (1..).zip(conversation.lines()).filter(|(at, _)| !outdated.contains(at)) {
        let step: Value = serde_json::from_str(line).unwrap();
        if !phones.contains_key(&step["phone"]) {
            phones.insert(step["phone"].clone(), Phone::connect(server).await);
        }
        let phone = phones.get_mut(&step["phone"]).unwrap();
        if let Some(message) = step.get("sends") {
            phone.send(message).await;
        } else {
            let message = phone.next().await;
            assert!(honours(&message, &step["gets"]), "{line}\nbut it got {message}");
        }
    }
    assert!(phones.len() > 2);
}

#[tokio::test]
async fn the_version_1_database_opens_and_its_first_change_makes_it_version_3() {
    let server = server_after(0, DATABASE);
    let database = Connection::open(server.database()).unwrap();
    let version = || database.pragma_query_value(None, "user_version", |row| row.get(0));
    assert_eq!(version(), Ok(1));
    converse(&server, CONVERSATION, &[5, 6, 73, 74, 75]).await;
    assert_eq!(version(), Ok(3));
}

#[tokio::test]
async fn the_version_2_database_opens_and_its_conversation_holds() {
    converse(&server_after(0, DATABASE_2), CONVERSATION_2, &[1, 2]).await;
}

#[tokio::test]
async fn the_version_3_database_opens_with_each_person_as_they_were() {
    let server = server_after(0, DATABASE_3);
    let database = Connection::open(server.database()).unwrap();
    let code: String = database.query_row("SELECT code FROM rooms", [], |row| row.get(0)).unwrap();
    let resume = json!({"type": "resume", "code": code, "token": "2".repeat(64)});
    let state = Phone::seated(&server, resume).await.state;
    let players = json!([
        {"id": 1, "name": "바둑이", "presence": "away"},
        {"id": 2, "name": "누렁이", "presence": "here"},
        {"id": 3, "name": "흰둥이", "presence": "left"},
    ]);
    let waiting = json!([
        {"id": 4, "name": "Rex", "presence": "away", "excused": true},
        {"id": 5, "name": "늦둥이", "presence": "away"},
    ]);
    assert_eq!((&state["players"], &state["waiting"]), (&players, &waiting));
    assert_eq!((&state["revision"], &state["view"]["withdrawn"]), (&json!(3), &json!([2])));
    let repeat = json!({"type": "join", "code": code, "name": "늦둥이"});
    assert_eq!(Phone::seated(&server, repeat).await.state["you"], 5);
}

#[tokio::test]
async fn time_passes_for_stored_rooms_while_the_server_is_down() {
    let server = server_after(8 * 24, DATABASE);
    let database = Connection::open(server.database()).unwrap();
    let counts = "SELECT (SELECT count(*) FROM rooms), (SELECT count(*) FROM actions), count(*) FROM ended_rooms";
    let rows = || database.query_row(counts, [], |row| <(u8, u8, u8)>::try_from(row)).unwrap();
    // The three open rooms expire, and the one that had ended is forgotten.
    eventually(async || rows() == (0, 0, 3)).await;
}
