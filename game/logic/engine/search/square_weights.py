"""How promising each square looks: the sum of what the open rows through it are worth."""

from functools import cache, cached_property
from math import ceil
from operator import add, getitem

from ...rules.board import Board, Square
from .bitboard import Grid, Mask, Node, grid_of, squares_in

RowWeights = tuple[int, ...]  # Of an open row that lacks 1, 2, 3 and 4 pieces.
HEAVIEST = 255


class SquareWeights:
    """Weighs all the squares at once, as the bytes of one long integer.

    Each byte of a side's planes stands for eight rows, and a table gives what they add to every
    square. No square's weight may pass a byte, or it would carry into its neighbour's.
    """

    def __init__(self, grid: Grid, own: RowWeights, opposing: RowWeights) -> None:
        self._grid, self._worths = grid, _within_a_byte(grid.board, own, opposing)
        self._square_count = len(grid.through)

    @cached_property
    def _planes(self) -> list[tuple[int, int, int]]:
        """Those that count: the side, the plane's first bit, and the weight of each of its rows."""
        grid = self._grid
        return [
            (side, plane * grid.width, weight)
            for side, weights in enumerate(self._worths)
            for plane, weight in enumerate(weights[: grid.board.row_length])
            if weight
        ]

    def weights(self, node: Node) -> bytes:
        """For each square, its weight for the side to move."""
        tables, ones, total = _row_counts(self._grid), self._grid.ones, 0
        for side, first, weight in self._planes:
            if rows := node[side] >> first & ones:
                total += weight * sum(map(getitem, tables, rows.to_bytes(len(tables), "little")))
        return total.to_bytes(self._square_count, "little")

    def ranked(self, node: Node, moves: Mask) -> list[Square]:
        """The moves, heaviest first."""
        return sorted(squares_in(moves), key=self.weights(node).__getitem__, reverse=True)


def scale_of(grid: Grid, own: RowWeights, opposing: RowWeights) -> SquareWeights:
    return _scale_of(grid.bare_board, own, opposing)  # One serves every free square.


@cache
def _scale_of(board: Board, own: RowWeights, opposing: RowWeights) -> SquareWeights:
    return SquareWeights(grid_of(board), own, opposing)


def _within_a_byte(board: Board, own: RowWeights, opposing: RowWeights) -> list[RowWeights]:
    """Rows that lack more than four pieces count a little, and crowded boards are scaled down."""
    own, opposing = (worth + (min(worth[-1], 1),) * board.row_length for worth in (own, opposing))
    untouched = board.row_length - 1 - board.has_free_square  # Such rows count for both sides.
    heaviest_row = max(*own, *opposing, *map(add, own[untouched:], opposing[untouched:]), 1)
    divisor = ceil(heaviest_row / (HEAVIEST // max(map(len, board.rows_through))))
    return [tuple(each // divisor for each in worth) for worth in (own, opposing)]


@cache
def _row_counts(grid: Grid) -> list[list[int]]:
    """One set of tables serves all weights, as a set for each would take a megabyte."""
    rows = [sum(1 << 8 * at for at in squares_in(row)) for row in grid.row_masks[: grid.width]]
    return [_subset_sums(rows[bit : bit + 8]) for bit in range(0, len(rows), 8)]


def _subset_sums(numbers: list[int]) -> list[int]:
    sums = [0]
    for number in numbers:
        sums += [total + number for total in sums] if number else sums
    return sums
