"""A hint that has been asked for, and how much of it is on show."""

from functools import partial

from ..logic.coach.hints import Hint, first_rows, hint
from ..logic.rules.board import Row, Square
from ..logic.rules.planes import Plane, hidden_plane
from ..logic.rules.position import Position
from .thinker import Job, Thinker


class Advice:
    def __init__(self, thinker: Thinker, position: Position) -> None:
        self.job: Job[Hint] = thinker.ask(partial(hint, position))
        self.shows_line = False
        self._board = position.board

    @property
    def hint(self) -> Hint | None:
        return self.job.answer

    @property
    def has_line(self) -> bool:
        return self.hint is not None and len(self.hint.line) > 1

    @property
    def star(self) -> Square | None:
        return self.hint.move if self.hint else None

    @property
    def line(self) -> tuple[Square, ...]:
        return self.hint.line if self.hint and self.has_line and self.shows_line else ()

    @property
    def rows(self) -> tuple[Row, ...]:
        if self.hint is None:
            return ()
        return self.hint.rows if self.line else first_rows(self.hint)

    @property
    def plane(self) -> Plane | None:
        """The upright or slanting one in which all of it happens, if there is one."""
        return hidden_plane(self._board, self.hint.line, self.hint.rows) if self.hint else None
