import pytest

from game.logic.coach.puzzles import Puzzle, Task, format_puzzles, shipped_puzzles
from game.logic.rules.board import BOARDS
from game.logic.rules.notation import parse_position
from game.logic.rules.planes import planes_of
from tests.reference import reference
from tools.verify.puzzles import Referee, faults, main, planes, symmetries


def puzzle(line, wins_in, task=Task.WIN, *themes):
    return Puzzle(parse_position(line), wins_in, task, themes)


def test_a_sample_of_the_shipped_puzzles_passes():
    assert list(faults([each for each in shipped_puzzles() if each.wins_in <= 4][1::25])) == []


@pytest.mark.parametrize("board", ["3x3x3", "4x4x4"])
def test_it_finds_the_same_planes_as_the_rules(board):
    assert planes(board) == {frozenset(plane.squares) for plane in planes_of(BOARDS[board])}


def test_the_referee_agrees_with_the_reference_solver():
    for line, value, _ in reference("exact"):
        if line.startswith("3x3"):
            assert Referee(parse_position(line)).wins_within(5) == (value == "win"), line


@pytest.mark.parametrize(("board", "count"), [("3x3x3", 48), ("5x5", 8), ("4x4x4", 192)])
def test_it_finds_all_the_symmetries(board, count):
    assert len(symmetries(board)) == count


@pytest.mark.parametrize(
    ("puzzles", "fault"),
    [
        ([puzzle("3x3 b2 a2", 2)], "some defence stops a win in 2"),
        ([puzzle("3x3 b2 a1", 4)], "some defence stops a win in 4"),
        ([puzzle("3x3 b2 a2", 4)], "there is a win in fewer than 4"),
        ([puzzle("3x3 b2 a2", 3, Task.WIN, "split")], "its themes are: none"),
        ([puzzle("3x3 b2 a2 a1", 2)], "it starts with a threat"),
        ([puzzle("4x4x4 1a1", 2, Task.DEFEND)], "the danger is not a forcing win in 2"),
        ([puzzle("3x3 b2 a2", 3, Task.DEFEND)], "the defender has a forcing win"),
        ([puzzle("4x4x4 1a1 2b3 1d1 3c1 1a4", 6, Task.DEFEND)], "moves hold"),
        (
            [puzzle("4x4x4 2c2 4d1 2b2 1d4 1a1 3c3 3b3", 3, Task.DEFEND)],
            "4a4 is not proved to hold",
        ),
        ([puzzle("3x3 b2 a2", 3), puzzle("3x3 b2 b3", 3)], "the same as puzzle 1"),
    ],
)
def test_a_bad_puzzle_fails_the_check(tmp_path, capsys, puzzles, fault):
    path = tmp_path / "puzzles.txt"
    path.write_text(format_puzzles(puzzles))
    assert main([str(path)]) == 1
    assert fault in capsys.readouterr().out


def test_a_good_file_passes_and_a_missing_one_does_not(tmp_path, capsys):
    path = tmp_path / "puzzles.txt"
    assert main([str(path)]) == 1
    assert "cannot be read" in capsys.readouterr().err
    path.write_text(
        format_puzzles([puzzle("3x3 b2 a2", 3), puzzle("3x3x3", 4, Task.WIN, "quiet-move")])
    )
    assert main([str(path)]) == 0
    assert capsys.readouterr().out == "2 puzzles checked, 0 faults\n"
