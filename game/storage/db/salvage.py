"""Reads what is left of a damaged database, however its header and its trees have suffered.

Rows lie in leaf pages, each of which can be read by itself: it is made the only page of a blank
table, and SQLite does the rest. The other pages keep their places, as a long row runs on into them.
Deleted rows stay deleted, as the database zeroes them.
"""

import re
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from .. import files
from .schema import FORMAT, PAGE_SIZE, columns_of, upgrade

RowCheck = Callable[[str, dict[str, Any]], object]  # Raises ValueError for a bad row of a table.
_LEAF = b"\x0d"
_WIDEST = 32
_UNTAGGED = {13: "games", 2: "variations", 6: "old_counts", 3: "facts"}  # Format 2, by width.
_PAST_THE_END = b"\0"  # What the blank table gives for the columns that a row lacks.
_PAGE_COUNT = slice(28, 32)  # In the file's header. If it is 0, SQLite goes by the file's size.
LOG_HEADER, _FRAME_HEADER = 32, 24


def salvage(data: bytes, log: bytes, into: sqlite3.Connection, check: RowCheck) -> None:
    """`log` is the write-ahead log. `into` is empty, and takes each format's rows on its way up."""
    rows = [(*_origin(row[1:]), row) for row in _loose_rows(_pages(data, log))]
    for version in range(FORMAT + 1):
        upgrade(into, version)
        for table, row in ((table, row) for made_in, table, row in rows if made_in == version):
            with suppress(KeyError, ValueError, sqlite3.Error):
                named = dict(zip(["rowid", *columns_of(into, table)], row, strict=True))
                check(table, named)
                marks = ", ".join("?" * len(row))
                into.execute(f"INSERT INTO {table} ({', '.join(named)}) VALUES ({marks})", row)


def as_bytes(database: sqlite3.Connection) -> bytes:
    """Through a file, since some builds of Python lack `serialize`."""
    with files.scratch_folder() as scratch:
        with closing(sqlite3.connect(scratch / "copy")) as copy:
            database.backup(copy)
        return (scratch / "copy").read_bytes()


def _origin(values: list[Any]) -> tuple[int, str]:
    """The format and the table of a row."""
    if values and (tag := re.fullmatch(r"(\d{1,3}):(\w+)", str(values[0]))):
        return int(tag[1]), tag[2]
    return 2, _UNTAGGED.get(len(values), "")


def _pages(data: bytes, log: bytes) -> dict[int, bytes]:
    """By their numbers, from 1."""
    pages = {
        at // PAGE_SIZE + 1: data[at : at + PAGE_SIZE] for at in range(0, len(data), PAGE_SIZE)
    }
    uncommitted = {}
    for at in range(LOG_HEADER, len(log), _FRAME_HEADER + PAGE_SIZE):
        frame = log[at : at + _FRAME_HEADER + PAGE_SIZE]
        is_current = frame[8:16] == log[16:24]  # Older frames have another salt.
        if is_current and len(frame) == _FRAME_HEADER + PAGE_SIZE:
            uncommitted[int.from_bytes(frame[:4])] = frame[_FRAME_HEADER:]
            if any(frame[4:8]):  # It ends a transaction.
                pages |= uncommitted
                uncommitted.clear()
    return {number: page.ljust(PAGE_SIZE, b"\0") for number, page in pages.items()}


def _loose_rows(pages: dict[int, bytes]) -> Iterator[list[Any]]:
    with closing(sqlite3.connect(":memory:")) as blank:
        columns = ", ".join(f"c{number} DEFAULT x'00'" for number in range(_WIDEST))
        blank.executescript(f"PRAGMA page_size = {PAGE_SIZE}; CREATE TABLE loose ({columns})")
        first_page = bytearray(as_bytes(blank)[:PAGE_SIZE])
    first_page[_PAGE_COUNT] = bytes(4)
    with files.scratch_folder() as scratch, (scratch / "pages").open("wb") as file:
        file.write(first_page)
        file.writelines(pages.get(at, bytes(PAGE_SIZE)) for at in range(2, len(pages) + 2))
        for leaf in (page for page in pages.values() if page.startswith(_LEAF)):
            file.seek(PAGE_SIZE)
            file.write(leaf)
            file.flush()
            yield from _rows_of_table(scratch / "pages")


def _rows_of_table(path: Path) -> Iterator[list[Any]]:
    """One at a time, as a row that cannot be read ends its query."""
    with suppress(sqlite3.Error), closing(sqlite3.connect(path)) as table:
        table.text_factory = lambda text: text.decode(errors="replace")
        for skipped in range(table.execute("SELECT count(*) FROM loose").fetchone()[0]):
            with suppress(sqlite3.Error):
                query = "SELECT rowid, * FROM loose LIMIT 1 OFFSET ?"
                for row in table.execute(query, [skipped]).fetchall():
                    yield [value for value in row if value != _PAST_THE_END]
