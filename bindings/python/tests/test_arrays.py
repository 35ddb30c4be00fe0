import numpy as np
import pytest
from files import COLLECTION, SAMPLES, needs_collection, only, read_lines, refusal

import janggi

PGN = '[Variant "Janggi"]\n'
MATE = '[FEN "4k4/R8/9/9/9/9/9/9/3K5/8R w"]\n1. i1i10'


def joined(chunks, name):
    return [value for chunk in chunks for value in getattr(chunk, name).tolist()]


@pytest.mark.parametrize("mirror", [False, True])
def test_each_row_traces_to_the_position_that_it_shows(mirror):
    stems = ("games-0.1.0", "games")
    files = [str(SAMPLES / f"{stem}.{suffix}") for stem in stems for suffix in ("gib", "pgn")]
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
            game, mirrored = (
                janggi.record_to_game(record, rules="modern").at(ply),
                chunk.mirrored[row],
            )
            assert np.array_equal(chunk.planes[row], game.planes(mirrored=mirrored))
            assert np.array_equal(chunk.masks[row], game.mask(mirrored=mirrored))
            assert game.action_move(chunk.actions[row], mirrored=mirrored) == record.moves[ply]


def test_a_result_is_the_movers_and_none_is_not_a_draw():
    texts = [f"{PGN}1. Hc3 Hc8 {result}" for result in ("0-1", "1/2-1/2", "*")] + [f"{MATE} *"]
    chunks = list(janggi.records_to_arrays(only(text) for text in texts))
    assert joined(chunks, "results") == [-1, 1, 0, 0, 0, 0, 1]
    assert joined(chunks, "has_result") == [1, 1, 1, 1, 0, 0, 1]
    assert joined(chunks, "games") == [0, 0, 1, 1, 2, 2, 3]


def test_a_forced_pass_gives_no_row():
    record = only('[FEN "3aba3/3cbk3/4Cc3/9/9/9/9/9/9/3K5 w"]\n1. d1e1 pass 2. e1d1 *')
    for rules, plies in [("friendly", [0, 2]), ("free", [0, 1, 2])]:
        assert joined(janggi.records_to_arrays(record, rules=rules), "plies") == plies


def test_whatever_gives_no_rows_is_reported(tmp_path):
    games = ["1. Hc3 Hbd9", "1. pass pass 2. Hc3 *", "1. Hg3 *"]
    (tmp_path / "inner").mkdir()
    (tmp_path / "inner/games.PGN").write_text("".join(f"{PGN}{moves}\n" for moves in games))
    (tmp_path / "empty.gib").touch()
    (tmp_path / "notes.txt").write_text("no record")
    damage = []
    chunks = list(janggi.records_to_arrays(tmp_path, rules="casual", on_damage=damage.append))
    assert joined(chunks, "games") == [1, 1, 2]
    assert [(found.file, found.game, found.error.detail, found.lost) for found in damage] == [
        (str(tmp_path / "empty.gib"), None, "empty-file", "game"),
        (str(tmp_path / "inner/games.PGN"), 0, "leg-blocked", "game"),
        (str(tmp_path / "inner/games.PGN"), 1, "game-over", "plies"),
    ]
    with pytest.warns(
        janggi.DamageWarning, match='skipped <source 0>, game 0: line 2, ply 2: "Hbd9"'
    ):
        assert not list(janggi.records_to_arrays([only(PGN + games[0])]))


def arrays_and_damage(text, **options):
    """The same from a file's bytes and from its record."""
    found = []
    for source in [text.encode(), only(text)]:
        damage = []
        (chunk,) = janggi.records_to_arrays(source, on_damage=damage.append, **options)
        labels = np.where(chunk.has_result, chunk.results, None).tolist()
        found.append((labels, [(each.error.detail, each.lost) for each in damage]))
    assert found[0] == found[1]
    return found[0]


def test_a_game_keeps_the_plies_before_one_that_the_rules_refuse():
    cut = [("game-over", "plies")]
    assert arrays_and_damage(f"{PGN}1. pass pass 2. Hc3 1/2-1/2") == ([0, 0], cut)
    assert arrays_and_damage(f"{PGN}1. pass pass 2. Hc3 1-0") == ([1, -1], cut)
    # Two passes would go to Han on points, but these players went on.
    assert arrays_and_damage(f"{PGN}1. pass pass 2. Hc3 *") == ([None, None], cut)
    ignored_check = '[FEN "3k5/9/9/9/9/9/9/9/4K4/R8 w"]\n1. a1d1 pass 2. d1d10 1-0'
    assert arrays_and_damage(ignored_check) == ([1], [("pass-in-check", "plies")])


@pytest.mark.parametrize("rules", ["modern", "free"])
def test_a_doubtful_result_is_reported_and_is_no_label(rules):
    for text, detail in [
        (f"{MATE} 0-1", "result-against-board"),
        (f"{MATE} 1/2-1/2", "result-against-board"),
        (f'{PGN}[Result "0-1"]\n1. Hc3 1-0', "conflicting-result"),
        (f'{PGN}[ResultText "초 와늣"]\n1. Hc3 *', "doubtful-result"),
    ]:
        assert arrays_and_damage(text, rules=rules) == ([None], [(detail, "result")])
    assert arrays_and_damage(f"{PGN}1. Hc3+ 1-0", rules=rules) == ([1], [("false-check", None)])


def test_a_mate_that_the_players_overlooked_is_no_loss():
    doubts = [("result-against-board", "result"), ("game-over", "plies")]
    assert arrays_and_damage(f"{MATE} pass 2. a9a8 0-1") == ([None], doubts)


def test_copies_of_a_game_share_its_id():
    texts = ["1. Hc3 pass 1-0", '[White "Kim"]\n1. b1c3 {!} e9e9 *', "1. Hc3 *", "1. Hg3 pass *"]
    ids = [only(PGN + text).game_id for text in texts]
    assert ids[0] == ids[1] == 0x27C5876FACBBB2DD and len(set(ids)) == 3
    chunks = list(janggi.records_to_arrays([(PGN + text).encode() for text in texts], mirror=True))
    assert joined(chunks, "game_ids") == np.array(ids, np.uint64).repeat([4, 4, 2, 4]).tolist()
    assert sorted(set(joined(chunks, "files"))) == [f"<source {place}>" for place in range(4)]


def test_each_row_has_its_games_ending():
    results = ["한 접속 끊김 패", "초승(시간)", "楚의 기권승", "초 2.5점 승", "초 승"]
    texts = [f'{PGN}[ResultText "{result}"]\n1. Hc3 1-0' for result in results] + [f"{MATE} 1-0"]
    chunks = janggi.records_to_arrays([text.encode() for text in texts], chunk_size=4)
    expected = ["disconnection", "time", "resignation", "points", "unknown", "mate"]
    assert joined(chunks, "endings") == [only(text).ending for text in texts] == expected


def test_a_saved_chunk_loads_again(tmp_path):
    (chunk,) = janggi.records_to_arrays([SAMPLES / "games.gib", f"{PGN}1. Hc3 *".encode()])
    np.savez(tmp_path / "chunk.npz", **vars(chunk))
    loaded = janggi.Chunk(**np.load(tmp_path / "chunk.npz"))
    for name, array in vars(chunk).items():
        assert np.array_equal(getattr(loaded, name), array)


def test_shards_part_the_games_evenly():
    files = [(f"{PGN}1. Hc3 Hc8 *\n" * games).encode() for games in (7, 1, 2)]

    def rows(**options):
        chunks = list(janggi.records_to_arrays(files, **options))
        columns = (joined(chunks, name) for name in ("files", "games", "plies"))
        return list(zip(*columns, strict=True))

    parts = [rows(shard=(index, 3)) for index in range(3)]
    assert sorted(row for part in parts for row in part) == rows()
    assert [len(part) for part in parts] == [8, 6, 6]
    for shard in [(3, 3), (-1, 3), (0, 0)]:
        assert refusal(janggi.records_to_arrays, SAMPLES, shard=shard).detail == "out-of-range"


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
    for chunk in janggi.records_to_arrays(COLLECTION, rules="free", on_damage=id):
        assert chunk.masks[np.arange(len(chunk)), chunk.actions].all()
        rows += len(chunk)
    assert rows == sum(game["plies"] for game in read_lines(COLLECTION / "expected.jsonl"))
