import pytest

from game.logic.coach.puzzles import Puzzle, format_puzzles, load_puzzles
from game.logic.rules.notation import parse_position
from tests.reference import reference
from tools.check_puzzles import Referee, faults, main, shape, symmetries


def puzzle(line, wins_in):
    return Puzzle(parse_position(line), wins_in)


def test_every_shipped_puzzle_wins_in_time_against_every_defence():
    assert all(Referee(each.position).wins_within(each.wins_in) for each in load_puzzles())


def test_the_shorter_shipped_puzzles_have_no_quicker_win():
    assert list(faults([each for each in load_puzzles() if each.wins_in <= 4])) == []


def test_no_two_shipped_puzzles_are_alike():
    puzzles = load_puzzles()
    assert len({shape(each.position) for each in puzzles}) == len(puzzles)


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
    path.write_text(format_puzzles([puzzle("3x3 b2 a2", 3), puzzle("3x3x3", 4)]))
    assert main([str(path)]) == 0
    assert capsys.readouterr().out == "2 puzzles checked, 0 faults\n"
