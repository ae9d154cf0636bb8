"""The course's positions come back at growing intervals, until they stick."""

from datetime import date

from ..logic.coach.course import course_lines
from ..logic.rules.position import Position
from ..logic.rules.symmetry import canonical_key
from ..storage.db.game_rows import Person
from ..storage.db.puzzle_progress import PuzzleProgress

INTERVALS = (0, 1, 3, 7, 16, 35)  # In days, by the right answers in a row.
SITTING = 10  # Positions, after which the path goes on.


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
