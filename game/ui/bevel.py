"""Raised and sunken edges, and the other small marks of an early-nineties desktop."""

import pygame

from .theme import BLACK, FACE, RGB, SHADE, WHITE, Theme


def edges(surface: pygame.Surface, rect: pygame.Rect, width: int, upper: RGB, lower: RGB) -> None:
    """Two colours that meet in a mitre at the top right and the bottom left."""
    for inset in range(width):
        left, top, wide, high = rect.inflate(-2 * inset, -2 * inset)
        surface.fill(upper, (left, top, wide, 1))
        surface.fill(upper, (left, top, 1, high))
        surface.fill(lower, (left, top + high - 1, wide, 1))
        surface.fill(lower, (left + wide - 1, top, 1, high))


def raised(
    surface: pygame.Surface, theme: Theme, rect: pygame.Rect, fill: RGB | None = FACE
) -> None:
    if fill:
        surface.fill(fill, rect)
    line = theme.hairline
    pygame.draw.rect(surface, BLACK, rect, line)
    edges(surface, rect.inflate(-2 * line, -2 * line), theme.px(2), WHITE, SHADE)


def pressed(surface: pygame.Surface, theme: Theme, rect: pygame.Rect) -> None:
    line = theme.hairline
    pygame.draw.rect(surface, BLACK, rect, line)
    edges(surface, rect.inflate(-2 * line, -2 * line), theme.px(2), SHADE, FACE)


def well(
    surface: pygame.Surface, theme: Theme, rect: pygame.Rect, fill: RGB | None = WHITE
) -> None:
    if fill:
        surface.fill(fill, rect)
    line = theme.hairline
    edges(surface, rect, line, SHADE, WHITE)
    edges(surface, rect.inflate(-2 * line, -2 * line), line, BLACK, FACE)


def panel(surface: pygame.Surface, theme: Theme, rect: pygame.Rect) -> None:
    surface.fill(FACE, rect)
    edges(surface, rect, theme.hairline, WHITE, SHADE)


def focus_ring(
    surface: pygame.Surface, theme: Theme, rect: pygame.Rect, colour: RGB = BLACK
) -> None:
    dot, dash = theme.px(1.4), theme.px(2)
    for x in range(rect.left, rect.right - dash + 1, 2 * dash):
        surface.fill(colour, (x, rect.top, dash, dot))
        surface.fill(colour, (x, rect.bottom - dot, dash, dot))
    for y in range(rect.top, rect.bottom - dash + 1, 2 * dash):
        surface.fill(colour, (rect.left, y, dot, dash))
        surface.fill(colour, (rect.right - dot, y, dot, dash))


def tick(surface: pygame.Surface, theme: Theme, centre: tuple[int, int], colour: RGB) -> None:
    shape = ((-5, -1), (-2, 2), (4, -4), (4, -1), (-2, 5), (-5, 2))
    points = [(centre[0] + theme.px(x), centre[1] + theme.px(y)) for x, y in shape]
    pygame.draw.polygon(surface, colour, points)


def shadow(surface: pygame.Surface, theme: Theme, rect: pygame.Rect) -> None:
    """What a menu or a dialog casts on whatever lies behind it."""
    depth = theme.px(5)
    for strip in (
        (rect.right, rect.top + depth, depth, rect.height),
        (rect.left + depth, rect.bottom, rect.width - depth, depth),
    ):
        surface.fill(SHADE, strip, special_flags=pygame.BLEND_RGB_MULT)
