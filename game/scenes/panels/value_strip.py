"""The strip in a review that shows who was winning after each move."""

import pygame

from ...boards.contents import flat_piece, put
from ...boards.paints import paints
from ...logic.engine.values import Value
from ...play.study import Study
from ...ui import bevel
from ...ui.gui import Gui
from ...ui.layout import columns
from ...ui.theme import BLACK, FACE_HOVERED, SHADE
from .displays import Display


class ValueStrip(Display):
    """A bar for each move: up if the opener was winning after it, down if the other side was."""

    has_tooltip = True

    def __init__(self, gui: Gui, study: Study) -> None:
        super().__init__(gui, "review-strip")
        self._study = study

    @property
    def bars(self) -> list[pygame.Rect]:
        px = self.theme.px
        track = self.rect.inflate(-px(22), -px(8)).move(px(7), 0)
        count = len(self._study.game.moves) * self._study.is_game
        return columns(track, count, 1 if track.width > 4 * count else 0) if count else []

    def on_mouse(self, event: pygame.Event) -> None:
        is_press = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if is_press and self.bars:
            self._study.go_to_game(max(0, sum(bar.left <= event.pos[0] for bar in self.bars) - 1))

    def draw(self, surface: pygame.Surface) -> None:
        theme, px, study, bars = self.theme, self.theme.px, self._study, self.bars
        if not bars:
            return
        bevel.well(surface, theme, self.rect)
        for colour, way in zip(study.colours, (-1, 1), strict=True):
            at = self.rect.left + px(9), self.rect.centery + way * px(6)
            put(surface, flat_piece(theme, colour, px(10)), at)
        for index, bar in enumerate(bars):
            if index < len(study.lessons):
                self._draw_bar(surface, bar, index)
            else:
                surface.fill(FACE_HOVERED, bar)
        if study.index >= 0 and not study.is_off_game:
            pygame.draw.rect(surface, BLACK, bars[study.index].inflate(px(2), px(2)), px(1.5))

    def _draw_bar(self, surface: pygame.Surface, bar: pygame.Rect, index: int) -> None:
        value, px = self._study.lessons[index].after, self.theme.px
        if value is Value.DRAW:
            surface.fill(BLACK, (bar.left, bar.centery - px(1), bar.width, px(3)))
        elif value is Value.UNKNOWN:
            surface.fill(SHADE, (bar.centerx - px(1), bar.centery - px(1), px(2), px(2)))
        else:
            winner = (index + (value is Value.LOSS)) % 2
            ink = paints(self.theme).side(self._study.colours[winner]).ink
            top = bar.centery if winner else bar.top + px(1)
            surface.fill(ink, (bar.left, top, bar.width, bar.height // 2 - px(1)))
