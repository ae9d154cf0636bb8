"""What can go wrong with stored data, and the notices that the player gets in a dialog."""

from collections.abc import Hashable
from pathlib import Path
from typing import NamedTuple

from ..logic.engine.values import Choice
from ..logic.rules.board import Board
from ..logic.rules.errors import N_, InputError
from ..logic.rules.level import Level

NOWHERE_TO_SAVE = N_("Fourfold cannot save your games and settings: {cause}. You can play on.")
CANNOT_SAVE = N_(
    "Fourfold cannot save in {folder}: {cause}. You can play on, and it will keep trying."
)
LEFT_ALONE = N_("{path} cannot be used: {cause}. It is left untouched, so nothing is saved in it.")
SET_ASIDE = N_(
    "{file} was damaged. All that could be read from it has been kept, "
    "and the whole file has been set aside as {aside}."
)
PARTLY_READ = N_(
    "{file} is damaged: {cause}. All that could be read from it has been kept, "
    "and the file is left as it is."
)


class DiskError(InputError):
    """The system would not hand the file over, or take it; what it holds may well be sound."""

    @staticmethod
    def of(error: OSError | ValueError) -> "DiskError":
        """In the system's own words, without its numbers and paths."""
        words = getattr(error, "strerror", None) or str(error)
        kind = BusyError if isinstance(error, PermissionError) else DiskError
        return kind(N_("{reason}"), reason=words[:1].lower() + words[1:])


class BusyError(DiskError):
    """The file may only be in use for a moment."""


class NewerFormatError(InputError):
    def __init__(self, found: int, known: int) -> None:
        text = N_("it comes from a newer Fourfold (format {found}; this one reads up to {known})")
        super().__init__(text, found=found, known=known)


class DamageError(InputError):
    """The database holds something that we cannot have written."""

    def __init__(self) -> None:
        super().__init__(N_("parts of it cannot be read"))


class DataTrouble(NamedTuple):
    text: str  # One of those above.
    path: Path
    cause: InputError
    aside: Path | None = None


class StandInMoved(NamedTuple):
    level: Level


class BookUnusable(NamedTuple):
    board: Board
    choice: Choice


Notice = DataTrouble | StandInMoved | BookUnusable


class Notices:
    def __init__(self) -> None:
        self.waiting: list[Notice] = []
        self._told: set[tuple[type, Hashable]] = set()

    def tell_once(self, notice: Notice, about: Hashable = None) -> None:
        """Once a run, for each kind of notice and thing that it is about."""
        if (type(notice), about) not in self._told:
            self._told.add((type(notice), about))
            self.waiting.append(notice)

    def report(self, text: str, path: Path, cause: InputError, aside: Path | None = None) -> None:
        self.tell_once(DataTrouble(text, path, cause, aside), (text, path, aside))
