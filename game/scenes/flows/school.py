"""Choosing a puzzle or a lesson, and finding the next."""

from collections.abc import Callable
from functools import partial

from ...commands import Screen, Shell
from ...logic.coach.lessons import Lesson, lessons
from ...logic.coach.puzzles import Puzzle, load_puzzles
from ...logic.rules.errors import InputError
from ...play.lesson_run import LessonRun
from ...play.puzzle_attempt import PuzzleAttempt
from ...ui.dialogs import Answer, Chooser, Dialog, Message, Option
from ...ui.gui import Gui
from ..lesson import LessonScene
from ..puzzle import PuzzleScene
from ..scene import Scene

_PAGES = {"3x3x3": "3 x 3 x 3", "5x5": "FiveSquare", "4x4x4": "4 x 4 x 4"}


class School:
    def __init__(
        self, gui: Gui, shell: Shell, enter: Callable[[Scene], None], push: Callable[[Dialog], None]
    ) -> None:
        self._gui, self._shell, self._enter, self._push = gui, shell, enter, push
        self._progress = shell.model.store.progress
        self._page = next(iter(_PAGES.values()))

    def pick_puzzle(self) -> None:
        try:
            puzzles = load_puzzles()
        except InputError as error:
            self._push(Message(self._gui, "Puzzles", str(error)))
            return
        pages = {
            title: self._puzzle_options([it for it in puzzles if _page_of(it) == title])
            for title in _PAGES.values()
        }
        chooser = Chooser(self._gui, "Puzzles", "puzzles-dialog", pages)
        chooser.turn_to(self._page)
        self._push(chooser)

    def pick_lesson(self) -> None:
        options = [
            Option(
                f"{number}. {lesson.title}",
                partial(self._start_lesson, lesson),
                lesson.key in self._progress.value,
            )
            for number, lesson in enumerate(lessons(), start=1)
        ]
        self._push(Chooser(self._gui, "Lessons", "lessons-dialog", {"Lessons": options}))

    def _puzzle_options(self, puzzles: list[Puzzle]) -> list[Option]:
        return [
            Option(
                f"{index + 1:3}. Win in {puzzle.wins_in:<2} {puzzle.position.board.title:>16}",
                partial(self._start_puzzle, puzzles, index),
                self._is_solved(puzzle),
            )
            for index, puzzle in enumerate(puzzles)
        ]

    def _is_solved(self, puzzle: Puzzle) -> bool:
        return puzzle.key in self._progress.value

    def _start_puzzle(self, puzzles: list[Puzzle], index: int) -> None:
        unsolved = (n for n in range(index + 1, len(puzzles)) if not self._is_solved(puzzles[n]))
        following = next(unsolved, None)
        go_on = (
            self.pick_puzzle
            if following is None
            else partial(self._start_puzzle, puzzles, following)
        )
        self._page = _page_of(puzzles[index])
        model, puzzle = self._shell.model, puzzles[index]
        on_solved = partial(model.store.mark_done, puzzle.key)
        attempt = PuzzleAttempt(puzzle, model.thinker, model.cues, on_solved)
        self._enter(PuzzleScene(self._gui, self._shell, attempt, index + 1, go_on))

    def _start_lesson(self, lesson: Lesson) -> None:
        later = lessons()[lessons().index(lesson) + 1 :]
        go_on = partial(self._start_lesson, later[0]) if later else self._graduate
        model = self._shell.model
        run = LessonRun(lesson, model.cues, partial(model.store.mark_done, lesson.key))
        self._enter(LessonScene(self._gui, self._shell, run, go_on))

    def _graduate(self) -> None:
        text = "That was the last lesson. Pick a game, or sharpen your eye on the puzzles."
        answers = [
            Answer("Pick a game", "start-screen", partial(self._shell.show, Screen.START)),
            Answer("Puzzles", "puzzles", self.pick_puzzle),
        ]
        self._push(Message(self._gui, "Lessons", text, "lessons", answers))


def _page_of(puzzle: Puzzle) -> str:
    return _PAGES[puzzle.position.board.name.removesuffix("-free")]
