"""The moves of a game in two columns. Pointing at one shows its square."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

import pygame

from ...boards.paints import paints
from ...logic.rules.board import Square
from ...logic.rules.position import Position
from ...logic.rules.series import Colour
from ...ui import bevel
from ...ui.gui import Gui
from ...ui.scroll import Scroller
from ...ui.text import write
from ...ui.theme import GREYED_ON_WHITE, WHITE, mix
from ...wording.controls import NO_MOVES

_STEPS = {"left": -1, "right": 1, "up": -2, "down": 2, "home": -99, "end": 99}


@dataclass(frozen=True, slots=True)
class Moves:
    position: Position
    colours: tuple[Colour, Colour]
    undone: tuple[Square, ...] = ()
    mistakes: Collection[int] = ()
    # On the study board:
    selected: int | None = None
    tried_from: int | None = None  # From this index on, the moves are a variation.
    forks: Collection[int] = ()  # The moves in whose place another was tried.


class MoveList(Scroller):
    def __init__(
        self,
        gui: Gui,
        source: Callable[[], Moves],
        on_select: Callable[[int], None] | None = None,
        on_fork: Callable[[], None] | None = None,
    ) -> None:
        """With `on_select`, the scene owns the selection; without, it goes with the focus."""
        super().__init__(gui, "move-list")
        self._source, self._on_select, self._on_fork = source, on_select, on_fork
        self.focused_by_click = False
        self._moves = source()
        self.selected = len(self._moves.position.moves) - 1

    @property
    def squares(self) -> tuple[Square, ...]:
        return self._moves.position.moves + self._moves.undone

    @property
    def can_focus(self) -> bool:
        """On the study board the scene itself steps, wherever the focus is."""
        return bool(self.squares) and not self._on_select

    @property
    def content_height(self) -> int:
        return (len(self.squares) + 1) // 2 * self.theme.line + self.theme.px(4)

    @property
    def inner(self) -> pygame.Rect:
        """Whole lines only."""
        inner = super().inner
        inner.height -= (inner.height - self.theme.px(4)) % self.theme.line
        return inner

    @property
    def pointed_square(self) -> Square | None:
        index = self._index_at(self.gui.pointer) if self.is_pointed_at else None
        if index is None and self.has_focus and not self._on_select:
            index = self.selected
        return None if index is None else dict(enumerate(self.squares)).get(index)

    def cell(self, index: int) -> pygame.Rect:
        theme, inner = self.theme, self.inner
        width = (inner.width - theme.px(40)) // 2
        top = inner.top - self.offset + theme.px(2) + index // 2 * theme.line
        return pygame.Rect(inner.left + theme.px(38) + index % 2 * width, top, width, theme.line)

    def select(self, index: int) -> None:
        self.selected = index
        top = max(0, index) // 2 * self.theme.line
        self.reveal(top, top + self.theme.line + self.theme.px(4))

    def place(self, rect: pygame.Rect) -> None:
        super().place(rect)
        self.select(self.selected)

    def on_click(self, event: pygame.Event) -> None:
        if self._on_select and (index := self._index_at(event.pos)) is not None:
            self._on_select(index)
            is_on_mark = self._fork_mark(self.cell(index)).collidepoint(event.pos)
            if self._on_fork and is_on_mark and index in self._moves.forks:
                self._on_fork()

    def on_key(self, event: pygame.Event) -> bool:
        if event.type != pygame.KEYDOWN or event.chord not in _STEPS:
            return False
        self.select(max(0, min(len(self.squares) - 1, self.selected + _STEPS[event.chord])))
        return True

    def update(self) -> bool:
        before, self._moves = self._moves, self._source()
        if self._moves.selected is not None:
            if (self._moves.selected, self._moves.position) != (self.selected, before.position):
                self.select(self._moves.selected)
        elif self._moves.position != before.position:
            self.select(len(self._moves.position.moves) - 1)
        return super().update() or self._moves != before

    def draw(self, surface: pygame.Surface) -> None:
        if self.rect:  # It has no room beside a long note in a short window.
            super().draw(surface)

    def draw_content(self, surface: pygame.Surface, origin: pygame.Rect) -> None:
        theme = self.theme
        if not self.squares:
            where = origin.centerx + theme.px(8), origin.top + theme.px(8)
            write(surface, NO_MOVES(), theme.text, GREYED_ON_WHITE, midtop=where)
        for index, square in enumerate(self.squares):
            if (cell := self.cell(index)).colliderect(self.inner):
                self._draw_move(surface, index, square, cell)

    def _draw_move(
        self, surface: pygame.Surface, index: int, square: Square, cell: pygame.Rect
    ) -> None:
        theme, moves = self.theme, self._moves
        if index % 2 == 0:
            write(surface, f"{index // 2 + 1}.", theme.text, GREYED_ON_WHITE, midright=cell.midleft)
        is_made = index < len(moves.position.moves)
        ink = paints(theme).side(moves.colours[index % 2]).ink if is_made else GREYED_ON_WHITE
        is_tried = moves.tried_from is not None and index >= moves.tried_from
        if is_tried:
            surface.fill(mix(WHITE, theme.palette.selection, 0.14), cell)
        if index == self.selected and (self.has_focus or self._on_select):
            surface.fill(theme.palette.selection, cell)
            ink = WHITE
            if self.has_focus:
                bevel.focus_ring(surface, theme, cell, WHITE)
        elif is_made and self.is_pointed_at and cell.collidepoint(self.gui.pointer):
            surface.fill(mix(WHITE, theme.palette.glow, 0.4), cell)
        name = moves.position.board.square_name(square) + "?" * (index in moves.mistakes)
        write(surface, name, theme.text, ink, midleft=cell.move(theme.px(10), 0).midleft)
        if index in moves.forks:
            mark = self._fork_mark(cell)
            bevel.raised(surface, theme, mark)
            write(surface, "+", theme.text, center=mark.center)

    def _fork_mark(self, cell: pygame.Rect) -> pygame.Rect:
        return pygame.Rect(cell.right - cell.height, cell.top, cell.height, cell.height)

    def _index_at(self, point: tuple[int, int]) -> int | None:
        cells = (
            index for index in range(len(self.squares)) if self.cell(index).collidepoint(point)
        )
        return next(cells, None) if self.inner.collidepoint(point) else None
