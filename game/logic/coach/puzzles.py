"""The puzzles, and their file."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path

from ...paths import ASSETS
from ..rules.errors import Fault, InputError
from ..rules.notation import format_position, parse_position
from ..rules.position import Position

PUZZLE_FILE = ASSETS / "puzzles.txt"
_HEADING = "# position | task | the winner's moves | themes. Made by tools/make_puzzles.py."
_DAILY_LENGTHS = ("3", "4", "5")  # Worth a visit, yet within a newcomer's reach.


class Task(StrEnum):
    WIN = "win"  # In so many moves.
    DEFEND = "defend"  # Against a forcing win of so many moves.
    # From the player's own games, where any move that holds will do:
    CONVERT = "convert"  # Win, however slowly.
    HOLD = "hold"  # Do not lose.


class PuzzleTheme(StrEnum):
    """Of the win that is to be found, or stopped. docs/training.md defines each."""

    SPLIT = "split"
    ONE_PLANE = "one-plane"
    ACROSS_PLANES = "across-planes"
    QUIET_MOVE = "quiet-move"
    COUNTER_THREAT = "counter-threat"


@dataclass(frozen=True, slots=True)
class Puzzle:
    position: Position
    wins_in: int  # The winner's moves, the last one included, against best defence.
    task: Task = Task.WIN
    themes: tuple[PuzzleTheme, ...] = ()

    @property
    def key(self) -> str:
        """What progress is stored under."""
        return format_position(self.position)

    @property
    def is_defence(self) -> bool:
        return self.task in (Task.DEFEND, Task.HOLD)

    @property
    def is_own(self) -> bool:
        return self.task in (Task.CONVERT, Task.HOLD)


@cache
def shipped_puzzles() -> tuple[Puzzle, ...]:
    """Replayed only once. Raises InputError."""
    return load_puzzles()


def load_puzzles(path: Path = PUZZLE_FILE) -> tuple[Puzzle, ...]:
    """Short ones first. Raises InputError if the file is not as it was written."""
    return tuple(map(parse_puzzle, _read_lines(path)))


def puzzle_in_turn(number: int) -> Puzzle:
    """None comes again until all have had their turn. Only this one is replayed."""
    pool = [
        line for line in _read_lines(PUZZLE_FILE) if line.split("|")[2].strip() in _DAILY_LENGTHS
    ]
    pool.sort(key=lambda line: zlib.crc32(line.encode()))  # A shuffle that every Python repeats.
    return parse_puzzle(pool[number % len(pool)])


def format_puzzle(puzzle: Puzzle) -> str:
    return f"{puzzle.key} | {puzzle.task} | {puzzle.wins_in} | {' '.join(puzzle.themes)}".rstrip()


def parse_puzzle(line: str) -> Puzzle:
    """Raises ValueError."""
    position, task, moves, themes = line.split("|")
    return Puzzle(
        parse_position(position),
        int(moves),
        Task(task.strip()),
        tuple(map(PuzzleTheme, themes.split())),
    )


def format_puzzles(puzzles: Sequence[Puzzle]) -> str:
    lines = list(map(format_puzzle, puzzles))
    return "\n".join([_HEADING, *lines, _seal(lines), ""])


def _read_lines(path: Path) -> list[str]:
    try:
        _, *lines, seal = path.read_text(encoding="utf-8-sig").strip().splitlines()
    except OSError as error:
        raise InputError(Fault.PUZZLES_UNREADABLE, file=path.name, reason=error.strerror) from None
    except ValueError:
        lines, seal = [], ""
    if seal != _seal(lines):
        raise InputError(Fault.PUZZLES_DAMAGED, file=path.name)
    return lines


def _seal(lines: Sequence[str]) -> str:
    """One changed square would leave a legal puzzle with no solution, so the file is summed."""
    return f"# {len(lines)} puzzles, CRC-32 {zlib.crc32(' '.join(lines).encode()):08x}"
