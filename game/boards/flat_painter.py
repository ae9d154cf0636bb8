"""Draws a layer from above: a whole flat board, the map beside a plate, or a plane laid flat."""

from dataclasses import dataclass, replace
from itertools import product

import pygame
from pygame.draw import aacircle, aaline

from ..logic.rules.board import Square
from ..text.translation import _
from ..ui import bevel
from ..ui.text import fitting_height, write
from ..ui.theme import BLACK, SHADE, WHITE, mix
from .geometry import Grid, Point
from .painter import BoardPainter
from .sprites import faded, flat_piece, put

_SMALLEST_BEVELLED = 48  # Pixels; smaller squares are drawn plain.


@dataclass
class FlatPainter(BoardPainter):
    grid: Grid

    def draw_board(self) -> None:
        rim = max(4, self.grid.cell // 12)
        slab = self.grid.rect.inflate(2 * rim, 2 * rim)
        bevel.shadow(self.surface, self.theme, slab)
        bevel.raised(self.surface, self.theme, slab, self.colours.slab)
        self._draw_squares(is_bevelled=self.grid.cell >= _SMALLEST_BEVELLED)
        self._draw_rows()
        self._draw_contents(share=0.64)
        self._draw_cursor()
        self._draw_beams()
        self._draw_free_square()

    def draw_map(self) -> None:
        self._draw_squares()
        if self.theme.monochrome and len(self.picture.rows) > 1:
            self._letter_the_rows()
        self._draw_contents(share=0.74)
        self._draw_cursor()

    def draw_plane(self) -> None:
        """No letter or number holds for a whole column of it, so each square bears its name."""
        theme, grid = self.theme, self.grid
        self._draw_squares(has_brackets=False)
        if self.picture.last_move in grid.cells:
            last = grid.cells[self.picture.last_move]
            pygame.draw.rect(self.surface, BLACK, last.inflate(-1, -1).move(-1, -1), theme.px(2))
        lowered = replace(self, grid=replace(grid, top=grid.top + theme.small_text * 3 // 8))
        lowered._draw_rows()
        for square in grid.cells:
            self._draw_name(square)
        lowered._draw_contents(share=0.56)
        lowered._draw_beams()
        self._draw_cursor()

    def draw_labels(self, height: int, gap: int) -> None:
        """Letters and numbers go with their squares when a map is turned."""
        grid, ink = self.grid, self.theme.palette.desk_label
        for square, cell in grid.cells.items():
            letter, number = grid.board.square_name(square)[-2], grid.board.square_name(square)[-1]
            above, beside = (number, letter) if grid.turns % 2 else (letter, number)
            if cell.top == grid.top:
                write(self.surface, above, height, ink, midbottom=cell.move(0, -gap).midtop)
            if cell.left == grid.left:
                where = cell.move(-gap - height // 4, 0).midleft
                write(self.surface, beside, height, ink, midright=where)

    def _draw_squares(self, is_bevelled: bool = False, has_brackets: bool = True) -> None:
        surface, picture, grid, line = self.surface, self.picture, self.grid, self.theme.hairline
        ruling = BLACK if is_bevelled else mix(SHADE, BLACK, 0.3)
        surface.fill(ruling, grid.rect.union(grid.rect.move(-line, -line)))
        for square, cell in grid.cells.items():
            colour = self.square_colour(square)
            face = pygame.Rect(cell.left, cell.top, cell.width - line, cell.height - line)
            surface.fill(colour, face)
            if is_bevelled:
                light, dark = mix(colour, WHITE, 0.7), mix(colour, BLACK, 0.4)
                if picture.is_live and square in picture.position.empty_squares:
                    bevel.edges(surface, face, grid.cell // 20, mix(colour, BLACK, 0.07), dark)
                else:
                    bevel.edges(surface, face, max(1, grid.cell // 48), dark, light)
            if has_brackets and square == picture.last_move:
                inset = -2 * max(1, grid.cell // 14 if is_bevelled else self.theme.px(1))
                self._draw_brackets(_corners(face.inflate(inset, inset)))

    def _draw_brackets(self, corners: list[Point]) -> None:
        width = max(self.theme.px(2), self.grid.cell // 36)
        for index, corner in enumerate(corners):
            for other in (corners[index - 1], corners[index - 3]):
                aaline(self.surface, BLACK, corner, pygame.Vector2(corner).lerp(other, 0.25), width)
            aacircle(self.surface, BLACK, corner, width / 2 - 0.5)

    def _draw_rows(self) -> None:
        cells, width = self.grid.cells, max(3, self.grid.cell // 14)
        for number, row in enumerate(self.picture.rows):
            if self.grid.holds(row):
                for dash in self.dashes(row, cells[row[0]].center, cells[row[-1]].center, width):
                    aaline(self.surface, BLACK, *dash, width + 2 * self.theme.hairline)
                    aaline(self.surface, self.trace_colour(number), *dash, width)

    def _draw_beams(self) -> None:
        cells, width = self.grid.cells, max(5, self.grid.cell // 9)
        for row in filter(self.grid.holds, self.picture.position.winning_rows):
            self.draw_beam(cells[row[0]].center, cells[row[-1]].center, width)

    def _draw_contents(self, share: float) -> None:
        """`share` is how much of its square a piece takes."""
        surface, theme, picture, grid = self.surface, self.theme, self.picture, self.grid
        size, middle = round(grid.cell * share), (grid.cell - theme.hairline) / 2
        mark_size = min(size, max(theme.px(24), size * 3 // 4))
        for square in grid.cells.keys() & set().union(*picture.eventful_squares):
            x, y = grid.cells[square].left + middle, grid.cells[square].top + middle
            if owner := picture.owner(square):
                lift = picture.fall * grid.cell * 0.16 if square == picture.last_move else 0
                put(surface, flat_piece(theme, owner, size), (x, y - lift))
                continue
            if square == picture.ghost and square not in picture.sequence:
                put(surface, faded(flat_piece(theme, picture.on_turn, size)), (x, y))
            self.draw_marks(square, (x, y), mark_size)
        if picture.drawings:
            self.draw_drawings({square: cell.center for square, cell in grid.cells.items()}, size)

    def _draw_cursor(self) -> None:
        if self.picture.cursor in self.grid.cells:
            inset = -max(self.grid.cell // 8, self.theme.px(3))
            self.draw_cursor(_corners(self.grid.cells[self.picture.cursor].inflate(inset, inset)))

    def _draw_name(self, square: Square) -> None:
        """With a rim in the square's colour, so that a row under it leaves it readable."""
        surface, theme, name = self.surface, self.theme, self.grid.board.square_name(square)
        place = self.grid.cells[square].move(theme.px(3), theme.px(2))
        rim = self.square_colour(square)
        for way in product((-theme.hairline, 0, theme.hairline), repeat=2):
            write(surface, name, theme.small_text, rim, topleft=place.move(way).topleft)
        write(surface, name, theme.small_text, mix(SHADE, BLACK, 0.7), topleft=place.topleft)

    def _draw_free_square(self) -> None:
        """Last of all, so that no line through it hides its letters."""
        if self.grid.board.free is not None:
            cell, ink = self.grid.cells[self.grid.board.free], self.colours.free_ink
            word, share = (_("FREE"), 0.36) if cell.width >= 40 else (_("FREE")[0], 0.8)
            height = fitting_height(cell.width * share)
            plaque = write(self.surface, word, height, ink, center=cell.center)
            self.surface.fill(self.colours.free_square, plaque.inflate(height // 4, 0))
            write(self.surface, word, height, ink, center=cell.center)

    def _letter_the_rows(self) -> None:
        """Without colours, the squares of one traced row share a letter."""
        picture, cells = self.picture, self.grid.cells
        for square, number in picture.row_numbers.items():
            is_bare = square not in picture.marked_squares and not picture.owner(square)
            if is_bare and square in cells:
                letter = chr(ord("A") + number)
                write(self.surface, letter, self.theme.small_text, center=cells[square].center)


def _corners(rect: pygame.Rect) -> list[Point]:
    left, top, right, bottom = rect.left, rect.top, rect.right - 1, rect.bottom - 1
    return [(left, top), (right, top), (right, bottom), (left, bottom)]
