"""All that this process has proved, so that no later answer says less than an earlier one.

A position is filed under the least of its mirror images. Its record is that key, the value and a
move that keeps it. Records lie end to end in buckets of a fixed size, which bounds the memory at a
sixth of a dictionary's. An answer goes to the front of its bucket and a mere step of a proof to the
middle, so steps push out only each other and the oldest answers.
"""

from array import array
from dataclasses import replace
from functools import cache
from mmap import ACCESS_COPY, mmap
from struct import Struct
from typing import NamedTuple
from zlib import crc32

from ..rules.board import Board, Square
from ..rules.symmetry import Symmetry, symmetries
from .books import book_of
from .values import Line, Value

BUCKETS = 4096
BUCKET_RECORDS = 32
_VALUES = tuple(Value)


class Proof(NamedTuple):
    value: Value  # For the side to move.
    move: Square  # It keeps a win or a draw, and otherwise means nothing.


UNPROVED = Proof(Value.UNKNOWN, 0)


class Buckets:
    """In one block, as thousands that grew apart would leave more in holes than they hold."""

    def __init__(self, board: Board) -> None:
        self.record_size = _key_size(board) + 2
        self._room = BUCKET_RECORDS * self.record_size
        # It takes no memory until it is written, and a forked process gets its own.
        self._block = mmap(-1, BUCKETS * self._room, access=ACCESS_COPY)
        self._used = array("H", [0]) * BUCKETS

    def __getitem__(self, index: int) -> bytes:
        start = index * self._room
        return self._block[start : start + self._used[index]]

    def __setitem__(self, index: int, records: bytes) -> None:
        """Those that do not fit are dropped."""
        start, used = index * self._room, min(len(records), self._room)
        self._block[start : start + used], self._used[index] = records[:used], used


class ProofStore:
    """Of one board. A position is given by its moves."""

    def __init__(self, board: Board, buckets: Buckets) -> None:
        self._board, self._buckets = board, buckets
        self._symmetries = symmetries(board)
        self._keys, self._pieces = _image_tables(replace(board, free=None))
        self._start = 0 if board.free is None else sum(side[board.free] for side in self._pieces)
        self._record_size = buckets.record_size

    def get(self, moves: Line) -> Proof:
        return self._get(*self._canonical(moves))

    def winning_move(self, moves: Line) -> Square | None:
        """From here, or from the cube's book, which has the same keys."""
        key, view = self._canonical(moves)
        if (proof := self._get(key, view)).value is Value.WIN:
            return proof.move
        move = book_of(self._board).get(int.from_bytes(key)) if self._board.is_cube else None
        return None if move is None else view.index(move)

    def add(self, moves: Line, value: Value, move: Square, is_step: bool = False) -> None:
        """A win is also a loss after its move, and a loss is a win one move before."""
        if value is not Value.UNKNOWN:
            self._put(moves, value, move, is_step)
        if value is Value.WIN:
            self._put((*moves, move), Value.LOSS, move, is_step)
        elif value is Value.LOSS and moves:
            self._put(moves[:-1], Value.WIN, moves[-1], is_step)

    def backed_up(self, moves: Line, empty: Line) -> Proof:
        """What follows for a position from those one move on."""
        move_for = {self.get((*moves, move)).value.opposite: move for move in empty}
        value = next(best for best in Value.best_first() if best in move_for)
        return Proof(value, move_for[value])

    def _get(self, key: bytes, view: Symmetry) -> Proof:
        bucket = self._buckets[crc32(key) % BUCKETS]
        if (at := self._find(key, bucket)) < 0:
            return UNPROVED
        value, move = bucket[at + len(key) : at + self._record_size]
        return Proof(_VALUES[value], view.index(move))

    def _put(self, moves: Line, value: Value, move: Square, is_step: bool) -> None:
        key, view = self._canonical(moves)
        index, size = crc32(key) % BUCKETS, self._record_size
        bucket = self._buckets[index]
        record = key + bytes((_VALUES.index(value), view[move]))
        if (at := self._find(key, bucket)) >= 0:
            if is_step:
                return
            record, bucket = bucket[at : at + size], bucket[:at] + bucket[at + size :]
        place = BUCKET_RECORDS // 2 * size if is_step else 0
        self._buckets[index] = bucket[:place] + record + bucket[place:]

    def _find(self, key: bytes, bucket: bytes) -> int:
        at = bucket.find(key)
        while at > 0 and at % self._record_size:
            at = bucket.find(key, at + 1)
        return at

    def _canonical(self, moves: Line) -> tuple[bytes, Symmetry]:
        opener, replier = (side.__getitem__ for side in self._pieces)
        images = sum(map(replier, moves[1::2]), sum(map(opener, moves[::2]), self._start))
        keys = self._keys.unpack(images.to_bytes(self._keys.size))
        key = min(keys)
        return key, self._symmetries[keys.index(key)]


def proofs_of(board: Board) -> ProofStore:
    return ProofStore(board, _buckets_of(replace(board, free=None)))


def forget_proofs() -> None:
    """For a measurement or a test that must not profit from the one before."""
    _buckets_of.cache_clear()


@cache
def _buckets_of(board: Board) -> Buckets:
    return Buckets(board)


def _key_size(board: Board) -> int:
    return (2 * len(board.squares) + 7) // 8


@cache
def _image_tables(board: Board) -> tuple[Struct, list[list[int]]]:
    """The keys of all mirror images side by side in one integer: its layout, and for each side
    and square what such a piece adds to it.
    """
    count, views = len(board.squares), symmetries(board)
    size = _key_size(board)
    pieces = [
        [
            int.from_bytes(b"".join((1 << shift + view[at]).to_bytes(size) for view in views))
            for at in board.squares
        ]
        for shift in (0, count)
    ]
    return Struct(f"{size}s" * len(views)), pieces
