"""One plane of a cube laid flat, with a small picture of each plane under it to pick from."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import pygame

from ..logic.rules.board import Board
from ..logic.rules.planes import Lie, Plane, planes_of
from ..text.translation import _
from ..ui import bevel
from ..ui.text import shorten, write
from ..ui.theme import BLACK, SHADE, WHITE, Theme, mix
from .display_state import Picture
from .flat_painter import FlatPainter
from .geometry import Grid, Stack
from .painter import fill, frame

_WIDTH_SHARE = 0.365
_TILES_ACROSS = 6


def _title(board: Board, plane: Plane) -> str:
    if plane.lie is Lie.FLAT:
        return _("Layer {number}", number=board.coordinates(plane.squares[0])[0] + 1)
    return _("Upright plane") if plane.lie is Lie.UPRIGHT else _("Slanting plane")


class PlaneChoice:
    """Which plane is laid flat: the one that the player picked, or else the coach's."""

    def __init__(self, board: Board) -> None:
        self._planes = planes_of(board)
        self.picked: Plane | None = None
        self._offered: Plane | None = None
        self._is_declined = False

    @property
    def shown(self) -> Plane | None:
        return self.picked or (None if self._is_declined else self._offered)

    def offer(self, plane: Plane | None) -> None:
        """A new one of the coach's takes the place of the player's, as it is being talked about."""
        if plane != self._offered:
            self._offered, self._is_declined = plane, False
            self.picked = self.picked and (plane or self.picked)

    def step(self, way: int) -> None:
        assert self.shown
        self.picked = self._planes[(self._planes.index(self.shown) + way) % len(self._planes)]

    def close(self) -> None:
        self.picked, self._is_declined = None, True


@dataclass(frozen=True)
class PlaneView:
    grid: Grid
    label: int  # The height of a line of text.
    has_picker: bool = False  # Only once the player has asked for planes.

    @cached_property
    def title_bar(self) -> pygame.Rect:
        height = self.label * 3 // 2
        return self.grid.rect.move(0, -height - self.label // 4).move_to(height=height)

    @cached_property
    def close_box(self) -> pygame.Rect:
        bar = self.title_bar
        return pygame.Rect(bar.right - bar.height, bar.top, bar.height, bar.height)

    @cached_property
    def tiles(self) -> dict[Plane, pygame.Rect]:
        size, (left, top) = self.grid.rect.width // _TILES_ACROSS, self.grid.rect.bottomleft
        first = pygame.Rect(left, top + 2 * self.label, size, size)
        return {
            plane: first.move(n % _TILES_ACROSS * size, n // _TILES_ACROSS * size)
            for n, plane in enumerate(planes_of(self.grid.board))
            if self.has_picker
        }

    @cached_property
    def rect(self) -> pygame.Rect:
        whole = self.title_bar.unionall([self.grid.rect, *self.tiles.values()])
        return whole.inflate(self.label // 2, 0)


def plane_layout(
    board: Board, plane: Plane, area: pygame.Rect, label: int
) -> tuple[Stack, PlaneView]:
    """The stack gives up some of its width to the plane."""
    area = area.inflate(-label, -label // 2)
    cell = int(min(area.width * _WIDTH_SHARE, (area.height - 5 * label) / 1.5) // board.side)
    side = cell * board.side
    top = area.centery - (side * 3 // 2 + label // 4) // 2
    grid = Grid(board, area.right - side - label // 4, top, cell, plane=plane)
    width = grid.left - area.left - 3 * label - label // 4
    plates = pygame.Rect(area.left + 2 * label, area.top, width, area.height)
    return Stack.fitted(board, plates), PlaneView(grid, label)


@lru_cache(maxsize=2)  # It stands still while the plates turn.
def drawn_view(
    theme: Theme, picture: Picture, view: PlaneView, turns: int
) -> tuple[pygame.Surface, pygame.Rect]:
    area, grid = view.rect, view.grid
    image = pygame.Surface(area.size)
    image.fill(theme.palette.desk)
    moved = replace(grid, left=grid.left - area.left, top=grid.top - area.top)
    placed = replace(view, grid=moved)
    _draw_title(image, theme, placed)
    FlatPainter(image, theme, picture, moved).draw_plane()
    caption = shorten(_("Pick a plane (key: P)") * view.has_picker, theme.small_text, area.width)
    where = moved.rect.move(0, view.label * 7 // 4).midbottom
    write(image, caption, theme.small_text, theme.palette.desk_label, midbottom=where)
    for plane, rect in placed.tiles.items():
        tile = _tile(theme, grid.board, plane, rect.width, turns, is_chosen=plane == grid.plane)
        image.blit(tile, rect)
    return image, area


def _draw_title(image: pygame.Surface, theme: Theme, view: PlaneView) -> None:
    assert view.grid.plane
    bar = view.title_bar.copy()
    image.fill(theme.palette.desk_label, bar)
    bar.width -= view.close_box.width
    title = shorten(_title(view.grid.board, view.grid.plane), theme.text, bar.width)
    write(image, title, theme.text, center=bar.center)
    bevel.raised(image, theme, view.close_box)
    cross = view.close_box.inflate(-theme.px(15), -theme.px(15)).move(-1, -1)
    pygame.draw.aaline(image, BLACK, cross.topleft, cross.bottomright, theme.px(2))
    pygame.draw.aaline(image, BLACK, cross.topright, cross.bottomleft, theme.px(2))


@lru_cache(maxsize=96)
def _tile(
    theme: Theme, board: Board, plane: Plane, size: int, turns: int, is_chosen: bool
) -> pygame.Surface:
    """A wire cube, turned as the stack is, with the plane in it."""
    palette, image = theme.palette, pygame.Surface((size, size))
    image.fill(palette.desk)
    if is_chosen:
        image.fill(WHITE, image.get_rect().inflate(-2, -2))
    pitch = max(1, round(size * 0.5 / (board.side - 1)))
    top = round((size - pitch * (board.side - 1)) / 2)
    cube = Stack(board, size // 2, top, size * 0.54 / (board.side - 1), 0.42, pitch, turns)
    wire = SHADE if is_chosen else mix(palette.desk, palette.desk_label, 0.55)
    upper, lower = (
        [cube.centre(at) for at in planes_of(board)[layer].corners]
        for layer in (0, board.layers - 1)
    )
    for ring in (upper, lower, *map(list, zip(upper, lower, strict=True))):
        frame(image, wire, ring, theme.hairline)
    sheet = [cube.centre(at) for at in plane.corners]
    ink = palette.selection if is_chosen else WHITE
    fill(image, mix(ink, WHITE if is_chosen else palette.desk, 0.3), sheet)
    frame(image, ink, sheet, theme.hairline)
    return image
