"""The screen of a "win in N" puzzle."""

from collections.abc import Callable
from functools import partial

from ..boards.picture import Picture
from ..commands import Screen, Shell
from ..logic.rules.board import Square
from ..logic.rules.position import Position
from ..logic.rules.series import Colour
from ..play.puzzle_attempt import PuzzleAttempt
from ..ui.button import Button
from ..ui.gui import Gui
from ..wording import school as words
from .board_scene import BoardScene
from .panels.command_buttons import command_button
from .panels.displays import Heading, Note


class PuzzleScene(BoardScene):
    screen = Screen.PUZZLE
    topic = "puzzles"

    def __init__(
        self, gui: Gui, shell: Shell, attempt: PuzzleAttempt, number: int, go_on: Callable[[], None]
    ) -> None:
        self.attempt, self._number, self._go_on = attempt, number, go_on
        super().__init__(gui, shell)
        retry = Button(
            gui, words.TRY_AGAIN, "try-again-button", self._retry, enabled=self._has_moved
        )
        buttons = [
            self.turn_buttons(),
            [command_button(gui, shell, "hint"), retry],
            [Button(gui, words.NEXT, "next-button", go_on), command_button(gui, shell, "puzzles")],
            [self.leave_button()],
        ]
        note = Note(gui, partial(words.puzzle_comment, attempt))
        self.assemble([(Heading(gui, self._heading), 50)], [note], buttons)

    @property
    def title(self) -> str:
        return self.title_with(words.PUZZLE(number=self._number))

    @property
    def position(self) -> Position:
        return self.attempt.position

    @property
    def message(self) -> str:
        return words.puzzle_status(self.attempt)

    @property
    def can_hint(self) -> bool:
        return self.attempt.tried is None

    def give_hint(self) -> None:
        self.attempt.ask_for_hint()

    def picture(self) -> Picture:
        attempt, advice, verdict = self.attempt, self.attempt.advice, self.attempt.verdict
        rows = advice.rows if advice else ()
        return Picture(
            attempt.position,
            attempt.colours,
            is_live=attempt.tried is None,
            rows=verdict.rows if verdict and attempt.is_refuted else rows,
            star=advice.star if advice else None,
            sequence=verdict.line if verdict else (),
            shows_threats=self.settings.show_threats,
        )

    def take(self, square: Square) -> None:
        if self.attempt.is_refuted:
            self._retry()
        elif self.attempt.is_solved and self.gui.confirmed_by_key:
            self._go_on()
        else:
            self.attempt.take(square)

    def advance(self, seconds: float) -> bool:
        return self.attempt.advance(seconds)

    def close(self) -> None:
        self.attempt.stop_thinking()
        super().close()

    def _retry(self) -> None:
        self.attempt.retry()
        self.focus = self.board

    def _has_moved(self) -> bool:
        return self.position != self.attempt.puzzle.position

    def _heading(self) -> tuple[str, Colour, str]:
        return words.PUZZLE(number=self._number), Colour.BLUE, words.puzzle_task(self.attempt)
