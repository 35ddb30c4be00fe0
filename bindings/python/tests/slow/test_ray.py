"""Ray's own serializer. No cluster is started, since one looks for hosts beyond this machine."""

import numpy as np
from ray import cloudpickle

import janggi


def stored(value):
    """As Ray's object store gives a value back: with its arrays in read-only buffers."""
    buffers = []
    data = cloudpickle.dumps(value, protocol=5, buffer_callback=buffers.append)
    return cloudpickle.loads(data, buffers=[bytes(buffer) for buffer in buffers])


def test_a_batch_steps_on_in_a_task():
    batch = janggi.Batch(8, cho=janggi.FORMATIONS, max_plies=1, seed=0)
    task = stored(lambda: (batch.step(batch.random_actions()), batch)[1])
    batch.step(batch.random_actions())
    assert np.array_equal(stored(task()).planes, batch.planes)


def test_a_game_and_a_node_come_back():
    game, node = stored((janggi.Game(), janggi.GameTree().root.add("Hc3")))
    game.play("b1c3")
    assert node.fen == game.fen()
