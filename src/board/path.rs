//! The ways that lead to a general: where an attacker could stand, and what lies between.

use super::bitboard::{Bitboard, along_file};
use super::lines::LINE;
use super::reach::Obstacles;
use super::{Kind, Side, Square, palace};
use crate::platform;

/// The next point on the way from `from` to `to`. Going straight until the rest is a diagonal
/// follows a line, a horse's leg and an elephant's legs alike.
///
/// ```text
/// . . 3
/// . 2 .      An elephant's three steps.
/// 1 . .
/// @ . .
/// ```
pub(crate) const fn step(from: Square, to: Square) -> Square {
    let across = to.file() as i8 - from.file() as i8;
    let up = to.rank() as i8 - from.rank() as i8;
    let sideways = if across.abs() >= up.abs() { across.signum() } else { 0 };
    let forward = if up.abs() >= across.abs() { up.signum() } else { 0 };
    Square::at((from.index() as i8 + sideways + 9 * forward) as u8)
}

/// The points that a piece passes over between `from` and `general`, which is in a palace.
#[inline(always)]
pub(crate) fn to_general(from: Square, general: Square) -> Bitboard {
    if platform::FAVOURS_SIZE {
        between(from, general)
    } else {
        PATHS[palace::number(general)][from.index() as usize]
    }
}

const fn between(from: Square, to: Square) -> Bitboard {
    // Every index between the two. On one rank that is the path; on one file, mask it.
    //
    //     1 1 t . . . . . .      . . t . . . . . .
    //     1 1 1 1 1 1 1 1 1      . . 1 . . . . . .
    //     . . f 1 1 1 1 1 1      . . f . . . . . .
    let span = ((from.bit() - 1) ^ (to.bit() - 1)) & !(from.bit() | to.bit());
    if from.rank() == to.rank() {
        return span;
    } else if from.file() == to.file() {
        return span & along_file(LINE, from.file());
    }
    let mut path = 0;
    let mut square = step(from, to);
    while square.index() != to.index() {
        path |= square.bit();
        square = step(square, to);
    }
    path
}

static PATHS: [[Bitboard; 90]; 18] = {
    let mut table = [[0; 90]; 18];
    let mut index = 0;
    while index < 18 * 90 {
        let from = Square::at((index % 90) as u8);
        table[index / 90][index % 90] = between(from, palace::point(index / 90));
        index += 1;
    }
    table
};

/// Where each kind of enemy would have to stand to attack, were nothing in its way.
///
/// ```text
/// 5   . . B . | . B . .      Against Cho's general on e2: the lines, and the points of
/// 4   . B . N | N . B .      horses (N), elephants (B) and soldiers (p). The soldiers'
/// 3   . . N p p p N . .      points are on the lines too.
/// 2   - - - p K p - - -
/// 1   . . N / | \ N . .
///     a b c d e f g h i
/// ```
#[derive(Clone, Copy)]
pub(crate) struct AttackOrigins {
    /// For chariots and cannons.
    pub(crate) lines: Bitboard,
    pub(crate) horses: Bitboard,
    pub(crate) elephants: Bitboard,
    pub(crate) soldiers: Bitboard,
}

impl AttackOrigins {
    const NONE: Self = Self { lines: 0, horses: 0, elephants: 0, soldiers: 0 };

    /// Against a general on this point.
    #[inline(always)]
    pub(crate) fn against(general: Square) -> &'static Self {
        &ORIGINS[palace::number(general)]
    }

    /// Against any point of `side`'s palace.
    #[inline(always)]
    pub(crate) fn against_palace(side: Side) -> &'static Self {
        &ORIGINS[18 + side as usize]
    }

    const fn add(&mut self, enemy: Side, target: Square) {
        self.lines |= Obstacles::NONE.reach(enemy, Kind::Chariot, target);
        self.horses |= Obstacles::NONE.reach(enemy, Kind::Horse, target);
        self.elephants |= Obstacles::NONE.reach(enemy, Kind::Elephant, target);
        let mut index = 0;
        while index < 90 {
            if Obstacles::NONE.reach(enemy, Kind::Soldier, Square::at(index)) & target.bit() != 0 {
                self.soldiers |= 1 << index;
            }
            index += 1;
        }
    }
}

/// For each point of a palace by its number, and then for each whole palace.
static ORIGINS: [AttackOrigins; 20] = {
    let mut table = [AttackOrigins::NONE; 20];
    let mut number = 0;
    while number < 18 {
        let enemy = if number < 9 { Side::Han } else { Side::Cho };
        table[number].add(enemy, palace::point(number));
        table[18 + number / 9].add(enemy, palace::point(number));
        number += 1;
    }
    table
};
