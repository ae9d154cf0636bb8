"""The screens of the course: a line that is being learnt, and a drill."""

from dataclasses import replace
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from ...boards.display_state import Picture
from ...logic.coach.course import CourseLine, course_moves, mirror_images, reply_of
from ...logic.coach.course_judge_and_traps import CUBE, CourseClue, Purpose
from ...logic.coach.puzzle_judge_and_clues import Clue, Ruling
from ...logic.coach.puzzles import Stars
from ...logic.rules.errors import N_, InputError
from ...logic.rules.planes import plane_holding
from ...logic.rules.position import Position
from ...logic.rules.series import Colour
from ...session.course_and_drills import CourseAttempt, turned
from ...session.path import CHAPTERS, COURSE_CHAPTER, SITTING, CourseStep, NextUp, Practice
from ...session.puzzle_training import HintStage
from ...text.coach import verdict_words
from ...text.translation import Phrase, _, ngettext, sentences
from ...ui.button import Button
from . import begin
from .puzzle import CAPTIONS, AttemptScene, puzzle_status
from .step_cards import step_title

if TYPE_CHECKING:
    from ...shell.desktop import Desktop

_PATTERNS = {
    "corners": (Phrase("Three corners"), Phrase("You have three corners of a plane.")),
    "roof": (
        Phrase("The roof"),
        Phrase("You have the two corners of one side of a plane, and a middle square."),
    ),
    "arrow": (
        Phrase("The arrow"),
        Phrase("You have a corner of a plane, and both middle squares of the other diagonal."),
    ),
    "hook": (
        Phrase("The hook"),
        Phrase(
            "You have the two corners of one side of a plane, and a square next to one of them."
        ),
    ),
}
_PURPOSES = {
    Purpose.COMPLETES: Phrase("Now complete a row."),
    Purpose.FINISHES: Phrase("It starts a short win, with one threat after another."),
    Purpose.SPRINGS_TRAP: Phrase("A trap is ready in the lit plane: {trap}. Spring it!"),
    Purpose.FORCES: Phrase("It is part of a long forcing sequence. Red must block every move."),
    Purpose.BLOCKS: Phrase("Red is only gaining time. Block, and keep your plan."),
    Purpose.DEFENDS: Phrase("It stops an attack by Red."),
    Purpose.SPOILS_PAIR: Phrase("It spoils a row in which Red has two pieces."),
    Purpose.THREATENS: Phrase("Red must block it, so you gain a piece here and move again."),
    Purpose.SETS_TRAP: Phrase("It sets a trap in the lit plane: {trap}. Red must spoil it."),
    Purpose.PREPARES: Phrase("It gets a forcing sequence ready, which starts in the marked rows."),
    Purpose.MAKES_PAIRS: Phrase("It gives you two pieces in each marked row, for threats later."),
    Purpose.IS_STRONG: Phrase("It is a strong square."),
}


class _CourseScene(AttemptScene):
    attempt: CourseAttempt

    @property
    def chapter(self) -> int:
        return COURSE_CHAPTER

    @property
    def can_hint(self) -> bool:
        attempt = self.attempt
        is_shown = attempt.hint_stage is not HintStage.NONE and not attempt.coach_has_failed
        return attempt.can_hint and not is_shown

    @property
    def message(self) -> str:
        attempt = self.attempt
        if attempt.is_solved or attempt.is_refuted:
            return puzzle_status(attempt, wants_threats=False)
        return self.aim()

    def aim(self) -> str:
        raise NotImplementedError

    def task(self) -> str:
        raise NotImplementedError

    def comment(self) -> str:
        attempt = self.attempt
        if attempt.coach_has_failed:
            return _("The coach could not work that out. Please try again.")
        if attempt.verdict and attempt.verdict.reply is None:
            return verdict_words(attempt.reached, attempt.verdict, attempt.colours)
        if attempt.tried is not None and not attempt.is_solved:
            return _("Red is thinking...")
        if isinstance(attempt.clue, CourseClue):
            return f"{_('Take the star.')}\n\n{self.reason(attempt.clue)}"
        return self.task()

    def reason(self, clue: CourseClue) -> str:
        trap = _PATTERNS[clue.pattern][0]() if clue.pattern else ""
        said = [_PURPOSES[it](trap=trap) for it in clue.purposes]
        if trap and clue.plane:
            said.append(_("It may be turned, or inside out."))
            if set(clue.plane.squares) & set(self.attempt.reached.moves[1::2]):
                said.append(_("Red has played there, but not in its way."))
        return sentences(*said)

    def with_clue(self, picture: Picture, clue: Clue) -> Picture:
        return replace(picture, star=clue.move, rows=clue.rows, plane=clue.plane)


class CourseLineScene(_CourseScene):
    topic = "course"

    def __init__(self, desktop: "Desktop", line: CourseLine) -> None:
        self._step = CourseStep(None if line.pattern else reply_of(line))
        self._line, self._lines, model = line, self._step.lines, desktop.model
        self._number = [it.key for it in self._lines].index(line.key) + 1
        mark_done = partial(model.store.progress.mark_solved, model.person, line.key)
        game = line.turned or line.game
        start = game.after(line.start)
        attempt = CourseAttempt(model, start, game.moves, lambda _: mark_done(Stars.CLEAN))
        skip = Button(desktop.gui, Phrase("Skip"), "course", self.go_on)
        super().__init__(desktop, attempt, [skip])

    def heading(self) -> tuple[str, Colour, str]:
        places = {"number": self._number, "total": len(self._lines)}
        if self._line.pattern:
            name = _PATTERNS[self._line.pattern][0]
            return name(), Colour.BLUE, _("Trap {number} of {total}", **places)
        return step_title(self._step), Colour.BLUE, _("Line {number} of {total}", **places)

    def aim(self) -> str:
        position = self.attempt.reached
        if self._line.pattern:
            return _("This trap works in all 18 planes, turned, mirrored or inside out.")
        if position != self.attempt.puzzle.position:
            is_asked = self.attempt.rest and course_moves(position)
            return _("Remember this star. The drills will ask for it.") if is_asked else ""
        if self._line.turned:
            return _("This is your game. The course has the same position, turned or mirrored.")
        square, name = position.moves[-1], position.board.square_name
        twins = ", ".join(name(at) for at in mirror_images(position) if at != square)
        if len(position.moves) > 2:
            return _("This time Red has answered on {square}.", square=name(square))
        return sentences(
            _("You opened on 1a1, and Red answered on {square}.", square=name(square)),
            _("Turned or mirrored, the same goes for {squares}.", squares=twins) * bool(twins),
        )

    def comment(self) -> str:
        if self.attempt.blocks_itself and not self.attempt.is_refuted:
            return _("Red goes on gaining time. The coach blocks for you.")
        return super().comment()

    def reason(self, clue: CourseClue) -> str:
        if not (pattern := self._line.pattern):
            return super().reason(clue)
        return sentences(_PATTERNS[pattern][1](), _("If Red has none there, that wins by force."))

    def task(self) -> str:
        attempt = self.attempt
        if attempt.is_solved:
            return _("Red could not stop you!")
        if attempt.rest:
            return _("Take the star.")
        if attempt.praise and attempt.praise.moves_left is not None:
            return verdict_words(attempt.reached.after(-2), attempt.praise, attempt.colours)
        return ngettext(
            "Now finish by yourself: win in {count} move.",
            "Now finish by yourself: win in {count} moves.",
            attempt.moves_left,
        )

    def picture(self) -> Picture:
        picture, star = super().picture(), self.attempt.star
        if self._line.pattern and not self.attempt.is_refuted:
            picture = replace(picture, plane=plane_holding(CUBE, self._line.game.moves[:6:2]))
        return picture if star is None else replace(picture, star=star)

    def reward(self) -> None:
        self.award(None, Phrase("Well done!"), self._following())
        self.onward.caption = step_title(self.next_up)
        if isinstance(self.next_up, CourseLine):
            self.board.stop_celebrating()  # It is kept for the last.

    def go_on(self) -> None:
        begin(self.desktop, self._following())

    def _following(self) -> NextUp:
        place, later = self.session.place(), self._lines[self._number :]
        next_up, steps = place.after(self._step), CHAPTERS[COURSE_CHAPTER]
        if later:
            return next_up if next_up is Practice.DRILL and self.attempt.is_solved else later[0]
        return steps[steps.index(self._step) + 1] if next_up == self._step else next_up


class DrillScene(_CourseScene):
    topic = "drills"

    def __init__(self, desktop: "Desktop", asked: tuple[Position, ...] = ()) -> None:
        """`asked` are the positions of this sitting so far. Raises InputError."""
        self._drills, self._days = desktop.session.place().drills, 0
        positions = [position for _days, position in self._drills.by_urgency()]
        if not positions:
            raise InputError(N_("There is nothing to drill yet. First learn one of the replies."))
        due = self._drills.due() or positions
        position = min(due, key=lambda it: (it in asked[-1:], asked.count(it)))
        self._asked, self._total = (*asked, position), min(SITTING, len(asked) + len(due))
        start = turned(position, Random())
        super().__init__(desktop, CourseAttempt(desktop.model, start, (), self._note), [])

    def heading(self) -> tuple[str, Colour, str]:
        places = {"number": len(self._asked), "total": self._total}
        return _("Drill"), Colour.BLUE, _("{number} of {total}", **places)

    def aim(self) -> str:
        return _("Any move that is proved to win is right.")

    def task(self) -> str:
        if not self.attempt.reached.moves:
            return _("You are Blue. Where do you open?")
        return _("You know this position, but it is turned or mirrored.\n\nFind the winning move.")

    def comment(self) -> str:
        if not self.attempt.is_solved:
            return super().comment()
        again = ngettext(
            "You will be asked it again in {count} day.",
            "You will be asked it again in {count} days.",
            self._days,
        )
        soon = _("You will be asked it again soon.")
        return f"{super().comment()}\n\n{again if self._days else soon}"

    def picture(self) -> Picture:
        attempt = self.attempt
        if attempt.verdict and attempt.verdict.ruling is Ruling.WINS_TOO:
            return replace(super().picture(), star=course_moves(attempt.reached)[0])
        return super().picture()

    def reward(self) -> None:
        is_more = len(self._asked) < SITTING and self._drills.due()
        place, steps = self.session.place(), CHAPTERS[COURSE_CHAPTER]
        step = next((it for it in steps if not place.has_done(it)), None)
        next_up = Practice.DRILL if is_more else step
        self.award(None, CAPTIONS[self.attempt.stars], next_up)
        self.board.stop_celebrating()  # Ten in a row would be too much of it.
        self.onward.caption = _("Another position") if is_more else step_title(next_up)

    def go_on(self) -> None:
        if self.next_up is Practice.DRILL:
            self.desktop.enter(DrillScene(self.desktop, self._asked))
        else:
            begin(self.desktop, self.next_up)

    def _note(self, stars: Stars) -> None:
        self._days = self._drills.note(self._asked[-1], is_right=stars is Stars.CLEAN)
