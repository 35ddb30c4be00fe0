"""The picture of a board."""

from importlib import metadata

import pytest

import janggi

START = janggi.Game().fen()


def test_a_notebook_shows_a_diagram_as_it_shows_a_game():
    game = janggi.Game()
    game.play("b1c3")
    picture = janggi.diagram_svg(game.fen(), coordinates="latin", last_move="b1c3")
    assert picture._repr_svg_() == picture == game._repr_svg_()
    assert janggi.diagram_svg(START, orientation="han") != janggi.diagram_svg(START)


def test_arrows_and_marks_may_be_text_or_tuples():
    full = janggi.diagram_svg(
        START, arrows=[janggi.Arrow("a1", "a10"), ("b1", "c3", "red")], marks=[janggi.Mark("e2")]
    )
    arrows = iter(["a1a10", "pass", ("b1", "c3", "red")])
    assert full == janggi.diagram_svg(START, arrows=arrows, marks=["e2"])
    assert 'fill="#d3141c"' in full


def test_what_cannot_be_drawn_is_named():
    for options, detail in [
        ({"marks": ["z1"]}, "unknown-square"),
        ({"marks": [("a1", "url(x)")]}, "invalid-color"),
        ({"orientation": "white"}, "unknown-side"),
        ({"coordinates": "roman"}, "unknown-word"),
    ]:
        with pytest.raises(janggi.JanggiError) as refusal:
            janggi.diagram_svg(START, **options)
        assert refusal.value.detail == detail
    with pytest.raises(TypeError, match="expected a list"):
        janggi.diagram_svg(START, arrows=janggi.Arrow("a1", "a2"))


def test_the_wheel_carries_the_fonts_licence():
    licence = metadata.distribution("janggi-rules").read_text("licenses/LICENSE-OFL")
    assert "SIL OPEN FONT LICENSE" in licence
