"""A line of text to type in. pygame_gui's has one font, one direction and no input methods."""

import re
from collections.abc import Callable
from contextlib import suppress
from itertools import accumulate

import pygame

from . import bevel
from .fonts import letter_edges, letters, line_image
from .text import printable, text_width
from .theme import BLACK, WHITE
from .widget_and_view import Gui, Widget

TYPING = (pygame.TEXTINPUT, pygame.TEXTEDITING)
_LONGEST = 1024
_LEFT_TO_THE_VIEW = ("tab", "shift+tab", "enter", "escape", "up", "down", "pageup", "pagedown")


def clipboard_text() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


class TextEntry(Widget):
    def __init__(self, gui: Gui, on_change: Callable[[], None] = lambda: None) -> None:
        super().__init__(gui)
        self.text = ""
        self._on_change = on_change
        self._cursor = self._anchor = 0  # What lies between them is selected.
        self._composing = ""  # What an input method has not yet made up its mind about.
        self._scroll = 0
        self._is_dragging = False

    def suggest(self, text: str) -> None:
        """Offer a text, selected, so that typing replaces it."""
        self.text = printable(text)[:_LONGEST]
        self._anchor, self._cursor = 0, len(self.text)

    def on_mouse(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._composing, self._is_dragging = "", not event.is_second
            self._anchor = self._cursor = self._index_at(event.pos[0])
            for word in re.finditer(r"\w+", self.text) if event.is_second else ():
                if word.start() <= self._cursor <= word.end():
                    self._anchor, self._cursor = word.span()
        elif event.type == pygame.MOUSEMOTION and self._is_dragging and event.buttons[0]:
            self._cursor = self._index_at(event.pos[0])
        elif event.type == pygame.MOUSEBUTTONUP:
            self._is_dragging = False

    def on_key(self, event: pygame.Event) -> bool:
        if event.type == pygame.TEXTINPUT:
            self._composing = ""
            self._insert(event.text)
        elif event.type == pygame.TEXTEDITING:
            # On Linux a long text comes in parts, each marked as a whole and with its place.
            before = self._composing[: event.start] if 0 < event.length == len(event.text) else ""
            self._composing = before + printable(event.text)
        elif not self._composing:  # Until then the keys are the input method's, Enter too.
            self._edit(event.chord)
            return event.chord not in _LEFT_TO_THE_VIEW
        return True

    def update(self) -> bool:
        if not self.has_focus:
            self._composing = ""
            return False
        inner, (shown, _, end) = self._inner, self._shown()
        x = self._x_of(shown, end if self._composing else self._cursor)
        furthest = max(0, text_width(shown, self.theme.text) - inner.width)
        self._scroll = max(x - inner.width, min(self._scroll, x, furthest))
        left = inner.left + x - self._scroll
        self.gui.typing_at = pygame.Rect(left, inner.top, self.theme.hairline, inner.height)
        return False

    def draw(self, surface: pygame.Surface) -> None:
        theme, inner, (shown, start, end) = self.theme, self._inner, self._shown()
        bevel.well(surface, theme, self.rect)
        clip = self.rect.inflate(-theme.px(8), -theme.px(4))
        image = line_image(shown, theme.text, BLACK)  # Not kept, as each key makes a new one.
        line = image.get_rect(midleft=(inner.left - self._scroll, inner.centery))
        surface.set_clip(clip)
        surface.blit(image, line)
        if self.has_focus and self.gui.typing_at:
            marked = line_image(shown, theme.text, WHITE)
            for edges in letter_edges(shown, theme.text)[start:end]:
                left, right = sorted(edges)
                surface.set_clip(clip.clip(line.left + left, inner.top, right - left, inner.height))
                surface.fill(theme.palette.link if self._composing else theme.palette.selection)
                surface.blit(marked, line)
            surface.set_clip(None)
            surface.fill(BLACK, self.gui.typing_at)
        surface.set_clip(None)

    @property
    def _inner(self) -> pygame.Rect:
        return self.rect.inflate(-self.theme.px(12), self.theme.px(20) - self.rect.height)

    def _shown(self) -> tuple[str, int, int]:
        """The text, and the ends of its marked part: what is being composed, or is selected."""
        start, end = sorted((self._anchor, self._cursor))
        marked = self._composing or self.text[start:end]
        return self.text[:start] + marked + self.text[end:], start, start + len(marked)

    def _edit(self, chord: str) -> None:
        start, end = sorted((self._anchor, self._cursor))
        *held, key = chord.split("+")
        if key in ("left", "right", "home", "end"):
            self._cursor = self._reached_by(key, by_words="ctrl" in held)
            if not held and start < end and key in ("left", "right"):
                self._cursor = end if self._is_onward(key) else start
            if "shift" not in held:
                self._anchor = self._cursor
        elif key in ("backspace", "delete"):
            if start == end:
                self._cursor = self._reached_by(key, by_words="ctrl" in held)
            self._insert("")
        elif chord == "ctrl+a":
            self._anchor, self._cursor = 0, len(self.text)
        elif chord == "ctrl+v" and (pasted := clipboard_text().strip()):
            self._insert(pasted[:_LONGEST])
        elif chord in ("ctrl+c", "ctrl+x") and start < end:
            with suppress(pygame.error):  # What could not be copied must not be lost.
                pygame.scrap.put_text(self.text[start:end])
                if chord == "ctrl+x":
                    self._insert("")

    def _insert(self, typed: str) -> None:
        before, (start, end) = self.text, sorted((self._anchor, self._cursor))
        typed = printable(typed)[: _LONGEST - len(before) + end - start]
        self.text = before[:start] + typed + before[end:]
        self._anchor = self._cursor = start + len(typed)
        if self.text != before:
            self._on_change()

    def _reached_by(self, key: str, by_words: bool) -> int:
        if key in ("home", "end"):
            return 0 if key == "home" else len(self.text)
        stops = self._stops(
            re.findall(r"[^ ]+ *| +", self.text) if by_words else letters(self.text)
        )
        if self._is_onward(key):
            return min((it for it in stops if it > self._cursor), default=self._cursor)
        return max((it for it in stops if it < self._cursor), default=self._cursor)

    def _is_onward(self, key: str) -> bool:
        runs_left = self._x_of(self.text, 0) > self._x_of(self.text, len(self.text))
        return key in ("delete", "left" if runs_left else "right")

    def _index_at(self, x: int) -> int:
        x += self._scroll - self._inner.left
        return min(
            self._stops(letters(self.text)), key=lambda it: abs(self._x_of(self.text, it) - x)
        )

    def _x_of(self, text: str, index: int) -> int:
        edges = letter_edges(text, self.theme.text) or [(0, 0)]
        return edges[index - 1][1] if index else edges[0][0]

    @staticmethod
    def _stops(parts: list[str]) -> list[int]:
        return list(accumulate(map(len, parts), initial=0))
