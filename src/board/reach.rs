//! The points that a piece attacks, whoever stands on them.

use super::bitboard::{BOARD, Bitboard, FILE_A, FILE_I, along_file_a};
use super::{Kind, Side, Square, lines, palace};

/// One file's occupied points in bits 0 to 9, and its cannons in bits 16 to 25.
pub(crate) type FileWord = u32;

/// What a piece of `kind` on `square` adds to its file's word.
#[inline(always)]
pub(crate) const fn file_bits(kind: Kind, square: Square) -> FileWord {
    (if matches!(kind, Kind::Cannon) { 0x1_0001 } else { 1 }) << square.rank()
}

/// All that can stop a piece on its way.
#[derive(Clone, Copy)]
pub(crate) struct Obstacles<'a> {
    occupied: Bitboard,
    cannons: Bitboard,
    files: &'a [FileWord; 9],
    /// A file and the bit to leave out of its word.
    lifted: (u8, FileWord),
}

impl<'a> Obstacles<'a> {
    pub(crate) const NONE: Obstacles<'static> = Obstacles::new(0, 0, &[0; 9]);

    #[inline(always)]
    pub(crate) const fn new(occupied: Bitboard, cannons: Bitboard, files: &'a [u32; 9]) -> Self {
        Self { occupied, cannons, files, lifted: (0, 0) }
    }

    /// The same board with the general lifted from `square`, so that it cannot shield itself.
    #[inline(always)]
    pub(crate) const fn without_general(self, square: Square) -> Self {
        let lifted = (square.file(), file_bits(Kind::General, square));
        Self { occupied: self.occupied & !square.bit(), lifted, ..self }
    }

    /// For a cannon this includes the cannons that it would hit but may not take.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    #[cfg_attr(target_family = "wasm", inline(never))]
    pub(crate) const fn reach(&self, side: Side, kind: Kind, from: Square) -> Bitboard {
        match kind {
            Kind::General | Kind::Guard => palace::steps(from),
            Kind::Chariot => self.chariot(from),
            Kind::Cannon => self.cannon(from),
            Kind::Horse | Kind::Elephant => self.leaper(from, matches!(kind, Kind::Elephant)),
            Kind::Soldier => soldier(side, from),
        }
    }

    #[inline(always)]
    const fn file_word(&self, file: u8) -> FileWord {
        self.files[file as usize] & !(if file == self.lifted.0 { self.lifted.1 } else { 0 })
    }

    #[inline(always)]
    const fn chariot(&self, from: Square) -> Bitboard {
        let (file, rank) = (from.file(), from.rank());
        let across = lines::slide(file, (self.occupied >> (9 * rank)) as u32);
        let mut reach = cross(from, across, lines::slide(rank, self.file_word(file)));
        if palace::DIAGONALS & from.bit() != 0 {
            reach |= palace::steps(from) & palace::DIAGONALS;
            if self.occupied & palace::centre(from).bit() == 0 {
                reach |= opposite_corner(from);
            }
        }
        reach
    }

    #[inline(always)]
    const fn cannon(&self, from: Square) -> Bitboard {
        let (file, rank) = (from.file(), from.rank());
        let word = self.file_word(file);
        // Sliding among the cannons alone cuts off whatever lies behind one.
        let across = lines::jump(file, (self.occupied >> (9 * rank)) as u32)
            & lines::slide(file, (self.cannons >> (9 * rank)) as u32);
        let mut reach =
            cross(from, across, lines::jump(rank, word) & lines::slide(rank, word >> 16));
        if palace::DIAGONALS & from.bit() != 0
            && self.occupied & !self.cannons & palace::centre(from).bit() != 0
        {
            reach |= opposite_corner(from);
        }
        reach
    }

    /// Works in a 64-bit window on the board, with `from` at bit `MIDDLE`.
    #[inline(always)]
    const fn leaper(&self, from: Square, elephant: bool) -> Bitboard {
        const NORTH: u64 = 1 << (MIDDLE + 9);
        const SOUTH: u64 = 1 << (MIDDLE - 9);
        const EAST: u64 = 1 << (MIDDLE + 1);
        const WEST: u64 = 1 << (MIDDLE - 1);
        let free = !((self.occupied << MIDDLE >> from.index()) as u64);
        let (ne, nw) = ((free & (NORTH | EAST)) << 10, (free & (NORTH | WEST)) << 8);
        let (se, sw) = ((free & (SOUTH | EAST)) >> 8, (free & (SOUTH | WEST)) >> 10);
        let window = if elephant {
            (ne & free) << 10 | (nw & free) << 8 | (se & free) >> 8 | (sw & free) >> 10
        } else {
            ne | nw | se | sw
        };
        let window = window & NEAR_FILES[from.file() as usize];
        (window as Bitboard) << from.index() >> MIDDLE & BOARD
    }
}

/// An elephant's longest move is 29 indexes.
const MIDDLE: u32 = 29;

/// For each file, the bits of a window that are within three files and do not wrap round an edge.
static NEAR_FILES: [u64; 9] = {
    let mut table = [0; 9];
    let mut index = 0;
    while index < 9 * 49 {
        let (file, across, up) = (index / 49, index % 7 - 3, index % 49 / 7 - 3);
        let bit = MIDDLE as i32 + up * 9 + across;
        if file + across >= 0 && file + across < 9 && bit >= 0 {
            table[file as usize] |= 1 << bit;
        }
        index += 1;
    }
    table
};

/// The points of `from`'s rank and file that the bits of `across` and `up` stand for.
#[inline(always)]
const fn cross(from: Square, across: u32, up: u32) -> Bitboard {
    ((across & 0x1ff) as Bitboard) << (9 * from.rank()) | along_file_a(up) << from.file()
}

#[inline(always)]
const fn opposite_corner(corner: Square) -> Bitboard {
    1 << (2 * palace::centre(corner).index() - corner.index())
}

/// Where these soldiers go by stepping forward, toward file a and toward file i, each with the
/// change of index.
#[inline(always)]
pub(crate) const fn soldier_steps(side: Side, soldiers: Bitboard) -> [(i8, Bitboard); 3] {
    let forward = match side {
        Side::Cho => (9, soldiers << 9 & BOARD),
        Side::Han => (-9, soldiers >> 9),
    };
    [forward, (-1, (soldiers & !FILE_A) >> 1), (1, (soldiers & !FILE_I) << 1)]
}

const fn soldier(side: Side, from: Square) -> Bitboard {
    let [(_, forward), (_, left), (_, right)] = soldier_steps(side, from.bit());
    let mut reach = forward | left | right;
    if palace::DIAGONALS & palace::of(side.opponent()) & from.bit() != 0 {
        let lower = from.bit() - 1;
        let ahead = if matches!(side, Side::Cho) { !lower } else { lower };
        reach |= palace::steps(from) & ahead;
    }
    reach
}
