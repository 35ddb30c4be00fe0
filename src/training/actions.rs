//! The moves that can ever be legal, numbered without gaps.

use crate::board::bitboard::{Bitboard, without_lowest};
use crate::board::reach::Obstacles;
use crate::{Kind, Move, Side, Square, platform};

/// How many [`ACTIONS`] there are.
pub const ACTION_COUNT: usize = 2451;

/// Every move that some piece can make in some position, in rising order of [`Move::number`], so
/// the pass is last. The order never changes. A [`Viewpoint`](crate::Viewpoint) converts both ways.
pub static ACTIONS: [Move; ACTION_COUNT] = {
    let mut actions = [Move::PASS; ACTION_COUNT];
    let mut index = 0;
    while index < PASS_INDEX {
        actions[index] = find_move(index);
        index += 1;
    }
    actions
};

const PASS_INDEX: usize = ACTION_COUNT - 1;

/// For each point, where any piece could go from it. Those that are not named move along a part of
/// a chariot's lines.
static TARGETS: [Bitboard; Square::COUNT] = {
    let mut table = [0; Square::COUNT];
    let mut index = 0;
    while index < Square::COUNT {
        let from = Square::at(index as u8);
        let reached = Obstacles::NONE.reach(Side::Cho, Kind::Chariot, from)
            | Obstacles::NONE.reach(Side::Cho, Kind::Horse, from)
            | Obstacles::NONE.reach(Side::Cho, Kind::Elephant, from);
        table[index] = reached & !from.bit();
        index += 1;
    }
    table
};

/// For each point, the index of its first action; and then the pass's.
static FIRST_INDEX: [u16; Square::COUNT + 1] = {
    let mut table = [0; Square::COUNT + 1];
    let mut from = 0;
    while from < Square::COUNT {
        table[from + 1] = table[from] + TARGETS[from].count_ones() as u16;
        from += 1;
    }
    assert!(table[Square::COUNT] as usize == PASS_INDEX);
    table
};

const NO_INDEX: u16 = u16::MAX;

/// By a move's number.
static INDEXES: [u16; Move::COUNT] = {
    let mut table = [NO_INDEX; Move::COUNT];
    let mut number = 0;
    while number < Move::COUNT {
        table[number] = find_index(Move::at(number as u16));
        number += 1;
    }
    table
};

const fn find_index(mv: Move) -> u16 {
    let Some((from, to)) = mv.squares() else { return PASS_INDEX as u16 };
    let targets = TARGETS[from.index() as usize];
    if targets & to.bit() == 0 {
        return NO_INDEX;
    }
    FIRST_INDEX[from.index() as usize] + (targets & (to.bit() - 1)).count_ones() as u16
}

/// For an index below the pass's.
const fn find_move(index: usize) -> Move {
    let mut from = 0;
    while FIRST_INDEX[from + 1] as usize <= index {
        from += 1;
    }
    let (mut targets, mut first) = (TARGETS[from], FIRST_INDEX[from] as usize);
    while first < index {
        targets = without_lowest(targets);
        first += 1;
    }
    Move::new(Square::at(from as u8), Square::at(targets.trailing_zeros() as u8))
}

#[inline]
pub(super) fn index_of(mv: Move) -> Option<usize> {
    let index =
        if platform::FAVOURS_SIZE { find_index(mv) } else { INDEXES[usize::from(mv.number())] };
    (index != NO_INDEX).then_some(index.into())
}

#[inline]
pub(super) fn move_at(index: usize) -> Option<Move> {
    match index {
        PASS_INDEX => Some(Move::PASS),
        ACTION_COUNT.. => None,
        _ if platform::FAVOURS_SIZE => Some(find_move(index)),
        _ => Some(ACTIONS[index]),
    }
}
