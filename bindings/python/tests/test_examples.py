import os
import re
import shutil
import subprocess
import sys

from files import REPOSITORY, SAMPLES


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
