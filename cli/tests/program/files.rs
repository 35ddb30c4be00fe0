//! No run loses a file, leaves one behind, or passes one over in silence.

use crate::folder::{Folder, SETUPS};
use std::fs::{self, File};

#[test]
fn a_file_is_replaced_only_when_asked_and_only_by_a_whole_one() {
    let folder = Folder::new();
    let read = || fs::read(folder.path("games.gib")).unwrap();
    let before = read();
    assert_eq!(folder.run("convert games.pgn -o games.gib").0, 2);
    assert_eq!(folder.run("show games.pgn -o games.gib").0, 2);
    assert_eq!(folder.pipe("1. Hc3 Hc5", "convert -o games.gib --force").0, 1);
    assert_eq!(read(), before);
    let utf8 = folder.run("convert games.gib --to gib").1;
    assert_eq!(folder.run("convert games.gib -o games.gib --force --encoding utf-8").0, 0);
    assert_eq!(read(), utf8.as_bytes());
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 3);
}

#[test]
fn convert_never_reads_its_own_output_from_a_folder() {
    let folder = Folder::new();
    let once = folder.run("convert records --to pgn").1;
    let redirected = fs::File::create(folder.path("records/z.pgn")).unwrap();
    assert!(
        folder.command("convert records --to pgn").stdout(redirected).status().unwrap().success()
    );
    let (status, _, error) = folder.run("convert records --output records/z.pgn --force");
    assert_eq!(status, 2);
    assert!(error.contains("z.pgn is the output and also an input"), "{error}");
    assert_eq!(fs::read_to_string(folder.path("records/z.pgn")).unwrap(), once);
}

#[cfg(unix)]
#[test]
fn a_dangling_link_in_a_folder_is_reported() {
    let folder = Folder::new();
    std::os::unix::fs::symlink("nowhere", folder.path("records/gone.gib")).unwrap();
    let (status, output, error) = folder.run("check records");
    assert_eq!(status, 2);
    assert!((output + &error).contains("gone.gib: error"));
}

#[test]
fn no_run_appends_to_a_file_that_it_reads() {
    let folder = Folder::new();
    let path = folder.path("games.pgn");
    let before = fs::read(&path).unwrap();
    for call in ["convert games.pgn --to pgn", "convert --to pgn", "check games.pgn"] {
        let mut command = folder.command(call);
        command.stdin(File::open(&path).unwrap());
        let output = command.stdout(File::options().append(true).open(&path).unwrap()).output();
        let output = output.unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains("the output and also an input"));
        assert_eq!((output.status.code(), fs::read(&path).unwrap()), (Some(2), before.clone()));
    }
}

#[test]
fn a_file_is_not_replaced_by_less_than_it_held() {
    let (folder, text) = (Folder::new(), format!("{SETUPS}1. 79졸78\n\n둘째 판은 초가 이겼다\n"));
    folder.write("a.gib", &text);
    let (status, _, errors) = folder.run("convert a.gib -o a.gib --force");
    assert!(status == 1 && errors.contains("a.gib is left as it was"), "{errors}");
    assert_eq!(folder.pipe(&text, "convert -o a.gib --force").0, 1);
    assert_eq!(fs::read_to_string(folder.path("a.gib")).unwrap(), text);
    // Elsewhere nothing is lost, since the input stays.
    assert_eq!(folder.run("convert a.gib -o games.gib --force").0, 0);
}

#[test]
fn a_file_that_is_converted_onto_itself_keeps_its_encoding() {
    let folder = Folder::new();
    let pgn = folder.pipe("[White \"Größe\"]\n1. Hc3 *", "convert --to pgn").1;
    let marked = format!("\u{feff}{pgn}");
    let files: [(&str, Vec<u8>); 5] = [
        ("--to gib", fs::read(folder.path("games.gib")).unwrap()),
        ("--to pgn", marked.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("--to pgn", marked.encode_utf16().flat_map(u16::to_be_bytes).collect()),
        ("--to pgn", marked.into()),
        ("--to pgn --input-encoding latin1", pgn.chars().map(|c| c as u8).collect()),
    ];
    for (options, bytes) in files {
        folder.write("a", &bytes);
        assert_eq!(folder.run(&format!("convert a -o a --force {options}")).0, 0, "{options}");
        assert_eq!(fs::read(folder.path("a")).unwrap(), bytes, "{options}");
    }
}

#[test]
fn convert_keeps_times_titles_and_remarks() {
    let folder = Folder::new();
    let board = "4k4/9/9/9/9/9/9/9/3K5/R8 w";
    let files = [
        (format!("결승 1국\n% saved\n{SETUPS}1. 79졸78 <12>\n"), ["결승 1국", "% saved", "<12>"]),
        (format!("# book\n{board} - - c0 \"x\";\n# end\n"), ["# book", "c0 \"x\"", "# end"]),
    ];
    for (text, kept) in files {
        folder.write("a.gib", text);
        assert_eq!(folder.run("convert a.gib -o a.gib --force").0, 0);
        let copy = fs::read_to_string(folder.path("a.gib")).unwrap();
        assert!(kept.iter().all(|text| copy.contains(text)), "{copy}");
    }
    // JSON has no place for a title.
    folder.write("a.gib", format!("결승\n{SETUPS}1. 79졸78"));
    assert_eq!(folder.run("convert a.gib -o a.gib --force --to jsonl").0, 1);
}

#[test]
fn convert_prints_the_warnings_of_check_and_the_copy_has_them_too() {
    let (folder, game) = (Folder::new(), format!("[총수 \"193\"]\n{SETUPS}1. 79졸78장군"));
    let checked = folder.pipe(&game, "check").1;
    let (status, copy, printed) = folder.pipe(&game, "convert --to pgn");
    assert_eq!((status, printed + "1 file, 1 game, 1 ply: 0 faults, 2 warnings\n"), (0, checked));
    assert!(folder.pipe(&copy, "check").1.ends_with("0 faults, 2 warnings\n"));
}

#[cfg(unix)]
#[test]
fn an_interrupted_run_leaves_no_file() {
    use std::os::unix::process::ExitStatusExt;
    for signal in [2, 15] {
        let folder = Folder::new();
        let entries = || fs::read_dir(&folder.0).unwrap().count();
        let before = entries();
        let mut child = folder.command("convert games.gib - -o new.pgn").spawn().unwrap();
        let _still_open = child.stdin.take();
        while entries() == before {
            assert_eq!(child.try_wait().unwrap(), None);
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        let kill = format!("kill -{signal} {}", child.id());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!((child.wait().unwrap().signal(), entries()), (Some(signal), before));
    }
}

#[cfg(unix)]
#[test]
fn a_linked_or_unreadable_folder_is_named_and_the_rest_is_read() {
    use std::os::unix::{fs::PermissionsExt, process::CommandExt};
    let folder = Folder::new();
    std::os::unix::fs::symlink(".", folder.path("records/again")).unwrap();
    let (status, output, _) = folder.run("check records");
    assert!(status == 0 && output.starts_with("records/again: warning: a link"), "{output}");
    assert!(output.ends_with("6 games, 210 plies: 0 faults, 1 warning\n"), "{output}");
    std::os::unix::fs::symlink("unplugged", folder.path("records/disk")).unwrap();
    let (status, output, _) = folder.run("check records");
    assert!(status == 0 && output.contains("records/disk: warning: this link leads"), "{output}");
    fs::remove_file(folder.path("records/disk")).unwrap();

    let allow =
        |name, mode| fs::set_permissions(folder.path(name), PermissionsExt::from_mode(mode));
    fs::create_dir(folder.path("records/closed")).unwrap();
    allow("records/closed", 0).unwrap();
    // Root reads everything, so then a copy of the program runs as nobody.
    let mut command = folder.command("check records");
    if fs::read_dir(folder.path("records/closed")).is_ok() {
        allow("", 0o755).unwrap();
        let copy = std::process::Command::new("cp")
            .arg(command.get_program())
            .arg(folder.path(""))
            .status();
        assert!(copy.unwrap().success());
        command = std::process::Command::new(folder.path("janggi"));
        command.args(["check", "records"]).current_dir(&folder.0).uid(65534);
    }
    let output = command.output().unwrap();
    allow("records/closed", 0o755).unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(text.contains("records/closed: error: Permission denied"), "{text}");
    assert!(output.status.code() == Some(2) && text.contains("6 games"), "{text}");
}
