"""Time the coach: reviews of whole games, hints, and the judge of the puzzles.

python -m tools.bench_coach [--games N] [--puzzles N] [--seed N]
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from statistics import median
from time import process_time
from typing import TypeVar

from game.logic.coach.hints import hint
from game.logic.coach.judge import judge
from game.logic.coach.puzzles import Puzzle, load_puzzles
from game.logic.coach.review import review
from game.logic.engine.players import choose
from game.logic.rules.board import BOARDS, Board
from game.logic.rules.level import Level
from game.logic.rules.position import Position, Status

Answer = TypeVar("Answer")


def play_game(board: Board, chance: Random) -> Position:
    """A whole game from a random opening move, between two levels picked at random."""
    if board.has_free_square:
        board = board.with_free(chance.choice(board.squares))
    position, levels = Position(board), chance.choices(list(Level), k=2)
    position = position.play(chance.choice(position.empty_squares))
    while position.status is Status.PLAYING:
        choice = choose(position, levels[position.to_move], chance.getrandbits(32))
        position = position.play(choice.move)
    return position


def timed(work: Callable[[], Answer]) -> tuple[Answer, float]:
    """Processor time, so that other programs on the machine do not count."""
    start = process_time()
    return work(), process_time() - start


def review_times(games: Sequence[Position]) -> list[float]:
    return [timed(partial(list, review(game)))[1] for game in games]


def hint_times(games: Sequence[Position]) -> list[float]:
    positions = {game.after(count) for game in games for count in range(len(game.moves))}
    return [timed(partial(hint, position))[1] for position in positions]


def judge_times(puzzle: Puzzle) -> Iterator[float]:
    """Of every move, right or wrong, at each step of one solution."""
    position = puzzle.position
    for moves_left in range(puzzle.wins_in, 0, -1):
        for square in position.empty_squares:
            verdict, seconds = timed(partial(judge, position, square, moves_left))
            yield seconds
            if verdict.reply is not None:
                following = position.play_all((square, verdict.reply))
        position = following if moves_left > 1 else position


def report(what: str, seconds: Sequence[float]) -> None:
    ordered = sorted(seconds)
    figures = median(ordered), ordered[len(ordered) * 95 // 100], ordered[-1]
    print(f"{what:<18}{len(ordered):>7}", *(f"{each * 1000:>9.1f}" for each in figures), flush=True)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Time reviews, hints and the puzzles' judge.")
    parser.add_argument("--games", type=int, default=20, help="on each board")
    parser.add_argument("--puzzles", type=int, help="only the first so many")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args(arguments)
    print(f"{'ms':<18}{'count':>7}", *(f"{name:>9}" for name in ("median", "95%", "worst")))
    for board in BOARDS.values():
        chance = Random(f"{options.seed} {board.name}")
        games = [play_game(board, chance) for _ in range(options.games)]
        report(f"review {board.name}", review_times(games))
        report(f"hint {board.name}", hint_times(games))
    puzzles = load_puzzles()[: options.puzzles]
    report("judge", [seconds for puzzle in puzzles for seconds in judge_times(puzzle)])


if __name__ == "__main__":
    main()
