"""The screen of a puzzle."""

from dataclasses import replace
from itertools import chain
from typing import TYPE_CHECKING

from ...boards.display_state import Picture
from ...logic.coach.puzzle_judge_and_clues import Clue
from ...logic.coach.puzzles import Stars, Task
from ...logic.engine.values import Line
from ...logic.rules.board import Row, Square
from ...logic.rules.planes import Plane, hidden_plane
from ...logic.rules.position import Position
from ...logic.rules.series import Colour
from ...session.path import (
    CHAPTERS,
    PUZZLES_TO_PASS,
    STARS_TO_PASS,
    NextUp,
    PuzzlesStep,
    readable_packs,
)
from ...session.puzzle_training import HintStage, PuzzleAttempt
from ...text.coach import THEMES, verdict_words
from ...text.names import why_taken
from ...text.translation import Phrase, _, sentences
from ...ui.button import Button
from ..scene import Screen, command_button
from ..study import study_position
from ..study.board_marks import playback_picture
from ..tiles import BigButton
from . import begin
from .exercise_base import ExerciseScene
from .step_cards import step_title, task_title

if TYPE_CHECKING:
    from ...shell.desktop import Desktop


class AttemptScene(ExerciseScene):
    """The player looks for moves, and the coach judges each."""

    screen = Screen.PUZZLE

    def __init__(self, desktop: "Desktop", attempt: PuzzleAttempt, aside: list[Button]) -> None:
        self.attempt = attempt
        super().__init__(desktop)
        self.subtitle = lambda: self.heading()[0]
        self.offer("hint", attempt.ask_for_hint, lambda: self.can_hint)
        self.offer("undo", self.undo, lambda: attempt.can_undo)
        onward = BigButton(
            self.gui,
            lambda: _("Try again") if attempt.is_refuted else _("Next"),
            "next-button",
            lambda: self.undo() if attempt.is_refuted else self.go_on(),
            lambda: attempt.is_solved or attempt.is_refuted,
        )
        helps = [command_button(desktop, "undo"), command_button(desktop, "hint")]
        self.fill(onward, [self.turn_buttons(), helps, [*aside, self.back_button()]])

    def go_on(self) -> None:
        raise NotImplementedError

    def reward(self) -> None:
        """It has just been solved."""
        raise NotImplementedError

    def with_clue(self, picture: Picture, clue: Clue) -> Picture:
        raise NotImplementedError

    @property
    def position(self) -> Position:
        return self.attempt.position

    @property
    def can_hint(self) -> bool:
        return self.attempt.can_hint

    def undo(self) -> None:
        self.attempt.undo()
        self.focus = self.board

    def picture(self) -> Picture:
        """Never with the marks of Show threats, which would give the answer away."""
        attempt = self.attempt
        picture = Picture(attempt.position, attempt.colours, is_live=attempt.tried is None)
        if attempt.refutation:
            return playback_picture(attempt.refutation, attempt.colours)
        if (verdict := attempt.verdict) and attempt.is_refuted:
            reds = tuple(it for it in verdict.rows if Colour.RED in map(picture.owner, it))
            return replace(_with_line(picture, verdict.line, verdict.rows), their_rows=reds)
        return self.with_clue(picture, attempt.clue) if attempt.clue else picture

    def take(self, square: Square) -> None:
        if self.attempt.is_refuted:
            is_new_try = square in self.position.empty_squares and not self.attempt.refutation
            self.undo()
            if is_new_try:
                self.attempt.take(square)
        elif self.attempt.is_solved and self.gui.confirmed_by_key:
            self.onward.press()
        else:
            self.announce(why_not(self.attempt, square))
            self.attempt.take(square)

    def advance(self, seconds: float) -> bool:
        has_news = self.attempt.advance(seconds)
        if has_news:
            self.announce("")
        if self.attempt.is_solved and not self.star_row:
            self.reward()
        return has_news

    def close(self) -> None:
        self.attempt.stop_thinking()
        super().close()


class PuzzleScene(AttemptScene):
    topic = "puzzles"

    def __init__(self, desktop: "Desktop", attempt: PuzzleAttempt, is_daily: bool = False) -> None:
        self._is_daily = is_daily
        self._was_solved = attempt.is_solved  # On coming back from the study board.
        key = attempt.puzzle.key
        self._pack = next((it for it in readable_packs() if key in it.keys and not is_daily), None)
        self._place = desktop.session.place()
        self._step_at_first = self._place.step
        steps = (it for it in chain(*CHAPTERS) if isinstance(it, PuzzlesStep))
        own = (it for it in steps if self._pack in it.packs and not self._place.has_passed(it))
        self._step = next(own, None)
        aside = Button(
            desktop.gui,
            lambda: _("Study") if attempt.is_solved else _("Skip"),
            "study-puzzle-button",
            lambda: self._study() if attempt.is_solved else self.go_on(),
        )
        super().__init__(desktop, attempt, [aside])

    @property
    def message(self) -> str:
        if not self._step or self.attempt.is_refuted:
            return puzzle_status(self.attempt, self.settings.show_threats)
        goal = _(
            "Collect {needed} stars, or solve {puzzles} puzzles, to go on."
            " Stars in this step: {stars}.",
            needed=STARS_TO_PASS,
            puzzles=PUZZLES_TO_PASS,
            stars=sum(self._place.stars(self._step)),
        )
        hidden = _("In a puzzle, threats are not marked.") * self.settings.show_threats
        return f"{sentences(goal, hidden)}\n{_star_rules()}"

    def heading(self) -> tuple[str, Colour, str]:
        return self._name(), Colour.BLUE, puzzle_task(self.attempt)

    def comment(self) -> str:
        return puzzle_comment(self.attempt)

    def reward(self) -> None:
        self._place, stars = self.session.place(), self.attempt.stars
        self.award(stars, CAPTIONS[stars], self._following())
        is_more = self._pack and self.next_up in self._pack.puzzles
        self.onward.caption = _("Another puzzle") if is_more else step_title(self.next_up)
        if self._was_solved:
            self.board.stop_celebrating()

    def with_clue(self, picture: Picture, clue: Clue) -> Picture:
        hint_stage = self.attempt.hint_stage
        if hint_stage is HintStage.LINE and self.attempt.puzzle.is_defence:
            return replace(_with_line(picture, (), clue.rows), star=clue.move)
        if hint_stage is HintStage.LINE:
            return _with_line(picture, clue.line, clue.rows)
        star = clue.move if hint_stage is HintStage.SQUARE else None
        plane = _plane_of(self.attempt, clue)
        return replace(picture, star=star, plane=plane, rows=() if plane else (clue.row,))

    def _study(self) -> None:
        start, colours = self.attempt.puzzle.position, self.attempt.colours
        study_position(self.desktop, start, colours, self._come_back)

    def go_on(self) -> None:
        begin(self.desktop, self._following())

    def _come_back(self) -> None:
        self.desktop.enter(PuzzleScene(self.desktop, self.attempt, self._is_daily))

    def _name(self) -> str:
        if self._pack:
            number = self._pack.keys.index(self.attempt.puzzle.key) + 1
            return _("Puzzle {number}", number=number)
        return _("From your game") if self.attempt.puzzle.is_own else _("Puzzle of the day")

    def _following(self) -> NextUp:
        """The pack's next unsolved puzzle, until the path moves on or there is none."""
        place, puzzle = self.session.place(), self.attempt.puzzle
        if self._step and place.has_passed(self._step):
            return place.after(self._step)
        if self._pack and place.step == self._step_at_first:
            puzzles = self._pack.puzzles
            at = puzzles.index(puzzle)
            for other in puzzles[at + 1 :] + puzzles[:at]:
                if other.key not in place.solved:
                    return other
        return place.step if place.next_up == puzzle else place.next_up


def _with_line(picture: Picture, line: Line, rows: tuple[Row, ...]) -> Picture:
    plane = hidden_plane(picture.position.board, line, rows)
    return replace(picture, sequence=line, rows=rows, plane=plane)


_WINS = {
    1: Phrase("Find the square that completes your row."),
    2: Phrase("Make a split: two threats with one move."),
}
_DEFENCES = {
    1: Phrase("Red needs just one more piece. Take that square first."),
    2: Phrase("Red is about to make a split. Stop it."),
}
CAPTIONS = {
    Stars.CLEAN: Phrase("Right first time!"),
    Stars.SLIPPED: Phrase("Solved on another try"),
    Stars.HINTED: Phrase("Solved with a hint"),
}


def puzzle_task(attempt: PuzzleAttempt) -> str:
    puzzle = attempt.puzzle
    if attempt.is_solved:
        return _("Solved!")
    if attempt.is_refuted:
        return _("Not that move")
    if puzzle.is_own:
        return _("Find the defence") if puzzle.is_defence else _("Find the win")
    return task_title(puzzle.task, puzzle.wins_in if puzzle.is_defence else attempt.moves_left)


def puzzle_status(attempt: PuzzleAttempt, wants_threats: bool) -> str:
    if attempt.is_solved:
        return _("Solved! Press Next, or Enter, to go on.")
    if attempt.verdict and attempt.is_refuted:
        shown = _("The numbers show what would follow.") if attempt.verdict.line else ""
        shown = _("Watch what would follow.") if attempt.refutation else shown
        return sentences(shown, _("Press Try again."))
    hidden = _("In a puzzle, threats are not marked.") if wants_threats else ""
    return sentences(hidden, _star_rules())


def why_not(attempt: PuzzleAttempt, square: Square) -> str:
    """Why a click on the square does nothing; empty if it takes it."""
    if attempt.is_solved:
        return _("Solved! Press Next, or Enter, to go on.")
    if attempt.tried is not None:
        return _("Wait a moment: it is Red's turn.")
    return why_taken(attempt.position, square)


def puzzle_comment(attempt: PuzzleAttempt) -> str:
    if attempt.is_solved:
        return _summary(attempt)
    if attempt.coach_has_failed:
        return _("The coach could not work that out. Please try again.")
    if attempt.verdict:
        return verdict_words(attempt.reached, attempt.verdict, attempt.colours)
    if attempt.clue:
        return _clue(attempt, attempt.clue)
    if attempt.tried is not None:
        return _("Red is thinking...")
    if attempt.praise:
        return verdict_words(attempt.reached.after(-2), attempt.praise, attempt.colours)
    return _setting(attempt)


def _setting(attempt: PuzzleAttempt) -> str:
    puzzle, is_begun = attempt.puzzle, attempt.reached != attempt.puzzle.position
    if puzzle.task is Task.WIN:
        task = _WINS.get(attempt.moves_left, Phrase("Win in {moves} moves, whatever Red does."))(
            moves=attempt.moves_left
        )
    elif is_begun:
        task = (
            _("Red is still dangerous. Stop it.") if puzzle.is_defence else _("Now go on to win.")
        )
    elif puzzle.task is Task.DEFEND:
        task = _DEFENCES.get(
            puzzle.wins_in, Phrase("Red can win with one threat after another. Stop that now.")
        )()
    elif puzzle.task is Task.HOLD:
        task = _("In your game, the move that you made here lost. Find a safer one.")
    else:
        task = _("In your game, you missed a win here. Find it now.")
    return f"{_('You are Blue.')}\n\n{task}"


def _clue(attempt: PuzzleAttempt, clue: Clue) -> str:
    if attempt.hint_stage is HintStage.PLANE:
        where = (
            _("Look in the lit plane.")
            if _plane_of(attempt, clue)
            else _("Look along the marked row.")
        )
        return sentences(where, _("Press Hint again to see the square."))
    if attempt.hint_stage is HintStage.SQUARE:
        return sentences(_("Take the star."), _("Press Hint again to see why."))
    if attempt.puzzle.is_defence:
        return sentences(_("Take the star."), _("The marked rows are Red's plan."))
    return _("The numbers show how the win goes on.")


def _summary(attempt: PuzzleAttempt) -> str:
    """The rarest theme is told only now, and only in puzzles after the lesson on planes."""
    puzzle, verdict = attempt.puzzle, attempt.verdict
    if puzzle.is_defence and verdict and verdict.reply is None:
        return verdict_words(attempt.reached, verdict, attempt.colours)
    if puzzle.is_own and not puzzle.is_defence:
        return _("This time you found the win.")
    if puzzle.is_defence or puzzle.wins_in == 1:
        return _("Well done!")
    theme = THEMES[puzzle.themes[-1]]() if puzzle.themes and puzzle.wins_in > 3 else ""
    return f"{_('Red could not stop you!')}\n\n{theme}".strip()


def _plane_of(attempt: PuzzleAttempt, clue: Clue) -> Plane | None:
    """Short puzzles come before the lesson on planes, and need none."""
    return clue.plane if attempt.puzzle.wins_in > 3 else None


def _star_rules() -> str:
    return _("Right first time is 3 stars, a later try 2, and with a hint 1.")
