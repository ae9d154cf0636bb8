"""The marks for what a square is worth. Each has a shape of its own, and none that of a piece."""

from functools import lru_cache

import pygame

from ..logic.engine.values import Value
from ..ui.text import fitting_height, write
from ..ui.theme import BLACK, SHADE, WHITE, Theme, mix
from .sprites import Canvas

_WIN, _DRAW, _LOSS = (0, 128, 56), (255, 208, 48), (226, 120, 40)
_ARROW_UP = ((0, -0.62), (0.54, -0.14), (0.54, 0.46), (-0.54, 0.46), (-0.54, -0.14))
_DIAMOND = ((0, -0.46), (0.5, 0), (0, 0.46), (-0.5, 0))
_ARROW_DOWN = ((-0.24, -0.17), (0.24, -0.17), (0, 0.23))


@lru_cache(maxsize=128)
def worth_mark(theme: Theme, value: Value, number: int | None, size: int) -> pygame.Surface:
    """Most squares of a sharp position lose, so that mark is the quietest of the proved ones."""
    canvas, is_plain = Canvas(size, BLACK), theme.monochrome
    if value is not Value.UNKNOWN:
        shape, colour = {
            Value.WIN: (_ARROW_UP, BLACK if is_plain else _WIN),
            Value.DRAW: (_DIAMOND, WHITE if is_plain else _DRAW),
            Value.LOSS: (_ARROW_DOWN, SHADE if is_plain else _LOSS),
        }[value]
        canvas.outline(mix(colour, BLACK, 0.7), shape, 2 * canvas.stroke)
        canvas.polygon(colour, shape)
    if value is Value.DRAW:
        for y in (-0.1, 0.1):
            canvas.line(BLACK, (-0.17, y), (0.17, y), 0.09)
    image = canvas.finish()
    middle, height = image.get_rect().center, fitting_height(size * 0.72)
    if value is Value.WIN and number:
        write(image, str(number), height, WHITE, center=(middle[0], middle[1] + size // 16))
    elif value is Value.UNKNOWN and number:
        write(image, f"{number}?", height, BLACK, center=middle)
    elif value is Value.UNKNOWN:
        pygame.draw.aacircle(image, mix(SHADE, BLACK, 0.3), middle, max(2, size / 9))
    return image
