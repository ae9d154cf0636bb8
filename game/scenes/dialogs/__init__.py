"""The dialogs that several features share. Here are the plainest: a message, a question, a list."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Generic, TypeVar

import pygame

from ...text.translation import Phrase
from ...ui.button import Button, Label
from ...ui.dialogs import Answer, Dialog, Message
from ...ui.input import ARROWS
from ...ui.scroller_and_list import ListBox
from ...ui.text import wrap, write, write_lines
from ...ui.widget_and_view import Gui, Widget, columns, cut_top

OK = Answer(Phrase("OK"), "ok-button")
CANCEL = Answer(Phrase("Cancel"), "cancel-button")
T = TypeVar("T")


def plain_message(gui: Gui, title: str, text: str) -> Message:
    return Message(gui, title, text, "message-dialog", [OK])


def wary_question(gui: Gui, title: str, text: str, topic: str, yes: Answer) -> Message:
    """About something that cannot be undone, so a hasty Enter cancels."""
    question = Message(gui, title, text, topic, [yes, CANCEL])
    question.focus = question.buttons[1]
    return question


class PickOne(Dialog, Generic[T]):
    def __init__(
        self,
        gui: Gui,
        title: str,
        choices: Sequence[tuple[str, T]],
        current: T,
        on_pick: Callable[[T], object],
    ) -> None:
        super().__init__(gui, title, "pick-dialog")
        self._values, self._on_pick = [value for _, value in choices], on_pick
        self.list = ListBox(gui, on_open=lambda index: self._pick())
        selected = self._values.index(current) if current in self._values else 0
        self.list.show([line for line, _ in choices], selected)
        self.buttons = [
            Button(gui, OK.label, OK.topic, self._pick),
            self.closing_button(CANCEL.label, CANCEL.topic),
        ]
        self.widgets = [self.list, *self.buttons]

    def layout(self) -> None:
        height = min(16, self.list.count) * self.list.row_height + 4 * self.theme.hairline
        self.list.place(self.frame(self.theme.px(300), height))

    def _pick(self) -> None:
        self.dismiss()
        self._on_pick(self._values[self.list.selected or 0])


class Form(Dialog):
    """Rows of controls, each with a caption on its left, and a note. A subclass calls `fill`."""

    @property
    def note(self) -> str:
        raise NotImplementedError

    def fill(self, rows: Mapping[Phrase, Sequence[Widget]], buttons: list[Button]) -> None:
        self._rows, self.buttons = rows, buttons
        self.widgets = [*(control for row in rows.values() for control in row), *buttons]
        self._foot = pygame.Rect()

    def choices(
        self,
        topic: str,
        labels: Mapping[T, Label],
        current: Callable[[], T],
        choose: Callable[[T], object],
        is_open: Callable[[T], bool] = lambda _value: True,
    ) -> list[Widget]:
        """One button for each value, of which the current one is down."""

        def is_current(value: T) -> bool:
            return current() == value

        return [
            Button(
                self.gui,
                label,
                topic,
                partial(choose, value),
                enabled=partial(is_open, value),
                chosen=partial(is_current, value),
            )
            for value, label in labels.items()
        ]

    def caption_of(self, widget: Widget) -> str:
        return next((caption() for caption, row in self._rows.items() if widget in row), "")

    def layout(self) -> None:
        px = self.theme.px
        self._foot = self.frame(px(600), len(self._rows) * px(36) + 2 * self.theme.line)
        for row in self._rows.values():
            strip = cut_top(self._foot, px(28), gap=px(8))
            strip.update(strip.left + px(216), strip.top, px(384), strip.height)
            for control, rect in zip(row, columns(strip, len(row), px(4)), strict=True):
                control.place(rect)

    def on_unused_key(self, chord: str) -> bool:
        """Left and Right stay in their row; Up and Down go to another row's current choice."""
        rows: list[Sequence[Widget]] = [*self._rows.values(), self.buttons]
        if chord not in ARROWS or not (focus := self.focus):
            return super().on_unused_key(chord)
        across, down = ARROWS[chord]
        row = rows[(next(n for n, it in enumerate(rows) if focus in it) + down) % len(rows)]
        if across:
            self.focus = row[(row.index(focus) + across) % len(row)]
        else:
            self.focus = next(
                (it for it in row if isinstance(it, Button) and it.is_chosen()), row[0]
            )
        return True

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        theme, foot = self.theme, self._foot
        for caption, row in self._rows.items():
            write(surface, caption(), theme.text, midleft=(foot.left, row[0].rect.centery))
        write_lines(surface, theme, wrap(self.note, theme.text, foot.width), foot.topleft)
