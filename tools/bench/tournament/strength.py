"""How the levels fare against each other and against a child, and how fast they answer."""

import time
from collections.abc import Iterable
from itertools import pairwise
from math import sqrt
from random import Random
from statistics import fmean, median, pstdev

from game.logic.engine.opponents.level_settings import LEVEL_SETTINGS
from game.logic.engine.opponents.move_choice import choose
from game.logic.rules.board import BOARDS, Board, Square
from game.logic.rules.level import Level
from game.logic.rules.position import Position
from tools.bench.sparring import at_level, play_out, points, random_position
from tools.bench.tournament.arena import Arena, print_table


def ladder(arena: Arena) -> None:
    """Each level's share of the points against the one below, give or take two standard errors."""
    rows = (
        [higher.rung, *(_share(arena.match(board, higher, lower)) for board in BOARDS.values())]
        for lower, higher in pairwise(Level)
    )
    print_table(["Level", *BOARDS], rows)


def child(arena: Arena) -> None:
    """The share of its games that the scripted child wins when it opens."""
    rows = (
        [level.rung, *(f"{child_wins(arena, board, level):.0%}" for board in BOARDS.values())]
        for level in list(Level)[: Level.BEGINNER.rung]
    )
    print_table(["Against level", *BOARDS], rows)


def speed(arena: Arena) -> None:
    """CPU time of a reply, in each level's games against the one above."""
    rows = []
    for level, above in zip(LEVEL_SETTINGS, list(Level)[1:], strict=True):
        times = [_reply_times(arena, board, level, above) for board in BOARDS.values()]
        figures = (
            max(map(median, times)),
            max(ranked[len(ranked) * 99 // 100] for ranked in times),
            max(map(max, times)),
        )
        rows.append([level.rung, sum(map(len, times)), *(f"{1000 * s:.1f}" for s in figures)])
    print_table(["Level", "Replies", "Median ms", "99% ms", "Slowest ms"], rows)


def scripted_child(position: Position, chance: Random) -> Square:
    """Takes 9 wins in 10 and blocks half the threats; otherwise plays anywhere."""
    for side, alertness in ((position.to_move, 0.9), (1 - position.to_move, 0.5)):
        if (squares := list(position.threats(side))) and chance.random() < alertness:
            return chance.choice(squares)
    return chance.choice(position.empty_squares)


def child_wins(arena: Arena, board: Board, level: Level) -> float:
    chance = arena.chance("child", board.name, level)
    players = scripted_child, at_level(level)
    starts = (random_position(board, 0, chance) for _ in range(arena.games))
    return fmean(points(play_out(start, players, chance), 0) == 1 for start in starts)


def _share(games: Iterable[tuple[Position, int]]) -> str:
    """The error is that of a pair of games, which takes the opener's edge out of it."""
    scores = [points(game, side) for game, side in games]
    pairs = [fmean(pair) for pair in zip(scores[::2], scores[1::2], strict=True)]
    return f"{100 * fmean(pairs):.1f} ± {200 * pstdev(pairs) / sqrt(len(pairs)):.1f}"


def _reply_times(arena: Arena, board: Board, level: Level, other: Level) -> list[float]:
    times = []
    for game, side in arena.match(board, level, other)[: max(2, arena.games // 4)]:
        for count in range(side, len(game.moves), 2):
            start = time.process_time()
            choose(game.after(count), level, arena.seed)
            times.append(time.process_time() - start)
    return sorted(times)
