"""The help window: a page with links, a history of pages, and the index."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial

import pygame

from ..boards.display_state import Picture
from ..boards.thumbnails import draw_diagram, drawn
from ..text.translation import Phrase, _
from ..ui import bevel
from ..ui.button import Button
from ..ui.dialogs import Dialog
from ..ui.input import CONFIRM
from ..ui.scroller_and_list import ListBox, Scroller
from ..ui.text import letter_width, render, write
from ..ui.text_entry import TYPING, TextEntry
from ..ui.theme import BLACK, RGB, WHITE, Theme
from ..ui.widget_and_view import Gui, Widget, cut_top
from .topics import INDEX, LINK, Diagram, Panel, Paragraph, Subheading, title_of


@dataclass(frozen=True, slots=True)
class Link:
    topic: str
    words: list[pygame.Rect]
    texts: list[str]


class _Typesetter:
    """Places the words and diagrams of a panel from the top down."""

    def __init__(self, theme: Theme, width: int) -> None:
        self._theme = theme
        self._left, self._right = theme.px(14), width - theme.px(18)
        self.height = theme.px(12)
        self.pieces: list[tuple[pygame.Surface, pygame.Rect]] = []
        self.links: list[Link] = []

    def set_panel(self, panel: Panel, panels: Mapping[str, Panel]) -> None:
        related = [
            Paragraph(f"[{title_of(panels, topic)}]({topic})", "•", 2) for topic in panel.related
        ]
        for block in (*panel.blocks, Subheading(_("Related information")), *related):
            if isinstance(block, Subheading):
                self._heading(block.text)
            elif isinstance(block, Diagram):
                self._diagram(block)
            else:
                self._paragraph(block, self._left)

    def _heading(self, text: str) -> None:
        theme = self._theme
        rect = self._put(text, theme.palette.selection, self._left, self.height + theme.px(8))
        rule = pygame.Surface((self._right - self._left, theme.hairline))
        rule.fill(theme.palette.selection)
        self.pieces.append((rule, rule.get_rect(topleft=(rect.left, rect.bottom + theme.px(2)))))
        self.height = rect.bottom + theme.px(10)

    def _diagram(self, diagram: Diagram) -> None:
        """With its caption to the right of it."""
        px, board = self._theme.px, diagram.position.board
        size = (px(380), px(96) * board.layers + px(16)) if board.is_cube else (px(190), px(190))
        image = drawn(draw_diagram, self._theme, Picture(diagram.position, rows=diagram.rows), size)
        rect = image.get_rect(topleft=(self._left, self.height + px(4)))
        self.pieces.append((image, rect))
        self.height = rect.top + px(4)
        self._paragraph(Paragraph(diagram.caption), rect.right + px(16))
        self.height = max(self.height, rect.bottom + px(14))

    def _paragraph(self, paragraph: Paragraph, left: int) -> None:
        theme, letter = self._theme, letter_width(self._theme.text)
        self._put(paragraph.lead, theme.palette.selection, left, self.height)
        x = left = left + paragraph.indent * letter
        for words, topic in _runs(paragraph.text):
            link = Link(topic, [], [])
            for word in re.findall(r"\S+ ?| ", words):
                is_too_long = x + len(word.rstrip()) * letter > self._right
                if is_too_long and x > left and word[0] not in ".,:; ":
                    x, self.height = left, self.height + theme.px(20)
                rect = self._put(word, theme.palette.link if topic else BLACK, x, self.height)
                link.words.append(rect)
                link.texts.append(word)
                x = rect.right
            if topic:
                self.links.append(link)
        self.height += theme.px(23 if paragraph.lead else 28)

    def _put(self, text: str, ink: RGB, left: int, top: int) -> pygame.Rect:
        image = render(text, self._theme.text, ink)
        self.pieces.append((image, rect := image.get_rect(topleft=(left, top))))
        return rect


def _runs(text: str) -> Iterator[tuple[str, str]]:
    """Stretches of text, each with the topic that it links to, if any."""
    while found := LINK.search(text):
        yield text[: found.start()], ""
        yield found[1], found[2]
        text = text[found.end() :]
    yield text, ""


class HelpPage(Scroller):
    def __init__(
        self, gui: Gui, panels: Mapping[str, Panel], follow: Callable[[str], None]
    ) -> None:
        super().__init__(gui)
        self._panels = panels
        self._follow = follow
        self._panel: Panel | None = None
        self.typeset = _Typesetter(gui.theme, 0)
        self.link_index: int | None = None

    @property
    def content_height(self) -> int:
        return self.typeset.height

    @property
    def links(self) -> list[Link]:
        return self.typeset.links

    def show(self, panel: Panel, offset: int, link_index: int | None) -> None:
        self._panel, self.offset, self.link_index = panel, offset, link_index

    def place(self, rect: pygame.Rect) -> None:
        self.rect = rect
        self.typeset = _Typesetter(self.theme, self.inner.width)
        if self._panel:
            self.typeset.set_panel(self._panel, self._panels)
        super().place(rect)

    def on_click(self, event: pygame.Event) -> None:
        point = event.pos[0] - self.inner.left, event.pos[1] - self.inner.top + self.offset
        for index, link in enumerate(self.links):
            if not event.is_second and any(word.collidepoint(point) for word in link.words):
                self.link_index = index
                self._follow(link.topic)
                return

    def on_key(self, event: pygame.Event) -> bool:
        chord = event.chord if event.type == pygame.KEYDOWN else ""
        line, page = 2 * self.theme.line, self.inner.height - 2 * self.theme.line
        scrolls = {"up": -line, "down": line, "pageup": -page, "pagedown": page}
        scrolls |= {"home": -self.content_height, "end": self.content_height}
        if chord in scrolls:
            self.scroll_to(self.offset + scrolls[chord])
        elif chord in ("tab", "shift+tab"):
            return self._step_link(1 if chord == "tab" else -1)
        elif chord in CONFIRM and self.link_index is not None:
            self._follow(self.links[self.link_index].topic)
        return chord in scrolls or chord in CONFIRM

    def draw_content(self, surface: pygame.Surface, origin: pygame.Rect) -> None:
        theme = self.theme
        surface.blits([(image, rect.move(origin.topleft)) for image, rect in self.typeset.pieces])
        for index, link in enumerate(self.links):
            for text, place in zip(link.texts, link.words, strict=True):
                word = place.move(origin.topleft)
                surface.fill(theme.palette.link, (*word.bottomleft, word.width, theme.hairline))
                if self.has_focus and index == self.link_index:
                    surface.fill(theme.palette.selection, word.inflate(0, theme.px(4)))
                    surface.blit(render(text, theme.text, WHITE), word)
        if self.has_focus and self.link_index is None:
            bevel.focus_ring(surface, theme, self.inner.inflate(-theme.px(4), -theme.px(4)))

    def _step_link(self, step: int) -> bool:
        """False once Tab has run off either end, and should move on to the buttons."""
        if self.link_index is not None:
            index = self.link_index + step
        elif step > 0:
            index = sum(link.words[0].top < self.offset for link in self.links)
        else:
            index = -1
        self.link_index = index if 0 <= index < len(self.links) else None
        if self.link_index is not None:
            words, margin = self.links[index].words, self.theme.line
            self.reveal(words[0].top - margin, words[-1].bottom + margin)
        return self.link_index is not None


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
