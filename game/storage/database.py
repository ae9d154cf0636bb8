"""The database as the game uses it. Nothing here raises: trouble is told once, and play goes on.

A change that cannot be written waits, in order, for another try. Meanwhile questions are answered
from a copy in memory that has all the changes, so the game behaves as if nothing were wrong.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from ..logic.rules.errors import InputError
from . import files
from .database_file import DatabaseFile, as_our_errors, empty_database, transaction
from .errors import DamageError, DiskError, FileFault, NewerFormatError
from .notices import CannotSave, LeftAlone, Notices, PartlyRead, SetAside
from .salvage import RowCheck

T = TypeVar("T")
Change = Callable[[Connection], object]  # It may be made again, on a database that lacks it.


class Database:
    def __init__(
        self, folder: Path | None, notices: Notices, check: RowCheck, read_only: bool
    ) -> None:
        self._folder, self._notices, self._read_only = folder, notices, read_only
        self._file = DatabaseFile(folder, check) if folder else None
        self._unsaved: list[Change] = []
        self._copy: Connection | None = None
        if read_only:
            self._turn_to_a_copy()

    @property
    def is_saved(self) -> bool:
        return self._copy is None

    def change(self, change: Change) -> None:
        self._use(partial(_commit, [change]))
        if self._copy is not None:
            self._unsaved.append(change)

    def ask(self, question: Callable[[Connection], T]) -> T:
        return self._use(question)

    def catch_up(self) -> None:
        """Try the file again."""
        if self._copy and not self._read_only:
            with suppress(InputError):
                self._on_file(partial(_commit, self._unsaved))
                self._copy.close()
                self._copy, self._unsaved = None, []

    def close(self) -> None:
        self.catch_up()
        if self._copy:
            self._copy.close()
        if self._file:
            self._file.close()

    def _use(self, work: Callable[[Connection], T]) -> T:
        if self._copy is None:
            try:
                return files.patiently(partial(self._on_file, work))
            except NewerFormatError as error:
                self._leave_alone(error)
            except InputError as error:
                self._notices.tell_once(CannotSave(self._folder, error))
        try:
            with as_our_errors():
                return work(self._copy or self._turn_to_a_copy())
        except DamageError:
            return work(self._turn_to_a_copy(is_damaged=True))

    def _on_file(self, work: Callable[[Connection], T]) -> T:
        if self._file is None:
            raise DiskError(FileFault.NO_HOME)
        try:
            with suppress(DamageError), as_our_errors():
                return work(self._file.connection())
            with as_our_errors():
                aside = self._file.replace_damaged()
                self._notices.tell_once(SetAside(self._file.path, aside), aside)
                return work(self._file.connection())
        except InputError:
            self._file.close()
            raise

    def _turn_to_a_copy(self, is_damaged: bool = False) -> Connection:
        if self._copy:
            self._copy.close()
        self._copy = self._read_file(is_damaged) or empty_database()
        _commit(self._unsaved, self._copy)
        return self._copy

    def _read_file(self, is_damaged: bool) -> Connection | None:
        if self._file is None or not self._file.exists:
            return None
        try:
            with suppress(DamageError):
                if not is_damaged:
                    return self._file.copy()
            if self._read_only:
                self._notices.tell_once(PartlyRead(self._file.path, DamageError()))
            with as_our_errors():
                return self._file.salvaged()
        except InputError as error:
            if self._read_only:  # Otherwise the first try at the file has told already.
                self._leave_alone(error)
            return None

    def _leave_alone(self, cause: InputError) -> None:
        if self._file:
            self._notices.tell_once(LeftAlone(self._file.path, cause), self._file.path)


def _commit(changes: list[Change], database: Connection) -> None:
    with transaction(database):
        for change in changes:
            change(database)
