"""Why a move is good or bad, as values. The board draws them, and wording/ says them."""

from dataclasses import dataclass
from enum import Enum, auto

from ..engine.values import Value
from ..rules.board import Row, Square


@dataclass(frozen=True, slots=True)
class Win:
    """A proved win, in outline."""

    start: Square
    moves: int | None  # The winner's, the last one included. None if the number is not proved.
    is_forcing: bool  # By threats alone: in one move it is a row, and in two a split.


# What a move does.


@dataclass(frozen=True, slots=True)
class Completes:
    row: Row


@dataclass(frozen=True, slots=True)
class Splits:
    threats: tuple[Square, ...]
    also_blocks: bool = False


@dataclass(frozen=True, slots=True)
class Forces:
    """It starts a forcing sequence of three moves or more."""

    moves: int
    split: Square
    also_blocks: bool


@dataclass(frozen=True, slots=True)
class Threatens:
    square: Square


@dataclass(frozen=True, slots=True)
class Prepares:
    """It makes no threat, but a forcing win would follow if the opponent did nothing."""

    plan: Win


@dataclass(frozen=True, slots=True)
class Builds:
    open_rows: int


@dataclass(frozen=True, slots=True)
class Blocks:
    value: Value  # Of the position, for the side that blocks.


@dataclass(frozen=True, slots=True)
class CannotBlock:
    threats: tuple[Square, ...]


class Way(Enum):
    """How a move stops the opponent's plan."""

    TAKES_ITS_START = auto()
    GAINS_TIME = auto()  # By a threat.
    SPOILS_IT = auto()


@dataclass(frozen=True, slots=True)
class Stops:
    danger: Win
    way: Way
    value: Value


# What a position is worth, when the move does nothing so plain.


@dataclass(frozen=True, slots=True)
class WinsQuietly:
    """It is proved to win, but not by threats alone."""

    moves: int | None
    idea: Threatens | Prepares | Builds


@dataclass(frozen=True, slots=True)
class HoldsDraw:
    losing_moves: int | None  # None if they were not all proved.
    is_only_move: bool


@dataclass(frozen=True, slots=True)
class Lost:
    danger: Win | None


@dataclass(frozen=True, slots=True)
class Unproved:
    idea: Threatens | Prepares | Builds
