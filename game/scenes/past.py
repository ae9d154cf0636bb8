"""Past games: every game that has been played, to be resumed, reviewed, saved or deleted."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import Any

import pygame

from ..commands import Screen, Shell
from ..logic.rules.board import BOARDS
from ..logic.rules.level import Level
from ..logic.rules.position import Position
from ..play.past_games import PastGames
from ..storage.kept_game import KeptGame, Result
from ..storage.people import People
from ..ui import bevel
from ..ui.button import Button, Label, place_rows
from ..ui.dialogs import Answer
from ..ui.gui import Gui
from ..ui.layout import columns, cut_top
from ..wording import controls
from ..wording import past as words
from ..wording.menus import name_of
from ..wording.names import board_title
from ..wording.opponents import opponent_name
from ..wording.people import person_name
from ..wording.speech import Phrase
from .flows.answers import wary_question
from .flows.pick_one import PickOne
from .panels.game_list import GameList, Preview
from .scene import Scene

Choices = list[tuple[str, dict[str, Any]]]  # A line of a filter's list, and what it sets.


class PastScene(Scene):
    screen = Screen.PAST
    topic = "past-games"
    status_lines = 1

    def __init__(self, gui: Gui, shell: Shell) -> None:
        super().__init__(gui, shell)
        self._ledger = shell.model.ledger
        self.games = PastGames(self._ledger)
        self.list = GameList(
            gui, self.games, shell.model.people, lambda index: self._on_picked(self._open)
        )
        self.list.show((), selected=0)
        self._preview = Preview(gui, self.list)
        self._filters = [
            self._filter_button(words.BOARD, _boards()),
            self._filter_button(words.PLAYER, _players(shell.model.people)),
            self._filter_button(words.RESULT, _results()),
        ]
        self._button_rows = [
            [
                self._game_button(words.RESUME, "resume-button", self._resume),
                self._game_button(controls.REVIEW, "review", self._review),
            ],
            [
                self._game_button(partial(name_of, "save-as"), "save-as", self._save),
                self._game_button(words.DELETE, "delete-button", self._ask_to_delete),
            ],
            [Button(gui, words.RESET, "reset-button", self._ask_to_reset)],
            [self.way_out_button()],
        ]
        buttons = [button for row in self._button_rows for button in row]
        self.widgets = [self.list, *buttons, *self._filters, self._preview]
        self._panel = pygame.Rect()

    @property
    def title(self) -> str:
        return f"{super().title} - {name_of('past-games')}"

    @property
    def position(self) -> Position:
        return self.list.picked.game.position if self.list.picked else super().position

    @property
    def status(self) -> str:
        return self.news or words.status(len(self.games), self.list.picked, self._ledger.is_saved)

    def arrange(self, area: pygame.Rect) -> None:
        px = self.theme.px
        self._panel = area.copy()
        area.inflate_ip(-px(16), -px(16))
        side = pygame.Rect(area.right - px(208), area.top, px(208), area.height)
        area.width -= px(216)
        for button, rect in zip(
            self._filters, columns(cut_top(area, px(28), gap=px(6)), 3, px(4)), strict=True
        ):
            button.place(rect)
        self.list.place(area)
        place_rows(self._button_rows, side, self.theme)
        self._preview.place(side.inflate(0, -px(2)).move(0, -px(1)))

    def on_unused_key(self, chord: str) -> bool:
        if chord == "escape":
            self.go_out()
        elif chord == "delete":
            self._on_picked(self._ask_to_delete)
        else:
            return super().on_unused_key(chord)
        return True

    def draw(self, surface: pygame.Surface) -> None:
        bevel.panel(surface, self.theme, self._panel)
        super().draw(surface)

    def _filter_button(self, title: Phrase, choices: Choices) -> Button:
        def current() -> tuple[str, dict[str, Any]]:
            wanted = asdict(self.games.filter)
            return next(it for it in choices if it[1].items() <= wanted.items())

        def pick() -> None:
            self.shell.push(PickOne(self.gui, title(), choices, current()[1], self._narrow))

        return Button(self.gui, lambda: f"{current()[0]} ▼", "filter-buttons", pick)

    def _game_button(self, label: Label, topic: str, act: Callable[[KeptGame], None]) -> Button:
        action = partial(self._on_picked, act)
        return Button(self.gui, label, topic, action, enabled=lambda: bool(self.list.picked))

    def _on_picked(self, act: Callable[[KeptGame], None]) -> None:
        # Read afresh, as another window may have played on.
        if self.list.picked and (kept := self._ledger.find(self.list.picked.game.id)):
            act(kept)

    def _narrow(self, changes: dict[str, Any], selected: int = 0) -> None:
        self.games.narrow(**changes)
        self.list.show((), min(selected, len(self.games) - 1))
        self.focus = self.list

    def _open(self, kept: KeptGame) -> None:
        (self._review if kept.game.is_over else self._resume)(kept)

    def _resume(self, kept: KeptGame) -> None:
        self.session.resume(kept)
        self.shell.show(Screen.GAME)

    def _review(self, kept: KeptGame) -> None:
        self.shell.review(kept.saved)

    def _save(self, kept: KeptGame) -> None:
        self.shell.save_file(kept.saved)

    def _ask_to_delete(self, kept: KeptGame) -> None:
        def delete() -> None:
            self.session.delete(kept.game.id)
            self._narrow({}, self.list.selected or 0)
            self.announce(words.DELETED())

        answer = Answer(words.DELETE, "delete-button", delete)
        self.shell.push(
            wary_question(
                self.gui,
                words.DELETE(),
                words.ask_to_delete(kept, self.shell.model.people),
                answer.topic,
                answer,
            )
        )

    def _ask_to_reset(self) -> None:
        model = self.shell.model

        def reset() -> None:
            self._ledger.reset_record(model.person)
            self.announce(words.WAS_RESET())

        answer = Answer(words.RESET, "reset-button", reset)
        self.shell.push(
            wary_question(
                self.gui,
                words.RESET(),
                words.ASK_TO_RESET(name=person_name(model.people, model.person)),
                answer.topic,
                answer,
            )
        )


def _boards() -> Choices:
    each = [(board_title(board), {"board": board.name}) for board in BOARDS.values()]
    return [(words.ALL_BOARDS(), {"board": None}), *each]


def _players(people: People) -> Choices:
    anybody = {"players": None, "level": None, "person": None}
    persons = [(person_name(people, it), anybody | {"person": it}) for it in people.everybody]
    levels = [(opponent_name(level), anybody | {"level": level}) for level in Level]
    return [
        (words.ALL_PLAYERS(), anybody),
        *persons,
        (name_of("players-2"), anybody | {"players": 2}),
        *levels,
    ]


def _results() -> Choices:
    each = [(words.result_name(result), {"result": result}) for result in Result]
    return [(words.ALL_RESULTS(), {"result": None}), *each]
