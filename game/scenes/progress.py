"""Progress: a player's rating over time, medals, and scores against friends."""

from functools import partial

import pygame

from ..commands import Screen, Shell
from ..logic.rules.board import BOARDS, Board
from ..logic.rules.level import Level
from ..play.model import Model
from ..play.standing import Standing
from ..ui import bevel
from ..ui.button import Button, place_rows
from ..ui.gui import Gui
from ..ui.layout import cut_bottom, cut_top
from ..ui.scroll import ListBox
from ..ui.text import shorten, write
from ..ui.theme import RGB
from ..wording import progress as words
from ..wording.menus import name_of
from ..wording.names import board_title
from ..wording.people import person_name
from .panels.command_buttons import command_button
from .panels.displays import titled_well
from .panels.rating_chart import RatingChart
from .panels.tiles import Ladder
from .scene import Scene


class _Rivals(ListBox):
    def __init__(self, gui: Gui, model: Model) -> None:
        super().__init__(gui, lambda index: None, empty_text=words.NO_FRIENDS())
        self.topic = "head-to-head"
        scores = model.ledger.head_to_head(model.person)
        self.show(
            ["\n".join(words.rivalry(it, person_name(model.people, it.rival))) for it in scores]
        )

    @property
    def row_height(self) -> int:
        return self.theme.px(42)

    def draw_line(self, surface: pygame.Surface, index: int, row: pygame.Rect, ink: RGB) -> None:
        theme = self.theme
        for line, way in zip(self.lines[index].split("\n"), (-1, 1), strict=True):
            where = row.move(0, way * theme.px(9)).midleft
            write(surface, shorten(line, theme.text, row.width), theme.text, ink, midleft=where)


class ProgressScene(Scene):
    screen = Screen.PROGRESS
    topic = "progress"

    def __init__(self, gui: Gui, shell: Shell) -> None:
        super().__init__(gui, shell)
        model = shell.model
        self.ladder = Ladder(gui, self.session.standing(), model.record, None, self._play)
        self._tabs = [
            Button(
                gui,
                partial(board_title, board),
                "progress",
                partial(self._turn_to, board),
                chosen=partial(self._shows, board),
            )
            for board in BOARDS.values()
        ]
        self._chart = RatingChart(
            gui, lambda: self.ladder.standing, person_name(model.people, model.person)
        )
        self.rivals = _Rivals(gui, model)
        self._buttons = [
            command_button(gui, shell, "players"),
            command_button(gui, shell, "past-games"),
            self.way_out_button(),
        ]
        self.widgets = [*self._tabs, self.rivals, *self.ladder.tiles, *self._buttons, self._chart]
        self.focus = self._tabs[list(BOARDS).index(self.session.series.board.name)]
        self._panel = self._rivals_title = pygame.Rect()

    @property
    def title(self) -> str:
        return f"{super().title} - {name_of('progress')}"

    @property
    def status(self) -> str:
        level = self.ladder.looked_at
        return self.news or (self.ladder.about(level) if level else words.PICK_AN_OPPONENT())

    def arrange(self, area: pygame.Rect) -> None:
        px = self.theme.px
        self._panel = area.copy()
        area.inflate_ip(-px(16), -px(16))
        place_rows([self._tabs], cut_top(area, px(28), gap=px(6)), self.theme)
        place_rows([self._buttons], area, self.theme)
        area.height -= px(2)
        self.ladder.place(cut_bottom(area, px(236), gap=px(6)), px(4))
        side = pygame.Rect(area.right - px(272), area.top, px(272), area.height)
        area.width -= px(278)
        self._chart.place(area)
        self._rivals_title = cut_top(side, px(24))
        self.rivals.place(side)

    def on_unused_key(self, chord: str) -> bool:
        if chord == "escape":
            self.go_out()
            return True
        return super().on_unused_key(chord)

    def draw(self, surface: pygame.Surface) -> None:
        theme = self.theme
        bevel.panel(surface, theme, self._panel)
        titled_well(
            surface, theme, self._rivals_title.union(self.rivals.rect), words.HEAD_TO_HEAD()
        )
        super().draw(surface)

    def _shows(self, board: Board) -> bool:
        return board == self.ladder.standing.board

    def _turn_to(self, board: Board) -> None:
        self.ladder.standing = Standing(self.shell.model.ledger, self.shell.model.person, board)

    def _play(self, level: Level) -> None:
        self.session.new_series(self.ladder.standing.board, players=1)
        self.session.choose_level(level)
        self.shell.show(Screen.GAME)
