"""The small pictures beside the words on buttons, drawn in assets/icons.txt with # for ink."""

from functools import cache

import pygame

from ..paths import ASSETS
from .theme import RGB


@cache
def icon(name: str, scale: int, ink: RGB) -> pygame.Surface | None:
    if (rows := _drawings().get(name)) is None:
        return None
    image = pygame.Surface((len(rows[0]), len(rows)), pygame.SRCALPHA)
    for y, row in enumerate(rows):
        for x in (x for x, dot in enumerate(row) if dot == "#"):
            image.set_at((x, y), ink)
    return pygame.transform.scale_by(image, scale)


@cache
def _drawings() -> dict[str, list[str]]:
    _, *blocks = (ASSETS / "icons.txt").read_text(encoding="utf-8").split("\n\n")
    return {name: rows for name, *rows in map(str.split, blocks)}
