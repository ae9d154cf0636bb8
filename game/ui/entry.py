"""A line of text to type in: pygame_gui's, in a well."""

from collections.abc import Callable

import pygame
from pygame_gui.elements import UITextEntryLine

from . import bevel
from .clipboard import clipboard_text, copy_text
from .gui import Gui
from .keys import own_key
from .text import printable, strike_for
from .view import Widget

_LONGEST = 1024
_LEFT_TO_THE_VIEW = ("tab", "shift+tab", "enter", "escape", "up", "down", "pageup", "pagedown")
KEY_REPEAT = (400, 50)


class TextEntry(Widget):
    def __init__(self, gui: Gui, on_change: Callable[[], None] = lambda: None) -> None:
        super().__init__(gui)
        self.text = ""
        self._on_change = on_change
        self._element: _Line | None = None
        self._is_untouched = False

    def suggest(self, text: str) -> None:
        """Offer a text, selected, so that typing replaces it."""
        self.text = printable(text)[:_LONGEST]
        self._is_untouched = True
        if self._element:
            self.place(self.rect)

    def place(self, rect: pygame.Rect) -> None:
        self.close()
        self.rect = rect
        self._element = _Line(rect.inflate(-self.theme.px(10), -self.theme.px(6)), self.gui)
        self._element.set_text_length_limit(_LONGEST)
        self._element.set_text(self.text)

    def on_mouse(self, event: pygame.Event) -> None:
        if self._element and event.type != pygame.MOUSEWHEEL:
            where = {"pos": self._element.unzoomed(event.pos)}
            self._pass_on(pygame.Event(event.type, event.dict | where))

    def on_key(self, event: pygame.Event) -> bool:
        if event.type == pygame.TEXTINPUT:
            event.text = printable(event.text)
        elif event.chord in _LEFT_TO_THE_VIEW:
            return False
        else:
            event.key = own_key(event)
        self._pass_on(event)
        return True

    def update(self) -> bool:
        element = self._element
        if element is None:
            return False
        if element.is_focused != self.has_focus:
            if self.has_focus:
                element.focus()
            else:
                element.unfocus()
            pygame.key.set_repeat(*KEY_REPEAT)  # The library has just set its own.
            element.edit_position = len(self.text)
            if self.has_focus and self._is_untouched:
                element.select_range = [0, len(self.text)]
            return True
        return False

    def draw(self, surface: pygame.Surface) -> None:
        bevel.well(surface, self.theme, self.rect)
        if self._element and self._element.image:
            image = pygame.transform.scale_by(self._element.image, self._element.zoom)
            surface.blit(image, self._element.rect)

    def close(self) -> None:
        if self._element:
            self._element.kill()
            self._element = None

    def _pass_on(self, event: pygame.Event) -> None:
        self.update()
        if element := self._element:
            element.process_event(event)
            element.redraw()  # Left alone it shows the change a frame later, which may never come.
            if element.get_text() != self.text:
                self.text, self._is_untouched = element.get_text(), False
                self._on_change()


class _Line(UITextEntryLine):
    """The library cannot enlarge our font, so for large text the line is made small, and zoomed."""

    def __init__(self, rect: pygame.Rect, gui: Gui) -> None:
        self.zoom = gui.theme.text // strike_for(gui.theme.text)
        self._corner = rect.topleft
        small = pygame.Rect(rect.topleft, (rect.width // self.zoom, rect.height // self.zoom))
        super().__init__(small, gui)
        self.cursor_blink_delay_after_moving = float("inf")  # A steady cursor lets the loop sleep.

    def unzoomed(self, point: tuple[int, int]) -> tuple[int, int]:
        left, top = self._corner
        return left + (point[0] - left) // self.zoom, top + (point[1] - top) // self.zoom

    def _select_text_to_mouse_pos(self, scaled_mouse_pos: tuple[int, int]) -> None:
        UITextEntryLine._select_text_to_mouse_pos(self, self.unzoomed(scaled_mouse_pos))

    def _do_copy(self) -> bool:
        start, end = sorted(self.select_range)
        return start < end and copy_text(self.text[start:end])

    def _do_cut(self) -> None:
        if self._do_copy():  # What could not be copied must not be lost.
            self._delete_text_in_selection_range()

    def _do_paste(self) -> bool:
        # The library would hand controls and NUL on to the font, which raises.
        for letter in printable(clipboard_text().strip()[:_LONGEST]):
            self._process_entered_character(letter)
        return True
