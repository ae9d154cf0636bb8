"""A player's rating on one board, and the opponents who differ there.

Ratings are Elo points: 200 more take about three games in four. The opponents' ratings are fixed,
and come from assets/ratings.json, which `python -m tools.bench.tournament ratings` writes.
"""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from .. import ASSETS
from .rules.board import Board
from .rules.level import Level

RATINGS_FILE = ASSETS / "ratings.json"
FIRST_RATING = 400  # Level 1's on every board, and a new player's.
LOWEST_RATING = 100
USUAL_GAP = 150  # Between two rungs, on a board that was never measured.
LEAST_GAP = 10  # Opponents who are closer than this are one player.
# The step is the most that one game can move a rating. It starts wide, so that a strong newcomer
# can climb the widest gap in a win. It shrinks when results go both ways, and grows in a long run.
WIDEST_STEP_IN_GAPS, LEAST_STEP = 1.8, 32
SETTLING, WAKING, LONG_RUN = 0.8, 1.25, 3


class Outcome(NamedTuple):
    """One game, as the player had it."""

    level: Level
    points: float  # 0, 0.5 or 1.
    opened: bool


@dataclass(frozen=True, slots=True)
class Strength:
    rating: int
    edge: float = 0  # How far opening decides a game at this level: from 0, not at all, to 1.


Strengths = Mapping[Level, Strength]


def strengths_on(board: Board) -> Strengths:
    """The twelve opponents' ratings, which never fall up the ladder."""
    even = {level: Strength(FIRST_RATING + USUAL_GAP * (level.rung - 1)) for level in Level}
    return _measured().get(board.name, even)


def levels_on(board: Board) -> list[Level]:
    """Those who differ in strength there, weakest first. Of equals, the highest stands for all."""
    strengths, levels = strengths_on(board), [Level.MASTER]
    for level in reversed(Level):
        if strengths[levels[0]].rating - strengths[level].rating >= LEAST_GAP:
            levels.insert(0, level)
    return levels


def expected_points(lead: float, edge: float = 0) -> float:
    """In a game, for the side that is so many points the stronger. The edge is minus if second.

    What the opener gains the second player loses, so a rating holds for both sides in turn.
    """
    even: float = 1 / (1 + 10 ** (-lead / 400))
    return even + edge * min(even, 1 - even)


def ratings_after(games: Iterable[Outcome], strengths: Strengths) -> list[int]:
    """The player's rating after each game, oldest first."""
    ratings = []
    rating: float = FIRST_RATING
    gap = max(strengths[above].rating - strengths[it].rating for it, above in pairwise(Level))
    step = widest = max(LEAST_STEP, WIDEST_STEP_IN_GAPS * gap)
    run, was_better = 0, True
    for level, points, opened in games:
        opponent = strengths[level]
        edge = opponent.edge if opened else -opponent.edge
        surprise = points - expected_points(rating - opponent.rating, edge)
        run = run + 1 if (surprise > 0) == was_better else 0
        was_better = surprise > 0
        step = min(widest, _next_step(step, run, surprise))
        rating = max(LOWEST_RATING, rating + step * surprise)
        ratings.append(round(rating))
    return ratings


def _next_step(step: float, run: int, surprise: float) -> float:
    if run == 0:
        return max(LEAST_STEP, step * SETTLING)
    # A run of easy wins is no sign that the player has changed.
    return step * WAKING if run >= LONG_RUN and abs(surprise) > 0.3 else step


@cache
def _measured() -> dict[str, Strengths]:
    """Nothing if the file is lost or damaged, which must not keep anybody from playing."""
    try:
        boards = json.loads(RATINGS_FILE.read_text(encoding="utf-8"))
        return {
            name: {
                level: Strength(int(rating), float(edge))
                for level, rating, edge in zip(Level, fit["ratings"], fit["edges"], strict=True)
            }
            for name, fit in boards.items()
        }
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return {}
