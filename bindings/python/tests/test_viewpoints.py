"""Seeded games, beside a mirror and a turn that are worked out here from the moves' names."""

import random
import re

import numpy as np
import pytest
from files import refusal

import janggi


def mirrored(move):
    return move if move == "pass" else move.translate(str.maketrans("abcdefghi", "ihgfedcba"))


def turned(move):
    return re.sub(r"\d+", lambda rank: str(11 - int(rank[0])), mirrored(move))


def seen(move, side):
    return move if side == "cho" else turned(move)


def twin(game, change, exchanges_sides):
    other = {"cho": "han", "han": "cho"} if exchanges_sides else {"cho": "cho", "han": "han"}
    board = {change(at): (other[side], kind) for at, (side, kind) in game.pieces().items()}
    return janggi.Game(rules=game.rules(), fen=janggi.fen_from_board(board, other[game.turn()]))


def test_the_actions_are_distinct_and_in_the_order_of_their_numbers():
    numbers = [janggi.move_to_number(move) for move in janggi.ACTIONS]
    assert (len(numbers), janggi.ACTIONS[-1]) == (2451, "pass")
    assert numbers == sorted(set(numbers))
    game = janggi.Game()
    assert game.action_index("e2e2") == game.action_index("pass") == 2450
    assert refusal(game.action_index, "a1i9").detail == "out-of-range"
    assert refusal(game.action_move, 2451).detail == "out-of-range"


@pytest.mark.parametrize("rules", janggi.presets())
def test_a_mask_is_the_legal_actions_as_the_mover_sees_them(rules):
    batch = janggi.Batch(16, rules=rules, cho=janggi.FORMATIONS, seed=1, max_plies=150)
    for _ in range(160):
        for index, (planes, mask) in enumerate(zip(batch.planes, batch.masks, strict=True)):
            game = batch.game(index)
            expected = {seen(move, game.turn()) for move in game.legal_actions()}
            assert {janggi.ACTIONS[action] for action in np.flatnonzero(mask)} == expected
            assert np.array_equal(planes, game.planes())
            assert ("cho", "han")[batch.turns[index]] == game.turn()
        batch.step(batch.random_actions())


@pytest.mark.parametrize("rules", janggi.presets())
def test_mirroring_and_turning_equal_the_mirrored_and_the_turned_game(rules):
    choices = random.Random(rules)
    but_the_side = [plane for plane in range(janggi.PLANE_COUNT) if plane != 24]
    for _ in range(4):
        game = janggi.Game(rules=rules, cho=choices.choice(janggi.FORMATIONS))
        mirror, turn = twin(game, mirrored, False), twin(game, turned, True)
        while game.ply() < 120 and not (game.outcome() or turn.outcome()):
            assert np.array_equal(game.planes(mirrored=True), mirror.planes())
            assert np.array_equal(game.planes(mirrored=True), game.planes()[:, :, ::-1])
            assert np.array_equal(game.mask(mirrored=True), mirror.mask())
            assert np.array_equal(game.planes()[but_the_side], turn.planes()[but_the_side])
            assert np.array_equal(game.mask(), turn.mask())

            move = choices.choice(game.legal_actions())
            action = game.action_index(move)
            assert janggi.ACTIONS[action] == seen(move, game.turn())
            assert (game.action_move(action), turn.action_move(action)) == (move, turned(move))
            assert game.action_index(move, mirrored=True) == mirror.action_index(mirrored(move))
            for played, change in [(game, str), (mirror, mirrored), (turn, turned)]:
                played.play(change(move))
