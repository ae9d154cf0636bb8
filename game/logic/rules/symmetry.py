"""The ways to rearrange a board's squares that turn rows into rows."""

from functools import cache
from itertools import permutations, product

from .board import Board, Square
from .position import Position

Symmetry = tuple[Square, ...]  # For each square, where it goes.
Key = int


def canonical_key(position: Position) -> Key:
    """A number shared by exactly those positions of one game that are images of each other.

    The order of the moves makes no difference, and the free square moves with the pieces.
    """
    return min(_image_keys(position))


def canonical_views(position: Position) -> tuple[Key, list[Symmetry]]:
    """The canonical key, and every symmetry that turns the position into the one it stands for."""
    keys = _image_keys(position)
    least = min(keys)
    every = symmetries(position.board)
    return least, [symmetry for symmetry, key in zip(every, keys, strict=True) if key == least]


def symmetries(board: Board) -> tuple[Symmetry, ...]:
    """8 on a flat board, 48 on 3x3x3 and 192 on 4x4x4. They ignore the free square."""
    return _symmetries(_bare(board))


def _bare(board: Board) -> Board:
    return Board("", board.side, board.dimensions, board.row_length)


def _image_keys(position: Position) -> list[Key]:
    """For each symmetry, the opener's squares as low bits and the other side's above them."""
    board = position.board
    bits = _image_bits(_bare(board))
    pieces = [bits[index % 2][square] for index, square in enumerate(position.moves)]
    if board.free is not None:
        pieces += [bits[0][board.free], bits[1][board.free]]
    return list(map(sum, zip(*pieces, strict=True))) or [0] * len(symmetries(board))


@cache
def _image_bits(board: Board) -> list[list[list[Key]]]:
    """By side, square and symmetry: the bit that such a piece adds to a key."""
    count = len(board.squares)
    bits = [1 << index for index in range(2 * count)]
    images = list(zip(*_symmetries(board), strict=True))
    return [[[bits[shift + at] for at in image] for image in images] for shift in (0, count)]


@cache
def _symmetries(board: Board) -> tuple[Symmetry, ...]:
    """Reorder the axes, flip some, and renumber the coordinates alike along all of them."""
    strides = [board.side**axis for axis in range(board.dimensions)]
    found = set()
    for numbering in _numberings(board):
        for ways in product((numbering, numbering[::-1]), repeat=board.dimensions):
            for order in permutations(strides):
                axes = [[at * step for at in way] for way, step in zip(ways, order, strict=True)]
                found.add(tuple(map(sum, product(*axes))))
    return tuple(sorted(found))


def _numberings(board: Board) -> list[tuple[int, ...]]:
    """Where rows span the board, any order that keeps mirrored coordinates mirrored will do."""
    plain = tuple(range(board.side))
    if board.row_length < board.side:
        return [plain]
    return [
        order
        for order in permutations(plain)
        if order < order[::-1] and all(order[at] + order[-1 - at] == plain[-1] for at in plain)
    ]
