import pickle
from collections import Counter
from datetime import date, timedelta

import pytest

from game.logic.coach.clues import defending_clue, winning_clue
from game.logic.coach.judge import Ruling, judge, judge_conversion, judge_defence
from game.logic.coach.puzzles import (
    PUZZLE_FILE,
    PuzzleTheme,
    Task,
    format_puzzles,
    load_puzzles,
    shipped_puzzles,
)
from game.logic.engine.budget import CancelledError
from game.logic.rules.notation import parse_position
from game.play.shelves import daily_puzzle
from game.wording.judge import verdict_words
from tests.faults import refused
from tests.logic.coaching import COLOURS, is_plain, wins, wins_by_threats
from tools.check_puzzles import Referee, defences

PUZZLES = shipped_puzzles()
WINS = [puzzle for puzzle in PUZZLES if puzzle.task is Task.WIN]
DEFENCES = [puzzle for puzzle in PUZZLES if puzzle.task is Task.DEFEND]


def words_of(position, verdict):
    return verdict_words(position, verdict, COLOURS)


def verdict_on(line, moves_left):
    game = parse_position(line)
    return judge(game.after(-1), game.moves[-1], moves_left)


def test_there_are_enough_puzzles_and_they_are_graded():
    lengths = [puzzle.wins_in for puzzle in PUZZLES]
    boards = Counter(puzzle.position.board.name for puzzle in PUZZLES)
    assert len(PUZZLES) >= 500 and len(DEFENCES) >= 100
    assert min(sum(theme in it.themes for it in PUZZLES) for theme in PuzzleTheme) >= 30
    assert lengths == sorted(lengths)
    assert set(lengths) >= set(range(2, 9))
    assert min(boards[name] for name in ("3x3x3", "5x5", "5x5-free", "4x4x4")) >= 20


def test_no_puzzle_starts_with_a_threat_on_the_board():
    assert not any(puzzle.position.threats(side) for puzzle in PUZZLES for side in (0, 1))


def test_the_file_is_as_the_generator_writes_it():
    assert format_puzzles(PUZZLES) == PUZZLE_FILE.read_text(encoding="utf-8")


def test_windows_line_endings_are_no_damage(tmp_path):
    path = tmp_path / "puzzles.txt"
    path.write_text(format_puzzles(PUZZLES[:3]), encoding="utf-8-sig", newline="\r\n")
    assert load_puzzles(path) == PUZZLES[:3]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data.replace(b"| 3", b"| 2", 1),
        lambda data: data.replace(b"a1", b"z9", 1),
        lambda data: b"\xff\xfe" + data,
    ],
)
def test_a_damaged_file_is_refused(tmp_path, damage):
    path = tmp_path / "puzzles.txt"
    path.write_bytes(damage(PUZZLE_FILE.read_bytes()))
    with refused(r"puzzles\.txt is damaged"):
        load_puzzles(path)


def test_a_missing_file_is_named(tmp_path):
    with refused(r"gone\.txt cannot be read"):
        load_puzzles(tmp_path / "gone.txt")


@pytest.mark.parametrize("puzzle", WINS[::37])
def test_the_hints_solve_a_puzzle_and_the_defence_lasts_all_its_moves(puzzle):
    position = puzzle.position
    for moves_left in range(puzzle.wins_in, 0, -1):
        clue = winning_clue(position, moves_left)
        move = clue.move
        assert len(clue.line) == 2 * moves_left - 1 and move in clue.row
        assert move in clue.plane if position.board.is_cube else clue.plane is None
        verdict = judge(position, move, moves_left)
        assert verdict.accepted
        assert is_plain(words_of(position, verdict))
        assert (verdict.reply is None) == (moves_left == 1)
        position = position.play_all([move] if moves_left == 1 else [move, verdict.reply])
    assert verdict.rows == position.winning_rows != ()


@pytest.mark.parametrize("puzzle", [each for each in WINS if each.wins_in <= 4][::45])
def test_every_verdict_agrees_with_the_independent_checker(puzzle):
    position, rest = puzzle.position, puzzle.wins_in - 1
    for move in position.empty_squares:
        verdict, after = judge(position, move, puzzle.wins_in), position.play(move)
        assert is_plain(words_of(position, verdict))
        if verdict.accepted:
            assert all(Referee(after.play(at)).wins_within(rest) for at in after.empty_squares)
            assert not Referee(after.play(verdict.reply)).wins_within(rest - 1)
        else:
            assert not Referee(after.play(verdict.line[0])).wins_within(rest)
            assert after.play_all(verdict.line) != after


@pytest.mark.parametrize("puzzle", DEFENCES[::18])
def test_exactly_the_checkers_defences_are_accepted_and_the_hint_is_one(puzzle):
    position = puzzle.position
    verdicts = [judge_defence(position, move) for move in position.empty_squares]
    assert [it.move for it in verdicts if it.accepted] == defences(position)
    assert all(is_plain(words_of(position, it)) and (it.accepted or it.line) for it in verdicts)
    assert judge_defence(position, defending_clue(position).move).ruling is Ruling.HOLDS


def test_a_threat_that_only_gains_time_leaves_the_defence_still_to_find():
    position = parse_position("5x5 b2 e4 e2 c3 d3 c2 d4 d1 c4 b5 a4 b4")
    verdict = judge_defence(position, position.board.square_named["d2"])
    assert "d2 forces d5, but the danger is still there" in words_of(position, verdict)


def test_a_threat_whose_block_strengthens_the_attack_is_refused():
    position = parse_position("4x4x4 4a1 1a1 4b1 1b1 2b4 1d3 3a2 1d4")
    verdict = judge_defence(position, position.board.square_named["4c1"])
    assert verdict.move not in defences(position)
    assert words_of(position, verdict).startswith("4c1 only puts it off. After 4d1")


def test_in_ones_own_position_a_slower_win_is_right_too():
    position = parse_position("3x3 a1 a2 b2 b1")
    assert position.threats(0)
    square = position.board.square_named
    assert judge_conversion(position, square["a3"]).accepted
    assert not judge(position, square["a3"], 1).accepted
    assert not judge_conversion(parse_position("3x3 b2 a2"), square["c2"]).accepted


def test_the_day_decides_its_puzzle_and_none_comes_again_soon():
    days = [date(2027, 1, 1) + timedelta(count) for count in range(60)]
    daily = list(map(daily_puzzle, days))
    assert len(set(daily)) == 60 and set(daily) <= set(PUZZLES)
    assert {puzzle.wins_in for puzzle in daily} == {3, 4, 5}
    assert daily_puzzle(days[0]) == daily[0]


def test_a_quiet_move_that_wins_as_fast_is_accepted_on_the_cube():
    game = parse_position("4x4x4 4a2 2c2 2a3 3b3 4b1 2c3 2b1 2d4 3c2 2d1")
    assert not game.threats(1 - game.to_move)
    verdict = judge(game.after(-1), game.moves[-1], 5)
    assert verdict.accepted
    assert "quiet move" in words_of(game.after(-1), verdict)
    assert pickle.loads(pickle.dumps(verdict)) == verdict


@pytest.mark.parametrize(
    ("line", "moves_left", "words"),
    [
        ("3x3 b2 a2 c2", 3, "c2 lets the win slip"),
        ("3x3 a1 b2 c3 a3 b1", 2, "b1 loses. Now Red can complete a row at c1."),
        ("3x3 b2 a2 a1 c3 b1 c1 a3", 1, "a3 loses"),
        ("4x4x4 1a1 4b1 1b1 3a2 1c1 2d3 4d4", 1, "it was your last move"),
        ("3x3 b2 a2 a1", 2, "Its forcing sequence wins in 3 moves. You must win in 2 moves."),
        (
            "4x4x4 1a1 4b1 1b1 3a2 1c1",
            2,
            "1d1 blocks it. Then you cannot force a win with 1 move left.",
        ),
        ("4x4x4 1a1 4b1 1b1 3a2 2d3", 2, "2d3 makes no threat, and Red answers"),
        ("4x4x4 1a1 4b1 1b1 4c1 2d3", 3, "Blocking costs you a move"),
        ("3x3 a1 b2 b1 c1 a3 a2 c2 b3 c3", 1, "fills the board"),
    ],
)
def test_a_refusal_says_why(line, moves_left, words):
    verdict = verdict_on(line, moves_left)
    assert (verdict.accepted, verdict.reply) == (False, None)
    assert words in words_of(parse_position(line).after(-1), verdict)


def test_a_losing_move_is_refuted_by_the_opponents_win():
    line = "3x3 a1 b2 c3 a3 b1"
    assert wins_by_threats(parse_position(line), verdict_on(line, 2).line)


def test_a_slow_win_is_shown_to_its_end():
    game = parse_position("3x3 b2 a2 a1")
    assert wins(game.after(-1), (game.moves[-1], *verdict_on("3x3 b2 a2 a1", 2).line))


def test_the_judge_can_be_cancelled():
    puzzle = PUZZLES[-1]
    with pytest.raises(CancelledError):
        judge(puzzle.position, puzzle.position.empty_squares[0], puzzle.wins_in, lambda: True)


def test_a_verdict_that_outlasts_the_nodes_says_so(monkeypatch):
    monkeypatch.setattr("game.logic.coach.judge.MOST_NODES", 500)
    line = "4x4x4 1a1 2b2 1d4"
    verdict = verdict_on(line, 9)
    assert not verdict.accepted
    assert "cannot prove" in words_of(parse_position(line).after(-1), verdict)
