"""The explorer: a line for each different move, with its value and the player's own results."""

from collections import Counter
from typing import NamedTuple

import pygame

from ...logic.engine.values import Value
from ...logic.rules.board import Square
from ...logic.rules.position import Position
from ...logic.rules.symmetry import Key, canonical_key, symmetries
from ...session.study import Study
from ...storage.db.game_rows import Result
from ...text.translation import _, ngettext, sentences
from ...ui.scroller_and_list import ListBox
from ..board_scene import BoardScene
from . import words

_SIGNS = {Value.WIN: "▲", Value.DRAW: "=", Value.LOSS: "▼", Value.UNKNOWN: "·"}
_RESULTS = (Result.WON, Result.DRAWN, Result.LOST)


class MoveGroup(NamedTuple):
    squares: list[Square]
    results: Counter[Result]


def move_groups(position: Position, games: list[tuple[Position, Result]]) -> list[MoveGroup]:
    """A game counts if it came to any image of the position, by any order of moves."""
    groups: dict[Key, MoveGroup] = {}
    group_of, count, free = {}, len(position.moves), position.board.free
    for square in () if position.is_over else position.empty_squares:
        key = canonical_key(position.play(square))
        group_of[square] = groups.setdefault(key, MoveGroup([], Counter()))
        group_of[square].squares.append(square)
    images = {
        _pieces(None if free is None else it[free], tuple(it[at] for at in position.moves)): it
        for it in symmetries(position.board)
    }
    for game, result in games:
        image = images.get(_pieces(game.board.free, game.moves[:count]))
        if image and len(game.moves) > count:
            group_of[image.index(game.moves[count])].results[result] += 1
    return list(groups.values())


def _pieces(free: Square | None, moves: tuple[Square, ...]) -> object:
    return free, frozenset(moves[::2]), frozenset(moves[1::2])


class Explorer(ListBox):
    def __init__(self, scene: BoardScene, study: Study) -> None:
        super().__init__(scene.gui, lambda index: scene.take(self._groups[index].squares[0]))
        self.topic, self._study, model = "explorer-button", study, scene.desktop.model
        self._games = model.history.finished_games(model.person, study.game.board)
        self._position, self._groups = study.position, move_groups(study.position, self._games)
        self.focused_by_click = False

    @property
    def pointed(self) -> MoveGroup | None:
        index = self.index_at(self.gui.pointer) if self.is_pointed_at else None
        index = self.selected if index is None and self.has_focus else index
        return None if index is None else self._groups[index]

    @property
    def about_pointed(self) -> str:
        if not (group := self.pointed):
            return ""
        study, count = self._study, len(group.squares)
        found = study.values.get(group.squares[0])
        won, drawn, lost = (group.results[it] for it in _RESULTS)
        alike = ngettext("{count} square is alike.", "{count} squares are alike.", count)
        games = _("You: {won} won, {drawn} drawn, {lost} lost.", won=won, drawn=drawn, lost=lost)
        value = words.about_value(study.position, found, study.colours) if found else ""
        return f"{value}\n{sentences(alike * (count > 1), games * bool(group.results))}"

    def on_click(self, event: pygame.Event) -> None:
        if (index := self.index_at(event.pos)) is not None and not event.is_second:
            self._on_open(index)

    def on_key(self, event: pygame.Event) -> bool:
        self.update()  # The key before this one may have made a move.
        return super().on_key(event)

    def update(self) -> bool:
        study, before = self._study, self.lines
        if has_moved := study.position != self._position:
            self._position, self._groups = study.position, move_groups(study.position, self._games)
        values = {square: found.value for square, found in study.values.items()}

        def value_of(group: MoveGroup) -> Value:
            return values.get(group.squares[0], Value.UNKNOWN)

        if has_moved or not self.pointed:  # No line slips away from under a click.
            order = Value.best_first().index
            self._groups.sort(key=lambda it: (order(value_of(it)), -it.results.total(), it.squares))
        self.lines = [self._line(it, value_of(it)) for it in self._groups]
        if has_moved or not before:
            self.show(self.lines)
        self.selected = (self.selected or 0) if self.has_focus and self.lines else None
        return super().update() or self.lines != before

    def _line(self, group: MoveGroup, value: Value) -> str:
        name = self._position.board.square_name(group.squares[0])
        alike = f"×{len(group.squares)}" * (len(group.squares) > 1)
        results = "-".join(str(group.results[it]) for it in _RESULTS) * bool(group.results)
        return f"{_SIGNS[value]} {name} {alike:3} {results}".rstrip()
