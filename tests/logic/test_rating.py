from dataclasses import replace

import pytest

from game.logic import rating
from game.logic.rating import (
    FIRST_RATING,
    LOWEST_RATING,
    Outcome,
    Strength,
    levels_on,
    ratings_after,
    strengths_on,
)
from game.logic.rules.board import BOARDS
from game.logic.rules.level import Level

EVEN = {level: Strength(200 + 200 * level.rung, edge=0.1) for level in Level}
UNMEASURED = replace(BOARDS["5x5"], name="6x6", side=6, row_length=5)


def games(level, *points):
    return [Outcome(level, share, number % 2 == 0) for number, share in enumerate(points)]


@pytest.mark.parametrize("board", [*BOARDS.values(), UNMEASURED], ids=lambda board: board.name)
def test_ratings_never_fall_up_the_ladder(board):
    strengths = strengths_on(board)
    ratings = [strengths[level].rating for level in Level]
    assert ratings == sorted(ratings) and ratings[0] == FIRST_RATING < ratings[-1]
    assert (strengths == strengths_on(UNMEASURED)) == (board is UNMEASURED)


@pytest.mark.parametrize("text", ["", "[]", '{"3x3": {"ratings": [1], "edges": [1]}}'])
def test_a_damaged_file_leaves_even_steps(text, tmp_path, monkeypatch):
    (tmp_path / "ratings.json").write_text(text)
    monkeypatch.setattr(rating, "RATINGS_FILE", tmp_path / "ratings.json")
    monkeypatch.setattr(rating, "_measured", rating._measured.__wrapped__)
    assert strengths_on(BOARDS["3x3"])[Level.THREE] == Strength(700)


def test_a_win_counts_for_more_as_second_player_and_against_a_better_opponent():
    wins = [(Level.ONE, True), (Level.ONE, False), (Level.TWO, False)]
    after = [ratings_after([Outcome(level, 1, opened)], EVEN)[0] for level, opened in wins]
    assert FIRST_RATING < after[0] < after[1] < after[2]


def test_a_newcomer_who_keeps_winning_climbs_rung_by_rung():
    played = []
    for level in list(Level)[:4]:
        played.append(Outcome(level, 1, level.rung % 2 == 1))
        assert abs(ratings_after(played, EVEN)[-1] - EVEN[level].rating - 200) <= 100


def test_even_results_settle_at_the_opponents_rating_and_a_long_run_wakes_it():
    even = games(Level.SIX, *[1, 0] * 100)
    settled = ratings_after(even, EVEN)
    assert all(abs(figure - 1400) < 25 for figure in settled[-20:])
    improved = ratings_after(even + games(Level.NINE, *[1] * 20), EVEN)
    assert improved[:200] == settled and improved[-1] > 2000


def test_losses_stop_at_the_floor():
    assert ratings_after(games(Level.ONE, *[0] * 50), EVEN)[-1] == LOWEST_RATING


@pytest.mark.parametrize(("board", "last_below_master"), [("3x3", 7), ("3x3x3", 4), ("4x4x4", 11)])
def test_a_board_offers_only_the_opponents_who_differ_there(board, last_below_master):
    assert [it.rung for it in levels_on(BOARDS[board])] == [*range(1, last_below_master + 1), 12]
