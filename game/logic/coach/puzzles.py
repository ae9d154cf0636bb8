"""The "win in N" puzzles, and their file."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ...paths import ASSETS
from ..rules.errors import Fault, InputError
from ..rules.notation import format_position, parse_position
from ..rules.position import Position

PUZZLE_FILE = ASSETS / "puzzles.txt"
_HEADING = (
    "# position | own moves to win, the winning move included. Made by tools/make_puzzles.py."
)


@dataclass(frozen=True, slots=True)
class Puzzle:
    position: Position
    wins_in: int  # Moves of the side to move, the winning one included, against best defence.

    @property
    def key(self) -> str:
        """What progress is stored under."""
        return format_position(self.position)


def load_puzzles(path: Path = PUZZLE_FILE) -> tuple[Puzzle, ...]:
    """Easy ones first. Raises InputError if the file is not as it was written."""
    try:
        return _parse_puzzles(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise InputError(Fault.PUZZLES_UNREADABLE, file=path.name, reason=error.strerror) from None
    except ValueError:
        raise InputError(Fault.PUZZLES_DAMAGED, file=path.name) from None


def format_puzzles(puzzles: Sequence[Puzzle]) -> str:
    lines = [f"{format_position(puzzle.position)} | {puzzle.wins_in}" for puzzle in puzzles]
    return "\n".join([_HEADING, *lines, _seal(lines), ""])


def _parse_puzzles(text: str) -> tuple[Puzzle, ...]:
    _, *lines, seal = text.strip().splitlines()
    if seal != _seal(lines):
        raise ValueError("wrong checksum")
    columns = (line.split("|") for line in lines)
    return tuple(Puzzle(parse_position(position), int(moves)) for position, moves in columns)


def _seal(lines: Sequence[str]) -> str:
    """One changed square would leave a legal puzzle with no solution, so the file is summed."""
    return f"# {len(lines)} puzzles, CRC-32 {zlib.crc32(' '.join(lines).encode()):08x}"
