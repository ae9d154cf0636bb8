"""The words that players, searches and the window share: levels, values and a chosen move."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from .rules import Square


class Level(StrEnum):
    BEGINNER = "beginner"
    INTERMEDIATE = "intermediate"
    EXPERT = "expert"
    MASTER = "master"

    @property
    def label(self) -> str:
        return self.value.capitalize()


class Value(StrEnum):
    """What is proved for one side. Never a guess."""

    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"
    UNKNOWN = "unknown"

    @property
    def opposite(self) -> "Value":
        return {Value.WIN: Value.LOSS, Value.LOSS: Value.WIN}.get(self, self)


@dataclass(frozen=True, slots=True)
class Choice:
    move: Square
    value: Value  # Of the position, for the side to move.
    warning: str = ""  # For the player, such as a damaged book.


class CancelledError(Exception):
    """Raised out of a search whose answer is no longer wanted."""


ShouldStop = Callable[[], bool]  # Searches ask it every few hundred nodes.


def never() -> bool:
    return False
