"""Where each square is on the screen. Drawing and picking both ask here, and need no window."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

import pygame

from ..logic.rules.board import Board, Row, Square
from ..logic.rules.planes import Plane

Point = tuple[float, float]
# At 45 degrees a pillar, a plate's diagonal and a long diagonal would all fall on one line.
_RESTING_ANGLE = math.radians(30)
_FLATTEST, _STEEPEST = 0.32, 0.6
_CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1))


def turned(board: Board, row: int, column: int, turns: int) -> tuple[int, int]:
    """The row and column at which a square shows after some clockwise quarter turns."""
    for _ in range(turns % 4):
        row, column = column, board.side - 1 - row
    return row, column


def step(board: Board, square: Square, way: tuple[int, int, int], turns: int) -> Square:
    """The square that a cursor reaches, going by the screen, and stopping at the edges."""
    across, down, layers = way
    layer, row, column = board.coordinates(square)
    row, column = turned(board, row, column, turns)
    row, column = (max(0, min(board.side - 1, at)) for at in (row + down, column + across))
    layer = max(0, min(board.layers - 1, layer + layers))
    return board.square_at(layer, *turned(board, row, column, -turns))


def step_in(plane: Plane, square: Square, way: tuple[int, int]) -> Square:
    """As `step`, on a plane that is laid flat. From outside it, the cursor comes to its corner."""
    if square not in plane:
        return plane.squares[0]
    side = len(plane.rows)
    row, column = divmod(plane.squares.index(square), side)
    row, column = (max(0, min(side - 1, at)) for at in (row + way[1], column + way[0]))
    return plane.rows[row][column]


@dataclass(frozen=True)
class Grid:
    """One layer seen from above: a flat board, or the map beside a plate. Or any plane."""

    board: Board
    left: int
    top: int
    cell: int
    layer: int = 0
    turns: int = 0
    plane: Plane | None = None  # In place of the layer.

    @classmethod
    def fitted(cls, board: Board, area: pygame.Rect, margin: int) -> "Grid":
        cell = (min(area.size) - 2 * margin) // board.side
        half = cell * board.side // 2
        return cls(board, area.centerx - half, area.centery - half, cell)

    @property
    def rect(self) -> pygame.Rect:
        return pygame.Rect((self.left, self.top), (self.cell * self.board.side,) * 2)

    @cached_property
    def cells(self) -> dict[Square, pygame.Rect]:
        side, cell, cells = self.board.side, self.cell, {}
        for index in range(side * side):
            row, column = turned(self.board, *divmod(index, side), self.turns)
            rect = pygame.Rect(self.left + column * cell, self.top + row * cell, cell, cell)
            square = self.plane.squares[index] if self.plane else self.layer * side * side + index
            cells[square] = rect
        return cells

    def holds(self, row: Row) -> bool:
        return all(square in self.cells for square in row)

    def square_at(self, point: Point) -> Square | None:
        return next((it for it, rect in self.cells.items() if rect.collidepoint(point)), None)


@dataclass(frozen=True)
class Stack:
    """The plates of a cube, far enough apart that none hides another at any angle."""

    board: Board
    centre_x: int
    top_y: int  # Of the middle of the top plate.
    cell: float
    squash: float  # How much the view shortens what runs away from the eye.
    pitch: int
    turns: float = 0

    @classmethod
    def fitted(cls, board: Board, area: pygame.Rect) -> "Stack":
        diagonal = board.side * math.sqrt(2)
        # Each plate needs a little more than its diagonal, for its edge and for tall pieces.
        depth = area.height / (board.layers * (diagonal + 0.3) + 0.5)
        cell = min(area.width / diagonal, depth / _FLATTEST)
        squash = min(_STEEPEST, depth / cell)
        pitch = int(min(depth, 1.25 * cell * squash) * (diagonal + 0.3))
        top_y = area.centery - pitch * (board.layers - 1) // 2
        return cls(board, area.centerx, top_y, cell, squash, pitch)

    @property
    def angle(self) -> float:
        return _RESTING_ANGLE + self.turns * math.pi / 2

    @property
    def half_width(self) -> float:
        return self.cell * self.board.side / math.sqrt(2)

    @cached_property
    def thickness(self) -> float:
        return 0.3 * self.cell * self.squash

    @cached_property
    def piece_size(self) -> int:
        return round(self.cell * min(0.5, 1.2 * self.squash))

    def layer_y(self, layer: int) -> int:
        return self.top_y + layer * self.pitch

    def project(self, layer: int, across: float, down: float) -> Point:
        """A spot on a plate, in squares from the corner of a1."""
        cos, sin = self._rotation
        x, y = across - self.board.side / 2, down - self.board.side / 2
        level, away = self.top_y + layer * self.pitch, x * sin + y * cos
        return self.centre_x + x * cos - y * sin, level + away * self.squash

    def outline(self, layer: int) -> list[Point]:
        side = self.board.side
        return [self.project(layer, x * side, y * side) for x, y in _CORNERS]

    def polygon(self, square: Square, inset: float = 0) -> list[Point]:
        layer, row, column = self.board.coordinates(square)
        return [
            self.project(layer, column + abs(x - inset), row + abs(y - inset)) for x, y in _CORNERS
        ]

    def centre(self, square: Square) -> Point:
        layer, row, column = self.board.coordinates(square)
        return self.project(layer, column + 0.5, row + 0.5)

    def piece_centre(self, square: Square) -> Point:
        x, y = self.centre(square)
        return x, y - 0.3 * self.piece_size

    def back_to_front(self, squares: Iterable[Square]) -> list[Square]:
        return sorted(squares, key=lambda square: self.centre(square)[1])

    def square_at(self, point: Point, taken: tuple[Square, ...] = ()) -> Square | None:
        """A piece is picked before the square that it stands in front of."""
        for square in taken:
            if math.dist(point, self.piece_centre(square)) < self.piece_size / 2:
                return square
        cos, sin = self._rotation
        side, scale = self.board.side, self.cell**2
        for layer in range(self.board.layers):
            x, y = point[0] - self.centre_x, (point[1] - self.layer_y(layer)) / self.squash
            across = (x * cos + y * sin) / scale + side / 2
            down = (y * cos - x * sin) / scale + side / 2
            if 0 <= across < side and 0 <= down < side:
                return self.board.square_at(layer, int(down), int(across))
        return None

    @cached_property
    def _rotation(self) -> Point:
        return self.cell * math.cos(self.angle), self.cell * math.sin(self.angle)


def cube_layout(board: Board, area: pygame.Rect, label: int) -> tuple[Stack, list[Grid]]:
    """The stack, with each layer's map to the right of it. `label` is the room for a label."""
    area = area.inflate(-label, -label // 2)
    pitch = Stack.fitted(board, area).pitch
    cell = int(min(pitch - 1.15 * label, area.width * 0.26) // board.side)
    beside = cell * board.side + 2 * label
    plates = area.move(2 * label, 0)
    plates.width -= beside + 2 * label
    stack = Stack.fitted(board, plates)
    # Room that the plates cannot use is shared between the margins and the gap in the middle.
    spare = plates.width - 2 * stack.half_width
    left = round(stack.centre_x + stack.half_width + 1.5 * label + spare * 0.1)
    stack = replace(stack, centre_x=stack.centre_x - round(spare * 0.05))
    tops = (
        round(stack.layer_y(n) - cell * board.side / 2 + label / 4) for n in range(board.layers)
    )
    return stack, [Grid(board, left, top, cell, layer) for layer, top in enumerate(tops)]
