"""The database on disk: opening it, copying it into memory, and replacing it once it is damaged."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from urllib.parse import quote

from ...logic.rules.errors import N_
from .. import files
from ..errors_and_notices import BusyError, DamageError, DiskError, NewerFormatError
from .salvage import LOG_HEADER, RowCheck, as_bytes, salvage
from .schema import FORMAT, PAGE_SIZE, format_of, upgrade

NAME = "fourfold.sqlite"
_LOCKED = BusyError, N_("another program has locked the file")
_NO_ACCESS = BusyError, N_("the disk is full or read-only, or will not give access")
_REFUSED_STATEMENT = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH)
_PASSING_TROUBLE: dict[int, tuple[type[DiskError], str]] = {
    **dict.fromkeys((sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL), _LOCKED),
    **dict.fromkeys(
        (sqlite3.SQLITE_NOMEM, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN), _NO_ACCESS
    ),
    **dict.fromkeys((sqlite3.SQLITE_PERM, sqlite3.SQLITE_READONLY), (DiskError, files.READ_ONLY)),
    sqlite3.SQLITE_FULL: (DiskError, N_("the disk is full")),
}


@contextmanager
def as_our_errors() -> Iterator[None]:
    try:
        yield
    except sqlite3.ProgrammingError:
        raise
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if fault := _PASSING_TROUBLE.get(_code_of(error)):
            kind, text = fault
            raise kind(text) from None
        raise DamageError from None
    except OSError as error:
        raise DiskError.of(error) from None


@contextmanager
def blaming_ourselves(database: sqlite3.Connection) -> Iterator[None]:
    """A statement that fails on a sound database is a slip of ours, and must not set it aside."""
    try:
        yield
    except sqlite3.Error as error:
        if _code_of(error) in _REFUSED_STATEMENT and _is_sound(database):
            raise sqlite3.ProgrammingError(error) from error
        raise


def _code_of(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _is_sound(database: sqlite3.Connection) -> bool:
    with closing(empty_database(format_of(database))) as blank:
        wanted, found = (
            {"".join(str(sql).split()) for (sql,) in it.execute("SELECT sql FROM sqlite_master")}
            for it in (blank, database)
        )
    has_its_tables = wanted <= found if wanted else not found
    return has_its_tables and database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


@contextmanager
def transaction(database: sqlite3.Connection) -> Iterator[None]:
    database.execute("BEGIN IMMEDIATE")
    with database:
        yield


def empty_database(version: int = FORMAT) -> sqlite3.Connection:
    database = sqlite3.connect(":memory:", isolation_level=None)
    database.executescript(f"PRAGMA page_size = {PAGE_SIZE}; PRAGMA secure_delete = ON")
    upgrade(database, version)
    return database


class DatabaseFile:
    def __init__(self, folder: Path, check: RowCheck) -> None:
        self.path = folder / NAME
        self._log = folder / f"{NAME}-wal"
        self._check = check
        self._connection: sqlite3.Connection | None = None
        self._opened: tuple[int, int] | None = None
        self._changes_seen = 0

    @property
    def exists(self) -> bool:
        """True too in a folder that we may not enter, so that the player is told."""
        try:
            self.path.stat()
        except OSError as error:
            return not isinstance(error, FileNotFoundError | NotADirectoryError)
        return True

    def connection(self) -> sqlite3.Connection:
        if self._connection and self._identity != self._opened:  # Replaced by another copy.
            self.close()
        if self._connection is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            database = self._connection = _open(self.path, "mode=rwc")
            self._opened = self._identity
            # The log makes a save one write and one sync, and lets others read meanwhile.
            database.executescript(
                f"PRAGMA page_size = {PAGE_SIZE}; PRAGMA journal_mode = WAL;"
                "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON"
            )
            if (found := format_of(database)) < FORMAT:
                # An older release that is still running would take the new tables for damage.
                database.execute(f"PRAGMA locking_mode = {'EXCLUSIVE' if found else 'NORMAL'}")
                with blaming_ourselves(database), transaction(database):
                    upgrade(database)
                    database.execute("PRAGMA locking_mode = NORMAL")
                database.execute("PRAGMA wal_checkpoint")
        return self._connection

    def checkpoint_if_quiet(self) -> None:
        """Move the log into the main file, which is all that some people copy."""
        if database := self._connection:
            if database.total_changes == self._changes_seen:
                with suppress(sqlite3.Error):  # The log keeps it safe meanwhile.
                    database.execute("PRAGMA wal_checkpoint")
            self._changes_seen = database.total_changes

    def copy(self, may_write: bool) -> sqlite3.Connection:
        """In memory. Raises InputError."""
        with suppress(DiskError), as_our_errors():
            if may_write:
                return _in_memory(self.path, "mode=rw")
        return files.with_retries(self._copy_untouched)

    def _copy_untouched(self) -> sqlite3.Connection:
        """SQLite reads a log only where it may lock and write, so it is given copies of both."""
        with as_our_errors():
            before = self._state()
            if self._log.exists():
                with files.scratch_folder() as scratch:
                    for path in (self.path, self._log):
                        with suppress(FileNotFoundError):  # Then the state has changed.
                            shutil.copyfile(path, scratch / path.name)
                    copy = _in_memory(scratch / NAME, "mode=rw")
            else:
                copy = _in_memory(self.path, "immutable=1")
            if self._state() != before:
                copy.close()
                raise BusyError(_LOCKED[1])
            return copy

    def _state(self) -> tuple[int, bytes]:
        """It changes with the main file, and when the log starts over, but not as the log grows."""
        with suppress(FileNotFoundError), self._log.open("rb") as log:
            return self.path.stat().st_mtime_ns, log.read(LOG_HEADER)
        return self.path.stat().st_mtime_ns, b""

    def salvaged(self) -> sqlite3.Connection:
        """In memory: all that can still be read."""
        database = empty_database(version=0)
        salvage(*self._contents(), database, self._check)
        return database

    def replace_damaged(self) -> Path:
        """Gives where the old one has been set aside. Cut short, it can be done again."""
        names = (self.path.with_name(f"{NAME}.damaged-{number}") for number in count(1))
        aside = next(name for name in names if not os.path.lexists(name))
        data, log = self._contents()
        with closing(self.salvaged()) as sound:
            self.close()
            if log:
                files.write_bytes(aside.with_name(f"{aside.name}-wal"), log)
            files.write_bytes(aside, data)
            try:
                with files.replacing(self.path, as_bytes(sound)):
                    for ending in ("wal", "shm"):
                        self.path.with_name(f"{NAME}-{ending}").unlink(missing_ok=True)
            except DiskError:
                aside.unlink()  # Or every new try would leave another.
                raise
        return aside

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    @property
    def _identity(self) -> tuple[int, int] | None:
        with suppress(OSError):
            status = self.path.stat()
            return status.st_dev, status.st_ino
        return None

    def _contents(self) -> tuple[bytes, bytes]:
        return self.path.read_bytes(), self._log.read_bytes() if self._log.exists() else b""


def _open(path: Path, options: str) -> sqlite3.Connection:
    # With an empty host, so that a Windows share is read as a path.
    address = "file://" + quote(os.fsencode(f"/{path.as_posix().removeprefix('/')}"))
    database = sqlite3.connect(f"{address}?{options}", uri=True, timeout=0, isolation_level=None)
    try:
        if (found := format_of(database)) > FORMAT:
            raise NewerFormatError(found, FORMAT)
    except (sqlite3.Error, ValueError):
        database.close()
        raise
    return database


def _in_memory(path: Path, options: str) -> sqlite3.Connection:
    copy = sqlite3.connect(":memory:", isolation_level=None)
    with closing(_open(path, options)) as source:
        source.execute("BEGIN")  # A backup would wait for ever for its own lock.
        format_of(source)
        source.backup(copy)
    with blaming_ourselves(copy), transaction(copy):
        upgrade(copy)
    return copy
