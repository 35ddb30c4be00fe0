//! Moves along one rank or file, whose points are the low bits of a word.
//!
//! Native code looks the answers up. Wasm works them out, to keep the tables out of the download.

const LINE: u32 = 0x3ff;

/// From `at`, each way, up to and including the first occupied point.
#[inline(always)]
pub(super) const fn slide(at: u8, occupied: u32) -> u32 {
    if cfg!(target_family = "wasm") {
        upward(at as u32, occupied) | downward(at as u32, occupied)
    } else {
        TABLE[at as usize][(occupied & LINE) as usize][0] as u32
    }
}

/// From `at`, each way, past the first occupied point, up to and including the second.
#[inline(always)]
pub(super) const fn jump(at: u8, occupied: u32) -> u32 {
    if cfg!(target_family = "wasm") {
        compute_jump(at as u32, occupied)
    } else {
        TABLE[at as usize][(occupied & LINE) as usize][1] as u32
    }
}

const fn upward(at: u32, occupied: u32) -> u32 {
    let above = LINE & !1 << at;
    let blockers = occupied & above;
    above & (blockers ^ blockers.wrapping_sub(1))
}

const fn downward(at: u32, occupied: u32) -> u32 {
    let below = (1 << at) - 1;
    below & !0 << (occupied & below | 1).ilog2()
}

const fn compute_jump(at: u32, occupied: u32) -> u32 {
    let near = upward(at, occupied) | downward(at, occupied);
    let beyond = occupied & !near;
    (upward(at, beyond) | downward(at, beyond)) & !near
}

static TABLE: [[[u16; 2]; 1024]; 10] = {
    let mut table = [[[0; 2]; 1024]; 10];
    let mut index = 0;
    while index < 10 * 1024 {
        let (at, occupied) = (index / 1024, index % 1024);
        let slide = upward(at, occupied) | downward(at, occupied);
        table[at as usize][occupied as usize] = [slide as u16, compute_jump(at, occupied) as u16];
        index += 1;
    }
    table
};
