"""The opponents' faces, and the medal for beating one."""

from functools import cache, lru_cache

import pygame

from ..logic.rules.level import Level
from ..paths import PORTRAITS
from ..play.mood import Mood
from ..ui.theme import BLACK, RGB, WHITE, Theme
from .contents import put
from .sprites import star

SIDE = 32  # Of one portrait on the sheet.
_RIBBON: RGB = (200, 32, 48)


@lru_cache(maxsize=32)
def portrait(theme: Theme, level: Level, mood: Mood, room: int) -> pygame.Surface:
    """As large as fits in whole pixels."""
    face = _sheet().subsurface((level.rung - 1) * SIDE, mood.value * SIDE, SIDE, SIDE)
    image = pygame.transform.scale_by(face, max(1, room // SIDE))
    return pygame.transform.grayscale(image) if theme.monochrome else image


@lru_cache(maxsize=8)
def medal(theme: Theme, size: int) -> pygame.Surface:
    """A disc of this size, under its ribbon."""
    gold, ribbon = theme.gold, BLACK if theme.monochrome else _RIBBON
    image = pygame.Surface((size + 2, size * 3 // 2), pygame.SRCALPHA)
    x, y = image.get_width() / 2, image.get_height() - size / 2 - 1
    for way in (-1, 1):
        tail = [
            (x + way * size * 0.45, 0),
            (x + way * size * 0.05, 0),
            (x - way * size * 0.15, y),
            (x + way * size * 0.2, y),
        ]
        pygame.draw.polygon(image, ribbon, tail)
    pygame.draw.aacircle(image, BLACK, (x, y), size / 2)
    pygame.draw.aacircle(image, gold, (x, y), size / 2 - max(1, size / 14))
    put(image, star(WHITE, round(size * 0.55)), (x + 0.5, y + 0.5))
    return image


@cache
def _sheet() -> pygame.Surface:
    return pygame.image.load(PORTRAITS).convert_alpha()
