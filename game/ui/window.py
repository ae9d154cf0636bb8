"""The system's window: its pixels, its place, and whether it fills the screen."""

import os
import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace

import pygame

from .theme import SHORTEST_WINDOW, SMALLEST_WINDOW

_BARS = 60  # A title bar, and as much again for the desktop's own.
_GRIP = 20  # So much of the title bar must be on the screen.
_STORED = re.compile(r"(-?\d{1,6}) (-?\d{1,6}) (\d{1,5}) (\d{1,5})( maximised)?")
SETTLES_IN = 0.4  # Seconds. A change arrives as several events, in an order that differs by system.
_NOTCH = 40  # A Mac's full screen stays below its camera.
_CHANGES = (pygame.WINDOWMOVED, pygame.WINDOWRESIZED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED)
_HIDING = dict.fromkeys((pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN), True) | dict.fromkeys(
    (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN, pygame.WINDOWEXPOSED), False
)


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


class SystemWindow:
    def __init__(self, title: str, icon: pygame.Surface, stored: str) -> None:
        """`stored` is an earlier `placement`, as text."""
        if pygame.display.get_driver() == "x11":  # A third of the memory; Wayland cannot do it.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        screen = pygame.display.get_desktop_sizes()[0]
        before = Placement.parse(stored)
        before = before and before.within(screens())
        self.window = pygame.Window(
            title,
            before.size if before else opening_size(screen),
            before.position if before else pygame.WINDOWPOS_CENTERED,
            resizable=True,
            allow_high_dpi=True,
        )
        self.window.minimum_size = least_size(screen)
        self.window.set_icon(icon)
        self.placement = before or Placement(self.window.position, self.window.size)
        self.is_full_screen = self.is_hidden = self._is_returning = False
        self._is_maximised = self.placement.is_maximised
        self._changed_at: float | None = None
        self._typing_at: pygame.Rect | None = None
        pygame.key.stop_text_input()
        if before:  # X11 has put the title bar where the picture should be.
            self._return_to_place()

    @property
    def size(self) -> tuple[int, int]:
        """In real pixels. A tiling window manager may go below our least; then we are cropped."""
        width, height = self.window.get_surface().get_size()
        return max(width, SHORTEST_WINDOW[0]), max(height, SHORTEST_WINDOW[1])

    def note(self, event: pygame.Event, now: float) -> None:
        """Also turns the pointer's place into pixels: on a scaled screen it comes in points."""
        self.is_hidden = _HIDING.get(event.type, self.is_hidden)
        if event.type in _CHANGES:
            self._changed_at = now
        if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            self._is_maximised = event.type == pygame.WINDOWMAXIMIZED
        for name in ("pos", "rel"):
            if name in event.dict:
                event.dict[name] = self._in_pixels(event.dict[name])

    def take_text(self, cursor: pygame.Rect | None) -> None:
        """An input method offers its words at the cursor. With none, it leaves the keys alone."""
        if cursor and not self._typing_at:
            pygame.key.start_text_input()
        elif self._typing_at and not cursor:
            pygame.key.stop_text_input()
        if cursor and cursor != self._typing_at:
            scale = self.window.size[0] / self.window.get_surface().width
            pygame.key.set_text_input_rect([round(scale * it) for it in cursor])
        self._typing_at = cursor

    def fill_screen(self, is_wanted: bool, now: float) -> None:
        if is_wanted == self.is_full_screen:
            return
        if is_wanted:
            self._take_placement()
        self.is_full_screen, self._is_returning, self._changed_at = is_wanted, not is_wanted, None
        # Also on the way out: SDL does not leave a full screen that the system has entered.
        self.window.set_fullscreen(desktop=True)
        if not is_wanted:
            self.window.set_windowed()
            self._return_to_place()
            self._changed_at = now

    def settle(self, now: float = float("inf")) -> bool:
        """True if the window has changed and come to rest, and its state has been taken."""
        if self._changed_at is None or now - self._changed_at < SETTLES_IN or self.is_hidden:
            return False
        self._changed_at = None
        was_full, self.is_full_screen = self.is_full_screen, self._covers_a_screen()
        if was_full and not self.is_full_screen:
            self.window.set_windowed()  # The system has left it, which SDL has not noticed.
        if self._is_returning and not (self.is_full_screen or self._is_maximised):
            self.window.position = self.placement.position  # Now that its title bar is back.
        elif not self.is_full_screen:
            self._take_placement()
        self._is_returning = False
        return True

    def _take_placement(self) -> None:
        if self._is_maximised:
            self.placement = replace(self.placement, is_maximised=True)
        else:
            self.placement = Placement(self.window.position, self.window.size)

    def _return_to_place(self) -> None:
        self._is_maximised = self.placement.is_maximised
        if self.window.size != self.placement.size and not self._is_maximised:
            self.window.size = self.placement.size
        self.window.position = self.placement.position
        if self._is_maximised:
            self.window.maximize()

    def _covers_a_screen(self) -> bool:
        """The only sign of a full screen that the system has entered, or left."""
        width, height = self.window.size
        slack = _NOTCH if sys.platform == "darwin" else 0
        sizes = pygame.display.get_desktop_sizes()
        return any(width == wide and 0 <= high - height <= slack for wide, high in sizes)

    def _in_pixels(self, point: tuple[int, int]) -> tuple[int, int]:
        pixels, points = self.window.get_surface().get_size(), self.window.size
        return point[0] * pixels[0] // points[0], point[1] * pixels[1] // points[1]


def screens() -> list[pygame.Rect]:
    """pygame tells their sizes only, so an unseen window is centred on each to find its place."""
    found = [pygame.Rect((0, 0), size) for size in pygame.display.get_desktop_sizes()]
    for index, screen in enumerate(found if len(found) > 1 else ()):
        centred = pygame.WINDOWPOS_CENTERED | index
        probe = pygame.Window(size=(2, 2), position=(centred, centred), hidden=True)
        screen.center = probe.position[0] + 1, probe.position[1] + 1
        probe.destroy()
    return found
