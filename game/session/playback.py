"""A line of the coach's, played out move by move."""

from dataclasses import dataclass, replace
from functools import cached_property

from ..logic.coach.move_review import Remark, plain_remark
from ..logic.coach.threats_in_lines import threat_rows
from ..logic.engine.values import Line
from ..logic.rules.planes import Plane, hidden_plane
from ..logic.rules.position import Position


@dataclass
class Playback:
    start: Position
    line: Line
    purpose: Remark | None = None  # Of its first move, where the rules alone cannot tell it.
    count: int = 1  # The moves that are on show.

    @property
    def position(self) -> Position:
        return Position(self.start.board, self.start.moves + self.line[: self.count])

    @property
    def remark(self) -> Remark | None:
        """On the move that has just been shown."""
        if self.count == 1 and self.purpose:
            return self.purpose
        return plain_remark(self.position) if self.count else None

    def can_step(self, way: int) -> bool:
        return 0 <= self.count + way <= len(self.line)

    def step(self, way: int) -> None:
        self.count = max(0, min(len(self.line), self.count + way))

    def at(self, count: int) -> "Playback":
        return replace(self, count=count)

    @cached_property
    def plane(self) -> Plane | None:
        """Of the side that moves last, and so wins; a defender's odd move may lie anywhere."""
        skipped = 1 - len(self.line) % 2
        start, attack = self.start.play_all(self.line[:skipped]), self.line[skipped:]
        rows = threat_rows(start, start.to_move, attack)
        return hidden_plane(start.board, attack, rows)
