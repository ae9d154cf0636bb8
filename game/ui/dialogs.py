"""Dialogs: a frame with a title bar and a row of buttons, and the simplest kind."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame

from . import bevel
from .button import Button, Label
from .text import letter_width, text_width, wrap, write, write_lines
from .theme import WHITE
from .widget_and_view import Gui, View, columns, cut_bottom, cut_top

_LONGEST_MESSAGE = 900


class Dialog(View):
    """Lies over everything else, and takes all input until it is dismissed."""

    def __init__(self, gui: Gui, title: str, topic: str) -> None:
        super().__init__(gui)
        self.title, self.topic = title, topic
        self.buttons: list[Button] = []  # Enter presses the first, unless another has the focus.
        self.is_open = True
        self.rect = pygame.Rect()
        self._title_bar = pygame.Rect()

    def dismiss(self) -> None:
        self.is_open = False

    def closing_button(self, label: Label, topic: str, then: Callable[[], object] = bool) -> Button:
        def action() -> None:
            self.dismiss()
            then()

        return Button(self.gui, label, topic, action)

    def frame(self, width: int, height: int) -> pygame.Rect:
        """Centre the dialog around content of this size, or as much as fits. Gives its place."""
        px = self.theme.px
        room = self.gui.area.inflate(-px(24), -px(24))
        self.rect = pygame.Rect(0, 0, width + px(32), height + px(98))
        self.rect.size = min(self.rect.width, room.width), min(self.rect.height, room.height)
        self.rect.center = room.center
        inner = self.rect.inflate(-px(8), -px(8))
        self._title_bar = cut_top(inner, px(24))
        inner.inflate_ip(-px(24), -px(24))
        row = cut_bottom(inner, px(30), gap=px(12))
        each = max(11, *(len(it.label) + 4 for it in self.buttons)) * letter_width(self.theme.text)
        row.inflate_ip(min(0, len(self.buttons) * (each + px(8)) - px(8) - row.width), 0)
        for button, rect in zip(self.buttons, columns(row, len(self.buttons), px(8)), strict=True):
            button.place(rect)
        return inner

    def on_unused_key(self, chord: str) -> bool:
        if chord == "escape":
            self.dismiss()
        elif chord == "enter":
            self.buttons[0].press()
        else:
            return super().on_unused_key(chord)
        return True

    def draw(self, surface: pygame.Surface) -> None:
        theme = self.theme
        bevel.shadow(surface, theme, self.rect)
        bevel.raised(surface, theme, self.rect)
        surface.fill(theme.palette.selection, self._title_bar)
        write(surface, self.title, theme.text, WHITE, center=self._title_bar.center)
        super().draw(surface)


@dataclass(frozen=True, slots=True)
class Answer:
    label: Label
    topic: str
    action: Callable[[], object] = bool


class Message(Dialog):
    def __init__(
        self,
        gui: Gui,
        title: str,
        text: str,
        topic: str,
        answers: Sequence[Answer],
        icon: pygame.Surface | None = None,
    ) -> None:
        super().__init__(gui, title, topic)
        half = _LONGEST_MESSAGE // 2
        self.text = text if len(text) <= _LONGEST_MESSAGE else f"{text[:half]}…{text[-half:]}"
        self.buttons = [self.closing_button(it.label, it.topic, it.action) for it in answers]
        self.widgets = [*self.buttons]
        self._icon = icon
        self._lines: list[str] = []
        self._body = pygame.Rect()

    @property
    def help_topic(self) -> str:
        """With only OK to choose, the question is what the message means."""
        return self.topic if len(self.buttons) == 1 else super().help_topic

    def layout(self) -> None:
        theme = self.theme
        self._lines = wrap(self.text, theme.text, theme.px(448))[:24]
        width = max(text_width(it, theme.text) for it in (" " * 36, *self._lines))
        self._body = self.frame(width + self._indent, len(self._lines) * theme.line + theme.px(8))

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        theme, (left, top) = self.theme, self._body.move(0, self.theme.px(4)).topleft
        if self._icon:
            surface.blit(pygame.transform.smoothscale(self._icon, [theme.px(64)] * 2), (left, top))
        write_lines(surface, theme, self._lines, (left + self._indent, top))

    @property
    def _indent(self) -> int:
        return self.theme.px(84) if self._icon else 0
