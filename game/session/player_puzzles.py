"""The current player's puzzles: where each was left, and the search of their own games."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ..logic.coach.puzzle_judge import own_puzzle
from ..logic.coach.puzzles import Puzzle, Stars
from ..logic.rules.game import Role
from ..storage.data_folder import DataFolder
from ..storage.db.game_history import Filter
from ..storage.db.game_rows import Person
from ..storage.db.puzzle_progress import Bookmark
from ..worker import Job, JobQueue
from .puzzle_attempt import PuzzleAttempt
from .sounds import Sound

RECENT_GAMES = 20


@dataclass(frozen=True, slots=True)
class _Search:
    person: Person
    game_id: str
    job: Job[Puzzle | None]


class PuzzleTrainer:
    def __init__(
        self, store: DataFolder, jobs: JobQueue, sounds: list[Sound], person: Callable[[], Person]
    ) -> None:
        self._history, self._progress = store.history, store.progress
        self._jobs, self._sounds, self._person = jobs, sounds, person
        self._waiting: deque[tuple[Person, int]] = deque()  # Games, by their numbers.
        self._search: _Search | None = None

    @property
    def solved(self) -> dict[str, Stars]:
        return self._progress.solved(self._person())

    @property
    def bookmarks(self) -> dict[str, Bookmark]:
        return self._progress.bookmarks(self._person())

    @property
    def own_puzzles(self) -> list[Puzzle]:
        return self._progress.own_puzzles(self._person())

    def attempt(self, puzzle: Puzzle) -> PuzzleAttempt:
        """From where it was left."""
        person, key = self._person(), puzzle.key
        return PuzzleAttempt(
            puzzle,
            self._jobs,
            self._sounds,
            self.bookmarks.get(key, Bookmark()),
            partial(self._progress.set_bookmark, person, key),
            partial(self._progress.mark_solved, person, key),
        )

    def search_own_games(self) -> None:
        """The recent ones that are still to be examined, one at a time as `advance` is called."""
        person = self._person()
        numbers = self._history.numbers(Filter(person=person))[-RECENT_GAMES:]
        self._waiting = deque((person, number) for number in numbers)

    def advance(self) -> None:
        """Call on every frame. Other searches go first."""
        if (search := self._search) and not search.job.is_running:
            self._search = None
            if not search.job.has_failed:
                self._progress.mark_examined(search.person, search.game_id, search.job.answer)
        while self._waiting and not self._search and not self._jobs.has_work:
            self._search = self._examine(*self._waiting.popleft())

    def _examine(self, person: Person, number: int) -> _Search | None:
        kept = self._history.numbered(number)
        if kept is None or kept.game.id in self._progress.examined_games(person):
            return None
        game = kept.game
        role = Role.CHALLENGER if kept.seats.challenger == person else Role.DEFENDER
        if not (game.is_over and game.counts) or game.winner is role:
            return None
        work = partial(own_puzzle, game.position, int(role is not game.opener))
        return _Search(person, game.id, self._jobs.ask(work))
