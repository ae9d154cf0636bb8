"""The searches behind a study board. There is one worker, so what is on show goes first."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ..logic.coach.move_review import MoveReview
from ..logic.coach.review import Review, review
from ..logic.coach.trials import last_move_review, sequel
from ..logic.engine.square_values import SquareValue, square_values
from ..logic.engine.values import Line
from ..logic.rules.board import Square
from ..logic.rules.position import Position
from .thinker import Job, Thinker

Question = tuple[Callable[..., Any], Position]


class StudyCoach:
    """It remembers every whole answer, so stepping to and fro costs nothing."""

    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker
        self._jobs: dict[Question, Job[Any]] = {}
        self._cut_short: dict[Question, Any] = {}  # The last answer of a job that gave way.
        self._running: Question | None = None

    def review(self, game: Position) -> Review | None:
        return self._answer((review, game))  # type: ignore[no-any-return]

    def verdict(self, game: Position) -> MoveReview | None:
        return self._answer((last_move_review, game))  # type: ignore[no-any-return]

    def sequel(self, position: Position) -> Line | None:
        return self._answer((sequel, position))  # type: ignore[no-any-return]

    def values(self, position: Position) -> dict[Square, SquareValue]:
        """As far as they have come."""
        return self._answer((square_values, position)) or {}

    def is_done(self, question: Question) -> bool:
        return question in self._jobs and not self._jobs[question].is_running

    def work_on(self, questions: list[Question]) -> None:
        """On the first that is still open. One that has to give way starts afresh later."""
        wanted = next((it for it in questions if not self.is_done(it)), None)
        if wanted == self._running:
            return
        if self._running and not self.is_done(self._running):
            job = self._jobs.pop(self._running)
            job.cancel()
            self._cut_short[self._running] = job.answer or self._cut_short.get(self._running)
        self._running = wanted
        if wanted:
            self._jobs[wanted] = self._thinker.ask(partial(wanted[0], wanted[1]))

    def _answer(self, question: Question) -> Any:
        answer = self._jobs[question].answer if question in self._jobs else None
        return self._cut_short.get(question) if answer is None else answer
