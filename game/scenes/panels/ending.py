"""What stands beside the board after a game: who won, what it earned, and what to do next."""

from collections.abc import Callable
from functools import partial

import pygame

from ...boards.contents import put
from ...boards.portraits import medal, portrait
from ...commands import COMMANDS, Shell
from ...logic.rules.game import Role
from ...logic.rules.level import Level
from ...play.model import Model
from ...play.mood import Mood
from ...play.session import Session
from ...ui import bevel
from ...ui.button import Button, Label
from ...ui.gui import Gui
from ...ui.icons import icon
from ...ui.layout import columns, cut_bottom
from ...ui.text import fitting_height, letter_width, shorten, write
from ...ui.theme import RGB, Theme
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
        theme, px, session = self.theme, self.theme.px, self._model.session
        bevel.well(surface, theme, self.rect, theme.palette.note)
        area = self.rect.inflate(-px(10), -px(6))
        headline, *details = self.lines
        details = (
            details[-max(0, (area.height - px(22)) // theme.line) :]
            if area.height >= px(40)
            else []
        )
        room = min(px(32), area.height - len(details) * theme.line, 2 * area.width // len(headline))
        height = fitting_height(room)
        top = area.centery - (height + len(details) * theme.line) // 2
        write(
            surface,
            shorten(headline, height, area.width),
            height,
            theme.palette.selection,
            midtop=(area.centerx, top),
        )
        for number, line in enumerate(details):
            where = area.centerx, top + height + px(2) + number * theme.line
            placed = write(surface, shorten(line, theme.text, area.width), theme.text, midtop=where)
        if details and (prize := _prize(theme, session)):
            for x in (area.left + px(14), area.right - px(14)):
                put(surface, prize, (x, placed.centery - px(1)))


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


def _prize(theme: Theme, session: Session) -> pygame.Surface | None:
    """To stand on both sides of the last line."""
    if session.reward and session.reward.has_medal:
        return medal(theme, theme.px(14))
    if session.series.champion and session.game.counts:
        return icon("match", theme.px(1.5), theme.palette.selection)
    return None


class _OpponentButton(Button):
    style = "#white"

    def __init__(self, gui: Gui, label: Label, level: Level, meet: Callable[[Level], None]) -> None:
        super().__init__(gui, label, "next-opponent-button", partial(meet, level))
        self._level = level

    def draw_label(self, surface: pygame.Surface, rect: pygame.Rect, ink: RGB) -> None:
        theme, px = self.theme, self.theme.px
        face = portrait(theme, self._level, Mood.PLEASED, px(32))
        if (len(self.label) + 6) * letter_width(theme.text) < rect.width:
            placed = write(
                surface,
                self.label,
                theme.text,
                theme.palette.selection,
                center=rect.move(px(19), 0).center,
            )
            put(surface, face, placed.move(-px(22), 0).midleft)
        else:
            super().draw_label(surface, rect, ink)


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
            self._row.append(_OpponentButton(gui, named, level, self._meet))
        self.widgets: list[Widget] = [self.verdict, self.again, *self._row]

    def place(self, area: pygame.Rect) -> None:
        theme = self.verdict.theme
        has_face = [type(it) for it in self._row] == [_OpponentButton]
        strip = cut_bottom(area, theme.px(40 if has_face else 28), gap=theme.px(4))
        for button, rect in zip(
            self._row, columns(strip, len(self._row), theme.px(4)), strict=True
        ):
            button.place(rect)
        self.again.place(cut_bottom(area, theme.px(36), gap=theme.px(4)))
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
