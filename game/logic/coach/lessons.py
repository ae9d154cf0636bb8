"""The lessons of assets/lessons.toml. The rules, not the file, say which answers are right."""

import tomllib
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from ...paths import ASSETS
from ..engine.analysis import Engine
from ..rules.board import Row, Square
from ..rules.notation import parse_position
from ..rules.position import Position
from .judge import MOST_NODES
from .lines import threat_rows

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
class LessonStep:
    position: Position | None  # None goes on from the step before, once Red has blocked.
    goal: Goal
    task: str
    praise: str
    star: str = ""
    plane: str = ""  # Three squares of a plane to be lit, until the next position.

    def answers(self, position: Position) -> set[Square]:
        if self.goal is Goal.DEFEND:
            engine = Engine(position.board, MOST_NODES)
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
            danger = Engine(position.board, MOST_NODES).danger(position)
            return threat_rows(position, 1 - position.to_move, danger)[:_MOST_ROWS]
        side = 1 - position.to_move if self.goal is Goal.BLOCK else position.to_move
        rows = position.open_rows(side, through=answer)
        fullest = min(len(position.missing(row)) for row in rows)
        return tuple(row for row in rows if len(position.missing(row)) == fullest)


@dataclass(frozen=True, slots=True)
class Lesson:
    name: str  # Progress is stored under its key, so it never changes.
    title: str
    steps: tuple[LessonStep, ...]

    @property
    def key(self) -> str:
        return f"lesson {self.name}"


@cache
def lessons() -> tuple[Lesson, ...]:
    content = tomllib.loads((ASSETS / "lessons.toml").read_text(encoding="utf-8"))
    return tuple(
        Lesson(name, lesson["title"], tuple(map(_parse_step, lesson["step"])))
        for name, lesson in content.items()
    )


def _parse_step(step: dict[str, str]) -> LessonStep:
    position = parse_position(step["position"]) if "position" in step else None
    praise, star, plane = (step.get(key, "") for key in ("praise", "star", "plane"))
    return LessonStep(position, Goal(step["goal"]), step["task"], praise, star, plane)
