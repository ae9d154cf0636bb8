"""The parts of a panel that only report: a heading, and the coach's words."""

from collections.abc import Callable

import pygame

from ..boards.colours import board_colours
from ..boards.sprites import flat_piece, put
from ..logic.rules.series import Colour
from ..ui import bevel
from ..ui.gui_manager import Gui
from ..ui.text import shorten, wrap, write
from ..ui.theme import WHITE, Theme
from ..ui.widget_and_view import Widget, cut_top


class Display(Widget):
    @property
    def can_focus(self) -> bool:
        return False


class Heading(Display):
    """A title, with a piece and a few words under it."""

    def __init__(self, gui: Gui, source: Callable[[], tuple[str, Colour, str]]) -> None:
        super().__init__(gui)
        self._source = source

    @property
    def words(self) -> str:
        title, _colour, words = self._source()
        return f"{title}\n{words}"

    def draw(self, surface: pygame.Surface) -> None:
        theme, px = self.theme, self.theme.px
        title, colour, words = self._source()
        below = titled_well(surface, theme, self.rect, title)
        ink = board_colours(theme).side(colour).ink
        placed = write(surface, words, theme.text, ink, center=below.move(px(12), 0).center)
        put(surface, flat_piece(theme, colour, px(18)), placed.move(-px(15), 0).midleft)


class Note(Display):
    """What the coach has to say."""

    def __init__(self, gui: Gui, source: Callable[[], str]) -> None:
        super().__init__(gui)
        self._source = source

    @property
    def words(self) -> str:
        return self._source()

    @property
    def lines(self) -> list[str]:
        return self.wrapped(self._source())

    def wrapped(self, text: str) -> list[str]:
        return wrap(text, self.theme.text, self.rect.width - self.theme.px(14))

    def draw(self, surface: pygame.Surface) -> None:
        theme, px = self.theme, self.theme.px
        bevel.well(surface, theme, self.rect, theme.palette.note)
        lines = self.lines
        # In a short window, long words are set closer and smaller before any are cut off.
        pitch = max(theme.small_text, min(theme.line, (self.rect.height - px(8)) // len(lines)))
        height = theme.text if pitch >= theme.text else theme.small_text
        for number, line in enumerate(lines):
            where = self.rect.left + px(7), self.rect.top + px(6) + number * pitch
            write(surface, line, height, topleft=where)


def titled_well(
    surface: pygame.Surface, theme: Theme, rect: pygame.Rect, title: str
) -> pygame.Rect:
    """Gives the room under the title."""
    bevel.well(surface, theme, rect)
    inner = rect.inflate(-4 * theme.hairline, -4 * theme.hairline)
    bar = cut_top(inner, theme.px(22))
    surface.fill(theme.palette.selection, bar)
    write(surface, shorten(title, theme.text, bar.width), theme.text, WHITE, center=bar.center)
    return inner
