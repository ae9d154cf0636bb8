"""Saves a position as a PNG file, to be kept or printed."""

import io
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from ...boards.cube_painter import CubePainter
from ...boards.display_state import Picture
from ...boards.flat_painter import FlatPainter
from ...boards.geometry import Grid, cube_layout
from ...logic.rules.move_tree import Drawing
from ...logic.rules.position import Position
from ...logic.rules.series import Colours
from ...storage import files
from ...text.translation import _
from ...ui.text import wrap, write
from ...ui.theme import WHITE, Theme

if TYPE_CHECKING:
    from ...shell.desktop import Desktop

_TEXT, _WIDTH, _CUBE_HEIGHT = 28, 1080, 1000


def save_picture(
    desktop: "Desktop",
    position: Position,
    colours: Colours,
    caption: str = "",
    drawings: tuple[Drawing, ...] = (),
) -> None:
    """It asks for the file's name."""

    def save(path: Path) -> None:
        png, picture = io.BytesIO(), Picture(position, colours, drawings=drawings)
        pygame.image.save(_poster(picture, caption, desktop.gui.theme.monochrome), png, "png")
        files.write_bytes(path, png.getvalue())

    name = f"fourfold-{position.board.name}.png"
    desktop.files.ask_to_write(_("Save picture"), "save-dialog", name, save)


def _poster(picture: Picture, caption: str, monochrome: bool) -> pygame.Surface:
    """With its coordinates, a winning row's beam, and the caption under the board."""
    theme, board = Theme(_TEXT, monochrome), picture.position.board
    px = theme.px
    area = pygame.Rect(0, 0, _WIDTH, _CUBE_HEIGHT if board.is_cube else _WIDTH)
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
