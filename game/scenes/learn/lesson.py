"""A lesson: a few small tasks, played on the board. The learner is Blue."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from ...boards.display_state import Picture
from ...logic.coach.lessons import Goal, Lesson, LessonTask
from ...logic.coach.puzzles import Stars
from ...logic.coach.threats_in_lines import rows_of
from ...logic.rules.board import Row, Square
from ...logic.rules.planes import Plane, plane_holding
from ...logic.rules.position import Position
from ...logic.rules.series import Colour
from ...session.computer_turn import BEAT
from ...session.path import LessonStep, chapter_of
from ...session.sounds import Sound
from ...text.names import goal_sentence, why_taken
from ...text.translation import Phrase, _, sentences, translated
from ..scene import Screen, command_button
from ..tiles import BigButton
from . import begin
from .exercise_base import ExerciseScene
from .step_cards import step_title

if TYPE_CHECKING:
    from ...shell.desktop import Desktop

_BLOCK_DELAY = 2.5 * BEAT  # A moment in which to see the threat.


class LessonRun:
    position: Position
    star: Square | None
    plane: Plane | None
    wrong_try: Square | None
    rows: tuple[Row, ...]
    is_answered: bool

    def __init__(self, lesson: Lesson, sounds: list[Sound], on_done: Callable[[], None]) -> None:
        self.lesson, self._sounds, self._on_done = lesson, sounds, on_done
        self._begin_step(0)

    @property
    def step(self) -> LessonTask:
        return self.lesson.steps[self.index]

    @property
    def is_last_step(self) -> bool:
        return self.index + 1 == len(self.lesson.steps)

    @property
    def is_resting(self) -> bool:
        """The step is answered, and Red has no reply to make."""
        return self.is_answered and (
            self.is_last_step or self.lesson.steps[self.index + 1].position is not None
        )

    @property
    def is_done(self) -> bool:
        return self.is_answered and self.is_last_step

    @property
    def can_hint(self) -> bool:
        return not self.is_answered and self.step.goal is not Goal.TIE

    @property
    def can_declare_tie(self) -> bool:
        return not self.is_answered and self.step.goal is Goal.TIE

    def take(self, square: Square) -> None:
        if self.is_answered or square not in self.position.empty_squares:
            self._sounds.append(Sound.REFUSED)
            return
        if square not in self.step.answers(self.position):
            self._correct(square)
            return
        rows = self.step.rows_for(self.position, square)
        self.position = self.position.play(square)
        if self.step.goal is Goal.DEFEND:
            rows = rows_of(self.position.threats(0)) or tuple(it for it in rows if square in it)
        self.rows = () if self.position.winning_rows else rows
        self._succeed(Sound.WIN if self.position.winning_rows else Sound.BLUE)

    def give_hint(self) -> None:
        self.star = min(self.step.answers(self.position))
        self.rows = self.step.rows_for(self.position, self.star)

    def declare_tie(self) -> None:
        self._succeed(Sound.TIE)

    def next_step(self) -> None:
        self._begin_step(self.index + 1)

    def advance(self, seconds: float) -> bool:
        """Let Red block. True once it has."""
        if not self.is_answered or self.is_resting:
            return False
        self._waited += seconds
        if self._waited < _BLOCK_DELAY:
            return False
        self.position = self.position.play(min(self.position.threats(0)))
        self._sounds.append(Sound.RED)
        self.next_step()
        return True

    def _begin_step(self, index: int) -> None:
        self.index = index
        self.position = self.step.position or self.position
        self.star = self.position.board.square_named.get(self.step.star)
        if self.step.position:
            named = [self.position.board.square_named[name] for name in self.step.plane.split()]
            self.plane = plane_holding(self.position.board, named) if named else None
        ends = [self.position.board.square_named[name] for name in self.step.rows.split()]
        pairs = set(zip(ends[::2], ends[1::2], strict=True))
        self.rows = tuple(row for row in self.position.board.rows if (row[0], row[-1]) in pairs)
        self.wrong_try = None
        self.is_answered, self._waited = False, 0.0

    def _succeed(self, sound: Sound) -> None:
        self.is_answered, self.star, self.wrong_try = True, None, None
        self._sounds.append(Sound.SOLVED if self.is_last_step else sound)
        if self.is_last_step:
            self._on_done()

    def _correct(self, square: Square) -> None:
        self._sounds.append(Sound.REFUSED)
        self.wrong_try = square
        if answers := self.step.answers(self.position):
            self.rows = self.step.rows_for(self.position, min(answers))


def why_not(run: LessonRun, square: Square) -> str:
    """Why a click on the square does nothing; empty if it is a try."""
    if run.is_resting:
        return _("Press Next, or Enter, to go on.")
    if run.is_answered:
        return _("Wait a moment: it is Red's turn.")
    return why_taken(run.position, square)


class LessonScene(ExerciseScene):
    screen = Screen.LESSON
    topic = "lessons"
    subtitle = Phrase("Lesson")

    def __init__(self, desktop: "Desktop", lesson: Lesson) -> None:
        model = desktop.model
        mark_done = partial(model.store.progress.mark_solved, model.person, lesson.key, Stars.CLEAN)
        run = self.run = LessonRun(lesson, model.sounds, mark_done)
        super().__init__(desktop)
        self.offer("hint", run.give_hint, lambda: run.can_hint)
        self.offer("declare-tie", self._declare_tie, lambda: run.can_declare_tie)
        onward = BigButton(
            self.gui, Phrase("Next"), "next-button", self._next, lambda: run.is_resting
        )
        has_tie = any(step.goal is Goal.TIE for step in lesson.steps)
        first_row = [command_button(desktop, "declare-tie")] if has_tie else self.turn_buttons()
        leave = self.back_button(Phrase("Leave"))  # "Back" would read as the part before.
        self.fill(onward, [first_row, [command_button(desktop, "hint"), leave]])

    @property
    def chapter(self) -> int:
        return chapter_of(LessonStep(self.run.lesson.name))

    def _declare_tie(self) -> None:
        self.run.declare_tie()
        self.focus = self.board

    def heading(self) -> tuple[str, Colour, str]:
        part = _(
            "Part {number} of {total}", number=self.run.index + 1, total=len(self.run.lesson.steps)
        )
        return translated(self.run.lesson.title), Colour.BLUE, part

    @property
    def message(self) -> str:
        run = self.run
        if not run.is_resting:
            return goal_sentence(run.position.board)
        praise = _("Lesson done!") if run.is_last_step else _("Right!")
        return sentences(praise, _("Press Next, or Enter, to go on."))

    def comment(self) -> str:
        run = self.run
        if run.is_resting:
            was_threat = run.step.goal is Goal.DEFEND and bool(run.position.threats(0))
            lead = _("A threat of your own works here: Red must block it first.") * was_threat
            return f"{lead}\n\n{translated(run.step.praise)}".strip()
        task = translated(run.step.task)
        if run.wrong_try is None:
            return task
        if run.step.goal is Goal.TIE:
            correction = _("Moving would pass the chance to Red.")
        elif run.step.goal is Goal.STAR:  # Another square may do what the star does.
            correction = _("That is not the star.")
        elif len(run.rows) > 1:
            correction = _("Not there. Look at the marked lines.")
        else:
            correction = _("Not there. Look along the marked line.")
        return f"{correction}\n\n{task}"

    def picture(self) -> Picture:
        run = self.run
        return Picture(
            run.position,
            is_live=not run.is_answered,
            rows=run.rows,
            star=run.star,
            plane=run.plane,
            cross=run.wrong_try,
            marks_last_move=run.position != run.step.position,
        )

    def take(self, square: Square) -> None:
        if self.run.is_resting and self.gui.confirmed_by_key:
            self._next()
        else:
            self.announce(why_not(self.run, square))
            self.run.take(square)

    def advance(self, seconds: float) -> bool:
        if self.run.is_done and not self.star_row:
            next_up = self.session.place().after(LessonStep(self.run.lesson.name))
            self.award(None, Phrase("Lesson done!"), next_up)
            self.onward.caption = step_title(self.next_up)
        has_blocked = self.run.advance(seconds)
        if has_blocked:
            self.announce("")
        return has_blocked

    def _next(self) -> None:
        if self.run.is_last_step:
            begin(self.desktop, self.next_up)
        else:
            self.run.next_step()
            self.focus = self.board
