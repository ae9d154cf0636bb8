"""Reads what is left of a damaged database, however its header and its trees have suffered.

Rows lie in leaf pages, each of which can be read by itself: it is made the only page of a blank
table, and SQLite does the rest. Deleted rows stay deleted, as the database zeroes them.
"""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from typing import Any

from .schema import PAGE_SIZE

RowCheck = Callable[[str, Sequence[Any]], object]  # Raises ValueError for a bad row of a table.
_LEAF = b"\x0d"
_WIDEST = 16
_PAST_THE_END = b"\0"  # What the blank table gives for the columns that a row lacks.
_LOG_HEADER, _FRAME_HEADER = 32, 24


def salvage(data: bytes, log: bytes, into: sqlite3.Connection, check: RowCheck) -> None:
    """`log` is the write-ahead log, and `into` has the empty tables."""
    names = [
        name for (name,) in into.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
    ]
    tables = {len(columns := _columns(into, name)): (name, columns) for name in names}
    for rowid, *values in _loose_rows(_pages(data, log)):
        with suppress(KeyError, ValueError, sqlite3.Error):
            table, columns = tables[len(values)]
            check(table, values)
            marks = ", ?" * len(values)
            statement = f"INSERT INTO {table} (rowid, {', '.join(columns)}) VALUES (?{marks})"
            into.execute(statement, (rowid, *values))


def _columns(database: sqlite3.Connection, table: str) -> list[str]:
    return [column[1] for column in database.execute(f"PRAGMA table_info({table})")]


def _pages(data: bytes, log: bytes) -> list[bytes]:
    pages = {
        at // PAGE_SIZE + 1: data[at : at + PAGE_SIZE] for at in range(0, len(data), PAGE_SIZE)
    }
    for at in range(_LOG_HEADER, len(log), _FRAME_HEADER + PAGE_SIZE):
        frame = log[at : at + _FRAME_HEADER + PAGE_SIZE]
        is_current = frame[8:16] == log[16:24]  # Older frames have another salt.
        if is_current and len(frame) == _FRAME_HEADER + PAGE_SIZE:
            pages[int.from_bytes(frame[:4])] = frame[_FRAME_HEADER:]
    return [page.ljust(PAGE_SIZE, b"\0") for page in pages.values() if page.startswith(_LEAF)]


def _loose_rows(pages: list[bytes]) -> Iterator[list[Any]]:
    with closing(sqlite3.connect(":memory:")) as blank:
        blank.text_factory = lambda text: text.decode(errors="replace")
        columns = ", ".join(f"c{number} DEFAULT x'00'" for number in range(_WIDEST))
        blank.executescript(f"PRAGMA page_size = {PAGE_SIZE}; CREATE TABLE loose ({columns})")
        first_page = blank.serialize()[:PAGE_SIZE]
        for page in pages:
            blank.deserialize(first_page + page)
            with (
                suppress(sqlite3.Error),
                closing(blank.execute("SELECT rowid, * FROM loose")) as rows,
            ):
                yield from ([value for value in row if value != _PAST_THE_END] for row in rows)
