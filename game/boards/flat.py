"""Draws a layer from above: a whole flat board, or the map beside a plate."""

from dataclasses import replace
from itertools import product

import pygame

from ..logic.rules.board import Square
from ..ui import bevel
from ..ui.text import fitting_height, write
from ..ui.theme import BLACK, SHADE, WHITE, Theme, mix
from ..wording.controls import FREE
from . import sprites
from .contents import (
    dashes,
    draw_beam,
    draw_cursor,
    draw_last_move,
    draw_marks,
    flat_piece,
    put,
    stroke,
)
from .geometry import Grid, Point
from .paints import paints
from .picture import Picture

_SMALLEST_BEVELLED = 48  # Pixels; smaller squares are drawn plain.


def draw_flat_board(surface: pygame.Surface, theme: Theme, picture: Picture, grid: Grid) -> None:
    rim = max(4, grid.cell // 12)
    frame = grid.rect.inflate(2 * rim, 2 * rim)
    bevel.shadow(surface, theme, frame)
    bevel.raised(surface, theme, frame, paints(theme).slab)
    _draw_squares(surface, theme, picture, grid, is_bevelled=grid.cell >= _SMALLEST_BEVELLED)
    _draw_rows(surface, theme, picture, grid)
    _draw_contents(surface, theme, picture, grid, round(grid.cell * 0.64))
    _draw_beams(surface, theme, picture, grid)
    _draw_free_square(surface, theme, grid)


def draw_plane(surface: pygame.Surface, theme: Theme, picture: Picture, grid: Grid) -> None:
    """No letter or number holds for a whole column of it, so each square bears its name."""
    _draw_squares(surface, theme, replace(picture, marks_last_move=False), grid, is_bevelled=False)
    if picture.last_move in grid.cells:
        last = grid.cells[picture.last_move]
        pygame.draw.rect(surface, BLACK, last.inflate(-1, -1).move(-1, -1), theme.px(2))
    lowered = replace(grid, top=grid.top + theme.small_text * 3 // 8)
    _draw_rows(surface, theme, picture, lowered)
    for square in grid.cells:
        _draw_name(surface, theme, picture, grid, square)
    _draw_contents(surface, theme, replace(picture, cursor=None), lowered, round(grid.cell * 0.56))
    _draw_beams(surface, theme, picture, lowered)
    _draw_cursor(surface, theme, picture, grid)


def draw_map(surface: pygame.Surface, theme: Theme, picture: Picture, grid: Grid) -> None:
    _draw_squares(surface, theme, picture, grid, is_bevelled=False)
    if theme.monochrome and len(picture.rows) > 1:
        _letter_the_rows(surface, theme, picture, grid)
    _draw_contents(surface, theme, picture, grid, round(grid.cell * 0.74))


def draw_labels(surface: pygame.Surface, theme: Theme, grid: Grid, height: int, gap: int) -> None:
    """Letters and numbers go with their squares when a map is turned."""
    for square, cell in grid.cells.items():
        name = grid.board.square_name(square)
        letter, number = name[-2], name[-1]
        above, beside = (number, letter) if grid.turns % 2 else (letter, number)
        ink = theme.palette.desk_label
        if cell.top == grid.top:
            write(surface, above, height, ink, midbottom=cell.move(0, -gap).midtop)
        if cell.left == grid.left:
            write(surface, beside, height, ink, midright=cell.move(-gap - height // 4, 0).midleft)


def _draw_rows(surface: pygame.Surface, theme: Theme, picture: Picture, grid: Grid) -> None:
    width = max(3, grid.cell // 14)
    for number, row in enumerate(picture.rows):
        if grid.holds(row):
            ends: tuple[Point, Point] = grid.cells[row[0]].center, grid.cells[row[-1]].center
            for dash in dashes(*ends, 3 * width) if row in picture.their_rows else [ends]:
                stroke(surface, BLACK, *dash, width + 2 * theme.hairline)
                stroke(surface, picture.trace_colour(theme, number), *dash, width)


def _draw_beams(surface: pygame.Surface, theme: Theme, picture: Picture, grid: Grid) -> None:
    for row in filter(grid.holds, picture.position.winning_rows):
        ends = grid.cells[row[0]].center, grid.cells[row[-1]].center
        draw_beam(surface, theme, picture, *ends, max(5, grid.cell // 9))


def _draw_name(
    surface: pygame.Surface, theme: Theme, picture: Picture, grid: Grid, square: Square
) -> None:
    """With a rim in the square's colour, so that a row that passes under it leaves it readable."""
    name, place = grid.board.square_name(square), grid.cells[square].move(theme.px(3), theme.px(2))
    rim = picture.square_colour(theme, square)
    for way in product((-theme.hairline, 0, theme.hairline), repeat=2):
        write(surface, name, theme.small_text, rim, topleft=place.move(way).topleft)
    write(surface, name, theme.small_text, mix(SHADE, BLACK, 0.7), topleft=place.topleft)


def _draw_squares(
    surface: pygame.Surface, theme: Theme, picture: Picture, grid: Grid, is_bevelled: bool
) -> None:
    line = theme.hairline
    surface.fill(
        BLACK if is_bevelled else mix(SHADE, BLACK, 0.3),
        grid.rect.union(grid.rect.move(-line, -line)),
    )
    for square, cell in grid.cells.items():
        colour = picture.square_colour(theme, square)
        face = pygame.Rect(cell.left, cell.top, cell.width - line, cell.height - line)
        surface.fill(colour, face)
        if is_bevelled:
            is_raised = picture.is_live and square in picture.position.empty_squares
            light, dark = mix(colour, WHITE, 0.7), mix(colour, BLACK, 0.4)
            if is_raised:
                bevel.edges(surface, face, grid.cell // 20, mix(colour, BLACK, 0.07), dark)
            else:
                bevel.edges(surface, face, max(1, grid.cell // 48), dark, light)
        if square == picture.last_move:
            inset = -2 * max(1, grid.cell // 14 if is_bevelled else theme.px(1))
            draw_last_move(
                surface, _corners(face.inflate(inset, inset)), max(theme.px(2), grid.cell // 36)
            )


def _draw_contents(
    surface: pygame.Surface, theme: Theme, picture: Picture, grid: Grid, size: int
) -> None:
    middle = (grid.cell - theme.hairline) / 2
    mark_size = min(size, max(theme.px(24), size * 3 // 4))
    for square in grid.cells.keys() & set().union(*picture.eventful_squares):
        centre = grid.cells[square].left + middle, grid.cells[square].top + middle
        if owner := picture.owner(square):
            lift = picture.fall * grid.cell * 0.16 if square == picture.last_move else 0
            put(surface, flat_piece(theme, owner, size), (centre[0], centre[1] - lift))
            continue
        if square == picture.ghost and square not in picture.sequence:
            put(surface, sprites.faded(flat_piece(theme, picture.on_turn, size)), centre)
        draw_marks(surface, theme, picture, square, centre, mark_size)
    _draw_cursor(surface, theme, picture, grid)


def _draw_cursor(surface: pygame.Surface, theme: Theme, picture: Picture, grid: Grid) -> None:
    if picture.cursor in grid.cells:
        inset = -max(grid.cell // 8, theme.px(3))
        draw_cursor(surface, theme, _corners(grid.cells[picture.cursor].inflate(inset, inset)))


def _draw_free_square(surface: pygame.Surface, theme: Theme, grid: Grid) -> None:
    """Last of all, so that no line through it hides its letters."""
    if grid.board.free is not None:
        cell = grid.cells[grid.board.free]
        word, share = (FREE(), 0.36) if grid.cell >= 40 else (FREE()[0], 0.8)
        height = fitting_height(grid.cell * share)
        plaque = write(surface, word, height, paints(theme).free_ink, center=cell.center)
        surface.fill(paints(theme).free_square, plaque.inflate(height // 4, 0))
        write(surface, word, height, paints(theme).free_ink, center=cell.center)


def _letter_the_rows(surface: pygame.Surface, theme: Theme, picture: Picture, grid: Grid) -> None:
    """Without colours, the squares of one traced row share a letter."""
    for square, number in picture.row_numbers.items():
        is_bare = square not in picture.marked_squares and not picture.owner(square)
        if is_bare and square in grid.cells:
            letter = chr(ord("A") + number)
            write(surface, letter, theme.small_text, center=grid.cells[square].center)


def _corners(rect: pygame.Rect) -> list[Point]:
    left, top, right, bottom = rect.left, rect.top, rect.right - 1, rect.bottom - 1
    return [(left, top), (right, top), (right, bottom), (left, bottom)]
