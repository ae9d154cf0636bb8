"""The help window: a history of panels, and the index."""

from dataclasses import dataclass
from functools import partial

import pygame

from ..ui.button import Button
from ..ui.dialogs import Dialog
from ..ui.entry import TextEntry
from ..ui.gui import Gui
from ..ui.layout import cut_top
from ..ui.scroll import ListBox
from ..ui.text import write
from ..wording import dialogs as words
from ..wording.menus import name_of
from .page import HelpPage
from .panels import INDEX, panels, title_of


@dataclass(slots=True)
class _Visit:
    topic: str
    offset: int = 0  # Where the reader was, for coming back.
    link_index: int | None = None


class HelpWindow(Dialog):
    def __init__(self, gui: Gui, topic: str) -> None:
        super().__init__(gui, "", "using")
        self._history = [_Visit(topic)]
        self._found: list[str] = []
        self._prompt_at = (0, 0)
        self.page = HelpPage(gui, self.visit)
        self.search = TextEntry(gui, self._narrow)
        self.index = ListBox(gui, self._open_found, empty_text=words.NOTHING_FOUND())
        self.buttons = [
            Button(
                gui, words.BACK, "back-button", self.back, enabled=self._can_go_back, repeats=True
            ),
            Button(gui, words.INDEX, "index-button", partial(self.visit, INDEX)),
            Button(gui, name_of("general-help"), "general-help", partial(self.visit, "general")),
            self.closing_button(words.CLOSE, "close-button"),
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

    def on_key(self, event: pygame.Event) -> bool:
        if event.type == pygame.TEXTINPUT and self.focus is self.index:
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
            write(surface, words.SEARCH(), self.theme.text, midleft=self._prompt_at)

    def _can_go_back(self) -> bool:
        return len(self._history) > 1

    def _show(self) -> None:
        self.close()
        visit = self._history[-1]
        self.title = title_of(visit.topic)
        if visit.topic == INDEX:
            self.widgets = [self.search, self.index, *self.buttons]
        else:
            self.page.show(panels()[visit.topic], visit.offset, visit.link_index)
            self.widgets = [self.page, *self.buttons]
        self.focus = self.widgets[0]
        self.layout()

    def _narrow(self) -> None:
        wanted = self.search.text.casefold().split()
        titles = {topic: panel.title.casefold() for topic, panel in panels().items()}

        def matches(title: str) -> bool:
            return all(word in title or word in title.replace(" ", "") for word in wanted)

        self._found = [
            topic for topic in sorted(titles, key=titles.__getitem__) if matches(titles[topic])
        ]
        self.index.show([title_of(topic) for topic in self._found], selected=0)

    def _open_found(self, index: int) -> None:
        self.visit(self._found[index])
