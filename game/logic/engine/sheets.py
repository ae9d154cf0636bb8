"""The flat sheets that cut through a cube: its layers, its walls, and six slanting ones.

An early forcing win needs three or four pieces in one sheet, and an opposing piece there mostly
spoils it. So a guard on the sheets stops a memorised start before any search could see it.
"""

from functools import cache

from ..rules.board import Board, Square
from ..rules.planes import planes_of
from ..rules.position import Position

DANGER = (0, 2, 12, 24)  # Of a sheet in which the other side has 0, 1, 2 and more pieces.
GUARDED = 0.25  # What each piece of one's own leaves of that danger.


def sheet_dangers(position: Position) -> list[float]:
    """For each square, the danger to the side to move in the sheets through it."""
    me = position.to_move
    mine, theirs = position.moves[me::2], position.moves[1 - me :: 2]
    dangers = [0.0] * len(position.board.squares)
    for sheet in sheets_of(position.board):
        attackers = min(len(sheet.intersection(theirs)), len(DANGER) - 1)
        danger = DANGER[attackers] * GUARDED ** len(sheet.intersection(mine))
        for square in sheet:
            dangers[square] += danger
    return dangers


@cache
def sheets_of(board: Board) -> list[frozenset[Square]]:
    return [frozenset(plane.squares) for plane in planes_of(board)]
