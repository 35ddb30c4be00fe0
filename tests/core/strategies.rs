//! Seeded random positions, settings and choices of move.

use janggi::{
    BikjangRule, CheckRule, Claims, Formation, Game, Move, PerpetualCheck, Position, RepeatBan,
    Rules, TieBreak,
};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

pub fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1937),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Any amount of material, crowded toward the palaces, where the rules are most intricate.
pub fn composed(most: usize) -> impl Strategy<Value = Position> {
    let palace = [3, 4, 5, 12, 13, 14, 21, 22, 23];
    let near = (0..9usize, 0..2usize).prop_map(move |(point, han)| palace[point] + 63 * han);
    let point = prop_oneof![2 => 0..90usize, 1 => near, 1 => (0..10usize, 3..6usize).prop_map(|(r, f)| r * 9 + f)];
    let pieces = prop::collection::vec((point, select(b"RCCNBPArccnbpa".as_slice())), 0..most);
    (pieces, 0..9usize, 0..9usize, any::<bool>(), 0..12u32).prop_map(
        move |(pieces, cho, han, white, clock)| {
            let mut board = [b'1'; 90];
            for (point, letter) in pieces {
                let home = if letter == b'A' { point } else { point.wrapping_sub(63) };
                if !letter.eq_ignore_ascii_case(&b'a') || palace.contains(&home) {
                    board[point] = letter;
                }
            }
            (board[palace[cho]], board[palace[han] + 63]) = (b'K', b'k');
            let ranks: Vec<String> =
                board.chunks(9).rev().map(|rank| String::from_utf8_lossy(rank).into()).collect();
            let board = (2..=9).rev().fold(ranks.join("/"), |text, run| {
                text.replace(&"1".repeat(run), &run.to_string())
            });
            format!("{board} {} - - {clock} 1", if white { 'w' } else { 'b' }).parse().unwrap()
        },
    )
}

pub fn start() -> impl Strategy<Value = Position> {
    let opening = (select(Formation::ALL), select(Formation::ALL))
        .prop_map(|(cho, han)| Position::new(cho, han));
    prop_oneof![1 => opening, 3 => composed(8), 1 => composed(30)]
}

/// Any valid mix of settings, with limits low enough to be reached.
pub fn rules() -> impl Strategy<Value = Rules> {
    let limit = |range| prop::option::weighted(0.25, range);
    let words = (
        select(CheckRule::ALL),
        select(BikjangRule::ALL),
        select(TieBreak::ALL),
        select(PerpetualCheck::ALL),
        select(&[Claims::OnClaim, Claims::OnClaim, Claims::Automatic]),
    );
    let numbers =
        (prop::option::weighted(0.8, 2..5u32), limit(5..90u32), limit(5..90u32), limit(1..25u32));
    let ban = prop_oneof![Just(RepeatBan::Off), select(RepeatBan::ALL)];
    (words, numbers, any::<[bool; 3]>(), ban).prop_map(|(words, numbers, flags, ban)| {
        let mut rules = Rules::FREE;
        rules.repeat_ban = ban;
        (rules.check, rules.bikjang, rules.tie_break, rules.perpetual_check, rules.claims) = words;
        (rules.repetition, rules.quiet_ply_limit, rules.total_ply_limit, rules.low_points) =
            numbers;
        [rules.two_passes, rules.forced_pass, rules.move_repetition] = flags;
        rules.forced_pass &= rules.check == CheckRule::Announced;
        if rules.repetition.is_none() {
            rules.perpetual_check = PerpetualCheck::Off;
        }
        rules
    })
}

pub fn games() -> impl Strategy<Value = Game> {
    (start(), rules()).prop_filter_map("the waiting side is in check", |(start, rules)| {
        Game::from_position(start, rules).ok()
    })
}

pub fn choices(most: usize) -> impl Strategy<Value = Vec<u16>> {
    prop::collection::vec(any::<u16>(), most / 2..most)
}

/// A legal action, steered toward repetitions, checks and long runs without a capture.
pub fn choose(game: &Game, choice: u16) -> Option<Move> {
    let actions = game.legal_actions();
    let last_own = game.history_entry(game.ply().saturating_sub(1));
    let back = last_own.and_then(|entry| Some(Move::new(entry.to?, entry.from?)));
    let is_wanted = |mv: &Move| match choice % 16 {
        0..=8 => Some(*mv) == back,
        9..=11 => game.position().after(*mv).unwrap().in_check(game.turn().opponent()),
        12 => mv.is_pass(),
        _ => false,
    };
    let is_quiet =
        |mv: &Move| choice % 16 != 15 && mv.to().is_some_and(|to| game.piece_at(to).is_none());
    let pick = |moves: Vec<Move>| moves.get(usize::from(choice / 16) % moves.len().max(1)).copied();
    pick(actions.iter().copied().filter(is_wanted).collect())
        .or_else(|| pick(actions.iter().copied().filter(is_quiet).collect()))
        .or_else(|| pick(actions.to_vec()))
}
