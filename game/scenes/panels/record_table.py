"""The player's record, as the start screen shows it."""

from collections import Counter

import pygame

from ...logic.rules.board import BOARDS
from ...logic.rules.level import Level
from ...storage.kept_game import Record, Result
from ...ui import bevel
from ...ui.gui import Gui
from ...ui.layout import columns, cut_bottom, cut_top
from ...ui.text import shorten, write
from ...ui.theme import BLACK, GREYED_ON_WHITE, SHADE
from ...wording.names import board_title, level_name
from ...wording.start import RECORD_LEGEND, YOUR_RECORD
from .displays import Display


class RecordTable(Display):
    def __init__(self, gui: Gui, record: Record) -> None:
        super().__init__(gui)
        self._record = record

    def draw(self, surface: pygame.Surface) -> None:
        theme, px, record = self.theme, self.theme.px, self._record
        bevel.well(surface, theme, self.rect)
        table = self.rect.inflate(-px(20), -px(10))
        foot, head = cut_bottom(table, px(16)), cut_top(table, px(20), gap=px(3))
        write(surface, RECORD_LEGEND(), theme.small_text, GREYED_ON_WHITE, midleft=foot.midleft)
        self._draw_row(
            surface, head, YOUR_RECORD(), [board_title(board) for board in BOARDS.values()]
        )
        surface.fill(SHADE, (*head.bottomleft, head.width, 1))
        for level in Level:
            cells = [record_cell(record, board, level) for board in BOARDS]
            self._draw_row(surface, cut_top(table, theme.line), level_name(level), cells)

    def _draw_row(
        self, surface: pygame.Surface, row: pygame.Rect, head: str, cells: list[str]
    ) -> None:
        theme, head_width = self.theme, self.theme.px(104)
        write(surface, head, theme.text, theme.palette.selection, midleft=row.midleft)
        rest = row.inflate(-head_width, 0).move(head_width // 2, 0)
        for text, rect in zip(cells, columns(rest, len(cells), 0), strict=True):
            fitted, ink = (
                shorten(text or "-", theme.text, rect.width),
                BLACK if text else GREYED_ON_WHITE,
            )
            write(surface, fitted, theme.text, ink, center=rect.center)


def record_cell(record: Record, board: str, level: Level) -> str:
    results: Counter[Result] = Counter()
    helped = 0
    for entry, count in record.items():
        if (entry.board, entry.level) == (board, level):
            results[entry.result] += count
            helped += count * entry.helped
    figures = "-".join(str(results[result]) for result in Result)
    return figures + f" ({helped})" * bool(helped) if results else ""
