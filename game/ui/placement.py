"""Where the window stands: on a first start, and where it stood before, if that is still there."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import pygame

from .theme import SHORTEST_WINDOW, SMALLEST_WINDOW

_BARS = 60  # A title bar, and as much again for the desktop's own.
_GRIP = 20  # So much of the title bar must be on the screen.
_STORED = re.compile(r"(-?\d{1,6}) (-?\d{1,6}) (\d{1,5}) (\d{1,5})( maximised)?")


def least_size(screen: tuple[int, int]) -> tuple[int, int]:
    height = min(SMALLEST_WINDOW[1], screen[1] - _BARS)
    return SMALLEST_WINDOW[0], max(SHORTEST_WINDOW[1], height)


def opening_size(screen: tuple[int, int]) -> tuple[int, int]:
    """Four by three, and about four fifths of the screen's height."""
    height, least = min(screen[1] * 0.82, screen[0] * 0.7), least_size(screen)
    return max(least[0], round(height * 4 / 3)), max(least[1], round(height))


@dataclass(frozen=True, slots=True)
class Placement:
    """Its position and size are those that it has when it is not maximised."""

    position: tuple[int, int]
    size: tuple[int, int]
    is_maximised: bool = False

    @classmethod
    def parse(cls, stored: str) -> "Placement | None":
        if not (found := _STORED.fullmatch(stored)):
            return None
        left, top, width, height = map(int, found.groups()[:4])
        return cls((left, top), (width, height), bool(found[5]))

    def __str__(self) -> str:
        return " ".join(map(str, (*self.position, *self.size))) + " maximised" * self.is_maximised

    def within(self, screens: Sequence[pygame.Rect]) -> "Placement":
        """Wholly on the screen that shows most of it; if none does, in the middle of the first."""
        rect = pygame.Rect(self.position, self.size)
        screen = max(screens, key=lambda it: it.clip(rect).width * it.clip(rect).height)
        room = pygame.Rect(screen.left, screen.top + _GRIP, screen.width, screen.height - _GRIP)
        is_lost, least = not screen.colliderect(rect), least_size(screen.size)
        if rect.width > room.width or rect.height > room.height:
            rect.size = opening_size(screen.size)
        rect.size = max(rect.width, least[0]), max(rect.height, least[1])
        if is_lost:
            rect.center = screen.center
        return Placement(rect.clamp(room).topleft, rect.size, self.is_maximised)
