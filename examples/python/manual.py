"""The examples of docs/python.md and docs/training.md. They need a file games.gib."""

from pathlib import Path

import numpy as np

import janggi


def games() -> None:
    game = janggi.Game(rules="points", cho="HEEH")
    entry = game.play("b1c3")
    assert (entry.piece, game.turn()) == ("horse", "han")
    game.play(janggi.parse_move(game, "41병42"))
    assert janggi.format_history(game, "san") == ["Hc3", "Pab7"]
    assert "a4b4" in game.legal_moves()
    assert game.resign("cho").winner == "han"


def errors() -> None:
    try:
        janggi.Game().play("b1d2")
    except janggi.JanggiError as error:
        assert (error.code, error.detail, error.square) == ("illegal-move", "leg-blocked", "c1")
        print(janggi.describe_error(error, "ko"))


def records() -> None:
    for record in janggi.read_records("games.gib"):
        print(janggi.record_tag(record, "White"), len(record.moves), record.result, record.ending)

    tree = janggi.GameTree.from_record(record)
    node = tree.root.add("한수쉼")
    node.comments = ["기다려 본다"]
    Path("study.pgn").write_bytes(janggi.write_records([tree.to_record()], "pgn"))


def arrays() -> None:
    for chunk in janggi.records_to_arrays("games.gib", mirror=True):
        inputs = chunk.planes.astype("float32")
        is_held_out = chunk.game_ids % 10 == 9
        has_value = chunk.has_result & ~np.isin(chunk.endings, ["time", "disconnection"])
        print(inputs[~is_held_out].shape, chunk.actions[0], chunk.results[has_value].mean())

    np.savez("chunk.npz", **vars(chunk))
    chunk = janggi.Chunk(**np.load("chunk.npz"))


def batches() -> None:
    batch = janggi.Batch(1024, cho=janggi.FORMATIONS, han=janggi.FORMATIONS, seed=0, threads=2)
    for _ in range(100):
        actions = batch.random_actions()  # or your model's, from batch.planes and batch.masks
        rewards, done = batch.step(actions)
        for index in done.nonzero()[0]:
            print(rewards[index], batch.truncated[index], batch.ended_game(index))


def pools() -> None:
    game = janggi.Game(rules="modern")
    pool = janggi.Pool()
    roots = pool.add([game])

    actions = roots.masks[0].nonzero()[0]
    nodes = pool.expand(roots.ids.repeat(len(actions)), actions)  # every child of the root
    print(nodes.planes.shape, nodes.done, nodes.rewards)

    game.play_action(actions[0])
    assert pool.game(nodes.ids[0]) == game
    pool.clear()


def environment() -> None:
    from janggi.pettingzoo import env

    table = env()
    table.reset(seed=0)
    for agent in table.agent_iter():
        seen, _reward, terminated, truncated, _info = table.last()
        is_over = terminated or truncated
        table.step(None if is_over else table.action_space(agent).sample(seen["action_mask"]))


if __name__ == "__main__":
    for example in (games, errors, records, arrays, batches, pools, environment):
        example()
