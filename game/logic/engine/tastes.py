"""What Master likes in a quiet move on a large board, early in the game and later.

The numbers were fitted to the results of games as second player, and then rounded. They say that
a side which only blocks is slowly overrun, and that an attack needs a plane to itself.
"""

from dataclasses import dataclass
from functools import cache

from ..rules.board import Board, Square
from ..rules.planes import planes_of
from ..rules.position import Position
from .bitboard import Mask, grid_of, mask_of
from .weights import Worth, scale_of

EARLY_MOVES = 8
CROWD = 3  # More pieces of one side in a plane make no further difference.


@dataclass(frozen=True, slots=True)
class Taste:
    own: Worth  # For each open row through the square,
    opposing: Worth
    any_row: float  # and for each row, open or not.
    planes: tuple[tuple[int, ...], ...]  # For each plane through it, by own and opposing pieces.
    # By what the move leaves the opponent:
    pressure: float  # It has a forcing win to stop.
    best_reply: float  # For each unit of weight of its heaviest quiet move,
    forgone: float  # and for each by which its heaviest safe one is lighter.
    no_reply: float  # It has no safe quiet move.


EARLY = Taste(
    own=(0, 0, 8, 1),
    opposing=(0, 2, 2, 0),
    any_row=2,
    planes=((4, -2, 4, 0), (2, -1, -3, 0), (3, -1, -3, 1), (0, -2, 0, 0)),
    pressure=3,
    best_reply=-1,
    forgone=1.6,
    no_reply=10,
)
LATE = Taste(
    own=(0, 0, 4, 3),
    opposing=(0, 4, 1, 0),
    any_row=1.3,
    planes=((0, 1, -1, 0), (3, 2, 2, 2), (-1, 2, 1, 2), (-4, -3, 2, -1)),
    pressure=0,
    best_reply=-0.4,
    forgone=0.8,
    no_reply=4,
)


def taste_for(position: Position) -> Taste:
    return EARLY if len(position.moves) < EARLY_MOVES else LATE


def first_looks(position: Position) -> list[float]:
    """For each square, how the side to move likes its rows and planes."""
    board, me, taste = position.board, position.to_move, taste_for(position)
    grid = grid_of(board)
    weights = scale_of(grid, taste.own, taste.opposing).weights(grid.node(position))
    looks = [weights[at] + taste.any_row * len(board.rows_through[at]) for at in board.squares]
    sides = mask_of(position.moves[me::2]), mask_of(position.moves[1 - me :: 2])
    for plane, squares in _planes(board):
        own, opposing = (min((plane & side).bit_count(), CROWD) for side in sides)
        for square in squares:
            looks[square] += taste.planes[own][opposing]
    return looks


@cache
def _planes(board: Board) -> list[tuple[Mask, tuple[Square, ...]]]:
    return [(mask_of(plane.squares), plane.squares) for plane in planes_of(board)]
