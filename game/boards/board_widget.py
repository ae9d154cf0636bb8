"""A board that can be pointed at and played on, with its animations; and its flat kind."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import pygame

from ..logic.rules.board import Board, Square
from ..logic.rules.series import Colour
from ..ui.input import ARROWS, CONFIRM
from ..ui.widget_and_view import Gui, Widget
from .display_state import Picture
from .flat_painter import FlatPainter
from .geometry import Grid, Point, step
from .sprites import faded, flat_piece, put, star

BLINK_SECONDS = 0.8  # Well under three blinks a second.
_BLINKS = 8  # Then the row stays lit, and the loop can rest.
_FALL_SECONDS, _REBOUND_SECONDS, _REBOUND = 0.14, 0.14, 0.16
_LEAP_DELAY = 0.7  # In which to see the row, before its pieces leap.
_STEPS = {name: (across, down, 0) for name, (across, down) in ARROWS.items()} | {
    "pageup": (0, 0, -1),
    "pagedown": (0, 0, 1),
}
_TRAIL, _TRAIL_GAP = 3, 0.022  # Pictures of each piece, and the seconds between them.
_FLIGHT = 1.6  # Seconds in which a piece crosses the board and leaves it.
_STAGGER = 0.06  # Seconds between two leaps.
_GRAVITY = 4  # Heights of the board, a second squared.
_BOUNCE = 0.72


class BoardWidget(Widget):
    """Shows what `source` gives, and adds the pointer, the cursor and the movement."""

    is_opaque = True

    def __init__(
        self, gui: Gui, source: Callable[[], Picture], on_take: Callable[[Square], None]
    ) -> None:
        super().__init__(gui)
        self._source, self._on_take = source, on_take
        self.on_drag: Callable[[Square, Square], None] = lambda start, end: None
        self.picture = source()
        self.cursor: Square = 0
        self.turns = 0
        self._pressed: Square | None = None
        self._was_pointed = False  # A pointer that a button left here would look like advice.
        self._typed = ""  # The last few letters and digits.
        self.shows_cursor = False  # Only while the keyboard is in use.
        self._changed_at = self._landed_at = self._leaps_at = -math.inf
        self._win_animation: WinAnimation | None = None

    @property
    def board(self) -> Board:
        return self._source().position.board

    def square_at(self, point: tuple[int, int]) -> Square | None:
        raise NotImplementedError

    @property
    def is_celebrating(self) -> bool:
        return self._win_animation is not None

    def centre_of(self, square: Square) -> Point:
        raise NotImplementedError

    def draw_board(self, surface: pygame.Surface) -> None:
        raise NotImplementedError

    def celebrate(self, colour: Colour, leaps: int, with_stars: bool) -> None:
        """The pieces of the winning row leap; where there is none, the last piece does."""
        self.update()
        picture, theme, size = self.picture, self.theme, min(self.rect.size) // 14
        squares = sorted(picture.winning_squares) or picture.position.moves[-1:]
        if self.gui.animates and squares:
            pieces = [flat_piece(theme, colour, size)]
            pieces += [star(theme.gold, size)] * with_stars
            starts = [self.centre_of(square) for square in squares]
            self._win_animation = WinAnimation(starts, pieces + pieces[:1], self.rect, leaps)
            self._leaps_at = self.gui.now + _LEAP_DELAY

    def stop_celebrating(self) -> None:
        if self._win_animation:
            self._win_animation, self._changed_at = None, self.gui.now

    def draw(self, surface: pygame.Surface) -> None:
        if self._win_animation and self.gui.now >= self._leaps_at:
            self._win_animation.draw(surface, self.gui.now - self._leaps_at, self.draw_board)
        else:
            self.draw_board(surface)

    def on_mouse(self, event: pygame.Event) -> None:
        """A piece lands on release, so that a slip can be slid off."""
        self.shows_cursor, self._was_pointed = False, True
        if event.type == pygame.MOUSEBUTTONDOWN:
            is_meant = event.button == pygame.BUTTON_LEFT and not event.is_second
            self._pressed = self.square_at(event.pos) if is_meant else None
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            square, self._pressed = self._pressed, None
            if square is not None and square == self.square_at(event.pos):
                self.cursor = square
                self._on_take(square)
            elif square is not None and (end := self.square_at(event.pos)) is not None:
                self.on_drag(square, end)

    def on_key(self, event: pygame.Event) -> bool:
        chord = event.chord if event.type == pygame.KEYDOWN else ""
        picture = self._source()
        if len(chord) == 1:
            return self.type_letter(chord)
        if chord in _STEPS:
            self.cursor = self._stepped(_STEPS[chord])
        elif chord == "home":
            self.cursor = 0
        elif chord in CONFIRM and (self.shows_cursor or not picture.is_live):
            self._on_take(self.cursor)
        elif chord in CONFIRM:  # A cursor that cannot be seen takes no square.
            self.cursor = self.cursor if picture.star is None else picture.star
        elif chord not in ("tab", "shift+tab"):
            return False
        self.shows_cursor = True
        return "tab" not in chord

    def type_letter(self, letter: str) -> bool:
        """A square's name moves the cursor there. False for a letter that is no part of one."""
        names = self.board.square_named
        for typed in (self._typed + letter, letter):
            if any(name.startswith(typed) for name in names):
                self._typed = typed
                if typed in names:
                    self.cursor, self.shows_cursor = names[typed], True
                return True
        return False

    def update(self) -> bool:
        before, given, now = self.picture, self._source(), self.gui.now
        position, animation = given.position, self._win_animation
        if animation and (now > self._leaps_at + animation.seconds or animation.area != self.rect):
            self.stop_celebrating()
        if position != before.position:
            self.stop_celebrating()
            self._changed_at, self._pressed = now, None  # A press is never queued.
            if self.gui.animates and position.moves and position.after(-1) == before.position:
                self._landed_at = now
        cursor = self.cursor if self.shows_cursor and self.has_focus else None
        self._was_pointed &= self.is_in_front
        is_pointed_at = self.is_pointed_at and self._was_pointed
        pointed = self.square_at(self.gui.pointer) if is_pointed_at else None
        pointer = next((it for it in (given.pointer, cursor, pointed) if it is not None), None)
        phase = (now - self._changed_at) / BLINK_SECONDS
        may_blink = self.gui.animates and self.is_in_front and not self._win_animation
        blinks = may_blink and bool(position.winning_rows) and phase < _BLINKS
        is_lit, fall = not blinks or phase % 1 < 0.6, _fall(now - self._landed_at)
        live = replace(given, pointer=pointer, cursor=cursor, is_lit=is_lit, fall=fall)
        self.picture = self._completed(live)
        return animation is not None or self.picture != before

    def _stepped(self, way: tuple[int, int, int]) -> Square:
        return step(self.board, self.cursor, way, self.turns)

    def _completed(self, picture: Picture) -> Picture:
        return picture.with_pointers_rows()


def _fall(seconds: float) -> float:
    """A piece drops ever faster, and rebounds once."""
    if seconds < _FALL_SECONDS:
        return 1 - (seconds / _FALL_SECONDS) ** 2
    share = min(1, (seconds - _FALL_SECONDS) / _REBOUND_SECONDS)
    return 4 * _REBOUND * share * (1 - share)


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
        painter = FlatPainter(surface, theme, self.picture, grid)
        painter.draw_board()
        painter.draw_labels(theme.text, grid.cell // 12 + theme.px(4))


@dataclass
class WinAnimation:
    """It paints over one picture of the board, so a frame costs a few pieces and one copy."""

    starts: Sequence[Point]
    sprites: Sequence[pygame.Surface]
    area: pygame.Rect
    leaps: int
    _still: pygame.Surface | None = None

    @property
    def seconds(self) -> float:
        return (self.leaps - 1) * _STAGGER + _FLIGHT

    def draw(
        self, surface: pygame.Surface, age: float, draw_board: Callable[[pygame.Surface], None]
    ) -> None:
        if self._still is None:
            draw_board(surface)
            self._still = pygame.Surface(self.area.size)
            self._still.blit(surface, (0, 0), self.area)
        surface.blit(self._still, self.area)
        surface.set_clip(self.area)
        for leap in range(self.leaps):
            sprite = self.sprites[leap % len(self.sprites)]
            for behind in reversed(range(_TRAIL)):
                if 0 <= (flown := age - leap * _STAGGER - behind * _TRAIL_GAP) <= _FLIGHT:
                    put(surface, faded(sprite) if behind else sprite, self._place(leap, flown))
        surface.set_clip(None)

    def _place(self, leap: int, seconds: float) -> Point:
        (x, y), area = self.starts[leap % len(self.starts)], self.area
        size = self.sprites[0].get_height() * 0.7
        reach = area.width * (0.5 + leap * 0.377 % 1 * 0.4)
        goal = max(x + reach, area.right + size) if leap % 2 else min(x - reach, area.left - size)
        floor, gravity = area.bottom - size / 2, _GRAVITY * area.height
        rise = (0.5 + leap * 0.618 % 1) * area.height * 1.1  # Spread evenly, without chance.
        above = _bouncing(max(0, floor - y), rise, gravity, seconds)
        return x + (goal - x) * seconds / _FLIGHT, floor - above


def _bouncing(height: float, speed: float, gravity: float, seconds: float) -> float:
    """How high a thing is, so long after it was thrown up from that height."""
    for _ in range(8):
        impact = math.sqrt(speed**2 + 2 * gravity * height)
        if seconds <= (airtime := (speed + impact) / gravity):
            return height + speed * seconds - gravity * seconds**2 / 2
        height, speed, seconds = 0, impact * _BOUNCE, seconds - airtime
    return 0
