"""A board that can be pointed at and played on: flat, or a cube that turns."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

import pygame

from ..logic.rules.board import Board, Row, Square
from ..logic.rules.planes import busiest_plane
from ..logic.rules.position import Position
from ..ui.gui import Gui
from ..ui.keys import ARROWS, CONFIRM
from ..ui.theme import Theme
from ..ui.view import Widget
from . import sprites
from .cascade import Cascade
from .contents import flat_piece
from .flat import draw_flat_board, draw_labels, draw_map
from .geometry import Grid, Point, Stack, cube_layout, step, step_in
from .isometric import draw_stack
from .picture import Picture
from .plane_choice import PlaneChoice
from .plane_view import PlaneView, drawn_view, plane_layout

BLINK_SECONDS = 0.8  # Well under three blinks a second.
_BLINKS = 8  # Then the row stays lit, and the loop can rest.
_FALL_SECONDS, _REBOUND_SECONDS, _REBOUND = 0.14, 0.14, 0.16
_LEAP_DELAY = 0.7  # In which to see the row, before its pieces leap.
_TURN_SECONDS = 0.45
_PREVIEWED_MOVES = 7  # More numbers than these cannot be read at a glance.
_STEPS = {name: (across, down, 0) for name, (across, down) in ARROWS.items()} | {
    "pageup": (0, 0, -1),
    "pagedown": (0, 0, 1),
}


class BoardWidget(Widget):
    """Shows what `source` gives, and adds the pointer, the cursor and the movement."""

    is_opaque = True

    def __init__(
        self, gui: Gui, source: Callable[[], Picture], on_take: Callable[[Square], None]
    ) -> None:
        super().__init__(gui)
        self._source, self._on_take = source, on_take
        self.picture = source()
        self.cursor: Square = 0
        self.turns = 0
        self.takes_keys = True
        self.shows_cursor = gui.confirmed_by_key  # Only while the keyboard is in use.
        self._changed_at = self._landed_at = -math.inf
        self._cascade: Cascade | None = None
        self._cascade_begins = 0.0

    @property
    def board(self) -> Board:
        return self._source().position.board

    @property
    def can_focus(self) -> bool:
        return self.takes_keys

    def square_at(self, point: tuple[int, int]) -> Square | None:
        raise NotImplementedError

    @property
    def is_celebrating(self) -> bool:
        return self._cascade is not None

    def centre_of(self, square: Square) -> Point:
        raise NotImplementedError

    def draw_board(self, surface: pygame.Surface) -> None:
        raise NotImplementedError

    def celebrate(self, leaps: int, with_stars: bool) -> None:
        """The pieces of the winning row leap; where there is none, the last piece does."""
        self.update()
        picture, theme, size = self.picture, self.theme, min(self.rect.size) // 14
        squares = sorted(picture.winning_squares) or picture.position.moves[-1:]
        if self.gui.animates and squares:
            pieces = [flat_piece(theme, picture.on_turn.other, size)]
            pieces += [sprites.star(theme.gold, size)] * with_stars
            self._cascade = Cascade(
                [*map(self.centre_of, squares)], pieces + pieces[:1], self.rect, leaps
            )
            self._cascade_begins = self.gui.now + _LEAP_DELAY

    def stop_celebrating(self) -> None:
        if self._cascade:
            self._cascade, self._changed_at = None, self.gui.now

    def draw(self, surface: pygame.Surface) -> None:
        if self._cascade and self.gui.now >= self._cascade_begins:
            self._cascade.draw(surface, self.gui.now - self._cascade_begins, self.draw_board)
        else:
            self.draw_board(surface)

    def on_mouse(self, event: pygame.Event) -> None:
        self.shows_cursor = False
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            square = self.square_at(event.pos)
            if square is not None and not event.is_second:
                self.cursor = square
                self._on_take(square)

    def on_key(self, event: pygame.Event) -> bool:
        chord = event.chord if event.type == pygame.KEYDOWN else ""
        if chord in _STEPS:
            self.cursor = self._stepped(_STEPS[chord])
        elif chord == "home":
            self.cursor = 0
        elif chord in CONFIRM:
            self._on_take(self.cursor)
        elif chord not in ("tab", "shift+tab"):
            return False
        self.shows_cursor = True
        return "tab" not in chord

    def update(self) -> bool:
        before, given, now = self.picture, self._source(), self.gui.now
        was_celebrating = self._cascade is not None
        if self._cascade and (
            now > self._cascade_begins + self._cascade.seconds
            or not self._cascade.suits(self.rect)
            or given.position != before.position
        ):
            self.stop_celebrating()
        if given.position != before.position:
            self._changed_at = now
            if self.gui.animates and _is_one_move_on(before.position, given.position):
                self._landed_at = now
        cursor = self.cursor if self.shows_cursor and self.has_focus else None
        pointed = self.square_at(self.gui.pointer) if self.is_pointed_at else None
        phase = (now - self._changed_at) / BLINK_SECONDS
        may_blink = self.gui.animates and self.is_in_front and not self._cascade
        blinks = may_blink and bool(given.position.winning_rows) and phase < _BLINKS
        self.picture = self._with_traces(
            replace(
                given,
                pointer=next(
                    (it for it in (given.pointer, cursor, pointed) if it is not None), None
                ),
                cursor=cursor,
                is_lit=not blinks or phase % 1 < 0.6,
                fall=_fall(now - self._landed_at),
            )
        )
        return was_celebrating or self.picture != before

    def _stepped(self, way: tuple[int, int, int]) -> Square:
        return step(self.board, self.cursor, way, self.turns)

    def _with_traces(self, picture: Picture) -> Picture:
        """The rows that explain the pointer's square, unless the coach shows rows of its own."""
        if picture.ghost is not None:
            worth = picture.worth_at.get(picture.ghost)
            if worth and len(worth.line) > 1:
                line = worth.line[:_PREVIEWED_MOVES]
                rows = picture.position.play_all(line).winning_rows
                return replace(picture, sequence=line, rows=rows)
            picture = replace(picture, rows=()) if picture.rows_give_way else picture
        if picture.rows or picture.sequence:
            return picture
        rows = tuple(row for danger in picture.pointed_dangers for row in danger.rows)
        position = picture.position
        if rows or picture.ghost is None:
            return replace(picture, rows=rows)
        theirs = _their_rows(position, picture.ghost) if picture.shows_both_rows else ()
        if position.board.is_cube or picture.shows_both_rows:
            rows = tuple(position.open_rows(position.to_move, picture.ghost))
        return replace(picture, rows=rows + theirs, their_rows=theirs)


def _their_rows(position: Position, square: Square) -> tuple[Row, ...]:
    """Those that the other side has begun. An empty row is open to both, and traced already."""
    own = position.open_rows(position.to_move, square)
    return tuple(row for row in position.open_rows(1 - position.to_move, square) if row not in own)


def _fall(seconds: float) -> float:
    """A piece drops ever faster, and rebounds once."""
    if seconds < _FALL_SECONDS:
        return 1 - (seconds / _FALL_SECONDS) ** 2
    share = min(1, (seconds - _FALL_SECONDS) / _REBOUND_SECONDS)
    return 4 * _REBOUND * share * (1 - share)


def _is_one_move_on(earlier: Position, later: Position) -> bool:
    return bool(later.moves) and later.after(len(later.moves) - 1) == earlier


class FlatBoard(BoardWidget):
    @property
    def grid(self) -> Grid:
        area = self.rect.move(self.theme.px(8), self.theme.px(8))
        return Grid.fitted(self.board, area, self.theme.px(34) + min(area.size) // 36)

    def square_at(self, point: tuple[int, int]) -> Square | None:
        return self.grid.square_at(point)

    def centre_of(self, square: Square) -> Point:
        return self.grid.cells[square].center

    def draw_board(self, surface: pygame.Surface) -> None:
        theme, grid = self.theme, self.grid
        surface.fill(theme.palette.desk, self.rect)
        draw_flat_board(surface, theme, self.picture, grid)
        draw_labels(surface, theme, grid, theme.text, grid.cell // 12 + theme.px(4))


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
            stack, self.plane_view = plane_layout(self.board, plane, rect, self.theme.text)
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

    def turn(self, quarters: int) -> None:
        """Positive is clockwise from above, which carries the near side to the left."""
        self.turns += quarters
        self._glide = self.angle, self.gui.now if self.gui.animates else -math.inf

    def square_at(self, point: tuple[int, int]) -> Square | None:
        for grid in [self.plane_view.grid] if self.plane_view else self.maps:
            if grid.rect.collidepoint(point):
                return grid.square_at(point)
        return self.stack.square_at(point, self._source().position.moves)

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
        if self.planes.shown != (self.plane_view and self.plane_view.grid.plane):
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
        draw_stack(surface, self.theme, self.picture, stack)
        surface.set_clip(None)

    def _pick_plane(self, event: pygame.Event) -> None:
        view = self.plane_view
        if view and event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            if view.close_box.collidepoint(event.pos):
                self.planes.close()
            elif plane := view.tile_at(event.pos):
                self.planes.picked = plane

    def _stepped(self, way: tuple[int, int, int]) -> Square:
        """The arrows keep to a plane that the player picked."""
        plane = self.planes.picked
        return (
            step_in(plane, self.cursor, way[:2]) if plane and not way[2] else super()._stepped(way)
        )

    def _let_go(self) -> None:
        if self._drag:
            # A short pull is enough to mean the next quarter.
            pull = self.angle - self._drag[1]
            self._drag = None
            self.turn(round(self.angle + math.copysign(0.35, pull)) - self.turns)

    def _with_traces(self, picture: Picture) -> Picture:
        picture = replace(picture, plane=self.planes.shown)
        is_turning = self._drag or self.angle != self.turns
        return replace(picture, pointer=None) if is_turning else super()._with_traces(picture)


@lru_cache(maxsize=8)  # The maps stand still while the plates turn.
def _drawn_map(theme: Theme, picture: Picture, grid: Grid) -> tuple[pygame.Surface, pygame.Rect]:
    gap = theme.px(2)
    margin = theme.small_text + gap
    area = grid.rect.union(grid.rect.move(-margin, -margin))
    image, placed = pygame.Surface(area.size), replace(grid, left=margin, top=margin)
    image.fill(theme.palette.desk)
    draw_map(image, theme, picture, placed)
    draw_labels(image, theme, placed, theme.small_text, gap)
    return image, area
