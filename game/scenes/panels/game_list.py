"""The list of past games, and the larger picture of the one that is picked."""

from collections.abc import Callable
from functools import lru_cache

import pygame

from ...boards.contents import put
from ...boards.illustration import draw_stamp, draw_thumbnail
from ...boards.picture import Picture
from ...boards.portraits import portrait
from ...play.mood import Mood
from ...play.past_games import PastGames
from ...storage.kept_game import KeptGame, Result
from ...storage.people import People
from ...ui import bevel
from ...ui.gui import Gui
from ...ui.scroll import ListBox
from ...ui.text import shorten, write
from ...ui.theme import FACE, RGB, Theme
from ...wording import past as words
from .displays import Display


def _picture(kept: KeptGame) -> Picture:
    return Picture(kept.game.position, kept.series.colours, marks_last_move=False)


class GameList(ListBox):
    def __init__(
        self, gui: Gui, games: PastGames, people: People, on_open: Callable[[int], None]
    ) -> None:
        super().__init__(gui, on_open, empty_text=words.NO_GAMES())
        self._games, self._people = games, people
        self.topic = "past-games"

    @property
    def count(self) -> int:
        return len(self._games)

    @property
    def row_height(self) -> int:
        return self.theme.px(52)

    @property
    def picked(self) -> KeptGame | None:
        return None if self.selected is None else self._games.at(self.selected)

    def draw_line(self, surface: pygame.Surface, index: int, row: pygame.Rect, ink: RGB) -> None:
        theme, px = self.theme, self.theme.px
        surface.fill(FACE, (row.left, row.bottom - 1, row.width, 1))
        if (kept := self._games.at(index)) is None:
            return
        width = px(148 if kept.series.board.is_cube else 46)
        stamp = _drawn(draw_stamp, theme, _picture(kept), (width, px(46)))
        surface.blit(stamp, stamp.get_rect(center=row.move(px(74), 0).midleft))
        if kept.series.players == 1:
            mood = {Result.WON: Mood.DISMAYED, Result.LOST: Mood.PLEASED}.get(
                kept.result, Mood.CALM
            )
            put(surface, portrait(theme, kept.level, mood, px(40)), row.move(-px(18), 0).midright)
        text = pygame.Rect(row.left + px(158), row.top + px(6), row.width - px(200), theme.line)
        for left, right in (
            (words.players(kept, self._people), words.date(kept)),
            (words.board_and_length(kept), words.result(kept, self._people)),
        ):
            room = write(surface, right, theme.text, ink, midright=text.midright).left - text.left
            write(
                surface,
                shorten(left, theme.text, room - px(8)),
                theme.text,
                ink,
                midleft=text.midleft,
            )
            text.top += px(21)


class Preview(Display):
    def __init__(self, gui: Gui, games: GameList) -> None:
        super().__init__(gui)
        self._games = games

    def draw(self, surface: pygame.Surface) -> None:
        theme = self.theme
        bevel.well(surface, theme, self.rect, theme.palette.desk)
        if kept := self._games.picked:
            inner = self.rect.inflate(-theme.px(8), -theme.px(8))
            surface.blit(_drawn(draw_thumbnail, theme, _picture(kept), inner.size), inner)


@lru_cache(maxsize=24)
def _drawn(
    draw: Callable[[pygame.Surface, Theme, Picture], None],
    theme: Theme,
    picture: Picture,
    size: tuple[int, int],
) -> pygame.Surface:
    image = pygame.Surface(size)
    draw(image, theme, picture)
    return image
