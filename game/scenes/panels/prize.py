"""What stands beside the board after a puzzle or a lesson: its stars, and a big Next."""

from collections.abc import Callable

import pygame

from ...boards import sprites
from ...boards.contents import put
from ...logic.coach.picking import Stars
from ...ui import bevel
from ...ui.gui import Gui
from ...ui.layout import cut_bottom
from ...ui.text import shorten, write
from ...ui.theme import BLACK, WHITE
from ...ui.view import Widget
from ...wording import school as words
from .displays import Display, Note
from .ending import BigButton


class _StarRow(Display):
    def __init__(self, gui: Gui, stars: Stars, caption: Callable[[], str]) -> None:
        super().__init__(gui)
        self.stars, self.caption = stars, caption

    def draw(self, surface: pygame.Surface) -> None:
        theme, px = self.theme, self.theme.px
        bevel.well(surface, theme, self.rect, theme.palette.selection)
        gold = theme.gold
        for number in range(Stars.CLEAN):
            at = self.rect.centerx + (number - 1) * px(42), self.rect.top + px(24)
            if number < self.stars:
                put(surface, sprites.star(gold, px(34)), at)
            else:  # Hollow, so that it differs by more than its colour.
                put(surface, sprites.star(WHITE, px(30)), at)
                put(surface, sprites.star(BLACK, px(20)), at)
        caption = shorten(self.caption(), theme.text, self.rect.width - px(8))
        write(
            surface,
            caption,
            theme.text,
            WHITE,
            center=(self.rect.centerx, self.rect.bottom - px(13)),
        )


class Prize:
    def __init__(
        self,
        gui: Gui,
        stars: Stars,
        caption: Callable[[], str],
        note: Note,
        go_on: Callable[[], None],
    ) -> None:
        self.star_row, self._note = _StarRow(gui, stars, caption), note
        self.onward = BigButton(gui, words.NEXT, "next-button", go_on)
        self.head = self.star_row, 68
        self.body: list[Widget] = [note, self.onward]

    def place(self, area: pygame.Rect) -> None:
        px = self.onward.theme.px
        self.onward.place(cut_bottom(area, px(40), gap=px(4)))
        self._note.place(area)
