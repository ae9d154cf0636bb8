"""The one main loop: events, update, draw. It sleeps while nothing moves."""

import time

import pygame

from .commands import Screen
from .desktop import Desktop
from .paths import ICON
from .session import Session
from .ui.audio import Audio
from .ui.entry import KEY_REPEAT
from .ui.gui import Gui
from .ui.theme import SMALLEST_WINDOW, Theme

_FRAME = 1 / 60
_NAP = 0.03  # Short enough that the first input after a rest shows within 50 ms.
_NAP_WHEN_HIDDEN = 0.2
_STAYS_AWAKE = 0.1  # After a change, since another is likely.
_HIDING = dict.fromkeys((pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN), True) | dict.fromkeys(
    (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN, pygame.WINDOWEXPOSED), False
)


def opening_size(screen: tuple[int, int]) -> tuple[int, int]:
    """Four by three, and about four fifths of the screen's height."""
    height = min(screen[1] * 0.82, screen[0] * 0.7)
    return max(SMALLEST_WINDOW[0], round(height * 4 / 3)), max(SMALLEST_WINDOW[1], round(height))


class App:
    def __init__(self, session: Session, screen: Screen) -> None:
        """pygame's display and font modules must have been initialised."""
        self.session = session
        size = opening_size(pygame.display.get_desktop_sizes()[0])
        self.window = pygame.Window("Fourfold", size, resizable=True)
        self.window.minimum_size = SMALLEST_WINDOW
        self.window.set_icon(pygame.image.load(ICON))
        self.window.get_surface()
        pygame.key.set_repeat(*KEY_REPEAT)
        self.audio = Audio()
        self.gui = Gui(size, Theme.for_window(size, session.settings.monochrome))
        self.desktop = Desktop(self.gui, session, self.audio.is_available, screen)
        self.frames_drawn = 0
        self._is_full_screen = self._is_hidden = False
        self._is_stale = True
        self._drawn_at = 0.0

    def run(self) -> None:
        previous = time.monotonic()
        while self.desktop.is_running:
            started = time.monotonic()
            self.step(started - previous)
            previous = started
            time.sleep(max(0.001, started + self._pause() - time.monotonic()))

    def step(self, seconds: float) -> None:
        self.gui.now += seconds
        for event in pygame.event.get():
            # pygame_gui's events only echo what our widgets have already acted on.
            if event.type < pygame.USEREVENT and self.desktop.is_running:
                self._is_hidden = _HIDING.get(event.type, self._is_hidden)
                self.desktop.handle(event)
                self._is_stale = True
        self._is_stale |= self._follow_window()
        if self.desktop.front.grabbed:
            self.gui.update(seconds)  # A scroll bar follows the pointer from here.
        self._is_stale |= self.desktop.update(seconds)
        self._play_sounds()
        if self._is_stale and self.window.title != self.desktop.scene.title:
            self.window.title = self.desktop.scene.title
        if self._is_stale and not self._is_hidden:
            self.draw()

    def draw(self) -> None:
        self.gui.update(0)
        self.desktop.draw(self.window.get_surface())
        self.window.flip()
        self.frames_drawn += 1
        self._is_stale, self._drawn_at = False, self.gui.now

    def close(self) -> None:
        self.session.thinker.close()
        self.session.store.catch_up()
        self.window.destroy()

    def _pause(self) -> float:
        if self._is_hidden:
            return _NAP_WHEN_HIDDEN
        return _FRAME if self.gui.now - self._drawn_at < _STAYS_AWAKE else _NAP

    def _follow_window(self) -> bool:
        """Bring the window in line with the settings, and the layout with the window."""
        settings = self.session.settings
        if settings.full_screen != self._is_full_screen:
            self._is_full_screen = settings.full_screen
            if settings.full_screen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
        # A tiling window manager may ignore the minimum; then we are cropped, not crushed.
        width, height = map(max, self.window.size, SMALLEST_WINDOW)
        if (
            width,
            height,
        ) == self.gui.area.size and settings.monochrome == self.gui.theme.monochrome:
            return False
        self.gui.restyle((width, height), Theme.for_window((width, height), settings.monochrome))
        self.desktop.layout()
        return True

    def _play_sounds(self) -> None:
        if self.session.sound_is_on:
            for cue in self.session.cues:
                self.audio.play(cue)
        elif self._is_stale:
            self.audio.silence()
        self.session.cues.clear()
