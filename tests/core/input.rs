//! Text as people write it is read, and anything else is refused with its cause.

use janggi::{Detail, ErrorCode, Formation, Game, Move, Position, Rules};
use std::fmt::{Debug, Display};
use std::str::FromStr;

const START: &str = "rbna1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ANBR";

#[test]
fn formations_are_read_from_their_owners_left() {
    let ranks = [
        ("HEHE", "마상마상", "RNBA1ANBR", "rbna1abnr"),
        ("eheh", "상마상마", "RBNA1ABNR", "rnba1anbr"),
        ("HEEH", "마상상마", "RNBA1ABNR", "rnba1abnr"),
        (" EHHE ", "상마마상", "RBNA1ANBR", "rbna1anbr"),
    ];
    for (cho, _, first_rank, _) in ranks {
        for (_, han, _, last_rank) in ranks {
            let fen = Position::new(cho.parse().unwrap(), han.parse().unwrap()).fen();
            let middle = "4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4";
            assert_eq!(fen, format!("{last_rank}/{middle}/{first_rank} w - - 0 1"));
        }
    }
    assert_eq!("HHEE".parse::<Formation>().unwrap_err().detail(), Detail::UnknownFormation);
}

#[test]
fn every_ordinary_form_of_fen_is_read() {
    let with_h_and_e =
        START.replace('n', "h").replace('N', "H").replace('b', "e").replace('B', "E");
    for fields in
        ["", "w", "w - -", "w 0 1", "w - - 0", "w - 0 1", "w--0 1", " \t w  -  -  0  1 \r\n"]
    {
        for board in [START, &with_h_and_e] {
            assert_eq!(
                format!("\u{feff} {board} {fields}").parse(),
                Ok(Position::default()),
                "{fields}"
            );
        }
    }
    assert_eq!(
        Position::from_fen(&format!("{START} b 7 30")).unwrap().fen(),
        format!("{START} b - - 7 30")
    );
    let five_fields = Position::from_fen(&format!("{START} b - - 7")).unwrap();
    assert_eq!((five_fields.halfmove_clock(), five_fields.fullmove_number()), (7, 1));
}

#[test]
fn a_malformed_fen_names_its_cause() {
    let empty = "9/9/9/9/9/9/9/9";
    for (fen, detail) in [
        (String::new(), Detail::RankCount),
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1".into(), Detail::RankCount),
        (format!("4k3/{empty}/4K4 w"), Detail::RankLength),
        (format!("4k5/{empty}/4K4 w"), Detail::RankLength),
        (format!("4k4r/{empty}/4K4 w"), Detail::RankLength),
        (format!("4kq3/{empty}/4K4 w"), Detail::UnknownPiece),
        (format!("4k04/{empty}/4K4 w"), Detail::UnknownPiece),
        (format!("4k22/{empty}/4K4 w"), Detail::UnknownPiece),
        (format!("4漢4/{empty}/4K4 w"), Detail::UnknownPiece),
        (format!("9/{empty}/4K4 w"), Detail::MissingGeneral),
        (format!("3kk4/{empty}/4K4 w"), Detail::ExtraGeneral),
        (format!("k8/{empty}/4K4 w"), Detail::PieceOutsidePalace),
        (format!("3Ak4/{empty}/4K4 w"), Detail::PieceOutsidePalace),
        (format!("{START} - - 0 1"), Detail::MalformedTurn),
        (format!("{START} x - - 0 1"), Detail::MalformedTurn),
        (format!("{START} w KQ - 0 1"), Detail::MalformedCounters),
        (format!("{START} w - - -1 1"), Detail::MalformedCounters),
        (format!("{START} w -1 1"), Detail::MalformedCounters),
        (format!("{START} w 30"), Detail::MalformedCounters),
        (format!("{START} w - 30"), Detail::MalformedCounters),
        (format!("{START} w - - 0 1 2"), Detail::MalformedCounters),
        (format!("{START} w - - 0 9999999999"), Detail::MalformedCounters),
    ] {
        let error = Position::from_fen(&fen).unwrap_err();
        assert_eq!((error.code(), error.detail()), (ErrorCode::InvalidFen, detail), "{error}");
    }
}

#[test]
fn a_fen_is_refused_just_past_its_limit() {
    let padded = |length: usize| Position::from_fen(&format!("{:length$}", format!("{START} w")));
    assert!(padded(Position::MAX_FEN_BYTES).is_ok());
    let error = padded(Position::MAX_FEN_BYTES + 1).unwrap_err();
    assert_eq!(error.code(), ErrorCode::LimitExceeded);
    assert!(error.to_string().len() < 200, "the message quotes only the start");
}

#[test]
fn the_waiting_side_may_be_in_check_only_where_check_is_announced() {
    let fen = "4k4/9/9/9/9/9/9/9/4R4/3K5 w";
    assert!(Game::from_fen(fen, Rules::FRIENDLY).is_ok());
    let error = Game::from_fen(fen, Rules::CASUAL).unwrap_err();
    assert_eq!((error.detail(), error.square()), (Detail::WaitingSideInCheck, "e2".parse().ok()));
}

#[test]
fn moves_are_read_as_people_type_them() {
    for text in ["b1c3", " B1C3\n", "b1-c3", "b1 c3", "b1 - c3"] {
        assert_eq!(text.parse::<Move>().unwrap().to_string(), "b1c3");
    }
    assert_eq!("a10a1".parse::<Move>().unwrap().number(), 81 * 90);
    assert_eq!(" PASS ".parse(), Ok(Move::PASS));
    for text in ["", "b1", "b1c", "b0c3", "j1c3", "b1c11", "b1c3c", "b1--c3", "Hc3", "한수쉼"] {
        assert_eq!(text.parse::<Move>().unwrap_err().code(), ErrorCode::InvalidMove, "{text}");
    }
    assert_eq!(Move::from_number(8101).unwrap_err().code(), ErrorCode::InvalidMove);
}

#[test]
fn presets_answer_to_their_names_and_to_fairy_stockfishs() {
    for &(name, rules) in Rules::PRESETS {
        assert_eq!((name.parse(), rules.validate()), (Ok(rules), Ok(())));
    }
    let aliases = ["janggi", "JanggiTraditional", "janggimodern", "janggicasual"]
        .map(|name| name.parse().unwrap());
    assert_eq!([Rules::POINTS, Rules::TRADITIONAL, Rules::MODERN, Rules::CASUAL], aliases);
    assert_eq!("frendly".parse::<Rules>().unwrap_err().code(), ErrorCode::UnknownRules);
}

#[test]
fn every_word_parses_back_to_its_value() {
    fn check<T: Copy + PartialEq + Debug + Display + FromStr<Err = janggi::Error>>(all: &[T]) {
        for &value in all {
            assert_eq!(format!(" {} ", value.to_string().to_uppercase()).parse(), Ok(value));
        }
        assert_eq!("rook".parse::<T>().unwrap_err().code(), ErrorCode::InvalidArgument);
    }
    macro_rules! check_all {
        ($($name:ident)*) => { $(check(janggi::$name::ALL);)* };
    }
    check_all!(Side Kind Formation Reason CheckRule BikjangRule TieBreak PerpetualCheck Claims);
    check_all!(ErrorCode Detail Language Notation Format Encoding GameResult);
}
