"""A list of puzzles or lessons to pick from."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pygame

from ...ui.button import Button
from ...ui.dialogs import Dialog
from ...ui.gui import Gui
from ...ui.layout import columns, cut_bottom, cut_top
from ...ui.scroll import ListBox
from ...ui.text import write
from ...wording import school as words
from .answers import CANCEL


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    action: Callable[[], object]
    is_done: bool


class Chooser(Dialog):
    """A list to pick from, on several pages if need be. It starts at the first thing not done."""

    def __init__(self, gui: Gui, title: str, topic: str, pages: dict[str, list[Option]]) -> None:
        super().__init__(gui, title, topic)
        self._pages = pages
        self._page = next(iter(pages))
        self.list = ListBox(gui, on_open=lambda index: self._start())
        self._tabs = [
            Button(gui, name, topic, partial(self.turn_to, name), chosen=partial(self._shows, name))
            for name in pages
            if len(pages) > 1
        ]
        start = Button(gui, words.START, "start-button", self._start)
        self.buttons = [start, self.closing_button(CANCEL.label, CANCEL.topic)]
        self.widgets = [self.list, *self.buttons, *self._tabs]
        self._summary_at = (0, 0)
        self.turn_to(self._page)

    def turn_to(self, page: str) -> None:
        self._page, options = page, self._pages[page]
        width = max(len(option.label) for option in options) + 3
        lines = [it.label.ljust(width) + words.DONE() * it.is_done for it in options]
        self.list.show(lines, next((n for n, it in enumerate(options) if not it.is_done), 0))

    def layout(self) -> None:
        px, rows = self.theme.px, min(14, max(map(len, self._pages.values())))
        list_height = rows * self.list.row_height + 4 * self.theme.hairline
        body = self.frame(px(440), list_height + px(28) + px(36) * bool(self._tabs))
        if self._tabs:
            places = columns(cut_top(body, px(28), gap=px(8)), len(self._tabs), px(4))
            for tab, rect in zip(self._tabs, places, strict=True):
                tab.place(rect)
        self._summary_at = cut_bottom(body, px(18), gap=px(6)).midleft
        self.list.place(body)

    def on_unused_key(self, chord: str) -> bool:
        if chord not in ("left", "right") or self.focus is not self.list:
            return super().on_unused_key(chord)
        names = list(self._pages)
        self.turn_to(
            names[(names.index(self._page) + (1 if chord == "right" else -1)) % len(names)]
        )
        return True

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        options = self._pages[self._page]
        summary = words.DONE_SO_FAR(done=sum(it.is_done for it in options), total=len(options))
        write(surface, summary, self.theme.text, midleft=self._summary_at)

    def _shows(self, page: str) -> bool:
        return page == self._page

    def _start(self) -> None:
        self.dismiss()
        self._pages[self._page][self.list.selected or 0].action()
