"""Positions as a few integers, for the inner loops of the searches.

A side's *planes* are one integer with a bit for each row that it can still fill. The lowest
`width` bits are the rows that lack one piece, the next `width` those that lack two, and so on.
A move therefore shifts the mover's rows through its square down one plane, and clears those rows
from the opponent's planes. The free square is simply left out of its rows.

A *mask* is a set of squares, one bit each.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from itertools import chain

from ...rules.board import Board, Square
from ...rules.position import Position

Planes = int
Mask = int
Node = tuple[Planes, Planes, Mask]  # The side to move, its opponent, and the empty squares.


def mask_of(squares: Iterable[Square]) -> Mask:
    return sum(1 << square for square in squares)


def squares_in(mask: Mask) -> list[Square]:
    squares: list[Square] = []
    first = 0
    while mask:
        squares += _squares_in_byte(mask & 255, first)
        mask >>= 8
        first += 8
    return squares


@cache
def _squares_in_byte(byte: int, first: Square) -> tuple[Square, ...]:
    return tuple(first + bit for bit in range(8) if byte >> bit & 1)


def several(mask: Mask) -> bool:
    return mask & (mask - 1) != 0


def passed(node: Node) -> Node:
    """The same pieces with the other side to move: the way to ask what it threatens."""
    mine, theirs, empty = node
    return theirs, mine, empty


class Grid:
    """The tables of one board, and the operations on its planes."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.bare_board = replace(board, free=None)
        self.width = len(board.rows)
        self.ones = (1 << self.width) - 1  # The plane of rows that lack one piece.
        self.twos = self.ones << self.width
        self.threes = self.twos << self.width
        rows = [mask_of(at for at in row if at != board.free) for row in board.rows]
        self.row_masks = rows * board.row_length  # For each bit of the planes.
        self.through = [
            mask_of(bit for bit, row in enumerate(self.row_masks) if row >> square & 1)
            for square in board.squares
        ]
        self.in_line_with = [mask_of(set(chain(*rows))) for rows in board.rows_through]
        self.empty_board = mask_of(Position(board).empty_squares)
        self.start = mask_of(
            (row.bit_count() - 1) * self.width + index for index, row in enumerate(rows)
        )

    def node(self, position: Position) -> Node:
        node = self.start, self.start, self.empty_board
        for square in position.moves:
            node = self.play(node, square)
        return node

    def play(self, node: Node, square: Square) -> Node:
        mine, theirs, empty = node
        through = self.through[square]
        advanced = mine & through
        return theirs & ~through, mine ^ advanced | advanced >> self.width, empty ^ 1 << square

    def open_rows(self, planes: Planes) -> int:
        """A side's open rows as one plane, whatever they lack."""
        rows = 0
        while planes:
            rows |= planes
            planes >>= self.width
        return rows & self.ones

    def gaps(self, rows: Planes, empty: Mask) -> Mask:
        """The empty squares of these rows."""
        squares = 0
        while rows:
            bit = rows.bit_length() - 1
            squares |= self.row_masks[bit]
            rows ^= 1 << bit
        return squares & empty

    def wins(self, node: Node) -> Mask:
        """The squares that complete a row for the side to move."""
        return self.gaps(node[0] & self.ones, node[2])

    def blocks(self, node: Node) -> Mask:
        """The squares on which the opponent threatens to complete a row."""
        return self.gaps(node[1] & self.ones, node[2])

    def threat_moves(self, node: Node) -> Mask:
        """The squares that make a new threat for the side to move."""
        return self.gaps(node[0] & self.twos, node[2])


@cache
def grid_of(board: Board) -> Grid:
    return Grid(board)
