//! Each question about a position has the naive model's answer.

use crate::naive::Board;
use crate::setup::{game, sorted};
use crate::strategies::{choices, choose, composed, config, games};
use janggi::{Detail, Move, Position, Rules, Side, Square};
use proptest::prelude::*;

fn crowded_or_not() -> impl Strategy<Value = Position> {
    prop_oneof![3 => composed(24), 1 => composed(100)]
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn the_attackers_of_every_point_are_the_naive_ones(position in crowded_or_not()) {
        let board = Board::of(&position);
        for (square, &side) in Square::all().flat_map(|at| Side::ALL.iter().map(move |side| (at, side))) {
            let (found, wanted) = (position.attackers(square, side), board.attackers(square, side));
            prop_assert_eq!((found.len(), found.is_empty()), (wanted.len(), wanted.is_empty()));
            prop_assert!(Square::all().all(|from| found.contains(from) == wanted.contains(&from)));
            prop_assert_eq!(found.collect::<Vec<_>>(), wanted, "{} {} {}", position, square, side);
        }
    }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn pieces_checks_and_captures_are_the_naive_ones(position in crowded_or_not()) {
        let (board, mover) = (Board::of(&position), position.turn());
        prop_assert!(position.pieces().eq(Square::all().filter_map(|at| Some((at, board.get(at)?)))));
        for &side in Side::ALL {
            prop_assert_eq!(position.general_square(side), board.general(side));
            prop_assert!(position.checkers(side).eq(board.attackers(board.general(side).unwrap(), side.opponent())));
        }
        let takes = |mv: &Move| mv.to().is_some_and(|to| board.get(to).is_some());
        let mut moves = board.moves(mover);
        for &mv in moves.iter().chain(&[Move::PASS]) {
            prop_assert_eq!(position.gives_check(mv), Ok(board.after(mv).in_check(mover.opponent())));
            prop_assert_eq!(position.is_capture(mv), Ok(takes(&mv)));
        }
        moves.retain(takes);
        prop_assert_eq!(sorted(&position.piece_captures()), sorted(&moves));
        moves.retain(|&mv| !board.after(mv).in_check(mover));
        prop_assert_eq!(sorted(&position.safe_captures()), sorted(&moves));
    }

    #[test]
    fn mirroring_and_turning_carry_every_piece_and_move(position in crowded_or_not()) {
        let (mirrored, turned) = (position.mirrored(), position.turned());
        for square in Square::all() {
            let (file, rank, piece) = (square.file(), square.rank(), position.piece_at(square));
            prop_assert_eq!(Some(square.mirrored()), Square::new(8 - file, rank));
            prop_assert_eq!(Some(square.turned()), Square::new(8 - file, 9 - rank));
            prop_assert_eq!(mirrored.piece_at(square.mirrored()), piece);
            let exchanged = turned.piece_at(square.turned()).map(|piece| (piece.side.opponent(), piece.kind));
            prop_assert_eq!(exchanged, piece.map(|piece| (piece.side, piece.kind)));
        }
        let images = |image: fn(Move) -> Move| sorted(&position.safe_moves().into_iter().map(image).collect::<Vec<_>>());
        prop_assert_eq!(sorted(&mirrored.safe_moves()), images(Move::mirrored));
        prop_assert_eq!(sorted(&turned.safe_moves()), images(Move::turned));
        prop_assert_eq!((mirrored.mirrored(), turned.turned()), (position, position));
        prop_assert_eq!((mirrored.fen().parse(), turned.fen().parse()), (Ok(mirrored), Ok(turned)));
    }

    #[test]
    fn a_game_foretells_what_its_history_will_say(mut game in games(), choices in choices(30)) {
        for choice in choices {
            let mut captures = game.legal_moves();
            captures.retain(|mv| game.piece_at(mv.to().unwrap()).is_some());
            prop_assert_eq!(game.legal_captures(), captures);
            prop_assert_eq!(game.checkers(game.turn()).is_empty(), !game.in_check(game.turn()));
            let Some(mv) = choose(&game, choice) else { break };
            let foretold = (game.gives_check(mv), game.is_capture(mv));
            let entry = game.play(mv).unwrap();
            prop_assert_eq!(foretold, (Ok(entry.check), Ok(entry.captured.is_some())));
        }
    }
}

#[test]
fn a_general_that_was_taken_has_no_point_and_no_checkers() {
    let game = game(Rules::FRIENDLY, "3k4R/9/9/9/9/9/9/9/9/3RK4 w", "d1d10");
    assert_eq!((game.general_square(Side::Han), game.checkers(Side::Han).len()), (None, 0));
    assert_eq!(game.position().turned().turned(), *game.position());
}

#[test]
fn a_question_about_a_move_that_is_not_allowed_says_why() {
    let game = game(Rules::CASUAL, "3k5/9/9/9/4r4/9/9/9/4R3p/4K4 w", "");
    let (pinned, crooked) = ("e2i2".parse().unwrap(), "e2g3".parse().unwrap());
    assert_eq!(game.is_capture(pinned).unwrap_err().detail(), Detail::LeavesCheck);
    assert_eq!(game.gives_check(pinned).unwrap_err().detail(), Detail::LeavesCheck);
    assert_eq!(game.position().is_capture(pinned), Ok(true));
    assert_eq!(game.position().gives_check(crooked).unwrap_err().detail(), Detail::WrongShape);
    assert_eq!(game.position().is_capture("e1e1".parse().unwrap()), Ok(false), "a pass");
}
