"""The player's data folder. Nothing here raises: trouble is told, and the game goes on."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from . import files
from .db.database import Database
from .db.game_history import GameHistory, check_row
from .db.players import People
from .db.puzzle_progress import PuzzleProgress
from .db.settings import StoredSettings
from .errors_and_notices import Notices
from .format_1_import import import_format_1

if TYPE_CHECKING:
    from .db.studies import Studies


class DataFolder:
    def __init__(self, folder: Path | None, read_only: bool = False) -> None:
        self.folder = folder
        self.notices = Notices()
        self.database = Database(folder, self.notices, check_row, read_only)
        self.history = GameHistory(self.database)
        if folder:
            import_format_1(folder, self.database, self.notices)
        self.settings = StoredSettings(self.database)
        self.people = People(self.database)
        self.progress = PuzzleProgress(self.database)
        if folder and not read_only:
            files.sweep_drafts(folder)

    @cached_property
    def studies(self) -> "Studies":
        from .db.studies import Studies  # The first frame needs none.

        return Studies(self.database)

    def close(self) -> None:
        self.database.close()
