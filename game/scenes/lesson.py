"""A lesson: a few small tasks, played on the board."""

from collections.abc import Callable

from ..boards.picture import Picture
from ..commands import Screen, Shell
from ..logic.coach.lessons import Goal, Lesson, LessonStep
from ..logic.rules.board import Row, Square
from ..logic.rules.position import Position
from ..logic.rules.series import Colour
from ..play.opponent import BEAT
from ..play.session import Cue
from ..ui.button import Button, command_button
from ..ui.gui import Gui
from .board_scene import BoardScene
from .panels.displays import Heading, Note


def progress_key(lesson: Lesson) -> str:
    return f"lesson {lesson.name}"


class LessonScene(BoardScene):
    screen = Screen.LESSON
    topic = "lessons"
    _position: Position
    _star: Square | None
    _cross: Square | None
    _rows: tuple[Row, ...]
    _is_answered: bool

    def __init__(self, gui: Gui, shell: Shell, lesson: Lesson, go_on: Callable[[], None]) -> None:
        self.lesson, self._go_on = lesson, go_on
        self._begin_step(0)
        super().__init__(gui, shell)
        tie = command_button(gui, shell, "declare-tie", "Declare tie")
        onward = Button(gui, "Next", "next-button", self._next, enabled=lambda: self._is_resting)
        buttons = [
            self.turn_buttons() or [tie] * self._position.board.five_square,
            [command_button(gui, shell, "hint", "Hint"), onward],
            [command_button(gui, shell, "lessons", "Lessons")],
            [self.leave_button()],
        ]
        self.assemble([(Heading(gui, self._heading), 50)], Note(gui, self._comment), buttons)

    @property
    def title(self) -> str:
        return f"Fourfold - {self._position.board.name} - Lesson"

    @property
    def position(self) -> Position:
        return self._position

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self._index]

    @property
    def message(self) -> str:
        if self._is_resting:
            what = "Lesson done!" if self._following is None else "Right!"
            return f"{what} Press Next, or Enter, to go on."
        return f"{self.goal}."

    @property
    def can_hint(self) -> bool:
        return not self._is_answered and self.step.goal is not Goal.TIE

    def give_hint(self) -> None:
        self._star = min(self.step.answers(self._position))
        self._rows = self.step.rows_for(self._position, self._star)

    def picture(self) -> Picture:
        return Picture(
            self._position,
            is_live=not self._is_answered,
            rows=self._rows,
            star=self._star,
            cross=self._cross,
            shows_threats=self.shell.session.settings.show_threats,
        )

    def take(self, square: Square) -> None:
        if self._is_answered:
            if self._is_resting and self.gui.confirmed_by_key:
                self._next()
        elif square in self.step.answers(self._position):
            rows = self.step.rows_for(self._position, square)
            self._position = self._position.play(square)
            self._rows = () if self._position.winning_rows else rows
            self._succeed(Cue.WIN if self._position.winning_rows else Cue.BLUE)
        else:
            self._correct(square)

    @property
    def can_declare_tie(self) -> bool:
        return self.step.goal is Goal.TIE and not self._is_answered

    def declare_tie(self) -> None:
        self._succeed(Cue.TIE)
        self.focus = self.board

    def advance(self, seconds: float) -> bool:
        """Red blocks, after a moment in which to see the threat."""
        if not self._is_answered or self._is_resting:
            return False
        self._waited += seconds
        if self._waited < 2.5 * BEAT:
            return False
        self._position = self._position.play(min(self._position.threats(0)))
        self.session.cues.append(Cue.RED)
        self._begin_step(self._index + 1)
        return True

    @property
    def _following(self) -> LessonStep | None:
        return next(iter(self.lesson.steps[self._index + 1 :]), None)

    @property
    def _is_resting(self) -> bool:
        """The step is answered, and Red has no reply to make."""
        return self._is_answered and (self._following is None or bool(self._following.position))

    def _begin_step(self, index: int) -> None:
        self._index = index
        self._position = self.step.position or self._position
        self._star = self._position.board.square_named.get(self.step.star)
        self._rows, self._cross = (), None
        self._is_answered, self._correction, self._waited = False, "", 0.0

    def _succeed(self, cue: Cue) -> None:
        self._is_answered, self._star, self._correction = True, None, ""
        self._cross = None
        self.session.cues.append(cue)
        if self._following is None:
            self.session.store.mark_done(progress_key(self.lesson))

    def _correct(self, square: Square) -> None:
        self.session.cues.append(Cue.REFUSED)
        self._cross, name = square, self._position.board.square_name(square)
        if self.step.goal is Goal.TIE:
            self._correction = "Moving would pass the chance to Red."
        else:
            self._rows = self.step.rows_for(self._position, min(self.step.answers(self._position)))
            self._correction = f"Not {name}. The coloured squares show where to look."

    def _next(self) -> None:
        if self._following is None:
            self._go_on()
        else:
            self._begin_step(self._index + 1)
            self.focus = self.board

    def _heading(self) -> tuple[str, Colour, str]:
        return self.lesson.title, Colour.BLUE, f"Step {self._index + 1} of {len(self.lesson.steps)}"

    def _comment(self) -> str:
        if self._is_resting:
            return self.step.praise
        *_, request = self.step.task.split("\n")
        return f"{self._correction}\n\n{request}" if self._correction else self.step.task
