"""Books: answers worked out in advance, filed under the canonical key of their position.

A file is a header and then its records, sorted and compressed. A record is a key and an answer,
each a big-endian number of fixed size, so a look-up is a binary search and nothing is parsed.
"""

import struct
import zlib
from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ...paths import ASSETS
from ..rules.board import BOARDS, Board
from ..rules.symmetry import Key

FOLDER = ASSETS / "books"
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
    warning: str = ""  # For the player, if the book is empty because it could not be read.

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
    """The book that ships for a board, read once. If it is unusable: empty, with a warning."""
    return _read(book_path(board), BOARDS[board.name])  # One book serves every free square.


def encode(board: Board, entries: Mapping[Key, int]) -> bytes:
    key_size, answer_size = _key_size(board), _bytes_for(max(entries.values()).bit_length())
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
    return _bytes_for(2 * len(board.squares))


def _bytes_for(bits: int) -> int:
    return (bits + 7) // 8


@cache
def _read(path: Path, board: Board) -> Book:
    try:
        return decode(board, path.read_bytes())
    except FileNotFoundError:
        fault = "is missing"
    except OSError:
        fault = "cannot be read"
    except DamagedBookError:
        fault = "is damaged"
    return Book(warning=f"The opening book for {board.title} {fault}, so Master plays by search.")
