//! Kills, stops and failing disks.

use crate::client::{Phone, Table, eventually, server, status, unhurried};
use crate::crowd::{self, Crowd};
use crate::process::{PROGRAM, Server};
use rusqlite::Connection;
use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

/// What the program says when it will not start.
fn complaint(data: &Path) -> String {
    let output = Command::new(PROGRAM).args(["--port", "0", "--data"]).arg(data).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

#[tokio::test]
async fn after_a_kill_rooms_in_every_phase_are_back_as_they_were() {
    let mut server = server("");
    let lobby = Table::lobby(&server, 3).await;
    let (mut playing, mut over) =
        (Table::playing(&server, 4).await, Table::playing(&server, 2).await);
    over.finish().await;
    let seat = playing.turn().unwrap();
    let sent = playing.0[seat].first_legal();
    playing.step().await;
    server.restart();
    for table in [&lobby, &playing, &over] {
        assert_eq!(table.resumed(&server).await.knowledge(), table.knowledge());
    }
    let mut playing = playing.resumed(&server).await;
    playing.0[seat].refused(sent, "stale").await;
    playing.finish().await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn twenty_kills_under_load_lose_no_acknowledged_action() {
    let mut server = Server::with_args(&unhurried(crowd::SERVER_ARGS));
    let mut crowd = Crowd::gather(server.port, 10, Duration::from_millis(3)).await;
    for _ in 0..20 {
        let restart = || {
            server.restart();
            server.port
        };
        crowd.survive(restart).await;
    }
    assert_eq!(crowd.disperse().await.gatherings.load(Relaxed), 10 * 21);
}

#[tokio::test]
async fn sigterm_says_goodbye_and_leaves_one_whole_file() {
    let mut server = server("");
    let mut table = Table::playing(&server, 2).await;
    table.step().await;
    let before = table.knowledge();
    kill_process(Pid::from_child(&server.child), Signal::TERM).unwrap();
    for phone in &mut table.0 {
        phone.dismissed("shutting-down").await;
    }
    assert!(server.child.wait().unwrap().success());
    assert!(!server.data().join("gakgae.sqlite-wal").exists());
    server.restart();
    assert_eq!(table.resumed(&server).await.knowledge(), before);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn while_the_disk_fails_changes_are_refused_and_the_room_is_unharmed() {
    use rustix::process::{Resource, Rlimit, getrlimit, prlimit};
    let mut server = server("");
    let mut table = Table::playing(&server, 3).await;
    let lobby = Table::lobby(&server, 1).await;
    let before = table.knowledge();
    // With a file size limit of nothing, the kernel fails every write, the log's included.
    let pid = Some(Pid::from_child(&server.child));
    let usual = getrlimit(Resource::Fsize);
    prlimit(pid, Resource::Fsize, Rlimit { current: Some(0), ..usual }).unwrap();

    let seat = table.turn().unwrap();
    let action = table.0[seat].first_legal();
    table.0[seat].refused(&action, "storage-failed").await;
    for message in [table.0[0].message("stop"), json!({"type": "leave"})] {
        table.0[0].refused(message, "storage-failed").await;
    }
    for message in [json!({"type": "create"}), lobby.0[0].invitation()] {
        Phone::connect(&server).await.refused(message, "storage-failed").await;
    }
    assert_eq!(status(&server, "/health").await, 503);
    let mut table = table.resumed(&server).await;
    assert_eq!(table.knowledge(), before);

    prlimit(pid, Resource::Fsize, usual).unwrap();
    eventually(async || status(&server, "/health").await == 200).await;
    table.accept(seat, action).await;
    server.restart();
    assert_eq!(table.resumed(&server).await.knowledge(), table.knowledge());
    assert_eq!(lobby.resumed(&server).await.knowledge(), lobby.knowledge());
}

#[tokio::test]
async fn a_deleted_database_is_a_failing_disk() {
    let server = server("");
    let mut table = Table::lobby(&server, 2).await;
    fs::remove_file(server.database()).unwrap();
    let start = table.0[0].message("start");
    table.0[0].refused(start, "storage-failed").await;
}

/// Plays about 270 actions, each a page or more in the log.
async fn play_for_long(server: &Server, after_each: impl Fn()) -> Table {
    let mut table = Table::playing(server, 2).await;
    for _ in 0..270 {
        match table.turn() {
            Some(_) => table.step().await,
            None => table.command("rematch").await,
        }
        after_each();
    }
    table
}

#[tokio::test]
async fn the_log_stays_near_half_a_megabyte() {
    let server = server("");
    let log = server.data().join("gakgae.sqlite-wal");
    play_for_long(&server, || assert!(fs::metadata(&log).unwrap().len() < 600_000)).await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_log_that_runs_out_of_room_is_emptied_and_no_change_is_refused() {
    use rustix::process::{Resource, Rlimit, getrlimit, prlimit};
    let mut server = server("");
    let limit = Rlimit { current: Some(100_000), ..getrlimit(Resource::Fsize) };
    prlimit(Some(Pid::from_child(&server.child)), Resource::Fsize, limit).unwrap();
    let table = play_for_long(&server, || {}).await;
    server.restart();
    assert_eq!(fs::metadata(server.data().join("gakgae.sqlite-wal")).unwrap().len(), 0);
    assert_eq!(table.resumed(&server).await.knowledge(), table.knowledge());
}

#[tokio::test]
async fn a_backup_of_a_running_server_is_private_and_whole_and_replaces_nothing() {
    let original = server("");
    let mut table = Table::playing(&original, 3).await;
    table.step().await;
    let folder = Server::folder();
    let copy = folder.path().join("gakgae.sqlite");
    let back_up = |data: &Path| {
        let mut command = Command::new(PROGRAM);
        let output = command.arg("--data").arg(data).arg("--backup").arg(&copy).output().unwrap();
        (output.status.success(), String::from_utf8(output.stderr).unwrap())
    };
    let (done, said) = back_up(&folder.path().join("mistyped"));
    assert!(!done && said.contains("there is no database") && !copy.exists(), "{said}");
    assert_eq!(back_up(original.data()), (true, String::new()));
    assert_eq!(fs::metadata(&copy).unwrap().permissions().mode() & 0o077, 0);
    let (done, said) = back_up(original.data());
    assert!(!done && said.contains("exists"), "{said}");

    let restored = Server::in_folder(folder, &unhurried(""));
    assert_eq!(table.resumed(&restored).await.knowledge(), table.knowledge());
}

#[test]
fn a_newer_or_foreign_database_is_refused_and_left_alone() {
    for (sql, words) in [
        ("PRAGMA application_id = 0x474b4745; PRAGMA user_version = 4", "schema version 4"),
        ("CREATE TABLE recipes (name)", "another program's database"),
        ("", "not a database"),
    ] {
        let folder = Server::folder();
        let file = folder.path().join("gakgae.sqlite");
        match sql {
            "" => fs::write(&file, "a shopping list\n".repeat(99)).unwrap(),
            _ => Connection::open(&file).unwrap().execute_batch(sql).unwrap(),
        }
        let before = fs::read(&file).unwrap();
        let said = complaint(folder.path());
        assert!(said.contains(words), "{said}");
        assert_eq!(fs::read(&file).unwrap(), before);
    }
}

#[test]
fn a_second_server_cannot_share_a_data_folder() {
    let server = server("");
    assert!(complaint(server.data()).contains("another gakgae-server is using it"));
}
