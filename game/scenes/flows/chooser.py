"""A list of puzzles or lessons to pick from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame

from ...ui.button import Button
from ...ui.dialogs import Dialog
from ...ui.gui import Gui
from ...ui.layout import cut_bottom
from ...ui.scroll import ListBox
from ...ui.text import write
from ...ui.theme import RGB
from ...wording import school as words
from .answers import CANCEL


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    action: Callable[[], object]
    is_done: bool
    mark: str  # At the end of its line.


class _OptionList(ListBox):
    marks: Sequence[str] = ()

    def draw_line(self, surface: pygame.Surface, index: int, row: pygame.Rect, ink: RGB) -> None:
        mark = write(surface, self.marks[index], self.theme.text, ink, midright=row.midright)
        rest = pygame.Rect(row.topleft, (row.width - mark.width - self.theme.px(8), row.height))
        super().draw_line(surface, index, rest, ink)


class Chooser(Dialog):
    """It starts at the first thing not done."""

    width, most_rows = 440, 14

    def __init__(self, gui: Gui, title: str, topic: str, options: Sequence[Option]) -> None:
        super().__init__(gui, title, topic)
        self.list = _OptionList(gui, on_open=lambda index: self._start())
        start = Button(
            gui, words.START, "start-button", self._start, enabled=lambda: bool(self._options)
        )
        self.buttons = [start, self.closing_button(CANCEL.label, CANCEL.topic)]
        self.widgets = [self.list, *self.buttons]
        self._summary_at = (0, 0)
        self.show(options)

    @property
    def summary(self) -> str:
        done = sum(option.is_done for option in self._options)
        return words.DONE_SO_FAR(done=done, total=len(self._options))

    def show(self, options: Sequence[Option], selected: int | None = None) -> None:
        self._options, self.list.marks = options, [option.mark for option in options]
        if selected is None:
            selected = next((n for n, it in enumerate(options) if not it.is_done), 0)
        self.list.show([option.label for option in options], selected)

    def layout(self) -> None:
        self.place_list(self.frame_for(min(self.most_rows, len(self._options)), 0))

    def frame_for(self, rows: int, extra: int) -> pygame.Rect:
        px, list_height = self.theme.px, rows * self.list.row_height + 4 * self.theme.hairline
        return self.frame(px(self.width), list_height + px(28 + extra))

    def place_list(self, body: pygame.Rect) -> None:
        self._summary_at = cut_bottom(body, self.theme.px(18), gap=self.theme.px(6)).midleft
        self.list.place(body)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        write(surface, self.summary, self.theme.text, midleft=self._summary_at)

    def _start(self) -> None:
        self.dismiss()
        self._options[self.list.selected or 0].action()
