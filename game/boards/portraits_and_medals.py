"""The opponents' faces, the medal for beating one, and the cup for a chapter."""

from enum import IntEnum
from functools import cache, lru_cache

import pygame

from .. import PORTRAITS
from ..logic.rules.level import Level
from ..logic.rules.position import Position
from ..logic.rules.series import Series
from ..ui.button import drawing
from ..ui.theme import BLACK, RGB, SHADE, WHITE, Theme, mix
from .sprites import put, star


class Expression(IntEnum):
    """In the order of the rows of assets/portraits.png."""

    CALM = 0
    THINKING = 1
    PLEASED = 2
    DISMAYED = 3


def expression_in(series: Series) -> Expression:
    game, position = series.game, series.game.position
    if game.winner:
        return Expression.DISMAYED if series.is_person(game.winner) else Expression.PLEASED
    if game.is_over:
        return Expression.CALM
    if series.computer_on_turn:
        return Expression.DISMAYED if _ended_all_threats(position) else Expression.THINKING
    return Expression.PLEASED if _ended_all_threats(position) else Expression.CALM


def _ended_all_threats(position: Position) -> bool:
    """A block that leaves nothing open for either side, so there is nothing to give away."""
    was_block = position.moves and position.after(-1).threats(position.to_move)
    return bool(was_block) and not (position.threats(0) or position.threats(1))


SIDE = 32  # Of one portrait on the sheet.
_RIBBON: RGB = (200, 32, 48)


@lru_cache(maxsize=32)
def portrait(theme: Theme, level: Level, expression: Expression, room: int) -> pygame.Surface:
    """As large as fits in whole pixels."""
    face = _sheet().subsurface((level.rung - 1) * SIDE, expression.value * SIDE, SIDE, SIDE)
    image = pygame.transform.scale_by(face, max(1, room // SIDE))
    return pygame.transform.grayscale(image) if theme.monochrome else image


@lru_cache(maxsize=8)
def medal(theme: Theme, size: int) -> pygame.Surface:
    """A disc of this size, under its ribbon."""
    gold, ribbon = theme.gold, BLACK if theme.monochrome else _RIBBON
    image = pygame.Surface((size + 2, size * 3 // 2), pygame.SRCALPHA)
    x, y = image.get_width() / 2, image.get_height() - size / 2 - 1
    for way in (-1, 1):
        tail = (0.45, 0), (0.05, 0), (-0.15, y), (0.2, y)
        pygame.draw.polygon(image, ribbon, [(x + way * size * aside, down) for aside, down in tail])
    pygame.draw.aacircle(image, BLACK, (x, y), size / 2)
    pygame.draw.aacircle(image, gold, (x, y), size / 2 - max(1, size / 14))
    put(image, star(WHITE, round(size * 0.55)), (x + 0.5, y + 0.5))
    return image


@lru_cache(maxsize=8)
def cup(theme: Theme, room: int, is_won: bool = True) -> pygame.Surface:
    """As large as fits in whole pixels. One that is still to be won is a shadow."""
    inks = {"#": BLACK, "g": theme.gold, "s": mix(theme.gold, BLACK, 0.25), "w": WHITE}
    image = drawing("cup", inks if is_won else dict.fromkeys(inks, SHADE))
    return pygame.transform.scale_by(image, max(1, room // image.get_width()))


@cache
def _sheet() -> pygame.Surface:
    return pygame.image.load(PORTRAITS).convert_alpha()
