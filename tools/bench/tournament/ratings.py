"""Fits the opponents' ratings, and tries the players' rating on simulated players."""

import json
from itertools import combinations_with_replacement
from math import log
from random import Random
from statistics import fmean, median
from typing import NamedTuple

from game.logic.rating import (
    FIRST_RATING,
    RATINGS_FILE,
    Outcome,
    Strength,
    Strengths,
    expected_points,
    ratings_after,
    strengths_on,
)
from game.logic.rules.board import BOARDS, Board
from game.logic.rules.level import Level
from tools.bench.sparring import points
from tools.bench.tournament.arena import CUBE, Arena, is_slow, opener_share, print_table

FURTHEST_PAIR = 2  # In rungs. A player mostly meets opponents as near as that.
SWEEPS = 1500
SETTLED = 0.001  # Points. The fit ends when a sweep moves no rating further.
SLOPE = log(10) / 400
GREATEST_EDGE = 0.9  # So that even where the opener always wins, a win earns something.
SIMULATED_GAMES = 20
SAME_STRENGTH = 70  # Points. Of two levels so near, neither takes 60% from the other.


class Pairing(NamedTuple):
    opener: Level
    second: Level
    games: int
    share: float  # The opener's.


def ratings(arena: Arena) -> None:
    """Writes assets/ratings.json. Each cell is a rating, with what opening is worth."""
    fits = {name: fitted(_pairings(arena, board)) for name, board in BOARDS.items()}
    lines = (f"  {json.dumps(name)}: {json.dumps(_columns(fit))}" for name, fit in fits.items())
    RATINGS_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
    rows = (
        [level.rung, *(f"{fit[level].rating} ({fit[level].edge:.0%})" for fit in fits.values())]
        for level in Level
    )
    print_table(["Level", *BOARDS], rows)


def newcomers(arena: Arena) -> None:
    """After 20 games: the median error, and how often the suited level is near (or as strong)."""
    rows = (
        [level.rung, *(_convergence(arena, board, level) for board in BOARDS.values())]
        for level in Level
    )
    print_table(["As strong as", *BOARDS], rows)


def fitted(pairings: list[Pairing]) -> Strengths:
    """The most likely ratings. Each pair must have had both sides equally often."""
    rating = dict.fromkeys(Level, 0.0)

    def correction(level: Level) -> float:
        """Newton's step."""
        slope, curvature = 0.0, 1e-9
        for opener, second, games, share in pairings:
            sign = (opener is level) - (second is level)
            expected = expected_points(rating[opener] - rating[second])
            # One added draw keeps a clean sweep from meaning an endless lead.
            slope += sign * (games * share + 0.5 - (games + 1) * expected)
            curvature += sign**2 * (games + 1) * expected * (1 - expected)
        return max(-50, min(50, slope / curvature / SLOPE))

    def edge(level: Level) -> float:
        """What the openers took beyond their ratings, of the most that they could have."""
        taken = room = 0.0
        for opener, second, games, share in pairings:
            if level in (opener, second):
                expected = expected_points(rating[opener] - rating[second])
                taken += games * (share - expected)
                room += games * min(expected, 1 - expected)
        return round(max(0, min(GREATEST_EDGE, taken / room)), 2)

    for _ in range(SWEEPS):
        before = dict(rating)
        for level in Level:
            rating[level] += correction(level)
        if all(abs(rating[level] - before[level]) < SETTLED for level in Level):
            break
    rising = never_falling(list(rating.values()))
    return {
        level: Strength(round(FIRST_RATING + figure - rising[0]), edge(level))
        for level, figure in zip(Level, rising, strict=True)
    }


def never_falling(figures: list[float]) -> list[float]:
    """Each stretch that falls is replaced by its mean."""
    pools: list[list[float]] = []
    for figure in figures:
        pools.append([figure])
        while len(pools) > 1 and fmean(pools[-2]) > fmean(pools[-1]):
            pools[-2:] = [pools[-2] + pools[-1]]
    return [fmean(pool) for pool in pools for _ in pool]


def _pairings(arena: Arena, board: Board) -> list[Pairing]:
    pairings = []
    for lower, higher in combinations_with_replacement(Level, 2):
        apart = higher.rung - lower.rung
        if apart <= FURTHEST_PAIR and not is_slow(board, lower, higher):
            count = max(1, arena.games // (2 if apart == 1 else 10))
            for pair in dict.fromkeys([(lower, higher), (higher, lower)]):
                share = opener_share(arena.series(board, *pair, count))
                pairings.append(Pairing(*pair, count, share))
    return pairings


def _columns(fit: Strengths) -> dict[str, list[float]]:
    return {
        "ratings": [fit[level].rating for level in Level],
        "edges": [fit[level].edge for level in Level],
    }


def suited_level(rating: float, strengths: Strengths) -> Level:
    """The nearest in rating. Of equals, the lowest, or the highest once the player is past them."""

    def misfit(level: Level) -> tuple[float, int]:
        lead = rating - strengths[level].rating
        return abs(lead), -level.rung if lead > 0 else level.rung

    return min(Level, key=misfit)


def _convergence(arena: Arena, board: Board, level: Level) -> str:
    strengths, chance = strengths_on(board), arena.chance("newcomers", board.name, level)
    finals = [_final_rating(arena, board, level, chance) for _ in range(arena.games // 2)]
    error = median(abs(final - strengths[level].rating) for final in finals)
    suited = [suited_level(final, strengths) for final in finals]
    near = [abs(it.rung - level.rung) <= 1 for it in suited]
    equal = [abs(strengths[it].rating - strengths[level].rating) < SAME_STRENGTH for it in suited]
    fitting = map(any, zip(near, equal, strict=True))
    return f"{error:.0f}, {fmean(near):.0%} ({fmean(fitting):.0%})"


def _final_rating(arena: Arena, board: Board, player: Level, chance: Random) -> int:
    """Of a newcomer who plays like a level, opens in turn, and always meets the suited level."""
    strengths, rating = strengths_on(board), FIRST_RATING
    games: list[Outcome] = []
    for number in range(SIMULATED_GAMES):
        opponent, opens = suited_level(rating, strengths), number % 2 == 0
        pair = (player, opponent) if opens else (opponent, player)
        share = _opener_points(arena, board, pair, chance)
        games.append(Outcome(opponent, share if opens else 1 - share, opens))
        rating = ratings_after(games, strengths)[-1]
    return rating


def _opener_points(arena: Arena, board: Board, pair: tuple[Level, Level], chance: Random) -> float:
    """From a stock of real games that the fit has not seen, but for Master's on 4x4x4."""
    if is_slow(board, *pair):
        opener, second = (strengths_on(board)[level] for level in pair)
        edge = (opener.edge + second.edge) / 2
        return float(chance.random() < expected_points(opener.rating - second.rating, edge))
    if is_slow(board, max(pair, key=lambda level: level.rung)):
        stock = arena.series(board, *pair, arena.games // 2)
    else:
        is_near = abs(pair[0].rung - pair[1].rung) <= FURTHEST_PAIR
        thrift = (16 if is_near else 50) if board is CUBE else 6  # Its games take longest.
        size = max(1, arena.games // thrift)
        stock = arena.series(board, *pair, size, purpose="newcomers")
    return points(chance.choice(stock), 0)
