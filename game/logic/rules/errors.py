"""What can be wrong with something typed, pasted or opened. wording/faults.py says each."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto


class Fault(Enum):
    NO_BOARD = auto()
    NOT_A_BOARD = auto()
    UNKNOWN_BOARD = auto()
    FREE_SQUARE_MISSING = auto()
    FREE_SQUARE_UNWANTED = auto()
    NOT_A_SQUARE = auto()
    OFF_THE_BOARD = auto()
    AFTER_THE_END = auto()
    IS_THE_FREE_SQUARE = auto()
    TAKEN = auto()
    NOT_TIED = auto()
    PUZZLES_UNREADABLE = auto()
    PUZZLES_DAMAGED = auto()


class Place(Enum):
    FILE = auto()
    LINE = auto()
    MOVE = auto()
    FREE_SQUARE = auto()


class InputError(ValueError):
    def __init__(self, fault: Enum, **details: object) -> None:
        super().__init__(fault, details)
        self.fault, self.details = fault, details
        self.places: list[tuple[Place, int | str]] = []  # And which; the innermost first.


class NotationError(InputError):
    """The text does not say anything that we can read."""


class IllegalMoveError(InputError):
    """The text is readable, but the rules do not allow the move."""


@contextmanager
def located(place: Place, number: int = 0) -> Iterator[None]:
    """Whatever goes wrong in the block is said to be at this place."""
    try:
        yield
    except InputError as error:
        error.places.append((place, number))
        raise
