"""Which puzzle suits a player next, by how the earlier ones went."""

from collections.abc import Sequence
from enum import IntEnum

from .puzzles import Puzzle, PuzzleTheme


class Stars(IntEnum):
    """How a puzzle went."""

    FAILED = 0  # Left unsolved, after a wrong move or a hint.
    HINTED = 1
    SLIPPED = 2  # Solved without help, after a wrong move.
    CLEAN = 3


Results = Sequence[tuple[Puzzle, Stars]]  # The oldest first.

_EASIEST = 2.0
_HARDER = {
    PuzzleTheme.QUIET_MOVE: 1.5,
    PuzzleTheme.COUNTER_THREAT: 0.5,
    PuzzleTheme.ACROSS_PLANES: 0.5,
}
_STEPS = {Stars.CLEAN: 0.3, Stars.SLIPPED: -0.1, Stars.HINTED: -0.5, Stars.FAILED: -0.5}
_RECENT = 10  # Results that can mark a theme as weak.


def difficulty(puzzle: Puzzle) -> float:
    """In moves of a plain forcing win."""
    themes = sum(_HARDER.get(theme, 0) for theme in puzzle.themes)
    return puzzle.wins_in + themes + 0.5 * puzzle.is_defence


def suited_difficulty(results: Results) -> float:
    """A clean solve raises it, though never far above the puzzle that was solved."""
    aim = _EASIEST
    for puzzle, stars in results:
        hard, step = difficulty(puzzle), _STEPS[stars]
        if stars is Stars.CLEAN and hard > aim - 1:
            aim = max(aim, (aim + hard) / 2) + step
        elif stars is not Stars.CLEAN and hard < aim + 1:  # Failing far above it tells nothing.
            aim = max(_EASIEST, aim + step)
    return aim


def pick(choices: Sequence[Puzzle], results: Results) -> Puzzle | None:
    """The nearest in difficulty, leaning to themes that went badly and away from the last kind."""
    aim = suited_difficulty(results)
    latest = {theme: stars for puzzle, stars in results[-_RECENT:] for theme in puzzle.themes}
    weak = {theme for theme, stars in latest.items() if stars is not Stars.CLEAN}
    just_mastered = [(it.task, it.themes) for it, stars in results[-1:] if stars is Stars.CLEAN]

    def misfit(puzzle: Puzzle) -> float:
        is_same = (puzzle.task, puzzle.themes) in just_mastered
        return abs(difficulty(puzzle) - aim) + 0.4 * (is_same - bool(weak & set(puzzle.themes)))

    return min(choices, key=misfit, default=None)
