import numpy as np
import pytest
from files import COLLECTION, SAMPLES, needs_collection, only, read_lines, refusal

import janggi

PGN = '[Variant "Janggi"]\n'


def joined(chunks, name):
    return [value for chunk in chunks for value in getattr(chunk, name).tolist()]


@pytest.mark.parametrize("mirror", [False, True])
def test_each_row_traces_to_the_position_that_it_shows(mirror):
    files = [str(SAMPLES / name) for name in ("games.gib", "games.pgn")]
    records = {file: list(janggi.read_records(file)) for file in files}
    chunks = list(janggi.records_to_arrays(SAMPLES, mirror=mirror, chunk_size=37))
    assert {len(chunk) for chunk in chunks[:-1]} == {37}
    names = "files", "games", "plies", "mirrored"
    assert list(zip(*(joined(chunks, name) for name in names), strict=True)) == [
        (file, game, ply, is_mirrored)
        for file in files
        for game, record in enumerate(records[file])
        for ply in range(len(record.moves))
        for is_mirrored in [False, True][: 1 + mirror]
    ]
    for chunk in chunks:
        for row in range(len(chunk)):
            record, ply = records[chunk.files[row]][chunk.games[row]], chunk.plies[row]
            game, mirrored = janggi.record_to_game(record).at(ply), chunk.mirrored[row]
            assert np.array_equal(chunk.planes[row], game.planes(mirrored=mirrored))
            assert np.array_equal(chunk.masks[row], game.mask(mirrored=mirrored))
            assert game.action_move(chunk.actions[row], mirrored=mirrored) == record.moves[ply]


def test_a_result_is_the_movers_and_none_is_not_a_draw():
    taken = '[FEN "3k5/9/9/9/9/9/9/9/4K4/3R5 w"]\n1. d1d10 *'
    texts = [f"{PGN}1. Hc3 Hc8 {result}" for result in ("0-1", "1/2-1/2", "*")] + [taken]
    chunks = list(janggi.records_to_arrays(only(text) for text in texts))
    assert joined(chunks, "results") == [-1, 1, 0, 0, 0, 0, 1]
    assert joined(chunks, "has_result") == [1, 1, 1, 1, 0, 0, 1]
    assert joined(chunks, "games") == [0, 0, 1, 1, 2, 2, 3]


def test_a_forced_pass_gives_no_row():
    record = only('[FEN "3aba3/3cbk3/4Cc3/9/9/9/9/9/9/3K5 w"]\n1. d1e1 pass 2. e1d1 *')
    for rules, plies in [("friendly", [0, 2]), ("free", [0, 1, 2])]:
        assert joined(janggi.records_to_arrays(record, rules=rules), "plies") == plies


def test_every_game_that_gives_no_rows_is_reported(tmp_path):
    games = ["1. Hc3 Hbd9", "1. pass pass 2. Hc3 *", "1. Hg3 *"]
    (tmp_path / "inner").mkdir()
    (tmp_path / "inner/games.PGN").write_text("".join(f"{PGN}{moves}\n" for moves in games))
    (tmp_path / "empty.gib").touch()
    (tmp_path / "notes.txt").write_text("no record")
    damage = []
    chunks = list(janggi.records_to_arrays(tmp_path, rules="casual", on_damage=damage.append))
    assert joined(chunks, "games") == [2]
    assert [(found.file, found.game, found.error.detail) for found in damage] == [
        (str(tmp_path / "empty.gib"), None, "empty-file"),
        (str(tmp_path / "inner/games.PGN"), 0, "leg-blocked"),
        (str(tmp_path / "inner/games.PGN"), 1, "game-over"),
    ]
    with pytest.warns(janggi.DamageWarning, match='skipped game 0: line 2, ply 2: "Hbd9"'):
        assert not list(janggi.records_to_arrays([only(PGN + games[0])]))


def test_a_folder_is_read_once_through_links_and_without_hidden_files(tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "elsewhere/a.pgn").write_text(f"{PGN}1. Hc3 *")
    (tmp_path / "games").mkdir()
    (tmp_path / "games/._a.pgn").write_bytes(bytes(100))
    for link, target in [("games/b", "elsewhere"), ("games/c", "elsewhere"), ("games/d", "games")]:
        (tmp_path / link).symlink_to(tmp_path / target, target_is_directory=True)
    chunks = janggi.records_to_arrays(tmp_path / "games", on_damage=pytest.fail)
    assert joined(chunks, "files") == [str(tmp_path / "games/b/a.pgn")]


def test_wrong_arguments_are_refused_at_once(tmp_path):
    assert "no .gib or .pgn" in str(refusal(janggi.records_to_arrays, tmp_path))
    assert refusal(janggi.records_to_arrays, SAMPLES, rules="chess").detail == "unknown-preset"
    assert refusal(janggi.records_to_arrays, SAMPLES, chunk_size=0).detail == "out-of-range"
    with pytest.raises(FileNotFoundError):
        janggi.records_to_arrays([SAMPLES, tmp_path / "missing.gib"])


def test_progress_ends_at_the_totals():
    seen, path = [], SAMPLES / "games.gib"
    chunks = list(janggi.records_to_arrays(path, chunk_size=50, progress=seen.append))
    rows, size = sum(map(len, chunks)), path.stat().st_size
    assert [progress.rows for progress in seen] == [*range(50, rows + 1, 50), rows]
    assert seen[-1] == (len(list(janggi.read_records(path))), rows, size, size)


@needs_collection
def test_every_real_ply_is_a_row_whose_action_is_legal():
    rows = 0
    for chunk in janggi.records_to_arrays(COLLECTION):
        assert chunk.masks[np.arange(len(chunk)), chunk.actions].all()
        rows += len(chunk)
    assert rows == sum(game["plies"] for game in read_lines(COLLECTION / "expected.jsonl"))
