"""The one path from a first row to beating Master. A player's place on it is never stored.

It is worked out from their medals, stars and lessons, which only grow, so no step comes back.
"""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from functools import cached_property
from itertools import chain, takewhile
from typing import TYPE_CHECKING, NamedTuple

from ..logic.coach.course import REPLIES, CourseLine, lines_of_reply
from ..logic.coach.lessons import lesson_key
from ..logic.coach.puzzles import Pack, Puzzle, Stars, Task, daily_puzzle, packs
from ..logic.rules.board import BOARDS
from ..logic.rules.errors import InputError
from ..logic.rules.level import Level
from ..logic.rules.series import Colour, Colours
from ..storage.db.game_history import GameHistory
from ..storage.db.game_rows import Person
from ..storage.db.puzzle_progress import PuzzleProgress
from .medals_and_rating import FEW_LOSSES, BoardRecord, medals

if TYPE_CHECKING:
    from .course_and_drills import Drills

SITTING = 10  # Drilled positions, after which the path goes on.
STARS_TO_PASS = 12  # Four puzzles that were easy, or six that took a second try,
PUZZLES_TO_PASS = 8  # or a whole pack, however it went.


class LessonStep(NamedTuple):
    name: str


class PuzzlesStep(NamedTuple):
    chapter: int
    task: Task
    wins_in: int

    @property
    def packs(self) -> list[Pack]:
        return [it for it in readable_packs() if (it.chapter, it.task, it.wins_in) == self]


class OpponentStep(NamedTuple):
    board: str
    level: Level


class CourseStep(NamedTuple):
    reply: int | None  # None is for the patterns.

    @property
    def lines(self) -> list[CourseLine]:
        """Raises InputError."""
        from ..logic.coach.course_judge_and_traps import pattern_lines  # It loads the searches.

        return pattern_lines() if self.reply is None else lines_of_reply(self.reply)


class Practice(Enum):
    DRILL = auto()


PathStep = LessonStep | PuzzlesStep | OpponentStep | CourseStep
# With nothing left to do, it is the puzzle of the day.
NextUp = PathStep | Puzzle | CourseLine | Practice | None

CHAPTERS: tuple[tuple[PathStep, ...], ...] = (
    (
        LessonStep("row"),
        OpponentStep("3x3", Level.ONE),
        PuzzlesStep(0, Task.DEFEND, 1),
        OpponentStep("3x3", Level.TWO),
        LessonStep("first-split"),
        PuzzlesStep(0, Task.WIN, 2),
        OpponentStep("3x3", Level.BEGINNER),
        LessonStep("never-lose"),
        PuzzlesStep(0, Task.DEFEND, 2),
        OpponentStep("3x3", Level.MASTER),
    ),
    (
        LessonStep("four"),
        OpponentStep("5x5", Level.TWO),
        LessonStep("fivesquare"),
        PuzzlesStep(1, Task.WIN, 2),
        OpponentStep("5x5-free", Level.FOUR),
        PuzzlesStep(1, Task.DEFEND, 2),
        OpponentStep("5x5-free", Level.BEGINNER),
        LessonStep("keep-threatening"),
        PuzzlesStep(1, Task.WIN, 3),
        OpponentStep("5x5-free", Level.INTERMEDIATE),
    ),
    (
        LessonStep("small-cube"),
        PuzzlesStep(2, Task.WIN, 1),
        OpponentStep("3x3x3", Level.ONE),
        PuzzlesStep(2, Task.DEFEND, 1),
        OpponentStep("3x3x3", Level.THREE),
        PuzzlesStep(2, Task.WIN, 2),
        LessonStep("centre"),
        OpponentStep("3x3x3", Level.MASTER),
    ),
    (
        LessonStep("layers"),
        LessonStep("diagonals"),
        PuzzlesStep(3, Task.WIN, 1),
        OpponentStep("4x4x4", Level.ONE),
        PuzzlesStep(3, Task.DEFEND, 1),
        OpponentStep("4x4x4", Level.THREE),
        LessonStep("split"),
        PuzzlesStep(3, Task.WIN, 2),
        OpponentStep("4x4x4", Level.BEGINNER),
        LessonStep("forcing"),
        PuzzlesStep(3, Task.WIN, 3),
        LessonStep("planes"),
        PuzzlesStep(3, Task.WIN, 4),
        LessonStep("defence"),
        OpponentStep("4x4x4", Level.SEVEN),
        OpponentStep("4x4x4", Level.INTERMEDIATE),
        LessonStep("corners"),
        PuzzlesStep(3, Task.WIN, 5),
        OpponentStep("4x4x4", Level.NINE),
        OpponentStep("4x4x4", Level.EXPERT),
    ),
    (
        LessonStep("strong-squares"),
        CourseStep(None),
        LessonStep("gaining-time"),
        *map(CourseStep, range(REPLIES)),
        OpponentStep("4x4x4", Level.MASTER),
    ),
)
CUBE_CHAPTER, COURSE_CHAPTER = 3, 4
_PROVES_THE_BASICS = OpponentStep("4x4x4", Level.INTERMEDIATE)  # The small boards are too easy.


class PathPlace:
    """Where one player stands now: make a new one after a game, a puzzle or a lesson."""

    def __init__(self, history: GameHistory, progress: PuzzleProgress, person: Person) -> None:
        self._history, self._progress, self._person = history, progress, person
        self.medals = medals(history, person)
        self.solved = progress.solved(person)

    @cached_property
    def drills(self) -> "Drills":
        from .course_and_drills import Drills  # It loads the searches.

        return Drills(self._progress, self._person)

    @cached_property
    def step(self) -> PathStep | None:
        """The first that is not passed. None at the end of the path."""
        return next((it for it in chain(*CHAPTERS) if not self.has_passed(it)), None)

    @property
    def chapter(self) -> int:
        return chapter_of(self.step) if self.step else COURSE_CHAPTER

    @property
    def cups(self) -> set[int]:
        """The chapters whose last opponent has been beaten."""
        return {number for number, steps in enumerate(CHAPTERS) if self.has_passed(steps[-1])}

    @cached_property
    def next_up(self) -> NextUp:
        """The step; but after a few losses there, a move that was missed, or an easier opponent.

        In the course, drills come first: once there is a sitting of them, and before Master.
        """
        step = self.step
        if step and self.chapter == COURSE_CHAPTER:
            return self._or_drill(step)
        if not isinstance(step, OpponentStep):
            return step
        record = BoardRecord(self._history, self._person, BOARDS[step.board])
        losses = record.losses_in_a_row(step.level)
        if not losses or losses % FEW_LOSSES:
            return step
        miss = self.latest_miss
        is_taught = miss and (miss.wins_in == 1 or self.has_passed(LessonStep("first-split")))
        if miss and is_taught and miss.position.board.name == step.board:
            return miss
        easier = record.easier_after_losses(step.level)
        return OpponentStep(step.board, easier) if easier and easier not in record.medals else step

    def after(self, done: PathStep) -> NextUp:
        """A player who has gone ahead of the path, or back to the course, stays in that chapter."""
        chapter = chapter_of(done)
        later = CHAPTERS[chapter][CHAPTERS[chapter].index(done) :]
        step = next((it for it in later if not self.has_done(it)), None)
        if step and chapter == COURSE_CHAPTER:
            return self._or_drill(step)
        return step if step and chapter > self.chapter else self.next_up

    def _or_drill(self, step: PathStep) -> NextUp:
        with suppress(InputError):
            if len(self.drills.due()) >= (1 if isinstance(step, OpponentStep) else SITTING):
                return Practice.DRILL
        return step

    @property
    def latest_miss(self) -> Puzzle | None:
        """From the player's own games, until it is solved."""
        own = self._progress.own_puzzles(self._person)
        return own[-1] if own and own[-1].key not in self.solved else None

    def daily_puzzle(self, day: date) -> Puzzle:
        """No harder than the puzzles that the path has come to. Raises InputError."""
        chapter = min(self.chapter, CUBE_CHAPTER)
        met = takewhile(lambda it: it != self.step, CHAPTERS[chapter])
        longest = max((it.wins_in for it in met if isinstance(it, PuzzlesStep)), default=1)
        return self.latest_miss or daily_puzzle(day, chapter, longest)

    def has_passed(self, step: PathStep) -> bool:
        """Beating an opponent, or a stronger one, passes all that the chapter has up to it."""
        steps = next((it for it in CHAPTERS if step in it), (step,))
        later = [it for it in steps[steps.index(step) :] if isinstance(it, OpponentStep)]
        if steps in CHAPTERS[:CUBE_CHAPTER]:
            later.append(_PROVES_THE_BASICS)
        is_outgrown = any(
            won.rung >= it.level.rung for it in later for won in self.medals[it.board]
        )
        return is_outgrown or self.has_done(step)

    def has_done(self, step: PathStep) -> bool:
        if isinstance(step, LessonStep):
            return lesson_key(step.name) in self.solved
        if isinstance(step, OpponentStep):
            return step.level in self.medals[step.board]
        if isinstance(step, CourseStep):
            with suppress(InputError):
                return all(line.key in self.solved for line in step.lines)
            return True  # A damaged file must not bar the way.
        stars = self.stars(step)
        return not step.packs or sum(stars) >= STARS_TO_PASS or len(stars) >= PUZZLES_TO_PASS

    def stars(self, step: PuzzlesStep) -> list[Stars]:
        """Of each solved puzzle of its kind, in any pack. Longer ones count too."""
        kind = [it for it in readable_packs() if (it.chapter, it.task) == step[:2]]
        keys = (key for pack in kind if pack.wins_in >= step.wins_in for key in pack.keys)
        return [self.solved[key] for key in keys if key in self.solved]


@dataclass(frozen=True, slots=True)
class Reward:
    """What a game against the computer has just earned."""

    has_medal: bool  # A new one.
    is_first_medal: bool
    cup: int | None  # The chapter that it ended.
    was_step: bool  # It was the game that the path had asked for.

    @classmethod
    def between(cls, before: PathPlace, after: PathPlace, was_step: bool) -> "Reward":
        cup = max(after.cups - before.cups, default=None)
        has_medal = after.medals != before.medals
        return cls(has_medal, has_medal and not any(before.medals.values()), cup, was_step)


def chapter_of(step: PathStep) -> int:
    return next(number for number, steps in enumerate(CHAPTERS) if step in steps)


def solver_colours(puzzle: Puzzle) -> Colours:
    """The solver is always Blue."""
    opener = Colour.RED if puzzle.position.to_move else Colour.BLUE
    return opener, opener.other


def readable_packs() -> tuple[Pack, ...]:
    """A damaged puzzle file must not bar the way. Opening any puzzle tells of it."""
    try:
        return packs()
    except InputError:
        return ()
