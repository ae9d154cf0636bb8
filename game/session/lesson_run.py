"""One go through a lesson: a few small tasks, played on the board. The learner is Blue."""

from collections.abc import Callable

from ..logic.coach.lessons import Goal, Lesson, LessonTask
from ..logic.rules.board import Row, Square
from ..logic.rules.planes import Plane, plane_holding
from ..logic.rules.position import Position
from .computer_turn import BEAT
from .sounds import Sound

_BLOCK_DELAY = 2.5 * BEAT  # A moment in which to see the threat.


class LessonRun:
    position: Position
    star: Square | None
    plane: Plane | None
    wrong_try: Square | None
    rows: tuple[Row, ...]
    is_answered: bool

    def __init__(self, lesson: Lesson, sounds: list[Sound], on_done: Callable[[], None]) -> None:
        self.lesson, self._sounds, self._on_done = lesson, sounds, on_done
        self._begin_step(0)

    @property
    def step(self) -> LessonTask:
        return self.lesson.steps[self.index]

    @property
    def is_last_step(self) -> bool:
        return self.index + 1 == len(self.lesson.steps)

    @property
    def is_resting(self) -> bool:
        """The step is answered, and Red has no reply to make."""
        return self.is_answered and (
            self.is_last_step or self.lesson.steps[self.index + 1].position is not None
        )

    @property
    def is_done(self) -> bool:
        return self.is_answered and self.is_last_step

    @property
    def can_hint(self) -> bool:
        return not self.is_answered and self.step.goal is not Goal.TIE

    @property
    def can_declare_tie(self) -> bool:
        return not self.is_answered and self.step.goal is Goal.TIE

    def take(self, square: Square) -> None:
        if self.is_answered or square not in self.position.empty_squares:
            self._sounds.append(Sound.REFUSED)
            return
        if square not in self.step.answers(self.position):
            self._correct(square)
            return
        rows = self.step.rows_for(self.position, square)
        self.position = self.position.play(square)
        self.rows = () if self.position.winning_rows else rows
        self._succeed(Sound.WIN if self.position.winning_rows else Sound.BLUE)

    def give_hint(self) -> None:
        self.star = min(self.step.answers(self.position))
        self.rows = self.step.rows_for(self.position, self.star)

    def declare_tie(self) -> None:
        self._succeed(Sound.TIE)

    def next_step(self) -> None:
        self._begin_step(self.index + 1)

    def advance(self, seconds: float) -> bool:
        """Let Red block. True once it has."""
        if not self.is_answered or self.is_resting:
            return False
        self._waited += seconds
        if self._waited < _BLOCK_DELAY:
            return False
        self.position = self.position.play(min(self.position.threats(0)))
        self._sounds.append(Sound.RED)
        self.next_step()
        return True

    def _begin_step(self, index: int) -> None:
        self.index = index
        self.position = self.step.position or self.position
        self.star = self.position.board.square_named.get(self.step.star)
        if self.step.position:
            named = [self.position.board.square_named[name] for name in self.step.plane.split()]
            self.plane = plane_holding(self.position.board, named) if named else None
        ends = [self.position.board.square_named[name] for name in self.step.rows.split()]
        pairs = set(zip(ends[::2], ends[1::2], strict=True))
        self.rows = tuple(row for row in self.position.board.rows if (row[0], row[-1]) in pairs)
        self.wrong_try = None
        self.is_answered, self._waited = False, 0.0

    def _succeed(self, sound: Sound) -> None:
        self.is_answered, self.star, self.wrong_try = True, None, None
        self._sounds.append(Sound.SOLVED if self.is_last_step else sound)
        if self.is_last_step:
            self._on_done()

    def _correct(self, square: Square) -> None:
        self._sounds.append(Sound.REFUSED)
        self.wrong_try = square
        if answers := self.step.answers(self.position):
            self.rows = self.step.rows_for(self.position, min(answers))
