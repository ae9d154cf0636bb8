"""The screen of a puzzle."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ..boards.picture import Picture
from ..commands import Screen, Shell
from ..logic.coach.clues import Clue
from ..logic.engine.values import Line
from ..logic.rules.board import Row, Square
from ..logic.rules.planes import hidden_plane
from ..logic.rules.position import Position
from ..logic.rules.series import Colour
from ..play.puzzle_attempt import Degree, PuzzleAttempt
from ..ui.button import Button
from ..ui.gui import Gui
from ..wording import puzzles as words
from ..wording.menus import THREAT_MARKS
from ..wording.school import NEXT
from .exercise import ExerciseScene
from .panels.command_buttons import command_button


class PuzzleScene(ExerciseScene):
    screen = Screen.PUZZLE
    topic = "puzzles"

    def __init__(
        self,
        gui: Gui,
        shell: Shell,
        attempt: PuzzleAttempt,
        name: Callable[[], str],
        go_on: Callable[[], None],
    ) -> None:
        self.attempt, self._name = attempt, name
        self._was_solved = attempt.is_solved  # On coming back from the study board.
        super().__init__(gui, shell, go_on)

    @property
    def title(self) -> str:
        return self.title_with(self._name())

    @property
    def position(self) -> Position:
        return self.attempt.position

    @property
    def message(self) -> str:
        return words.puzzle_status(self.attempt, self.settings.show_threats)

    @property
    def can_hint(self) -> bool:
        return self.attempt.can_hint

    def give_hint(self) -> None:
        self.attempt.ask_for_hint()

    @property
    def can_undo(self) -> bool:
        return self.attempt.can_undo

    def undo(self) -> None:
        self.attempt.undo()
        self.focus = self.board

    def announce(self, news: str) -> None:
        """Without the promise of marks, when Show threats is switched on."""
        super().announce("" if news == THREAT_MARKS() else news)

    def heading(self) -> tuple[str, Colour, str]:
        return self._name(), Colour.BLUE, words.puzzle_task(self.attempt)

    def comment(self) -> str:
        return words.puzzle_comment(self.attempt)

    def buttons(self) -> list[list[Button]]:
        gui, command = self.gui, partial(command_button, self.gui, self.shell)
        study = Button(gui, words.STUDY, "study-puzzle-button", self._study)
        if self.prize:
            return [self.turn_buttons(), [study, command("puzzles")], [self.leave_button()]]
        retry = Button(
            gui, words.TRY_AGAIN, "try-again-button", self._retry, enabled=lambda: self.can_undo
        )
        return [
            self.turn_buttons(),
            [command("hint"), command("undo", repeats=True)],
            [retry, study],
            [Button(gui, NEXT, "next-button", self.go_on), command("puzzles")],
            [self.leave_button()],
        ]

    def picture(self) -> Picture:
        """Never with the marks of Show threats, which would give the answer away."""
        attempt = self.attempt
        picture = Picture(attempt.position, attempt.colours, is_live=attempt.tried is None)
        if attempt.verdict and attempt.is_refuted:
            return _with_line(picture, attempt.verdict.line, attempt.verdict.rows)
        return self._with_clue(picture, attempt.clue) if attempt.clue else picture

    def take(self, square: Square) -> None:
        if self.attempt.is_refuted:
            self._retry()
        elif self.attempt.is_solved and self.gui.confirmed_by_key:
            self.go_on()
        else:
            self.announce(words.why_not(self.attempt, square))
            self.attempt.take(square)

    def advance(self, seconds: float) -> bool:
        has_news = self.attempt.advance(seconds)
        if has_news:
            self.announce("")
        if self.attempt.is_solved and not self.prize:
            self.award(self.attempt.stars, partial(words.stars_caption, self.attempt.stars))
            if self._was_solved:
                self.board.stop_celebrating()
        return has_news

    def close(self) -> None:
        self.attempt.stop_thinking()
        super().close()

    def _with_clue(self, picture: Picture, clue: Clue) -> Picture:
        degree = self.attempt.degree
        if degree is Degree.LINE and self.attempt.puzzle.is_defence:
            return replace(_with_line(picture, (), clue.rows), star=clue.move)
        if degree is Degree.LINE:
            return _with_line(picture, clue.line, clue.rows)
        star = clue.move if degree is Degree.SQUARE else None
        return replace(picture, star=star, plane=clue.plane, rows=() if clue.plane else (clue.row,))

    def _study(self) -> None:
        attempt = self.attempt
        if attempt.tried is not None:
            attempt.undo()
        attempt.count_as_hinted()
        position = attempt.puzzle.position if attempt.is_solved else attempt.reached
        self.shell.study(position, attempt.colours, self._come_back)

    def _come_back(self) -> None:
        self.shell.enter(PuzzleScene(self.gui, self.shell, self.attempt, self._name, self.go_on))

    def _retry(self) -> None:
        self.attempt.retry()
        self.focus = self.board


def _with_line(picture: Picture, line: Line, rows: tuple[Row, ...]) -> Picture:
    plane = hidden_plane(picture.position.board, line, rows)
    return replace(picture, sequence=line, rows=rows, plane=plane)
