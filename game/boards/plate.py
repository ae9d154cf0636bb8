"""One plate of a cube: its slab, its squares, its rulings and its labels."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from string import ascii_lowercase

import pygame

from ..ui.text import fitting_height, write
from ..ui.theme import BLACK, RGB, WHITE, Theme, mix
from .contents import fill, frame, stroke
from .geometry import Point, Stack
from .paints import paints
from .picture import Picture


def draw_plate(
    surface: pygame.Surface,
    theme: Theme,
    picture: Picture,
    stack: Stack,
    layer: int,
    labelled: bool,
) -> None:
    palette, outline = theme.palette, stack.outline(layer)
    for face, colour in _near_edges(theme, stack, outline):
        fill(surface, colour, face)
    plain = picture.plain_colour(theme)
    fill(surface, plain, outline)
    for square in picture.eventful_squares[layer]:
        if (colour := picture.square_colour(theme, square)) != plain:
            fill(surface, colour, stack.polygon(square))
    lines = _linework(theme, stack, labelled)
    surface.blit(lines, lines.get_rect(center=(stack.centre_x, stack.layer_y(layer))))
    if labelled:
        tab = pygame.Rect(0, 0, theme.px(20), theme.px(24))
        tab.midright = stack.centre_x - stack.half_width - theme.px(10), stack.layer_y(layer)
        surface.fill(palette.desk_label, tab)
        write(surface, str(layer + 1), fitting_height(theme.px(20)), center=tab.center)


def _near_edges(
    theme: Theme, stack: Stack, outline: list[Point]
) -> Iterator[tuple[list[Point], RGB]]:
    """The sides of the slab that face us, lit from the left."""
    depth = stack.thickness
    for (ax, ay), (bx, by) in pairwise([*outline, outline[0]]):
        if bx < ax:
            shade = min(0.5, max(0.0, 0.16 - 0.6 * math.atan2(ay - by, ax - bx)))
            face = [(ax, ay), (bx, by), (bx, by + depth), (ax, ay + depth)]
            yield face, mix(paints(theme).slab, BLACK, shade)


@lru_cache(maxsize=1)  # Smooth lines are slow, and every plate has the same ones.
def _linework(theme: Theme, stack: Stack, labelled: bool) -> pygame.Surface:
    reach = stack.half_width + stack.cell * 0.22  # To the tips of the rulings.
    x, y = round(reach + theme.text / 4), round(reach * stack.squash + theme.text * 0.8)
    image = _blank((2 * x, 2 * y))
    image.fill((*paints(theme).slab, 0))  # What the soft edge of a line fades into.
    plate, slab, side = replace(stack, centre_x=x, top_y=y), paints(theme).slab, stack.board.side
    for face, colour in _near_edges(theme, plate, plate.outline(0)):
        stroke(image, mix(colour, BLACK, 0.55), face[2], face[3], 2)
    for at in range(1, side):
        _rule(image, theme, plate, mix(slab, BLACK, 0.25), (at, 0), (at, side))
        _rule(image, theme, plate, mix(slab, BLACK, 0.25), (0, at), (side, at))
    if labelled:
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
    stroke(image, colour, plate.project(0, *start), plate.project(0, *end), theme.hairline)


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
