"""The screen of a lesson."""

from collections.abc import Callable
from functools import partial

from ..boards.picture import Picture
from ..commands import Screen, Shell
from ..logic.coach.picking import Stars
from ..logic.rules.board import Square
from ..logic.rules.position import Position
from ..logic.rules.series import Colour
from ..play.lesson_run import LessonRun
from ..ui.button import Button
from ..ui.gui import Gui
from ..wording import school as words
from ..wording.speech import translated
from .exercise import ExerciseScene
from .panels.command_buttons import command_button


class LessonScene(ExerciseScene):
    screen = Screen.LESSON
    topic = "lessons"

    def __init__(self, gui: Gui, shell: Shell, run: LessonRun, go_on: Callable[[], None]) -> None:
        self.run = run
        super().__init__(gui, shell, go_on)

    @property
    def title(self) -> str:
        return self.title_with(words.LESSON())

    @property
    def position(self) -> Position:
        return self.run.position

    @property
    def message(self) -> str:
        return words.lesson_status(self.run)

    @property
    def can_hint(self) -> bool:
        return self.run.can_hint

    def give_hint(self) -> None:
        self.run.give_hint()

    @property
    def can_declare_tie(self) -> bool:
        return self.run.can_declare_tie

    def declare_tie(self) -> None:
        self.run.declare_tie()
        self.focus = self.board

    def heading(self) -> tuple[str, Colour, str]:
        return translated(self.run.lesson.title), Colour.BLUE, words.lesson_step(self.run)

    def comment(self) -> str:
        return words.lesson_comment(self.run)

    def buttons(self) -> list[list[Button]]:
        run, command = self.run, partial(command_button, self.gui, self.shell)
        ways_out = [[command("lessons")], [self.leave_button()]]
        if self.prize:
            return ways_out
        onward = Button(
            self.gui, words.NEXT, "next-button", self._next, enabled=lambda: run.is_resting
        )
        return [
            self.turn_buttons() or [command("declare-tie")] * run.position.board.five_square,
            [command("hint"), onward],
            *ways_out,
        ]

    def picture(self) -> Picture:
        run = self.run
        return Picture(
            run.position,
            is_live=not run.is_answered,
            rows=run.rows,
            star=run.star,
            plane=run.plane,
            cross=run.wrong_try,
            shows_threats=self.settings.show_threats,
        )

    def take(self, square: Square) -> None:
        if self.run.is_resting and self.gui.confirmed_by_key:
            self._next()
        else:
            self.announce(words.why_not(self.run, square))
            self.run.take(square)

    def advance(self, seconds: float) -> bool:
        if self.run.is_done and not self.prize:
            self.award(Stars.CLEAN, words.LESSON_DONE)
        has_blocked = self.run.advance(seconds)
        if has_blocked:
            self.announce("")
        return has_blocked

    def _next(self) -> None:
        if self.run.is_last_step:
            self.go_on()
        else:
            self.run.next_step()
            self.focus = self.board
