"""The habits that tell the opponents apart. Each is a liking for some of the squares."""

from collections.abc import Callable, Iterable
from enum import StrEnum, auto

from ..rules.board import Board, Square
from ..rules.position import Position
from .bitboard import grid_of, squares_in
from .eyesight import RowKind, row_kind


class Manner(StrEnum):
    EDGES = auto()
    CORNERS = auto()
    MIRRORS = auto()
    HUDDLES = auto()
    TOP_DOWN = auto()
    THREATENS = auto()
    DEFENDS = auto()
    LEAPS = auto()
    SLANTS = auto()
    MIDDLE = auto()
    FOLLOWS = auto()


def liked_squares(manner: Manner, position: Position) -> set[Square]:
    """The empty squares that a manner draws the side to move to. There may be none."""
    return set(_LIKINGS[manner](position)).intersection(position.empty_squares)


def _edges(position: Position) -> Iterable[Square]:
    return _with_walls(position, position.board.dimensions - 1)


def _corners(position: Position) -> Iterable[Square]:
    return _with_walls(position, position.board.dimensions)


def _middle(position: Position) -> Iterable[Square]:
    return _with_walls(position, 0)


def _mirrors(position: Position) -> Iterable[Square]:
    """Opposite the other side's last move, through the centre of the board."""
    return (position.board.squares[-1] - last for last in position.moves[-1:])


def _huddles(position: Position) -> Iterable[Square]:
    return _beside(position, position.moves[-2:-1])


def _follows(position: Position) -> Iterable[Square]:
    return _beside(position, position.moves[-1:])


def _leaps(position: Position) -> Iterable[Square]:
    """More than half way across the board from its own last move."""
    board = position.board
    return (
        square
        for last in position.moves[-2:-1]
        for square in position.empty_squares
        if sum(_offsets(board, last, square)) > (board.side - 1) * board.dimensions / 2
    )


def _top_down(position: Position) -> Iterable[Square]:
    """The highest layer that has room, or on a flat board the highest row."""
    size = len(position.board.squares) // position.board.side
    first = position.empty_squares[0] // size * size
    return range(first, first + size)


def _threatens(position: Position) -> Iterable[Square]:
    grid = grid_of(position.board)
    return squares_in(grid.threat_moves(grid.node(position)))


def _defends(position: Position) -> Iterable[Square]:
    """In the rows that the other side has come furthest with."""
    rows = [position.missing(row) for row in position.open_rows(1 - position.to_move)]
    begun = [gaps for gaps in rows if 1 < len(gaps) < position.board.row_length]
    fewest = min(map(len, begun), default=0)
    return (square for gaps in begun if len(gaps) == fewest for square in gaps)


def _slants(position: Position) -> Iterable[Square]:
    """On an open diagonal through its own last move."""
    return (
        square
        for last in position.moves[-2:-1]
        for row in position.open_rows(position.to_move, through=last)
        if row_kind(position.board, row) not in (RowKind.STRAIGHT, RowKind.PILLAR)
        for square in row
    )


def _with_walls(position: Position, count: int) -> Iterable[Square]:
    """The squares that touch so many of the board's outer walls."""
    board = position.board
    ends = (0, board.side - 1)
    return (
        square
        for square in position.empty_squares
        if sum(at in ends for at in board.coordinates(square)[-board.dimensions :]) == count
    )


def _beside(position: Position, pieces: Iterable[Square]) -> Iterable[Square]:
    return (
        square
        for piece in pieces
        for square in position.empty_squares
        if max(_offsets(position.board, piece, square)) == 1
    )


def _offsets(board: Board, one: Square, other: Square) -> list[int]:
    ends = zip(board.coordinates(one), board.coordinates(other), strict=True)
    return [abs(start - end) for start, end in ends]


_LIKINGS: dict[Manner, Callable[[Position], Iterable[Square]]] = {
    Manner.EDGES: _edges,
    Manner.CORNERS: _corners,
    Manner.MIRRORS: _mirrors,
    Manner.HUDDLES: _huddles,
    Manner.TOP_DOWN: _top_down,
    Manner.THREATENS: _threatens,
    Manner.DEFENDS: _defends,
    Manner.LEAPS: _leaps,
    Manner.SLANTS: _slants,
    Manner.MIDDLE: _middle,
    Manner.FOLLOWS: _follows,
}
