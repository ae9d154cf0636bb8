"""The planes of a cube: each is a flat board of its own, with rows, columns and diagonals."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from .board import Board, Row, Square
from .position import Position


class Lie(Enum):
    FLAT = auto()  # A layer.
    UPRIGHT = auto()  # Straight down from one row of the top layer, a diagonal included.
    SLANTING = auto()  # From an edge of the top layer to the far edge of the bottom one.


@dataclass(frozen=True, slots=True)
class Plane:
    lie: Lie
    rows: tuple[Row, ...]  # As it is laid flat. Unless it is a layer, one in each, the top first.

    @property
    def squares(self) -> tuple[Square, ...]:
        return tuple(square for row in self.rows for square in row)

    @property
    def corners(self) -> tuple[Square, ...]:
        """Going round it."""
        top, bottom = self.rows[0], self.rows[-1]
        return top[0], top[-1], bottom[-1], bottom[0]

    def __contains__(self, square: object) -> bool:
        return any(square in row for row in self.rows)


@cache
def planes_of(board: Board) -> tuple[Plane, ...]:
    """The layers, the upright planes, and the slanting ones. A flat board has none."""
    if not board.is_cube:
        return ()
    steps, at = range(board.side), board.square_at
    ways = steps, steps[::-1]
    flat = [[[at(z, y, x) for x in steps] for y in steps] for z in steps]
    upright = [[[at(z, y, x) for x in steps] for z in steps] for y in steps]
    upright += [[[at(z, y, x) for y in steps] for z in steps] for x in steps]
    upright += [[[at(z, way[x], x) for x in steps] for z in steps] for way in ways]
    slanting = [[[at(z, way[z], x) for x in steps] for z in steps] for way in ways]
    slanting += [[[at(z, y, way[z]) for y in steps] for z in steps] for way in ways]
    return tuple(
        Plane(lie, tuple(map(tuple, rows)))
        for lie, planes in zip(Lie, (flat, upright, slanting), strict=True)
        for rows in planes
    )


def planes_holding(board: Board, squares: Iterable[Square]) -> list[Plane]:
    wanted = set(squares)
    return [plane for plane in planes_of(board) if wanted.issubset(plane.squares)]


def plane_holding(board: Board, squares: Iterable[Square]) -> Plane | None:
    """Squares of a single row lie in several planes: then the easiest to see, a layer first."""
    return next(iter(planes_holding(board, squares)), None)


def busiest_plane(position: Position) -> Plane:
    """Of those that cross the layers at the last move, the one with the most pieces."""
    planes = planes_holding(position.board, position.moves[-1:])
    crossing = (plane for plane in planes if plane.lie is not Lie.FLAT)
    return max(crossing, key=lambda plane: sum(move in plane for move in position.moves))


def hidden_plane(board: Board, squares: Iterable[Square], rows: Iterable[Row] = ()) -> Plane | None:
    """The one plane that holds them all, unless it is a layer, which the maps show anyway."""
    planes = planes_holding(board, [*squares, *(square for row in rows for square in row)])
    return planes[0] if len(planes) == 1 and planes[0].lie is not Lie.FLAT else None
