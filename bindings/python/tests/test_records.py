import io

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
        assert damaged.error.message in read.notes[-1].comments[0]
    chess = only('[Variant "Atomic"]\n1. e4 *')
    error = refusal(janggi.write_records, [damaged, chess], "gib")
    assert (error.detail, str(error)[:6]) == ("other-game", "game 2")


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
