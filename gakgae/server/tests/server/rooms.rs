//! Gathering, leaving and the host.

use crate::client::{Phone, Table, server, with};
use serde_json::json;
use std::collections::HashSet;

#[tokio::test]
async fn a_code_is_read_as_it_is_pasted() {
    let server = server("");
    let mut host = Phone::seated(&server, json!({"type": "create", "name": "  <b>바둑이 "})).await;
    let code = host.joined["code"].as_str().unwrap().to_owned();
    assert!(code.len() == 6 && code.chars().all(|c| "CDFHJKLMPQRSTWXY".contains(c)), "{code}");
    let typed = format!("방 코드: {}-{}.", code[..3].to_lowercase(), &code[3..]);
    let guest = Phone::seated(&server, json!({"type": "join", "code": typed})).await;
    host.next().await;
    let players = json!([
        {"id": 1, "name": "<b>바둑이", "presence": "here"},
        {"id": 2, "name": "", "presence": "here"},
    ]);
    assert_eq!((&host.state["players"], &guest.state["players"]), (&players, &players));
    assert_eq!((&guest.state["you"], &guest.state["host"]), (&json!(2), &json!(1)));
    assert_eq!((&guest.state["phase"], &guest.state["view"]), (&json!("lobby"), &json!(null)));
}

#[tokio::test]
async fn a_full_unknown_or_ended_room_each_says_so() {
    let server = server("");
    let mut phone = Phone::connect(&server).await;
    let mut table = Table::lobby(&server, 5).await;
    phone.refused(table.0[0].invitation(), "room-full").await;
    table.command("start").await;
    phone.refused(table.0[0].invitation(), "room-full").await;
    for code in ["AAAAAA", "", "각개전투", "' OR 1=1 --"] {
        phone.refused(json!({"type": "join", "code": code}), "unknown-room").await;
    }
    for player in &mut table.0 {
        player.ok(json!({"type": "leave"})).await;
        player.dismissed("left").await;
    }
    phone.refused(table.0[0].invitation(), "room-expired").await;
    phone.refused(table.0[0].resume(), "room-expired").await;
}

#[tokio::test]
async fn only_the_host_starts_removes_stops_and_deals_again() {
    let server = server("");
    let mut table = Table::lobby(&server, 2).await;
    let guest = &mut table.0[1];
    guest.refused(json!({"type": "remove", "player": 1}), "not-host").await;
    for (refused, then) in
        [("start", "start"), ("stop", "stop"), ("rematch", ""), ("reopen", "reopen")]
    {
        let message = table.0[1].message(refused);
        table.0[1].refused(message, "not-host").await;
        if !then.is_empty() {
            table.command(then).await;
        }
    }
    assert_eq!(table.0[1].state["phase"], "lobby");
}

#[tokio::test]
async fn a_message_needs_its_phase_and_its_seat() {
    let server = server("");
    let mut phone = Phone::connect(&server).await;
    phone.refused(json!({"type": "leave"}), "not-seated").await;
    let mut host = phone.enter(json!({"type": "create"})).await;
    host.refused(json!({"type": "create"}), "already-seated").await;
    host.refused(host.message("start"), "too-few-players").await;
    let pass = host.action(&json!({"type": "pass"}));
    for message in [pass, host.message("stop"), host.message("rematch"), host.message("reopen")] {
        host.refused(message, "wrong-room-phase").await;
    }
    let mut table = Table::playing(&server, 2).await;
    table.0[0].refused(json!({"type": "remove", "player": 2}), "wrong-room-phase").await;
}

#[tokio::test]
async fn a_removed_player_loses_the_seat_and_the_token() {
    let server = server("");
    let Table(mut phones) = Table::lobby(&server, 3).await;
    for player in [1, 9] {
        phones[0].refused(json!({"type": "remove", "player": player}), "unknown-player").await;
    }
    phones[0].ok(json!({"type": "remove", "player": 2})).await;
    phones[1].dismissed("removed").await;
    assert_eq!(phones[0].state["players"][1]["id"], 3);
    Phone::connect(&server).await.refused(phones[1].resume(), "bad-token").await;
    assert_eq!(Phone::seated(&server, phones[0].invitation()).await.state["you"], 4);
}

#[tokio::test]
async fn others_see_who_is_away_and_the_seat_waits() {
    let server = server("");
    let mut table = Table::playing(&server, 3).await;
    table.step().await;
    let before = table.knowledge();
    let resume = table.0.pop().unwrap().resume();
    table.0[0].until(|host| host.presence() == ["here", "here", "away"]).await;
    table.0[1].until(|guest| guest.presence() == ["here", "here", "away"]).await;
    table.0.push(Phone::seated(&server, resume).await);
    assert_eq!(Table::gathered(table.0).await.knowledge(), before);
}

#[tokio::test]
async fn a_resumed_seat_replaces_its_older_connection_and_stays_here() {
    let server = server("");
    let mut older = Phone::host(&server).await;
    let mut newer = Phone::seated(&server, older.resume()).await;
    older.dismissed("replaced").await;
    drop(older);
    let guest = Phone::seated(&server, newer.invitation()).await;
    assert_eq!(guest.presence(), ["here", "here"]);
    assert_eq!(newer.heard[0].get("token"), None);
    newer.ok(newer.message("start")).await;
}

#[tokio::test]
async fn when_the_host_leaves_the_first_who_is_here_takes_over() {
    let server = server("");
    let Table(mut phones) = Table::playing(&server, 3).await;
    drop(phones.remove(1));
    phones[0].until(|host| host.presence() == ["here", "away", "here"]).await;
    phones[0].ok(json!({"type": "leave"})).await;
    let heir = &mut phones[1];
    heir.until(|heir| heir.state["host"] == 3).await;
    assert_eq!(heir.presence(), ["left", "away", "here"]);
    heir.ok(heir.message("stop")).await;
    assert_eq!(heir.state["view"]["stopped"], true);
    // Somebody is away, so the rematch waits in the lobby, without the one who left.
    heir.ok(heir.message("rematch")).await;
    assert_eq!((heir.presence(), &heir.state["phase"]), (vec!["away", "here"], &json!("lobby")));
}

#[tokio::test]
async fn a_host_who_stays_away_is_replaced_until_the_room_is_back_in_the_lobby() {
    let server = server("--host-grace 1");
    let Table(mut phones) = Table::playing(&server, 2).await;
    let resume = phones.remove(0).resume();
    let guest = &mut phones[0];
    guest.until(|guest| guest.state["host"] == 2).await;
    let mut maker = Phone::seated(&server, resume).await;
    maker.refused(maker.message("stop"), "not-host").await;
    guest.ok(guest.message("stop")).await;
    guest.ok(guest.message("reopen")).await;
    maker.until(|maker| maker.state["host"] == 1).await;
}

#[tokio::test]
async fn a_maker_who_steps_out_of_the_lobby_is_the_host_on_returning() {
    let server = server("--host-grace 1");
    let Table(mut phones) = Table::lobby(&server, 2).await;
    let resume = phones.remove(0).resume();
    phones[0].until(|guest| guest.state["host"] == 2).await;
    let mut maker = Phone::seated(&server, resume).await;
    assert_eq!(maker.state["host"], 1);
    maker.ok(maker.message("start")).await;
}

#[tokio::test]
async fn a_join_that_is_repeated_with_its_token_takes_one_seat() {
    let mut server = server("");
    let Table(mut phones) = Table::lobby(&server, 4).await;
    let join = with(phones[0].invitation(), "newToken", "5eed".repeat(16));
    let mut first = Phone::seated(&server, join.clone()).await;
    let second = Phone::seated(&server, with(join.clone(), "name", "누렁이")).await;
    first.dismissed("replaced").await;
    assert_eq!(second.ids("players"), [1, 2, 3, 4, 5]);
    assert_eq!(second.state["players"][4]["name"], "누렁이");
    let start = phones[0].message("start");
    phones[0].ok(start).await;
    server.restart();
    let third = Phone::seated(&server, join.clone()).await;
    assert_eq!((&third.state["you"], &third.joined["token"]), (&json!(5), &join["newToken"]));
    Phone::seated(&server, third.resume()).await;

    let mut phone = Phone::connect(&server).await;
    for weak in [json!(""), json!("5eed"), json!("z".repeat(64)), json!(7)] {
        phone.refused(with(join.clone(), "newToken", weak), "bad-message").await;
    }
}

#[tokio::test]
async fn a_join_that_is_repeated_without_a_token_takes_one_seat_and_never_another_players() {
    let mut server = server("");
    let mut host = Phone::host(&server).await;
    let join = with(host.invitation(), "name", "누렁이");
    let lost = Phone::seated(&server, join.clone()).await.resume();
    server.restart();
    let again = Phone::seated(&server, join.clone()).await;
    assert_eq!(again.ids("players"), [1, 2]);
    Phone::connect(&server).await.refused(lost, "bad-token").await;

    // A namesake is somebody else while the first is here, and once the first has used their token.
    let namesake = Phone::seated(&server, join.clone()).await;
    assert_eq!(namesake.state["you"], 3);
    host = Phone::seated(&server, host.resume()).await;
    for phone in [again, namesake] {
        Phone::seated(&server, phone.resume()).await;
    }
    host.until(|host| host.presence() == ["here", "away", "away"]).await;
    assert_eq!(Phone::seated(&server, join).await.state["you"], 4);
}

#[tokio::test]
async fn a_name_changes_in_the_lobby_and_keeps_its_seat_and_id() {
    let server = server("");
    let mut table = Table::lobby(&server, 3).await;
    let rename = |name: &str| json!({"type": "rename", "name": name});
    table.0[1].refused(rename(&"가".repeat(21)), "bad-name").await;
    table.0[1].ok(rename(" 흰둥이 ")).await;
    table.0[0].until(|host| host.state["players"][1]["name"] == "흰둥이").await;
    assert_eq!(table.0[0].ids("players"), [1, 2, 3]);
    table.command("start").await;
    table.0[1].refused(rename("검둥이"), "wrong-room-phase").await;
}

#[tokio::test]
async fn a_rematch_keeps_the_room_and_draws_a_new_deck_and_first_seat() {
    let server = server("");
    let mut table = Table::playing(&server, 3).await;
    let (mut hands, mut leaders) = (HashSet::new(), HashSet::new());
    for game in 1..=50 {
        let state = &table.0[2].state;
        assert_eq!((&state["game"], &state["eventsFrom"]), (&json!(game), &json!(0)));
        hands.insert(json!(
            table.0.iter().map(|phone| &phone.state["view"]["hand"]).collect::<Vec<_>>()
        ));
        leaders.insert(table.turn());
        table.command("stop").await;
        table.command("rematch").await;
    }
    // A fair draw misses a seat in 50 games once in 200 million runs.
    assert_eq!((hands.len(), leaders.len()), (50, 3));
}
