//! What a seat, a log and the disk never get.

use crate::client::{Phone, Table, Wire, server, tcp, unhurried, with};
use crate::process::Server;
use gakgae::{Action, Card, Deck, Game, Options, Seed};
use rusqlite::Connection;
use serde_json::json;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::task::JoinHandle;

const WATCHED: usize = 0;

/// A game, and its seats' actions.
#[derive(Clone)]
struct Script {
    deck: Vec<Card>,
    actions: Vec<Action>,
}

fn deal(players: usize, deck: &[Card]) -> Game {
    Game::new(Options::new(players, Deck::new(deck).unwrap())).unwrap()
}

/// Actions under which `deck` looks to the watched seat as `script` does, if there are any.
fn lookalike(players: usize, script: &Script, deck: Vec<Card>) -> Option<Script> {
    let (mut model, mut game) = (deal(players, &script.deck), deal(players, &deck));
    // Only the events and the seat's own hand are compared: a leak in the view must not hide itself.
    let hand = |game: &Game| game.view(WATCHED).unwrap().hand().to_vec();
    let mut actions = Vec::new();
    (hand(&game) == hand(&model)).then_some(())?;
    for &action in &script.actions {
        let events = model.apply(action).unwrap().to_vec();
        let fits = |&action: &Action| {
            let mut trial = game.clone();
            trial.apply(action).is_ok_and(|seen| seen == events) && hand(&trial) == hand(&model)
        };
        let twin = [action].into_iter().chain(game.legal_actions()).find(fits)?;
        game.apply(twin).unwrap();
        actions.push(twin);
    }
    Some(Script { deck, actions })
}

/// Two games that differ only in what is hidden from the watched seat.
fn twins(players: usize, length: usize) -> [Script; 2] {
    let deck = Deck::shuffled(&Seed::from([players as u8; 32])).cards().to_vec();
    let mut game = deal(players, &deck);
    let mut first = Script { deck, actions: Vec::new() };
    for step in 0..length {
        let legal = game.legal_actions();
        first.actions.push(legal[step * 7 % legal.len()]);
        game.apply(first.actions[step]).unwrap();
    }
    let mut second = first.clone();
    // With two players these are the reserves, which lie face up.
    let hidden = || (0..Deck::SIZE).filter(|index| players > 2 || !(22..26).contains(index));
    for (a, b) in hidden().flat_map(|a| hidden().map(move |b| (a, b))) {
        if a < b && second.deck[a] == first.deck[a] && second.deck[a] != second.deck[b] {
            let mut deck = second.deck.clone();
            deck.swap(a, b);
            second = lookalike(players, &first, deck).unwrap_or(second);
        }
    }
    let differing = first.deck.iter().zip(&second.deck).filter(|(a, b)| a != b).count();
    assert!(differing >= 30, "only {differing} cards differ");
    let last_hand = |script: &Script| {
        let mut game = deal(players, &script.deck);
        for &action in &script.actions {
            game.apply(action).unwrap();
        }
        game.view(players - 1).unwrap().hand().to_vec()
    };
    assert_ne!(last_hand(&first), last_hand(&second), "the hand to be withdrawn differs");
    assert_ne!(first.actions, second.actions, "the hidden indexes differ too");
    [first, second]
}

/// A connection, and every byte that the server sends on it.
async fn tapped(server: &Server) -> (impl Wire + use<>, JoinHandle<Vec<u8>>) {
    let (mut incoming, mut outgoing) = tcp(server).await.into_split();
    let (wire, tap) = tokio::io::duplex(1 << 20);
    let (mut from_phone, mut to_phone) = tokio::io::split(tap);
    tokio::spawn(async move { tokio::io::copy(&mut from_phone, &mut outgoing).await });
    let recording = tokio::spawn(async move {
        let mut bytes = Vec::new();
        let mut seen = 0;
        while incoming.read_buf(&mut bytes).await.unwrap() > 0 {
            to_phone.write_all(&bytes[seen..]).await.unwrap();
            seen = bytes.len();
        }
        bytes
    });
    (wire, recording)
}

/// Plays a script in a copy of `origin`'s room. The server has no way to be given a deck, so the
/// deck is put into its database.
async fn record(origin: &Server, seats: &Table, script: &Script) -> Vec<u8> {
    let folder = Server::folder();
    let copy = folder.path().join("gakgae.sqlite");
    Connection::open(origin.database()).unwrap().execute("VACUUM INTO ?", [copy.to_str()]).unwrap();
    let game = deal(seats.0.len(), &script.deck).to_json();
    let sql = "UPDATE rooms SET record = json_set(record, '$.game', json(?))";
    Connection::open(copy).unwrap().execute(sql, [game]).unwrap();
    let server = Server::in_folder(folder, &unhurried("--public-url https://cards.test/"));

    let mut phones = Vec::new();
    for other in &seats.0[1..] {
        phones.push(Phone::seated(&server, other.resume()).await);
    }
    let (wire, recording) = tapped(&server).await;
    let key = [("sec-websocket-key", "AAAAAAAAAAAAAAAAAAAAAA==")];
    let watched = Phone::over(wire, server.port, &key).await.unwrap();
    phones.insert(WATCHED, watched.enter(seats.0[WATCHED].resume()).await);
    let mut table = Table::gathered(phones).await;
    for action in &script.actions {
        // The refusals of an action that might suit another hand are recorded too.
        let probe = table.0[WATCHED].action(&json!({"type": "play", "start": 1, "count": 10}));
        assert_eq!(table.0[WATCHED].ask(probe).await["type"], "error");
        let seat = table.turn().unwrap();
        table.accept(seat, table.0[seat].action(&json!(action))).await;
    }
    // The last seat's hand is set aside, and stays as secret as it was. With two that ends the game.
    table.accept(0, with(table.0[0].message("withdraw"), "player", table.0.len())).await;
    assert_eq!(table.0[WATCHED].state["view"]["withdrawn"], json!([table.0.len() - 1]));
    if table.turn().is_some() {
        table.command("stop").await;
    }
    drop(server);

    // The handshake's date is the only time, and the copies share their ids.
    let mut bytes = recording.await.unwrap();
    let date = bytes.windows(6).position(|word| word == b"date: ").unwrap();
    bytes.drain(date..date + "date: Thu, 01 Jan 1970 00:00:00 GMT".len());
    bytes
}

#[tokio::test]
async fn games_that_differ_only_in_hidden_cards_send_a_seat_the_same_bytes() {
    for players in [2, 3, 5] {
        let origin = server("");
        let seats = Table::playing(&origin, players).await;
        let [first, second] = twins(players, 24);
        let bytes = record(&origin, &seats, &first).await;
        assert!(bytes.len() > 24 * 500);
        let other = record(&origin, &seats, &second).await;
        assert!(bytes == other, "{}\n\n{}", bytes.escape_ascii(), other.escape_ascii());

        // The recording does notice a card that the seat may see.
        let mut visible = Script { deck: first.deck.clone(), actions: Vec::new() };
        let before = record(&origin, &seats, &visible).await;
        let unlike = visible.deck.iter().rposition(|&card| card != visible.deck[WATCHED]).unwrap();
        visible.deck.swap(WATCHED, unlike);
        assert!(before != record(&origin, &seats, &visible).await);
    }
}

#[tokio::test]
async fn a_token_reaches_its_owner_once_and_no_log_holds_a_secret() {
    let mut server = server("");
    let mut table = Table::playing(&server, 3).await;
    let tokens: Vec<String> =
        table.0.iter().map(|phone| phone.joined["token"].as_str().unwrap().into()).collect();
    let token = &tokens[0];
    for echo in [
        json!({"type": token}),
        json!({"type": "act", "revision": token}),
        table.0[0].action(&json!({"type": token})),
    ] {
        table.0[0].refused(echo, "bad-message").await;
    }
    table.finish().await;
    server.restart();
    table.resumed(&server).await;

    let files =
        fs::read_dir(server.data()).unwrap().map(|entry| fs::read(entry.unwrap().path()).unwrap());
    let disk = String::from_utf8_lossy(&files.collect::<Vec<_>>().concat()).into_owned();
    for (owner, token) in tokens.iter().enumerate() {
        assert!(token.len() == 64 && !disk.contains(token), "neither log nor database has a token");
        for (seat, phone) in table.0.iter().enumerate() {
            assert_eq!(
                json!(phone.heard).to_string().matches(token).count(),
                usize::from(seat == owner)
            );
        }
    }
    // At the most talkative level, a line holds only these fields, none of which can be a card.
    let log = server.log();
    assert!(log.contains("DEBUG") && !log.contains(['[', '{']), "{log}");
    for (field, _) in log.split_whitespace().filter_map(|word| word.split_once('=')) {
        assert!(
            ["address", "rooms", "room", "players", "code", "reason"].contains(&field),
            "{field}"
        );
    }
    assert_eq!(fs::metadata(server.database()).unwrap().permissions().mode() & 0o077, 0);
}
