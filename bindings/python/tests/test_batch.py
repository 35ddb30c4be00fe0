import multiprocessing
import sys
import weakref

import numpy as np
import pytest
from files import refusal

import janggi

PASS = janggi.ACTIONS.index("pass")


def play(batch, *moves):
    return batch.step([batch.game(at).action_index(move) for at, move in enumerate(moves)])


def trace(batch, steps=60):
    found = []
    for _ in range(steps):
        rewards, done = batch.step(batch.random_actions())
        found += [rewards, done, batch.truncated, batch.turns, batch.planes, batch.masks]
        found[-6:] = [hash(array.tobytes()) for array in found[-6:]]
    return found


@pytest.mark.parametrize("keep", [lambda it: it, lambda it: it[2:, 1], memoryview, np.from_dlpack])
def test_an_array_that_is_kept_never_changes(keep):
    batch, kept = janggi.Batch(5, seed=0), []
    for _ in range(6):
        arrays = keep(batch.planes), keep(batch.masks.view(np.uint8)), batch.turns
        kept += [(array, np.array(array)) for array in arrays]
        batch.step(batch.random_actions())
    refusal(batch.step, [PASS] * 4 + [-1])
    batch.reset()
    assert batch.planes.any() and all(np.array_equal(array, copy) for array, copy in kept)


def test_the_arrays_are_reused_while_none_is_kept():
    batch = janggi.Batch(5)
    owners = [weakref.ref(array) for array in (batch.planes, batch.masks)]
    rewards, done = batch.step(batch.random_actions())
    planes, masks = batch.planes, batch.masks
    assert planes.base is owners[0]() is not None and masks.base is owners[1]() is not None
    shapes = [(array.shape, array.dtype) for array in (planes, masks, rewards, done)]
    assert shapes == [
        ((5, 32, 10, 9), "uint8"),
        ((5, 2451), "bool"),
        ((5,), "float32"),
        ((5,), "bool"),
    ]


def test_a_seed_decides_everything_on_any_number_of_threads():
    def made(**options):
        formations = janggi.FORMATIONS
        return janggi.Batch(300, cho=formations, han=formations, max_plies=25, **options)

    expected = trace(made(seed=7))
    assert trace(made(seed=7, threads=3)) == expected != trace(made(seed=8))
    used = made(seed=1)
    assert len({used.game(index).start_fen() for index in range(100)}) == 16
    trace(used, 3)
    used.reset(seed=7)
    assert trace(used) == expected


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks safely")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_batch_with_threads_goes_on_in_a_forked_process():
    batch = janggi.Batch(300, seed=7, threads=2)
    trace(batch, 3)
    context = multiprocessing.get_context("fork")
    results = context.Queue()
    child = context.Process(target=lambda: results.put(trace(batch, 5)), daemon=True)
    child.start()
    assert results.get(timeout=60) == trace(batch, 5)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks safely")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_copy_of_an_unseeded_batch_draws_its_own_actions():
    batch, context = janggi.Batch(64), multiprocessing.get_context("fork")
    results = context.Queue()
    context.Process(target=lambda: results.put(batch.random_actions()), daemon=True).start()
    assert not np.array_equal(results.get(timeout=60), batch.random_actions())


def test_a_reward_is_the_movers_and_a_finished_game_restarts():
    fen = "3k5/9/9/9/9/9/9/9/4K4/3R5 w - - 0 1"
    batch = janggi.Batch(2, rules="free", fen=fen)
    rewards, done = play(batch, "d1d10", "d1d2")
    assert (rewards.tolist(), done.tolist(), batch.turns.tolist()) == ([1, 0], [1, 0], [0, 1])
    assert batch.ended_game(0).outcome() == ("cho", "general-captured", None)
    assert (batch.game(0).fen(), batch.ended_game(1), batch.game(-1).ply()) == (fen, None, 1)

    # Two passes go to Han on points, whoever makes the second.
    batch = janggi.Batch(2, rules="points")
    play(batch, "pass", "a4b4")
    assert play(batch, "pass", "pass")[0].tolist() == [1, 0]
    assert play(batch, "pass", "pass")[0].tolist() == [0, -1]


def test_a_game_that_is_cut_off_is_told_from_one_that_is_decided():
    batch = janggi.Batch(2, rules="casual", max_plies=2)
    play(batch, "pass", "a4b4")
    rewards, done = play(batch, "pass", "a7b7")
    assert (rewards.tolist(), done.tolist(), batch.truncated.tolist()) == ([0, 0], [1, 1], [0, 1])
    assert (batch.ended_game(0).outcome().reason, batch.ended_game(1).outcome()) == (
        "two-passes",
        None,
    )


def test_an_ending_is_claimed_at_once():
    batch = janggi.Batch(1, rules="casual")
    done = [play(batch, move)[1][0] for move in ["a1a2", "a10a9", "a2a1", "a9a10"] * 2]
    assert done == [False] * 7 + [True]
    assert (batch.ended_game(0).outcome().reason, batch.truncated[0]) == ("repetition", False)


@pytest.mark.parametrize("rules", janggi.presets())
def test_every_game_ends_as_a_game_of_its_own_would(rules):
    batch = janggi.Batch(24, rules=rules, seed=3)
    games = [janggi.Game(rules=rules) for _ in range(24)]
    ended = np.zeros(24, bool)
    for _ in range(400):
        actions = batch.random_actions()
        rewards, done = batch.step(actions)
        ended |= done
        for index, game in enumerate(games):
            mover = game.play(game.action_move(actions[index])).side
            outcome = game.claim() if game.claimable() else game.outcome()
            winner = outcome and outcome.winner
            assert rewards[index] == (0 if not winner else 1 if winner == mover else -1)
            assert batch.truncated[index] == (not outcome and game.ply() >= 400)
            assert done[index] == bool(outcome or batch.truncated[index])
            if done[index]:
                assert batch.ended_game(index) == game
                games[index] = janggi.Game(rules=rules)
    assert ended.all()


@pytest.mark.parametrize(
    ("action", "detail"),
    [(janggi.ACTIONS.index("b1d2"), "leg-blocked"), (2451, "out-of-range"), (-1, "out-of-range")],
)
def test_an_illegal_action_names_its_game_and_changes_none(action, detail):
    batch, twin = (janggi.Batch(70, han=janggi.FORMATIONS, seed=0, max_plies=3) for _ in "ab")
    batch.masks[:] = True
    error = refusal(batch.step, [PASS] * 69 + [action])
    assert (error.detail, error.game, str(error)[:9]) == (detail, 69, "game 69: ")
    assert trace(batch, 5) == trace(twin, 5)


@pytest.mark.parametrize("rules", [*janggi.presets(), {"preset": "casual", "claims": "automatic"}])
def test_a_refused_step_takes_back_moves_that_ended_their_games_too(rules):
    fens = ["3k5/8R/R8/9/9/9/9/9/4K4/9 w", "3aba3/3cbk3/4Cc3/9/9/9/9/9/9/3K5 w"]
    batch, twin = (
        janggi.Batch(260, rules=rules, fen=fens, max_plies=30, seed=0, threads=2) for _ in "ab"
    )
    for step in range(40):
        actions = batch.random_actions()
        assert refusal(batch.step, np.where(np.arange(260) == step, -1, actions)).game == step
        assert np.array_equal(batch.planes, twin.planes) and np.array_equal(batch.masks, twin.masks)
        assert np.array_equal(batch.step(actions), twin.step(twin.random_actions()))
    for index in range(260):
        assert batch.game(index) == twin.game(index)
        assert batch.ended_game(index) == twin.ended_game(index) is not None


def test_wrong_arguments_are_refused():
    batch = janggi.Batch(2)
    for actions in [[PASS], [[PASS, PASS]], PASS]:
        assert refusal(batch.step, actions).detail == "out-of-range"
    for actions in [[0.5, 0.5], [True, True], ["pass", "pass"]]:
        with pytest.raises(TypeError):
            batch.step(actions)
    with pytest.raises(IndexError):
        batch.game(2)
    for options in [{"threads": 0}, {"max_plies": 0}, {"max_plies": 100_001}, {"fen": []}]:
        assert refusal(janggi.Batch, 1, **options).detail == "out-of-range"
    mated = "R2k5/R8/9/9/9/9/9/9/4K4/9 b"
    assert refusal(janggi.Batch, 1, rules="casual", fen=[mated]).code == "game-over"
    batch.step(np.array([PASS, 0, PASS], np.uint16)[::2])


def test_a_game_takes_a_slot_with_its_history():
    batch, game = janggi.Batch(3, rules="casual", max_plies=9), janggi.Game(rules="casual")
    for move in ["a1a2", "a10a9", "a2a1", "a9a10", "a1a2", "a10a9", "a2a1"]:
        game.play(move)
    before = batch.planes
    batch.set_game(1, game)
    assert batch.game(1) == game and batch.turns.tolist() == [0, 1, 0]
    assert np.array_equal(batch.planes[1], game.planes()) and np.array_equal(before[0], before[1])
    assert play(batch, "pass", "a9a10", "pass")[1].tolist() == [0, 1, 0]
    assert (batch.ended_game(1).outcome().reason, game.ply()) == ("repetition", 7)

    assert refusal(batch.set_game, 0, janggi.Game()).detail == "conflicting-options"
    game.play("a9a10")
    assert refusal(batch.set_game, 0, game).detail == "game-over"
    game.play("a4b4")
    assert "max_plies is 9" in str(refusal(batch.set_game, 0, game))
    assert batch.game(0).moves() == ["pass"]
