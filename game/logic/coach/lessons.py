"""The lessons of assets/lessons.toml. The rules, not the file, say which answers are right."""

import tomllib
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING

from ... import ASSETS
from ..rules.board import Row, Square
from ..rules.notation import parse_position
from ..rules.position import Position

if TYPE_CHECKING:
    from ..engine.analysis import Engine

_NODES = 50_000  # Far more than any lesson needs.
_MOST_ROWS = 3  # More are a tangle.


class Goal(StrEnum):
    WIN = "win"
    BLOCK = "block"
    SPLIT = "split"
    DEFEND = "defend"  # A move that leaves the other side no forcing win.
    STAR = "star"  # The one square that the step marks.
    STRONG = "strong"  # A square on as many rows as any.
    TIE = "tie"


@dataclass(frozen=True, slots=True)
class LessonTask:
    position: Position | None  # None goes on from the step before, once Red has blocked.
    goal: Goal
    task: str
    praise: str
    star: str = ""
    plane: str = ""  # Three squares of a plane to be lit, until the next position.
    rows: str = ""  # The two ends of each row to be traced.

    def answers(self, position: Position) -> set[Square]:
        if self.goal is Goal.DEFEND:
            engine = _engine_for(position)
            tried = {it: position.play(it) for it in position.empty_squares}
            return {it for it, after in tried.items() if engine.has_forcing_win(after) is False}
        board, mover = position.board, position.to_move
        most_rows = max(map(len, board.rows_through))
        return {
            Goal.WIN: {*position.threats(mover)},
            Goal.BLOCK: {*position.threats(1 - mover)},
            Goal.SPLIT: {*position.splits(mover)},
            Goal.STAR: {board.square_named[name] for name in self.star.split()},
            Goal.STRONG: {
                it for it in position.empty_squares if len(board.rows_through[it]) == most_rows
            },
            Goal.TIE: set(),
        }[self.goal]

    def rows_for(self, position: Position, answer: Square) -> tuple[Row, ...]:
        """The rows that make an answer right."""
        if self.goal is Goal.DEFEND:
            from .threats_in_lines import threat_rows

            danger = _engine_for(position).danger(position)
            return threat_rows(position, 1 - position.to_move, danger)[:_MOST_ROWS]
        side = 1 - position.to_move if self.goal is Goal.BLOCK else position.to_move
        rows = position.open_rows(side, through=answer)
        fullest = min(len(position.missing(row)) for row in rows)
        return tuple(row for row in rows if len(position.missing(row)) == fullest)


@dataclass(frozen=True, slots=True)
class Lesson:
    name: str  # Progress is stored under its key, so it never changes.
    title: str
    steps: tuple[LessonTask, ...]

    @property
    def key(self) -> str:
        return lesson_key(self.name)


def lesson_key(name: str) -> str:
    return f"lesson {name}"


def lesson_named(name: str) -> Lesson:
    return next(lesson for lesson in lessons() if lesson.name == name)


@cache
def lessons() -> tuple[Lesson, ...]:
    content = tomllib.loads((ASSETS / "lessons.toml").read_text(encoding="utf-8"))
    return tuple(
        Lesson(name, lesson["title"], tuple(map(_parse_step, lesson["step"])))
        for name, lesson in content.items()
    )


def _parse_step(step: dict[str, str]) -> LessonTask:
    position = parse_position(step["position"]) if "position" in step else None
    rest = (step.get(key, "") for key in ("praise", "star", "plane", "rows"))
    return LessonTask(position, Goal(step["goal"]), step["task"], *rest)


def _engine_for(position: Position) -> "Engine":
    from ..engine.analysis import Engine  # The start screen shows a lesson, and must not wait.

    return Engine(position.board, _NODES)
