"""All that the window shows and changes, put together."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ..storage.data_folder import DataFolder, log_error
from ..storage.db.game_history import Filter
from ..storage.db.game_rows import KeptGame, Person, Record
from ..storage.db.settings import Preferences
from ..worker import JobQueue
from .current_series import Session
from .medals_and_rating import BoardRecord, medals
from .sounds import Sound

if TYPE_CHECKING:
    from .puzzle_training import PuzzleTrainer

_RETRY_SECONDS = 2  # Between two tries to save, while the disk refuses.


class Model:
    def __init__(self, folder: Path | None, seed: int | None = None, muted: bool = False) -> None:
        self.store = DataFolder(folder)
        self.history, self.people = self.store.history, self.store.people
        self.preferences = Preferences(self.store.database, muted)
        self.jobs = JobQueue(partial(log_error, folder))
        self.sounds: list[Sound] = []  # Whoever wants a sound adds it; the main loop plays it.
        self.session = Session(self.store, self.preferences, self.jobs, self.sounds, seed)
        self._trainer: PuzzleTrainer | None = None
        self._since_retry = 0.0

    @property
    def person(self) -> Person:
        """The current player."""
        return self.session.seats.challenger

    @property
    def trainer(self) -> "PuzzleTrainer":
        from .puzzle_training import PuzzleTrainer  # The start does not wait for the coach.

        if self._trainer is None:
            self._trainer = PuzzleTrainer(self.store, self.jobs, self.sounds, lambda: self.person)
        return self._trainer

    @property
    def record(self) -> Record:
        return self.history.record(self.person, playing=self.session.game.id)

    @property
    def is_unused(self) -> bool:
        """There is only the first player, who has no name and has done nothing yet."""
        if len(self.people.everybody) > 1 or self.people.name(self.person):
            return False
        return not (self.history.numbers(Filter()) or self.record or self.session.place().solved)

    def board_record(self) -> BoardRecord:
        return BoardRecord(self.history, self.person, self.session.series.board)

    def last_game(self, board: str | None, players: int) -> KeptGame | None:
        kept = self.history.latest(self.person, players, board)
        return kept if kept and kept.game.counts and not kept.game.by_mail else None

    def game_left_alone(self, board: str | None = None, players: int = 1) -> KeptGame | None:
        """The player's last, if it is not finished. For two, with today's partner and terms."""
        if not (kept := self.last_game(board, players)) or not kept.series.is_mid_game:
            return None
        if players == 1:
            return kept
        session, terms = self.session, kept.series.terms
        is_same = (kept.seats, terms) == (session.seats, session.series.terms)
        is_ended = terms.first_to  # Leaving a match ends it.
        return kept if is_same and not (is_ended or session.game.by_mail) else None

    def host_of_waiting_game(self) -> Person | None:
        """A game for two waits under whoever set it up, which the other must be told."""
        for other in self.people.everybody:
            kept = self.history.waiting(other) if other != self.person else None
            is_shared = kept and kept.series.players == 2 and kept.seats.defender == self.person
            if kept and is_shared and kept.series.is_waiting:
                return other
        return None

    @property
    def medal_is_open(self) -> bool:
        """The current game can still earn one, unless help is taken."""
        series, game = self.session.series, self.session.game
        if series.players == 2 or not game.counts or game.helped or game.is_over or game.recorded:
            return False
        won = medals(self.history, self.person)[series.board.name]
        return game.met_by(self.session.level).easiest_level not in won

    def advance(self, seconds: float) -> bool:
        """Call on every frame. True if a search has news."""
        self._since_retry += seconds
        if self._since_retry > _RETRY_SECONDS:
            self._since_retry = 0
            self.store.database.catch_up()
        has_news = self.jobs.poll()
        if self._trainer:
            self._trainer.advance()
        return has_news

    def close(self) -> None:
        self.jobs.close()
        self.store.close()
