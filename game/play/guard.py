"""A guarded game: the coach looks at each move of a person's before the game goes on."""

from functools import partial
from typing import TYPE_CHECKING

from ..logic.rules.position import Position
from .model import Model
from .thinker import Job

if TYPE_CHECKING:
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
        if self._is_on and game.position != before and not game.is_over:
            from ..logic.coach.trials import slip  # An unguarded game starts sooner without it.

            self.stop()
            self._session.mark_helped()
            self._watched = game.position
            self._job = self._model.thinker.ask(partial(slip, game.position))

    def take_warning(self) -> "MoveReview | None":
        """Call on every frame. Gives a move that has just lost the game, once."""
        if not self._is_on or self._session.game.position != self._watched:
            self.stop()
        if self._job is None or self._job.is_running:
            return None
        job, self._job = self._job, None
        return job.answer

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    @property
    def _is_on(self) -> bool:
        return self._model.preferences.settings.guarded_game
