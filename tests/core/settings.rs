//! Each setting, and the two unofficial presets, at both sides of every threshold.

use crate::setup::{claimable, game, outcome, play};
use janggi::Side::{Cho, Han};
use janggi::{
    BikjangRule, BySide, CheckRule, Claims, Detail, Game, PerpetualCheck, Position, Reason,
    RepeatBan, Rules, TieBreak,
};

/// Cho has 13 points against 13 and the bonus, and each can shuttle a chariot.
const CHARIOTS: &str = "3k4r/9/9/9/9/9/9/9/9/R3K4 w";
const THERE_AND_BACK: &str = "a1a2 i10i9 a2a1 i9i10 ";

fn with(mut rules: Rules, change: impl FnOnce(&mut Rules)) -> Rules {
    change(&mut rules);
    rules
}

#[test]
fn contradictory_or_out_of_range_settings_are_refused_with_the_reason() {
    let refusal =
        |rules| Game::from_position(Position::default(), rules).err().map(|error| error.detail());
    let casual = |change: &dyn Fn(&mut Rules)| refusal(with(Rules::CASUAL, change));
    assert_eq!(casual(&|rules| rules.repetition = None), Some(Detail::PerpetualWithoutRepetition));
    assert_eq!(
        casual(&|rules| rules.forced_pass = true),
        Some(Detail::ForcedPassWithEnforcedCheck)
    );
    for (value, refused) in [(1, true), (2, false), (100, false), (101, true)] {
        assert_eq!(
            casual(&|rules| rules.repetition = Some(value)),
            refused.then_some(Detail::RepetitionOutOfRange)
        );
    }
    for (value, refused) in [(0, true), (1, false), (100_000, false), (100_001, true)] {
        let expected = refused.then_some(Detail::LimitOutOfRange);
        assert_eq!(casual(&|rules| rules.quiet_ply_limit = Some(value)), expected);
        assert_eq!(casual(&|rules| rules.total_ply_limit = Some(value)), expected);
        assert_eq!(casual(&|rules| rules.low_points = Some(value)), expected);
    }
}

#[test]
fn cho_needs_a_lead_of_two_points() {
    let ended = |fen| game(Rules::POINTS, fen, "pass pass").outcome().unwrap();
    let by_one = ended("3k5/9/9/p8/9/9/9/9/9/B3K4 w");
    assert_eq!((by_one.winner, by_one.points), (Some(Han), Some(BySide { cho: 3.0, han: 3.5 })));
    let by_two = ended("3k5/9/9/b8/9/9/9/9/9/N3K4 w");
    assert_eq!((by_two.winner, by_two.points), (Some(Cho), Some(BySide { cho: 5.0, han: 4.5 })));
    assert_eq!(game(Rules::CASUAL, CHARIOTS, "pass pass").outcome().unwrap().points, None);
}

#[test]
fn two_passes_end_the_game_only_where_the_setting_says_so() {
    assert_eq!(outcome(&game(Rules::CASUAL, CHARIOTS, "pass")), None);
    assert_eq!(
        outcome(&game(Rules::CASUAL, CHARIOTS, "pass pass")),
        Some((None, Reason::TwoPasses))
    );
    assert_eq!(
        outcome(&game(
            with(Rules::CASUAL, |rules| rules.two_passes = false),
            CHARIOTS,
            "pass pass"
        )),
        None
    );
    let forced = with(Rules::FRIENDLY, |rules| rules.two_passes = true);
    assert_eq!(
        outcome(&game(forced, "3aba3/3cbk3/4Cc3/9/9/9/9/9/9/3K5 w", "pass")),
        Some((None, Reason::TwoPasses))
    );
}

#[test]
fn with_announced_check_an_unanswered_bikjang_goes_to_the_tie_break() {
    let rules = with(Rules::POINTS, |rules| rules.check = CheckRule::Announced);
    assert_eq!(outcome(&game(rules, CHARIOTS, "e1d1 i10i9")), Some((Some(Han), Reason::Bikjang)));
}

#[test]
fn bikjang_after_capture_begins_with_the_first_capture() {
    let rules = with(Rules::POINTS, |rules| rules.bikjang = BikjangRule::AfterCapture);
    let mut game = game(rules, "4k4/9/9/p8/9/9/9/9/9/R3K4 w", "a1a2 pass");
    assert!(!game.is_bikjang());
    play(&mut game, "a2a7");
    assert!(game.is_bikjang());
    game.undo().unwrap();
    play(&mut game, "a2a3");
    assert!(!game.is_bikjang());
}

#[test]
fn association_bikjang_needs_each_side_under_30_without_the_bonus() {
    let facing = |han, cho| {
        game(Rules::ASSOCIATION, &format!("4k4/9/9/{han}/9/9/{cho}/9/9/4K4 w"), "").is_bikjang()
    };
    assert!(facing("rrb6", "RRB6"), "29 each");
    assert!(!facing("rrpp5", "RRB6"), "Han has 30");
    assert!(!facing("rrb6", "RRPP5"), "Cho has 30");
    let falling = game(Rules::ASSOCIATION, "4k4/9/9/prrp5/9/9/R8/9/9/4K4 w", "a4a7");
    assert!(falling.is_bikjang(), "a capture takes Han from 30 to 28");
}

#[test]
fn association_bikjang_arises_at_any_points_when_a_general_makes_it_by_capturing() {
    let rich =
        |palace, moves| game(Rules::ASSOCIATION, &format!("4k4/9/9/rrr6/9/9/9/{palace} w"), moves);
    assert!(rich("9/4b4/3K5", "d1e2").is_bikjang());
    assert!(rich("9/4b4/4K4", "e1e2").is_bikjang());
    assert!(!rich("9/9/3K5", "d1e2").is_bikjang(), "nothing was captured");
    assert!(!rich("9/4K4/4b4", "e2e1").is_bikjang(), "the generals faced already");
    assert_eq!(outcome(&rich("9/4b4/3K5", "d1e2 pass")), Some((Some(Han), Reason::Bikjang)));
    assert_eq!(outcome(&rich("9/9/3K5", "d1e2 pass")), None);
}

#[test]
fn a_perpetual_checker_is_spared_only_where_the_setting_says_so() {
    let chase = "a9a10 d10d9 a10a9 d9d10 ".repeat(2);
    let verdict =
        |rules, cho| claimable(&game(rules, &format!("3k5/R8/9/9/9/9/{cho}/9/9/4K4 w"), &chase));
    assert_eq!(verdict(Rules::ASSOCIATION, "7RB"), Some((Some(Cho), Reason::Repetition)), "29");
    let unbanned = with(Rules::ASSOCIATION, |rules| rules.repeat_ban = RepeatBan::Off);
    assert_eq!(verdict(unbanned, "6RPP"), Some((Some(Han), Reason::PerpetualCheck)), "30");
    assert_eq!(verdict(Rules::ASSOCIATION, "6RPP"), None, "at 30 the ban applies instead");
    assert_eq!(verdict(Rules::POINTS, "7RB"), Some((Some(Han), Reason::PerpetualCheck)));
    let lenient = with(Rules::POINTS, |rules| rules.perpetual_check = PerpetualCheck::Off);
    assert_eq!(verdict(lenient, "6RPP"), Some((Some(Cho), Reason::Repetition)));
}

#[test]
fn a_position_is_claimable_at_exactly_the_set_occurrence() {
    for occurrence in [2, 3, 4, 13, 100] {
        let rules = with(Rules::ASSOCIATION, |rules| rules.repetition = Some(occurrence));
        let mut game = game(rules, CHARIOTS, &THERE_AND_BACK.repeat(occurrence as usize - 2));
        play(&mut game, "a1a2 i10i9 a2a1");
        assert_eq!(claimable(&game), None);
        play(&mut game, "i9i10");
        assert_eq!(claimable(&game), Some((Some(Han), Reason::Repetition)));
    }
    assert_eq!(claimable(&game(Rules::FRIENDLY, CHARIOTS, &THERE_AND_BACK.repeat(9))), None);
}

#[test]
fn a_move_that_would_lose_is_known_ahead_and_is_legal() {
    let before = "a1a2 d10d9 a2a3 d9d8 a3a2 i10i9 a2a3 i9i8";
    let mut game = game(Rules::MODERN, CHARIOTS, before);
    let would_lose = |game: &Game, text: &str| game.would_lose(text.parse().unwrap());
    assert_eq!((would_lose(&game, "a3a2"), would_lose(&game, "a3a4")), (Ok(true), Ok(false)));
    assert_eq!(would_lose(&game, "a3b4").unwrap_err().detail(), Detail::WrongShape);
    play(&mut game, "a3a2");
    assert_eq!(
        (outcome(&game), claimable(&game)),
        (None, Some((Some(Han), Reason::MoveRepetition)))
    );
    assert_eq!(game.claim().ok(), game.outcome());

    let automatic = with(Rules::MODERN, |rules| rules.claims = Claims::Automatic);
    let ended = crate::setup::game(automatic, CHARIOTS, &format!("{before} a3a2"));
    assert_eq!(
        (outcome(&ended), claimable(&ended)),
        (Some((Some(Han), Reason::MoveRepetition)), None)
    );
    let off = with(Rules::MODERN, |rules| rules.move_repetition = false);
    assert_eq!(would_lose(&crate::setup::game(off, CHARIOTS, before), "a3a2"), Ok(false));
}

#[test]
fn the_quiet_ply_limit_counts_on_from_the_fens_clock() {
    let after = |rules, clock: u32| game(rules, &format!("{CHARIOTS} {clock} 1"), "a1a2");
    assert_eq!(claimable(&after(Rules::POINTS, 98)), None);
    assert_eq!(claimable(&after(Rules::POINTS, 99)), Some((Some(Han), Reason::PlyLimit)));
    assert_eq!(claimable(&after(Rules::ASSOCIATION, 9999)), None);
    assert_eq!(outcome(&after(Rules::KAKAO, 198)), None);
    assert_eq!(outcome(&after(Rules::KAKAO, 199)), Some((Some(Han), Reason::PlyLimit)));
}

#[test]
fn kakao_ends_at_ten_points_with_the_bonus_counted() {
    let after = |han, cho| {
        outcome(&game(Rules::KAKAO, &format!("3k5/9/9/{han}/9/9/{cho}/9/9/4K4 w"), "e1e2"))
    };
    assert_eq!(after("r8", "7CB"), Some((Some(Han), Reason::LowPoints)), "Cho has 10");
    assert_eq!(after("r8", "6CPP"), None, "Cho has 11");
    assert_eq!(after("nb7", "8R"), Some((Some(Cho), Reason::LowPoints)), "Han has 9.5");
    assert_eq!(after("cp7", "8R"), None, "Han has 10.5");
}

#[test]
fn kakao_plays_out_captures_and_checks_before_low_points() {
    let mut game = game(Rules::KAKAO, "3k5/9/9/p8/9/9/9/9/9/R3K4 w", "");
    for text in ["a1a7", "d10d9"] {
        assert_eq!(outcome(&game), None, "before {text}");
        play(&mut game, text);
    }
    assert_eq!(outcome(&game), Some((Some(Cho), Reason::LowPoints)));
    game.undo().unwrap();
    game.undo().unwrap();
    play(&mut game, "a1d1");
    assert_eq!(outcome(&game), None, "a check");
}

/// Two chariots' laps of three points, which repeat the position and are no shuttle.
const LAP: &str = "a1a2 i10i9 a2a3 i9i8 a3a1 i8i10 ";

#[test]
fn kakao_plays_on_past_a_fourth_occurrence_and_a_perpetual_check() {
    assert_eq!(outcome(&game(Rules::KAKAO, CHARIOTS, &LAP.repeat(6))), None);
    let chase = "a9a10 d10d9 a10a9 d9d8 a9a8 d8d9 a8a9 d9d10 ".repeat(3);
    let chased = |rules| game(rules, "3k5/R8/9/9/9/8r/9/9/9/4K4 w", &chase);
    assert_eq!(claimable(&chased(Rules::MODERN)), Some((Some(Han), Reason::PerpetualCheck)));
    assert_eq!(outcome(&chased(Rules::KAKAO)), None);
}

#[test]
fn a_rule_on_perpetual_check_needs_repetition_under_kakao_too() {
    let rules = with(Rules::KAKAO, |rules| rules.perpetual_check = PerpetualCheck::Loses);
    assert_eq!(rules.validate().unwrap_err().detail(), Detail::PerpetualWithoutRepetition);
}

#[test]
fn association_does_not_let_the_side_that_leads_repeat_its_way_to_a_win() {
    let game = game(Rules::ASSOCIATION, "3k4r/9/9/6rr1/9/9/1RR6/1R7/9/R3K4 w", &LAP.repeat(2));
    assert_eq!((claimable(&game), game.is_legal("a1a2".parse().unwrap())), (None, false));
}

/// A Kakao-style game of 199 plies, with Han to move, that no other rule has ended.
fn kakao_before_its_last_ply() -> Game {
    let mut game = game(Rules::KAKAO, "3k4r/9/9/9/p8/9/8P/9/9/R3K4 w", "a1a6");
    let mut choice = 0;
    while game.ply() < 199 {
        // Each chariot wanders on its own files, and so neither captures nor checks.
        let files = if game.turn() == Cho { 0..3 } else { 6..9 };
        let calm = |mv: &janggi::Move| {
            mv.to().is_some_and(|to| files.contains(&to.file()) && (4..9).contains(&to.rank()))
                && game.piece_at(mv.from().unwrap()).unwrap().kind == janggi::Kind::Chariot
        };
        let moves: Vec<_> = game.legal_moves().into_iter().filter(calm).collect();
        choice = (choice * 31 + 17) % 1009;
        game.play(moves[choice % moves.len()]).unwrap();
        if game.outcome().is_some() {
            assert_ne!(outcome(&game).unwrap().1, Reason::PlyLimit, "at ply {}", game.ply());
            game.undo().unwrap();
        }
    }
    game
}

#[test]
fn kakao_ends_at_the_200th_ply() {
    let mut game = kakao_before_its_last_ply();
    play(&mut game, "pass");
    assert_eq!(outcome(&game), Some((Some(Cho), Reason::PlyLimit)));
}

#[test]
fn the_total_ply_limit_waits_for_a_ply_that_neither_captures_nor_checks() {
    let rules = with(Rules::KAKAO, |rules| rules.total_ply_limit = Some(2));
    let mut game = game(rules, "3k4r/9/9/9/9/9/8P/9/9/R3K4 w", "a1a2 i10i4 a2d2");
    assert_eq!(outcome(&game), None);
    play(&mut game, "d10e10");
    assert_eq!(outcome(&game), Some((Some(Han), Reason::PlyLimit)));
}

#[test]
fn low_points_are_judged_before_the_total_ply_limit_and_can_wait_for_a_claim() {
    let rules = with(Rules::KAKAO, |rules| {
        (rules.total_ply_limit, rules.claims, rules.tie_break) =
            (Some(1), Claims::OnClaim, TieBreak::Draw);
    });
    let game = game(rules, "3k5/9/9/9/9/9/9/9/9/R3K4 w", "a1a2");
    assert_eq!((outcome(&game), claimable(&game)), (None, Some((None, Reason::LowPoints))));
}
