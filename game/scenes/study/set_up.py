"""Setting up a position piece by piece, and whether a game could have led to it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING

from ...boards.display_state import Picture
from ...logic.rules.board import Board, Square
from ...logic.rules.errors import InputError
from ...logic.rules.move_tree import MoveTree
from ...logic.rules.position import Position
from ...logic.rules.series import Colour
from ...session.study import Study
from ...storage.formats.diagram import Diagram
from ...text.names import colour_name
from ...text.translation import Phrase, _
from ...ui.button import Button, Label
from ..board_scene import BoardScene, Heading, Note
from ..dialogs import CANCEL
from ..scene import Screen

if TYPE_CHECKING:
    from ...shell.desktop import Desktop


class Impossible(Enum):
    UNEVEN = auto()
    BOTH_WON = auto()
    PLAYED_ON = auto()  # The loser has a piece more.
    WON_TWICE = auto()  # No one piece completes all of the rows.


_CAUSES = {
    Impossible.UNEVEN: Phrase("The sides take turns, so one can have only one piece more."),
    Impossible.BOTH_WON: Phrase("Both sides have a row, but a game ends at the first."),
    Impossible.PLAYED_ON: Phrase("The loser has a piece more, but nobody moves after a win."),
    Impossible.WON_TWICE: Phrase("No one move makes all these rows, so the game had ended."),
}


@dataclass
class SetUp:
    board: Board
    pieces: dict[Square, Colour]
    wanted_on_turn: Colour

    def held_by(self, colour: Colour) -> list[Square]:
        return sorted(square for square, owner in self.pieces.items() if owner is colour)

    def toggle(self, square: Square, colour: Colour | None) -> None:
        """None moves the free square."""
        removed = self.pieces.pop(square, None)
        if colour is None:
            self.board = self.board.with_free(square)
        elif square != self.board.free and removed is not colour:
            self.pieces[square] = colour

    @property
    def surplus(self) -> int:
        """Of blue pieces."""
        return len(self.held_by(Colour.BLUE)) - len(self.held_by(Colour.RED))

    @property
    def winners(self) -> list[Colour]:
        held = {colour: {*self.held_by(colour), self.board.free} for colour in Colour}
        return [it for it in Colour if any(map(held[it].issuperset, self.board.rows))]

    @property
    def opener(self) -> Colour:
        if self.surplus:
            return Colour.BLUE if self.surplus > 0 else Colour.RED
        return self.winners[0].other if self.winners else self.wanted_on_turn

    @property
    def outcome(self) -> Position | Impossible:
        if abs(self.surplus) > 1:
            return Impossible.UNEVEN
        if len(self.winners) > 1:
            return Impossible.BOTH_WON
        if self.surplus and self.opener.other in self.winners:
            return Impossible.PLAYED_ON
        try:
            sides = self.held_by(self.opener), self.held_by(self.opener.other)
            return Diagram(0, self.board, *sides).position()
        except InputError:
            return Impossible.WON_TWICE


class SetUpScene(BoardScene):
    screen = Screen.REVIEW
    topic = "set-up-button"
    subtitle = Phrase("Set up")
    study: Study

    def __init__(self, desktop: "Desktop", study: Study, go_on: Callable[[Study], None]) -> None:
        shown, gui = Picture(study.position, study.colours), desktop.gui
        self.study, self._go_on = study, go_on
        self.set_up = set_up = SetUp(study.game.board, dict(shown.pieces), shown.on_turn)
        self._brush: Colour | None = Colour.BLUE
        super().__init__(desktop)

        def button(label: Label, action: Callable[[], None], test: Callable[[], object]) -> Button:
            return Button(gui, label, self.topic, action, enabled=test)

        brushes = [self._brush_button(it, partial(colour_name, it)) for it in Colour]
        free = [self._brush_button(None, Phrase("FREE"))] * set_up.board.has_free_square
        done = button(Phrase("Done"), self._finish, lambda: isinstance(set_up.outcome, Position))
        turn = button(
            Phrase("Other side to move"), self._pass, lambda: not (set_up.surplus or set_up.winners)
        )
        clear = button(Phrase("Clear the board"), set_up.pieces.clear, lambda: set_up.pieces)
        cancel = Button(gui, CANCEL.label, CANCEL.topic, self.leave)
        self.assemble(
            [(Heading(gui, self._heading), 50)],
            [Note(gui, self._note)],
            [brushes, free, [turn], [clear], self.turn_buttons(), [done, cancel]],
        )

    @property
    def message(self) -> str:
        return _("Pick a colour, and click squares to place it. Click a piece to take it off.")

    @property
    def about_pointer(self) -> str:
        pointer = self.board.picture.pointer
        return "" if pointer is None else self.set_up.board.square_name(pointer)

    def picture(self) -> Picture:
        colour, placed = self._brush or Colour.BLUE, tuple(self.set_up.pieces.items())
        return Picture(
            Position(self.set_up.board), (colour, colour.other), bool(self._brush), placed=placed
        )

    def take(self, square: Square) -> None:
        self.set_up.toggle(square, self._brush)

    def leave(self) -> None:
        self._go_on(self.study)

    def _brush_button(self, brush: Colour | None, label: Label) -> Button:
        def pick() -> None:
            self._brush = brush

        return Button(self.gui, label, self.topic, pick, chosen=lambda: self._brush is brush)

    def _pass(self) -> None:
        self.set_up.wanted_on_turn = self.set_up.wanted_on_turn.other

    def _heading(self) -> tuple[str, Colour, str]:
        colour = self.set_up.opener.other if self.set_up.surplus else self.set_up.opener
        return _("Set up"), colour, _("{colour} to move.", colour=colour_name(colour)).rstrip(".")

    def _note(self) -> str:
        counts = (f"{colour_name(it)}: {len(self.set_up.held_by(it))}" for it in Colour)
        outcome, behind = self.set_up.outcome, colour_name(self.set_up.opener.other)
        if isinstance(outcome, Position):
            return "\n".join([*counts, "", _("Press Done to study this position.")])
        lead = _("No game can reach this.")
        if outcome is Impossible.UNEVEN:  # As it is on the way to most positions.
            lead = _("{colour} needs more pieces.", colour=behind)
        return "\n".join([*counts, "", lead, _CAUSES[outcome]()])

    def _finish(self) -> None:
        """It replaces a study that is nothing but a set-up. Any other stays as it is."""
        old, model, position = self.study, self.desktop.model, self.set_up.outcome
        assert isinstance(position, Position)
        study = Study.of_position(model, position, self.set_up.opener)
        study.shows_tools = True
        study.notebook.keep()
        if not old.notebook.name and old.tree == MoveTree().with_lines([old.line[: old.set_up]]):
            model.store.studies.delete(old.notebook.id)
        self._go_on(study)
