"""The one main loop: events, update, draw. It sleeps while nothing moves."""

import time

import pygame

from .. import ICON, SOUNDS
from ..scenes.scene import Screen
from ..session.model import Model
from ..session.sounds import Sound
from ..storage.db.settings import TextSize
from ..ui.audio import Audio
from ..ui.theme import Theme
from ..ui.widget_and_view import Gui
from ..ui.window import SystemWindow
from .desktop import Desktop

_FRAME = 1 / 60
_NAP = 0.023  # Short enough that the first input after a rest shows within 50 ms.
_NAP_WHEN_HIDDEN = 0.2
_STAYS_AWAKE = 0.1  # After a change, since another is likely.
_RESTS_AFTER = 1.1  # Longer than a blink, a beat or a tooltip's delay, which must be punctual.
_DOZE = 0.5  # At rest, how often to look for anything but input.
_KEY_REPEAT = (400, 50)  # Milliseconds until the first, and between the others.
_TEXT_STEPS = {TextSize.SMALL: -1, TextSize.NORMAL: 0, TextSize.LARGE: 1}


class App:
    def __init__(self, model: Model, screen: Screen) -> None:
        """pygame's display and font modules must have been initialised."""
        self.model = model
        self.frame = SystemWindow(
            "Fourfold", pygame.image.load(ICON), model.preferences.settings.window
        )
        self.window, size = self.frame.window, self.frame.size
        pygame.key.set_repeat(*_KEY_REPEAT)
        self.audio = Audio({sound: SOUNDS / f"{sound}.wav" for sound in Sound})
        self.gui = Gui(size, self._theme_for(size))
        self.desktop = Desktop(self.gui, model, screen)
        self.frames_drawn = 0
        self._drawn_at = 0.0

    def run(self) -> None:
        if not self.frames_drawn:
            self.draw()  # Before a search starts, whose process would compete with it.
            self.desktop.is_stale = True
        previous = time.perf_counter()  # On Windows, monotonic() can tick as slowly as frames do.
        while self.desktop.is_running:
            started = time.perf_counter()
            if not self.is_resting() or started - previous > _DOZE:
                self.step(started - previous)
                previous = started
            elif pygame.event.peek():
                self.step(0)  # The rest is no part of the beat that follows a move.
                previous = started
            time.sleep(max(0.001, started + self._pause() - time.perf_counter()))

    def step(self, seconds: float) -> None:
        self.gui.now += seconds
        for event in pygame.event.get():
            # pygame_gui's events only echo what our widgets have already acted on.
            if event.type < pygame.USEREVENT and self.desktop.is_running:
                self._handle(event)
        self._follow_window()
        if self.desktop.front.grabbed:
            self.gui.update(seconds)  # A scroll bar follows the pointer from here.
        self.gui.typing_at = None
        has_changed = self.desktop.update(seconds)
        self.frame.take_text(self.gui.typing_at)
        if has_changed and self.window.title != self.desktop.scene.title:
            self.window.title = self.desktop.scene.title
        if has_changed and not self.frame.is_hidden:
            self.draw()
        self._play_sounds()  # Opening the device is slow, so the picture goes first.

    def draw(self) -> None:
        if self.desktop.is_stale:
            self.gui.update(0)
        self.desktop.draw(self.window.get_surface())
        self.window.flip()
        self.frames_drawn += 1
        self._drawn_at = self.gui.now

    def close(self) -> None:
        if self.frame.settle():
            self._remember_window()
        self.audio.close()
        self.model.close()
        self.window.destroy()

    def is_resting(self) -> bool:
        return self.gui.now - self._drawn_at > _RESTS_AFTER and not self.model.jobs.has_work

    def _pause(self) -> float:
        if self.frame.is_hidden:
            return _NAP_WHEN_HIDDEN
        return _FRAME if self.gui.now - self._drawn_at < _STAYS_AWAKE else _NAP

    def _handle(self, event: pygame.Event) -> None:
        self.frame.note(event, self.gui.now)
        if event.type == pygame.AUDIODEVICEREMOVED:
            self.audio.close()  # SDL would go on playing to the headphones that have gone.
        self.desktop.handle(event)

    def _remember_window(self) -> None:
        preferences, frame = self.model.preferences, self.frame
        state = {"window": str(frame.placement), "full_screen": frame.is_full_screen}
        if news := {k: it for k, it in state.items() if it != getattr(preferences.settings, k)}:
            preferences.change(**news)

    def _follow_window(self) -> None:
        """Bring the window and the settings in line, and the layout with both."""
        self.frame.fill_screen(self.model.preferences.settings.full_screen, self.gui.now)
        if self.frame.settle(self.gui.now):
            self._remember_window()
        size = self.frame.size
        if (size, theme := self._theme_for(size)) != (self.gui.area.size, self.gui.theme):
            self.gui.restyle(size, theme)
            self.desktop.layout()

    def _theme_for(self, size: tuple[int, int]) -> Theme:
        settings = self.model.preferences.settings
        return Theme.for_window(size, settings.monochrome, _TEXT_STEPS[settings.text_size])

    def _play_sounds(self) -> None:
        preferences = self.model.preferences
        volume = preferences.settings.volume / 100 if preferences.sound_is_on else 0
        self.audio.update(self.gui.now, volume)
        for sound in self.model.sounds if preferences.sound_is_on else ():
            self.audio.play(sound)
        self.model.sounds.clear()
        if self.desktop.has_audio != self.audio.is_available:
            self.desktop.has_audio, self.desktop.is_stale = self.audio.is_available, True
