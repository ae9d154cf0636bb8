"""Learn from my mistakes: at each of them, the player looks for a better move."""

from functools import partial

from ..logic.coach.move_checks import Amends, amends
from ..logic.coach.move_review import MoveReview
from ..logic.rules.board import Square
from ..logic.rules.position import Position
from ..worker import Job, JobQueue, cancel
from .playback import Playback
from .study import Study


class MistakeDrill:
    def __init__(self, jobs: JobQueue, study: Study) -> None:
        self._jobs, self._study = jobs, study
        self.indices = study.own_mistakes
        self.at = 0  # Among those.
        self.found: set[int] = set()  # The mistakes that were mended without being shown.
        self._given_away: set[int] = set()
        self.tried: Square | None = None
        self.is_shown = False
        self.outcome: Amends | None = None
        self.playback: Playback | None = None  # The refutation, or the answer that was asked for.
        self._job: Job[Amends] | None = None

    @property
    def index(self) -> int:
        return self.indices[self.at]

    @property
    def fault(self) -> MoveReview:
        return self._study.move_reviews[self.index]

    @property
    def start(self) -> Position:
        return self._study.game.after(self.index)

    @property
    def position(self) -> Position:
        if self.playback:
            return self.playback.position
        return self.start if self.tried is None else self.start.play(self.tried)

    @property
    def is_asking(self) -> bool:
        return self.tried is None and not self.is_shown

    @property
    def is_thinking(self) -> bool:
        return self._job is not None

    @property
    def is_settled(self) -> bool:
        return self.is_shown or bool(self.outcome and self.outcome.holds)

    @property
    def is_last(self) -> bool:
        return self.at == len(self.indices) - 1

    def take(self, square: Square) -> None:
        if self.is_asking and square in self.start.empty_squares:
            self.tried = square
            self._job = self._jobs.ask(partial(amends, self.start, square, self.fault))

    def stop_thinking(self) -> None:
        cancel(self._job)
        self._job = None

    def retry(self) -> None:
        self.stop_thinking()
        self.tried = self.outcome = self.playback = None
        self.is_shown = False

    def show_answer(self) -> None:
        self.retry()
        mistake = self.fault.mistake
        assert mistake
        self.is_shown = True
        self._given_away.add(self.index)
        self.playback = Playback(self.start, mistake.better_line, mistake.purpose)

    def go_on(self) -> None:
        self.retry()
        self.at += 1

    def advance(self) -> bool:
        """Call on every frame. True when a verdict has come, or the search for it has failed."""
        if self._job is None or self._job.is_running:
            return False
        self.outcome, self._job = self._job.answer, None
        if self.outcome and self.outcome.refutation:
            self.playback = Playback(self.position, self.outcome.refutation, count=0)
        if self.is_settled and self.index not in self._given_away:
            self.found.add(self.index)
        return True
