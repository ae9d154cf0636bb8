"""The quickest proof that a side can never make a row.

Give each of its open rows a pair of empty squares, with no square in two pairs. The defender then
answers a move on one square of a pair by taking the other, and so gets a piece into every row.
Rows that overlap on one line share their pair.
"""

from functools import cache

from .bitboard import Grid, Mask, Planes, mask_of, several, squares_in

Rows = int  # A set of rows, one bit each.


class Pairings:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._lines = _lines(grid)
        self._needs: dict[Rows, list[Mask]] = {}

    def find(self, attacker: Planes, empty: Mask) -> Mask | None:
        """The squares of a pairing that stops the attacker, even if it is to move."""
        rows = self._grid.open_rows(attacker)
        if rows not in self._needs:
            self._needs[rows] = [shared[rows & line] for line, shared in self._lines if rows & line]
        return _share_out(sorted([need & empty for need in self._needs[rows]], key=int.bit_count))


def _share_out(needs: list[Mask]) -> Mask | None:
    """Two squares of its own for each need, by augmenting paths; None if there are too few."""
    holders: dict[Mask, Mask] = {}  # For each square given out, the need that holds it.
    given = visited = 0

    def give(need: Mask) -> bool:
        nonlocal given, visited
        if spare := need & ~given:
            square = spare & -spare
            given |= square
            holders[square] = need
            return True
        while taken := need & ~visited:
            square = taken & -taken
            visited |= square
            if give(holders[square]):
                holders[square] = need
                return True
        return False

    for need in needs * 2:
        visited = 0
        if not give(need):
            return None
    return given


@cache
def _lines(grid: Grid) -> list[tuple[Rows, dict[Rows, Mask]]]:
    """The rows of each line, with the squares that every subset of them has in common."""
    rows = grid.row_masks[: grid.width]
    lines = {mask_of(at for at, other in enumerate(rows) if several(row & other)) for row in rows}
    return [(line, _common_squares(line, rows)) for line in sorted(lines)]


def _common_squares(line: Rows, rows: list[Mask]) -> dict[Rows, Mask]:
    common = {0: -1}
    for index in squares_in(line):
        common |= {subset | 1 << index: squares & rows[index] for subset, squares in common.items()}
    return common
