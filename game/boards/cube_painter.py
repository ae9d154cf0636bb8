"""Draws a cube as a stack of plates, from the bottom up, so that rows pass behind the plates."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from string import ascii_lowercase

import pygame
from pygame.draw import aacircle, aaline

from ..logic.rules.board import Row, Square
from ..logic.rules.planes import Lie
from ..logic.rules.series import Colour
from ..ui.text import fitting_height, write
from ..ui.theme import BLACK, RGB, WHITE, Theme, mix
from . import sprites
from .geometry import Point, Stack
from .painter import BoardPainter, fill, frame
from .sprites import board_colours, put


@dataclass
class CubePainter(BoardPainter):
    stack: Stack
    is_labelled: bool = True

    def draw(self) -> None:
        layers = range(self.stack.board.layers)
        self._draw_posts()
        self._draw_lit_plane()
        for layer in reversed(layers):
            self._draw_plate(layer)
            self._draw_rows(layer)
        for layer in layers:
            self._draw_contents(layer)
        self._draw_beams()
        stack, owner = self.stack, self.picture.owner
        ends = {square for drawing in self.picture.drawings for square in drawing}
        centres = {it: stack.piece_centre(it) if owner(it) else stack.centre(it) for it in ends}
        self.draw_drawings(centres, stack.piece_size)

    def _draw_posts(self) -> None:
        """Faint uprights at the corners, which make the plates one cube."""
        colour = mix(self.theme.palette.desk, WHITE, 0.16)
        tops, feet = self.stack.outline(0), self.stack.outline(self.stack.board.layers - 1)
        for top, foot in zip(tops, feet, strict=True):
            pygame.draw.line(self.surface, colour, top, foot, self.theme.hairline)

    def _draw_lit_plane(self) -> None:
        """It shows between the plates, which makes its four rows one surface."""
        plane, palette = self.picture.plane, self.theme.palette
        if plane and plane.lie is not Lie.FLAT:
            corners = [self.stack.centre(square) for square in plane.corners]
            fill(self.surface, mix(palette.desk, WHITE, 0.22), corners)
            frame(self.surface, palette.desk_label, corners, self.theme.hairline)

    def _draw_plate(self, layer: int) -> None:
        surface, theme, stack = self.surface, self.theme, self.stack
        outline = stack.outline(layer)
        for face, colour in _near_edges(theme, outline, stack.thickness):
            fill(surface, colour, face)
        fill(surface, self.plain_colour, outline)
        for square in self.picture.eventful_squares[layer]:
            if (colour := self.square_colour(square)) != self.plain_colour:
                fill(surface, colour, stack.polygon(square))
        lines = _plate_lines(theme, stack, self.is_labelled)
        surface.blit(lines, lines.get_rect(center=(stack.centre_x, stack.layer_y(layer))))
        if self.is_labelled:
            tab = pygame.Rect(0, 0, theme.px(20), theme.px(24))
            tab.midright = stack.centre_x - stack.half_width - theme.px(10), stack.layer_y(layer)
            surface.fill(theme.palette.desk_label, tab)
            write(surface, str(layer + 1), fitting_height(theme.px(20)), center=tab.center)

    def _draw_rows(self, layer: int) -> None:
        """What lies on this plate or rises from it; and, dotted, what it hides of the rest."""
        stud = self.stack.piece_size / 8
        for number, row in enumerate(self.picture.rows):
            colour = self.trace_colour(number)
            here = [square for square in row if self._lies_on(layer, square)]
            if len(here) == len(row):
                self._draw_trace(colour, row, row[0], row[-1])
            elif here:  # A row that changes layer has one square in each, the top one first.
                if layer > 0:
                    self._draw_trace(colour, row, row[layer], row[layer - 1])
                if layer + 1 < len(row):
                    self._draw_hidden_part(colour, row, layer)
            for at in map(self.stack.centre, here):
                aacircle(self.surface, mix(colour, BLACK, 0.7), at, stud + 1.5)
                aacircle(self.surface, colour, at, stud + 0.5)

    def _draw_trace(self, colour: RGB, row: Row, start: Square, end: Square) -> None:
        width = max(2, round(1 + self.stack.piece_size / 16))
        for dash in self.dashes(row, self.stack.centre(start), self.stack.centre(end), width):
            aaline(self.surface, mix(colour, BLACK, 0.7), *dash, width + 2)
            aaline(self.surface, colour, *dash, width)

    def _draw_hidden_part(self, colour: RGB, row: Row, layer: int) -> None:
        stack = self.stack
        start, end = (pygame.Vector2(stack.centre(at)) for at in row[layer : layer + 2])
        count = max(1, round(start.distance_to(end) / self.theme.px(6)))
        for dot in (start.lerp(end, index / count) for index in range(count)):
            if self._lies_on(layer, stack.square_at((dot.x, dot.y - stack.thickness / 2))):
                aacircle(self.surface, mix(colour, BLACK, 0.35), dot, 0.5 + stack.piece_size / 26)

    def _draw_contents(self, layer: int) -> None:
        surface, stack, picture = self.surface, self.stack, self.picture
        if picture.last_move is not None and self._lies_on(layer, picture.last_move):
            frame(surface, BLACK, stack.polygon(picture.last_move, inset=0.05), self.theme.px(2))
        if picture.cursor is not None and self._lies_on(layer, picture.cursor):
            self.draw_cursor(stack.polygon(picture.cursor, inset=0.03))
        for square in stack.back_to_front(picture.eventful_squares[layer]):
            if owner := picture.owner(square):
                self._draw_piece(square, owner)
                continue
            if square == picture.ghost and square not in picture.sequence:
                ghost = sprites.faded(self._piece(picture.on_turn))
                put(surface, ghost, stack.piece_centre(square))
            x, y = stack.centre(square)
            self.draw_marks(square, (x, y - stack.piece_size // 10), stack.piece_size)

    def _draw_piece(self, square: Square, owner: Colour) -> None:
        size, (x, y) = self.stack.piece_size, self.stack.centre(square)
        cast = sprites.shadow(round(size * 1.2), max(2, round(size * 1.15 * self.stack.squash)))
        put(self.surface, cast, (x + size * 0.14, y + size * 0.06))
        x, y = self.stack.piece_centre(square)
        lift = self.picture.fall * size if square == self.picture.last_move else 0
        sprite = self._piece(owner)
        if self.picture.winning_squares and square not in self.picture.winning_squares:
            sprite = sprites.faded(sprite)  # The beam may cross it, but must not seem to join it.
        put(self.surface, sprite, (x, y - lift))

    def _draw_beams(self) -> None:
        """Through the middle of each piece, which is then drawn again, threaded on the beam."""
        stack, picture = self.stack, self.picture
        for row in picture.position.winning_rows:
            ends = stack.piece_centre(row[0]), stack.piece_centre(row[-1])
            self.draw_beam(*ends, max(5, stack.piece_size // 3))
        for square in stack.back_to_front(picture.winning_squares):
            if (owner := picture.owner(square)) and not picture.fall:
                put(self.surface, self._piece(owner), stack.piece_centre(square))

    def _lies_on(self, layer: int, square: Square | None) -> bool:
        return square is not None and square // self.stack.board.side**2 == layer

    def _piece(self, colour: Colour) -> pygame.Surface:
        side, stack = self.colours.side(colour), self.stack
        if colour is Colour.BLUE:
            return sprites.ball(side, stack.piece_size)
        degrees = round(math.degrees(stack.angle) / 3) * 3 % 90
        return sprites.cube(side, stack.piece_size, degrees, stack.squash)


def _near_edges(
    theme: Theme, outline: list[Point], depth: float
) -> Iterator[tuple[list[Point], RGB]]:
    """The sides of a plate that face us, lit from the left."""
    for (ax, ay), (bx, by) in pairwise([*outline, outline[0]]):
        if bx < ax:
            shade = min(0.5, max(0.0, 0.16 - 0.6 * math.atan2(ay - by, ax - bx)))
            face = [(ax, ay), (bx, by), (bx, by + depth), (ax, ay + depth)]
            yield face, mix(board_colours(theme).slab, BLACK, shade)


@lru_cache(maxsize=1)  # Smooth lines are slow, and every plate has the same ones.
def _plate_lines(theme: Theme, stack: Stack, is_labelled: bool) -> pygame.Surface:
    reach = stack.half_width + stack.cell * 0.22  # To the tips of the rulings.
    x, y = round(reach + theme.text / 4), round(reach * stack.squash + theme.text * 0.8)
    plate = replace(stack, centre_x=x, top_y=y)
    image, slab, side = _blank((2 * x, 2 * y)), board_colours(theme).slab, stack.board.side
    image.fill((*slab, 0))  # What the soft edge of a line fades into.
    for face, colour in _near_edges(theme, plate.outline(0), plate.thickness):
        aaline(image, mix(colour, BLACK, 0.55), face[2], face[3], 2)
    for at in range(1, side):
        _rule(image, theme, plate, mix(slab, BLACK, 0.25), (at, 0), (at, side))
        _rule(image, theme, plate, mix(slab, BLACK, 0.25), (0, at), (side, at))
    if is_labelled:
        _draw_coordinates(image, theme, plate)
    frame(image, mix(slab, WHITE, 0.45), plate.outline(0), 3 if plate.piece_size > 16 else 2)
    return image


@lru_cache(maxsize=1)  # Fresh memory for each frame of a turn costs more than the drawing.
def _blank(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA)


def _draw_coordinates(image: pygame.Surface, theme: Theme, plate: Stack) -> None:
    """Along whichever two edges are at the back."""
    side, faint = plate.board.side, mix(theme.palette.desk, theme.palette.desk_label, 0.4)
    row_edge, past_row = (0, -0.3) if math.cos(plate.angle) > 0 else (side, side + 0.3)
    column_edge, past_column = (0, -0.3) if math.sin(plate.angle) > 0 else (side, side + 0.3)
    for at in range(side + 1):  # The rulings run on a little, so that each label has a lane.
        _rule(image, theme, plate, faint, (at, row_edge), (at, past_row))
        _rule(image, theme, plate, faint, (column_edge, at), (past_column, at))
    for at in range(side):
        _label(image, theme, plate, ascii_lowercase[at], (at, row_edge), (at + 1, row_edge))
        _label(image, theme, plate, str(at + 1), (column_edge, at), (column_edge, at + 1))


def _rule(
    image: pygame.Surface, theme: Theme, plate: Stack, colour: RGB, start: Point, end: Point
) -> None:
    aaline(image, colour, plate.project(0, *start), plate.project(0, *end), theme.hairline)


def _label(
    image: pygame.Surface, theme: Theme, plate: Stack, text: str, start: Point, end: Point
) -> None:
    """Just outside the edge of one square."""
    first, last = (pygame.Vector2(plate.project(0, *corner)) for corner in (start, end))
    middle, outward = first.lerp(last, 0.5), (last - first).normalize().rotate(90)
    outward *= math.copysign(1, outward.dot(middle - (plate.centre_x, plate.top_y)))
    # Slid down the edge a little, to stay clear of a piece on the square.
    aside = (last - first) * math.copysign(0.1, last.y - first.y)
    where = middle + outward * theme.small_text * 0.7 + aside
    write(image, text, theme.small_text, theme.palette.desk_label, center=where)
