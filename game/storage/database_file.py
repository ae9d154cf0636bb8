"""The database on disk: opening it, copying it into memory, and replacing it once it is damaged."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from urllib.parse import quote

from . import files
from .errors import DamageError, DiskError, FileFault, NewerFormatError
from .salvage import RowCheck, salvage
from .schema import FORMAT, PAGE_SIZE, create_tables, format_of

NAME = "fourfold.sqlite"
# Any other error says that the file itself is wrong.
_PASSING_TROUBLE = {
    sqlite3.SQLITE_BUSY: FileFault.LOCKED,
    sqlite3.SQLITE_LOCKED: FileFault.LOCKED,
    sqlite3.SQLITE_PROTOCOL: FileFault.LOCKED,
    sqlite3.SQLITE_FULL: FileFault.DISK_FULL,
    sqlite3.SQLITE_NOMEM: FileFault.NO_ACCESS,
    sqlite3.SQLITE_IOERR: FileFault.NO_ACCESS,
    sqlite3.SQLITE_CANTOPEN: FileFault.NO_ACCESS,
    sqlite3.SQLITE_PERM: FileFault.READ_ONLY,
    sqlite3.SQLITE_READONLY: FileFault.READ_ONLY,
}


@contextmanager
def as_our_errors() -> Iterator[None]:
    try:
        yield
    except sqlite3.ProgrammingError:
        raise
    except sqlite3.Error as error:
        if fault := _PASSING_TROUBLE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
            raise DiskError(fault) from None
        raise DamageError from None
    except OSError as error:
        raise DiskError.of(error) from None


@contextmanager
def transaction(database: sqlite3.Connection) -> Iterator[None]:
    database.execute("BEGIN IMMEDIATE")
    with database:
        yield


def empty_database() -> sqlite3.Connection:
    database = sqlite3.connect(":memory:", isolation_level=None)
    database.execute(f"PRAGMA page_size = {PAGE_SIZE}")
    create_tables(database)
    return database


class DatabaseFile:
    def __init__(self, folder: Path, check: RowCheck) -> None:
        self.path = folder / NAME
        self._log = folder / f"{NAME}-wal"
        self._check = check
        self._connection: sqlite3.Connection | None = None
        self._opened: tuple[int, int] | None = None

    @property
    def exists(self) -> bool:
        return self._identity is not None

    def connection(self) -> sqlite3.Connection:
        if self._connection and self._identity != self._opened:  # Replaced by another copy.
            self.close()
        if self._connection is None:
            files.make_folder(self.path.parent)
            database = self._connection = self._open("mode=rwc")
            self._opened = self._identity
            # The log makes a save one write and one sync, and lets others read meanwhile.
            database.executescript(
                f"PRAGMA page_size = {PAGE_SIZE}; PRAGMA journal_mode = WAL;"
                "PRAGMA synchronous = FULL; PRAGMA secure_delete = ON"
            )
            if format_of(database) == 0:
                with transaction(database):
                    create_tables(database)
        return self._connection

    def copy(self) -> sqlite3.Connection:
        """In memory. Raises InputError."""
        for options in ("mode=rw", "immutable=1"):  # The second needs no lock and no log.
            with suppress(DiskError), as_our_errors(), closing(self._open(options)) as source:
                copy = sqlite3.connect(":memory:", isolation_level=None)
                source.execute("BEGIN")  # A backup would wait for ever for its own lock.
                format_of(source)
                source.backup(copy)
                create_tables(copy)
                return copy
        raise DiskError(FileFault.NO_ACCESS)

    def salvaged(self) -> sqlite3.Connection:
        """In memory: all that can still be read."""
        database = empty_database()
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
                with files.replacing(self.path, sound.serialize()):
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

    def _open(self, options: str) -> sqlite3.Connection:
        # With an empty host, so that a Windows share is read as a path.
        address = "file://" + quote(os.fsencode(f"/{self.path.as_posix().removeprefix('/')}"))
        database = sqlite3.connect(
            f"{address}?{options}", uri=True, timeout=0, isolation_level=None
        )
        try:
            if (found := format_of(database)) > FORMAT:
                raise NewerFormatError(found, FORMAT)
        except (sqlite3.Error, NewerFormatError):
            database.close()
            raise
        return database
