//! Damage in each column of the database costs one room at most.

use crate::client::{Phone, Table, server, unhurried};
use crate::process::Server;
use rusqlite::Connection;

const NOT_UTF8: &str = "CAST(x'7bff7d' AS TEXT)";

/// A table, one of its columns, and values that the server never writes there.
const DAMAGE: &[(&str, &str, &[&str])] = &[
    ("rooms", "code", &[NOT_UTF8, "NULL", "''", "lower(code)", "x'00'"]),
    (
        "rooms",
        "record",
        &[NOT_UTF8, "NULL", "7", "x'00'", "'{}'", "'[]'", "substr(record, 1, 200)"],
    ),
    (
        "rooms",
        "record",
        &[
            "json_set(record, '$.changedAt', -1)",
            "json_set(record, '$.host', 9)",
            "json_set(record, '$.lastPlayer', 1)",
            "json_set(record, '$.games', 9223372036854775807)",
            "json_set(record, '$.dealtAt', 9)",
            "json_set(record, '$.people[1].id', 1)",
            "json_set(record, '$.people[1].seat', 0)",
            "json_set(record, '$.people[0].status', 'left')",
            "json_set(record, '$.people[0].tokenHash', NULL)",
            "json_remove(record, '$.people[1]')",
            "json_remove(record, '$.people')",
            "json_set(record, '$.game.deck[0]', 8)",
        ],
    ),
    ("actions", "code", &[NOT_UTF8, "''", "x'00'"]),
    ("actions", "revision", &["-1", "9", "'two'", "2.5"]),
    ("actions", "action", &[NOT_UTF8, "NULL", "7", "''", r#"'{"type":"discard"}'"#]),
    ("actions", "at", &["-1", "NULL", "'noon'", "0.5"]),
    ("ended_rooms", "code", &[NOT_UTF8, "NULL", "''"]),
    ("ended_rooms", "at", &["-1", "NULL", "'noon'"]),
];

/// A server on a copy of `origin`'s database after `sql`, which may ignore the columns' types.
fn server_after(origin: &Server, sql: &str) -> Server {
    let folder = Server::folder();
    let copy = folder.path().join("gakgae.sqlite");
    Connection::open(origin.database()).unwrap().execute("VACUUM INTO ?", [copy.to_str()]).unwrap();
    let loosen = "PRAGMA writable_schema = ON; UPDATE sqlite_schema
        SET sql = replace(replace(replace(sql, ' NOT NULL', ''), 'STRICT,', ''), 'STRICT', '')";
    for sql in [loosen, sql] {
        Connection::open(&copy).unwrap().execute_batch(sql).unwrap();
    }
    Server::in_folder(folder, &unhurried(""))
}

#[tokio::test]
async fn whatever_column_is_damaged_it_is_logged_and_the_other_rooms_open() {
    let origin = server("");
    let (mut sound, mut victim) =
        (Table::playing(&origin, 2).await, Table::playing(&origin, 2).await);
    sound.step().await;
    victim.step().await;
    Phone::host(&origin).await.leave().await;
    let spared = sound.0[0].joined["code"].as_str().unwrap();
    for &(table, column, values) in DAMAGE {
        for value in values {
            let sql = format!("UPDATE {table} SET {column} = {value} WHERE code != '{spared}'");
            let server = server_after(&origin, &sql);
            assert!(server.log().contains("damaged"), "{sql}");
            assert_eq!(sound.resumed(&server).await.knowledge(), sound.knowledge(), "{sql}");
            // An action with a damaged code is no longer known to be the room's.
            let spares_the_room = table == "ended_rooms" || (table, column) == ("actions", "code");
            let answer = Phone::connect(&server).await.ask(victim.0[0].resume()).await;
            assert_eq!(answer["type"] == "joined", spares_the_room, "{sql}: {answer}");
        }
    }
}

#[tokio::test]
async fn a_time_in_the_far_future_harms_nothing() {
    let origin = server("");
    let mut table = Table::playing(&origin, 2).await;
    table.step().await;
    Phone::host(&origin).await.leave().await;
    let sql = format!("UPDATE actions SET at = {0}; UPDATE ended_rooms SET at = {0}", i64::MAX);
    let server = server_after(&origin, &sql);
    table.resumed(&server).await.step().await;
    assert!(!server.log().contains("damaged"));
}
