"""Two ways to see and pick the moves of a study: a tree, and a strip of who was winning."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

import pygame

from ...boards.sprites import board_colours, flat_piece, put
from ...logic.engine.values import Value
from ...logic.rules.board import Square
from ...logic.rules.move_tree import BARE, Moves, MoveTree
from ...session.study import Study
from ...text.translation import _
from ...ui import bevel
from ...ui.scroller_and_list import Scroller
from ...ui.text import write
from ...ui.theme import BLACK, FACE_HOVERED, GREYED_ON_WHITE, SHADE, WHITE, mix
from ...ui.widget_and_view import Display, Gui, columns

_DEEPEST = 5  # Variations within variations move in no further.


class _Row(NamedTuple):
    number: int
    depth: int  # 0 in the main line.
    starts_line: bool
    places: list[Moves]  # A move and its answer, or just one of them.


def _rows(tree: MoveTree, first: Moves, placed: int, depth: int = 0) -> Iterator[_Row]:
    """A line, with each variation under the row of the move that it replaces."""
    line = tree.line_through(first)
    places = (line[:count] for count in range(len(first), len(line) + 1))
    for number, pair in groupby(places, key=lambda place: (len(place) - placed + 1) // 2):
        row = list(pair)
        yield _Row(number, depth, row[0] == first, row)
        for place in row:
            for other in () if depth and place == first else tree.branches[place[:-1]][1:]:
                yield from _rows(tree, other, placed, depth + 1)


class MoveList(Scroller):
    def __init__(self, gui: Gui, study: Study) -> None:
        super().__init__(gui, "move-list")
        self._study, self._tree, self._current = study, MoveTree(), study.discussed.moves
        self._rows: list[_Row] = []
        self._row_of: dict[Moves, int] = {}
        self._read_tree()

    @property
    def can_focus(self) -> bool:
        """The scene itself steps, wherever the focus is."""
        return False

    @property
    def content_height(self) -> int:
        return len(self._rows) * self.theme.line + self.theme.px(4)

    @property
    def inner(self) -> pygame.Rect:
        """Whole lines only."""
        inner = super().inner
        inner.height -= (inner.height - self.theme.px(4)) % self.theme.line
        return inner

    @property
    def pointed_square(self) -> Square | None:
        place = self._place_at(self.gui.pointer) if self.is_pointed_at else None
        return place[-1] if place else None

    def cell(self, place: Moves) -> pygame.Rect:
        px, number = self.theme.px, self._row_of[place]
        column = (len(place) - self._study.set_up - 1) % 2
        left = px(34 + 8 * min(self._rows[number].depth, _DEEPEST) + 56 * column)
        top = px(2) + number * self.theme.line - self.offset
        return pygame.Rect(left, top, px(56), self.theme.line).move(self.inner.topleft)

    def place(self, rect: pygame.Rect) -> None:
        super().place(rect)
        self._reveal_current()

    def on_click(self, event: pygame.Event) -> None:
        if (place := self._place_at(event.pos)) and place in self._study.tree.places:
            self._study.go_to_place(place)

    def update(self) -> bool:
        study = self._study
        if has_changed := self._tree is not study.tree or self._current != study.discussed.moves:
            self._current = study.discussed.moves
            self._read_tree()
            self._reveal_current()
        return super().update() or has_changed

    def draw_content(self, surface: pygame.Surface, origin: pygame.Rect) -> None:
        theme, px = self.theme, self.theme.px
        if not self._rows:
            where = origin.centerx + px(8), origin.top + px(8)
            write(surface, _("No moves yet"), theme.text, GREYED_ON_WHITE, midtop=where)
        for number, depth, starts_line, places in self._visible_rows():
            band = self.cell(places[0]).move_to(left=origin.left, width=origin.width)
            indent = px(8 * min(depth, _DEEPEST))
            if depth:
                surface.fill(mix(WHITE, theme.palette.selection, 0.1), band)
                for x in range(band.left + indent - px(4), band.left, -px(8)):
                    surface.fill(SHADE, (x, band.top, px(1), band.height))
                if starts_line:
                    surface.fill(BLACK, (band.left + indent - px(4), band.centery, px(10), px(2)))
            where = band.left + indent + px(34), band.centery
            write(surface, f"{number}.", theme.text, midright=where)
            for place in places:
                self._draw_move(surface, place)

    def _draw_move(self, surface: pygame.Surface, place: Moves) -> None:
        theme, study, cell, index = self.theme, self._study, self.cell(place), len(place) - 1
        ink = board_colours(theme).side(study.colours[index % 2]).ink
        is_played = study.game.moves[: len(place)] == place
        if place == self._current:
            surface.fill(theme.palette.selection, cell)
            ink = WHITE
        elif self.is_pointed_at and cell.collidepoint(self.gui.pointer):
            surface.fill(mix(WHITE, theme.palette.glow, 0.4), cell)
        elif study.is_game and not is_played:
            surface.fill(mix(WHITE, theme.palette.selection, 0.1), cell)
        name = study.game.board.square_name(place[-1])
        name += "?" * (is_played and index in study.mistakes)
        name += "*" * (self._tree.places[place] != BARE)
        write(surface, name, theme.text, ink, midleft=cell.move(theme.px(6), 0).midleft)

    def _read_tree(self) -> None:
        if self._tree is not self._study.tree:
            self._tree, start = self._study.tree, self._study.line[: self._study.set_up]
            firsts = self._tree.branches[start]
            self._rows = list(_rows(self._tree, firsts[0], len(start))) if firsts else []
            self._row_of = {it: at for at, row in enumerate(self._rows) for it in row.places}

    def _visible_rows(self) -> list[_Row]:
        first = self.offset // self.theme.line
        return self._rows[first : first + self.inner.height // self.theme.line + 1]

    def _reveal_current(self) -> None:
        top = self._row_of.get(self._current, 0) * self.theme.line
        self.reveal(top, top + self.theme.line + self.theme.px(4))

    def _place_at(self, point: tuple[int, int]) -> Moves | None:
        places = (it for row in self._visible_rows() for it in row.places)
        found = next((it for it in places if self.cell(it).collidepoint(point)), None)
        return found if self.inner.collidepoint(point) else None


class ValueStrip(Display):
    """A bar for each move: up if the opener was winning after it, down if the other side was."""

    has_tooltip = True

    def __init__(self, gui: Gui, study: Study) -> None:
        super().__init__(gui, "review-strip")
        self._study = study

    @property
    def bars(self) -> list[pygame.Rect]:
        px = self.theme.px
        track = self.rect.inflate(-px(22), -px(8)).move(px(7), 0)
        count = len(self._study.game.moves) * self._study.is_game
        return columns(track, count, 1 if track.width > 4 * count else 0) if count else []

    def on_mouse(self, event: pygame.Event) -> None:
        is_press = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if is_press and self.bars:
            self._study.go_to_game(max(0, sum(bar.left <= event.pos[0] for bar in self.bars) - 1))

    def draw(self, surface: pygame.Surface) -> None:
        theme, px, study, bars = self.theme, self.theme.px, self._study, self.bars
        if not bars:
            return
        bevel.well(surface, theme, self.rect)
        for colour, way in zip(study.colours, (-1, 1), strict=True):
            at = self.rect.left + px(9), self.rect.centery + way * px(6)
            put(surface, flat_piece(theme, colour, px(10)), at)
        for index, bar in enumerate(bars):
            if index < len(study.move_reviews):
                self._draw_bar(surface, bar, index)
            else:
                surface.fill(FACE_HOVERED, bar)
        if study.index >= 0 and not study.is_off_game:
            pygame.draw.rect(surface, BLACK, bars[study.index].inflate(px(2), px(2)), px(1.5))

    def _draw_bar(self, surface: pygame.Surface, bar: pygame.Rect, index: int) -> None:
        value, px = self._study.move_reviews[index].after, self.theme.px
        if value is Value.DRAW:
            surface.fill(BLACK, (bar.left, bar.centery - px(1), bar.width, px(3)))
        elif value is Value.UNKNOWN:
            surface.fill(SHADE, (bar.centerx - px(1), bar.centery - px(1), px(2), px(2)))
        else:
            winner = (index + (value is Value.LOSS)) % 2
            ink = board_colours(self.theme).side(self._study.colours[winner]).ink
            top = bar.centery if winner else bar.top + px(1)
            surface.fill(ink, (bar.left, top, bar.width, bar.height // 2 - px(1)))
