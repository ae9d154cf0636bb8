"""Agreeing on a match: how long, who opens, and whether the centre is closed."""

from collections.abc import Iterable
from functools import partial
from typing import Any

import pygame

from ...commands import Screen, Shell
from ...logic.rules.game import Role
from ...logic.rules.series import MATCH_LENGTHS
from ...ui.button import Button, place_rows
from ...ui.dialogs import Dialog
from ...ui.gui import Gui
from ...ui.layout import cut_top
from ...ui.text import write
from ...wording import people as words
from ...wording.menus import name_of
from ...wording.people import name_of_side
from .answers import CANCEL, OK


class MatchDialog(Dialog):
    def __init__(self, gui: Gui, shell: Shell) -> None:
        super().__init__(gui, name_of("match"), "match")
        series = shell.session.series
        self._shell, self.terms = shell, series.terms
        self._rows = {
            words.LENGTH: self._choices(
                "first_to", [(words.match_length(it), it) for it in MATCH_LENGTHS]
            )
        }
        if series.players == 2:
            sides = [(name_of_side(shell.model, role), role) for role in Role]
            self._rows[words.WHO_OPENS] = self._choices("first_opener", sides)
        if series.players == 2 and series.board.centre is not None:
            self._rows[words.CENTRE] = self._choices(
                "closed_centre", [(words.YES(), False), (words.NO(), True)]
            )
        self.buttons = [
            self.closing_button(OK.label, "match", self._start),
            self.closing_button(CANCEL.label, CANCEL.topic),
        ]
        self.widgets = [*(button for row in self._rows.values() for button in row), *self.buttons]
        self._captions: list[pygame.Rect] = []

    def layout(self) -> None:
        px = self.theme.px
        body = self.frame(px(480), len(self._rows) * px(64) - px(8))
        self._captions = []
        for row in self._rows.values():
            self._captions.append(cut_top(body, px(18), gap=px(4)))
            place_rows([row], cut_top(body, px(28), gap=px(14)), self.theme)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        for caption, rect in zip(self._rows, self._captions, strict=True):
            write(surface, caption(), self.theme.text, midleft=rect.midleft)

    def _choices(self, term: str, choices: Iterable[tuple[str, Any]]) -> list[Button]:
        def agree(value: Any) -> None:
            self.terms = self.terms._replace(**{term: value})

        def is_agreed(value: object) -> bool:
            return bool(getattr(self.terms, term) == value)

        return [
            Button(
                self.gui, label, "match", partial(agree, value), chosen=partial(is_agreed, value)
            )
            for label, value in choices
        ]

    def _start(self) -> None:
        self._shell.session.new_series(terms=self.terms)
        if self._shell.screen is not Screen.START:
            self._shell.show(Screen.GAME)
