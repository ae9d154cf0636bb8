"""The celebration of a win: pieces leap from the row and bounce away."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame

from .geometry import Point
from .sprites import faded, put

_TRAIL, _TRAIL_GAP = 3, 0.022  # Pictures of each piece, and the seconds between them.
_FLIGHT = 1.6  # Seconds in which a piece crosses the board and leaves it.
_STAGGER = 0.06  # Seconds between two leaps.
_GRAVITY = 4  # Heights of the board, a second squared.
_BOUNCE = 0.72


@dataclass
class WinAnimation:
    """It paints over one picture of the board, so a frame costs a few pieces and one copy."""

    starts: Sequence[Point]
    sprites: Sequence[pygame.Surface]
    area: pygame.Rect
    leaps: int
    _still: pygame.Surface | None = None

    @property
    def seconds(self) -> float:
        return (self.leaps - 1) * _STAGGER + _FLIGHT

    def draw(
        self, surface: pygame.Surface, age: float, draw_board: Callable[[pygame.Surface], None]
    ) -> None:
        if self._still is None:
            draw_board(surface)
            self._still = pygame.Surface(self.area.size)
            self._still.blit(surface, (0, 0), self.area)
        surface.blit(self._still, self.area)
        surface.set_clip(self.area)
        for leap in range(self.leaps):
            sprite = self.sprites[leap % len(self.sprites)]
            for behind in reversed(range(_TRAIL)):
                if 0 <= (flown := age - leap * _STAGGER - behind * _TRAIL_GAP) <= _FLIGHT:
                    put(surface, faded(sprite) if behind else sprite, self._place(leap, flown))
        surface.set_clip(None)

    def _place(self, leap: int, seconds: float) -> Point:
        (x, y), area = self.starts[leap % len(self.starts)], self.area
        size = self.sprites[0].get_height() * 0.7
        reach = area.width * (0.5 + leap * 0.377 % 1 * 0.4)
        goal = max(x + reach, area.right + size) if leap % 2 else min(x - reach, area.left - size)
        floor, gravity = area.bottom - size / 2, _GRAVITY * area.height
        rise = (0.5 + leap * 0.618 % 1) * area.height * 1.1  # Spread evenly, without chance.
        above = _bouncing(max(0, floor - y), rise, gravity, seconds)
        return x + (goal - x) * seconds / _FLIGHT, floor - above


def _bouncing(height: float, speed: float, gravity: float, seconds: float) -> float:
    """How high a thing is, so long after it was thrown up from that height."""
    for _ in range(8):
        impact = math.sqrt(speed**2 + 2 * gravity * height)
        if seconds <= (airtime := (speed + impact) / gravity):
            return height + speed * seconds - gravity * seconds**2 / 2
        height, speed, seconds = 0, impact * _BOUNCE, seconds - airtime
    return 0
