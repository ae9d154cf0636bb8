"""The text of an export (docs/formats.md): a line of JSON for each thing that is kept."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from ...logic.rules.errors import AT_LINE, N_, NotationError, located
from ..errors_and_notices import NewerFormatError

FORMAT = 1
MARK = '{"fourfold":'  # Every line starts so.
Row = dict[str, Any]
Contents = dict[str, list[Row]]  # By kind.
KINDS = {
    "players": ("id", "name", "removed"),
    "waiting": ("challenger", "defender", "game", "saved"),
    "games": ("challenger", "defender", "in_record", "saved", "variations"),
    "studies": ("id", "person", "changed", "saved"),
    "old_counts": ("person", "part", "board", "level", "result", "helped", "count"),
    "opponents": ("person", "board", "level"),
    "solved": ("person", "key", "stars"),
    "bookmarks": ("person", "key", "moves", "stars"),
    "drills": ("person", "key", "box", "day"),
    "examined_games": ("person", "game", "puzzle"),
}
NUMBERS = {"removed", "in_record", "changed", "part", "helped", "count", "stars", "box", "day"}
_LARGEST = 2**40
_NOT_OURS = N_("it is not part of an export")


def format_export(contents: Contents) -> str:
    """In ASCII, which no editor or mail program reads in another way."""
    rows = [{"fourfold": kind, **row} for kind in KINDS for row in contents[kind]]
    first, last = {"fourfold": "export", "format": FORMAT}, {"fourfold": "end", "count": len(rows)}
    return "".join(f"{json.dumps(row)}\n" for row in (first, *rows, last))


def parse_export(lines: list[str]) -> Iterator[tuple[int, str, Row]]:
    """Each row with its line's number and its kind. Raises InputError."""
    numbered = [(number, line) for number, line in enumerate(lines, start=1) if line.strip()]
    match _object(numbered[0][1]), _object(numbered[-1][1]):
        case {"fourfold": "export", "format": int(version)}, _ if version > FORMAT:
            raise NewerFormatError(version, FORMAT)
        case {"fourfold": "export", "format": int()}, {"fourfold": "end", "count": count}:
            if count != len(numbered) - 2:
                raise NotationError(N_("lines have been lost or added since it was exported"))
        case {"fourfold": "export", "format": int()}, _:
            raise NotationError(N_("it is cut short, or does not end as an export does"))
        case _:
            raise NotationError(N_("it does not begin as an export does"))
    for number, line in numbered[1:-1]:
        row = _object(line)
        kind = str(row.pop("fourfold", ""))
        if not row or row.keys() != {*KINDS.get(kind, ())} or not all(map(_fits, row.items())):
            with located(AT_LINE, number):
                raise NotationError(_NOT_OURS)
        yield number, kind, row


def _object(line: str) -> Row:
    with suppress(ValueError, RecursionError):
        if isinstance(found := json.loads(line), dict):
            return found
    return {}


def _fits(item: tuple[str, object]) -> bool:
    """JSON can hold a huge number or half a surrogate pair, which the database cannot."""
    key, value = item
    if key in NUMBERS:
        return isinstance(value, int) and abs(value) < _LARGEST
    return isinstance(value, str) and value.encode(errors="replace").decode() == value
