"""The list of the studies that are kept, and the dialog for a study's name or a comment."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import cache
from typing import TYPE_CHECKING

import pygame

from ...logic.rules.errors import InputError
from ...text.faults import cause_of
from ...text.names import board_title
from ...text.translation import Phrase, _
from ...ui.button import Button
from ...ui.dialogs import Answer, Dialog
from ...ui.scroller_and_list import ListBox
from ...ui.text import printable, shorten, text_width, wrap, write, write_lines
from ...ui.text_entry import TextEntry
from ...ui.theme import RGB
from ...ui.widget_and_view import Gui, cut_top
from ..dialogs import CANCEL, OK, plain_message, wary_question
from . import open_study, words

if TYPE_CHECKING:
    from ...shell.desktop import Desktop


@contextmanager
def saying_why_not(desktop: "Desktop") -> Iterator[None]:
    """Around a change to a study, which may be full."""
    try:
        yield
    except InputError as error:
        text = _("Sorry: {cause}.", cause=cause_of(error))
        desktop.push(plain_message(desktop.gui, _("Cannot save"), text))


class TextDialog(Dialog):
    """A text that is longer than the field shows whole under it."""

    def __init__(
        self, gui: Gui, title: str, topic: str, text: str, on_change: Callable[[str], object]
    ) -> None:
        super().__init__(gui, title, topic)
        self.entry = entry = TextEntry(gui, self.layout)
        entry.suggest(text)
        entry.on_key(pygame.Event(pygame.KEYDOWN, chord="end"))  # Typing adds to it.
        shown = entry.text
        rest = printable(text)[len(shown) :]  # A file may hold more than the field can.
        ok = self.closing_button(
            OK.label, OK.topic, lambda: entry.text != shown and on_change(entry.text + rest)
        )
        self.buttons = [ok, self.closing_button(CANCEL.label, CANCEL.topic)]
        self.widgets = [entry, *self.buttons]

    def layout(self) -> None:
        theme, px = self.theme, self.theme.px
        lines = wrap(self.entry.text, theme.text, px(548))
        self._lines = lines[:20] if len(lines) > 1 else []
        self._below = self.frame(px(560), px(34) + len(self._lines) * theme.line)
        self.entry.place(cut_top(self._below, px(28), gap=px(6)))

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        write_lines(surface, self.theme, self._lines, self._below.move(self.theme.px(6), 0).topleft)


class _StudyList(ListBox):
    """Its lines are ids. A study is read only when its line is seen."""

    def __init__(self, desktop: "Desktop", on_open: Callable[[int], None]) -> None:
        super().__init__(
            desktop.gui, on_open, empty_text=_("None yet. Make one on the study board, with Tools.")
        )
        self.find = cache(desktop.model.store.studies.find)

    def draw_line(self, surface: pygame.Surface, index: int, row: pygame.Rect, ink: RGB) -> None:
        if kept := self.find(self.lines[index]):
            height, day = self.theme.text, datetime.fromtimestamp(kept.changed)
            facts = f"  {board_title(kept.saved.series.board)}  {day:%Y-%m-%d %H:%M}"
            room = row.width - text_width(facts, height)
            write(
                surface,
                shorten(words.study_name(kept.study.name), height, room),
                height,
                ink,
                midleft=row.midleft,
            )
            write(surface, facts, height, ink, midright=row.midright)


class StudiesDialog(Dialog):
    def __init__(self, desktop: "Desktop") -> None:
        super().__init__(desktop.gui, _("Studies"), "studies")
        self._desktop, self._studies = desktop, desktop.model.store.studies
        self.list = _StudyList(desktop, lambda index: self._open())
        self.list.show(self._studies.ids(), 0)
        deeds = (desktop.name_of("open"), self._open), (_("Delete"), self._ask_to_delete)
        self.buttons = [
            *(
                Button(self.gui, label, self.topic, act, enabled=lambda: self.list.count > 0)
                for label, act in deeds
            ),
            self.closing_button(CANCEL.label, CANCEL.topic),
        ]
        self.widgets = [self.list, *self.buttons]

    def layout(self) -> None:
        height = 12 * self.list.row_height + 4 * self.theme.hairline
        self.list.place(self.frame(self.theme.px(600), height))

    @property
    def _picked(self) -> str:
        return self.list.lines[self.list.selected or 0]

    def _open(self) -> None:
        self.dismiss()
        if kept := self._studies.find(self._picked):  # Afresh: another window may have added to it.
            open_study(self._desktop, kept.saved)

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self._studies.delete(self._picked)
            self.list.show(self._studies.ids(), 0)

        kept = self.list.find(self._picked)
        name = words.study_name(kept.study.name if kept else "")
        text = _("Delete this study for good?") + f"\n\n{name}"
        yes = Answer(Phrase("Delete"), self.topic, delete)
        self._desktop.push(wary_question(self.gui, _("Delete"), text, self.topic, yes))
