"""Write assets/puzzles.txt: the released puzzles, and more from seeded games.

python -m tools.generate.puzzles [--seed N] [FILE]
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from random import Random

from game.logic.coach.puzzles import (
    PUZZLE_FILE,
    Puzzle,
    Task,
    Theme,
    format_puzzle,
    format_puzzles,
)
from game.logic.rules.board import BOARDS, Board
from game.logic.rules.notation import parse_position
from game.logic.rules.symmetry import canonical_key
from tools.generate.puzzles.examiner import LONGEST, Examiner, slope
from tools.generate.puzzles.games import calm_positions, careless_positions

RELEASED = Path(__file__).parent / "released.txt"
MOST_DEFENCE_PIECES = 12
MOST_GAMES = 50_000  # On one board, before a quota is given up.

Kind = tuple[Task, Theme | None, int]  # With the length of the win. None takes any theme.
Quota = Mapping[Kind, int]
Search = Callable[[Board, Random, Quota], Iterator[Puzzle]]  # The fit puzzles in one game.
Round = tuple[Search, Mapping[str, Quota]]  # With a quota for each board.


def in_careful_game(board: Board, chance: Random, wanted: Quota) -> Iterator[Puzzle]:
    with_quiet_wins = any(theme == "quiet-move" for _, theme, _ in wanted)
    longest = max(LONGEST, *(moves for _, _, moves in wanted))
    for position in reversed(list(calm_positions(board, chance))):
        examiner = Examiner(position, longest)
        puzzle = examiner.candidate(with_quiet_wins)
        if puzzle and _wanted_kind(puzzle, wanted) and examiner.is_fit(puzzle):
            yield puzzle


def in_careless_game(board: Board, chance: Random, wanted: Quota) -> Iterator[Puzzle]:
    for examiner in map(Examiner, careless_positions(board, chance)):
        puzzle = examiner.first_step()
        is_fit = puzzle and _wanted_kind(puzzle, wanted) and examiner.is_fit(puzzle)
        if puzzle and is_fit and examiner.is_sound(puzzle):
            yield puzzle


def sound_defences(board: Board, chance: Random, wanted: Quota) -> Iterator[Puzzle]:
    """They are rare, so only the start of a game is examined, which is quick."""
    for position in calm_positions(board, chance):
        if len(position.moves) > MOST_DEFENCE_PIECES:
            return
        examiner = Examiner(position, max(moves for _, _, moves in wanted))
        puzzle = examiner.defence()
        if puzzle and _wanted_kind(puzzle, wanted) and examiner.is_sound(puzzle):
            yield puzzle


def kinds(task: Task, theme: Theme | None, counts: Mapping[int, int]) -> dict[Kind, int]:
    return {(task, theme, moves): count for moves, count in counts.items()}


_FIVE_SQUARE = (
    kinds(Task.WIN, None, {2: 3, 3: 5, 4: 5})
    | kinds(Task.WIN, "quiet-move", {3: 4, 4: 4})
    | kinds(Task.WIN, "counter-threat", {3: 2, 4: 2})
    | kinds(Task.DEFEND, None, {2: 8, 3: 8, 4: 5})
)
QUOTAS: Mapping[str, Quota] = {
    "3x3x3": kinds(Task.WIN, None, {2: 4, 3: 6}),
    "5x5": _FIVE_SQUARE,
    "5x5-free": _FIVE_SQUARE,
    "4x4x4": kinds(Task.WIN, "split", {2: 8})
    | kinds(Task.WIN, "one-plane", {3: 10, 4: 12, 5: 8})
    | kinds(Task.WIN, "across-planes", {3: 10, 4: 10, 5: 8})
    | kinds(Task.WIN, "quiet-move", {3: 8, 4: 16})
    | kinds(Task.WIN, "counter-threat", {3: 3, 4: 8, 5: 11})
    # These prove unsound and are left out. Without them, other games would give the wins.
    | kinds(Task.DEFEND, None, {2: 14, 3: 18, 4: 18, 5: 12, 6: 6}),
}
FIRST_STEPS: Mapping[str, Quota] = {
    "3x3": kinds(Task.WIN, None, {1: 16, 2: 8}) | kinds(Task.DEFEND, None, {1: 16, 2: 8}),
    "5x5": kinds(Task.WIN, None, {1: 8}),
    "5x5-free": kinds(Task.WIN, None, {1: 8}),
    "3x3x3": kinds(Task.WIN, None, {1: 8}) | kinds(Task.DEFEND, None, {1: 8}),
    "4x4x4": kinds(Task.WIN, None, {1: 8}) | kinds(Task.DEFEND, None, {1: 8}),
}
# Progress is stored under a puzzle's position. More puzzles are a new round, which moves no others.
ROUNDS: Sequence[Round] = (
    (in_careful_game, QUOTAS),
    (in_careless_game, FIRST_STEPS),
    (in_careful_game, {"5x5-free": kinds(Task.WIN, None, {7: 4})}),  # To fill a pack.
    (sound_defences, {"4x4x4": kinds(Task.DEFEND, None, {2: 8, 3: 8, 4: 8})}),
    (sound_defences, {"4x4x4": kinds(Task.DEFEND, None, {5: 5})}),  # To fill a pack.
)


def released_puzzles() -> list[Puzzle]:
    lines = RELEASED.read_text(encoding="utf-8").splitlines()
    columns = (line.split("|") for line in lines if not line.startswith("#"))
    return [
        Examiner(parse_position(line)).described(Task.WIN, int(moves)) for line, moves in columns
    ]


def make_puzzles(rounds: Sequence[Round], seed: int, kept: Sequence[Puzzle] = ()) -> list[Puzzle]:
    """Shortest first; among those, by board, then by how hard the first move is to see."""
    puzzles = list(kept)
    for search, quotas in rounds:
        for name, quota in quotas.items():
            puzzles += _puzzles_on(BOARDS[name], search, quota, Random(f"{seed} {name}"), puzzles)
    return sorted((it for it in puzzles if Examiner(it.position).is_sound(it)), key=_difficulty)


def _puzzles_on(
    board: Board, search: Search, quota: Quota, chance: Random, kept: Sequence[Puzzle]
) -> list[Puzzle]:
    """At most one from each game, as two would share their ideas."""
    wanted, found = Counter(quota), []
    seen = {canonical_key(it.position) for it in kept if it.position.board.name == board.name}
    for _ in range(MOST_GAMES):
        for puzzle in search(board, chance, +wanted):
            kind = _wanted_kind(puzzle, wanted)
            if kind and canonical_key(puzzle.position) not in seen:
                seen.add(canonical_key(puzzle.position))
                wanted[kind] -= 1
                print(format_puzzle(puzzle), flush=True)
                found.append(puzzle)
                break
        if not wanted.total():
            return found
    raise SystemExit(f"{MOST_GAMES} games of {board.name} left these wanting: {dict(+wanted)}")


def _wanted_kind(puzzle: Puzzle, wanted: Quota) -> Kind | None:
    """The rarer theme, which is the later one, is served first."""
    served = ((puzzle.task, theme, puzzle.wins_in) for theme in (*reversed(puzzle.themes), None))
    return next((kind for kind in served if wanted.get(kind)), None)


def _difficulty(puzzle: Puzzle) -> tuple[int, int, bool, int, int, str]:
    """A quiet move is harder to see than a threat, and so are a slant and a crowded board."""
    board, is_quiet = puzzle.position.board, "quiet-move" in puzzle.themes
    rank = ("3x3", "3x3x3", "5x5", "5x5-free", "4x4x4").index(board.name)
    slant = sum(slope(puzzle.position))
    return puzzle.wins_in, rank, is_quiet, slant, len(puzzle.position.moves), puzzle.key


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Generate the puzzles.")
    parser.add_argument("file", nargs="?", type=Path, default=PUZZLE_FILE)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args(arguments)
    puzzles = make_puzzles(ROUNDS, options.seed, released_puzzles())
    options.file.write_text(format_puzzles(puzzles), encoding="utf-8", newline="\n")
    print(f"{len(puzzles)} puzzles written to {options.file}")


if __name__ == "__main__":
    main()
