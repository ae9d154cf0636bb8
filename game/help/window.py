"""The help window: a history of panels, and the index."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

import pygame

from ..text.translation import Phrase, _
from ..ui.button import Button
from ..ui.dialogs import Dialog
from ..ui.gui_manager import Gui
from ..ui.scroller_and_list import ListBox
from ..ui.text import write
from ..ui.text_entry import TYPING, TextEntry
from ..ui.widget_and_view import Widget, cut_top
from .page_widget import HelpPage
from .topics import INDEX, Panel, title_of


@dataclass(slots=True)
class _Visit:
    topic: str
    offset: int = 0  # Where the reader was, for coming back.
    link_index: int | None = None


class HelpWindow(Dialog):
    def __init__(self, gui: Gui, panels: Mapping[str, Panel], topic: str) -> None:
        super().__init__(gui, "", "using")
        self._panels = panels
        self._history = [_Visit(topic)]
        self._found: list[str] = []
        self._prompt_at = (0, 0)
        self.page = HelpPage(gui, panels, self.visit)
        self.search = TextEntry(gui, self._narrow)
        self.index = ListBox(gui, self._open_found, empty_text=_("No title has those words."))
        self.buttons = [
            Button(
                gui,
                Phrase("Back"),
                "back-button",
                self.back,
                enabled=self._can_go_back,
                repeats=True,
            ),
            Button(gui, Phrase("Index"), "index-button", partial(self.visit, INDEX)),
            Button(gui, Phrase("General help"), "general-help", partial(self.visit, "general")),
            self.closing_button(Phrase("Close"), "close-button"),
        ]
        self._narrow()
        self._show()

    @property
    def shown(self) -> str:
        return self._history[-1].topic

    def visit(self, topic: str) -> None:
        if topic != self.shown:
            self._history[-1] = _Visit(self.shown, self.page.offset, self.page.link_index)
            self._history.append(_Visit(topic))
            self._show()

    def back(self) -> None:
        if self._can_go_back():
            self._history.pop()
            self._show()
        else:
            self.dismiss()

    def layout(self) -> None:
        px = self.theme.px
        body = self.frame(px(680), max(px(450), self.gui.area.height * 7 // 10))
        if self.shown == INDEX:
            row = cut_top(body, px(28), gap=px(8))
            self._prompt_at = row.midleft
            self.search.place(row.inflate(-px(64), 0).move(px(32), 0))
            self.index.place(body)
        else:
            self.page.place(body)

    def update(self, is_in_front: bool) -> list[Widget]:
        if is_in_front and self.focus is self.index:  # What is typed there goes to the search.
            self.gui.typing_at = self.search.rect
        return super().update(is_in_front)

    def on_key(self, event: pygame.Event) -> bool:
        if event.type in TYPING and self.focus is self.index:
            self.focus = self.search
        return super().on_key(event)

    def on_unused_key(self, chord: str) -> bool:
        if chord == "escape":
            self.back()
            return True
        if self.focus is self.search and self.index.navigate(chord):
            return True
        return chord == "enter" or super().on_unused_key(chord)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        if self.shown == INDEX:
            write(surface, _("Search:"), self.theme.text, midleft=self._prompt_at)

    def _can_go_back(self) -> bool:
        return len(self._history) > 1

    def _show(self) -> None:
        self.close()
        visit = self._history[-1]
        self.title = title_of(self._panels, visit.topic)
        if visit.topic == INDEX:
            self.widgets = [self.search, self.index, *self.buttons]
        else:
            self.page.show(self._panels[visit.topic], visit.offset, visit.link_index)
            self.widgets = [self.page, *self.buttons]
        self.focus = self.widgets[0]
        self.layout()

    def _narrow(self) -> None:
        wanted = self.search.text.casefold().split()
        titles = {topic: panel.title.casefold() for topic, panel in self._panels.items()}

        def matches(title: str) -> bool:
            return all(word in title or word in title.replace(" ", "") for word in wanted)

        in_order = sorted(titles, key=titles.__getitem__)
        self._found = [topic for topic in in_order if matches(titles[topic])]
        self.index.show([title_of(self._panels, topic) for topic in self._found], selected=0)

    def _open_found(self, index: int) -> None:
        self.visit(self._found[index])
