"""What stands beside the board after a game: who won, what it earned, and what to do next."""

from functools import partial

import pygame

from ...boards.contents import put
from ...boards.portraits import medal
from ...commands import COMMANDS, Shell
from ...logic.rules.game import Role
from ...logic.rules.level import Level
from ...play.model import Model
from ...ui import bevel
from ...ui.button import Button, place_rows
from ...ui.gui import Gui
from ...ui.layout import cut_bottom
from ...ui.text import fitting_height, shorten, write
from ...ui.theme import BLACK, RGB
from ...ui.view import Widget
from ...wording import ending as words
from ...wording.opponents import opponent_name
from ...wording.people import name_of_side
from .command_buttons import command_button
from .displays import Display


class _Verdict(Display):
    def __init__(self, gui: Gui, model: Model) -> None:
        super().__init__(gui)
        self._model = model

    @property
    def lines(self) -> list[str]:
        session = self._model.session
        winner = name_of_side(self._model, session.game.winner) if session.game.winner else ""
        return [
            words.headline(session.series, winner),
            *words.details(session.series, session.reward),
        ]

    def draw(self, surface: pygame.Surface) -> None:
        theme, px, reward = self.theme, self.theme.px, self._model.session.reward
        bevel.well(surface, theme, self.rect, theme.palette.note)
        area = self.rect.inflate(-px(10), 0)
        if reward and reward.has_medal:
            put(surface, medal(theme, px(30)), (area.left + px(20), area.centery))
            area.update(area.left + px(38), area.top, area.width - px(38), area.height)
        lines = self.lines[: max(1, (area.height - px(4)) // theme.line)]
        for number, line in enumerate(lines):
            y = area.centery + round((number - (len(lines) - 1) / 2) * theme.line)
            ink = BLACK if number else theme.palette.selection
            write(
                surface,
                shorten(line, theme.text, area.width),
                theme.text,
                ink,
                center=(area.centerx, y),
            )


class BigButton(Button):
    style = "#white"

    def draw_label(self, surface: pygame.Surface, rect: pygame.Rect, ink: RGB) -> None:
        room = min(self.theme.px(24), 2 * (rect.width - self.theme.px(16)) // len(self.label))
        write(
            surface,
            self.label,
            fitting_height(room),
            self.theme.palette.selection,
            center=rect.center,
        )


class EndingPanel:
    def __init__(self, gui: Gui, shell: Shell) -> None:
        self._shell, session = shell, shell.session
        self.verdict = _Verdict(gui, shell.model)
        self.again = BigButton(gui, self._again_label, "new", partial(COMMANDS["new"].run, shell))
        self._row = []
        level = self._offered_level
        if level is None or session.game.winner is Role.DEFENDER:
            self._row.append(command_button(gui, shell, "review", words.SEE_WHY))
        if level:
            label = (
                words.NEXT_OPPONENT if level.rung > session.level.rung else words.EASIER_OPPONENT
            )
            named = partial(label, opponent=opponent_name(level))
            self._row.append(Button(gui, named, "next-opponent-button", partial(self._meet, level)))
        self.widgets: list[Widget] = [self.verdict, self.again, *self._row]

    def place(self, area: pygame.Rect) -> None:
        theme = self.verdict.theme
        place_rows([self._row], area, theme)
        self.again.place(cut_bottom(area, theme.px(40), gap=theme.px(4)))
        self.verdict.place(area)

    @property
    def _offered_level(self) -> Level | None:
        """After a win, one above; after a run of losses, one below. Never in mid-match."""
        session, reward = self._shell.session, self._shell.session.reward
        if reward is None or (session.series.terms.first_to and not session.series.champion):
            return None
        has_lost = session.game.winner is Role.DEFENDER
        is_up = not has_lost and reward.next_level.rung > session.level.rung
        return reward.next_level if is_up or reward.is_after_a_run else None

    def _again_label(self) -> str:
        series = self._shell.session.series
        if not series.terms.first_to:
            return words.PLAY_AGAIN()
        return words.NEW_MATCH() if series.champion else words.NEXT_GAME()

    def _meet(self, level: Level) -> None:
        self._shell.session.new_series()
        self._shell.session.choose_level(level)
