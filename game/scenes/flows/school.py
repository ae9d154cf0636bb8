"""Choosing a puzzle or a lesson, and finding the next."""

from collections.abc import Callable
from datetime import date
from functools import partial

from ...commands import Screen, Shell
from ...logic.coach.lessons import Lesson, lessons
from ...logic.coach.puzzles import Puzzle, shipped_puzzles
from ...logic.rules.errors import InputError
from ...play.lesson_run import LessonRun, next_lesson
from ...play.shelves import Shelf, daily_puzzle, number_of, served_from, shelf_of
from ...ui.dialogs import Answer, Message
from ...ui.gui import Gui
from ...wording import school as words
from ...wording.faults import cause_of
from ...wording.puzzles import DAILY_PUZZLE, OWN_PUZZLE, PUZZLE
from ...wording.speech import translated
from ..lesson import LessonScene
from ..puzzle import PuzzleScene
from .answers import plain_message
from .chooser import Chooser, Option
from .puzzle_chooser import PuzzleChooser


class School:
    def __init__(self, gui: Gui, shell: Shell) -> None:
        self._gui, self._shell = gui, shell
        self._trainer = shell.model.trainer
        self._shelf: Shelf | None = None

    def pick_puzzle(self) -> None:
        if self._has_puzzles():
            self._trainer.search_own_games()
            self._shell.push(
                PuzzleChooser(self._gui, self._trainer, self._shelf, self._start_puzzle)
            )

    def start_daily_puzzle(self) -> None:
        if self._has_puzzles():
            puzzle = daily_puzzle(date.today())
            self._shelf = shelf_of(puzzle)
            self._show_puzzle(puzzle, DAILY_PUZZLE)
            self._trainer.search_own_games()

    def pick_lesson(self) -> None:
        done = self._shell.model.store.progress(self._shell.model.person)
        options = [
            Option(
                f"{number}. {translated(lesson.title)}",
                partial(self._start_lesson, lesson),
                lesson.key in done,
                words.DONE() if lesson.key in done else "",
            )
            for number, lesson in enumerate(lessons(), start=1)
        ]
        self._shell.push(Chooser(self._gui, words.LESSONS(), "lessons-dialog", options))

    def _has_puzzles(self) -> bool:
        """If not, the player is told why."""
        try:
            return bool(shipped_puzzles())
        except InputError as error:
            self._shell.push(plain_message(self._gui, words.PUZZLES(), cause_of(error)))
            return False

    def _start_puzzle(self, shelf: Shelf, puzzle: Puzzle) -> None:
        self._shelf = shelf
        name = OWN_PUZZLE if puzzle.is_own else partial(PUZZLE, number=number_of(puzzle))
        self._show_puzzle(puzzle, name)

    def _show_puzzle(self, puzzle: Puzzle, name: Callable[[], str]) -> None:
        attempt = self._trainer.attempt(puzzle)
        self._shell.enter(PuzzleScene(self._gui, self._shell, attempt, name, self._next_puzzle))

    def _next_puzzle(self) -> None:
        shelf, trainer = self._shelf or Shelf.SMALL_CUBE, self._trainer
        choices = trainer.own_puzzles if shelf is Shelf.OWN else served_from(shelf)
        if puzzle := trainer.next_puzzle(choices):
            self._start_puzzle(shelf, puzzle)
        else:
            self.pick_puzzle()

    def start_next_lesson(self) -> None:
        self._start_lesson(next_lesson(self._shell.model) or lessons()[0])

    def _start_lesson(self, lesson: Lesson) -> None:
        later = lessons()[lessons().index(lesson) + 1 :]
        go_on = partial(self._start_lesson, later[0]) if later else self._graduate
        model = self._shell.model
        run = LessonRun(
            lesson, model.cues, partial(model.store.mark_done, lesson.key, model.person)
        )
        self._shell.enter(LessonScene(self._gui, self._shell, run, go_on))

    def _graduate(self) -> None:
        text = words.GRADUATED()
        answers = [
            Answer(words.PICK_A_GAME, "start-screen", partial(self._shell.show, Screen.START)),
            Answer(words.PUZZLES(), "puzzles", self.pick_puzzle),
        ]
        self._shell.push(Message(self._gui, words.LESSONS(), text, "lessons", answers))
