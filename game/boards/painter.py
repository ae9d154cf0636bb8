"""What is drawn in the same way on every board, whether it is seen from above or as plates."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import pygame
from pygame.draw import aacircle, aaline

from ..logic.engine.values import Value
from ..logic.rules.board import Row, Square
from ..ui.text import fitting_height, write
from ..ui.theme import BLACK, RGB, WHITE, Theme, mix
from . import sprites
from .display_state import Picture
from .geometry import Point
from .sprites import BoardColours, board_colours, put


@dataclass
class BoardPainter:
    surface: pygame.Surface
    theme: Theme
    picture: Picture

    @cached_property
    def colours(self) -> BoardColours:
        return board_colours(self.theme)

    @cached_property
    def plain_colour(self) -> RGB:
        """Of most squares: all but a plane that is lit lie in the shade."""
        if self.picture.plane:
            return mix(self.colours.slab, WHITE, 0.1)
        return WHITE if self.picture.is_live else self.colours.idle_square

    def square_colour(self, square: Square) -> RGB:
        picture = self.picture
        if picture.is_lit and square in picture.winning_squares:
            return self.theme.palette.glow
        if square == picture.position.board.free:
            return self.colours.free_square
        if square == picture.pointer and square != picture.cross:
            return mix(WHITE, self.colours.pointer, 1 if square == picture.ghost else 0.45)
        is_shaded = picture.plane and square not in picture.lit_squares
        if not is_shaded and (owner := picture.owner(square)):
            return self.colours.side(owner).square
        plain = WHITE if square in picture.lit_squares else self.plain_colour
        if square in picture.row_numbers:
            return mix(plain, self.trace_colour(picture.row_numbers[square]), 0.42)
        return plain

    def trace_colour(self, number: int) -> RGB:
        row = self.picture.rows[number]
        if row in self.picture.their_rows and not self.theme.monochrome:
            return self.colours.side(next(filter(None, map(self.picture.owner, row)))).body
        return self.colours.traces[number % len(self.colours.traces)]

    def dashes(self, row: Row, start: Point, end: Point, width: int) -> list[tuple[Point, Point]]:
        """The other side's rows are dashed, unless numbers tell whose they are."""
        if row not in self.picture.their_rows or self.picture.sequence:
            return [(start, end)]
        count = 2 * round(math.dist(start, end) / (3 * width) / 2) + 1
        points = [pygame.Vector2(start).lerp(end, index / count) for index in range(count + 1)]
        return [((a.x, a.y), (b.x, b.y)) for a, b in zip(points[::2], points[1::2], strict=True)]

    def draw_marks(self, square: Square, at: Point, size: int) -> None:
        """What the coach puts on an empty square. `size` is that of a piece."""
        surface, theme, picture = self.surface, self.theme, self.picture
        if square in picture.sequence:
            number = picture.sequence.index(square)
            colour = picture.on_turn.other if number % 2 else picture.on_turn
            put(surface, sprites.hollow_piece(theme, colour, size), at)
            ink = self.colours.side(colour).ink
            write(surface, str(number + 1), fitting_height(size * 0.7), ink, center=at)
        elif square == picture.cross:
            put(surface, sprites.cross(size), at)
        elif square == picture.star:
            put(surface, sprites.star(theme.gold, size), at)
        elif square == picture.strike and square != picture.ghost:
            badge = sprites.badge(theme, picture.on_turn.other, round(size * 0.8), is_threat=True)
            put(surface, badge, at)
        elif dangers := picture.dangers.get(square):
            small = round(size * (0.72 if len(dangers) == 1 else 0.6))
            for index, danger in enumerate(dangers):
                x = at[0] + (index - (len(dangers) - 1) / 2) * small * 1.05
                badge = sprites.badge(theme, danger.colour, small, danger.is_threat)
                put(surface, badge, (x, at[1]))
        elif square != picture.ghost and (mark := picture.value_mark_at.get(square)):
            is_traced_over = mark.value is Value.UNKNOWN and square in picture.row_numbers
            if not is_traced_over:  # A bare ? cannot be read on a line.
                put(surface, sprites.value_mark(theme, mark.value, mark.number, size), at)

    def draw_drawings(self, centres: Mapping[Square, Point], size: int) -> None:
        """A student's rings and arrows, as far as their squares are here. `size` is a piece's."""
        width = max(self.theme.px(3), size // 10)
        ink = WHITE if self.theme.monochrome else self.colours.traces[1]
        for ends in filter(lambda it: centres.keys() >= set(it), self.picture.drawings):
            start, end = (pygame.Vector2(centres[square]) for square in ends)
            for colour, rim in ((BLACK, self.theme.hairline), (ink, 0)):
                if start == end:
                    radius = round(size * 0.56) + width + rim
                    aacircle(self.surface, colour, start, radius, width + 2 * rim)
                    continue
                way = (end - start).normalize() * (3 * width + size / 8)
                head = [(it.x, it.y) for it in (end, end - way.rotate(26), end - way.rotate(-26))]
                tail = start + way / 3 - way.normalize() * rim
                aaline(self.surface, colour, tail, end - way / 2, width + 2 * rim)
                fill(self.surface, colour, head)
                frame(self.surface, colour, head, 1 + 2 * rim)

    def draw_cursor(self, corners: list[Point]) -> None:
        """White on black, so that it shows on any square."""
        frame(self.surface, BLACK, corners, self.theme.px(5))
        frame(self.surface, WHITE, corners, self.theme.px(1.4))

    def draw_beam(self, start: Point, end: Point, width: int) -> None:
        """Through a winning row."""
        glow, rims = self.theme.gold, 2 * self.theme.hairline
        layers = [(BLACK, width), (glow, width - rims), (WHITE, max(1, width // 3))]
        if not self.picture.is_lit:
            layers = [(BLACK, width * 2 // 3), (glow, max(1, width * 2 // 3 - rims))]
        for colour, thickness in layers:
            aaline(self.surface, colour, start, end, thickness)
            for point in (start, end):
                aacircle(self.surface, colour, point, thickness / 2)


def fill(surface: pygame.Surface, colour: RGB, points: list[Point]) -> None:
    """Left to itself pygame cuts fractions off, and the fill would peep past a smooth outline."""
    pygame.draw.polygon(surface, colour, [(round(x), round(y)) for x, y in points])


def frame(surface: pygame.Surface, colour: RGB, points: list[Point], width: int) -> None:
    for start, end in zip(points, [*points[1:], points[0]], strict=True):
        aaline(surface, colour, start, end, width)
        if width > 2:
            aacircle(surface, colour, start, width / 2 - 0.5)
