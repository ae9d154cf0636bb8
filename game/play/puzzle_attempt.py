"""One go at a "win in N" puzzle, against the longest defence."""

from collections.abc import Callable
from functools import partial

from ..logic.coach.judge import Verdict, judge
from ..logic.coach.puzzles import Puzzle
from ..logic.rules.board import Square
from ..logic.rules.position import Position
from ..logic.rules.series import Colour
from .advice import Advice
from .cues import Cue
from .opponent import BEAT
from .thinker import Job, Thinker


class PuzzleAttempt:
    def __init__(
        self, puzzle: Puzzle, thinker: Thinker, cues: list[Cue], on_solved: Callable[[], None]
    ) -> None:
        self.puzzle = puzzle
        self._thinker, self._cues, self._on_solved = thinker, cues, on_solved
        self.reached = puzzle.position  # By right moves, and the replies to them.
        self.tried: Square | None = None  # Made on the board, but not yet judged right.
        self.praise: Verdict | None = None  # Of the last right move.
        self.advice: Advice | None = None
        self._judging: Job[Verdict] | None = None
        self._has_heard_verdict = False
        self._waited = 0.0

    @property
    def position(self) -> Position:
        return self.reached if self.tried is None else self.reached.play(self.tried)

    @property
    def colours(self) -> tuple[Colour, Colour]:
        """Of the opener and the other side. The solver is always Blue."""
        opener = Colour.RED if self.puzzle.position.to_move else Colour.BLUE
        return opener, opener.other

    @property
    def moves_left(self) -> int:
        made = len(self.reached.moves) - len(self.puzzle.position.moves)
        return self.puzzle.wins_in - made // 2

    @property
    def verdict(self) -> Verdict | None:
        return self._judging.answer if self._judging else None

    @property
    def is_solved(self) -> bool:
        return bool(self.position.winning_rows)

    @property
    def is_refuted(self) -> bool:
        return self.verdict is not None and not self.verdict.accepted

    @property
    def coach_has_failed(self) -> bool:
        jobs = self._judging, self.advice and self.advice.job
        return any(job.has_failed for job in jobs if job)

    def take(self, square: Square) -> None:
        if self.tried is not None:
            return
        if square not in self.reached.empty_squares:
            self._cues.append(Cue.REFUSED)
            return
        self.stop_thinking()
        self.tried, self._waited, self._has_heard_verdict = square, 0.0, False
        self._cues.append(Cue.WIN if self.is_solved else Cue.BLUE)
        if self.is_solved:
            self._on_solved()
        else:
            self._judging = self._thinker.ask(partial(judge, self.reached, square, self.moves_left))

    def ask_for_hint(self) -> None:
        self.stop_thinking()
        self.advice = Advice(self._thinker, self.reached)

    def retry(self) -> None:
        """Take a wrong move back; otherwise start over."""
        if not self.is_refuted:
            self.reached, self.praise = self.puzzle.position, None
        self.stop_thinking()
        self.tried = None

    def advance(self, seconds: float) -> bool:
        """Let the defender reply. True if there is something new to see."""
        if self.tried is None or self._judging is None:
            return False
        self._waited += seconds
        if self._judging.has_failed:
            self.tried = None
            return True
        if self.is_refuted and not self._has_heard_verdict:
            self._has_heard_verdict = True
            self._cues.append(Cue.REFUSED)
        verdict = self.verdict
        if verdict is None or verdict.reply is None or self._waited < BEAT:
            return False
        self.reached, self.praise = self.position.play(verdict.reply), verdict
        self.tried = self._judging = None
        self._cues.append(Cue.RED)
        return True

    def stop_thinking(self) -> None:
        for job in (self._judging, self.advice and self.advice.job):
            if job:
                job.cancel()
        self._judging = self.advice = None
