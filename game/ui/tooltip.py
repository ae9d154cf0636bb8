"""The note that appears when the pointer rests on a button."""

import math
from collections.abc import Callable

import pygame

from .button import Button
from .gui_manager import Gui
from .text import text_width, wrap, write_lines
from .theme import BLACK
from .widget_and_view import View, Widget

_DELAY = 0.7
_MARGIN = 5


class Tooltip:
    def __init__(self, gui: Gui, tip_on: Callable[[str], str]) -> None:
        self._gui, self._tip_on = gui, tip_on
        self._widget: Widget | None = None
        self._due = 0.0
        self.text = ""
        self.rect: pygame.Rect | None = None

    def put_off(self) -> None:
        """Until the pointer has been elsewhere."""
        self._due = float("inf")

    def update(self, view: View | None) -> bool:
        """`view` is the one in front, if no menu is open."""
        pointed_at = view.widget_at(self._gui.pointer) if view else None
        if pointed_at is not self._widget:
            self._widget, self._due = pointed_at, self._gui.now + _DELAY
        before, self.text = self.text, ""
        if view and pointed_at and pointed_at.has_tooltip and self._gui.now >= self._due:
            self.text = self._tip_on(pointed_at.topic)
            if self.text != before:
                self.rect = self._free_place(view, pointed_at.rect)
        return self.text != before

    def draw(self, surface: pygame.Surface) -> None:
        if not (self.text and self.rect):
            return
        theme, margin = self._gui.theme, self._gui.theme.px(_MARGIN)
        surface.fill(theme.palette.note, self.rect)
        pygame.draw.rect(surface, BLACK, self.rect, theme.hairline)
        write_lines(surface, theme, self._lines, self.rect.move(margin, margin).topleft)

    @property
    def _lines(self) -> list[str]:
        return wrap(self.text, self._gui.theme.text, self._gui.theme.px(320))

    def _free_place(self, view: View, target: pygame.Rect) -> pygame.Rect | None:
        """The nearest that covers no button."""
        theme, area, lines = self._gui.theme, self._gui.area, self._lines
        margin = theme.px(_MARGIN)
        width = max(text_width(it, theme.text) for it in lines) + 2 * margin
        height = len(lines) * theme.line + 2 * margin
        avoided = [it for it in view.widgets if it.has_tooltip or isinstance(it, Button)]
        taken = [widget.rect.inflate(margin, margin) for widget in avoided]
        places = (
            pygame.Rect(left, top, width, height)
            for left in range(margin, area.width - width, 2 * margin)
            for top in range(theme.px(24), area.height - height, margin)
        )
        free = (place for place in places if place.collidelist(taken) < 0)
        return min(free, key=lambda it: math.dist(it.center, target.center), default=None)
