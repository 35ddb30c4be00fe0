import io
import pickle

import pytest
from files import SAMPLES, only, refusal

import janggi

GIB = SAMPLES / "games.gib"


def test_every_kind_of_source_gives_the_same_games():
    expected = list(janggi.read_records(GIB))
    assert len(expected) > 1
    text = janggi.write_records(expected, "pgn").decode()
    with GIB.open("rb") as file:
        for source in [str(GIB), GIB.read_bytes(), memoryview(GIB.read_bytes()), file]:
            assert list(janggi.read_records(source)) == expected
        assert not file.closed
    moves = [record.moves for record in janggi.read_records(io.StringIO(text))]
    assert moves == [record.moves for record in expected]


def test_a_file_is_read_only_as_far_as_its_games_are_taken():
    file = io.BytesIO(GIB.read_bytes() * 2000)
    assert next(janggi.read_records(file)).moves
    assert file.tell() < len(file.getvalue()) / 10


def test_a_source_that_fails_raises_its_own_error():
    class Failing:
        def read(self, size):
            raise InterruptedError("unplugged")

    with pytest.raises(InterruptedError, match="unplugged"):
        next(janggi.read_records(Failing()))
    with pytest.raises(FileNotFoundError):
        janggi.read_records("no such file.gib")
    with pytest.raises(TypeError):
        janggi.read_records(5)
    assert "encode()" in str(refusal(janggi.read_records, '[Variant "Janggi"]\n1. Hc3'))
    assert refusal(list, janggi.read_records(b"")).detail == "empty-file"


def test_an_encoding_can_be_named():
    (record,) = janggi.read_records(b'[White "Gr\xf6\xdfe"] 1. Hc3', encoding="latin1")
    assert janggi.record_tag(record, "초대국자") == "Größe"
    assert refusal(janggi.read_records, b"", encoding="morse").detail == "unknown-encoding"


def test_text_is_not_decoded_again():
    (record,) = janggi.read_records(io.StringIO('[White "김"] 1. Hc3'), encoding="cp949")
    assert record.tags == [("White", "김")]


def test_a_damaged_game_is_not_written_as_a_whole_one():
    damaged = only('[Variant "Janggi"]\n[Result "1-0"]\n1. Hc3 Hbd9 1-0')
    for record in [damaged, janggi.GameTree.from_record(damaged).to_record()]:
        (read,) = janggi.read_records(janggi.write_records([record], "pgn"))
        assert (read.moves, read.result) == (["b1c3"], None)
        assert (read.error.detail, read.error.quote, read.error.square) == (
            "leg-blocked",
            "Hbd9",
            "c10",
        )
    chess = only('[Variant "Atomic"]\n1. e4 *')
    error = refusal(janggi.write_records, [damaged, chess], "gib")
    assert (error.detail, str(error)[:6]) == ("other-game", "game 2")


@pytest.mark.parametrize("format", ["gib", "pgn"])
def test_a_copy_keeps_its_warnings_and_its_times(format):
    record = pickle.loads(pickle.dumps(only("1. 03마84 <12>")))
    tree = janggi.GameTree.from_record(record)
    tree.root.children[0].add("pass")
    for source in [record, tree.to_record()]:
        (read,) = janggi.read_records(janggi.write_records([source], format))
        assert [warning.detail for warning in read.warnings] == ["missing-setup"]
        assert read.notes == [janggi.Note(1, seconds=12)]


def test_a_game_is_written_and_read_back():
    game = janggi.Game()
    game.play("b1c3")
    game.resign()
    record = janggi.game_to_record(game)
    record.tags.append(("White", "똠"))
    record.notes.append(janggi.Note(1, ["좋은 수"], [1], [janggi.Variation(["a4b4"])]))
    for options in [{"format": "gib", "encoding": "cp949"}, {"format": "pgn", "dialect": "xboard"}]:
        (read,) = janggi.read_records(janggi.write_records([record], **options))
        assert (read.moves, read.notes, read.result) == (["b1c3"], record.notes, "cho")
        assert (janggi.record_tag(read, "White"), read.final_fen) == ("똠", game.fen())
    assert b"janggicasual" in janggi.write_records([record], "pgn", rules="casual").lower()


def test_other_rules_judge_a_record():
    record = only("1. pass pass 2. Hc3 *")
    assert janggi.record_to_game(record).ply() == 3
    error = refusal(janggi.record_to_game, record, rules="casual")
    assert (error.code, error.detail, error.ply) == ("invalid-record", "game-over", 3)


def test_what_cannot_be_written_is_refused():
    record = only("1. Hc3 *")
    assert refusal(janggi.write_records, [record], "sgf").detail == "out-of-range"
    with pytest.raises(TypeError, match="expected a Record, not Game"):
        janggi.write_records([janggi.Game()], "pgn")
    endless = janggi.Variation(["pass"])
    endless.notes = record.notes = [janggi.Note(1, variations=[endless])]
    assert refusal(janggi.write_records, [record], "pgn").detail == "variations-too-deep"


def test_a_folder_is_read_whole_or_in_shards(tmp_path):
    (tmp_path / "inner").mkdir()
    for name, data in [("a.gib", GIB.read_bytes()), ("b.pgn", b""), ("inner/c.pgn", b"1. Hc3 *")]:
        (tmp_path / name).write_bytes(data)
    expected = [*janggi.read_records(GIB), only("1. Hc3 *")]
    with pytest.warns(janggi.DamageWarning, match="skipped .*b.pgn"):
        found = [list(janggi.read_records(tmp_path, shard=shard)) for shard in [(0, 1), (1, 2)]]
    assert found == [expected, expected[1::2]]


def test_each_formation_is_read_from_its_owners_left():
    record = only('[초차림 "마상마상"]\n[한차림 "마상마상"]\n\n1. 79졸78')
    assert record.formations == {"cho": "HEHE", "han": "EHEH"}
    assert janggi.Game(**record.formations).fen() == record.start_fen
    assert janggi.Record("3k5/9/9/9/9/9/9/9/4K4/9 w").formations == {"cho": None, "han": None}
