"""Two sections of the engine's benchmark: how much of the cube is proved, and how soon."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, islice
from random import Random
from statistics import fmean, median
from time import process_time

from game.logic.engine.bitboard import grid_of
from game.logic.engine.budget import Budget
from game.logic.engine.forcing import Forcing, shortest_win
from game.logic.engine.large_boards import DOUBT_NODES
from game.logic.engine.proof_search import ProofSearch
from game.logic.engine.square_values import Picture, square_values
from game.logic.engine.values import Value
from game.logic.rules.board import BOARDS
from game.logic.rules.level import Level
from game.logic.rules.position import Position

from .sparring import Player, at_level, simple_strong

MIXED_PLAYERS = (simple_strong, at_level(Level.EXPERT), at_level(Level.ELEVEN))
MOVES = range(5, 16)


@dataclass(frozen=True, slots=True)
class Run:
    position: Position
    picture: Picture  # The last one.
    times: list[float]  # Of each picture, and of the end.


def values(games: int) -> None:
    for title, positions in (
        ("simple_strong against Master", careful_positions(seed=1)),
        ("simple_strong, Expert and level 11", mixed_positions(seed=1)),
    ):
        report(title, [timed_run(position) for position in islice(positions, games // 2)])


def quiet(games: int) -> None:
    """The quiet search alone, where there is no forcing win."""
    grid, budget = grid_of(BOARDS["4x4x4"]), Budget()
    unforced = (position for position in mixed_positions(seed=1) if not shortest_win(position))
    nodes = [grid.node(position) for position in islice(unforced, games)]
    start = process_time()
    roots = (ProofSearch(Forcing(grid, budget)).search(node, DOUBT_NODES) for node in nodes)
    proved = sum(root.proved for root in roots)
    speed = budget.spent / (process_time() - start)
    print(f"wins proved in {proved} of {games} positions, at {speed:,.0f} nodes a second")


def careful_positions(seed: int) -> Iterator[Position]:
    """From the games that the coach's benchmark calls careful."""
    return _positions(seed, lambda _: (simple_strong, at_level(Level.MASTER)))


def mixed_positions(seed: int) -> Iterator[Position]:
    """These players guard more and attack less, which leaves less to prove."""
    return _positions(seed, lambda chance: chance.choices(MIXED_PLAYERS, k=2))


def timed_run(position: Position) -> Run:
    start = process_time()
    pictures = [(picture, process_time() - start) for picture in square_values(position)]
    return Run(position, pictures[-1][0], [*(at for _, at in pictures), process_time() - start])


def report(title: str, runs: list[Run]) -> None:
    squares = [found for run in runs for found in run.picture.values()]
    counts = Counter(found.value for found in squares)
    decided, whole = counts[Value.WIN] + counts[Value.LOSS], sum(bool(at.moves) for at in squares)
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


def _positions(seed: int, pairing: Callable[[Random], Sequence[Player]]) -> Iterator[Position]:
    """One from each game."""
    for game in count():
        chance = Random(f"{seed} careful {game}")
        players, length = pairing(chance), chance.choice(MOVES)
        position = Position(BOARDS["4x4x4"])
        while len(position.moves) < length and not position.is_over:
            position = position.play(players[position.to_move](position, chance))
        if not position.is_over:
            yield position
