"""Two sections of the engine's benchmark: how much of the cube is proved, and how soon."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, islice
from random import Random
from statistics import fmean, median
from time import process_time

from game.logic.engine.budget import Budget
from game.logic.engine.proof_store import forget_proofs
from game.logic.engine.search.bitboard import grid_of, squares_in
from game.logic.engine.search.forcing import Forcing
from game.logic.engine.search.large_boards import REFUTATION_NODES
from game.logic.engine.search.proof_search import ProofSearch
from game.logic.engine.square_values import Picture, square_values
from game.logic.engine.values import Value
from game.logic.rules.board import BOARDS
from game.logic.rules.level import Level
from game.logic.rules.position import Position
from tools.bench.sparring import at_level, shortest_win, simple_strong

MIXED_PLAYERS = (simple_strong, at_level(Level.EXPERT), at_level(Level.ELEVEN))
MOVES = range(5, 16)


@dataclass(frozen=True, slots=True)
class Run:
    position: Position
    picture: Picture  # The last one.
    times: list[float]  # Of each picture, and of the end.


def values(games: int) -> None:
    positions = islice(mixed_positions(seed=1), games // 2)
    report("simple_strong, Expert and level 11", [timed_run(position) for position in positions])


def quiet(games: int) -> None:
    """The quiet search alone, where there is no forcing win."""
    grid, budget = grid_of(BOARDS["4x4x4"]), Budget()
    unforced = (position for position in mixed_positions(seed=1) if not shortest_win(position))
    nodes = [grid.node(position) for position in islice(unforced, games)]
    start = process_time()
    roots = (ProofSearch(Forcing(grid, budget)).search(node, REFUTATION_NODES) for node in nodes)
    proved = sum(root.proved for root in roots)
    speed = budget.spent / (process_time() - start)
    print(f"wins proved in {proved} of {games} positions, at {speed:,.0f} nodes a second")


def mixed_positions(seed: int) -> Iterator[Position]:
    """One from each game, among players who guard more than they attack, so little is plain."""
    for game in count():
        chance = Random(f"{seed} careful {game}")
        players, length = chance.choices(MIXED_PLAYERS, k=2), chance.choice(MOVES)
        position = Position(BOARDS["4x4x4"])
        while len(position.moves) < length and not position.is_over:
            position = position.play(players[position.to_move](position, chance))
        if not position.is_over:
            yield position


def endgame_positions(seed: int, left: range = range(14, 25)) -> Iterator[Position]:
    """Random play that shuns threats and gives no short win away, so that many rows stay open."""
    grid = grid_of(BOARDS["4x4x4"])
    forcing = Forcing(grid, Budget())
    for game in count():
        chance, position = Random(f"{seed} endgame {game}"), Position(grid.board)
        for _ in range(len(position.empty_squares) - max(chance.choices(left, k=3))):
            node = grid.node(position)
            moves, threats = squares_in(node[2]), grid.threat_moves(node)
            moves.sort(key=lambda move: chance.random() + (threats >> move & 1) / 2)
            if (move := next(forcing.safe_among(node, moves, within=3), None)) is None:
                break
            position = position.play(move)
            if position.is_over:
                break
        else:
            yield position


def timed_run(position: Position) -> Run:
    forget_proofs()
    start = process_time()
    pictures = [(picture, process_time() - start) for picture in square_values(position)]
    return Run(position, pictures[-1][0], [*(at for _, at in pictures), process_time() - start])


def report(title: str, runs: list[Run]) -> None:
    squares = [found for run in runs for found in run.picture.values()]
    counts = Counter(found.value for found in squares)
    ends = (run.position.play_all(at.line) for run in runs for at in run.picture.values())
    decided, whole = (
        counts[Value.WIN] + counts[Value.LOSS],
        sum(bool(it.winning_rows) for it in ends),
    )
    print(f"{title}: {len(runs)} positions, {len(squares)} squares")
    print(f"  proved {1 - counts[Value.UNKNOWN] / len(squares):.1%}, {counts[Value.WIN]} to win")
    print(f"  whole lines for {whole} of {decided} wins and losses")
    print("  proved by move:", *(f"{moves}: {_share(runs, moves)}" for moves in MOVES), sep="  ")
    for name, index in (("first picture", 0), ("finished", -1)):
        times = [1000 * run.times[index] for run in runs]
        print(f"  {name}: median {median(times):.0f} ms, slowest {max(times):.0f} ms of CPU")
    print(f"  at most {max(len(run.times) - 1 for run in runs)} pictures")


def _share(runs: list[Run], moves: int) -> str:
    pictures = [run.picture for run in runs if len(run.position.moves) == moves]
    proved = [at.value is not Value.UNKNOWN for picture in pictures for at in picture.values()]
    return f"{fmean(proved):.0%}" if proved else "-"
