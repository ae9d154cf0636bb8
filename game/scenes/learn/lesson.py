"""The screen of a lesson."""

from functools import partial
from typing import TYPE_CHECKING

from ...boards.display_state import Picture
from ...logic.coach.lessons import Goal, Lesson
from ...logic.coach.puzzles import Stars
from ...logic.rules.board import Square
from ...logic.rules.position import Position
from ...logic.rules.series import Colour
from ...session.lesson_run import LessonRun
from ...session.path import LessonStep, chapter_of
from ...text.names import goal_sentence, why_taken
from ...text.translation import Phrase, _, sentences, translated
from ..scene import Screen, command_button
from ..tiles import BigButton
from . import begin
from .exercise import ExerciseScene
from .step_cards import step_title

if TYPE_CHECKING:
    from ...shell.desktop import Desktop


def lesson_step(run: LessonRun) -> str:
    return _("Part {number} of {total}", number=run.index + 1, total=len(run.lesson.steps))


def lesson_status(run: LessonRun) -> str:
    if not run.is_resting:
        return goal_sentence(run.position.board)
    praise = _("Lesson done!") if run.is_last_step else _("Right!")
    return sentences(praise, _("Press Next, or Enter, to go on."))


def why_not(run: LessonRun, square: Square) -> str:
    """Why a click on the square does nothing; empty if it is a try."""
    if run.is_resting:
        return _("Press Next, or Enter, to go on.")
    if run.is_answered:
        return _("Wait a moment: it is Red's turn.")
    return why_taken(run.position, square)


def lesson_comment(run: LessonRun) -> str:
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


class LessonScene(ExerciseScene):
    screen = Screen.LESSON
    topic = "lessons"

    def __init__(self, desktop: "Desktop", lesson: Lesson) -> None:
        model = desktop.model
        mark_done = partial(model.store.progress.mark_solved, model.person, lesson.key, Stars.CLEAN)
        run = self.run = LessonRun(lesson, model.sounds, mark_done)
        super().__init__(desktop)
        onward = BigButton(
            self.gui, Phrase("Next"), "next-button", self._next, lambda: run.is_resting
        )
        has_tie = any(step.goal is Goal.TIE for step in lesson.steps)
        first_row = [command_button(desktop, "declare-tie")] if has_tie else self.turn_buttons()
        leave = self.back_button(Phrase("Leave"))  # "Back" would read as the part before.
        self.fill(onward, [first_row, [command_button(desktop, "hint"), leave]])

    @property
    def title(self) -> str:
        return self.title_with(_("Lesson"))

    @property
    def position(self) -> Position:
        return self.run.position

    @property
    def chapter(self) -> int:
        return chapter_of(LessonStep(self.run.lesson.name))

    @property
    def message(self) -> str:
        return lesson_status(self.run)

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
        return translated(self.run.lesson.title), Colour.BLUE, lesson_step(self.run)

    def comment(self) -> str:
        return lesson_comment(self.run)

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
