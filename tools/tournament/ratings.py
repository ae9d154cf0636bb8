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
    suited_level,
)
from game.logic.rules.board import BOARDS, Board
from game.logic.rules.level import Level

from ..sparring import points
from .arena import CUBE, Arena, is_slow, opener_share, print_table

FURTHEST_PAIR = 2  # In rungs. A player mostly meets opponents as near as that.
SWEEPS = 1500
SLOPE = log(10) / 400
SIMULATED_GAMES = 20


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
        [level.rung, *(f"{fit[level].rating} ({fit[level].edge})" for fit in fits.values())]
        for level in Level
    )
    print_table(["Level", *BOARDS], rows)


def newcomers(arena: Arena) -> None:
    """After 20 games: the median error, and how often the suited level is within one rung."""
    rows = (
        [level.rung, *(_convergence(arena, board, level) for board in BOARDS.values())]
        for level in Level
    )
    print_table(["As strong as", *BOARDS], rows)


def fitted(pairings: list[Pairing]) -> Strengths:
    """The most likely ratings and edges. Rungs that come out in the wrong order are pooled."""
    rating, edge = dict.fromkeys(Level, 0.0), dict.fromkeys(Level, 0.0)

    def correction(weighted: list[tuple[Pairing, float]]) -> float:
        """Newton's step for a figure that counts so much towards the opener's lead in each."""
        slope, curvature = 0.0, 1e-9
        for (opener, second, games, share), weight in weighted:
            lead = rating[opener] - rating[second] + (edge[opener] + edge[second]) / 2
            expected = expected_points(lead)
            # One added draw keeps a clean sweep from meaning an endless lead.
            slope += weight * (games * share + 0.5 - (games + 1) * expected)
            curvature += weight**2 * (games + 1) * expected * (1 - expected)
        return max(-50, min(50, slope / curvature / SLOPE))

    for _ in range(SWEEPS):
        for level in Level:
            own = [(p, p.opener is level, p.second is level) for p in pairings if level in p[:2]]
            rating[level] += correction([(p, opens - replies) for p, opens, replies in own])
            edge[level] += correction([(p, (opens + replies) / 2) for p, opens, replies in own])
    rising = never_falling(list(rating.values()))
    return {
        level: Strength(round(FIRST_RATING + figure - rising[0]), round(edge[level]))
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


def _columns(fit: Strengths) -> dict[str, list[int]]:
    return {
        "ratings": [fit[level].rating for level in Level],
        "edges": [fit[level].edge for level in Level],
    }


def _convergence(arena: Arena, board: Board, level: Level) -> str:
    strengths, chance = strengths_on(board), arena.chance("newcomers", board.name, level)
    finals = [_final_rating(arena, board, level, chance) for _ in range(arena.games // 2)]
    error = median(abs(final - strengths[level].rating) for final in finals)
    near = fmean(abs(suited_level(final, strengths).rung - level.rung) <= 1 for final in finals)
    return f"{error:.0f}, {near:.0%}"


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
        lead = opener.rating - second.rating + (opener.edge + second.edge) / 2
        return float(chance.random() < expected_points(lead))
    if is_slow(board, max(pair, key=lambda level: level.rung)):
        stock = arena.series(board, *pair, arena.games // 2)
    else:
        is_near = abs(pair[0].rung - pair[1].rung) <= FURTHEST_PAIR
        thrift = (16 if is_near else 50) if board is CUBE else 6  # Its games take longest.
        size = max(1, arena.games // thrift)
        stock = arena.series(board, *pair, size, purpose="newcomers")
    return points(chance.choice(stock), 0)
