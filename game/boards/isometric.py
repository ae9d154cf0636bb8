"""Draws a cube as a stack of plates, from the bottom up, so that rows pass behind the plates."""

import math

import pygame

from ..logic.rules.board import Row, Square
from ..logic.rules.planes import Lie
from ..logic.rules.series import Colour
from ..ui.theme import BLACK, RGB, WHITE, Theme, mix
from . import sprites
from .contents import dashes, draw_beam, draw_cursor, draw_marks, fill, frame, put, stroke
from .geometry import Point, Stack
from .paints import paints
from .picture import Picture
from .plate import draw_plate


def draw_stack(
    surface: pygame.Surface, theme: Theme, picture: Picture, stack: Stack, labelled: bool = True
) -> None:
    painter = _Painter(surface, theme, picture, stack)
    painter.draw_posts()
    painter.draw_sheet()
    for layer in reversed(range(stack.board.layers)):
        draw_plate(surface, theme, picture, stack, layer, labelled)
        painter.draw_traces(layer)
    for layer in range(stack.board.layers):
        painter.draw_contents(layer)
    painter.draw_beams()


class _Painter:
    def __init__(
        self, surface: pygame.Surface, theme: Theme, picture: Picture, stack: Stack
    ) -> None:
        self.surface, self.theme, self.picture, self.stack = surface, theme, picture, stack
        self.palette, self.board = theme.palette, stack.board
        self.size = stack.piece_size

    def draw_posts(self) -> None:
        """Faint uprights at the corners, which make the plates one cube."""
        colour = mix(self.palette.desk, WHITE, 0.16)
        tops, feet = self.stack.outline(0), self.stack.outline(self.board.layers - 1)
        for top, foot in zip(tops, feet, strict=True):
            pygame.draw.line(self.surface, colour, top, foot, self.theme.hairline)

    def draw_sheet(self) -> None:
        """A lit plane shows between the plates, which makes its four rows one surface."""
        plane = self.picture.plane
        if plane and plane.lie is not Lie.FLAT:
            corners = [self.stack.centre(square) for square in plane.corners]
            fill(self.surface, mix(self.palette.desk, WHITE, 0.22), corners)
            frame(self.surface, self.palette.desk_label, corners, self.theme.hairline)

    def draw_traces(self, layer: int) -> None:
        """What lies on this plate or rises from it; and, dotted, what it hides of the rest."""
        for number, row in enumerate(self.picture.rows):
            colour = self.picture.trace_colour(self.theme, number)
            layers = [self.board.coordinates(square)[0] for square in row]
            if layers[0] == layers[-1] == layer:
                self._trace(colour, row, row[0], row[-1])
            elif layers[0] != layers[-1]:
                self._draw_climb(colour, row, layer)
            for square, its_layer in zip(row, layers, strict=True):
                if its_layer == layer:
                    self._stud(colour, self.stack.centre(square))

    def draw_contents(self, layer: int) -> None:
        surface, stack, picture = self.surface, self.stack, self.picture
        if picture.last_move is not None and picture.last_move in self._squares(layer):
            frame(surface, BLACK, stack.polygon(picture.last_move, 0.05), self.theme.px(2))
        if picture.cursor is not None and picture.cursor in self._squares(layer):
            draw_cursor(surface, self.theme, stack.polygon(picture.cursor, inset=0.03))
        for square in sorted(picture.eventful_squares[layer], key=lambda it: stack.centre(it)[1]):
            if owner := picture.owner(square):
                self._draw_piece(square, owner)
                continue
            if square == picture.ghost and square not in picture.sequence:
                ghost = sprites.faded(self._piece(picture.on_turn))
                put(surface, ghost, stack.piece_centre(square))
            x, y = stack.centre(square)
            draw_marks(surface, self.theme, picture, square, (x, y - self.size // 10), self.size)

    def draw_beams(self) -> None:
        """Through the middle of each piece, which is then drawn again, threaded on the beam."""
        for row in self.picture.position.winning_rows:
            ends = self.stack.piece_centre(row[0]), self.stack.piece_centre(row[-1])
            draw_beam(self.surface, self.theme, self.picture, *ends, max(5, self.size // 3))
        for square in sorted(self.picture.winning_squares, key=lambda it: self.stack.centre(it)[1]):
            if (owner := self.picture.owner(square)) and not self.picture.fall:
                put(self.surface, self._piece(owner), self.stack.piece_centre(square))

    def _squares(self, layer: int) -> range:
        each = self.board.side**2
        return range(layer * each, (layer + 1) * each)

    def _draw_climb(self, colour: RGB, row: Row, layer: int) -> None:
        """A row that changes layer has one square in each, the top one first."""
        if layer > 0:
            self._trace(colour, row, row[layer], row[layer - 1])
        if layer + 1 < len(row):
            start, end = (pygame.Vector2(self.stack.centre(at)) for at in row[layer : layer + 2])
            count = max(1, round(start.distance_to(end) / self.theme.px(6)))
            for dot in (start.lerp(end, index / count) for index in range(count)):
                if self.stack.square_at((dot.x, dot.y - self.stack.thickness / 2)) in self._squares(
                    layer
                ):
                    pygame.draw.aacircle(
                        self.surface, mix(colour, BLACK, 0.35), dot, 0.5 + self.size / 26
                    )

    def _trace(self, colour: RGB, row: Row, start: Square, end: Square) -> None:
        ends, width = (
            (self.stack.centre(start), self.stack.centre(end)),
            max(2, round(1 + self.size / 16)),
        )
        for dash in dashes(*ends, 3 * width) if row in self.picture.their_rows else [ends]:
            stroke(self.surface, mix(colour, BLACK, 0.7), *dash, width + 2)
            stroke(self.surface, colour, *dash, width)

    def _stud(self, colour: RGB, at: Point) -> None:
        pygame.draw.aacircle(self.surface, mix(colour, BLACK, 0.7), at, self.size / 8 + 1.5)
        pygame.draw.aacircle(self.surface, colour, at, self.size / 8 + 0.5)

    def _draw_piece(self, square: Square, owner: Colour) -> None:
        size, (x, y) = self.size, self.stack.centre(square)
        cast = sprites.shadow(round(size * 1.2), max(2, round(size * 1.15 * self.stack.squash)))
        put(self.surface, cast, (x + size * 0.14, y + size * 0.06))
        x, y = self.stack.piece_centre(square)
        lift = self.picture.fall * size if square == self.picture.last_move else 0
        sprite = self._piece(owner)
        if self.picture.winning_squares and square not in self.picture.winning_squares:
            sprite = sprites.faded(sprite)  # The beam may cross it, but must not seem to join it.
        put(self.surface, sprite, (x, y - lift))

    def _piece(self, colour: Colour) -> pygame.Surface:
        side = paints(self.theme).side(colour)
        if colour is Colour.BLUE:
            return sprites.ball(side, self.size)
        degrees = round(math.degrees(self.stack.angle) / 3) * 3 % 90
        return sprites.cube(side, self.size, degrees, self.stack.squash)
