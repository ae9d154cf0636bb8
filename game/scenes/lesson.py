"""The screen of a lesson."""

from collections.abc import Callable
from functools import partial

from ..boards.picture import Picture
from ..commands import Screen, Shell
from ..logic.rules.board import Square
from ..logic.rules.position import Position
from ..logic.rules.series import Colour
from ..play.lesson_run import LessonRun
from ..ui.button import Button
from ..ui.gui import Gui
from ..wording import school as words
from ..wording.speech import translated
from .board_scene import BoardScene
from .panels.command_buttons import command_button
from .panels.displays import Heading, Note


class LessonScene(BoardScene):
    screen = Screen.LESSON
    topic = "lessons"

    def __init__(self, gui: Gui, shell: Shell, run: LessonRun, go_on: Callable[[], None]) -> None:
        self.run, self._go_on = run, go_on
        super().__init__(gui, shell)
        tie = command_button(gui, shell, "declare-tie")
        onward = Button(gui, words.NEXT, "next-button", self._next, enabled=lambda: run.is_resting)
        buttons = [
            self.turn_buttons() or [tie] * run.position.board.five_square,
            [command_button(gui, shell, "hint"), onward],
            [command_button(gui, shell, "lessons")],
            [self.leave_button()],
        ]
        note = Note(gui, partial(words.lesson_comment, run))
        self.assemble([(Heading(gui, self._heading), 50)], [note], buttons)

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

    def picture(self) -> Picture:
        run = self.run
        return Picture(
            run.position,
            is_live=not run.is_answered,
            rows=run.rows,
            star=run.star,
            cross=run.wrong_try,
            shows_threats=self.settings.show_threats,
        )

    def take(self, square: Square) -> None:
        if self.run.is_resting and self.gui.confirmed_by_key:
            self._next()
        else:
            self.run.take(square)

    def advance(self, seconds: float) -> bool:
        return self.run.advance(seconds)

    def _next(self) -> None:
        if self.run.is_last_step:
            self._go_on()
        else:
            self.run.next_step()
            self.focus = self.board

    def _heading(self) -> tuple[str, Colour, str]:
        return translated(self.run.lesson.title), Colour.BLUE, words.lesson_step(self.run)
