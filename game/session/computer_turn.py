"""The computer's turn: asking the jobs, and waiting a beat."""

from dataclasses import dataclass
from functools import partial

from ..logic.engine.values import Choice
from ..logic.rules.game import TIE, Game, Step
from ..logic.rules.level import Level
from ..storage.errors_and_notices import BookUnusable, Notices, StandInMoved
from ..worker import Job, JobQueue, cancel

BEAT = 0.4  # Seconds before the computer's piece lands, so that the eye can follow it.
STAND_IN = Level.BEGINNER  # Quick enough for the main loop, when a search cannot be had.


@dataclass(frozen=True, slots=True)
class Reply:
    step: Step
    level: Level  # That really chose it.


class ComputerTurn:
    def __init__(self, jobs: JobQueue, notices: Notices) -> None:
        self.seed = 0
        self._jobs, self._notices = jobs, notices
        self._job: Job[Choice] | None = None
        self._waited = 0.0

    def forget(self) -> None:
        """The position or the level has changed, so any move in mind is of no use."""
        cancel(self._job)
        self._job, self._waited = None, 0.0

    def reply(self, game: Game, level: Level, seconds: float) -> Reply | None:
        """Call on every frame of the computer's turn, until it gives a reply."""
        # The first frame does not wait for it.
        from ..logic.engine.opponents.move_choice import choose

        self._waited += seconds
        if game.is_tied:
            return Reply(TIE, level) if self._waited >= BEAT else None
        seed = self.seed + len(game.position.moves)
        self._job = self._job or self._jobs.ask(partial(choose, game.position, level, seed))
        if self._job.is_running or self._waited < BEAT:
            return None
        if choice := self._job.answer:
            if choice.warning:
                board = game.position.board
                self._notices.tell_once(BookUnusable(board, choice), board.name)
            return Reply(choice.move, level)
        stand_in = min(level, STAND_IN, key=lambda it: it.rung)
        self._notices.tell_once(StandInMoved(stand_in))
        return Reply(choose(game.position, stand_in, seed).move, stand_in)
