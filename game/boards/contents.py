"""What stands on a square, whether it is seen from above or on a plate."""

import math

import pygame

from ..logic.engine.values import Value
from ..logic.rules.board import Square
from ..logic.rules.series import Colour
from ..ui.text import fitting_height, write
from ..ui.theme import BLACK, RGB, WHITE, Theme
from . import sprites
from .geometry import Point
from .paints import paints
from .picture import Picture
from .worth_marks import worth_mark


def flat_piece(theme: Theme, colour: Colour, size: int) -> pygame.Surface:
    """The sides differ in shape as well as in colour."""
    shape = sprites.ball if colour is Colour.BLUE else sprites.block
    return shape(paints(theme).side(colour), size)


def put(surface: pygame.Surface, sprite: pygame.Surface, centre: Point) -> None:
    half_width, half_height = sprite.get_width() / 2, sprite.get_height() / 2
    surface.blit(sprite, (round(centre[0] - half_width), round(centre[1] - half_height)))


def draw_marks(
    surface: pygame.Surface, theme: Theme, picture: Picture, square: Square, at: Point, size: int
) -> None:
    """What the coach puts on an empty square. `size` is that of a piece."""
    if square in picture.sequence:
        number = picture.sequence.index(square)
        colour = picture.on_turn.other if number % 2 else picture.on_turn
        side = paints(theme).side(colour)
        put(surface, sprites.token(side, colour is Colour.BLUE, size, is_solid=False), at)
        write(surface, str(number + 1), fitting_height(size * 0.7), side.ink, center=at)
    elif square == picture.cross:
        put(surface, sprites.cross(size), at)
    elif square == picture.star:
        put(surface, sprites.star(theme.gold, size), at)
    elif square == picture.menace and square != picture.ghost:
        side, is_round = paints(theme).side(picture.on_turn.other), picture.on_turn is Colour.RED
        put(surface, sprites.badge(side, is_round, round(size * 0.8), is_threat=True), at)
    elif dangers := picture.dangers.get(square):
        small = round(size * (0.72 if len(dangers) == 1 else 0.6))
        for index, danger in enumerate(dangers):
            side, is_round = paints(theme).side(danger.colour), danger.colour is Colour.BLUE
            x = at[0] + (index - (len(dangers) - 1) / 2) * small * 1.05
            put(surface, sprites.badge(side, is_round, small, danger.is_threat), (x, at[1]))
    elif square != picture.ghost and (worth := picture.worth_at.get(square)):
        is_traced_over = worth.value is Value.UNKNOWN and square in picture.row_numbers
        if not is_traced_over:  # A bare ? cannot be read on a line.
            put(surface, worth_mark(theme, worth.value, worth.number, size), at)


def stroke(surface: pygame.Surface, colour: RGB, start: Point, end: Point, width: int) -> None:
    pygame.draw.aaline(surface, colour, start, end, width)


def dashes(start: Point, end: Point, length: float) -> list[tuple[Point, Point]]:
    """The pieces of a dashed line."""
    count = 2 * round(math.dist(start, end) / length / 2) + 1
    points = [pygame.Vector2(start).lerp(end, index / count) for index in range(count + 1)]
    return [((a.x, a.y), (b.x, b.y)) for a, b in zip(points[::2], points[1::2], strict=True)]


def fill(surface: pygame.Surface, colour: RGB, points: list[Point]) -> None:
    """Left to itself pygame cuts fractions off, and the fill would peep past a smooth outline."""
    pygame.draw.polygon(surface, colour, [(round(x), round(y)) for x, y in points])


def frame(surface: pygame.Surface, colour: RGB, points: list[Point], width: int) -> None:
    for start, end in zip(points, [*points[1:], points[0]], strict=True):
        stroke(surface, colour, start, end, width)
        if width > 2:
            pygame.draw.aacircle(surface, colour, start, width / 2 - 0.5)


def draw_cursor(surface: pygame.Surface, theme: Theme, corners: list[Point]) -> None:
    """White on black, so that it shows on any square."""
    frame(surface, BLACK, corners, theme.px(5))
    frame(surface, WHITE, corners, theme.px(1.4))


def draw_last_move(surface: pygame.Surface, corners: list[Point], width: int) -> None:
    """A bracket in each corner of the square."""
    for index, corner in enumerate(corners):
        for other in (corners[index - 1], corners[index - 3]):
            x, y = pygame.Vector2(corner).lerp(other, 0.25)
            stroke(surface, BLACK, corner, (x, y), width)
        pygame.draw.aacircle(surface, BLACK, corner, width / 2 - 0.5)


def draw_beam(
    surface: pygame.Surface, theme: Theme, picture: Picture, start: Point, end: Point, width: int
) -> None:
    glow = theme.gold
    layers = [(BLACK, width), (glow, width - 2 * theme.hairline), (WHITE, max(1, width // 3))]
    if not picture.is_lit:
        layers = [(BLACK, width * 2 // 3), (glow, max(1, width * 2 // 3 - 2 * theme.hairline))]
    for colour, thickness in layers:
        stroke(surface, colour, start, end, thickness)
        for point in (start, end):
            pygame.draw.aacircle(surface, colour, point, thickness / 2)
