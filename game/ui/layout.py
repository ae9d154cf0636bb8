"""Dividing a rectangle among controls."""

import pygame


def is_tall(rect: pygame.Rect) -> bool:
    """Tall enough that things are better stacked than set side by side."""
    return rect.height > 1.1 * rect.width


def columns(rect: pygame.Rect, count: int, gap: int) -> list[pygame.Rect]:
    """Equal parts of a rectangle, side by side."""
    lefts = [rect.left + (rect.width + gap) * index // count for index in range(count + 1)]
    return [
        pygame.Rect(lefts[index], rect.top, lefts[index + 1] - lefts[index] - gap, rect.height)
        for index in range(count)
    ]


def cut_top(rect: pygame.Rect, height: int, gap: int = 0) -> pygame.Rect:
    """Take a strip off the top of `rect`, which shrinks by it."""
    strip = pygame.Rect(rect.topleft, (rect.width, height))
    rect.update(rect.left, strip.bottom + gap, rect.width, rect.height - height - gap)
    return strip


def cut_bottom(rect: pygame.Rect, height: int, gap: int = 0) -> pygame.Rect:
    strip = pygame.Rect(rect.left, rect.bottom - height, rect.width, height)
    rect.height -= height + gap
    return strip
