//! Games that go on when somebody leaves, is away or comes late.

use crate::client::{Phone, Table, server, set_time, with};
use crate::process::Server;
use serde_json::json;

async fn latecomer(server: &Server, table: &Table) -> Phone {
    Phone::seated(server, table.0[0].invitation()).await
}

#[tokio::test]
async fn whoever_leaves_is_withdrawn_and_ranks_last_and_the_rest_finish() {
    let server = server("");
    for leaver in 0..3 {
        let mut table = Table::playing(&server, 3).await;
        table.step().await;
        table.0.remove(leaver).leave().await;
        for phone in &mut table.0 {
            phone.until(|phone| phone.presence()[leaver] == "left").await;
            assert!(
                phone.events.contains(&json!({"type": "withdraw", "seat": leaver, "place": 3}))
            );
        }
        table.finish_among_the_rest().await;
        let view = &table.0[0].state["view"];
        assert_eq!((&view["standings"][leaver], &view["stopped"]), (&json!(3), &json!(false)));
    }
}

#[tokio::test]
async fn the_host_goes_on_without_a_player_who_then_waits_for_the_next_game() {
    let mut server = server("--away-grace 1");
    let mut table = Table::playing(&server, 4).await;
    let resume = table.0.pop().unwrap().resume();
    table.0[0].until(|host| host.state["players"][3]["overdue"] == true).await;
    let withdraw = with(table.0[0].message("withdraw"), "player", 4);
    table.0[1].refused(&withdraw, "not-host").await;
    table.accept(0, withdraw.clone()).await;
    table.0[0].refused(&withdraw, "not-playing").await;
    table.0[0].refused(with(withdraw.clone(), "player", 9), "not-playing").await;
    table.finish_among_the_rest().await;

    table.accept(0, with(table.0[0].message("rematch"), "skipAway", true)).await;
    assert_eq!((table.0[0].ids("players"), table.0[0].ids("waiting")), (vec![1, 2, 3], vec![4]));
    table.0[0].refused(with(withdraw, "player", 2), "stale").await;
    server.restart();
    let mut table = table.resumed(&server).await;
    let mut back = Phone::seated(&server, resume).await;
    assert_eq!((&back.state["phase"], &back.state["view"]), (&json!("playing"), &json!(null)));
    table.command("stop").await;
    table.command("rematch").await;
    back.until(|back| back.state["view"]["seat"] == 3).await;
}

#[tokio::test]
async fn a_withdrawal_survives_a_kill_and_makes_an_earlier_action_stale() {
    let mut server = server("");
    let mut table = Table::playing(&server, 4).await;
    let turn = table.turn().unwrap();
    let action = table.0[turn].first_legal();
    table.accept(0, with(table.0[0].message("withdraw"), "player", (turn + 2) % 4 + 1)).await;
    table.0[turn].refused(action, "stale").await;
    table.step().await;
    server.restart();
    assert_eq!(table.resumed(&server).await.knowledge(), table.knowledge());
}

#[tokio::test]
async fn skip_away_deals_only_to_those_who_are_here() {
    let server = server("");
    let Table(mut phones) = Table::lobby(&server, 3).await;
    let resumes: Vec<_> = phones.drain(1..).map(|phone| phone.resume()).collect();
    let host = &mut phones[0];
    host.until(|host| host.presence() == ["here", "away", "away"]).await;
    let start = with(host.message("start"), "skipAway", true);
    host.refused(with(start.clone(), "skipAway", "yes"), "bad-message").await;
    host.refused(&start, "too-few-players").await;
    let third = Phone::seated(&server, resumes[1].clone()).await;
    host.ok(start).await;
    assert_eq!((host.ids("players"), host.ids("waiting")), (vec![1, 3], vec![2]));

    drop(third);
    host.until(|host| host.presence() == ["here", "away"]).await;
    host.ok(host.message("stop")).await;
    host.ok(with(host.message("rematch"), "skipAway", true)).await;
    assert_eq!((host.ids("players"), &host.state["phase"]), (vec![1, 2, 3], &json!("lobby")));
}

#[tokio::test]
async fn a_latecomer_sees_no_card_and_is_dealt_into_the_next_game() {
    let server = server("");
    let mut table = Table::playing(&server, 4).await;
    let mut late = latecomer(&server, &table).await;
    let sixth = late.invitation();
    Phone::connect(&server).await.refused(&sixth, "room-full").await;
    late.refused(late.action(&json!({"type": "pass"})), "not-playing").await;
    table.step().await;
    table.0.pop().unwrap().leave().await;
    Phone::seated(&server, sixth).await.leave().await;
    table.0[0].until(|host| host.presence()[3] == "left").await;
    table.finish_among_the_rest().await;
    late.until(|late| late.state["phase"] == "over").await;
    assert!(late.heard.iter().all(|message| message["view"].is_null()));

    table.command("rematch").await;
    late.until(|late| late.state["game"] == 2).await;
    assert_eq!((late.ids("players"), late.ids("waiting")), (vec![1, 2, 3, 5], vec![]));
    assert_eq!(late.state["view"]["hand"].as_array().unwrap().len(), 8);
}

#[tokio::test]
async fn a_latecomer_inherits_a_room_that_every_player_has_left() {
    let server = server("");
    let table = Table::playing(&server, 2).await;
    let mut late = latecomer(&server, &table).await;
    for phone in table.0 {
        phone.leave().await;
    }
    late.until(|late| late.state["phase"] == "lobby").await;
    assert_eq!((late.ids("players"), &late.state["host"]), (vec![3], &json!(3)));
}

#[tokio::test]
async fn no_deal_leaves_out_or_includes_an_absent_player_unless_the_host_agreed() {
    let server = server("");
    let Table(mut phones) = Table::lobby(&server, 4).await;
    let resume = phones.pop().unwrap().resume();
    phones.pop();
    let host = &mut phones[0];
    host.until(|host| host.presence() == ["here", "here", "away", "away"]).await;
    let start = host.message("start");
    for consent in [json!(null), json!(false), json!([]), json!([4])] {
        host.refused(with(start.clone(), "skipAway", consent), "players-away").await;
    }
    host.ok(with(start, "skipAway", json!([3, 4]))).await;

    // Whoever has been back since is asked about again.
    drop(Phone::seated(&server, resume).await);
    let is_missed = json!({"id": 4, "name": "", "presence": "away"});
    host.until(|host| host.state["waiting"][1] == is_missed).await;
    host.ok(host.message("stop")).await;
    host.refused(with(host.message("rematch"), "skipAway", json!([])), "players-away").await;
    host.ok(with(host.message("rematch"), "skipAway", json!([4]))).await;
    assert_eq!((host.ids("players"), host.ids("waiting")), (vec![1, 2], vec![3, 4]));
}

#[tokio::test]
async fn latecomers_host_and_play_when_every_seated_phone_has_gone_silent() {
    // A short `--unseated` makes the server look at its connections often.
    let server = server("--stopwatch --silence 20 --host-grace 15 --unseated 1");
    let table = Table::playing(&server, 2).await;
    set_time(&server, 10);
    let (mut first, _second) = (latecomer(&server, &table).await, latecomer(&server, &table).await);
    set_time(&server, 20);
    first.until(|first| first.state["host"] == 3 && first.presence() == ["away", "away"]).await;
    first.ok(first.message("stop")).await;
    first.ok(with(first.message("rematch"), "skipAway", json!([1, 2]))).await;
    assert_eq!(first.ids("players"), [3, 4]);
}

#[tokio::test]
async fn a_friend_gets_the_place_of_a_player_who_is_dropped_and_gone() {
    for games_later in 0..2 {
        let mut server = server("");
        let mut table = Table::playing(&server, 5).await;
        let resume = table.0.pop().unwrap().resume();
        table.0[0].until(|host| host.presence()[4] == "away").await;
        Phone::connect(&server).await.refused(table.0[0].invitation(), "room-full").await;
        table.accept(0, with(table.0[0].message("withdraw"), "player", 5)).await;
        for _ in 0..games_later {
            table.command("stop").await;
            table.command("rematch").await;
        }
        server.restart();
        assert_eq!(latecomer(&server, &table).await.ids("waiting"), [6]);
        Phone::connect(&server).await.refused(resume, "bad-token").await;
    }
}

#[tokio::test]
async fn a_host_who_leaves_is_followed_by_one_who_plays_and_not_by_one_who_was_dropped() {
    let server = server("");
    let mut table = Table::playing(&server, 4).await;
    table.accept(0, with(table.0[0].message("withdraw"), "player", 2)).await;
    table.0.remove(0).leave().await;
    table.0[0].until(|idle| idle.presence()[0] == "left").await;
    assert_eq!(table.0[0].state["host"], 3);
}
