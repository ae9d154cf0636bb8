from collections import Counter
from itertools import count, pairwise
from random import Random

import pytest

from game.logic.engine.budget import Budget, CancelledError
from game.logic.engine.opponents import move_choice
from game.logic.engine.opponents.move_choice import choose, toughest_defences
from game.logic.engine.search.bitboard import grid_of
from game.logic.engine.search.forcing import Forcing
from game.logic.engine.search.proof_search import ProofSearch
from game.logic.engine.values import Value
from game.logic.rules.board import BOARDS
from game.logic.rules.level import NAMED_LEVELS, Level
from game.logic.rules.notation import parse_position
from game.logic.rules.position import Status
from game.logic.rules.symmetry import canonical_key
from tests.brute_force import quiet_positions
from tests.logic.coaching import exact_value
from tests.reference import reference
from tools.bench import sparring

LOWER_LEVELS = [level for level in NAMED_LEVELS if level is not Level.MASTER]


@pytest.mark.parametrize("level", NAMED_LEVELS)
@pytest.mark.parametrize("name", BOARDS)
def test_no_level_passes_over_a_win_or_a_block(level, name):
    positions = quiet_positions(name, range(3, 20 if name == "4x4x4" else 8), 100)
    threatened = [position for position in positions if position.threats(1 - position.to_move)]
    assert threatened
    for position in threatened[:8]:
        threats = position.threats(1 - position.to_move)
        assert choose(position, level, 0).move in threats
        ignored = position.play(min(set(position.empty_squares) - set(threats)))
        choice = choose(ignored, level, 0)
        assert choice.move in threats
        assert choice.value is Value.WIN


@pytest.mark.parametrize("level", NAMED_LEVELS)
@pytest.mark.parametrize("name", BOARDS)
def test_seeds_vary_the_games(level, name):
    if level is Level.MASTER and name == "4x4x4":
        players = (sparring.at_level(level), sparring.at_level(Level.EXPERT))
    else:
        players = (sparring.at_level(level),) * 2
    start = sparring.random_position(BOARDS[name], 0, Random(0))
    assert len({sparring.play_out(start, players, Random(seed)) for seed in range(3)}) > 1


@pytest.mark.parametrize("level", NAMED_LEVELS)
def test_a_tied_position_gets_a_move_and_is_a_draw(level):
    for text, status in reference("ties"):
        position = parse_position(text)
        if status == Status.TIED:
            choice = choose(position, level, 0)
            assert choice.move in position.empty_squares
            assert choice.value is Value.DRAW


def test_each_level_makes_fewer_mistakes_than_the_one_below():
    cases = [(parse_position(text), right.split()) for text, _, right in reference("exact")]
    mistakes = [
        sum(one.board.square_name(choose(one, level, 0).move) not in right for one, right in cases)
        for level in LOWER_LEVELS
    ]
    assert all(lower > higher > 0 for lower, higher in pairwise(mistakes))


@pytest.mark.parametrize("text", ["5x5 c1 a2 b2 a3", "4x4x4 1a1 2b2 1d4 4a1 2c3"])
def test_a_cancelled_search_stops_at_once_and_changes_no_later_answer(text):
    position = parse_position(text)
    before = choose(position, Level.MASTER, 7)
    for questions in (0, 1, 5):
        asked = count()
        with pytest.raises(CancelledError):
            choose(position, Level.MASTER, 7, lambda: next(asked) >= questions)  # noqa: B023
        assert next(asked) == questions + 1
    assert choose(position, Level.MASTER, 7) == before


@pytest.mark.parametrize("name", ["3x3", "3x3x3", "5x5", "5x5-free"])
def test_master_gets_at_least_what_the_position_is_worth(name):
    worth = {Value.WIN: 1, Value.DRAW: 0.5, Value.LOSS: 0}
    for seed, start in enumerate(quiet_positions(name, range(5), 8)):
        players = [sparring.at_level(Level.EXPERT)] * 2
        players[start.to_move] = sparring.at_level(Level.MASTER)
        finished = sparring.play_out(start, players, Random(seed))
        assert sparring.points(finished, start.to_move) >= worth[exact_value(start)]


def defences(position, value=Value.LOSS):
    forcing = Forcing(grid_of(position.board), Budget())
    return toughest_defences(position, value, forcing, Random(0))


def test_against_its_own_book_no_position_after_six_moves_has_a_chance_over_an_eighth():
    opener = sparring.unvarying(sparring.at_level(Level.MASTER), seed=0)
    start = parse_position("4x4x4")
    positions, chances = {0: start}, {0: 1}
    for _ in range(3):
        later = Counter()
        for key, chance in chances.items():
            position = positions[key].play(opener(positions[key], None))
            moves = defences(position)
            for after in map(position.play, moves):
                positions[canonical_key(after)] = after
                later[canonical_key(after)] += chance / len(moves)
        chances = later
    assert sum(chances.values()) == pytest.approx(1)
    assert max(chances.values()) <= 1 / 8


def test_as_second_player_master_plays_each_of_its_toughest_defences():
    position = parse_position("4x4x4 1a1")
    moves = (choose(position, Level.MASTER, seed).move for seed in range(8))
    played = {canonical_key(position.play(move)) for move in moves}
    assert played == {canonical_key(position.play(move)) for move in defences(position)}
    assert len(played) > 1


def test_only_a_defence_that_has_scored_in_games_may_have_a_refutation(monkeypatch):
    position = parse_position("4x4x4 1d4 2c3 1d1 3c2 4d1")

    def is_refuted(move):
        node = grid_of(position.board).node(position.play(move))
        forcing = Forcing(grid_of(position.board), Budget())
        return ProofSearch(forcing).search(node, 10_000).proved

    assert any(map(is_refuted, defences(position)))
    monkeypatch.setattr(move_choice, "tried_score", lambda after: None)
    assert not any(map(is_refuted, defences(position, Value.UNKNOWN)))
