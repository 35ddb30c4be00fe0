"""The one exception of this library, and its wording."""

from __future__ import annotations

from . import _native


class JanggiError(ValueError):
    """A refused call, which changed nothing; or the error or a warning of a record.

    Tell errors apart by `code`, such as "illegal-move", and `detail`, such as "leg-blocked".
    """

    __module__ = "janggi"

    def __init__(
        self,
        message: str,
        code: str,
        detail: str,
        square: str | None = None,
        number: int | None = None,
        line: int = 0,
        ply: int = 0,
        quote: str | None = None,
    ) -> None:
        super().__init__(message)
        self.message: str = message
        self.code: str = code
        self.detail: str = detail
        self.square: str | None = square
        """The point to blame."""
        self.number: int | None = number
        """The number that the message states, such as a limit."""
        self.line: int = line
        """The line of a file to blame, from 1; or 0."""
        self.ply: int = ply
        """The ply of a record to blame, from 1; or 0."""
        self.quote: str | None = quote
        """The text of a record to blame."""
        self.game: int | None = None
        """The game of a `Batch`, or the row of a call to a `Pool`, to blame; from 0."""

    def _fields(self) -> tuple[str, str, str, str | None, int | None, int, int]:
        return self.message, self.code, self.detail, self.square, self.number, self.line, self.ply

    def _at(self, noun: str, index: int) -> JanggiError:
        self.game, self.message = index, f"{noun} {index}: {self.message}"
        self.args = (self.message,)
        return self

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), self._fields(), vars(self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, JanggiError) and self._fields() == other._fields()

    def __hash__(self) -> int:
        return hash(self._fields())


def describe_error(error: BaseException, language: str = "en") -> str:
    """An error in words for a person, in "en" or "ko". Any other library's error keeps its own."""
    if not isinstance(error, JanggiError):
        return str(error)
    particulars = error.square, error.number or 0, error.line, error.ply
    return _native.describe(language, error.detail, *particulars) or error.message


def misuse(message: str, detail: str = "out-of-range") -> JanggiError:
    return JanggiError(message, "invalid-argument", detail)
