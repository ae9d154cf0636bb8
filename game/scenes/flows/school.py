"""Choosing a puzzle or a lesson, and finding the next."""

from collections.abc import Callable
from functools import partial

from ...commands import Screen, Shell
from ...logic.coach.lessons import Lesson, lessons
from ...logic.coach.puzzles import Puzzle, load_puzzles
from ...logic.rules.errors import InputError
from ...play.lesson_run import LessonRun, next_lesson
from ...play.puzzle_attempt import PuzzleAttempt
from ...ui.dialogs import Answer, Dialog, Message
from ...ui.gui import Gui
from ...wording import school as words
from ...wording.faults import cause_of
from ...wording.names import board_title
from ...wording.speech import translated
from ..lesson import LessonScene
from ..puzzle import PuzzleScene
from ..scene import Scene
from .answers import plain_message
from .chooser import Chooser, Option


class School:
    def __init__(
        self, gui: Gui, shell: Shell, enter: Callable[[Scene], None], push: Callable[[Dialog], None]
    ) -> None:
        self._gui, self._shell, self._enter, self._push = gui, shell, enter, push
        self._done: set[str] = set()
        self._page = ""

    def pick_puzzle(self) -> None:
        self._done = self._shell.model.store.progress(self._shell.model.person)
        try:
            puzzles = load_puzzles()
        except InputError as error:
            self._push(plain_message(self._gui, words.PUZZLES(), cause_of(error)))
            return
        pages = {
            title: self._puzzle_options([it for it in puzzles if _page_of(it) == title])
            for title in dict.fromkeys(map(_page_of, puzzles))
        }
        chooser = Chooser(self._gui, words.PUZZLES(), "puzzles-dialog", pages)
        if self._page in pages:
            chooser.turn_to(self._page)
        self._push(chooser)

    def pick_lesson(self) -> None:
        self._done = self._shell.model.store.progress(self._shell.model.person)
        options = [
            Option(
                f"{number}. {translated(lesson.title)}",
                partial(self._start_lesson, lesson),
                lesson.key in self._done,
            )
            for number, lesson in enumerate(lessons(), start=1)
        ]
        self._push(
            Chooser(self._gui, words.LESSONS(), "lessons-dialog", {words.LESSONS(): options})
        )

    def _puzzle_options(self, puzzles: list[Puzzle]) -> list[Option]:
        return [
            Option(
                f"{index + 1:3}. {words.WIN_IN(moves=puzzle.wins_in):9} "
                f"{board_title(puzzle.position.board):>16}",
                partial(self._start_puzzle, puzzles, index),
                self._is_solved(puzzle),
            )
            for index, puzzle in enumerate(puzzles)
        ]

    def _is_solved(self, puzzle: Puzzle) -> bool:
        return puzzle.key in self._done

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
        on_solved = partial(model.store.mark_done, puzzle.key, model.person)
        attempt = PuzzleAttempt(puzzle, model.thinker, model.cues, on_solved)
        self._enter(PuzzleScene(self._gui, self._shell, attempt, index + 1, go_on))

    def start_next_lesson(self) -> None:
        self._start_lesson(next_lesson(self._shell.model) or lessons()[0])

    def _start_lesson(self, lesson: Lesson) -> None:
        later = lessons()[lessons().index(lesson) + 1 :]
        go_on = partial(self._start_lesson, later[0]) if later else self._graduate
        model = self._shell.model
        run = LessonRun(
            lesson, model.cues, partial(model.store.mark_done, lesson.key, model.person)
        )
        self._enter(LessonScene(self._gui, self._shell, run, go_on))

    def _graduate(self) -> None:
        text = words.GRADUATED()
        answers = [
            Answer(words.PICK_A_GAME, "start-screen", partial(self._shell.show, Screen.START)),
            Answer(words.PUZZLES(), "puzzles", self.pick_puzzle),
        ]
        self._push(Message(self._gui, words.LESSONS(), text, "lessons", answers))


def _page_of(puzzle: Puzzle) -> str:
    board = puzzle.position.board
    return words.FIVE_SQUARE() if board.five_square else board_title(board)
