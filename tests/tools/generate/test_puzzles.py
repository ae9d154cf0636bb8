import subprocess
import sys

import pytest

from game.logic.coach.puzzles import Task, load_puzzles, shipped_puzzles
from game.logic.rules.notation import parse_position
from tests.games import ROOT
from tools.generate.puzzles import __main__ as make_puzzles
from tools.generate.puzzles.examiner import Examiner
from tools.verify.puzzles import faults

QUOTAS = {
    "5x5-free": {(Task.WIN, None, 3): 1, (Task.DEFEND, None, 2): 1},
    "4x4x4": {(Task.WIN, "split", 2): 1, (Task.WIN, "one-plane", 3): 1},
}
ROUNDS = [(make_puzzles.in_careful_game, QUOTAS)]
FIRST_STEPS = make_puzzles.in_careless_game, {"3x3": {(Task.DEFEND, None, 1): 1}}


def test_it_writes_graded_puzzles_that_the_checker_passes(tmp_path, monkeypatch):
    (tmp_path / "released.txt").write_text("# A remark.\n3x3 b2 a2 | 3\n")
    monkeypatch.setattr(make_puzzles, "RELEASED", tmp_path / "released.txt")
    monkeypatch.setattr(make_puzzles, "ROUNDS", [*ROUNDS, FIRST_STEPS])
    make_puzzles.main([str(tmp_path / "puzzles.txt"), "--seed", "2"])
    puzzles = load_puzzles(tmp_path / "puzzles.txt")
    assert [puzzle.wins_in for puzzle in puzzles] == [1, 2, 2, 3, 3, 3]
    assert puzzles[3].key == "3x3 b2 a2"
    assert list(faults(puzzles)) == []


def test_every_released_puzzle_is_still_shipped_under_its_key():
    lines = make_puzzles.RELEASED.read_text().splitlines()
    released = {line for line in lines if not line.startswith("#")}
    shipped = {f"{it.key} | {it.wins_in}" for it in shipped_puzzles() if it.task is Task.WIN}
    assert len(released) == 240 and released <= shipped


def test_a_seed_gives_what_it_has_always_given_and_another_seed_does_not():
    first, other = (make_puzzles.make_puzzles(ROUNDS, seed) for seed in (1, 2))
    assert first != other
    assert [puzzle.key for puzzle in first] == [
        "5x5 free=d4 b3 b2 c3 a3 d2 d3 c4 b4 a4 c1 d5 a2 c5 c2 e4",
        "4x4x4 4d4 3c2 1d1 1a1 1a4 3d2 3b2 3c4 2b3 4d2 4b2 1d4 2d1 4a4 2c4 4d1 2d3 2a3 2c2 2a4",
        "5x5 free=c2 a2 c1 c3 b3 d4",
        "4x4x4 3c3 4d1 3c2 3c4 3b2 2d1 2c3 1d4 2d4 1d1 3d1 1a1",
    ]


def test_the_generator_knows_nothing_of_the_levels():
    code = "import sys, tools.generate.puzzles.__main__; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert "game.logic.engine.search.exact_solver" in loaded
    for name in ("opponents", "analysis", "search.large_boards"):
        assert f"game.logic.engine.{name}" not in loaded


def test_a_quota_that_cannot_be_met_is_reported(monkeypatch):
    monkeypatch.setattr(make_puzzles, "MOST_GAMES", 3)
    with pytest.raises(SystemExit, match="wanting"):
        make_puzzles.make_puzzles(
            [(make_puzzles.in_careful_game, {"3x3": {(Task.WIN, None, 9): 1}})], seed=1
        )


@pytest.mark.parametrize(
    ("line", "task", "moves"),
    [
        ("3x3 b2 a2", Task.WIN, 3),  # Many moves win.
        ("4x4x4 4a2 2c2 2a3 3b3 4b1 2c3 2b1 2d4 3c2", Task.WIN, 6),  # A quiet move is quicker.
        ("4x4x4 1a1 2b3 1d1 3c1 1a4", Task.DEFEND, 6),  # Many moves hold.
    ],
)
def test_an_unfit_position_is_passed_over(line, task, moves):
    examiner = Examiner(parse_position(line))
    assert not examiner.is_fit(examiner.described(task, moves))


@pytest.mark.parametrize(
    ("line", "is_sound"),
    [("4x4x4 1d1 4a4 1b1 2a1 2d2 2a4 2d4", False), ("4x4x4 4b4 2c2 4d1 2d2 4b2 1d4 4c3", True)],
)
def test_a_cube_defence_is_kept_only_if_it_is_proved_to_hold(line, is_sound):
    examiner = Examiner(parse_position(line))
    assert examiner.is_sound(examiner.defence()) == is_sound
