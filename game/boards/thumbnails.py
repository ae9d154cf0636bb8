"""Still pictures of a position: on cards, in lists, in help and in a file."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

import pygame

from ..ui.text import wrap, write
from ..ui.theme import WHITE, Theme
from .cube_painter import CubePainter
from .display_state import Picture
from .flat_painter import FlatPainter
from .geometry import Grid, Stack, cube_layout
from .painter import BoardPainter
from .sprites import flat_piece, put

_POSTER_TEXT, _POSTER_WIDTH, _POSTER_CUBE_HEIGHT = 28, 1080, 1000


def draw_thumbnail(surface: pygame.Surface, theme: Theme, picture: Picture) -> None:
    board, area = picture.position.board, surface.get_rect()
    if board.is_cube:
        stack = Stack.fitted(board, area.inflate(-theme.px(8), -theme.px(8)))
        CubePainter(surface, theme, picture, stack, is_labelled=False).draw()
    else:
        grid = Grid.fitted(board, area, min(area.size) // 9)
        FlatPainter(surface, theme, picture, grid).draw_board()


def draw_diagram(surface: pygame.Surface, theme: Theme, picture: Picture) -> None:
    board, area, px = picture.position.board, surface.get_rect(), theme.px
    if board.is_cube:
        stack = Stack.fitted(board, area.inflate(-px(40), -px(16)).move(px(14), px(4)))
        CubePainter(surface, theme, picture, stack).draw()
    else:
        grid = Grid.fitted(board, area.move(px(6), px(6)), px(22))
        painter = FlatPainter(surface, theme, picture, grid)
        painter.draw_board()
        painter.draw_labels(theme.small_text, px(6))


def draw_stamp(surface: pygame.Surface, theme: Theme, picture: Picture) -> None:
    """Too small for plates: the layers lie side by side, as flat maps."""
    board, area, line = picture.position.board, surface.get_rect(), theme.hairline
    painter, gap = BoardPainter(surface, theme, picture), theme.px(4)
    cell = min((area.width - gap) // board.layers - gap, area.height - 2 * gap) // board.side
    pitch = cell * board.side + gap
    left, top = area.centerx - (pitch * board.layers - gap) // 2, area.centery - (pitch - gap) // 2
    for layer in range(board.layers):
        for square, rect in Grid(board, left + layer * pitch, top, cell, layer).cells.items():
            face = pygame.Rect(rect.topleft, (cell - line, cell - line))
            surface.fill(painter.square_colour(square), face)
            if owner := picture.owner(square):
                put(surface, flat_piece(theme, owner, face.width), pygame.FRect(face).center)


def draw_fullest_layer(surface: pygame.Surface, theme: Theme, picture: Picture) -> None:
    """Of a cube, no more can be made out on a tile."""
    board = picture.position.board
    layers = Counter(board.coordinates(square)[0] for square in picture.position.moves)
    grid = Grid.fitted(board, surface.get_rect(), theme.px(3))
    fullest = max(layers, key=layers.__getitem__, default=0)
    FlatPainter(surface, theme, picture, replace(grid, layer=fullest)).draw_map()


def poster(picture: Picture, caption: str, monochrome: bool) -> pygame.Surface:
    """To be kept or printed: with coordinates, and the caption under the board."""
    theme, board = Theme(_POSTER_TEXT, monochrome), picture.position.board
    px = theme.px
    area = pygame.Rect(0, 0, _POSTER_WIDTH, _POSTER_CUBE_HEIGHT if board.is_cube else _POSTER_WIDTH)
    lines = wrap(caption, theme.text, area.width - px(32)) if caption else []
    band = len(lines) * theme.line + px(20) if lines else 0
    image = pygame.Surface((area.width, area.height + band))
    image.fill(theme.palette.selection)
    image.fill(theme.palette.desk, area)
    if board.is_cube:
        stack, maps = cube_layout(board, area.inflate(-px(16), -px(16)), theme.text)
        CubePainter(image, theme, picture, stack).draw()
        for grid in maps:
            painter = FlatPainter(image, theme, picture, grid)
            painter.draw_map()
            painter.draw_labels(theme.small_text, px(2))
    else:
        grid = Grid.fitted(board, area.move(px(8), px(8)), px(56))
        painter = FlatPainter(image, theme, picture, grid)
        painter.draw_board()
        painter.draw_labels(theme.text, grid.cell // 12 + px(4))
    for number, line in enumerate(lines):
        top = area.bottom + px(10) + number * theme.line
        write(image, line, theme.text, WHITE, midtop=(area.centerx, top))
    return image


@lru_cache(maxsize=32)
def drawn(
    draw: Callable[[pygame.Surface, Theme, Picture], None],
    theme: Theme,
    picture: Picture,
    size: tuple[int, int],
) -> pygame.Surface:
    """No piece is marked as the last one."""
    image = pygame.Surface(size)
    image.fill(theme.palette.desk)
    draw(image, theme, replace(picture, marks_last_move=False))
    return image
