"""All that the window shows and changes, put together."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ..storage.kept_game import Person, Record
from ..storage.log import log_error
from ..storage.store import Store
from .cues import Cue
from .opponent import Opponent
from .preferences import Preferences
from .session import Session
from .thinker import Thinker

if TYPE_CHECKING:
    from .trainer import Trainer

_RETRY_SECONDS = 2  # Between two tries to save, while the disk refuses.


class Model:
    def __init__(self, folder: Path | None, seed: int | None = None, muted: bool = False) -> None:
        self.store = Store(folder)
        self.ledger, self.people = self.store.ledger, self.store.people
        self.preferences = Preferences(self.store, muted)
        self.thinker = Thinker(partial(log_error, folder))
        self.cues: list[Cue] = []  # Whoever wants a sound adds it; the main loop plays it.
        opponent = Opponent(self.thinker, self.store.notices)
        self.session = Session(
            self.ledger, self.preferences, opponent, self.thinker, self.cues, seed
        )
        self._trainer: Trainer | None = None
        self._since_retry = 0.0

    @property
    def person(self) -> Person:
        """The current player."""
        return self.session.seats.challenger

    @property
    def trainer(self) -> "Trainer":
        from .trainer import Trainer  # The start does not wait for the coach.

        if self._trainer is None:
            self._trainer = Trainer(self.store, self.thinker, self.cues, lambda: self.person)
        return self._trainer

    @property
    def record(self) -> Record:
        return self.ledger.record(self.person, playing=self.session.game.id)

    def advance(self, seconds: float) -> bool:
        """Call on every frame. True if a search has news."""
        self._since_retry += seconds
        if self._since_retry > _RETRY_SECONDS:
            self._since_retry = 0
            self.store.catch_up()
        has_news = self.thinker.poll()
        if self._trainer:
            self._trainer.advance()
        return has_news

    def close(self) -> None:
        self.thinker.close()
        self.store.close()
