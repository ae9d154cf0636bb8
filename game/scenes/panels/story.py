"""The coach's words on a line: the latest move's in black, under as many earlier ones as fit."""

from collections.abc import Callable

import pygame

from ...ui import bevel
from ...ui.gui import Gui
from ...ui.text import wrap, write
from ...ui.theme import BLACK, GREYED_ON_FACE
from .displays import Note


class Story(Note):
    def __init__(self, gui: Gui, source: Callable[[], list[str]]) -> None:
        super().__init__(gui, lambda: source()[-1])
        self._paragraphs = source

    def draw(self, surface: pygame.Surface) -> None:
        theme, px = self.theme, self.theme.px
        bevel.well(surface, theme, self.rect, theme.palette.note)
        shown, top = self._latest(), self.rect.top + px(6)
        for lines in shown:
            is_latest = lines is shown[-1]
            if is_latest and len(shown) > 1:
                surface.fill(
                    BLACK, (self.rect.left + px(7), top - px(5), self.rect.width - px(14), px(1))
                )
            for line in lines:
                ink = BLACK if is_latest else GREYED_ON_FACE
                write(surface, line, theme.text, ink, topleft=(self.rect.left + px(7), top))
                top += theme.line
            top += px(8)

    def _latest(self) -> list[list[str]]:
        theme, px = self.theme, self.theme.px
        shown: list[list[str]] = []
        room = self.rect.height - px(4)
        for paragraph in reversed(self._paragraphs()):
            lines = wrap(paragraph, theme.text, self.rect.width - px(14))
            room -= len(lines) * theme.line + px(8)
            if shown and room < 0:
                break
            shown.insert(0, lines)
        return shown
