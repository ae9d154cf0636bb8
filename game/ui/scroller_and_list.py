"""A well whose content may be taller than it is, and the list that is built on it."""

from collections.abc import Callable, Sequence

import pygame
from pygame_gui.elements import UIVerticalScrollBar

from . import bevel
from .text import shorten, write
from .theme import BLACK, FACE_HOVERED, GREYED_ON_WHITE, RGB, WHITE
from .widget_and_view import Gui, Widget


class Scroller(Widget):
    def __init__(self, gui: Gui, topic: str = "") -> None:
        super().__init__(gui, topic)
        self.offset = 0
        self._bar: UIVerticalScrollBar | None = None
        self._bar_made_for = 0

    @property
    def content_height(self) -> int:
        raise NotImplementedError

    @property
    def inner(self) -> pygame.Rect:
        """Where the content shows. The bar's room is kept even when there is no bar."""
        inner = self.rect.inflate(-4 * self.theme.hairline, -4 * self.theme.hairline)
        inner.width -= self._bar_width
        return inner

    def scroll_to(self, offset: int) -> None:
        self._fit_bar()
        self.offset = max(0, min(offset, self.content_height - self.inner.height))
        if self._bar:
            self._bar.set_scroll_from_start_percentage(self.offset / self.content_height)

    def reveal(self, top: int, bottom: int) -> None:
        self.scroll_to(min(top, max(self.offset, bottom - self.inner.height)))

    def place(self, rect: pygame.Rect) -> None:
        self.close()
        self.rect = rect
        self.scroll_to(self.offset)

    def on_mouse(self, event: pygame.Event) -> None:
        is_press = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        thumb = self._bar.sliding_button if self._bar else None
        if event.type == pygame.MOUSEWHEEL:
            self.scroll_to(self.offset - 3 * self.theme.line * event.y)
        elif is_press and self.inner.collidepoint(event.pos):
            self.on_click(event)
        elif thumb and not thumb.process_event(event) and is_press:
            pages = 1 if event.pos[1] > thumb.rect.centery else -1
            self.scroll_to(self.offset + pages * self.inner.height)

    def on_click(self, event: pygame.Event) -> None:
        raise NotImplementedError

    def update(self) -> bool:
        before = self.offset
        if (bar := self._bar) and bar.sliding_button and bar.sliding_button.held:
            travel = max(1, bar.rect.height - bar.sliding_button.rect.height)
            share = (bar.sliding_button.rect.top - bar.rect.top) / travel
            self.offset = round(share * (self.content_height - self.inner.height))
        elif self._bar_made_for != self.content_height:
            self.scroll_to(self.offset)
        return self.offset != before

    def draw(self, surface: pygame.Surface) -> None:
        bevel.well(surface, self.theme, self.rect)
        surface.set_clip(self.inner)
        self.draw_content(surface, self.inner.move(0, -self.offset))
        surface.set_clip(None)
        if self._bar and self._bar.sliding_button:
            surface.fill(FACE_HOVERED, self._bar.rect)
            bevel.raised(surface, self.theme, pygame.Rect(self._bar.sliding_button.rect))

    def draw_content(self, surface: pygame.Surface, origin: pygame.Rect) -> None:
        raise NotImplementedError

    def close(self) -> None:
        if self._bar:
            self._bar.kill()
        self._bar, self._bar_made_for = None, 0

    @property
    def _bar_width(self) -> int:
        return self.theme.px(16)

    def _fit_bar(self) -> None:
        inner, height = self.inner, self.content_height
        if height != self._bar_made_for and inner.height > 0:
            self.close()
            self._bar_made_for = height
            if height > inner.height:
                track = pygame.Rect(inner.topright, (self._bar_width, inner.height))
                self._bar = UIVerticalScrollBar(track, inner.height / height, self.gui)


class ListBox(Scroller):
    """pygame_gui's own list takes no keys, and looks its lines up as translations."""

    def __init__(
        self,
        gui: Gui,
        on_open: Callable[[int], None],
        on_select: Callable[[int], None] = lambda index: None,
        empty_text: str = "",
    ) -> None:
        super().__init__(gui)
        self.lines: Sequence[str] = ()
        self.selected: int | None = None
        self._on_open, self._on_select, self._empty_text = on_open, on_select, empty_text

    @property
    def count(self) -> int:
        return len(self.lines)

    @property
    def row_height(self) -> int:
        return self.theme.px(20)

    @property
    def content_height(self) -> int:
        return self.count * self.row_height

    def show(self, lines: Sequence[str], selected: int | None = None) -> None:
        self.lines = lines
        self.selected = selected if self.count else None
        self.scroll_to(0)
        self._reveal_selected()

    def place(self, rect: pygame.Rect) -> None:
        super().place(rect)
        self._reveal_selected()

    def on_click(self, event: pygame.Event) -> None:
        if (index := self.index_at(event.pos)) is None:
            return
        if event.is_second and index == self.selected:
            self._on_open(index)
        else:
            self._select(index)

    def index_at(self, point: tuple[int, int]) -> int | None:
        index = (point[1] - self.inner.top + self.offset) // self.row_height
        return index if self.inner.collidepoint(point) and index < self.count else None

    def on_key(self, event: pygame.Event) -> bool:
        return event.type == pygame.KEYDOWN and self.navigate(event.chord)

    def navigate(self, chord: str) -> bool:
        page, count = self.inner.height // self.row_height, self.count
        steps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page}
        steps |= {"home": -count, "end": count}
        if chord in steps and count:
            current = -1 if self.selected is None else self.selected
            self._select(max(0, min(count - 1, current + steps[chord])))
        elif chord == "enter" and self.selected is not None:
            self._on_open(self.selected)
        else:
            return False
        return True

    def draw_content(self, surface: pygame.Surface, origin: pygame.Rect) -> None:
        theme, height = self.theme, self.row_height
        row = pygame.Rect(origin.topleft, (origin.width, height))
        if not self.count:
            where = row.move(theme.px(6), 0).midleft
            write(surface, self._empty_text, theme.text, GREYED_ON_WHITE, midleft=where)
        first = self.offset // height
        for index in range(first, min(self.count, first + origin.height // height + 2)):
            self._draw_row(surface, index, row.move(0, index * height))
        if self.has_focus and self.selected is None:
            bevel.focus_ring(surface, theme, row.move(0, self.offset))

    def draw_line(self, surface: pygame.Surface, index: int, row: pygame.Rect, ink: RGB) -> None:
        line = shorten(self.lines[index], self.theme.text, row.width)
        write(surface, line, self.theme.text, ink, midleft=row.midleft)

    def _draw_row(self, surface: pygame.Surface, index: int, row: pygame.Rect) -> None:
        theme, is_selected = self.theme, index == self.selected
        if is_selected:
            surface.fill(theme.palette.selection, row)
        ink = WHITE if is_selected else BLACK
        self.draw_line(surface, index, row.inflate(-theme.px(12), 0), ink)
        if is_selected and self.has_focus:
            bevel.focus_ring(surface, theme, row.inflate(-2, -2), WHITE)

    def _select(self, index: int) -> None:
        self.selected = index
        self._reveal_selected()
        self._on_select(index)

    def _reveal_selected(self) -> None:
        if self.selected is not None and self.inner.height > 0:
            self.reveal(self.selected * self.row_height, (self.selected + 1) * self.row_height)
