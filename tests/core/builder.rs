//! A position that is set up piece by piece.

use crate::strategies::{composed, config};
use janggi::{Detail, Kind, Piece, Position, PositionBuilder, Side, Square};
use proptest::prelude::*;

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn a_position_can_be_built_from_its_pieces(position in composed(60)) {
        let mut builder = PositionBuilder::new();
        builder.set_turn(position.turn()).set_counters(position.halfmove_clock(), position.fullmove_number());
        for (square, piece) in position.pieces() {
            builder.put(square, piece);
        }
        prop_assert_eq!((builder.build(), builder), (Ok(position), position.into()));
    }

    #[test]
    fn any_board_survives_its_fen_and_builds_as_that_fen_reads(
        pieces in prop::collection::vec((0..90u8, 0..16u8), 0..120),
        counters in any::<(u32, u32)>(),
    ) {
        let mut builder = PositionBuilder::from(Position::default());
        builder.set_counters(counters.0, counters.1);
        for (index, code) in pieces {
            let square = Square::from_index(index).unwrap();
            match Piece::from_code(code) {
                Some(piece) => builder.put(square, piece),
                None => builder.remove(square),
            };
            prop_assert_eq!(builder.piece_at(square), Piece::from_code(code));
        }
        prop_assert_eq!(builder.fen().parse(), Ok(builder));
        let cause = |error: janggi::Error| (error.detail(), error.square());
        prop_assert_eq!(builder.build().map_err(cause), Position::from_fen(&builder.fen()).map_err(cause));
    }
}

#[test]
fn an_unfinished_board_says_what_it_lacks() {
    let mut builder = PositionBuilder::new();
    assert_eq!(builder.fen(), "9/9/9/9/9/9/9/9/9/9 w - - 0 1");
    let mut put = |square: &str, side, kind| {
        let built = builder.put(square.parse().unwrap(), Piece { side, kind }).build();
        built.err().map(|error| (error.detail(), error.square().map(|at| at.to_string())))
    };
    assert_eq!(put("e9", Side::Han, Kind::General), Some((Detail::MissingGeneral, None)));
    assert_eq!(put("e2", Side::Cho, Kind::General), None);
    assert_eq!(
        put("d1", Side::Cho, Kind::General),
        Some((Detail::ExtraGeneral, Some("d1".into())))
    );
    assert_eq!(
        put("d1", Side::Han, Kind::Guard),
        Some((Detail::PieceOutsidePalace, Some("d1".into())))
    );
    assert_eq!(put("d1", Side::Cho, Kind::Guard), None);
}

#[test]
fn a_position_that_the_usual_armies_cannot_make_says_why() {
    let verdict = |board: &str| {
        let error = Position::from_fen(board).unwrap().validate_armies().err()?;
        Some(format!("{} {}", error.detail(), error.square().unwrap()))
    };
    assert_eq!(Position::default().validate_armies(), Ok(()));
    for letter in "RCNB".chars() {
        assert_eq!(verdict(&format!("4k4/9/9/9/9/9/9/9/9/{letter}{letter}2K4")), None);
        let three = format!("4k4/9/9/9/9/9/9/9/9/{letter}{letter}{letter}1K4");
        assert_eq!(verdict(&three).unwrap(), "too-many-pieces c1");
    }
    for (board, cause) in [
        ("3aka3/4a4/9/9/9/9/9/9/9/4K4", "too-many-pieces f10"),
        ("4k4/9/9/pppppp3/9/9/9/9/9/4K4", "too-many-pieces f7"),
        ("4k4/9/9/9/9/9/9/P8/9/4K4", "soldier-behind-start a3"),
        ("4k4/9/8p/9/9/9/9/9/9/4K4", "soldier-behind-start i8"),
    ] {
        assert_eq!(verdict(board).unwrap(), cause);
    }
    assert_eq!(verdict("P3k4/9/9/pppp5/9/9/PPPP5/9/9/p3K4"), None);
}
