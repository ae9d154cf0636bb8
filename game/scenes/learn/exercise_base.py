"""What a puzzle and a lesson share: a heading, the coach's note, Next, and a banner at the end."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame

from ...boards import sprites
from ...boards.sprites import put
from ...logic.coach.puzzles import Stars
from ...logic.rules.series import Colour
from ...session.path import CHAPTERS, NextUp, OpponentStep
from ...session.sounds import Celebration
from ...ui import bevel
from ...ui.button import Button
from ...ui.text import shorten, write
from ...ui.theme import BLACK, WHITE
from ...ui.widget_and_view import Display, Gui, cut_bottom, cut_top
from ..board_scene import BoardScene, Heading, Note
from ..scene import Screen
from ..tiles import BigButton

if TYPE_CHECKING:
    from ...shell.desktop import Desktop


class _StarRow(Display):
    def __init__(self, gui: Gui, stars: Stars | None, caption: Callable[[], str]) -> None:
        super().__init__(gui)
        self.stars, self.caption = stars, caption

    def draw(self, surface: pygame.Surface) -> None:
        theme, px = self.theme, self.theme.px
        bevel.well(surface, theme, self.rect, theme.palette.selection)
        gold = theme.gold
        for number in range(Stars.CLEAN if self.stars else 0):
            at = self.rect.centerx + (number - 1) * px(42), self.rect.top + px(24)
            if number < (self.stars or 0):
                put(surface, sprites.star(gold, px(34)), at)
            else:  # Hollow, so that it differs by more than its colour.
                put(surface, sprites.star(WHITE, px(30)), at)
                put(surface, sprites.star(BLACK, px(20)), at)
        caption = shorten(self.caption(), theme.text, self.rect.width - px(8))
        write(
            surface,
            caption,
            theme.text,
            WHITE,
            center=(self.rect.centerx, self.rect.bottom - px(13)),
        )


class ExerciseScene(BoardScene):
    """A subclass calls `fill` with its buttons. They stay as they are to the end."""

    def __init__(self, desktop: "Desktop") -> None:
        super().__init__(desktop)
        self.star_row: _StarRow | None = None
        self.note = Note(self.gui, self.comment)
        self.next_up: NextUp = None

    @property
    def chapter(self) -> int:
        """The first that has its board."""
        steps = ((n, it) for n, chapter in enumerate(CHAPTERS) for it in chapter)
        name = self.position.board.name
        return next(n for n, it in steps if isinstance(it, OpponentStep) and it.board == name)

    def heading(self) -> tuple[str, Colour, str]:
        raise NotImplementedError

    def comment(self) -> str:
        raise NotImplementedError

    @property
    def way_back(self) -> Screen:
        """Not to a game that is over, from which the path has led on."""
        is_past = self.desktop.home is Screen.GAME and self.session.game.is_over
        return Screen.START if is_past else self.desktop.home

    def fill(self, onward: BigButton, rows: list[list[Button]]) -> None:
        self.onward = onward
        self.assemble([(Heading(self.gui, self.heading), 50)], [self.note, onward], rows)

    def award(self, stars: Stars | None, caption: Callable[[], str], next_up: NextUp) -> None:
        self.star_row, self.next_up = _StarRow(self.gui, stars, caption), next_up
        self.widgets.append(self.star_row)
        self.focus = self.board
        self.layout()
        self.celebrate(Colour.BLUE, Celebration.WIN)
        self.desktop.is_stale = True

    def place_body(self, area: pygame.Rect) -> None:
        px = self.theme.px
        self.onward.place(cut_bottom(area, px(46), gap=px(4)))
        if self.star_row:
            self.star_row.place(cut_top(area, px(68 if self.star_row.stars else 28), gap=px(6)))
        self.note.place(area)
