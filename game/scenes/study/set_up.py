"""Setting up a position for the study board, piece by piece."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from ...boards.display_state import Picture
from ...logic.rules.board import Square
from ...logic.rules.move_tree import MoveTree
from ...logic.rules.position import Position
from ...logic.rules.series import Colour
from ...session.study import Study
from ...session.study_set_up import Impossible, SetUp
from ...storage.formats.saved_game import SavedGame
from ...text.names import colour_name
from ...text.translation import Phrase, _
from ...ui.button import Button, Label
from ..board_scene import BoardScene
from ..dialogs import CANCEL
from ..heading_and_note import Heading, Note
from ..scene import Screen

if TYPE_CHECKING:
    from ...shell.desktop import Desktop

_CAUSES = {
    Impossible.UNEVEN: Phrase("The sides take turns, so one can have only one piece more."),
    Impossible.BOTH_WON: Phrase("Both sides have a row, but a game ends at the first."),
    Impossible.PLAYED_ON: Phrase("The loser has a piece more, but nobody moves after a win."),
    Impossible.WON_TWICE: Phrase("No one move makes all these rows, so the game had ended."),
}


class SetUpScene(BoardScene):
    screen = Screen.REVIEW
    topic = "set-up-button"

    def __init__(self, desktop: "Desktop", study: Study, go_on: Callable[[Study], None]) -> None:
        shown, gui = Picture(study.position, study.colours), desktop.gui
        self._study, self._go_on = study, go_on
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
    def title(self) -> str:
        return self.title_with(_("Set up"))

    @property
    def position(self) -> Position:
        return Position(self.set_up.board)

    @property
    def saved(self) -> SavedGame:
        return self._study.saved

    @property
    def message(self) -> str:
        return _("Pick a colour, and click squares to place it. Click a piece to take it off.")

    @property
    def about_pointer(self) -> str:
        pointer = self.board.picture.pointer
        return "" if pointer is None else self.set_up.board.square_name(pointer)

    def picture(self) -> Picture:
        colour, placed = self._brush or Colour.BLUE, tuple(self.set_up.pieces.items())
        return Picture(self.position, (colour, colour.other), bool(self._brush), placed=placed)

    def take(self, square: Square) -> None:
        self.set_up.toggle(square, self._brush)

    def leave(self) -> None:
        self._go_on(self._study)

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
        old, model, position = self._study, self.desktop.model, self.set_up.outcome
        assert isinstance(position, Position)
        study = Study.of_position(model, position, self.set_up.opener)
        study.shows_tools = True
        study.notebook.keep()
        if not old.notebook.name and old.tree == MoveTree().with_lines([old.line[: old.set_up]]):
            model.store.studies.delete(old.notebook.id)
        self._go_on(study)
