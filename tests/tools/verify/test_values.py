from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from game.logic.engine import square_values as module
from game.logic.engine.square_values import SquareValue, square_values
from game.logic.engine.values import Value
from game.logic.rules.notation import parse_position
from tools.bench import values as bench_values
from tools.verify.cube_book import FlawError
from tools.verify.values import Replay, check_exact, check_line, sample

QUIET_LOSS = parse_position("4x4x4 2b2 1d4 3a2 1d1 1a3 4d1 2d3 4a1")
ONE_QUIET_MOVE_AWAY = parse_position("4x4x4 4d2 2d3 1a1 2a1 1b1")


@pytest.fixture
def hurried(monkeypatch):
    monkeypatch.setattr(module, "MOST_NODES", 150_000)
    monkeypatch.setattr(module, "KEPT_NODES", 20_000)


def bare_claim(square, value):
    return SquareValue(square, value, (square,))


def test_a_sample_of_the_proofs_holds_quiet_ones_included(hurried):
    replay = Replay()
    claims = list(sample(ONE_QUIET_MOVE_AWAY, 3, Random(0)))
    for claim in claims:
        replay.check(ONE_QUIET_MOVE_AWAY, claim)
    assert Value.LOSS in {claim.value for claim in claims}
    assert replay.tally["quiet moves and blocks"] > 0 and replay.tally["forcing wins"] > 50


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("4x4x4 1b1 4c2", "2a2", Value.WIN),
        ("4x4x4 1b1 4c2", "2a2", Value.LOSS),
        ("4x4x4 1b1 4c2", "2a2", Value.DRAW),
        ("4x4x4 1a1 4a1 1b1 4b1 1c1 4c1", "1d1", Value.LOSS),
        ("4x4x4 1a1 4a1 1b1 4b1 1a4 4c1", "1c1", Value.WIN),
    ],
)
def test_a_false_claim_on_the_cube_is_refused(text, name, value):
    position = parse_position(text)
    with pytest.raises(FlawError):
        Replay(2_000).check(position, bare_claim(position.board.square_named[name], value))


def test_small_boards_are_solved_again():
    position = parse_position("3x3 b2 b1")
    *_, picture = square_values(position)
    assert {claim.value for claim in picture.values()} == {Value.WIN, Value.DRAW}
    for square, claim in picture.items():
        check_exact(position, claim)
        with pytest.raises(FlawError):
            check_exact(position, bare_claim(square, Value.LOSS))


@pytest.mark.parametrize(
    "change", [{"moves": 2}, {"moves": None, "is_exact": True}, {"value": Value.LOSS}]
)
def test_a_line_must_end_as_it_says(change):
    position, claim = parse_position("3x3 a1 a2 b1 b2"), SquareValue(2, Value.WIN, (2,), moves=1)
    check_line(position, claim)
    with pytest.raises(FlawError):
        check_line(position, replace(claim, **change))


def test_the_benchmark_counts_the_proved_squares(hurried, capsys):
    bench_values.report("lost", [bench_values.timed_run(QUIET_LOSS)])
    assert "1 positions, 56 squares\n  proved 100.0%" in capsys.readouterr().out
    assert all(5 <= len(at.moves) <= 15 for at in islice(bench_values.mixed_positions(1), 3))
