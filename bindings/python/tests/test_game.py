import re
from xml.etree import ElementTree

import pytest
from files import REPOSITORY, refusal

import janggi


def test_an_entry_and_a_snapshot_name_each_field_rightly():
    game = janggi.Game(fen="3k5/3p5/9/9/9/9/9/9/4K4/3R5 w")
    assert game.play("d1d9")._asdict() == {
        "move": "d1d9",
        "side": "cho",
        "piece": "chariot",
        "from_square": "d1",
        "to_square": "d9",
        "captured": "soldier",
        "check": True,
        "bikjang": False,
        "forced": False,
    }
    game.resign()
    assert game.snapshot()._asdict() == {
        "fen": game.fen(),
        "turn": "han",
        "ply": 1,
        "board": {"e2": ("cho", "general"), "d9": ("cho", "chariot"), "d10": ("han", "general")},
        "last_move": game.history()[0],
        "in_check": True,
        "bikjang": False,
        "can_pass": False,
        "can_undo": True,
        "score": {"cho": 13, "han": 0},
        "captured": {"cho": ["soldier"], "han": []},
        "outcome": janggi.Outcome(winner="cho", reason="resignation", points=None),
        "claimable": None,
    }
    assert repr(game) == f"<janggi.Game friendly, ply 1, cho won by resignation: {game.fen()}>"


def test_a_position_answers_questions():
    game = janggi.Game(fen="3k5/3p5/9/9/9/9/9/9/4K4/3R5 w - - 4 9")
    assert (game.piece_at("d1").kind, game.piece_at("a1"), game.board()[9, 3]) == (
        "chariot",
        None,
        9,
    )
    assert (game.general_square(), game.general_square("han")) == ("e2", "d10")
    assert (game.attackers("d9", "cho"), game.legal_captures()) == (["d1"], ["d1d9"])
    assert [game.gives_check("d1d9"), game.is_capture("d1d2"), game.would_lose("d1d2")] == [1, 0, 0]
    assert (game.halfmove_clock(), game.fullmove_number()) == (4, 9)
    assert set(game.legal_moves("d1")) < set(game.legal_moves()) < set(game.legal_actions())
    assert (game.is_legal("d1d9"), game.is_legal("\ud800")) == (True, False)
    before = game.clone()
    game.play("d1d9")
    assert (game.checkers(), game.checkers("cho"), game.at(0)) == (["d9"], [], before)
    assert game.hash() != before.hash() == game.at(0).hash()
    game.undo()
    assert (game, game.can_undo()) == (before, False)


def test_boards_and_fens_convert_both_ways():
    unfinished = "4k4/9/9/9/9/9/9/9/9/R8 b - - 0 1"
    board = janggi.board_from_fen(unfinished)
    assert board == {"a1": ("cho", "chariot"), "e10": ("han", "general")}
    assert janggi.fen_from_board(board, "han") == unfinished
    assert janggi.mirrored_fen(janggi.Game().fen()) == janggi.Game(cho="EHEH", han="EHEH").fen()
    assert janggi.mirrored_move("b1c3") == "h1g3"
    assert janggi.turned_move("b1c3") == "h10g8"
    assert janggi.turned_fen("3k5/9/9/9/9/9/9/9/4K4/R8 w") == "8r/4k4/9/9/9/9/9/9/9/5K3 b - - 0 1"
    assert janggi.move_from_number(janggi.move_to_number("b1c3")) == "b1c3"
    janggi.validate_armies(janggi.Game().fen())
    assert refusal(janggi.validate_armies, "4k4/9/9/9/9/9/9/9/3K5/RRR6 w").code == "invalid-fen"


def test_notation():
    game = janggi.Game(rules="points")
    assert janggi.format_line(game, ["b1c3", "a7b7"], "hangul") == ["02마83", "41병42"]
    assert (janggi.format_move(game, "pass", "uci"), janggi.uci_variant(game)) == ("e2e2", "janggi")
    game.play(janggi.parse_move(game, "02馬83"))
    assert janggi.format_history(game, "san") == ["Hc3"]
    assert janggi.uci_position(game) == f"position fen {game.start_fen()} moves b1c3"
    assert janggi.uci_query(game, "depth 8").lines[1:] == [janggi.uci_position(game), "go depth 8"]
    exposed = janggi.Game(fen="3k5/9/9/9/9/9/9/9/4K4/3R5 w")
    assert janggi.uci_query(exposed, "depth 8") == (None, "d1d10")
    assert janggi.format_square("c1", "hangul") == "03"


def test_settings_go_by_their_python_names():
    game = janggi.Game(rules={"preset": "points", "quiet_ply_limit": None, "low_points": 20})
    assert game.rules() == {**janggi.presets()["points"], "quiet_ply_limit": None, "low_points": 20}
    assert janggi.Game(rules=game.rules()) == game
    game.pass_()
    game.pass_()
    assert game.outcome() == ("han", "two-passes", {"cho": 72, "han": 73.5})


@pytest.mark.parametrize(
    ("options", "detail"),
    [
        ({"rules": "chess"}, "unknown-preset"),
        ({"rules": {"tieBreak": "points"}}, "unknown-option"),
        ({"rules": {"tie_break": "coin"}}, "out-of-range"),
        ({"rules": {"repetition": True}}, "wrong-type"),
        ({"rules": {"repetition": -3}}, "out-of-range"),
        ({"rules": {"repetition": 1}}, "repetition-out-of-range"),
        ({"cho": "HHHH"}, "unknown-formation"),
        ({"cho": "HEEH", "fen": janggi.Game().fen()}, "conflicting-options"),
    ],
)
def test_wrong_options_name_their_cause(options, detail):
    assert refusal(janggi.Game, **options).detail == detail


def test_a_refused_call_changes_nothing():
    game = janggi.Game()
    error = refusal(game.play, "b1d2")
    assert (error.code, error.detail, error.square) == ("illegal-move", "leg-blocked", "c1")
    assert isinstance(error, ValueError)
    assert refusal(game.at, -1).detail == "out-of-range"
    assert refusal(game.perft, 2**40).number == 12
    assert refusal(game.resign, "red").detail == "unknown-side"
    assert refusal(janggi.describe_error, error, "ja").detail == "unknown-language"
    with pytest.raises(TypeError):
        game.play(5)
    assert game == janggi.Game()


def test_a_notebook_gets_a_picture_of_every_piece():
    node = janggi.GameTree().root.add("b1c3")
    picture = ElementTree.fromstring(node._repr_svg_())
    drawn = {g.get("data-square"): g.get("data-piece") for g in picture if g.get("data-piece")}
    board = janggi.board_from_fen(node.fen)
    assert drawn == {square: "-".join(piece) for square, piece in board.items()}


def test_a_game_lists_and_takes_the_indices_of_its_mask():
    game = janggi.Game()
    for move in ["b1c3", "h10g8", "pass"]:
        assert game.legal_action_indices().tolist() == game.mask().nonzero()[0].tolist()
        assert game.play_action(game.action_index(move)).move == move
    assert refusal(game.play_action, 2451).detail == "out-of-range"
    assert game.ply() == 3


def test_a_long_count_is_the_sum_of_its_parts():
    game = janggi.Game(rules="casual", fen="3k5/9/9/9/9/9/9/9/9/5K2B w")

    def count(depth):
        if depth == 4:
            return game.perft(4)
        total = 0
        for move in game.legal_actions():
            game.play(move)
            total += count(depth - 1)
            game.undo()
        return total

    assert game.perft(6) == count(6) == sum(game.perft_move(m, 6) for m in game.legal_actions())
    assert refusal(game.perft_move, "a1a2", 6).detail == "no-piece"


def test_the_names_are_javascripts_but_for_those_that_the_manual_lists():
    types = REPOSITORY / "bindings/wasm/types"
    methods = (types / "game.d.ts").read_text(encoding="utf-8").split("export class Game")[1]
    everything = "".join(path.read_text(encoding="utf-8") for path in types.glob("*.d.ts"))
    manual = (REPOSITORY / "docs/python.md").read_text(encoding="utf-8")
    for owner, names in [
        (janggi.Game, re.findall(r"^  (?:static )?(?!constructor)(\w+)\(", methods, re.M)),
        (janggi, re.findall(r"^export function (\w+)", everything, re.M)),
    ]:
        assert len(names) > 20
        for name in names:
            in_snake_case = re.sub("[A-Z]+", lambda found: f"_{found[0].lower()}", name)
            assert hasattr(owner, in_snake_case) or f"`{name}`" in manual, name
