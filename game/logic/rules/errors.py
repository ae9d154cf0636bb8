"""What can be wrong with something typed, pasted or opened. text/faults.py says it."""

from collections.abc import Iterator
from contextlib import contextmanager


def N_(text: str) -> str:  # noqa: N802 - gettext's own name for it.
    """Marks an error's text for the translators. It is translated when it is shown."""
    return text


IN_FILE = N_("cannot open {which}: {cause}")
AT_LINE = N_("line {which}: {cause}")
AT_MOVE = N_("move {which}: {cause}")
AT_FREE_SQUARE = N_("free square: {cause}")


class InputError(ValueError):
    def __init__(self, text: str, **details: object) -> None:
        super().__init__(text, details)
        self.text, self.details = text, details
        self.places: list[tuple[str, int | str]] = []  # And which; the innermost first.


class NotationError(InputError):
    """The text does not say anything that we can read."""


class IllegalMoveError(InputError):
    """The text is readable, but the rules do not allow the move."""


@contextmanager
def located(place: str, which: int | str = 0) -> Iterator[None]:
    """Whatever goes wrong in the block is said to be at this place."""
    try:
        yield
    except InputError as error:
        error.places.append((place, which))
        raise
