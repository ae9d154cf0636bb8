"""What the swap rule and a closed centre do to the opener's advantage on the cubes.

Under the swap rule the second player may take the first move over. A sensible one does so when
that move scores more than half, so a sensible opener picks the move that scores nearest to half.
"""

from collections import Counter
from collections.abc import Iterator
from statistics import fmean

from game.logic.engine.analysis import VALUE_ONLY, analyse
from game.logic.engine.values import Value
from game.logic.rules.board import BOARDS, Board, Square
from game.logic.rules.level import Level
from game.logic.rules.position import Position
from game.logic.rules.symmetry import canonical_key
from tools.bench.sparring import at_level, play_out, points
from tools.bench.tournament.arena import CUBE, Arena, print_table

SMALL_CUBE = BOARDS["3x3x3"]
CENTRE = SMALL_CUBE.square_at(1, 1, 1)
WORTH = {Value.WIN: 1.0, Value.DRAW: 0.5, Value.LOSS: 0.0}
LEVELS = (Level.THREE, Level.BEGINNER, Level.SEVEN, Level.INTERMEDIATE, Level.EXPERT)
RULES = {"Plain": (False, False), "Swap": (True, False)}  # Whether to swap, and to close.
SMALL_RULES = {**RULES, "Closed centre": (False, True), "Both": (True, True)}

Scores = dict[Square, float]  # For each kind of first move, the share of whoever plays on with it.


def equalisers(arena: Arena) -> None:
    """The share of the points for the player who makes the first move."""
    values = {
        at: analyse(Position(SMALL_CUBE, (at,)), VALUE_ONLY).value.opposite
        for at in SMALL_CUBE.squares
    }
    counts = Counter(values.values())
    print("First moves on 3x3x3:", ", ".join(f"{n} {value}" for value, n in counts.items()), "\n")
    exact = {move: WORTH[values[move]] for move in first_moves(SMALL_CUBE)}
    for board, rules in ((SMALL_CUBE, SMALL_RULES), (CUBE, RULES)):
        samples = [("Perfect play", exact, exact)] if board is SMALL_CUBE else []
        for level in LEVELS:
            known, fresh = (_scores(arena, board, level, use) for use in ("known", "fresh"))
            samples.append((f"Level {level.rung}", known, fresh))
        rows = ([title, *_cells(board, rules, known, fresh)] for title, known, fresh in samples)
        print_table([board.name, *map(board.square_name, first_moves(board)), *rules], rows)


def first_moves(board: Board) -> list[Square]:
    """One of each kind that the board's symmetries tell apart."""
    kinds = {canonical_key(Position(board, (move,))): move for move in reversed(board.squares)}
    return sorted(kinds.values())


def first_mover_share(known: Scores, fresh: Scores, swap: bool, closed: bool) -> float:
    """Both players decide by the known scores, and the fresh ones say what comes of it."""

    def share(scores: Scores, move: Square) -> float:
        return 1 - scores[move] if swap and known[move] > 0.5 else scores[move]

    allowed = [move for move in known if not (closed and move == CENTRE)]
    return share(fresh, max(allowed, key=lambda move: share(known, move)))


def _cells(
    board: Board, rules: dict[str, tuple[bool, bool]], known: Scores, fresh: Scores
) -> Iterator[str]:
    yield from (f"{fresh[move]:.0%}" for move in first_moves(board))
    yield from (f"{first_mover_share(known, fresh, *rule):.0%}" for rule in rules.values())


def _scores(arena: Arena, board: Board, level: Level, use: str) -> Scores:
    chance, players = arena.chance("equalisers", board.name, level, use), [at_level(level)] * 2
    games = range(max(1, arena.games // 4))
    return {
        move: fmean(points(play_out(Position(board, (move,)), players, chance), 0) for _ in games)
        for move in first_moves(board)
    }
