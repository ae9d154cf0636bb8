"""One go at a puzzle, against the longest defence."""

from collections.abc import Callable
from contextlib import suppress
from enum import IntEnum
from functools import partial

from ..logic.coach.clues import Clue, defending_clue, winning_clue
from ..logic.coach.judge import Ruling, Verdict, judge, judge_conversion, judge_defence
from ..logic.coach.picking import Stars
from ..logic.coach.puzzles import Puzzle, Task
from ..logic.engine.budget import ShouldStop
from ..logic.rules.board import Square
from ..logic.rules.errors import InputError
from ..logic.rules.notation import parse_square
from ..logic.rules.position import Position
from ..logic.rules.series import Colour
from ..storage.training import Bookmark
from .cues import Cue, move_cue
from .opponent import BEAT
from .thinker import Job, Thinker


class Degree(IntEnum):
    """How much of the hint is on show."""

    NONE = 0
    PLANE = 1  # On a flat board, a row.
    SQUARE = 2
    LINE = 3


class PuzzleAttempt:
    def __init__(
        self,
        puzzle: Puzzle,
        thinker: Thinker,
        cues: list[Cue],
        bookmark: Bookmark,
        on_change: Callable[[Bookmark], None],
        on_solved: Callable[[Stars], None],
    ) -> None:
        self.puzzle, self._thinker, self._cues = puzzle, thinker, cues
        self._on_change, self._on_solved = on_change, on_solved
        self.reached = _resumed(puzzle, bookmark.moves)  # By right moves, and the replies to them.
        self.stars = bookmark.stars
        self.tried: Square | None = None  # Made on the board, but not yet judged right.
        self.praise: Verdict | None = None  # Of the last right move.
        self.degree = Degree.NONE
        self.is_solved = False
        self._judging: Job[Verdict] | None = None
        self._hinting: Job[Clue] | None = None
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
    def coach_has_failed(self) -> bool:
        return any(job.has_failed for job in (self._judging, self._hinting) if job)

    @property
    def can_hint(self) -> bool:
        return self.tried is None and (self.degree < Degree.LINE or self.coach_has_failed)

    @property
    def can_undo(self) -> bool:
        return not self.is_solved and self.position != self.puzzle.position

    def take(self, square: Square) -> None:
        if self.tried is not None or square not in self.reached.empty_squares:
            self._cues.append(Cue.REFUSED)
            return
        self.stop_thinking()
        self.tried, self._waited, self._has_heard_verdict = square, 0.0, False
        if self.position.winning_rows:
            self._solve()
        else:
            self._sound_move(Colour.BLUE, square)
            self._judging = self._thinker.ask(self._judgement(square))

    def ask_for_hint(self) -> None:
        """One degree more."""
        if self._hinting is None or self.coach_has_failed:
            self.stop_thinking()
            moves = self.moves_left if self.puzzle.task is Task.WIN else None
            self._hinting = self._thinker.ask(
                partial(defending_clue, self.reached)
                if self.puzzle.is_defence
                else partial(winning_clue, self.reached, moves)
            )
        self.degree = Degree(min(self.degree + 1, Degree.LINE))
        self.count_as_hinted()

    def count_as_hinted(self) -> None:
        if not self.is_solved:
            self._earn_at_most(Stars.HINTED)

    def undo(self) -> None:
        """Take back the solver's last move, and the reply to it."""
        if self.can_undo:
            self._go_back_to(self.reached.after(-2) if self.tried is None else self.reached)

    def retry(self) -> None:
        """Take a wrong move back; otherwise start over."""
        if self.can_undo:
            self._go_back_to(self.reached if self.is_refuted else self.puzzle.position)

    def advance(self, seconds: float) -> bool:
        """Hear the verdict, and let Red reply. True if there is something new to see."""
        if self.tried is None or self._judging is None or self._has_heard_verdict:
            return False
        self._waited += seconds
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
            self._cues.append(Cue.REFUSED)
            if verdict.ruling is not Ruling.UNPROVED:
                self._earn_at_most(Stars.SLIPPED)
        self._has_heard_verdict = True
        return True

    def stop_thinking(self) -> None:
        for job in (self._judging, self._hinting):
            if job:
                job.cancel()
        self._judging = self._hinting = None
        self.degree = Degree.NONE

    def _judgement(self, square: Square) -> Callable[[ShouldStop], Verdict]:
        if self.puzzle.task is Task.WIN:
            return partial(judge, self.reached, square, self.moves_left)
        rule = judge_defence if self.puzzle.is_defence else judge_conversion
        return partial(rule, self.reached, square)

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
        self._cues.append(Cue.SOLVED)
        self._on_solved(self.stars)

    def _go_back_to(self, position: Position) -> None:
        self.stop_thinking()
        self.reached, self.tried, self.praise = position, None, None
        self._save()

    def _earn_at_most(self, stars: Stars) -> None:
        self.stars = min(self.stars, stars)
        self._save()

    def _save(self) -> None:
        made = self.reached.moves[len(self.puzzle.position.moves) :]
        self._on_change(Bookmark(" ".join(map(self.reached.board.square_name, made)), self.stars))

    def _sound_move(self, colour: Colour, square: Square) -> None:
        self._cues.append(move_cue(colour, self.reached.board.coordinates(square)[0]))


def _resumed(puzzle: Puzzle, moves: str) -> Position:
    """The start, unless the stored moves leave the solver on turn with a move to spare."""
    start, names = puzzle.position, moves.split()
    is_in_time = puzzle.task is not Task.WIN or len(names) < 2 * puzzle.wins_in
    with suppress(InputError):
        position = start.play_all(parse_square(start.board, name) for name in names)
        if is_in_time and position.to_move == start.to_move and not position.is_over:
            return position
    return start
