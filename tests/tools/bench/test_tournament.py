from itertools import product

import pytest

from game.logic.rating import expected_points
from game.logic.rules.board import BOARDS
from game.logic.rules.level import Level
from tools.bench.tournament import arena
from tools.bench.tournament.arena import Arena
from tools.bench.tournament.equalisers import CENTRE, first_mover_share
from tools.bench.tournament.ratings import Pairing, fitted, never_falling


def test_the_fit_finds_the_ratings_that_made_the_results():
    pairings = [
        Pairing(one, other, 10_000, expected_points(100 * (one.rung - other.rung), 0.3))
        for one, other in product(Level, repeat=2)
        if abs(one.rung - other.rung) <= 2
    ]
    for level, strength in fitted(pairings).items():
        assert strength.rating == pytest.approx(300 + 100 * level.rung, abs=3)
        assert strength.edge == pytest.approx(0.3, abs=0.01)


def test_where_the_opener_all_but_always_wins_the_ratings_stay_close():
    """Level 1 wins 90% of the games that it opens, so the others take 55% in all."""
    pairs = product(Level, repeat=2)
    fit = fitted([Pairing(*pair, 1000, 0.9 if pair[0] is Level.ONE else 1) for pair in pairs])
    lead = fit[Level.MASTER].rating - fit[Level.ONE].rating
    assert expected_points(lead) == pytest.approx(0.55, abs=0.005)


def test_rungs_in_the_wrong_order_are_pooled():
    assert never_falling([0, 30, 40, 5, 50]) == [0, 25, 25, 25, 50]


def test_kept_games_are_not_played_again(tmp_path, monkeypatch):
    match = BOARDS["5x5-free"], Level.TWO, Level.ONE
    Arena(4, 0, tmp_path).match(*match)
    whole = Arena(8, 0).match(*match)
    assert Arena(8, 0, tmp_path).match(*match) == whole
    monkeypatch.delattr(arena, "play_out")
    assert Arena(8, 0, tmp_path).match(*match) == whole


def test_the_opener_picks_the_move_that_suits_the_rule():
    scores = {CENTRE: 0.9, 0: 0.6, 1: 0.3}
    rules = product((False, True), repeat=2)
    shares = [first_mover_share(scores, scores, swap, closed) for swap, closed in rules]
    assert shares == pytest.approx([0.9, 0.6, 0.4, 0.4])
