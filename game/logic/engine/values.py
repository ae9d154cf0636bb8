"""What the engine answers with: values, moves and lines."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from ..rules.board import Square
from ..rules.position import Position

Line = tuple[Square, ...]  # Moves of both sides in turn.


class Value(StrEnum):
    """What is proved for one side. Never a guess."""

    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"
    UNKNOWN = "unknown"

    @property
    def opposite(self) -> "Value":
        return {Value.WIN: Value.LOSS, Value.LOSS: Value.WIN}.get(self, self)

    @staticmethod
    def best_first() -> tuple["Value", ...]:
        """A move that is not proved may yet win, so it keeps a position from being a draw."""
        return Value.WIN, Value.UNKNOWN, Value.DRAW, Value.LOSS


class BookFault(Enum):
    """Why a book that ships with the game could not be used."""

    MISSING = auto()
    UNREADABLE = auto()
    DAMAGED = auto()


@dataclass(frozen=True, slots=True)
class Choice:
    move: Square
    value: Value  # Of the position, for the side to move.
    warning: BookFault | None = None


def own_moves(line: Line) -> int:
    """The length of a win as players count it: the winner's moves, the last one included."""
    return (len(line) + 1) // 2


def evident_value(position: Position) -> Value:
    """What the rules alone tell the side to move: a row is made, or none is left to make."""
    if position.winning_rows:
        return Value.LOSS
    return Value.UNKNOWN if position.possible_rows(0) or position.possible_rows(1) else Value.DRAW
