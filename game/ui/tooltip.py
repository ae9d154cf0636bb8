"""The note that appears when the pointer rests on a button."""

from collections.abc import Callable

import pygame

from .gui import Gui
from .text import letter_width, wrap, write
from .theme import BLACK
from .view import Widget

_DELAY = 0.7


class Tooltip:
    def __init__(self, gui: Gui, tip_on: Callable[[str], str]) -> None:
        self._gui, self._tip_on = gui, tip_on
        self._widget: Widget | None = None
        self._due = 0.0
        self.text = ""

    def put_off(self) -> None:
        """Until the pointer has been elsewhere."""
        self._due = float("inf")

    def update(self, pointed_at: Widget | None) -> bool:
        if pointed_at is not self._widget:
            self._widget, self._due = pointed_at, self._gui.now + _DELAY
        before, self.text = self.text, ""
        if pointed_at and pointed_at.has_tooltip and self._gui.now >= self._due:
            self.text = self._tip_on(pointed_at.topic)
        return self.text != before

    def draw(self, surface: pygame.Surface) -> None:
        if not (self.text and self._widget):
            return
        theme, margin, target = self._gui.theme, self._gui.theme.px(5), self._widget.rect
        lines = wrap(self.text, theme.text, theme.px(320))
        size = max(map(len, lines)) * letter_width(theme.text), len(lines) * theme.line
        note = pygame.Rect((0, 0), size).inflate(2 * margin, 2 * margin)
        note.midtop = target.move(0, margin).midbottom
        if note.bottom > self._gui.area.bottom:
            note.bottom = target.top - margin
        note.clamp_ip(self._gui.area.inflate(-margin, -margin))
        surface.fill(theme.palette.note, note)
        pygame.draw.rect(surface, BLACK, note, theme.hairline)
        for number, line in enumerate(lines):
            where = note.left + margin, note.top + margin + number * theme.line
            write(surface, line, theme.text, topleft=where)
