from itertools import count
from random import Random

import pytest

from game.logic.engine.budget import CancelledError
from game.logic.engine.opponents.level_settings import LEVEL_SETTINGS, Preference, preferred_squares
from game.logic.engine.opponents.move_choice import choose
from game.logic.engine.values import Value, own_moves
from game.logic.rules.board import BOARDS
from game.logic.rules.level import NAMED_LEVELS, Level
from game.logic.rules.notation import parse_position
from tests.reference import reference
from tools.bench.sparring import at_level, play_out, points, random_position, shortest_win
from tools.bench.tournament.arena import CUBE, Arena
from tools.bench.tournament.openings import success, three_corners
from tools.bench.tournament.preferences import preferred_share
from tools.bench.tournament.strength import child_wins

LOW, CAREFUL = list(LEVEL_SETTINGS)[:4], list(LEVEL_SETTINGS)[4:]


def share(text, level, squares, seeds=60):
    """How often a level picks one of these squares."""
    position = parse_position(text)
    moves = (choose(position, level, seed).move for seed in range(seeds))
    return sum(position.board.square_name(move) in squares.split() for move in moves) / seeds


@pytest.mark.parametrize("level", LOW)
def test_a_low_rung_overlooks_a_long_diagonal_more_than_a_straight_row(level):
    straight = share("4x4x4 1a1 3a2 1b1 4c2 1c1", level, "1d1", 200)
    long_diagonal = share("4x4x4 1a1 3a2 2b2 4c2 3c3", level, "4d4", 200)
    assert 0 < long_diagonal < straight


@pytest.mark.parametrize("level", CAREFUL)
def test_from_beginner_up_a_win_comes_first_and_then_a_block(level):
    assert share("4x4x4 1a1 3a2 2b2 4c2 3c3", level, "4d4", 10) == 1
    assert share("4x4x4 1a1 4a1 2b2 4b1 3c3 4c1", level, "4d4", 10) == 1


@pytest.mark.parametrize("level", LEVEL_SETTINGS)
def test_no_level_takes_a_square_that_is_of_no_use_to_either_side(level):
    text = "5x5 b1 c1 a2 a3 b2 c3"
    position = parse_position(text)
    assert not position.open_rows(0, through=0) and not position.open_rows(1, through=0)
    assert share(text, level, "a1") == 0


def test_beginner_falls_for_splits_and_intermediate_never_does():
    assert share("3x3 a1 b2 c3", Level.BEGINNER, "a3 c1") > 0
    assert share("3x3 a1 b2 c3", Level.INTERMEDIATE, "a3 c1") == 0


@pytest.mark.parametrize(("level", "sure"), [("beginner", 1), ("intermediate", 2), ("expert", 4)])
def test_a_named_level_sees_every_forcing_win_up_to_its_length(level, sure):
    for text, length, _ in reference("forcing"):
        if int(length) <= sure:
            assert choose(parse_position(text), Level(level), 0).value is Value.WIN, text
    for text, _, _ in reference("defence"):
        position = parse_position(text)
        line = shortest_win(position.play(choose(position, Level(level), 0).move))
        assert not line or own_moves(line) > sure, text


def test_on_guard_a_level_sees_a_danger_of_any_length():
    position = parse_position("4x4x4 3c3 2b2 4d1 3c2 4d3 4d4 1d4")  # After 3d3, it takes 17 moves.
    for seed in range(3):
        assert not shortest_win(position.play(choose(position, Level.EXPERT, seed).move))


def test_longer_wins_are_seen_less_often_but_there_is_no_horizon():
    def seen(lengths):
        texts = [text for text, length, _ in reference("forcing") if int(length) in lengths]
        cases = [(parse_position(text), seed) for text in texts for seed in range(5)]
        values = [choose(position, Level.SEVEN, seed).value for position, seed in cases]
        return values.count(Value.WIN) / len(values)

    assert 1 > seen(range(2, 4)) > seen(range(5, 20)) > 0


@pytest.mark.parametrize("level", LEVEL_SETTINGS)
def test_a_value_is_never_a_guess(level):
    cases = reference("exact")
    for text, value, _ in cases if level in NAMED_LEVELS else cases[level.rung % 2 :: 2]:
        assert choose(parse_position(text), level, 0).value in (value, Value.UNKNOWN), text


@pytest.mark.parametrize("level", LEVEL_SETTINGS)
def test_a_seed_repeats_its_move_and_other_seeds_vary_it(level):
    position = parse_position("4x4x4 1a1")
    moves = [choose(position, level, seed).move for seed in range(20)]
    assert moves == [choose(position, level, seed).move for seed in range(20)]
    assert len(set(moves)) > 1


def test_a_long_search_stops_when_told():
    asked, position = count(), parse_position("4x4x4 4a1 3b3 4a4 2b2 1a4")
    with pytest.raises(CancelledError):
        choose(position, Level.ELEVEN, 0, lambda: next(asked) >= 3)
    assert next(asked) == 4


@pytest.mark.parametrize("rung", range(3, 10))
def test_a_level_beats_the_one_two_below(rung):
    games = Arena(30, seed=0).match(CUBE, Level(str(rung)), Level(str(rung - 2)))
    assert sum(points(*game) for game in games) > 20


@pytest.mark.parametrize("name", BOARDS)
def test_a_child_mostly_beats_level_one(name):
    assert child_wins(Arena(100, seed=0), BOARDS[name], Level.ONE) >= 0.55


def test_three_corners_of_a_layer_are_a_recipe_only_against_the_low_levels():
    def wins(level, games):
        return success(three_corners(0), at_level(level), games, Random(0))

    assert wins(Level.BEGINNER, 25) > 0.5
    assert wins(Level.INTERMEDIATE, 25) <= 0.35
    assert wins(Level.EXPERT, 12) == 0


@pytest.mark.parametrize(
    ("preference", "text", "squares"),
    [
        (Preference.EDGES, "3x3 b1", "a2 c2 b3"),
        (Preference.CORNERS, "3x3x3 1a1", "1c1 1a3 1c3 3a1 3c1 3a3 3c3"),
        (Preference.MIDDLE, "3x3x3", "2b2"),
        (Preference.MIRRORS, "4x4x4 1b1", "4c4"),
        (Preference.MIRRORS, "3x3 b2", ""),
        (Preference.HUDDLES, "5x5 a1 e5", "b1 a2 b2"),
        (Preference.FOLLOWS, "5x5 a1 e5", "d4 e4 d5"),
        (Preference.LEAPS, "3x3 a1 b2", "c2 b3 c3"),
        (Preference.TOP_DOWN, "3x3 a1 b1 c1 b2", "a2 c2"),
        (Preference.THREATENS, "3x3 a1 b2", "b1 c1 a2 a3"),
        (Preference.DEFENDS, "5x5 a1 e4 b1", "c1 d1"),
        (Preference.SLANTS, "5x5 a1 e4", "b2 c3 d4"),
    ],
)
def test_the_squares_that_a_preference_likes(preference, text, squares):
    position = parse_position(text)
    liked = preferred_squares(preference, position)
    assert set(map(position.board.square_name, liked)) == set(squares.split())


def test_each_preference_shows_in_its_owners_moves():
    chance = Random(0)
    starts = [random_position(CUBE, 2, chance) for _ in range(6)]
    games = [play_out(start, [at_level(Level.BEGINNER)] * 2, chance) for start in starts]
    positions = [game.after(n) for game in games for n in range(2, len(game.moves))]
    quiet = [one for one in positions if not (one.threats(0) or one.threats(1))][:40]
    moves = {
        level: [(one, choose(one, level, 0).move) for one in quiet] for level in LEVEL_SETTINGS
    }
    for level, settings in LEVEL_SETTINGS.items():
        shares = [
            preferred_share(settings.preference, moves[other])
            for other in LEVEL_SETTINGS
            if other is not level
        ]
        assert (
            preferred_share(settings.preference, moves[level]) > sum(shares) / len(shares) + 0.1
        ), level
