"""How promising each square looks: the sum of what the open rows through it are worth."""

from functools import cache, cached_property
from math import ceil
from operator import add, getitem

from ..rules.board import Board, Square
from .bitboard import Grid, Mask, Node, grid_of, squares_in

Worth = tuple[int, ...]  # Of an open row that lacks 1, 2, 3 and 4 pieces.
HEAVIEST = 255


class Scale:
    """Weighs all the squares at once, as the bytes of one long integer.

    Each byte of a side's planes stands for eight rows, and a table gives what they add to every
    square. No square's weight may pass a byte, or it would carry into its neighbour's.
    """

    def __init__(self, grid: Grid, own: Worth, opposing: Worth) -> None:
        self._grid, self._worths = grid, _fitted(grid.board, own, opposing)
        self._square_count = len(grid.through)
        self._plane_bits = len(grid.row_masks)

    @cached_property
    def _tables(self) -> list[list[int]]:
        """Built on first use, as an answer from a book needs none."""
        grid = self._grid
        rows = [sum(1 << 8 * at for at in squares_in(row)) for row in grid.row_masks]
        added = [
            worth[bit // grid.width] * row for worth in self._worths for bit, row in enumerate(rows)
        ]
        return [_subset_sums(added[bit : bit + 8]) for bit in range(0, len(added), 8)]

    def weights(self, node: Node) -> bytes:
        """For each square, its weight for the side to move."""
        planes = (node[0] | node[1] << self._plane_bits).to_bytes(len(self._tables), "little")
        total: int = sum(map(getitem, self._tables, planes))
        return total.to_bytes(self._square_count, "little")

    def ranked(self, node: Node, moves: Mask) -> list[Square]:
        """The moves, heaviest first."""
        return sorted(squares_in(moves), key=self.weights(node).__getitem__, reverse=True)


def scale_of(grid: Grid, own: Worth, opposing: Worth) -> Scale:
    return _scale_of(grid.bare_board, own, opposing)  # One serves every free square.


@cache
def _scale_of(board: Board, own: Worth, opposing: Worth) -> Scale:
    return Scale(grid_of(board), own, opposing)


def _fitted(board: Board, own: Worth, opposing: Worth) -> list[Worth]:
    """Rows that lack more than four pieces count a little, and crowded boards are scaled down."""
    own, opposing = (worth + (min(worth[-1], 1),) * board.row_length for worth in (own, opposing))
    untouched = board.row_length - 1 - board.has_free_square  # Such rows count for both sides.
    heaviest_row = max(*own, *opposing, *map(add, own[untouched:], opposing[untouched:]), 1)
    divisor = ceil(heaviest_row / (HEAVIEST // max(map(len, board.rows_through))))
    return [tuple(each // divisor for each in worth) for worth in (own, opposing)]


def _subset_sums(numbers: list[int]) -> list[int]:
    sums = [0]
    for number in numbers:
        sums += [total + number for total in sums] if number else sums
    return sums
