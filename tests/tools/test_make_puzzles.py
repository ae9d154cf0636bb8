import pytest

from game.logic.coach.puzzles import Puzzle, load_puzzles
from game.logic.rules.notation import parse_position
from tools import make_puzzles
from tools.check_puzzles import faults

QUOTAS = {"5x5-free": {2: 2, 3: 1}, "4x4x4": {2: 1, 3: 1}}


def test_it_writes_graded_puzzles_that_the_checker_passes(tmp_path, monkeypatch):
    monkeypatch.setattr(make_puzzles, "QUOTAS", QUOTAS)
    make_puzzles.main([str(tmp_path / "puzzles.txt"), "--seed", "2"])
    puzzles = load_puzzles(tmp_path / "puzzles.txt")
    assert [puzzle.wins_in for puzzle in puzzles] == [2, 2, 2, 3, 3]
    assert list(faults(puzzles)) == []


def test_the_seed_decides_the_puzzles():
    first, again, other = (make_puzzles.make_puzzles({"5x5": {2: 1}}, seed) for seed in (1, 1, 2))
    assert first == again != other


def test_a_quota_that_cannot_be_met_is_reported(monkeypatch):
    monkeypatch.setattr(make_puzzles, "MOST_GAMES", 3)
    with pytest.raises(SystemExit, match="wanting"):
        make_puzzles.make_puzzles({"3x3": {9: 1}}, seed=1)


def test_a_position_with_many_solutions_is_unfit():
    assert not make_puzzles.is_fit(Puzzle(parse_position("3x3 b2 a2"), 3))


def test_a_forcing_sequence_that_a_quiet_move_beats_is_unfit():
    assert not make_puzzles.is_fit(
        Puzzle(parse_position("4x4x4 4a2 2c2 2a3 3b3 4b1 2c3 2b1 2d4 3c2"), 6)
    )
