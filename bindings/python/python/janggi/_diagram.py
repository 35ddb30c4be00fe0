"""The picture of a board, and the arrows and marks on it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias, TypeVar

from . import _native
from ._words import Coordinates, Side


class Arrow(NamedTuple):
    """An arrow from one point to another."""

    from_square: str
    to_square: str
    color: str | None = None
    """A CSS colour. A record can hold only green, red, blue and yellow."""


class Mark(NamedTuple):
    """A ring around a point."""

    square: str
    color: str | None = None
    """As for an `Arrow`."""


Arrows: TypeAlias = Iterable[str | tuple[str, str] | tuple[str, str, str | None]]
"""Each is an `Arrow`, a tuple of its fields, or a move such as "b1c3"."""
Marks: TypeAlias = Iterable[str | tuple[str, str | None]]
"""Each is a `Mark`, a tuple of its fields, or a point such as "e2"."""

_Item = TypeVar("_Item")


def _listed(items: Iterable[_Item]) -> Iterable[_Item]:
    # One item alone can be iterated too, and would be misread.
    if isinstance(items, str | Arrow | Mark):
        raise TypeError(f"expected a list, such as [{items!r}]")
    return items


def to_arrows(arrows: Arrows) -> list[Arrow]:
    fields = (_native.split_move(it) if isinstance(it, str) else it for it in _listed(arrows))
    return [Arrow(*ends) for ends in fields if ends is not None]


def to_marks(marks: Marks) -> list[Mark]:
    return [Mark(it) if isinstance(it, str) else Mark(*it) for it in _listed(marks)]


class _Svg(str):
    """Text that a notebook shows as a picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


def diagram_svg(
    fen: str,
    *,
    orientation: Side = "cho",
    coordinates: Coordinates | None = None,
    last_move: str | None = None,
    arrows: Arrows = (),
    marks: Marks = (),
) -> str:
    """A board, finished or not, as an SVG image that needs no font. A notebook shows the result.

    `orientation` is the side at the bottom. An arrow or a mark without a colour is blue.
    """
    drawn = to_arrows(arrows), to_marks(marks)
    return _Svg(_native.diagram_svg(fen, orientation, coordinates, last_move, *drawn))
