"""The celebration of a win: pieces leap from the row and bounce away."""

import math
from collections.abc import Callable, Sequence

import pygame

from .contents import put
from .geometry import Point
from .sprites import faded

_TRAIL, _TRAIL_GAP = 3, 0.022  # Pictures of each piece, and the seconds between them.
_FLIGHT = 1.6  # Seconds in which a piece crosses the board and leaves it.
_STAGGER = 0.06  # Seconds between two leaps.
_GRAVITY = 4  # Heights of the board, a second squared.
_BOUNCE = 0.72


class Cascade:
    """It paints over one picture of the board, so a frame costs a few pieces and one copy."""

    def __init__(
        self,
        starts: Sequence[Point],
        sprites: Sequence[pygame.Surface],
        area: pygame.Rect,
        leaps: int,
    ) -> None:
        self._area, self._sprites = area, sprites
        self._starts = [(x - area.left, y - area.top) for x, y in starts]
        self._leaps = leaps
        self._canvas: pygame.Surface | None = None

    @property
    def seconds(self) -> float:
        return (self._leaps - 1) * _STAGGER + _FLIGHT

    def suits(self, area: pygame.Rect) -> bool:
        return area == self._area

    def draw(
        self, surface: pygame.Surface, age: float, draw_board: Callable[[pygame.Surface], None]
    ) -> None:
        if self._canvas is None:
            draw_board(surface)
            self._canvas = pygame.Surface(self._area.size)
            self._canvas.blit(surface, (0, 0), self._area)
        surface.blit(self._canvas, self._area)
        surface.set_clip(self._area)
        for leap in range(self._leaps):
            sprite = self._sprites[leap % len(self._sprites)]
            for behind in reversed(range(_TRAIL)):
                if 0 <= (flown := age - leap * _STAGGER - behind * _TRAIL_GAP) <= _FLIGHT:
                    x, y = self._place(leap, flown)
                    put(
                        surface,
                        faded(sprite) if behind else sprite,
                        (x + self._area.left, y + self._area.top),
                    )
        surface.set_clip(None)

    def _place(self, leap: int, seconds: float) -> Point:
        (x, y), (width, height) = self._starts[leap % len(self._starts)], self._area.size
        size = self._sprites[0].get_height() * 0.7
        reach = width * (0.5 + leap * 0.377 % 1 * 0.4)
        goal = max(x + reach, width + size) if leap % 2 else min(x - reach, -size)
        floor, gravity = height - size / 2, _GRAVITY * height
        rise = (0.5 + leap * 0.618 % 1) * height * 1.1  # Spread evenly, without chance.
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
