"""Small still pictures of a position, for the start screen and the help window."""

import pygame

from ..ui.theme import Theme
from .contents import flat_piece, put
from .flat import draw_flat_board, draw_labels
from .geometry import Grid, Stack
from .isometric import draw_stack
from .picture import Picture


def draw_thumbnail(surface: pygame.Surface, theme: Theme, picture: Picture) -> None:
    surface.fill(theme.palette.desk)
    board, area = picture.position.board, surface.get_rect()
    if board.is_cube:
        stack = Stack.fitted(board, area.inflate(-theme.px(8), -theme.px(8)))
        draw_stack(surface, theme, picture, stack, labelled=False)
    else:
        draw_flat_board(surface, theme, picture, Grid.fitted(board, area, min(area.size) // 9))


def draw_diagram(surface: pygame.Surface, theme: Theme, picture: Picture) -> None:
    surface.fill(theme.palette.desk)
    board, area, px = picture.position.board, surface.get_rect(), theme.px
    if board.is_cube:
        stack = Stack.fitted(board, area.inflate(-px(40), -px(16)).move(px(14), px(4)))
        draw_stack(surface, theme, picture, stack)
    else:
        grid = Grid.fitted(board, area.move(px(6), px(6)), px(22))
        draw_flat_board(surface, theme, picture, grid)
        draw_labels(surface, theme, grid, theme.small_text, px(6))


def draw_stamp(surface: pygame.Surface, theme: Theme, picture: Picture) -> None:
    """Too small for plates: the layers lie side by side, as flat maps."""
    surface.fill(theme.palette.desk)
    board, area, line = picture.position.board, surface.get_rect(), theme.hairline
    gap = theme.px(4)
    cell = min((area.width - gap) // board.layers - gap, area.height - 2 * gap) // board.side
    pitch = cell * board.side + gap
    left, top = area.centerx - (pitch * board.layers - gap) // 2, area.centery - (pitch - gap) // 2
    for layer in range(board.layers):
        for square, rect in Grid(board, left + layer * pitch, top, cell, layer).cells.items():
            face = pygame.Rect(rect.topleft, (cell - line, cell - line))
            surface.fill(picture.square_colour(theme, square), face)
            if owner := picture.owner(square):
                put(surface, flat_piece(theme, owner, face.width), pygame.FRect(face).center)
