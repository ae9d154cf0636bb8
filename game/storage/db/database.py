"""The database as the game uses it. Trouble with the disk is told once, and play goes on.

A change that cannot be written waits, in order, for another try. Meanwhile questions are answered
from a copy in memory that has all the changes, so the game behaves as if nothing were wrong.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import Any, TypeVar

from ...logic.rules.errors import N_, InputError
from .. import errors_and_notices, files
from ..errors_and_notices import DamageError, DiskError, NewerFormatError, Notices
from .database_file import (
    DatabaseFile,
    as_our_errors,
    blaming_ourselves,
    empty_database,
    transaction,
)
from .salvage import RowCheck
from .schema import put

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
        self.ask(partial(_commit, [change]))
        if self._copy is not None:
            self._unsaved.append(change)

    def change_now(self, change: Change) -> None:
        """On the disk or not at all. Raises InputError."""
        self.catch_up()
        files.with_retries(partial(self._on_file, partial(_commit, [change])))

    def ask(self, work: Callable[[Connection], T]) -> T:
        if self._copy is None:
            try:
                return files.with_retries(partial(self._on_file, work))
            except NewerFormatError as error:
                self._leave_alone(error)
            except InputError as error:
                text = (
                    errors_and_notices.CANNOT_SAVE
                    if self._folder
                    else errors_and_notices.NOWHERE_TO_SAVE
                )
                self._notices.report(text, self._folder or Path(), error)
        try:
            with as_our_errors(), blaming_ourselves(copy := self._copy or self._turn_to_a_copy()):
                return work(copy)
        except DamageError:
            return work(self._turn_to_a_copy(is_damaged=True))

    def put(self, table: str, **row: object) -> None:
        self.change(lambda database: put(database, table, **row))

    def rows(self, query: str, *values: object) -> list[Any]:
        return self.ask(lambda database: database.execute(query, values).fetchall())

    def catch_up(self) -> None:
        """Call it every few seconds. It saves what the disk has refused so far."""
        if self._file:
            self._file.checkpoint_if_quiet()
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

    def _on_file(self, work: Callable[[Connection], T]) -> T:
        if self._file is None:
            raise DiskError(N_("there is no home folder"))
        try:
            with suppress(DamageError), as_our_errors():
                database = self._file.connection()
                with blaming_ourselves(database):
                    return work(database)
            with as_our_errors():
                aside = self._file.replace_damaged()
                self._notices.report(
                    errors_and_notices.SET_ASIDE, self._file.path, DamageError(), aside
                )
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
                    return self._file.copy(may_write=not self._read_only)
            if self._read_only:
                self._notices.report(errors_and_notices.PARTLY_READ, self._file.path, DamageError())
            with as_our_errors():
                return self._file.salvaged()
        except InputError as error:
            if self._read_only:  # Otherwise the first try at the file has told already.
                self._leave_alone(error)
            return None

    def _leave_alone(self, cause: InputError) -> None:
        if self._file:
            self._notices.report(errors_and_notices.LEFT_ALONE, self._file.path, cause)


def _commit(changes: list[Change], database: Connection) -> None:
    with transaction(database):
        for change in changes:
            change(database)
