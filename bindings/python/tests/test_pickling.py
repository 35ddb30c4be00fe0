import copy
import io
import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor

import numpy as np
import pytest
from files import SAMPLES, only, refusal

import janggi


def pickled(value):
    return pickle.loads(pickle.dumps(value))


@pytest.fixture(params=[pickled, copy.deepcopy])
def copied(request):
    return request.param


def test_values_come_back_equal(copied):
    game = janggi.Game(rules={"preset": "points", "low_points": 20})
    entry, outcome = game.play("b1c3"), game.resign()
    damaged = only("{one} 1. Hc3! (1. Hg3 Hg8 (1... Hc8 {two})) ({three} 1. pass) Hbd9")
    for value in [game, entry, outcome, game.snapshot(), damaged]:
        assert copied(value) == value
    error = refusal(janggi.Batch(1).step, [-1])
    assert vars(copied(error)) == vars(error)


def test_a_node_comes_back_in_its_own_tree_however_deep(copied):
    tree = janggi.GameTree()
    tree.root.add("a4b4").remove()
    node = tree.root
    for move in ["e2e1", "e9e10", "e1e2", "e10e9"] * 32:
        node.add("pass").comments = [move]
        node = node.add(move)
    for _ in range(3000):
        node = node.add("pass")
    other_tree, other_node = copied((tree, node))
    assert other_node in other_tree and other_node not in tree
    assert other_node.game() == node.game()
    written = [janggi.write_records([each.to_record()], "pgn") for each in (tree, other_tree)]
    assert written[0] == written[1]


def test_an_iterator_goes_on_from_where_it_stood(copied):
    records = janggi.read_records(SAMPLES / "games.gib")
    chunks = janggi.records_to_arrays(SAMPLES, rules="free", chunk_size=100)
    next(records), next(chunks)
    assert list(copied(records)) == list(records) != []
    for found, chunk in zip(copied(chunks), chunks, strict=True):
        assert np.array_equal(copied(found).planes, chunk.planes)


def test_a_reading_that_could_not_go_on_refuses_to_be_copied():
    data = (SAMPLES / "games.gib").read_bytes()
    for read in [janggi.read_records, janggi.records_to_arrays]:
        reading = read(io.BytesIO(data))
        next(reading)
        with pytest.raises(TypeError, match="open file"):
            pickled(reading)


def test_copies_of_a_batch_draw_alike_only_with_a_seed(copied):
    batch = janggi.Batch(64)
    assert (
        len({each.random_actions().tobytes() for each in [copied(batch), copied(batch), batch]})
        == 3
    )
    batch.reset(seed=1)
    assert (
        len({each.random_actions().tobytes() for each in [copied(batch), copied(batch), batch]})
        == 1
    )


def play_on(batch):
    for _ in range(30):
        batch.step(batch.random_actions())
    return batch


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_a_batch_plays_on_in_another_process_as_it_would_here(method):
    batch = play_on(janggi.Batch(256, cho=janggi.FORMATIONS, max_plies=20, seed=5, threads=2))
    with ProcessPoolExecutor(1, multiprocessing.get_context(method)) as pool:
        there = pool.submit(play_on, batch).result(timeout=300)
    play_on(batch)
    assert np.array_equal(there.planes, batch.planes) and np.array_equal(there.masks, batch.masks)
    assert there.ended_game(63) == batch.ended_game(63) is not None
