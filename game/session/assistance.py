"""The coach's help during a game: a hint that was asked for, and the guard."""

from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

from ..logic.rules.board import Row, Square
from ..logic.rules.game import Game
from ..logic.rules.planes import Plane, hidden_plane
from ..logic.rules.position import Position
from ..worker import Job, JobQueue, cancel
from .model import Model

if TYPE_CHECKING:
    from ..logic.coach.hints import Hint
    from ..logic.coach.move_review import MoveReview


class Guard:
    def __init__(self, model: Model) -> None:
        self._model, self._session = model, model.session
        self._job: Job[MoveReview | None] | None = None
        self._watched: Position | None = None

    @property
    def is_looking(self) -> bool:
        """Meanwhile the computer must not reply."""
        return self._job is not None

    def watch(self, before: Position) -> None:
        """Call when a person may have moved. Its silence is help too, so it marks the game."""
        game = self._session.game
        is_guarded = self._session.series.helping_hand is not game.on_turn  # The other one moved.
        if self._is_on and is_guarded and game.position != before and not game.is_over:
            # An unguarded game starts sooner without it.
            from ..logic.coach.move_checks import slip

            self.stop()
            self._session.mark_helped()
            self._watched = game.position
            self._job = self._model.jobs.ask(partial(slip, game.position))

    def take_warning(self) -> "MoveReview | None":
        """Call on every frame. Gives a move that has just lost the game, once."""
        if not self._is_on or self._session.game.position != self._watched:
            self.stop()
        if self._job is None or self._job.is_running:
            return None
        job, self._job = self._job, None
        return job.answer

    def stop(self) -> None:
        cancel(self._job)
        self._job = None

    @property
    def _is_on(self) -> bool:
        return self._model.preferences.settings.guarded_game


class HintRequest:
    """It imports the coach only when it is used, so that a game starts sooner."""

    def __init__(self, jobs: JobQueue, game: Game) -> None:
        from ..logic.coach.hints import hint

        self.game, position = game, game.position
        self.job: Job[Hint] = jobs.ask(partial(hint, position))
        self.shows_line = False
        self._board = position.board

    @property
    def hint(self) -> "Hint | None":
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
        """At first one row through the star; or two, if it is a split."""
        if self.hint is None or self.line:
            return self.hint.rows if self.hint else ()
        position, rows = self.game.position, self.hint.rows
        made = position.play(self.hint.move).threats(position.to_move)
        through = [row for row in (*chain(*made.values()), *rows) if self.hint.move in row]
        is_block = bool(position.threats(1 - position.to_move))
        return tuple(rows[:1] if is_block or not through else through[: max(1, len(made))])

    @property
    def plane(self) -> Plane | None:
        """The upright or slanting one in which the whole line happens, once that is on show."""
        return hidden_plane(self._board, self.line, self.rows) if self.line else None
