"""The chooser of opponents: those who differ on the board, with the player's medals."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from ...boards.portraits_and_medals import Expression, medal, portrait
from ...logic.rules.level import Level
from ...text.names import board_title, opponent_caption, opponent_line, opponent_name
from ...text.translation import _
from ...ui.button import Button
from ...ui.widget_and_view import cut_bottom
from ..heading_and_note import Note
from ..scene import Screen
from ..tiles import Tile, TileChooser, place_grid
from .fair_play_questions import choose_opponent

if TYPE_CHECKING:
    from ...shell.desktop import Desktop


class OpponentChooser(TileChooser):
    def __init__(self, desktop: "Desktop") -> None:
        session = desktop.session
        record, board = desktop.model.board_record(), session.series.board
        is_on_show = desktop.screen is Screen.GAME
        title = (
            _("Opponents on {board}", board=board_title(board)) if is_on_show else _("Opponents")
        )
        super().__init__(desktop.gui, title, "opponents")
        self._desktop = desktop
        self.levels = [
            it for it in Level if it in record.levels or it is session.level or not is_on_show
        ]
        won = record.medals if is_on_show else set()
        tiles = [self._tile(level, level in won) for level in self.levels]
        self.offer(tiles, self.levels.index(session.level))
        self._note = Note(self.gui, self._about_opponent)

    def layout(self) -> None:
        px = self.theme.px
        body = self.frame(px(748), px(self._rows * 84 + 34))
        self._note.place(cut_bottom(body, px(30), gap=px(6)))
        place_grid(self._page, body, self.across, self._rows, px(4))

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        self._note.draw(surface)

    def _tile(self, level: Level, has_medal: bool) -> Tile:
        def face(room: int) -> pygame.Surface:
            is_eager = tile.is_pointed_at or tile.has_focus
            return portrait(
                self.theme, level, Expression.PLEASED if is_eager else Expression.CALM, room
            )

        lines, is_current = partial(opponent_caption, level), level is self._desktop.session.level
        tile = Tile(self.gui, lines, face, "opponents", partial(self._pick, level), is_current)
        tile.has_tooltip = False
        if has_medal:
            tile.badge, tile.badge_name = partial(medal, self.theme), _("medal won")
        return tile

    def _about_opponent(self) -> str:
        tiles = dict(zip(self._tiles, self.levels, strict=True))
        looked_at = self.widget_at(self.gui.pointer)
        level = next(
            (tiles[it] for it in (looked_at, self.focus) if isinstance(it, Button) and it in tiles),
            None,
        )
        return f"{opponent_name(level)}: {opponent_line(level)}" if level else ""

    def _pick(self, level: Level) -> None:
        self.dismiss()
        choose_opponent(self._desktop, level)
