"""Measure the coach: the time of hints, reviews and verdicts, and what reviews explain.

python -m tools.bench.coach [SECTION ...] [--games N] [--puzzles N] [--seed N]
"""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from random import Random
from statistics import median
from time import process_time
from typing import TypeVar

from game.logic.coach.hints import hint
from game.logic.coach.puzzle_judge_and_clues import judge, judge_defence
from game.logic.coach.puzzles import Puzzle, load_puzzles
from game.logic.coach.review import Review, review
from game.logic.engine.analysis import analyse
from game.logic.engine.opponents.move_choice import MASTER, choose
from game.logic.engine.proof_store import BUCKET_RECORDS, BUCKETS, forget_proofs, proofs_of
from game.logic.engine.square_values import deepening_values
from game.logic.engine.values import Value
from game.logic.rules.board import BOARDS, Board
from game.logic.rules.level import NAMED_LEVELS, Level
from game.logic.rules.position import Position, Status
from tools.bench import sparring

Answer = TypeVar("Answer")
CUBE = BOARDS["4x4x4"]
CAREFUL_PLAYERS = (sparring.safe_at_random, sparring.simple_strong)


def play_game(board: Board, chance: Random) -> Position:
    """A whole game from a random opening move, between two levels picked at random."""
    if board.has_free_square:
        board = board.with_free(chance.choice(board.squares))
    position, levels = Position(board), chance.choices(NAMED_LEVELS, k=2)
    position = position.play(chance.choice(position.empty_squares))
    while position.status is Status.PLAYING:
        choice = choose(position, levels[position.to_move], chance.getrandbits(32))
        position = position.play(choice.move)
    return position


def timed(work: Callable[[], Answer]) -> tuple[Answer, float]:
    """Processor time, so that other programs on the machine do not count."""
    forget_proofs()
    start = process_time()
    return work(), process_time() - start


def review_times(games: Sequence[Position]) -> list[float]:
    return [timed(partial(review, game))[1] for game in games]


def hint_times(games: Sequence[Position]) -> list[float]:
    positions = {game.after(count) for game in games for count in range(len(game.moves))}
    return [timed(partial(hint, position))[1] for position in positions]


def judge_times(puzzle: Puzzle) -> Iterator[float]:
    """Of every move, right or wrong, at each step of one solution."""
    position = puzzle.position
    if puzzle.is_defence:
        yield from (timed(partial(judge_defence, position, at))[1] for at in position.empty_squares)
        return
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


def mixed(options: argparse.Namespace) -> None:
    for board in BOARDS.values():
        chance = Random(f"{options.seed} {board.name}")
        games = [play_game(board, chance) for _ in range(options.games)]
        report(f"review {board.name}", review_times(games))
        report(f"hint {board.name}", hint_times(games))


def careful(options: argparse.Namespace) -> None:
    """The hardest for the coach: long cube games with few slips, in which little is proved."""
    players = (sparring.simple_strong, sparring.at_level(Level.MASTER))
    chance = Random(f"{options.seed} careful")
    games = [sparring.play_out(Position(CUBE), players, chance) for _ in range(options.games)]
    report("review careful", review_times(games))
    report("hint careful", hint_times(games))


def puzzles(options: argparse.Namespace) -> None:
    chosen = load_puzzles()[: options.puzzles]
    report("judge", [seconds for puzzle in chosen for seconds in judge_times(puzzle)])


def losses(options: argparse.Namespace) -> None:
    """Cube games that a careful opener lost to Master: is the losing move named?"""
    for opener in CAREFUL_PLAYERS:
        games = list(islice(lost_games(opener, options.seed), options.games * 3 // 2))
        reviews, seconds = zip(*(timed(partial(review, game)) for game in games), strict=True)
        report("review lost", seconds)
        named = sum(map(names_the_losing_move, games, reviews))
        print(f"  {opener.__name__}: the losing move is named in {named} of {len(games)} games")


def memory(options: argparse.Namespace) -> None:
    """What study adds to a worker that has made one move. It must be the first section.

    The store is filled first, as hours would fill it, with positions that are never asked for.
    """
    import resource  # Not on Windows, where the other sections still run.

    choose(Position(CUBE), Level.MASTER, 0)
    start, chance = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, Random(options.seed)
    for _ in range(2 * BUCKETS * BUCKET_RECORDS):
        proofs_of(CUBE).add(tuple(chance.sample(CUBE.squares, 40)), Value.DRAW, 0)
    for game in (play_game(board, chance) for board in BOARDS.values()):
        review(game)
        for position in map(game.after, range(0, len(game.moves), 6)):
            hint(position)
            next((it for it in deepening_values(position) if it.nodes > 3_000_000), None)
    added = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - start
    print(f"study adds {added / (2**20 if sys.platform == 'darwin' else 2**10):.1f} MB")


def lost_games(opener: sparring.Player, seed: int) -> Iterator[Position]:
    players, chance = (opener, sparring.at_level(Level.MASTER)), Random(f"{seed} losses")
    while True:
        game = sparring.play_out(Position(CUBE), players, chance)
        if sparring.points(game, side=0) == 0:
            yield game


def names_the_losing_move(game: Position, done: Review) -> bool:
    """After it the opener is proved lost; after the better move Master proves no such thing."""
    if done.decisive is None or done.decisive % 2:
        return False
    judged = done.moves[done.decisive]
    if judged.after is not Value.LOSS or judged.better is None:
        return False
    return analyse(game.after(done.decisive).play(judged.better), MASTER).value is not Value.WIN


SECTIONS = {section.__name__: section for section in (memory, mixed, careful, puzzles, losses)}


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Measure hints, reviews and the puzzles' judge.")
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(SECTIONS))
    parser.add_argument(
        "--games", type=int, default=20, help="in a set; half as many again in losses"
    )
    parser.add_argument("--puzzles", type=int, help="only the first so many")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args(arguments)
    if unknown := [name for name in options.sections if name not in SECTIONS]:
        parser.error(f"there is no section {unknown[0]}")
    print(f"{'ms':<18}{'count':>7}", *(f"{name:>9}" for name in ("median", "95%", "worst")))
    for name in options.sections or SECTIONS:
        SECTIONS[name](options)


if __name__ == "__main__":
    main()
