import pickle

import numpy as np
import pytest
from files import read_lines, refusal

import janggi

PASS = janggi.ACTIONS.index("pass")
# Few pieces with little room, so that lines repeat; and a board on which Han is forced to pass.
CRAMPED = ["3k5/9/9/9/9/9/9/9/4A4/5K2B w", "r2k5/9/9/9/9/9/9/9/9/5K2R w"]
FORCING = "3aba3/3cbk3/4Cc3/9/9/9/9/9/9/3K5 w"


def assert_is(nodes, row, game):
    """`game` may have an ending that is still to be claimed."""
    game = game.clone()
    outcome = game.claim() if game.claimable() else game.outcome()
    assert nodes.done[row] == bool(outcome)
    assert nodes.turns[row] == (game.turn() == "han")
    assert np.array_equal(nodes.planes[row], game.planes())
    assert np.array_equal(nodes.masks[row], game.mask())
    return game


@pytest.mark.parametrize("rules", [*janggi.presets(), {"preset": "modern", "claims": "automatic"}])
def test_a_line_of_nodes_is_a_batchs_game(rules):
    fens = [janggi.Game().fen(), *CRAMPED, FORCING][: 4 if rules == "friendly" else 3]
    batch = janggi.Batch(32, rules=rules, fen=fens, max_plies=150, seed=1)
    pool = janggi.Pool(max_plies=150)
    ids = pool.add(batch).ids
    for _ in range(160):
        actions = batch.random_actions()
        nodes = pool.expand(ids, actions)
        rewards, done = batch.step(actions)
        assert np.array_equal(nodes.rewards, rewards) and np.array_equal(nodes.done, done)
        assert np.array_equal(nodes.truncated, batch.truncated) and not nodes.masks[done].any()
        for name in ["planes", "masks", "turns"]:
            assert np.array_equal(getattr(nodes, name)[~done], getattr(batch, name)[~done])
        ids, ended = nodes.ids, np.flatnonzero(done)
        assert [pool.game(ids[row]) for row in ended] == [batch.ended_game(row) for row in ended]
        ids[done] = pool.add(batch.game(row) for row in ended).ids


REPEATING = [
    "modern",
    {"preset": "free", "repeat_ban": "same-move"},
    {"preset": "free", "repeat_ban": "shuttle"},
    {"preset": "casual", "repetition": 9, "quiet_ply_limit": None},
]


@pytest.mark.parametrize("rules", REPEATING)
def test_branches_are_judged_on_their_own_history_from_a_root_of_any_age(rules):
    random, pool = np.random.default_rng(2), janggi.Pool()
    # The ban on the same move holds only while a side has 30 points.
    fen = "rr1k5/p7p/9/9/9/9/9/9/P7P/5K1RR w" if "same-move" in str(rules) else CRAMPED[1]
    games = {pool.add(game := janggi.Game(rules=rules, fen=fen)).ids[0]: game}
    live, judged_by_history = list(games), 0
    for step in range(1500):
        parent = live[-1 - min(random.geometric(0.7) - 1, len(live) - 1)]
        game = games[parent].clone()
        # Taking one's own last move back leads to earlier positions.
        quiet = [move for move in game.legal_moves() if not game.is_capture(move)] or ["pass"]
        last = game.history_entry(max(game.ply() - 1, 0))
        back = last and f"{last.to_square}{last.from_square}"
        move = back if back in quiet and random.random() < 0.85 else random.choice(quiet)
        if not game.is_legal(move):
            continue
        nodes = pool.expand([parent], [game.action_index(move)])
        game.play(move)
        assert pool.game(nodes.ids[0]) == assert_is(nodes, 0, game)
        if game.halfmove_clock() > 60:
            is_banned = game.legal_moves() != janggi.Game(rules=rules, fen=game.fen()).legal_moves()
            judged_by_history += is_banned or bool(game.claimable())
        if step % 97 == 0:
            nodes = pool.add(game)
            assert_is(nodes, 0, game)
        if not nodes.done[0]:
            games[nodes.ids[0]] = game
            live.append(nodes.ids[0])
    assert judged_by_history >= 5


@pytest.mark.parametrize("case", read_lines("tests/cases/repeats.jsonl"))
def test_a_repeat_is_refused_wherever_the_root_is(case):
    game, pool = janggi.Game(rules=case["rules"], fen=case["fen"]), janggi.Pool()
    nodes = pool.add(game)
    ids = nodes.ids
    for move in case["moves"].split():
        if nodes.done.any():
            return
        nodes = pool.expand(ids, [game.action_index(move)] * len(ids))
        game.play(move)
        for row in range(len(ids)):
            assert_is(nodes, row, game)
        ids = [*nodes.ids[-12:], nodes.ids[0], *pool.add(game).ids]
    for move in [] if nodes.done.any() else case["refused"]:
        assert refusal(pool.expand, ids[:1], [game.action_index(move)]).detail == "repeats-move"


def test_a_root_keeps_its_rules_and_its_ending_and_is_a_copy():
    games = [janggi.Game(rules=rules) for rules in ("free", "casual", "casual", "points")]
    for game in games[:2]:
        for move in ["a1a2", "a10a9", "a2a1", "a9a10"] * 2:
            game.play(move)
    games[2].play("a4b4")
    games[2].resign()
    pool = janggi.Pool()
    roots = pool.add(games)
    assert (roots.done.tolist(), roots.rewards.tolist()) == ([0, 1, 1, 0], [0, 0, 1, 0])
    assert pool.game(roots.ids[1]).outcome().reason == "repetition"
    assert [pool.game(roots.ids[row]) == games[row] for row in range(4)] == [1, 0, 1, 1]
    games[3].play("a4b4")
    assert pool.game(roots.ids[3]) == janggi.Game(rules="points")


def test_a_bad_row_is_named_and_changes_nothing():
    pool, over = janggi.Pool(max_plies=1), janggi.Game()
    over.resign()
    live, ended = pool.add([janggi.Game(), over]).ids
    (cut_off,) = pool.expand([live], [PASS]).ids
    for node, action, detail in [
        (live, janggi.ACTIONS.index("b1d2"), "leg-blocked"),
        (live, 2451, "out-of-range"),
        (live, -1, "out-of-range"),
        (-1, PASS, "out-of-range"),
        (cut_off + 1, PASS, "out-of-range"),
        (ended, PASS, "game-over"),
        (cut_off, PASS, "too-many-plies"),
    ]:
        error = refusal(pool.expand, [live, live, node], [PASS, PASS, action])
        assert (error.detail, error.game, str(error)[:7], len(pool)) == (detail, 2, "row 2: ", 3)
    assert refusal(pool.expand, [live], [PASS, PASS]).detail == "out-of-range"
    for call in [lambda: pool.expand([0.0], [PASS]), lambda: pool.add([janggi.Game(), "fen"])]:
        with pytest.raises(TypeError):
            call()
    assert pool.expand([live], [PASS]).ids.tolist() == [cut_off + 1]
    assert pool.expand([], []).planes.shape == (0, 32, 10, 9)
    with pytest.raises(TypeError, match="Pool"):
        pickle.dumps(pool)


def test_an_id_from_before_a_clear_is_never_another_node():
    pool = janggi.Pool()
    (old,) = pool.add(janggi.Game()).ids
    pool.clear()
    assert len(pool) == 0 and pool.add(janggi.Game()).ids[0] != old
    assert "cleared" in str(refusal(pool.game, old))
    assert "cleared" in str(refusal(pool.expand, [old], [PASS]))


def test_the_arrays_of_nodes_never_change():
    pool, batch = janggi.Pool(), janggi.Batch(8, seed=0)
    ids, kept = pool.add(batch).ids, []
    for _ in range(6):
        nodes = pool.expand(ids, batch.random_actions())
        kept += [(view, view.copy()) for view in (nodes.planes[3], nodes.masks[:, 5:])]
    assert all(np.array_equal(view, copy) for view, copy in kept)
