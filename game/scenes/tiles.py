"""The large buttons that several screens share, and the dialog that offers a grid of them."""

import math
from collections.abc import Callable, Sequence

import pygame

from ..boards.display_state import Picture
from ..boards.sprites import put
from ..boards.thumbnails import draw_thumbnail, drawn
from ..text.translation import Phrase, _
from ..ui import bevel
from ..ui.button import Button, Label
from ..ui.dialogs import Dialog
from ..ui.text import fitting_height, shorten, wrap, write
from ..ui.theme import BLACK, RGB
from ..ui.widget_and_view import Gui, columns, cut_top

Painter = Callable[[int], pygame.Surface]  # It is given its room, in pixels.


class BigButton(Button):
    """For what comes next. A caption under its label says what that is."""

    is_white = True

    def __init__(
        self,
        gui: Gui,
        label: Label,
        topic: str,
        action: Callable[[], object],
        enabled: Callable[[], bool] = lambda: True,
    ) -> None:
        super().__init__(gui, label, topic, action, enabled=enabled)
        self.caption = ""

    def draw_label(self, surface: pygame.Surface, rect: pygame.Rect, ink: RGB) -> None:
        theme, px, width = self.theme, self.theme.px, rect.width - self.theme.px(14)
        height = fitting_height(px(20 if self.caption else 24), self.label, width)
        where = rect.move(0, -px(8) if self.caption else 0).center
        write(
            surface,
            self.label,
            height,
            theme.palette.selection if ink == BLACK else ink,
            center=where,
        )
        caption = shorten(self.caption, theme.text, width)
        write(surface, caption, theme.text, ink, center=rect.move(0, px(10)).center)


class Tile(Button):
    """A picture on the left, and beside it lines that are wrapped. The first stands out."""

    is_white = True
    picture_side, title_height, right_margin = 64, 16, 5

    def __init__(
        self,
        gui: Gui,
        lines: Callable[[], Sequence[str]],
        picture: Painter,
        topic: str,
        action: Callable[[], object],
        is_current: bool = False,
    ) -> None:
        super().__init__(gui, lambda: lines()[0], topic, action)
        self._lines, self._picture, self._is_current = lines, picture, is_current
        self.badge: Painter | None = None

    @property
    def words(self) -> str:
        return f"{super().words}, {_('chosen')}" if self._is_current else super().words

    def draw_label(self, surface: pygame.Surface, rect: pygame.Rect, ink: RGB) -> None:
        theme, px = self.theme, self.theme.px
        if self._is_current:
            pygame.draw.rect(surface, theme.palette.selection, self.rect, px(4))
        side = px(self.picture_side)
        frame = pygame.Rect(0, 0, side, side).move_to(midleft=rect.move(side // 10, 0).midleft)
        put(surface, self._picture(side), frame.center)
        if self.badge:
            badge = self.badge(px(20))
            surface.blit(badge, badge.get_rect(bottomright=frame.move(px(4), 0).bottomright))
        left = frame.right + side // 9
        self._write(
            surface,
            pygame.Rect(left, rect.top, rect.right - left - px(self.right_margin), rect.height),
            ink,
        )

    def _write(self, surface: pygame.Surface, area: pygame.Rect, ink: RGB) -> None:
        theme, (title, *rest) = self.theme, self._lines()
        tall = max(theme.text, fitting_height(theme.px(self.title_height), title, area.width))
        lines = [(it, tall, theme.palette.selection) for it in wrap(title, tall, area.width)]
        for text in filter(None, rest):
            lines += [(it, theme.text, ink) for it in wrap(text, theme.text, area.width)]
        top = (
            area.centery
            - sum(height * 17 // 16 for _line, height, _ink in lines) // 2
            + theme.px(1)
        )
        for line, height, colour in lines:
            write(surface, line, height, colour, topleft=(area.left, top))
            top += height * 17 // 16


class PictureCard(Button):
    """A position, with its label under it. Under that go a caption, and medals or stars."""

    has_tooltip = False  # It would hide the pictures.

    def __init__(
        self, gui: Gui, label: Label, topic: str, action: Callable[[], object], picture: Picture
    ) -> None:
        super().__init__(gui, label, topic, action)
        self._picture = picture
        self.caption = ""
        self.badges: list[Painter] = []

    @property
    def words(self) -> str:
        return ", ".join(filter(None, [self.label, self.badge_name or self.caption]))

    def draw_label(self, surface: pygame.Surface, rect: pygame.Rect, ink: RGB) -> None:
        theme, px = self.theme, self.theme.px
        size = rect.inflate(-px(20), -px(60)).size
        window = surface.blit(
            drawn(draw_thumbnail, theme, self._picture, size), rect.move(px(10), px(10))
        )
        bevel.well(surface, theme, window.inflate(4 * theme.hairline, 4 * theme.hairline), None)
        write(surface, self.label, theme.text, ink, midtop=(rect.centerx, window.bottom + px(7)))
        x, y = rect.centerx + px(9) * len(self.badges), window.bottom + px(33)
        placed = write(surface, self.caption, theme.small_text, ink, center=(x, y))
        for number, badge in enumerate(reversed(self.badges)):
            put(surface, badge(px(16)), (placed.left - px(10 + 18 * number), y))


def grid_cells(area: pygame.Rect, across: int, down: int, gap: int) -> list[pygame.Rect]:
    height = (area.height + gap) // down - gap
    return [it for _row in range(down) for it in columns(cut_top(area, height, gap), across, gap)]


def place_grid(
    buttons: Sequence[Button], area: pygame.Rect, across: int, down: int, gap: int
) -> None:
    for button, cell in zip(buttons, grid_cells(area, across, down, gap), strict=False):
        button.place(cell)


class TileChooser(Dialog):
    """A subclass calls `offer`. What does not fit goes on further pages."""

    across, most_rows, tile_size = 4, 3, (183, 80)

    def offer(
        self, tiles: Sequence[Button], first: int = 0, buttons: Sequence[Button] = ()
    ) -> None:
        """The focus starts on the tile with the index `first`."""
        self._tiles, self._rows = (
            tiles,
            max(1, min(self.most_rows, math.ceil(len(tiles) / self.across))),
        )
        self._page_size = self._rows * self.across
        more = Button(self.gui, Phrase("More ▶"), "more-button", self._turn_page, repeats=True)
        close = self.closing_button(Phrase("Close"), "cancel-button")
        self.buttons = [*buttons, *[more] * (len(tiles) > self._page_size), close]
        self._show_from(first - first % self._page_size)
        self.focus = tiles[first] if tiles else close

    def layout(self) -> None:
        px, (width, height) = self.theme.px, self.tile_size
        body = self.frame(px(self.across * (width + 4)), px(self._rows * (height + 4)))
        place_grid(self._page, body, self.across, self._rows, px(4))

    def _show_from(self, start: int) -> None:
        self._start, self._page = start, self._tiles[start : start + self._page_size]
        self.widgets = [*self._page, *self.buttons]

    def _turn_page(self) -> None:
        following = self._start + self._page_size
        self._show_from(following if following < len(self._tiles) else 0)
        self.layout()
