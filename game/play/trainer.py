"""The current player's training: which puzzle comes next, and the search of their own games."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from ..logic.coach.own_puzzles import own_puzzle
from ..logic.coach.picking import Results, Stars, pick
from ..logic.coach.puzzles import Puzzle, shipped_puzzles
from ..logic.rules.game import Role
from ..storage.kept_game import Person
from ..storage.ledger import Filter
from ..storage.store import Store
from ..storage.training import Bookmark
from .cues import Cue
from .puzzle_attempt import PuzzleAttempt
from .thinker import Job, Thinker

RECENT_GAMES = 20
OWN_EVERY = 3  # Of so many puzzles in a row, one is from the player's own games.


@dataclass(frozen=True, slots=True)
class _Search:
    person: Person
    game_id: str
    job: Job[Puzzle | None]


class Trainer:
    def __init__(
        self, store: Store, thinker: Thinker, cues: list[Cue], person: Callable[[], Person]
    ) -> None:
        self._ledger, self._training = store.ledger, store.training
        self._thinker, self._cues, self._person = thinker, cues, person
        self._met: dict[Person, list[str]] = {}  # Since the program started.
        self._waiting: deque[tuple[Person, int]] = deque()  # Games, by their numbers.
        self._search: _Search | None = None

    @property
    def solved(self) -> dict[str, Stars]:
        return self._training.solved(self._person())

    @property
    def bookmarks(self) -> dict[str, Bookmark]:
        return self._training.bookmarks(self._person())

    @property
    def own_puzzles(self) -> list[Puzzle]:
        return self._training.own_puzzles(self._person())

    @property
    def is_searching(self) -> bool:
        return bool(self._search or self._waiting)

    def attempt(self, puzzle: Puzzle) -> PuzzleAttempt:
        """From where it was left."""
        person, key = self._person(), puzzle.key
        self._met.setdefault(person, []).append(key)
        return PuzzleAttempt(
            puzzle,
            self._thinker,
            self._cues,
            self.bookmarks.get(key, Bookmark()),
            partial(self._training.set_bookmark, person, key),
            partial(self._training.mark_solved, person, key),
        )

    def next_puzzle(self, choices: Sequence[Puzzle]) -> Puzzle | None:
        """One of these, or now and then one of the player's own. None once all are solved."""
        solved, met = self.solved, self._met.get(self._person(), [])
        if len(met) % OWN_EVERY == OWN_EVERY - 1:
            for puzzle in self.own_puzzles:
                if puzzle.key not in solved and puzzle.key not in met:
                    return puzzle
        return self.best_of(choices)

    def best_of(self, choices: Sequence[Puzzle]) -> Puzzle | None:
        """One that was passed over comes again only when no other is left."""
        solved, met = self.solved, self._met.get(self._person(), [])
        unsolved = [it for it in choices if it.key not in solved and it.key not in met[-1:]]
        return pick([it for it in unsolved if it.key not in met] or unsolved, self._results())

    def search_own_games(self) -> None:
        """The recent ones that are still to be examined, one at a time as `advance` is called."""
        person = self._person()
        numbers = self._ledger.numbers(Filter(person=person))[-RECENT_GAMES:]
        self._waiting = deque((person, number) for number in numbers)

    def advance(self) -> None:
        """Call on every frame. Other searches go first."""
        if (search := self._search) and not search.job.is_running:
            self._search = None
            if not search.job.has_failed:
                self._training.mark_examined(search.person, search.game_id, search.job.answer)
        while self._waiting and not self._search and not self._thinker.has_work:
            self._search = self._examine(*self._waiting.popleft())

    def _examine(self, person: Person, number: int) -> _Search | None:
        kept = self._ledger.numbered(number)
        if kept is None or kept.game.id in self._training.examined_games(person):
            return None
        game = kept.game
        role = Role.CHALLENGER if kept.seats.challenger == person else Role.DEFENDER
        if not game.is_over or game.winner is role:
            return None
        work = partial(own_puzzle, game.position, int(role is not game.opener))
        return _Search(person, game.id, self._thinker.ask(work))

    def _results(self) -> Results:
        """Failures count as the latest results for as long as they stay unsolved, up to three."""
        by_key, solved = {puzzle.key: puzzle for puzzle in shipped_puzzles()}, self.solved
        begun = self.bookmarks.items()
        failed = [key for key, mark in begun if mark.stars < Stars.CLEAN and key not in solved]
        results = solved | dict.fromkeys(failed[-3:], Stars.FAILED)
        return [(by_key[key], stars) for key, stars in results.items() if key in by_key]
