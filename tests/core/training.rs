//! The action space and the planes, which trained weights depend on and so never change.

use crate::naive::Board;
use crate::setup::game;
use crate::strategies::{choices, choose, config, games};
use janggi::{ACTION_COUNT, ACTIONS, PLANE_COUNT, Viewpoint};
use janggi::{Game, HistoryEntry, Kind, Move, Piece, Position, Rules, Side, Square, TieBreak};
use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use std::cell::RefCell;
use std::collections::BTreeSet;

type Planes = [[bool; 90]; PLANE_COUNT];
/// Where a viewpoint sees a point.
type Sight = fn(Square) -> Square;

fn planes(game: &Game, viewpoint: Viewpoint) -> Planes {
    let mut planes = [[true; 90]; PLANE_COUNT];
    game.write_planes(viewpoint, &mut planes);
    planes
}

fn mask(game: &Game, viewpoint: Viewpoint) -> Vec<usize> {
    let mut mask = [1u8; ACTION_COUNT];
    game.write_mask(viewpoint, &mut mask);
    (0..ACTION_COUNT).filter(|&index| mask[index] == 1).collect()
}

/// Each viewpoint, with its side and where it sees a point.
fn viewpoints() -> [(Viewpoint, Side, Sight); 4] {
    let (cho, han) = (Viewpoint::of(Side::Cho), Viewpoint::of(Side::Han));
    [
        (cho, Side::Cho, |at| at),
        (cho.mirrored(), Side::Cho, Square::mirrored),
        (han, Side::Han, Square::turned),
        (han.mirrored(), Side::Han, |at| at.turned().mirrored()),
    ]
}

#[test]
fn the_actions_are_what_a_lone_piece_can_do_in_order_of_their_numbers() {
    let mut wanted = BTreeSet::from([Move::PASS]);
    for (index, code) in (0..90).flat_map(|index| (1..16).map(move |code| (index, code))) {
        let Some(piece) = Piece::from_code(code) else { continue };
        let mut board = Board([None; 90]);
        board.0[index] = Some(piece);
        wanted.extend(board.moves(piece.side));
    }
    assert!(ACTIONS.iter().eq(&wanted));
    assert_eq!(
        format!("{:?}", [0, 1, 1000, 2449, 2450].map(|at| ACTIONS[at])),
        "[a1b1, a1c1, b5h5, i10h10, pass]"
    );
}

#[test]
fn every_viewpoint_numbers_each_action_once_as_it_sees_it() {
    for (viewpoint, _, seen) in viewpoints() {
        for mv in (0..Move::COUNT as u16).map(|number| Move::from_number(number).unwrap()) {
            let image =
                mv.from().zip(mv.to()).map_or(mv, |(from, to)| Move::new(seen(from), seen(to)));
            let index = viewpoint.action_index(mv);
            assert_eq!(index, ACTIONS.binary_search(&image).ok(), "{mv}");
            assert!(index.is_none_or(|index| viewpoint.action_move(index) == Some(mv)), "{mv}");
        }
        assert_eq!(viewpoint.action_move(ACTION_COUNT), None);
    }
}

/// How many moves of the move-repetition pattern end with the last of `plies`, and on what point.
fn shuttle(
    plies: &[HistoryEntry],
    start_in_check: bool,
    since_capture: usize,
) -> Option<(usize, Square)> {
    let is_free = |&ply: &usize| {
        let in_check = ply.checked_sub(1).map_or(start_in_check, |before| plies[before].check);
        ply >= since_capture && !in_check
    };
    let own: Vec<_> =
        (0..plies.len()).rev().step_by(2).take_while(is_free).map(|ply| plies[ply]).collect();
    let passed = own.first()?.mv.is_pass();
    let own = &own[usize::from(passed)..];
    let (from, to) = (own.first()?.from?, own[0].to?);
    let fits = |&count: &usize| {
        let arrival = |turn: usize| Some(if turn.is_multiple_of(2) { to } else { from });
        count <= own.len()
            && (0..count).all(|turn| own[turn].to == arrival(turn))
            && (0..count - 1).all(|turn| own[turn].from == arrival(turn + 1))
    };
    let count = (1..=4).rev().find(fits)?;
    let is_exempt = matches!(own[0].piece, Some(Kind::General | Kind::Guard));
    (!is_exempt && (!passed || count == 4)).then_some((count, to))
}

/// The documented table, from the public history and a list of every position so far.
fn naive_planes(game: &Game, past: &[Position], side: Side, seen: Sight) -> Planes {
    let mut planes = [[false; 90]; PLANE_COUNT];
    let mut mark = |plane: usize, at: Square| planes[plane][usize::from(seen(at).index())] = true;
    let (board, plies) = (Board::of(game.position()), game.history().collect::<Vec<_>>());
    for (at, piece) in game.position().pieces() {
        mark(usize::from(piece.kind as u8) + if piece.side == side { 0 } else { 7 }, at);
    }
    let since_capture = plies.iter().rposition(|ply| ply.captured.is_some()).map_or(0, |at| at + 1);
    for (ago, ply) in plies.iter().rev().take(2).enumerate() {
        [ply.from, ply.to].into_iter().flatten().for_each(|at| mark(14 + ago, at));
        let until = &plies[..plies.len() - ago];
        if let Some((count, at)) = shuttle(until, past[0].in_check(past[0].turn()), since_capture) {
            (2..=count).for_each(|count| mark(14 + count, at));
        }
        if until.iter().rev().step_by(2).take(2).filter(|ply| ply.check).count() == 2 {
            board.general(ply.side.opponent()).into_iter().for_each(|at| mark(20, at));
        }
    }
    if board.in_check(game.turn()) {
        mark(19, board.general(game.turn()).unwrap());
    }
    let earlier =
        past.iter().rev().skip(1).take(200).filter(|then| then.hash() == game.hash()).count();
    let passed = plies.last().is_some_and(|ply| ply.mv.is_pass());
    let flags = [
        earlier >= 1,
        earlier >= 2,
        earlier >= 3,
        side == Side::Han,
        side == game.turn(),
        game.is_bikjang(),
        passed,
    ];
    for (plane, flag) in (21..).zip(flags) {
        planes[plane] = [flag; 90];
    }
    for (plane, count) in [(28, game.position().halfmove_clock()), (30, game.ply())] {
        let count = count.min(200) as usize;
        for (index, rank) in (0..90).map(|index| (index, index / 9 + 1)) {
            planes[plane][index] = 20 * rank <= count;
            planes[plane + 1][index] = 2 * rank <= count % 20 || rank == 10 && count % 2 == 1;
        }
    }
    planes
}

#[test]
fn planes_and_masks_are_as_documented_from_every_viewpoint() {
    let used = RefCell::new([false; PLANE_COUNT]);
    let compare = |(mut game, choices): (Game, Vec<u16>)| {
        let mut past = Vec::new();
        for choice in choices {
            while past.len() <= game.ply() as usize {
                past.push(*game.at(past.len() as u32).unwrap().position());
            }
            let (viewpoint, side, seen) = viewpoints()[usize::from(choice >> 8) % 4];
            let (found, wanted) =
                (planes(&game, viewpoint), naive_planes(&game, &past, side, seen));
            for plane in 0..PLANE_COUNT {
                prop_assert!(found[plane] == wanted[plane], "plane {} of {:?}", plane, game);
                used.borrow_mut()[plane] |= found[plane].contains(&true);
            }
            let mut legal = game.legal_actions();
            legal.sort();
            let mut shown: Vec<_> = mask(&game, viewpoint)
                .into_iter()
                .flat_map(|at| viewpoint.action_move(at))
                .collect();
            shown.sort();
            prop_assert_eq!(shown, &legal[..]);
            let Some(mv) = choose(&game, choice) else { break };
            game.play(mv).unwrap();
        }
        Ok(())
    };
    TestRunner::new(config(40)).run(&(games(), choices(260)), compare).unwrap();
    assert_eq!(used.into_inner(), [true; PLANE_COUNT], "a plane was never filled");
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn a_viewpoint_shows_the_game_that_was_played_mirrored_or_turned(game in games(), choices in choices(60)) {
        // Han's bonus does not turn with the board.
        let mut rules = game.rules();
        (rules.tie_break, rules.low_points) = (TieBreak::Draw, None);
        let start: Position = game.start_fen().parse().unwrap();
        let starts = [start, start.mirrored(), start.turned()];
        let [mut game, mut mirrored, mut turned] = starts.map(|start| Game::from_position(start, rules).unwrap());
        for choice in choices {
            let (own, other) = (Viewpoint::of(game.turn()), Viewpoint::of(turned.turn()));
            prop_assert!(planes(&game, own.mirrored()) == planes(&mirrored, own));
            prop_assert_eq!(mask(&game, own.mirrored()), mask(&mirrored, own));
            let mut exchanged = planes(&turned, other);
            exchanged[24] = exchanged[24].map(|is_han| !is_han);
            prop_assert!(planes(&game, own) == exchanged);
            prop_assert_eq!(mask(&game, own), mask(&turned, other));
            let Some(mv) = choose(&game, choice) else { break };
            for (game, mv) in [(&mut game, mv), (&mut mirrored, mv.mirrored()), (&mut turned, mv.turned())] {
                game.play(mv).unwrap();
            }
        }
    }
}

#[test]
fn the_piece_on_plane_18_is_the_one_that_would_lose_by_going_back() {
    let moves = "a1a2 d10d9 a2a3 d9d8 a3a2 i10i9 a2a3 i9i8";
    let game = game(Rules::MODERN, "3k4r/9/9/9/9/9/9/9/9/R3K4 w", moves);
    let marked = |plane: [bool; 90]| {
        format!(
            "{:?}",
            Square::all().filter(|at| plane[usize::from(at.index())]).collect::<Vec<_>>()
        )
    };
    let planes = planes(&game, Viewpoint::of(Side::Cho));
    assert_eq!(
        [14, 15, 16, 17, 18].map(|plane| marked(planes[plane])),
        ["[i8, i9]", "[a2, a3]", "[a3, i8]", "[a3]", "[a3]"]
    );
    assert_eq!(game.would_lose("a3a2".parse().unwrap()), Ok(true));
}

/// JavaScript and C check the same sample, which is never edited.
#[test]
fn the_arrays_are_those_of_the_sample() {
    let checksum =
        |values: &[u32]| values.iter().fold(0, |sum, value| (sum * 31 + value) % 1_000_003);
    for line in include_str!("../samples/arrays-v1.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let text = |name: &str| case[name].as_str().unwrap();
        let game = game(text("rules").parse().unwrap(), text("fen"), text("moves"));
        let seat = Viewpoint::of(text("side").parse().unwrap());
        let viewpoint = if case["mirrored"] == true { seat.mirrored() } else { seat };
        let (mut planes, mut mask) = ([[0; 90]; PLANE_COUNT], [0; ACTION_COUNT]);
        game.write_planes(viewpoint, &mut planes);
        game.write_mask(viewpoint, &mut mask);
        assert_eq!(case["planes"], checksum(planes.as_flattened()), "{line}");
        assert_eq!(case["mask"], checksum(&mask), "{line}");
    }
}
