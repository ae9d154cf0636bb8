"""The player's data folder. Nothing here raises: trouble is told, and the game goes on."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from ..logic.coach.picking import Stars
from . import files
from .database import Database
from .kept_game import FIRST_PERSON, Person
from .ledger import Ledger, check_row
from .migration import import_format_1
from .notices import Notices
from .people import People
from .settings import Settings, read_settings, write_settings
from .training import Training


class Store:
    def __init__(self, folder: Path | None, read_only: bool = False) -> None:
        self.folder = folder
        self.notices = Notices()
        self._database = Database(folder, self.notices, check_row, read_only)
        self.ledger = Ledger(self._database)
        if folder:
            import_format_1(folder, self._database, self.notices)
        self.people = People(self._database)
        self.training = Training(self._database)
        if folder and not read_only:
            files.sweep_drafts(folder)

    def settings(self) -> Settings:
        return self._database.ask(read_settings)

    def change_settings(self, changes: Mapping[str, object]) -> None:
        self._database.change(partial(write_settings, changes))

    def progress(self, person: Person = FIRST_PERSON) -> set[str]:
        """The keys of the puzzles and lessons that are done."""
        return set(self.training.solved(person))

    def mark_done(self, key: str, person: Person = FIRST_PERSON) -> None:
        self.training.mark_solved(person, key, Stars.CLEAN)

    def catch_up(self) -> None:
        """Save what could not be saved while the disk refused."""
        self._database.catch_up()

    def close(self) -> None:
        self._database.close()
