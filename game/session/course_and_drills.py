"""One go at a line of the course; and the drills, in which its positions come back."""

from collections.abc import Callable
from datetime import date
from functools import cached_property, partial
from random import Random

from ..logic.coach.course import course_lines
from ..logic.coach.course_judge_and_traps import (
    CUBE,
    SHORT_WIN,
    course_clue,
    finishing_clue,
    judge_in_drill,
    judge_in_line,
    short_win,
)
from ..logic.coach.puzzle_judge_and_clues import Clue, Verdict, judge
from ..logic.coach.puzzles import Puzzle, Stars, Task
from ..logic.engine.budget import ShouldStop
from ..logic.engine.values import Line, own_moves
from ..logic.rules.board import Square
from ..logic.rules.position import Position
from ..logic.rules.symmetry import canonical_key, symmetries
from ..storage.db.game_rows import Person
from ..storage.db.puzzle_progress import Bookmark, PuzzleProgress
from .computer_turn import BEAT
from .model import Model
from .puzzle_training import PuzzleAttempt

INTERVALS = (0, 1, 3, 7, 16, 35)  # In days, by the right answers in a row.


class CourseAttempt(PuzzleAttempt):
    """A star leads along the line, and the player finishes alone. A drill has no line."""

    def __init__(
        self, model: Model, start: Position, line: Line, on_solved: Callable[[Stars], None]
    ) -> None:
        self.line = line
        puzzle = Puzzle(start, SHORT_WIN, Task.CONVERT)
        super().__init__(puzzle, model.jobs, model.sounds, Bookmark(), lambda _: None, on_solved)

    @property
    def rest(self) -> Line:
        return self.line[len(self.reached.moves) :]

    @property
    def moves_left(self) -> int:
        """Once the line has ended."""
        return self._finish_length - (len(self.reached.moves) - len(self.line)) // 2

    @cached_property
    def _finish_length(self) -> int:
        """It takes a search, and is asked for whenever the note is drawn."""
        return own_moves(short_win(Position(CUBE).play_all(self.line))) or SHORT_WIN

    @property
    def star(self) -> Square | None:
        return self.rest[0] if self.rest and self.tried is None else None

    @property
    def blocks_itself(self) -> bool:
        """Of a run of blocks the player makes only the first, as the rest teach nothing."""
        turns = (self.reached, self.reached.after(-2))
        is_begun = self.reached != self.puzzle.position
        return bool(self.rest) and is_begun and all(it.threats(1) for it in turns)

    def advance(self, seconds: float) -> bool:
        has_news = super().advance(seconds)
        if self.star is not None and self.blocks_itself:
            if self._waited >= 2 * BEAT:
                self.take(self.star)
                return True
        elif self.star is not None and self._hinting is None:
            self.ask_for_hint()  # For what the move is for.
        return has_news

    def _judgement(self, square: Square) -> Callable[[ShouldStop], Verdict]:
        if self.rest:
            return partial(judge_in_line, self.reached, square, self.rest)
        if self.line:
            return partial(judge, self.reached, square, self.moves_left)
        return partial(judge_in_drill, self.reached, square)

    def _clue_search(self) -> Callable[[ShouldStop], Clue]:
        if self.line and not self.rest:
            return partial(finishing_clue, self.reached, self.moves_left)
        return partial(course_clue, self.reached, self.rest)


def turned(position: Position, chance: Random) -> Position:
    """Another mirror image, in which corners stay corners, as they do in a game opened in one."""
    views = (view for view in symmetries(CUBE) if {0, 3}.issuperset(CUBE.coordinates(view[0])))
    images = [Position(CUBE, tuple(view[move] for move in position.moves)) for view in views]
    return chance.choice([it for it in images if it.owners != position.owners] or images)


def drill_key(position: Position) -> str:
    return f"{canonical_key(position):x}"


class Drills:
    """One player's. A position joins them when a line that has it is done."""

    def __init__(self, progress: PuzzleProgress, person: Person) -> None:
        self._progress, self._person = progress, person

    def positions(self) -> dict[str, Position]:
        """By key, in the course's order. Raises InputError."""
        solved = self._progress.solved(self._person)
        done = [it for it in course_lines() if it.key in solved]
        return {drill_key(position): position for line in done for position in line.to_learn}

    def by_urgency(self) -> list[tuple[int, Position]]:
        """Each with the days until it is due. New ones are first, and today's misses come last."""
        drilled, today = self._progress.drilled(self._person), date.today().toordinal()

        def wait(key: str) -> int:
            box, day = drilled.get(key, (0, 0))
            # A day that is still to come was a wrong clock's.
            return 0 if day > today else day + INTERVALS[min(box, len(INTERVALS) - 1)] - today

        positions = self.positions()
        keys = sorted(positions, key=lambda key: (wait(key), drilled.get(key, (0, 0))[1]))
        return [(wait(key), positions[key]) for key in keys]

    def due(self) -> list[Position]:
        return [position for days, position in self.by_urgency() if days <= 0]

    def note(self, position: Position, is_right: bool) -> int:
        """Gives the days until it comes back. Answering it early does not put it off further."""
        key = drill_key(position)
        box, _ = self._progress.drilled(self._person).get(key, (0, 0))
        box = min(box + (key in map(drill_key, self.due())), len(INTERVALS) - 1) if is_right else 0
        self._progress.mark_drilled(self._person, key, box, date.today().toordinal())
        return INTERVALS[box]
