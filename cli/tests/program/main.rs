//! The program as its users run it.

mod drawing;
mod files;
mod folder;
mod positions;

use folder::{Folder, SETUPS, repository};
use std::fs;
use std::path::Path;
use std::process::Command;

#[test]
fn check_names_the_file_game_ply_and_cause_of_each_fault() {
    let folder = Folder::new();
    folder
        .write("a.gib", format!("[총수 \"9\"]\n{SETUPS}1. 79졸78\n{SETUPS}1. 79졸78 2. 41병61\n"));
    folder.write("b.gib", "");
    let expected = "\
        a.gib:1: game 1, ply 0: warning: \"[총수 \"9\"]\": the number of plies is 1\n\
        a.gib:7: game 2, ply 2: error: \"41병61\": the piece on a7 does not move that way\n\
        b.gib: error: the file is empty\n\
        2 files, 2 games, 2 plies: 2 faults, 1 warning\n";
    assert_eq!(folder.run("check a.gib b.gib"), (1, expected.into(), String::new()));
    assert_eq!(folder.pipe(&format!("[총수 \"9\"]\n{SETUPS}"), "check --quiet").0, 0);
}

#[test]
fn other_rules_judge_what_free_accepts() {
    let (folder, game) = (Folder::new(), "1. pass pass 2. Hc3 *");
    assert_eq!(folder.pipe(game, "check -").0, 0);
    let (status, output, _) = folder.pipe(game, "check - --rules points");
    let line = "<stdin>: game 1, ply 3: error: \"b1c3\": the game is over (two-passes)\n";
    assert!(status == 1 && output.starts_with(line), "{output}");
}

#[test]
fn a_folder_gives_its_records_at_any_depth_and_nothing_else() {
    let folder = Folder::new();
    fs::create_dir(folder.path("records/더")).unwrap();
    folder.write("records/더/A.PGN", "1. Hc3 *");
    folder.write("records/._games.gib", "\0");
    folder.write("records/notes.txt", "x");
    assert_eq!(
        folder.run("check records").1,
        "3 files, 7 games, 211 plies: 0 faults, 0 warnings\n"
    );
}

#[test]
fn a_wrong_call_exits_with_2_and_prints_no_result() {
    let folder = Folder::new();
    fs::create_dir(folder.path("empty")).unwrap();
    let calls = [
        "",
        "check",
        "check games.gib missing.gib",
        "check empty",
        "check games.gib --rules chess",
        "check games.gib --threads 0",
        "convert games.gib",
        "convert games.gib -o a.txt",
        "convert games.gib --to gib --notation san",
        "convert games.gib --to jsonl --encoding cp949",
        "convert games.gib --to gib --dialect xboard",
        "convert games.gib --to jsonl --rules casual",
        "check games.gib --encoding klingon",
        "show games.gib --game 4",
        "show games.gib --game 0",
        "show games.gib --output board.png",
        "show games.gib --ply 61",
        "show missing.gib",
        "show 9/9/9/9/9/9/9/9/9/9 w",
        "perft 13",
        "perft 1 --fen x",
    ];
    for call in calls {
        let (status, output, errors) = folder.run(call);
        assert_eq!((status, output.as_str(), errors.is_empty()), (2, "", false), "{call}");
    }
}

#[test]
fn the_output_is_the_same_on_any_number_of_threads() {
    let folder = Folder::new();
    let games = (0..4000).map(|n| format!("[회전 \"{n}\"]\n{SETUPS}1. 79졸7{}\n", 7 + n % 2));
    folder.write("many.gib", games.collect::<String>());
    for call in
        ["check many.gib games.pgn", "convert many.gib games.pgn --to jsonl", "perft 3 --divide"]
    {
        assert_eq!(
            folder.run(&format!("{call} --threads 1")),
            folder.run(&format!("{call} --threads 5"))
        );
    }
    assert!(folder.run("check many.gib").1.contains("many.gib:15996: game 3999, ply 1: error"));
}

#[test]
fn convert_gives_the_same_games_in_each_format() {
    let folder = Folder::new();
    let json = fs::read_to_string(repository("tests/samples/games.jsonl")).unwrap();
    assert_eq!(folder.run("convert games.gib games.pgn --to jsonl"), (0, json, String::new()));
    let pgn = folder.run("convert games.gib --to pgn").1;
    assert_eq!(folder.pipe(&pgn, "convert --encoding cp949 -o back.gib").0, 0);
    assert_eq!(
        fs::read(folder.path("back.gib")).unwrap(),
        fs::read(folder.path("games.gib")).unwrap()
    );
}

#[test]
fn convert_reports_what_it_cannot_write_and_writes_the_rest() {
    let games = "[Event \"🐘\"]\n1. Hc3 *\n[Event \"b\"]\n1. Hc3 Hc5 *\n[Event \"c\"]\n1. e4 e5 *";
    let (status, output, errors) = Folder::new().pipe(games, "convert --to pgn --encoding cp949");
    assert_eq!(
        (status, output.matches("[Event").count(), errors.lines().count()),
        (1, 1, 3),
        "{errors}"
    );
    assert!(
        output.contains("1. Hc3\r\n{The record is damaged")
            && output.ends_with("*\r\n")
            && errors.contains("CP949")
            && errors.contains("chess")
    );
}

#[test]
fn convert_names_the_variant_and_writes_the_dialect_that_is_asked_for() {
    let (_, output, _) =
        Folder::new().pipe("1. Hc3", "convert --to pgn --rules modern --dialect xboard");
    assert!(output.contains("[Variant \"janggimodern\"]") && output.ends_with("1. Nc2 *\n"));
}

#[test]
fn an_encoding_can_be_named_for_reading() {
    let folder = Folder::new();
    folder.write("a.pgn", b"[White \"Gr\xf6\xdfe\"]\n1. Hc3 *");
    assert!(folder.run("check a.pgn --encoding latin1").1.ends_with("0 faults, 0 warnings\n"));
    for call in ["show a.pgn --encoding latin1", "convert a.pgn --to gib --input-encoding latin1"] {
        assert!(folder.run(call).1.contains("Größe"), "{call}");
    }
    assert!(folder.run("convert a.pgn --to gib --encoding latin1").2.contains("--input-encoding"));
}

#[test]
fn a_closed_pipe_is_met_in_silence() {
    let folder = Folder::new();
    folder.write("many.gib", format!("[총수 \"9\"]\n{SETUPS}1. 79졸78\n").repeat(20_000));
    folder.write("sound.gib", format!("{SETUPS}1. 79졸78\n").repeat(20_000));
    for (call, status) in [("convert sound.gib --to pgn", 0), ("check many.gib", 141)] {
        let mut child = folder.command(call).spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(status), vec![]), "{call}");
    }
}

#[test]
fn a_records_text_cannot_steer_a_terminal_or_break_an_svg() {
    let folder = Folder::new();
    let text = "<b>&\x1b[2J\x07\x7f\u{9b}\u{202e}";
    folder.write("a.gib", format!("[대회명 \"{text}\"]\n{SETUPS}1. 79졸78 {{{text}}} 2. {text}"));
    for call in [
        "check a.gib",
        "show a.gib",
        "show a.gib --svg",
        "convert a.gib --to jsonl",
        "convert a.gib --to pgn",
    ] {
        let (_, output, errors) = folder.run(call);
        assert!(output.contains("[2J"), "{call}");
        assert!(!(output + &errors).contains(|c: char| c.is_control() && c != '\n'), "{call}");
    }
    let svg = folder.run("show a.gib --svg").1;
    assert!(svg.contains("&lt;b&gt;&amp;") && !svg.contains("<b>"));
    assert!(svg.contains("data-square=\"h4\" data-piece=\"cho-soldier\""));
}

#[test]
fn perft_agrees_with_the_cases() {
    let folder = Folder::new();
    for line in fs::read_to_string(repository("tests/cases/perft.jsonl")).unwrap().lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let mut perft = folder.command("perft 2 --divide");
        perft.args([
            "--fen",
            case["fen"].as_str().unwrap(),
            "--rules",
            case["rules"].as_str().unwrap(),
        ]);
        let output = String::from_utf8(perft.output().unwrap().stdout).unwrap();
        assert_eq!(output.lines().count() - 1, case["nodes"][0], "{line}");
        assert_eq!(output.lines().last().unwrap(), case["nodes"][1].to_string(), "{line}");
    }
    assert_eq!(folder.run("perft 0").1, "1\n");
}

#[cfg(unix)]
#[test]
fn the_examples_in_the_manual_and_the_help_run_as_shown() {
    let run = |folder: &Folder, line: &str| {
        let programs = Path::new(env!("CARGO_BIN_EXE_janggi")).parent().unwrap();
        let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
        let output =
            Command::new("sh").args(["-c", line]).env("PATH", path).current_dir(&folder.0).output();
        output.unwrap()
    };
    let manual = fs::read_to_string(repository("docs/cli.md")).unwrap();
    let blocks = manual.split("```console").skip(1).map(|block| block.split("```").next().unwrap());
    let examples: Vec<&str> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    assert!(examples.len() > 5);
    let folder = Folder::new();
    for example in examples {
        let (line, expected) = example.split_once('\n').unwrap_or((example, ""));
        let output = run(&folder, line);
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(printed.trim_end(), expected.trim_end(), "{line}");
    }
    for command in ["", "check", "convert", "show", "perft"] {
        let help = folder.run(&format!("{command} --help")).1;
        for line in
            help.split_once("Examples:\n").unwrap().1.lines().take_while(|line| !line.is_empty())
        {
            let line = line.trim().split("   ").next().unwrap();
            let folder = Folder::new();
            folder.write("book.epd", "4k4/9/9/9/9/9/9/9/3K5/R8 w\n".repeat(2));
            assert!(run(&folder, line).status.success(), "{line}");
        }
    }
}
