"""The computer's turn: asking the thinker, waiting a beat, and coping with a search that dies."""

from functools import partial

from ..logic.engine.players import choose
from ..logic.engine.values import Choice
from ..logic.rules.game import TIE, Game, Step
from ..logic.rules.level import Level
from ..storage.log import log_error
from ..storage.store import Notice, Store
from .thinker import Thinker

BEAT = 0.4  # Seconds before the computer's piece lands, so that the eye can follow it.
_TITLE = "Computer player"


class Opponent:
    def __init__(self, store: Store, seed: int) -> None:
        self.thinker = Thinker(self._search_failed)
        self._store, self._seed = store, seed
        self._ticket = 0  # Hints, reviews and puzzles use the thinker too; this job is ours.
        self._reply: Choice | None = None
        self._waited = 0.0
        self._failures = 0
        self._warned: set[str] = set()

    def begin_game(self, seed: int) -> None:
        self._seed, self._failures = seed, 0

    def forget(self) -> None:
        """The position or the level has changed, so any move in mind is of no use."""
        self.thinker.cancel(self._ticket)
        self._reply, self._waited = None, 0.0

    def level_for(self, chosen: Level) -> Level:
        """If the search cannot be kept alive, a level that is quick enough for the main loop."""
        return Level.BEGINNER if self._has_given_up else chosen

    def step(self, game: Game, level: Level, seconds: float) -> Step | None:
        """Call on every frame of the computer's turn, until it gives a step."""
        self._waited += seconds
        if self._reply is None and not game.is_tied:
            self._think(game, level)
        elif self._waited >= BEAT:
            return self._reply.move if self._reply else TIE
        return None

    @property
    def _has_given_up(self) -> bool:
        return self._failures > 1

    def _think(self, game: Game, level: Level) -> None:
        seed = self._seed + len(game.position.moves)
        if self._has_given_up:
            self._reply = choose(game.position, level, seed)
        elif not self.thinker.is_busy:
            job = partial(choose, game.position, level, seed)
            self._ticket = self.thinker.ask(job, self._answered)

    def _answered(self, choice: Choice) -> None:
        self._reply, self._failures = choice, 0
        if choice.warning:
            self._warn_once(choice.warning)

    def _search_failed(self, details: str) -> None:
        self._failures += 1
        where = log_error(self._store.folder, f"The search failed: {details}")
        if self._failures == 1:
            text = f"The computer's search stopped unexpectedly. Your game is safe. {where}"
            self._store.notices.append(Notice(_TITLE, text))
        else:
            self._warn_once(f"The search keeps failing, so Beginner plays on in this game. {where}")

    def _warn_once(self, text: str) -> None:
        if text not in self._warned:
            self._warned.add(text)
            self._store.notices.append(Notice(_TITLE, text))
