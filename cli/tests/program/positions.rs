//! Lists of FENs and EPD lines.

use crate::folder::Folder;

const BOARD: &str = "4k4/9/9/9/9/9/9/9/3K5/R8";

#[test]
fn check_takes_a_list_however_it_was_saved() {
    let folder = Folder::new();
    let lines = ["", " w", " b - - 3 9", " w - - bm Ra9; id \"첫째\";", " w - - 0 1 ;D1 20"];
    let list = format!("# a book\n\n{}", lines.map(|rest| format!("{BOARD}{rest}\n")).concat());
    let utf16 = format!("\u{feff}{list}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let ends = ["\n", "\r\n", "\r"].map(|end| list.replace('\n', end).into_bytes());
    for bytes in ends.into_iter().chain([format!("\u{feff}{list}").into_bytes(), utf16]) {
        folder.write("book.txt", bytes);
        assert_eq!(folder.run("check book.txt").1, "1 file, 5 positions: 0 faults, 0 warnings\n");
    }
}

#[test]
fn a_bad_line_is_named_and_costs_no_other() {
    let in_check = "4k4/9/9/9/9/9/9/9/3K5/4R4 w";
    let list = format!("{}\n\n{BOARD} w moves a1a2\n{in_check}\n{BOARD} w\n", &BOARD[4..]);
    let (status, output, _) = Folder::new().pipe(&list, "check --rules casual");
    let places: Vec<_> = output.lines().map(|line| line.split(": error").next().unwrap()).collect();
    let summary = "1 file, 4 positions: 3 faults, 0 warnings";
    let expected =
        ["<stdin>:1: position 1", "<stdin>:3: position 2", "<stdin>:4: position 3", summary];
    assert_eq!((status, &places[..]), (1, &expected[..]));
}

#[test]
fn show_draws_one_position_of_a_list_with_its_operations() {
    let (folder, list) = (Folder::new(), format!("{BOARD} w\n{BOARD} b - - hmvc 4; fmvn 7;\n"));
    let (status, output, _) = folder.pipe(&list, "show - --position 2");
    assert!(status == 0 && output.ends_with(" b - - 4 7\n\nhmvc 4; fmvn 7;\n"), "{output}");
    assert!(folder.pipe(&list, "show - --game 3").2.contains("there is no position 3"));
}

#[test]
fn a_line_of_another_variant_is_a_fault() {
    let xiangqi = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1";
    let list = format!("{BOARD} w;variant xiangqi\n{xiangqi}\n{xiangqi};variant janggimodern\n");
    let (_, output, _) = Folder::new().pipe(&list, "check");
    assert_eq!(output.matches("xiangqi or another variant").count(), 2, "{output}");
    assert!(output.ends_with("3 positions: 2 faults, 0 warnings\n"), "{output}");
}

#[test]
fn any_space_parts_an_operation_from_its_operand() {
    let line = format!("{BOARD} b - - hmvc 4; fmvn 7;").replace(' ', "\u{a0}");
    assert!(Folder::new().pipe(&line, "show -").1.contains(" b - - 4 7\n"));
}
