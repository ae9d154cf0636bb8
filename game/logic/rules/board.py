"""The boards, as data: their squares, their rows and the names of both."""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import product
from string import ascii_lowercase

Square = int  # Counted along a row, then down the rows, then down the layers.
Row = tuple[Square, ...]


@dataclass(frozen=True)
class Board:
    name: str
    side: int
    dimensions: int
    row_length: int
    five_square: bool = False  # The family in which ties are declared and colours picked.
    has_free_square: bool = False
    free: Square | None = None  # Drawn for each game; it is a piece of both sides.

    def with_free(self, square: Square) -> "Board":
        return replace(self, free=square)

    @property
    def is_cube(self) -> bool:
        return self.dimensions == 3

    @property
    def layers(self) -> int:
        return self.side if self.is_cube else 1

    @property
    def centre(self) -> Square | None:
        """Of a cube, if one square lies there."""
        return len(self.squares) // 2 if self.is_cube and self.side % 2 else None

    @cached_property
    def squares(self) -> range:
        return range(self.side**self.dimensions)

    @cached_property
    def rows(self) -> tuple[Row, ...]:
        """Every winning row, from one end to the other, the free square included."""
        return _rows(self.side, self.dimensions, self.row_length)

    @cached_property
    def rows_through(self) -> tuple[tuple[Row, ...], ...]:
        """For each square, the rows that hold it."""
        return _rows_through(self.side, self.dimensions, self.row_length)

    def square_at(self, layer: int, row: int, column: int) -> Square:
        return (layer * self.side + row) * self.side + column

    def coordinates(self, square: Square) -> tuple[int, int, int]:
        """Layer, row and column, each from 0. A flat board is layer 0."""
        rest, column = divmod(square, self.side)
        layer, row = divmod(rest, self.side)
        return layer, row, column

    def square_name(self, square: Square) -> str:
        layer, row, column = self.coordinates(square)
        return f"{layer + 1 if self.is_cube else ''}{ascii_lowercase[column]}{row + 1}"

    @cached_property
    def square_named(self) -> dict[str, Square]:
        return {self.square_name(square): square for square in self.squares}

    @property
    def span(self) -> dict[str, str]:
        """The names of the `first` square and the `last`."""
        return {"first": self.square_name(0), "last": self.square_name(self.squares[-1])}

    def row_name(self, row: Row) -> str:
        return f"{self.square_name(row[0])}-{self.square_name(row[-1])}"

    def rows_named(self, names: str) -> tuple[Row, ...]:
        """Rows given by their ends, lower square first, such as `a1-c3 c1-a3`."""
        named = {self.row_name(row): row for row in self.rows}
        return tuple(named[name] for name in names.split())


@cache
def _rows(side: int, dimensions: int, length: int) -> tuple[Row, ...]:
    points = {point: square for square, point in enumerate(product(range(side), repeat=dimensions))}
    # Of two opposite directions only the one that counts upwards, so each row is found once.
    directions = [way for way in product((-1, 0, 1), repeat=dimensions) if way > (0,) * dimensions]
    lines = (
        [
            tuple(at + way * step for at, way in zip(start, ways, strict=True))
            for step in range(length)
        ]
        for start in points
        for ways in directions
    )
    return tuple(tuple(points[point] for point in line) for line in lines if line[-1] in points)


@cache
def _rows_through(side: int, dimensions: int, length: int) -> tuple[tuple[Row, ...], ...]:
    rows = _rows(side, dimensions, length)
    return tuple(tuple(row for row in rows if square in row) for square in range(side**dimensions))


BOARDS = {
    board.name: board
    for board in (
        Board("3x3", side=3, dimensions=2, row_length=3),
        Board("3x3x3", side=3, dimensions=3, row_length=3),
        Board("4x4x4", side=4, dimensions=3, row_length=4),
        Board("5x5-free", 5, 2, 4, five_square=True, has_free_square=True),
        Board("5x5", 5, 2, 4, five_square=True),
    )
}
