"""Write assets/puzzles.txt, from positions met in games between the computer's levels.

python -m tools.make_puzzles [--seed N] [FILE]
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path
from random import Random

from game.logic.coach.hints import hint
from game.logic.coach.judge import judge
from game.logic.coach.lines import is_whole, threats_after
from game.logic.coach.puzzles import PUZZLE_FILE, Puzzle, format_puzzles
from game.logic.engine.analysis import Limit, analyse
from game.logic.engine.bitboard import grid_of
from game.logic.engine.budget import ASK_EVERY, Budget, CancelledError, ShouldStop
from game.logic.engine.players import choose
from game.logic.engine.solver import Solver
from game.logic.engine.values import Value, own_moves
from game.logic.rules.board import BOARDS, Board, Square
from game.logic.rules.level import Level
from game.logic.rules.notation import format_position
from game.logic.rules.position import Position, Side, Status
from game.logic.rules.symmetry import Key, canonical_key

Quota = Mapping[int, int]  # For each length of win, how many puzzles.

QUOTAS: Mapping[str, Quota] = {
    "3x3x3": {2: 12, 3: 14},
    "5x5": {2: 8, 3: 12, 4: 12, 5: 10, 6: 5},
    "5x5-free": {2: 8, 3: 12, 4: 12, 5: 11, 6: 8, 7: 2},
    "4x4x4": {2: 14, 3: 18, 4: 18, 5: 16, 6: 15, 7: 15, 8: 12, 9: 6},
}
MOST_SOLUTIONS = 2  # First moves that win in time.
MOST_STEPS = 60  # Positions that a solver can reach by accepted moves.
MOST_NODES = 25_000  # For any one verdict, so that the judge answers within a second.
MOST_GAMES = 50_000  # On one board, before a quota is given up.
PLAYERS = (Level.BEGINNER, Level.INTERMEDIATE, Level.EXPERT)
STRAY_MOVES = 0.15  # The share of moves made at random, without which the games repeat.


def make_puzzles(quotas: Mapping[str, Quota], seed: int) -> list[Puzzle]:
    """Shortest wins first; among those, by board, then by how hard the first move is to see."""
    graded = []
    for rank, (name, quota) in enumerate(quotas.items()):
        for puzzle in _puzzles_on(BOARDS[name], quota, Random(f"{seed} {name}")):
            graded.append(((puzzle.wins_in, rank, *_difficulty(puzzle)), puzzle))
    return [puzzle for _, puzzle in sorted(graded, key=lambda pair: pair[0])]


def _puzzles_on(board: Board, quota: Quota, chance: Random) -> Iterator[Puzzle]:
    """At most one from each game, as two would share their ideas."""
    wanted = Counter(quota)
    seen: set[Key] = set()
    for _ in range(MOST_GAMES):
        fresh = {canonical_key(position): position for position in _game(board, chance)}
        candidates = [_candidate(position) for key, position in fresh.items() if key not in seen]
        seen.update(fresh)
        for puzzle in sorted(filter(None, candidates), key=lambda puzzle: -puzzle.wins_in):
            if wanted[puzzle.wins_in] and is_fit(puzzle):
                wanted[puzzle.wins_in] -= 1
                print(f"{format_position(puzzle.position)}: a win in {puzzle.wins_in}", flush=True)
                yield puzzle
                break
        if not wanted.total():
            return
    raise SystemExit(f"{MOST_GAMES} games of {board.name} left these wanting: {dict(+wanted)}")


def _game(board: Board, chance: Random) -> Iterator[Position]:
    """The positions of one game in which neither side has a threat."""
    if board.has_free_square:
        board = board.with_free(chance.choice(board.squares))
    position, levels = Position(board), chance.choices(PLAYERS, k=2)
    while position.status is Status.PLAYING:
        calm = not (position.threats(0) or position.threats(1))
        if calm and len(position.moves) >= board.row_length:
            yield position
        if calm and chance.random() < STRAY_MOVES:
            move = chance.choice(position.empty_squares)
        else:
            move = choose(position, levels[position.to_move], chance.getrandbits(32)).move
        position = position.play(move)


def _candidate(position: Position) -> Puzzle | None:
    limit = Limit(search=0, detail=MOST_NODES, most=MOST_NODES, any_move=True)
    found = analyse(position, limit)
    is_won = found.value is Value.WIN and is_whole(position, found.line)
    return Puzzle(position, own_moves(found.line)) if is_won else None


def is_fit(puzzle: Puzzle) -> bool:
    """N is exact, the solutions are few, and all verdicts and hints on the way are quick."""
    grid = grid_of(puzzle.position.board)
    try:
        solver = Solver(grid, Budget(_after(MOST_NODES)))
        if solver.wins(grid.node(puzzle.position), puzzle.wins_in - 1):
            return False
        return _plays_well(puzzle)
    except CancelledError:
        return False


def _plays_well(puzzle: Puzzle) -> bool:
    steps = [puzzle]
    seen: set[frozenset[tuple[Square, Side]]] = set()
    while steps and len(seen) < MOST_STEPS:
        step = steps.pop()
        replies = _solutions(step)
        if step is puzzle and len(replies) > MOST_SOLUTIONS:
            return False
        if hint(step.position, _after(MOST_NODES)).move not in replies:
            return False
        for move, reply in replies.items():
            if reply is not None and step.wins_in > 2:
                position = step.position.play_all((move, reply))
                if (key := frozenset(position.owners.items())) not in seen:
                    seen.add(key)
                    steps.append(Puzzle(position, step.wins_in - 1))
    return not steps


def _solutions(puzzle: Puzzle) -> dict[Square, Square | None]:
    """Each move that the judge accepts, with its reply."""
    verdicts = {
        move: judge(puzzle.position, move, puzzle.wins_in, _after(MOST_NODES))
        for move in puzzle.position.empty_squares
    }
    return {move: verdict.reply for move, verdict in verdicts.items() if verdict.accepted}


def _difficulty(puzzle: Puzzle) -> tuple[bool, int]:
    """A quiet first move is harder to see than a threat, and so is a move on a crowded board."""
    position = puzzle.position
    return not threats_after(position, hint(position).move), len(position.moves)


def _after(nodes: int) -> ShouldStop:
    """Stops a search by the work done, not by the clock, so every machine finds the same."""
    questions = count()
    return lambda: next(questions) * ASK_EVERY > nodes


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Generate the puzzles.")
    parser.add_argument("file", nargs="?", type=Path, default=PUZZLE_FILE)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args(arguments)
    puzzles = make_puzzles(QUOTAS, options.seed)
    options.file.write_text(format_puzzles(puzzles), encoding="utf-8", newline="\n")
    print(f"{len(puzzles)} puzzles written to {options.file}")


if __name__ == "__main__":
    main()
