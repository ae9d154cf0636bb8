"""A number from 0 to 100, set in tens by dragging a knob or by the arrows."""

from collections.abc import Callable

import pygame

from . import bevel
from .gui_manager import Gui
from .text import write
from .widget_and_view import Widget

_STEP, _MOST = 10, 100
_KEYS = {"left": -_STEP, "right": _STEP, "home": -_MOST, "end": _MOST}


class Slider(Widget):
    has_tooltip = True

    def __init__(
        self, gui: Gui, topic: str, value: Callable[[], int], on_change: Callable[[int], None]
    ) -> None:
        super().__init__(gui, topic)
        self._value, self._on_change = value, on_change
        self._is_held = False

    @property
    def track(self) -> pygame.Rect:
        px = self.theme.px
        left, width = self.rect.left + px(12), self.rect.width - px(72)
        return pygame.Rect(left, self.rect.centery - px(4), width, px(8))

    def on_mouse(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._set(self._value() + _STEP * event.y)
            return
        if event.type == pygame.MOUSEMOTION:
            self._is_held &= bool(event.buttons[0])
        else:
            is_press = event.type == pygame.MOUSEBUTTONDOWN
            self._is_held = is_press and event.button == pygame.BUTTON_LEFT
        if self._is_held:
            share = (event.pos[0] - self.track.left) / self.track.width
            self._set(_STEP * round(share * _MOST / _STEP))

    def on_key(self, event: pygame.Event) -> bool:
        if event.type != pygame.KEYDOWN or event.chord not in _KEYS:
            return False
        self._set(self._value() + _KEYS[event.chord])
        return True

    def draw(self, surface: pygame.Surface) -> None:
        theme, track, value = self.theme, self.track, self._value()
        filled = pygame.Rect(track.topleft, (track.width * value // _MOST, track.height))
        bevel.well(surface, theme, track)
        surface.fill(theme.palette.selection, filled.inflate(0, -2 * theme.hairline))
        knob = pygame.Rect(0, 0, theme.px(14), self.rect.height - theme.px(8))
        knob.center = filled.midright
        bevel.raised(surface, theme, knob)
        write(surface, f"{value}%", theme.text, midright=self.rect.move(-theme.px(8), 0).midright)
        if self.has_focus:
            bevel.focus_ring(surface, theme, self.rect)

    def _set(self, value: int) -> None:
        if (value := max(0, min(_MOST, value))) != self._value():
            self._on_change(value)
