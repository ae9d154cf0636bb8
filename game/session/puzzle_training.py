"""One go at a puzzle, against the longest defence; and the current player's puzzles."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum
from functools import partial

from ..logic.coach.puzzle_judge_and_clues import (
    Clue,
    Ruling,
    Verdict,
    defending_clue,
    judge,
    judge_conversion,
    judge_defence,
    own_puzzle,
    winning_clue,
)
from ..logic.coach.puzzles import Puzzle, Stars, Task
from ..logic.engine.budget import ShouldStop
from ..logic.rules.board import Square
from ..logic.rules.errors import InputError
from ..logic.rules.game import Role
from ..logic.rules.notation import parse_square
from ..logic.rules.position import Position
from ..logic.rules.series import Colour, Colours
from ..storage.data_folder import DataFolder
from ..storage.db.game_history import Filter
from ..storage.db.game_rows import Person
from ..storage.db.puzzle_progress import Bookmark
from ..worker import Job, JobQueue, cancel
from .computer_turn import BEAT
from .path import solver_colours
from .playback import Playback
from .sounds import Sound, move_sound

_MOST_NUMBERS = 7  # A longer refutation is a tangle, unless it is played out.
_STEP_SECONDS = 0.9
RECENT_GAMES = 20


class HintStage(IntEnum):
    """How much of the hint is on show."""

    NONE = 0
    PLANE = 1  # On a flat board, a row.
    SQUARE = 2
    LINE = 3


class PuzzleAttempt:
    def __init__(
        self,
        puzzle: Puzzle,
        jobs: JobQueue,
        sounds: list[Sound],
        bookmark: Bookmark,
        on_change: Callable[[Bookmark], None],
        on_solved: Callable[[Stars], None],
    ) -> None:
        self.puzzle, self._jobs, self._sounds = puzzle, jobs, sounds
        self._on_change, self._on_solved = on_change, on_solved
        self.reached = _resumed(puzzle, bookmark.moves)  # By right moves, and the replies to them.
        self.stars = bookmark.stars
        self.tried: Square | None = None  # Made on the board, but not yet judged right.
        self.praise: Verdict | None = None  # Of the last right move.
        self.hint_stage = HintStage.NONE
        self.is_solved = False
        self._judging: Job[Verdict] | None = None
        self._hinting: Job[Clue] | None = None
        self._has_heard_verdict = False
        self._waited = 0.0

    @property
    def position(self) -> Position:
        return self.reached if self.tried is None else self.reached.play(self.tried)

    @property
    def colours(self) -> Colours:
        return solver_colours(self.puzzle)

    @property
    def moves_left(self) -> int:
        """Of a win in so many."""
        made = len(self.reached.moves) - len(self.puzzle.position.moves)
        return self.puzzle.wins_in - made // 2

    @property
    def verdict(self) -> Verdict | None:
        return self._judging.answer if self._judging else None

    @property
    def clue(self) -> Clue | None:
        return self._hinting.answer if self._hinting else None

    @property
    def is_refuted(self) -> bool:
        return self.verdict is not None and not self.verdict.accepted

    @property
    def refutation(self) -> Playback | None:
        """A long one, as far as it has been played out."""
        line = self.verdict.line if self.verdict and self.is_refuted else ()
        if len(line) <= _MOST_NUMBERS or not self._has_heard_verdict:
            return None
        count = min(len(line), int(self._waited / _STEP_SECONDS))
        return Playback(self.position, line, count=count)

    @property
    def coach_has_failed(self) -> bool:
        return any(job.has_failed for job in (self._judging, self._hinting) if job)

    @property
    def can_hint(self) -> bool:
        return self.tried is None and (self.hint_stage < HintStage.LINE or self.coach_has_failed)

    @property
    def can_undo(self) -> bool:
        return not self.is_solved and self.position != self.puzzle.position

    def take(self, square: Square) -> None:
        if self.tried is not None or square not in self.reached.empty_squares:
            self._sounds.append(Sound.REFUSED)
            return
        self.stop_thinking()
        self.tried, self._waited, self._has_heard_verdict = square, 0.0, False
        if self.position.winning_rows:
            self._solve()
        else:
            self._sound_move(Colour.BLUE, square)
            self._judging = self._jobs.ask(self._judgement(square))

    def ask_for_hint(self) -> None:
        """One stage more."""
        if self._hinting is None or self.coach_has_failed:
            self.stop_thinking()
            self._hinting = self._jobs.ask(self._clue_search())
        self.hint_stage = HintStage(min(self.hint_stage + 1, HintStage.LINE))
        self._earn_at_most(Stars.HINTED)

    def undo(self) -> None:
        """Take back the solver's last move, and the reply to it."""
        if self.can_undo:
            self.stop_thinking()
            self.reached = self.reached.after(-2) if self.tried is None else self.reached
            self.tried = self.praise = None
            self._save()

    def advance(self, seconds: float) -> bool:
        """Hear the verdict, and let Red reply. True if there is something new to see."""
        shown = self.refutation
        self._waited += seconds
        if self.tried is None or self._judging is None or self._has_heard_verdict:
            return shown != self.refutation
        verdict = self.verdict
        if self._judging.has_failed:
            self.tried = None
        elif verdict is None or (verdict.reply is not None and self._waited < BEAT):
            return False
        elif verdict.reply is not None:
            self._reply(verdict, verdict.reply)
        elif verdict.accepted:
            self._solve()
        else:
            self._sounds.append(Sound.REFUSED)
            if verdict.ruling is not Ruling.UNPROVED:
                self._earn_at_most(Stars.SLIPPED)
        self._has_heard_verdict, self._waited = True, 0.0
        return True

    def stop_thinking(self) -> None:
        cancel(self._judging, self._hinting)
        self._judging = self._hinting = None
        self.hint_stage = HintStage.NONE

    def _judgement(self, square: Square) -> Callable[[ShouldStop], Verdict]:
        if self.puzzle.task is Task.WIN:
            return partial(judge, self.reached, square, self.moves_left)
        rule = judge_defence if self.puzzle.is_defence else judge_conversion
        return partial(rule, self.reached, square)

    def _clue_search(self) -> Callable[[ShouldStop], Clue]:
        if self.puzzle.is_defence:
            return partial(defending_clue, self.reached)
        moves = self.moves_left if self.puzzle.task is Task.WIN else None
        return partial(winning_clue, self.reached, moves)

    def _reply(self, verdict: Verdict, reply: Square) -> None:
        self._sound_move(Colour.RED, reply)
        if self.position.play(reply).is_over:  # A defence has lasted to the last square.
            self._solve()
            return
        self.reached, self.praise = self.position.play(reply), verdict
        self.tried = self._judging = None
        self._save()

    def _solve(self) -> None:
        self.is_solved = True
        self._sounds.append(Sound.SOLVED)
        self._on_solved(self.stars)

    def _earn_at_most(self, stars: Stars) -> None:
        self.stars = min(self.stars, stars)
        self._save()

    def _save(self) -> None:
        made = self.reached.moves[len(self.puzzle.position.moves) :]
        self._on_change(Bookmark(" ".join(map(self.reached.board.square_name, made)), self.stars))

    def _sound_move(self, colour: Colour, square: Square) -> None:
        self._sounds.append(move_sound(colour, self.reached.board.coordinates(square)[0]))


def _resumed(puzzle: Puzzle, moves: str) -> Position:
    """The start, unless the stored moves leave the solver on turn with a move to spare."""
    start, names = puzzle.position, moves.split()
    is_in_time = puzzle.task is not Task.WIN or len(names) < 2 * puzzle.wins_in
    with suppress(InputError):
        position = start.play_all(parse_square(start.board, name) for name in names)
        if is_in_time and position.to_move == start.to_move and not position.is_over:
            return position
    return start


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
