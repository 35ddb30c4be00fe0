"""The examples of docs/python.md. It needs a file games.gib in the current folder."""

from pathlib import Path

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
        print(janggi.record_tag(record, "White"), len(record.moves), record.result)

    tree = janggi.GameTree.from_record(record)
    node = tree.root.add("한수쉼")
    node.comments = ["기다려 본다"]
    Path("study.pgn").write_bytes(janggi.write_records([tree.to_record()], "pgn"))


def arrays() -> None:
    for chunk in janggi.records_to_arrays("games.gib", mirror=True, progress=print):
        inputs = chunk.planes.astype("float32")
        print(inputs.shape, chunk.masks.shape, chunk.actions[0], chunk.results[0])


def batches() -> None:
    batch = janggi.Batch(1024, rules="points", cho=janggi.FORMATIONS, seed=0, threads=2)
    for _ in range(100):
        actions = batch.random_actions()  # or your model's, from batch.planes and batch.masks
        rewards, done = batch.step(actions)
        for index in done.nonzero()[0]:
            print(rewards[index], batch.truncated[index], batch.ended_game(index))


def environment() -> None:
    from janggi.pettingzoo import env

    table = env(rules="points")
    table.reset(seed=0)
    for agent in table.agent_iter():
        seen, _reward, terminated, truncated, _info = table.last()
        is_over = terminated or truncated
        table.step(None if is_over else table.action_space(agent).sample(seen["action_mask"]))


if __name__ == "__main__":
    for example in (games, errors, records, arrays, batches, environment):
        example()
