import os
import re
import shutil
import subprocess
import sys

import numpy as np
from files import REPOSITORY, SAMPLES

import janggi


def run(folder, example, *arguments):
    command = [sys.executable, "-B", REPOSITORY / "examples/python" / example, *arguments]
    environment = {**os.environ, "PYTHONUTF8": "1", "OPENBLAS_NUM_THREADS": "1"}
    return subprocess.check_output(command, cwd=folder, env=environment, encoding="utf-8")


def test_the_start_and_the_manual(tmp_path):
    assert run(tmp_path, "start.py").endswith("1CN4C1/4K4/R1BA1ANBR b - - 1 1\n")
    shutil.copy(SAMPLES / "games.gib", tmp_path)
    assert run(tmp_path, "manual.py").startswith("03 자리에서 멱이 막혀 있어요.\n")
    assert "{기다려 본다}" in (tmp_path / "study.pgn").read_text(encoding="utf-8")


def test_a_policy_learns_from_self_play_and_plays_in_turn(tmp_path):
    assert run(tmp_path, "self_play.py", "games.pgn", "--games=70").startswith("70 games")
    printed = run(tmp_path, "train_policy.py", "games.pgn", "--out=policy.npz")
    accuracy, luck = map(float, re.findall(r"([\d.]+)%", printed))
    assert accuracy > 2 * luck
    printed = run(tmp_path, "self_play.py", "more.pgn", "--games=2", "--policy=policy.npz")
    assert printed.startswith("2 games")
    printed = run(tmp_path, "search.py", "--trees=4", "--turns=2", "--policy=policy.npz")
    assert printed.startswith("The search leads")


def test_the_search_beats_random_play(tmp_path):
    printed = run(tmp_path, "search.py", "--trees=16", "--simulations=60", "--turns=25")
    assert float(re.search(r"by (\S+) points", printed)[1]) > 5


def test_the_search_finds_a_mate_for_either_side(monkeypatch):
    monkeypatch.syspath_prepend(REPOSITORY / "examples/python")
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    from search import Trees

    def level(planes, masks):
        return np.full(masks.shape, 1 / 64, np.float32), np.zeros(len(planes), np.float32)

    # The second board has more moves than a row has room for at first.
    fens = ["4k4/R8/9/9/9/7rr/9/9/3K5/1R7 w", "4k4/R8/8R/2R6/6R2/7R1/1R7/9/9/3K5 w"]
    fens += [janggi.turned_fen(fen) for fen in fens]
    games = [janggi.Game(rules="modern", fen=fen) for fen in fens]
    for game, action in zip(games, Trees(games, level, 300).best_actions(), strict=True):
        game.play_action(action)
        assert game.outcome().reason == "checkmate"
