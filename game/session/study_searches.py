"""The searches behind a study board. There is one worker, so what is on show goes first."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ..logic.coach.move_checks import sequel
from ..logic.coach.move_review import MoveReview
from ..logic.coach.review import Review, deepening_reviews, review
from ..logic.engine.square_values import Progress, SquareValue, deepening_values
from ..logic.engine.values import Line, Value
from ..logic.rules.board import Square
from ..logic.rules.position import Position
from ..worker import Job, JobQueue

Question = tuple[Callable[..., Any], Position]
_THINKING_ON = (deepening_reviews, deepening_values)


class StudySearches:
    """It keeps the best answer to each question, also while that is being asked again."""

    def __init__(self, jobs: JobQueue) -> None:
        self._jobs = jobs
        self._running: tuple[Question, Job[Any]] | None = None
        self._done: set[Question] = set()
        self.reviews: dict[Position, Review] = {}
        self.verdicts: dict[Position, MoveReview] = {}
        self.sequels: dict[Position, Line] = {}
        self.values: dict[Position, dict[Square, SquareValue]] = {}
        self.nodes = 0  # That thinking longer has spent.

    def is_done(self, question: Question) -> bool:
        return question in self._done

    def ask_again(self) -> None:
        """Any search may have proved something that an earlier answer lacked."""
        self._done = {it for it in self._done if it[0] in (review, sequel)}

    def work_on(self, questions: list[Question]) -> bool:
        """On the first that is still open; any other gives way. True if there is a new answer."""
        has_news = self._collect()
        wanted = next((it for it in questions if it not in self._done), None)
        if self._running and self._running[0] != wanted:
            self._running[1].cancel()
            self._running = None
        if wanted and not self._running:
            search, position = wanted
            self._running = (
                wanted,
                self._jobs.ask(partial(search, position), search not in _THINKING_ON),
            )
        return has_news

    def _collect(self) -> bool:
        if self._running is None:
            return False
        question, job = self._running
        has_news = bool(job.answers) or not job.is_running
        if job.answer is not None:
            self._keep(question[1], job.answer)
            job.answers.clear()
        if not job.is_running:
            self._done.add(question)
            self._running = None
        return has_news

    def _keep(self, position: Position, answer: object) -> None:
        if isinstance(answer, Progress):
            self.nodes, answer = answer.nodes, answer.picture
        match answer:
            case Review():
                self.reviews[position] = answer
            case MoveReview():
                self.verdicts[position] = answer
            case tuple():
                self.sequels[position] = answer
            case dict():  # Its first pictures may be emptier than the one that is kept.
                known = self.values.get(position, {})
                proved = {at: it for at, it in known.items() if it.value is not Value.UNKNOWN}
                self.values[position] = answer | {
                    at: it for at, it in proved.items() if answer[at].value is Value.UNKNOWN
                }
