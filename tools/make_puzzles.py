"""Write assets/puzzles.txt: the released puzzles, and more from seeded games.

python -m tools.make_puzzles [--seed N] [FILE]
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from random import Random

from game.logic.coach.puzzles import (
    PUZZLE_FILE,
    Puzzle,
    PuzzleTheme,
    Task,
    format_puzzle,
    format_puzzles,
)
from game.logic.rules.board import BOARDS, Board
from game.logic.rules.notation import parse_position
from game.logic.rules.symmetry import canonical_key
from tools.puzzles.examiner import Examiner
from tools.puzzles.games import calm_positions

RELEASED = Path(__file__).parent / "puzzles" / "released.txt"
MOST_GAMES = 20_000  # On one board, before a quota is given up.

Kind = tuple[Task, PuzzleTheme | None, int]  # With the length of the win. None takes any theme.
Quota = Mapping[Kind, int]


def kinds(task: Task, theme: PuzzleTheme | None, counts: Mapping[int, int]) -> dict[Kind, int]:
    return {(task, theme, moves): count for moves, count in counts.items()}


_FIVE_SQUARE = (
    kinds(Task.WIN, None, {2: 3, 3: 5, 4: 5})
    | kinds(Task.WIN, PuzzleTheme.QUIET_MOVE, {3: 4, 4: 4})
    | kinds(Task.WIN, PuzzleTheme.COUNTER_THREAT, {3: 2, 4: 2})
    | kinds(Task.DEFEND, None, {2: 8, 3: 8, 4: 5})
)
QUOTAS: Mapping[str, Quota] = {
    "3x3x3": kinds(Task.WIN, None, {2: 4, 3: 6}),
    "5x5": _FIVE_SQUARE,
    "5x5-free": _FIVE_SQUARE,
    "4x4x4": kinds(Task.WIN, PuzzleTheme.SPLIT, {2: 8})
    | kinds(Task.WIN, PuzzleTheme.ONE_PLANE, {3: 10, 4: 12, 5: 8})
    | kinds(Task.WIN, PuzzleTheme.ACROSS_PLANES, {3: 10, 4: 10, 5: 8})
    | kinds(Task.WIN, PuzzleTheme.QUIET_MOVE, {3: 8, 4: 16})
    | kinds(Task.WIN, PuzzleTheme.COUNTER_THREAT, {3: 3, 4: 8, 5: 11})
    | kinds(Task.DEFEND, None, {2: 14, 3: 18, 4: 18, 5: 12, 6: 6}),
}


def released_puzzles() -> list[Puzzle]:
    lines = RELEASED.read_text(encoding="utf-8").splitlines()
    columns = (line.split("|") for line in lines if not line.startswith("#"))
    return [
        Examiner(parse_position(line)).described(Task.WIN, int(moves)) for line, moves in columns
    ]


def make_puzzles(
    quotas: Mapping[str, Quota], seed: int, kept: Sequence[Puzzle] = ()
) -> list[Puzzle]:
    """Shortest first; among those, by board, then by how hard the first move is to see."""
    puzzles = list(kept)
    for name, quota in quotas.items():
        puzzles += _puzzles_on(BOARDS[name], quota, Random(f"{seed} {name}"), kept)
    return sorted(puzzles, key=_difficulty)


def _puzzles_on(
    board: Board, quota: Quota, chance: Random, kept: Sequence[Puzzle]
) -> Iterator[Puzzle]:
    """At most one from each game, as two would share their ideas."""
    wanted = Counter(quota)
    seen = {canonical_key(it.position) for it in kept if it.position.board.name == board.name}
    for _ in range(MOST_GAMES):
        for position in reversed(list(calm_positions(board, chance))):
            examiner = Examiner(position)
            puzzle = examiner.candidate(
                any(theme is PuzzleTheme.QUIET_MOVE for _, theme, _ in +wanted)
            )
            kind = _wanted_kind(puzzle, wanted) if puzzle else None
            if puzzle and kind and canonical_key(position) not in seen and examiner.is_fit(puzzle):
                seen.add(canonical_key(position))
                wanted[kind] -= 1
                print(format_puzzle(puzzle), flush=True)
                yield puzzle
                break
        if not wanted.total():
            return
    raise SystemExit(f"{MOST_GAMES} games of {board.name} left these wanting: {dict(+wanted)}")


def _wanted_kind(puzzle: Puzzle, wanted: Quota) -> Kind | None:
    """The rarer theme, which is the later one, is served first."""
    served = ((puzzle.task, theme, puzzle.wins_in) for theme in (*reversed(puzzle.themes), None))
    return next((kind for kind in served if wanted.get(kind)), None)


def _difficulty(puzzle: Puzzle) -> tuple[int, int, bool, int, str]:
    """A quiet move is harder to see than a threat, and so is a move on a crowded board."""
    board, is_quiet = puzzle.position.board, PuzzleTheme.QUIET_MOVE in puzzle.themes
    rank = ("3x3", "3x3x3", "5x5", "5x5-free", "4x4x4").index(board.name)
    return puzzle.wins_in, rank, is_quiet, len(puzzle.position.moves), puzzle.key


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Generate the puzzles.")
    parser.add_argument("file", nargs="?", type=Path, default=PUZZLE_FILE)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args(arguments)
    puzzles = make_puzzles(QUOTAS, options.seed, released_puzzles())
    options.file.write_text(format_puzzles(puzzles), encoding="utf-8", newline="\n")
    print(f"{len(puzzles)} puzzles written to {options.file}")


if __name__ == "__main__":
    main()
