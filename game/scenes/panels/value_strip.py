"""The strip in a review that shows who was winning after each move."""

from typing import Protocol

import pygame

from ...boards.contents import flat_piece, put
from ...boards.paints import paints
from ...logic.coach.move_review import MoveReview
from ...logic.engine.values import Value
from ...logic.rules.position import Position
from ...logic.rules.series import Colour
from ...ui import bevel
from ...ui.gui import Gui
from ...ui.layout import columns
from ...ui.theme import BLACK, FACE_HOVERED, SHADE
from .displays import Display


class Reviewing(Protocol):
    game: Position
    colours: tuple[Colour, Colour]
    index: int

    @property
    def reviews(self) -> tuple[MoveReview, ...]: ...

    def go_to(self, index: int) -> None: ...


class ValueStrip(Display):
    """A bar for each move: up if the opener was winning after it, down if the other side was."""

    has_tooltip = True

    def __init__(self, gui: Gui, scene: Reviewing) -> None:
        super().__init__(gui, "review-strip")
        self._scene = scene

    @property
    def bars(self) -> list[pygame.Rect]:
        px = self.theme.px
        track = self.rect.inflate(-px(28), -px(8)).move(px(9), 0)
        count = len(self._scene.game.moves)
        return columns(track, count, 1 if track.width > 4 * count else 0)

    def on_mouse(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._scene.go_to(max(0, sum(bar.left <= event.pos[0] for bar in self.bars) - 1))

    def draw(self, surface: pygame.Surface) -> None:
        theme, px, scene, bars = self.theme, self.theme.px, self._scene, self.bars
        bevel.well(surface, theme, self.rect)
        for colour, way in zip(scene.colours, (-1, 1), strict=True):
            at = self.rect.left + px(12), self.rect.centery + way * px(8)
            put(surface, flat_piece(theme, colour, px(12)), at)
        for index, bar in enumerate(bars):
            if index < len(scene.reviews):
                self._draw_bar(surface, bar, index)
            else:
                surface.fill(FACE_HOVERED, bar)
        if scene.index >= 0:
            pygame.draw.rect(surface, BLACK, bars[scene.index].inflate(px(2), px(2)), px(1.5))

    def _draw_bar(self, surface: pygame.Surface, bar: pygame.Rect, index: int) -> None:
        value, px = self._scene.reviews[index].after, self.theme.px
        if value is Value.DRAW:
            surface.fill(BLACK, (bar.left, bar.centery - px(1), bar.width, px(3)))
        elif value is Value.UNKNOWN:
            surface.fill(SHADE, (bar.centerx - px(1), bar.centery - px(1), px(2), px(2)))
        else:
            winner = (index + (value is Value.LOSS)) % 2
            ink = paints(self.theme).side(self._scene.colours[winner]).ink
            top = bar.centery if winner else bar.top + px(3)
            surface.fill(ink, (bar.left, top, bar.width, bar.height // 2 - px(3)))
