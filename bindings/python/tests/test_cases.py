"""The cases that the crate, the npm package and the C library replay too."""

import base64
import json
from functools import reduce

import pytest
from files import COLLECTION, SAMPLES, needs_collection, only, read_lines, refusal

import janggi

SAVE = json.loads((SAMPLES / "save-v1.json").read_bytes())


def upgraded(save):
    """What a save of version 1 becomes when it is saved again."""
    return {**save, "version": 2, "rules": {"repeatBan": "off", **save["rules"]}}


def cases(name):
    return pytest.mark.parametrize("case", read_lines(f"tests/cases/{name}.jsonl"))


def replay(case):
    game = janggi.Game(rules=case.get("rules", "friendly"), fen=case["fen"])
    for move in case.get("moves", []):
        game.play(move)
    assert janggi.Game.from_json(game.to_json()) == game
    return game


@cases("friendly")
def test_friendly(case):
    game = replay(case)
    assert (game.ply(), game.fen().split()[0]) == (case["plies"], case["board"])
    if case["outcome"]:
        assert game.outcome() == (case["outcome"]["winner"], case["outcome"]["reason"], None)
    else:
        found = game.outcome(), game.turn(), game.in_check(), game.is_bikjang()
        assert found == (None, case["turn"], case["inCheck"], case["bikjang"])
        assert sorted(game.legal_moves()) == sorted(case["legalMoves"])


@cases("strict")
def test_strict(case):
    game = replay(case)
    assert sorted(game.legal_moves()) == sorted(case["legalMoves"])
    assert (game.can_pass(), game.in_check()) == (case["canPass"], case["inCheck"])
    ending = "immediate" if game.outcome() else "claimable" if game.claimable() else None
    assert ending == case["ending"]
    if ending:
        assert ((game.outcome() or game.claimable()).winner or "draw") == case["result"]


@cases("repeats")
def test_repeats(case):
    game = replay({**case, "moves": case["moves"].split()})
    loaded = janggi.Game(rules=case["rules"], fen=game.fen())
    assert sorted({*loaded.legal_moves()} - {*game.legal_moves()}) == case["refused"]
    assert game.mask().sum() == len(game.legal_actions())
    assert all(refusal(game.play, move).detail == "repeats-move" for move in case["refused"])
    assert (game.claimable() and game.claimable().reason) == case["claimable"]


@cases("perft")
def test_perft(case):
    game = replay(case)
    assert [game.perft(depth + 1) for depth in range(len(case["nodes"]))] == case["nodes"]


def ask(case):
    if "record" in case:
        record = only(case["record"])
        return record.error or record.warnings[0]
    game = janggi.Game(fen=case.get("fen"))
    game.at(case.get("at", 0)).perft(case.get("perft", 0))
    return game.play(case["move"])


@cases("errors")
def test_errors(case):
    try:
        error = ask(case)
    except janggi.JanggiError as raised:
        error = raised
    assert {name: getattr(error, name) for name in case["error"]} == case["error"]
    assert (str(error), janggi.describe_error(error)) == (case["en"], case["en"])
    assert janggi.describe_error(error, "ko") == case["ko"]


@cases("records")
def test_records(case):
    file = case["text"].encode() if "text" in case else base64.b64decode(case["base64"])
    try:
        records = list(janggi.read_records(file))
        has_message = any(record.error or record.warnings for record in records)
    except janggi.JanggiError:
        records, has_message = [], True
    if not case.get("games") or case.get("andMessage"):
        assert has_message
    if not case.get("games") or (case.get("orMessage") and has_message):
        return
    for record, expected in zip(records, case["games"], strict=True):
        found = {
            "moves": " ".join(record.moves),
            "result": record.result,
            "startBoard": record.start_fen.split()[0],
            "tag": [name := expected.get("tag", [""])[0], janggi.record_tag(record, name)],
        }
        if "comment" in expected:
            assert expected.pop("comment") in [it for note in record.notes for it in note.comments]
        assert {name: found[name] for name in expected} == expected


def test_every_committed_save_opens_whole():
    saves = [line["save"] for line in read_lines("tests/samples/saves-v1.jsonl")]
    for save in [*saves, SAVE, json.loads((SAMPLES / "save-v2.json").read_bytes())]:
        assert json.loads(janggi.Game.from_json(json.dumps(save)).to_json()) == upgraded(save)


@cases("saves")
def test_spellings_of_a_save(case):
    if case.get("detail"):
        assert refusal(janggi.Game.from_json, case["save"]).detail == case["detail"]
    else:
        assert json.loads(janggi.Game.from_json(case["save"]).to_json()) == upgraded(SAVE)


@pytest.mark.parametrize("case", read_lines("tests/samples/arrays-v1.jsonl"))
def test_planes_and_masks_are_those_of_every_release(case):
    game = replay({**case, "moves": case["moves"].split()})
    for name, write in [("planes", game.planes), ("mask", game.mask)]:
        values = write(side=case["side"], mirrored=case["mirrored"]).ravel().tolist()
        assert reduce(lambda total, value: (total * 31 + value) % 1000003, values, 0) == case[name]


@needs_collection
def test_every_real_game_reads_to_its_board_and_survives_the_tree():
    files = {}
    for expected in read_lines(COLLECTION / "expected.jsonl"):
        if expected["file"] not in files:
            files[expected["file"]] = list(janggi.read_records(COLLECTION / expected["file"]))
        record = files[expected["file"]][expected["index"]]
        assert (record.start_fen, len(record.moves)) == (expected["startFen"], expected["plies"])
        assert record.final_fen.split()[0] == expected["finalBoard"]
        assert janggi.GameTree.from_record(record).to_record() == record
