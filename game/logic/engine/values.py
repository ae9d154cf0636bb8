"""What the engine answers with: a value, and a chosen move."""

from dataclasses import dataclass
from enum import StrEnum

from ..rules.board import Square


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
