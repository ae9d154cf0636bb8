"""What the 4x4x4 book proves: that the opener wins, and by which moves.

The book holds a winning move for every position of the proof in which the opener is to move and
has no forcing win. The rest of the proof is forcing wins, which are found by search.
"""

from ..rules.board import Square
from ..rules.position import Position
from ..rules.symmetry import canonical_views
from .book import book_of
from .values import Value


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
