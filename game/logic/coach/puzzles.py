"""The puzzles: their file, their packs, and the puzzle of the day."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from enum import IntEnum, StrEnum
from functools import cache, cached_property
from itertools import groupby, pairwise
from operator import attrgetter
from pathlib import Path

from ... import ASSETS
from ..rules.errors import N_, InputError
from ..rules.notation import format_position, parse_position
from ..rules.position import Position

PUZZLE_FILE = ASSETS / "puzzles.txt"
_HEADING = "# position | task | the winner's moves | themes. Made by tools.generate.puzzles."
_CHAPTERS = {"3x3": 0, "5x5": 1, "3x3x3": 2, "4x4x4": 3}  # By the first word of a key.
_PACK_SIZE = 8
_LONGEST_PLAIN_DAILY = 4  # Whoever is ready for longer wins is ready for quiet moves.


class Task(StrEnum):
    WIN = "win"  # In so many moves.
    DEFEND = "defend"  # Against a forcing win of so many moves.
    # From the player's own games, where any move that holds will do:
    CONVERT = "convert"  # Win, however slowly.
    HOLD = "hold"  # Do not lose.


# Of the win that is to be found, or stopped. The generator's examiner defines each.
Theme = str
QUIET_MOVE, COUNTER_THREAT, ACROSS_PLANES = "quiet-move", "counter-threat", "across-planes"


@dataclass(frozen=True, slots=True)
class Puzzle:
    position: Position
    wins_in: int  # The winner's moves, the last one included, against best defence.
    task: Task = Task.WIN
    themes: tuple[Theme, ...] = ()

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


@dataclass(frozen=True, slots=True)
class _Entry:
    """A line of the file, read without replaying its position."""

    line: str
    key: str
    task: Task
    wins_in: int
    themes: tuple[Theme, ...]

    @property
    def chapter(self) -> int:
        return _CHAPTERS[self.key.partition(" ")[0]]


@dataclass(frozen=True)
class Pack:
    """About eight puzzles of one kind, the easiest first."""

    chapter: int  # 0 is 3x3, 1 FiveSquare, 2 3x3x3 and 3 4x4x4.
    task: Task
    wins_in: int
    number: int  # From 1, among the packs of this chapter, task and length.
    _entries: tuple[_Entry, ...]

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(entry.key for entry in self._entries)

    @cached_property
    def puzzles(self) -> tuple[Puzzle, ...]:
        return tuple(parse_puzzle(entry.line) for entry in self._entries)


@cache
def packs() -> tuple[Pack, ...]:
    """By chapter, and in each the easiest first. Nothing is replayed. Raises InputError."""
    kind_of = attrgetter("chapter", "task", "wins_in")
    entries = sorted(_entries(), key=lambda it: (kind_of(it), _needs_more(it), difficulty(it)))
    found = []
    for (chapter, task, wins_in), group in groupby(entries, kind_of):
        alike = tuple(group)
        count = max(1, round(len(alike) / _PACK_SIZE))
        ends = (len(alike) * number // count for number in range(count + 1))
        for number, (start, end) in enumerate(pairwise(ends), start=1):
            found.append(Pack(chapter, task, wins_in, number, alike[start:end]))
    return tuple(sorted(found, key=lambda it: (it.chapter, difficulty(it._entries[-1]))))


def daily_puzzle(day: date, chapter: int, longest: int) -> Puzzle:
    """The same for everyone. Each key draws its own lot, so no puzzle can move the others.

    A puzzle keeps to one day of the week, so that it does not come twice running.
    """
    from hashlib import sha256  # It loads OpenSSL, which costs the start 10 ms and 3 MB.

    def lot(entry: _Entry) -> tuple[bool, bytes]:
        is_its_weekday = zlib.crc32(entry.key.encode()) % 7 == day.weekday()
        return is_its_weekday, sha256(f"{day} {entry.key}".encode()).digest()

    pool = [it for it in _entries() if it.chapter == chapter and it.wins_in <= longest]
    if longest <= _LONGEST_PLAIN_DAILY:
        pool = [it for it in pool if QUIET_MOVE not in it.themes]
    return parse_puzzle(max(pool, key=lot).line)


def _needs_more(entry: _Entry) -> bool:
    """Than one threat after another."""
    return QUIET_MOVE in entry.themes or COUNTER_THREAT in entry.themes


def _entries() -> list[_Entry]:
    return list(map(_parse_entry, _read_lines(PUZZLE_FILE)))


def _parse_entry(line: str) -> _Entry:
    key, task, moves, themes = map(str.strip, line.split("|"))
    return _Entry(line, key, Task(task), int(moves), tuple(themes.split()))


def format_puzzle(puzzle: Puzzle) -> str:
    return f"{puzzle.key} | {puzzle.task} | {puzzle.wins_in} | {' '.join(puzzle.themes)}".rstrip()


def parse_puzzle(line: str) -> Puzzle:
    """Raises ValueError."""
    entry = _parse_entry(line)
    return Puzzle(parse_position(entry.key), entry.wins_in, entry.task, entry.themes)


def format_puzzles(puzzles: Sequence[Puzzle]) -> str:
    lines = list(map(format_puzzle, puzzles))
    return "\n".join([_HEADING, *lines, _seal(lines), ""])


def _read_lines(path: Path) -> list[str]:
    try:
        _, *lines, seal = path.read_text(encoding="utf-8-sig").strip().splitlines()
    except OSError as error:
        raise InputError(
            N_("The puzzles in {file} cannot be read: {reason}."),
            file=path.name,
            reason=error.strerror,
        ) from None
    except ValueError:
        lines, seal = [], ""
    if seal != _seal(lines):
        raise InputError(
            N_("The puzzle file {file} is damaged. Reinstall the game to restore it."),
            file=path.name,
        )
    return lines


def _seal(lines: Sequence[str]) -> str:
    """One changed square would leave a legal puzzle with no solution, so the file is summed."""
    return f"# {len(lines)} puzzles, CRC-32 {zlib.crc32(' '.join(lines).encode()):08x}"


class Stars(IntEnum):
    """How a puzzle went."""

    FAILED = 0  # Left unsolved, after a wrong move or a hint.
    HINTED = 1
    SLIPPED = 2  # Solved without help, after a wrong move.
    CLEAN = 3


_HARDER = {QUIET_MOVE: 1.5, COUNTER_THREAT: 0.5, ACROSS_PLANES: 0.5}


def difficulty(puzzle: Puzzle | _Entry) -> float:
    """In moves of a plain forcing win."""
    themes = sum(_HARDER.get(theme, 0) for theme in puzzle.themes)
    return puzzle.wins_in + themes + 0.5 * (puzzle.task is Task.DEFEND)
