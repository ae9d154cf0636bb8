"""Measure the computer players: reply times, memory and match results. Every game is seeded."""

import argparse
import gc
import sys
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import fmean

from game.logic.engine.books import BOOK_MOVES, book_of
from game.logic.engine.opponents.move_choice import choose
from game.logic.engine.search.bitboard import squares_in
from game.logic.rules.board import BOARDS, Square
from game.logic.rules.level import NAMED_LEVELS, Level
from game.logic.rules.notation import parse_position
from game.logic.rules.position import Position
from tools.bench import sparring
from tools.bench.sparring import Player, at_level, play_out, points, random_position
from tools.bench.values import quiet, values

CUBE = BOARDS["4x4x4"]
SMALL_BOARDS = [board for board in BOARDS.values() if board is not CUBE]
EXACT_POSITIONS = Path(__file__).parents[2] / "tests" / "positions" / "exact.txt"
Game = tuple[Position, int]  # Where it starts, and the side that the measured player takes.


class Timed:
    """A player that keeps the time of each reply."""

    def __init__(self, player: Player | None = None) -> None:
        self._player = player or at_level(Level.MASTER)
        self.wall: list[float] = []
        self.cpu: list[float] = []

    def __call__(self, position: Position, chance: Random) -> Square:
        wall, cpu = time.perf_counter(), time.process_time()
        move = self._player(position, chance)
        self.wall.append(time.perf_counter() - wall)
        self.cpu.append(time.process_time() - cpu)
        return move

    def report(self, title: str) -> None:
        times = f"wall {_spread(self.wall)}; CPU {_spread(self.cpu)}"
        print(f"{title}, {len(self.wall)} replies, ms as mean/median/99%/slowest: {times}")


def memory(games: int) -> None:
    """Run first, as the peak is that of the whole process."""
    import resource  # Not on Windows, where the other sections still run.

    boards, total = list(BOARDS.values()), 5 * games
    players = [at_level(Level.MASTER), at_level(Level.EXPERT)]
    for number in range(1, total + 1):
        chance = Random(number)
        start = random_position(boards[number % len(boards)], 0, chance)
        play_out(start, chance.sample(players, 2), chance)
        if number % games == 0:
            gc.collect()
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
            megabytes = peak / (1e6 if sys.platform == "darwin" else 1e3)
            print(f"{number} games: peak {megabytes:.0f} MB, {sys.getallocatedblocks()} blocks")


def small(games: int) -> None:
    for board in SMALL_BOARDS:
        master = Timed()
        starts = [(random_position(board, 0, Random(seed)), seed % 2) for seed in range(games)]
        _match(f"{board.name} against Expert", master, at_level(Level.EXPERT), starts)
        master.report("  in those games")
        master = Timed()
        for chance in map(Random, range(5 * games)):
            master(random_position(board, chance.randrange(9), chance), chance)
        master.report("  after 0 to 8 random moves")


def cold(games: int) -> None:
    """The first reply of a new process, which also builds the tables and reads the book."""
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for board in BOARDS.values():
            master = Timed()
            for chance in map(Random, range(games // 10)):
                moves = 0 if board is CUBE else chance.randrange(9)
                start = random_position(board, moves, chance)
                wall, cpu = pool.submit(_time_one_reply, start).result()
                master.wall += wall
                master.cpu += cpu
            master.report(board.name)


def opening(games: int) -> None:
    master = Timed()
    for defender in (
        sparring.careless,
        sparring.safe_at_random,
        sparring.threatening,
        sparring.simple_strong,
    ):
        _match(f"against {defender.__name__}", master, defender, [(Position(CUBE), 0)] * games)
    master.report("inside the proof")


def second(games: int) -> None:
    master, starts, strong = Timed(), [(Position(CUBE), 1)] * games, sparring.simple_strong
    _match("against safe_at_random", master, sparring.safe_at_random, starts)
    _match("against simple_strong", master, strong, 2 * starts)
    master.report("outside the proof")
    _match("baseline: simple_strong against itself", strong, strong, starts)


def bookless(games: int) -> None:
    """From positions of the proof, leaving out those in which the move is a forced block."""
    keys = sorted(book_of(CUBE).entries())
    Random(0).shuffle(keys)
    free = (position for position in map(_position_of, keys) if not position.threats(1))
    master = Timed()
    starts = [(next(free), 0) for _ in range(games)]
    covered = BOOK_MOVES.pop(CUBE.name)
    _match("against simple_strong", master, sparring.simple_strong, starts)
    BOOK_MOVES[CUBE.name] = covered
    master.report("without the book")


def mistakes(_games: int) -> None:
    text = EXACT_POSITIONS.read_text(encoding="utf-8")
    lines = [line.split("|") for line in text.splitlines() if not line.startswith("#")]
    cases = [(parse_position(line), right.split()) for line, _, right in lines]
    for level in NAMED_LEVELS:
        wrong = sum(
            position.board.square_name(choose(position, level, seed=0).move) not in right
            for position, right in cases
        )
        print(f"{level}: {wrong} wrong moves in {len(cases)} positions")


def mcts(games: int) -> None:
    from tools.bench import rivals

    master, rival = Timed(), Timed(rivals.mcts)
    starts = [(Position(BOARDS["5x5"]), game % 2) for game in range(games // 5)]
    _match("5x5 against MCTS", master, rival, starts)
    master.report("  Master")
    rival.report("  MCTS")
    print(f"  Master takes 1/{fmean(rival.cpu) / fmean(master.cpu):.0f} of its CPU time")


def negamax(games: int) -> None:
    from tools.bench import rivals

    master, rival = Timed(), Timed(rivals.negamax)
    _match("opening 4x4x4 against negamax", master, rival, [(Position(CUBE), 0)] * (games // 4))
    master.report("  Master")
    rival.report("  negamax")


def _match(title: str, player: Player, opponent: Player, games: Iterable[Game]) -> None:
    results = []
    for seed, (start, side) in enumerate(games):
        players = (opponent, player) if side else (player, opponent)
        results.append(points(play_out(start, players, Random(seed)), side))
    won, drawn, lost = map(results.count, (1, 0.5, 0))
    print(f"{title}: won {won}, drew {drawn}, lost {lost}; {fmean(results):.1%} of the points")


def _time_one_reply(position: Position) -> tuple[list[float], list[float]]:
    master = Timed()
    master(position, Random(0))
    return master.wall, master.cpu


def _position_of(key: int) -> Position:
    defender, opener = map(squares_in, divmod(key, 1 << len(CUBE.squares)))
    return Position(CUBE).play_all(at for pair in zip(opener, defender, strict=True) for at in pair)


def _spread(seconds: list[float]) -> str:
    ranked = sorted(seconds)
    figures = fmean(ranked), ranked[len(ranked) // 2], ranked[len(ranked) * 99 // 100], ranked[-1]
    return "/".join(f"{1000 * figure:.1f}" for figure in figures)


OWN: list[Callable[[int], None]] = [
    memory,
    small,
    cold,
    opening,
    second,
    bookless,
    mistakes,
    quiet,
    values,
]
SECTIONS = {section.__name__: section for section in (*OWN, mcts, negamax)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    choices = f"any of {', '.join(SECTIONS)} (default: all but the last two, which need rivals)"
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=choices)
    parser.add_argument("--games", type=int, default=200, help="in a match; at least 10")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.sections if name not in SECTIONS]:
        parser.error(f"there is no section {unknown[0]}")
    if arguments.games < 10:
        parser.error("--games must be at least 10")
    for section in [SECTIONS[name] for name in arguments.sections] or OWN:
        print(f"== {section.__name__}", flush=True)
        section(arguments.games)


if __name__ == "__main__":
    main()
