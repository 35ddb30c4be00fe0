//! Generating and playing moves allocates nothing.

use janggi::{ACTION_COUNT, Game, Move, PLANE_COUNT, Position, PositionBuilder, Rules, Viewpoint};
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

struct Counting;

// SAFETY: every call is passed on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn ask_everything(game: &Game, mv: Move) {
    let (position, side, search) = (game.position(), game.turn(), game.search_position());
    for (square, piece) in position.pieces() {
        black_box(game.attackers(square, piece.side.opponent()).len());
    }
    black_box((game.checkers(side), game.general_square(side), game.legal_captures()));
    black_box((game.gives_check(mv).unwrap(), game.is_capture(mv).unwrap()));
    black_box((position.mirrored(), position.turned(), position.safe_captures()));
    black_box((search.legal_actions(), search.after(mv).unwrap().outcome()));
    black_box(PositionBuilder::from(*position).build().unwrap());
    game.write_planes(Viewpoint::of(side), black_box(&mut [[0u8; 90]; PLANE_COUNT]));
    game.write_mask(Viewpoint::of(side), black_box(&mut [false; ACTION_COUNT]));
}

#[test]
fn a_game_of_ordinary_length_allocates_only_when_it_is_made() {
    for &(name, rules) in Rules::PRESETS {
        let at_start = ALLOCATIONS.get();
        let mut game = Game::from_position(Position::default(), rules).unwrap();
        let once_made = ALLOCATIONS.get();
        assert!(once_made > at_start, "the counter works");
        for turn in 0..150 {
            let actions = game.legal_actions();
            let Some(&mv) = actions.get(turn * 7 % actions.len().max(1)) else { break };
            game.position().after(mv).unwrap().safe_moves();
            game.would_lose(mv).unwrap();
            ask_everything(&game, mv);
            game.play(mv).unwrap();
        }
        game.perft(2).unwrap();
        while game.undo().is_ok() {}
        assert_eq!(ALLOCATIONS.get(), once_made, "{name}");
    }
}

#[test]
fn a_clone_has_the_same_room_and_can_be_reused() {
    let mut game = Game::new();
    let mut copy = game.clone();
    let once_made = ALLOCATIONS.get();
    copy.play_text("b1c3").unwrap();
    game.play_text("a4b4").unwrap();
    copy.clone_from(&game);
    assert_eq!((ALLOCATIONS.get(), copy), (once_made, game));
}

#[test]
fn a_position_is_small() {
    assert!(size_of::<Position>() <= 160);
}
