"""Books: answers worked out in advance, filed under the canonical key of their position.

A file is a header and then its records, sorted and compressed. A record is a key and an answer,
each a big-endian number of fixed size, so a look-up is a binary search and nothing is parsed.
"""

import struct
import zlib
from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from math import ceil
from pathlib import Path

from ... import ASSETS
from ..rules.board import Board, Square
from ..rules.position import Position
from ..rules.symmetry import Key, canonical_views
from .values import BookFault, Value

FOLDER = ASSETS / "books"
# The boards that have a book, each with the most moves that a position in it has.
BOOK_MOVES = {"4x4x4": 64, "5x5": 4, "5x5-free": 3}
_MAGIC = b"FOURFOLD"
_VERSION = 1
# Magic, version, board name, bytes in an answer, number of records, CRC-32 of the records.
_HEADER = struct.Struct(">8sB8sBII")
_MOST_BYTES = 1 << 24  # A damaged file must not unpack into all of the memory.


class DamagedBookError(ValueError):
    """The bytes are not a whole book for this board."""


@dataclass(frozen=True, slots=True)
class Book:
    key_size: int = 1
    answer_size: int = 0
    records: bytes = b""
    fault: BookFault | None = None  # Why it is empty, if it should not be.

    def __len__(self) -> int:
        return len(self.records) // (self.key_size + self.answer_size)

    def get(self, key: Key) -> int | None:
        index = bisect_left(range(len(self)), key, key=lambda at: self._record(at)[0])
        found, answer = self._record(index)
        return answer if index < len(self) and found == key else None

    def entries(self) -> dict[Key, int]:
        return dict(map(self._record, range(len(self))))

    def _record(self, index: int) -> tuple[Key, int]:
        size = self.key_size + self.answer_size
        record = self.records[index * size : (index + 1) * size]
        return int.from_bytes(record[: self.key_size]), int.from_bytes(record[self.key_size :])


def book_path(board: Board) -> Path:
    return FOLDER / f"{board.name}.book"


def book_of(board: Board) -> Book:
    """The book that ships for a board, read once. It is empty if none does, or if unusable."""
    if board.name not in BOOK_MOVES:
        return Book()
    return _read(book_path(board), replace(board, free=None))  # One serves every free square.


def book_for(position: Position) -> Book:
    """The board's book, or an empty one if the game has gone beyond it."""
    is_covered = len(position.moves) <= BOOK_MOVES.get(position.board.name, 0)
    return book_of(position.board) if is_covered else Book()


def encode(board: Board, entries: Mapping[Key, int]) -> bytes:
    key_size, answer_size = _key_size(board), ceil(max(entries.values()).bit_length() / 8)
    records = b"".join(
        key.to_bytes(key_size) + entries[key].to_bytes(answer_size) for key in sorted(entries)
    )
    return _header(board, answer_size, records) + zlib.compress(records, level=9)


def decode(board: Board, data: bytes) -> Book:
    try:
        _, _, _, answer_size, _, _ = _HEADER.unpack_from(data)
        records = zlib.decompressobj().decompress(data[_HEADER.size :], _MOST_BYTES)
    except (struct.error, zlib.error) as error:
        raise DamagedBookError(str(error)) from error
    if not data.startswith(_header(board, answer_size, records)):
        raise DamagedBookError("the header does not match the board and the records")
    return Book(_key_size(board), answer_size, records)


def _header(board: Board, answer_size: int, records: bytes) -> bytes:
    count = len(records) // (_key_size(board) + answer_size)
    checksum = zlib.crc32(records, answer_size)
    return _HEADER.pack(_MAGIC, _VERSION, board.name.encode(), answer_size, count, checksum)


def _key_size(board: Board) -> int:
    return ceil(2 * len(board.squares) / 8)


@cache
def _read(path: Path, board: Board) -> Book:
    try:
        return decode(board, path.read_bytes())
    except FileNotFoundError:
        return Book(fault=BookFault.MISSING)
    except OSError:
        return Book(fault=BookFault.UNREADABLE)
    except DamagedBookError:
        return Book(fault=BookFault.DAMAGED)


def book_moves(position: Position) -> list[Square]:
    """The book's winning move, with its mirror images in this position; [] outside the book."""
    if position.to_move != 0 or not (position.board.is_cube and book_of(position.board)):
        return []
    key, views = canonical_views(position)
    move = book_of(position.board).get(key)
    return [] if move is None else sorted({view.index(move) for view in views})


def book_value(position: Position) -> Value:
    """For the side to move: WIN in the book, LOSS just after one of its moves, else UNKNOWN."""
    if book_moves(position):
        return Value.WIN
    if position.moves and position.moves[-1] in book_moves(position.after(-1)):
        return Value.LOSS
    return Value.UNKNOWN
