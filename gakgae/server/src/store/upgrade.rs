//! Reads a room that a server of schema version 1 or 2 wrote. Its row is rewritten when it changes.

use crate::record::Record;
use serde_json::{Value, json};

pub fn record(row: &str) -> Option<Record> {
    let mut room: Value = serde_json::from_str(row).ok()?;
    if room.get("people").is_none() {
        room["people"] = one_list(&room)?.into();
    }
    serde_json::from_value(room).ok()
}

/// Those versions kept `players` in seat order, and version 2 added a list of those `waiting`.
/// A player who had left had no token.
fn one_list(room: &Value) -> Option<Vec<Value>> {
    let dealt = !room.get("game")?.is_null();
    let players = room["players"].as_array()?.iter().zip(0..);
    let waiting = room.get("waiting").map_or(Some(&[][..]), |list| Some(list.as_array()?))?;
    let seated = players.map(|(player, seat)| (player, dealt.then_some(seat)));
    let person = |(player, seat): (&Value, Option<usize>)| {
        let (status, hash) = match &player["tokenHash"] {
            Value::Null => ("left", &json!("")),
            hash => ("expected", hash),
        };
        json!({
            "id": player["id"], "name": player["name"],
            "tokenHash": hash, "status": status, "seat": seat,
        })
    };
    let mut people: Vec<Value> =
        seated.chain(waiting.iter().map(|player| (player, None))).map(person).collect();
    people.sort_by_key(|person| person["id"].as_u64());
    Some(people)
}
