"""A cube to play on: plates that turn, with their maps or one plane laid flat beside them."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

import pygame

from ..logic.rules.board import Square
from ..logic.rules.planes import busiest_plane
from ..ui.theme import Theme
from ..ui.widget_and_view import Gui
from .board_widget import BoardWidget
from .cube_painter import CubePainter
from .display_state import Picture
from .flat_painter import FlatPainter
from .geometry import Grid, Point, Stack, cube_layout, step_in
from .plane_view import PlaneChoice, PlaneView, drawn_view, plane_layout

_TURN_SECONDS = 0.45


class IsometricBoard(BoardWidget):
    def __init__(
        self, gui: Gui, source: Callable[[], Picture], on_take: Callable[[Square], None]
    ) -> None:
        super().__init__(gui, source, on_take)
        self.angle = 0.0  # In quarter turns; it follows `turns`.
        self._glide = (0.0, -math.inf)  # The angle at which it began, and when.
        self._drag: tuple[int, float] | None = None
        self.planes = PlaneChoice(self.board)
        self.plane_view: PlaneView | None = None
        self._layout = cube_layout(self.board, gui.area, gui.theme.text)
        self._is_rearranged = False  # Since it was last drawn.

    @property
    def stack(self) -> Stack:
        return replace(self._layout[0], turns=self.angle)

    @property
    def maps(self) -> tuple[Grid, ...]:
        """They follow a turn one after another, which spreads their redrawing over its frames."""
        return tuple(
            replace(grid, turns=round(self.angle + 0.3 - 0.2 * grid.layer) % 4)
            for grid in self._layout[1]
        )

    def place(self, rect: pygame.Rect) -> None:
        self.rect, self._is_rearranged = rect, True
        if plane := self.planes.shown:
            stack, view = plane_layout(self.board, plane, rect, self.theme.text)
            self.plane_view = replace(view, has_picker=bool(self.planes.picked))
            self._layout = stack, []
        else:
            self._layout, self.plane_view = cube_layout(self.board, rect, self.theme.text), None

    def look_like(self, other: "IsometricBoard") -> None:
        """Take over how the player has turned it, and the plane that they picked."""
        self.turns, self.angle, self._glide = other.turns, other.turns, (other.turns, -math.inf)
        self.planes.picked, self.cursor = other.planes.picked, other.cursor

    def step_plane(self, way: int) -> None:
        """From the maps, to the plane in which most is going on."""
        if self.planes.shown:
            self.planes.step(way)
        else:
            self.planes.picked = busiest_plane(self._source().position)

    def toggle_plane(self) -> None:
        if self.planes.picked:
            self.planes.close()
        else:
            self.planes.picked = self.planes.shown or busiest_plane(self._source().position)

    def turn(self, quarters: int) -> None:
        """Positive is clockwise from above, which carries the near side to the left."""
        self.turns += quarters
        self._glide = self.angle, self.gui.now if self.gui.animates else -math.inf

    def square_at(self, point: tuple[int, int]) -> Square | None:
        for grid in [self.plane_view.grid] if self.plane_view else self.maps:
            if grid.rect.collidepoint(point):
                return grid.square_at(point)
        return self.stack.square_at(point, tuple(self._source().pieces))

    def on_mouse(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self._drag = event.pos[0], self.angle
        elif self._drag is None:
            self._pick_plane(event)
            super().on_mouse(event)
        elif event.type == pygame.MOUSEMOTION:
            self.angle = self._drag[1] + (self._drag[0] - event.pos[0]) / self.stack.half_width
        elif event.type == pygame.MOUSEBUTTONUP:
            self._let_go()

    def update(self) -> bool:
        before = self.angle
        self.planes.offer(self._source().plane)
        shown = self.plane_view and (self.plane_view.grid.plane, self.plane_view.has_picker)
        if shown != (self.planes.shown and (self.planes.shown, bool(self.planes.picked))):
            self.place(self.rect)
        if not self.is_in_front:
            self._let_go()
        if self._drag is None:
            start, began = self._glide
            left = 1 - min(1, (self.gui.now - began) / _TURN_SECONDS)
            self.angle = self.turns + (start - self.turns) * left * left * (3 - 2 * left)
        return super().update() or self.angle != before

    def centre_of(self, square: Square) -> Point:
        return self.stack.piece_centre(square)

    def draw_board(self, surface: pygame.Surface) -> None:
        stack = self.stack
        swept = pygame.Rect(0, self.rect.top, 2 * stack.half_width + stack.cell, self.rect.height)
        surface.set_clip(self.rect)
        swept = self.rect if self._is_rearranged else swept.move_to(centerx=stack.centre_x)
        self._is_rearranged = False
        surface.fill(self.theme.palette.desk, swept)
        if self.plane_view:
            surface.blit(*drawn_view(self.theme, self.picture, self.plane_view, self.turns % 4))
        at_rest = replace(self.picture, fall=0)  # So that a landing piece redraws one map only.
        for grid in self.maps:
            picture = self.picture if self.picture.last_move in grid.cells else at_rest
            surface.blit(*_drawn_map(self.theme, picture, grid))
        CubePainter(surface, self.theme, self.picture, stack).draw()
        surface.set_clip(None)

    def _pick_plane(self, event: pygame.Event) -> None:
        view = self.plane_view
        if view and event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            if view.close_box.collidepoint(event.pos):
                self.planes.close()
            for plane, tile in view.tiles.items():
                if tile.collidepoint(event.pos):
                    self.planes.picked = plane

    def _stepped(self, way: tuple[int, int, int]) -> Square:
        """The arrows keep to a plane that the player picked."""
        if self.planes.picked and not way[2]:
            return step_in(self.planes.picked, self.cursor, way[:2])
        return super()._stepped(way)

    def _let_go(self) -> None:
        if self._drag:
            # A short pull is enough to mean the next quarter.
            pull = self.angle - self._drag[1]
            self._drag = None
            self.turn(round(self.angle + math.copysign(0.35, pull)) - self.turns)

    def _completed(self, picture: Picture) -> Picture:
        picture = replace(picture, plane=self.planes.shown)
        is_turning = self._drag or self.angle != self.turns
        return replace(picture, pointer=None) if is_turning else super()._completed(picture)


@lru_cache(maxsize=4)  # The maps stand still while the plates turn.
def _drawn_map(theme: Theme, picture: Picture, grid: Grid) -> tuple[pygame.Surface, pygame.Rect]:
    gap = theme.px(2)
    margin = theme.small_text + gap
    area = grid.rect.union(grid.rect.move(-margin, -margin))
    image, placed = pygame.Surface(area.size), replace(grid, left=margin, top=margin)
    image.fill(theme.palette.desk)
    painter = FlatPainter(image, theme, picture, placed)
    painter.draw_map()
    painter.draw_labels(theme.small_text, gap)
    return image, area
