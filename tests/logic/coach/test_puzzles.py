import pickle
import re
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta

import pytest

from game.logic.coach.puzzle_judge_and_clues import (
    Ruling,
    defending_clue,
    judge,
    judge_conversion,
    judge_defence,
    winning_clue,
)
from game.logic.coach.puzzles import (
    PUZZLE_FILE,
    Task,
    daily_puzzle,
    format_puzzles,
    load_puzzles,
    packs,
    shipped_puzzles,
)
from game.logic.engine.analysis import Limit
from game.logic.engine.budget import CancelledError
from game.logic.rules.notation import parse_position
from game.text.coach import THEMES, verdict_words
from tests.faults import refused
from tests.games import ROOT
from tests.logic.coaching import COLOURS, is_plain, wins, wins_by_threats
from tools.verify.puzzles import Referee, defences

PUZZLES = shipped_puzzles()
WINS = [puzzle for puzzle in PUZZLES if puzzle.task is Task.WIN]
DEFENCES = [puzzle for puzzle in PUZZLES if puzzle.task is Task.DEFEND]


@pytest.fixture(autouse=True)
def shorter_search(monkeypatch):
    """A defence that stands takes the whole search, and those refuted here need little."""
    monkeypatch.setattr(
        "game.logic.coach.puzzle_judge_and_clues._ATTACK", Limit(25_000, any_move=True)
    )


def words_of(position, verdict):
    words = verdict_words(position, verdict, COLOURS)
    assert not re.search(r"[a-e][1-5]", words)
    return words


def verdict_on(line, moves_left):
    game = parse_position(line)
    return judge(game.after(-1), game.moves[-1], moves_left)


def test_there_are_enough_puzzles_and_they_are_graded():
    lengths = [puzzle.wins_in for puzzle in PUZZLES]
    boards = Counter(puzzle.position.board.name for puzzle in PUZZLES)
    assert len(PUZZLES) >= 500 and len(DEFENCES) >= 100
    themes = Counter(theme for puzzle in PUZZLES for theme in puzzle.themes)
    assert themes.keys() == THEMES.keys() and min(themes.values()) >= 30
    assert lengths == sorted(lengths)
    assert set(lengths) >= set(range(2, 9))
    assert min(boards[name] for name in ("3x3x3", "5x5", "5x5-free", "4x4x4")) >= 20


def test_every_puzzle_is_in_one_pack_of_its_own_kind():
    assert sorted(key for pack in packs() for key in pack.keys) == sorted(it.key for it in PUZZLES)
    chapters = {"3x3": 0, "5x5": 1, "5x5-free": 1, "3x3x3": 2, "4x4x4": 3}
    counts = Counter()
    for pack in packs():
        kind = pack.chapter, pack.task, pack.wins_in
        counts[kind] += 1
        assert pack.number == counts[kind] and 6 <= len(pack.keys) <= 10
        assert {(chapters[it.position.board.name], it.task, it.wins_in) for it in pack.puzzles} == {
            kind
        }
        if pack.wins_in <= 4 and pack.number == 1:
            themes = {theme for it in pack.puzzles for theme in it.themes}
            assert not themes & {"quiet-move", "counter-threat"}


def test_the_packs_are_listed_without_the_engine_or_a_replay():
    code = """import sys, game.logic.coach.puzzles as it
del it.parse_position
print(len([pack.keys for pack in it.packs()]), *sys.modules)"""
    count, *loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT).split()
    assert int(count) == len(packs()) and b"game.logic.engine" not in loaded


@pytest.mark.parametrize("pack", [it for it in packs() if it.wins_in == it.number == 1])
def test_a_first_step_takes_only_the_square_that_its_row_lacks(pack):
    for puzzle in pack.puzzles[::2]:
        position = puzzle.position
        [(gap, [row])] = position.threats(position.to_move ^ puzzle.is_defence).items()
        assert len({position.board.coordinates(at)[0] for at in row}) > position.board.is_cube
        moves = {gap, *position.empty_squares[::9]}
        if puzzle.is_defence:
            clue, verdicts = defending_clue(position), [judge_defence(position, at) for at in moves]
        else:
            clue, verdicts = winning_clue(position, 1), [judge(position, at, 1) for at in moves]
        assert (clue.move, clue.row) == (gap, row)
        assert [(it.move, it.reply) for it in verdicts if it.accepted] == [(gap, None)]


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


@pytest.mark.parametrize("puzzle", WINS[::47])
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


@pytest.mark.parametrize("puzzle", [each for each in WINS if 1 < each.wins_in <= 4][::70])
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


@pytest.mark.parametrize("puzzle", DEFENCES[::31])
def test_only_the_checkers_defences_are_accepted_and_the_hint_is_proved(puzzle):
    position, holding = puzzle.position, defences(puzzle.position)
    for move in position.empty_squares:
        verdict = judge_defence(position, move)
        assert is_plain(words_of(position, verdict))
        if move in holding:
            assert verdict.ruling in (Ruling.HOLDS, Ruling.DELAYS, Ruling.UNPROVED)
        else:
            assert verdict.line and not verdict.accepted
    assert judge_defence(position, defending_clue(position).move).ruling is Ruling.HOLDS


def test_the_hint_in_a_shipped_defence_is_proved_to_hold():
    for puzzle in DEFENCES[::7]:
        move = defending_clue(puzzle.position).move
        assert judge_defence(puzzle.position, move).ruling is Ruling.HOLDS, puzzle.key


@pytest.mark.parametrize(
    ("line", "ruling", "words"),
    [
        ("3x3 b3 c3 b2 a1", Ruling.ALLOWS_ROW, "can complete a row"),
        ("5x5 b2 e4 e2 c3 d3 c2 d4 d1 c4 b5 a4 b4 a1", Ruling.ALLOWS_SPLIT, "can make a split"),
        ("5x5 b2 e4 e2 c3 d3 c2 d4 d1 c4 b5 a4 b4 d2", Ruling.DELAYS, "Good so far"),
        ("3x3 b1 a1 c1 c2 a2 a3 b2 b3 c3", Ruling.HOLDS, "board is full"),
        # A threat whose block strengthens the attack.
        ("4x4x4 4a1 1a1 4b1 1b1 2b4 1d3 3a2 1d4 4c1", Ruling.LOSES, "can win"),
        # Each of these stops every forcing win. A quiet move refutes the first and the last.
        ("4x4x4 1d1 4a4 1b1 2a1 2d2 2a4 2d4 3d3", Ruling.LOSES, "can win"),
        ("4x4x4 2c2 4d1 2b2 1d4 1a1 3c3 3b3 1d1", Ruling.STANDS, "cannot be sure"),
        ("4x4x4 2c4 3d3 1d1 1a4 3a4 3c2 2b2 1a3 1b2 4a4 3a3", Ruling.BEST_TRY, "can still win"),
    ],
)
def test_the_verdict_on_a_defence_says_what_is_known(line, ruling, words):
    game = parse_position(line)
    verdict = judge_defence(game.after(-1), game.moves[-1])
    assert verdict.ruling is ruling and words in words_of(game.after(-1), verdict)


def test_the_hint_passes_over_a_defence_that_a_quiet_move_refutes():
    position = parse_position("4x4x4 2c2 4d1 2b2 1d4 1a1 3c3 3b3")
    stands, loses = (position.board.square_named[name] for name in ("1d1", "4a4"))
    assert defending_clue(position).move == stands
    assert judge_defence(position, loses).ruling is Ruling.LOSES


def test_in_ones_own_position_a_slower_win_is_right_too():
    position = parse_position("3x3 a1 a2 b2 b1")
    assert position.threats(0)
    square = position.board.square_named
    assert judge_conversion(position, square["a3"]).accepted
    assert not judge(position, square["a3"], 1).accepted
    assert not judge_conversion(parse_position("3x3 b2 a2"), square["c2"]).accepted


DAYS = [date(2027, 1, 1) + timedelta(count) for count in range(30)]


@pytest.mark.parametrize(("chapter", "longest"), [(0, 2), (1, 4), (2, 3), (3, 5)])
def test_the_daily_puzzle_suits_the_player_and_waits_a_week_to_come_again(chapter, longest):
    daily = [daily_puzzle(day, chapter, longest) for day in DAYS]
    keys = {key for pack in packs() if pack.chapter == chapter for key in pack.keys}
    assert {it.key for it in daily} <= keys and max(it.wins_in for it in daily) == longest
    assert any("quiet-move" in it.themes for it in daily) == (longest > 4)
    assert all(len(set(daily[day : day + 7])) == 7 for day in range(len(DAYS) - 6))


def test_other_puzzles_may_come_go_or_change_without_moving_the_daily_ones(tmp_path, monkeypatch):
    daily = [daily_puzzle(day, 3, 5).key for day in DAYS]
    kept = [it for number, it in enumerate(PUZZLES) if number % 2 or it.key in daily]
    path = tmp_path / "puzzles.txt"
    path.write_text(format_puzzles([replace(it, themes=()) for it in reversed(kept)]))
    monkeypatch.setattr("game.logic.coach.puzzles.PUZZLE_FILE", path)
    assert [daily_puzzle(day, 3, 5).key for day in DAYS] == daily


def test_a_quiet_move_that_wins_as_fast_is_accepted_on_the_cube():
    game = parse_position("4x4x4 4a2 2c2 2a3 3b3 4b1 2c3 2b1 2d4 3c2 2d1")
    assert not game.threats(1 - game.to_move)
    verdict = judge(game.after(-1), game.moves[-1], 5)
    assert verdict.accepted
    assert verdict.ruling is Ruling.WAITS
    assert pickle.loads(pickle.dumps(verdict)) == verdict


@pytest.mark.parametrize(
    ("line", "moves_left", "words"),
    [
        ("3x3 b2 a2 c2", 3, "can stop you from winning"),
        ("3x3 a1 b2 c3 a3 b1", 2, "Now Red can complete a row."),
        ("4x4x4 1a1 4b1 1b1 3a2 1c1 2d3 4d4", 1, "does not complete a row"),
        ("3x3 b2 a2 a1", 2, "takes too many moves"),
        ("4x4x4 1a1 4b1 1b1 3a2 1c1", 2, "Red blocks that row"),
        ("4x4x4 1a1 4b1 1b1 3a2 2d3", 2, "Red has nothing to block"),
        ("3x3 a1 b2 b1 c1 a3 a2 c2 b3 c3", 1, "board is full"),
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
    monkeypatch.setattr("game.logic.coach.puzzle_judge_and_clues.MOST_NODES", 500)
    line = "4x4x4 1a1 2b2 1d4"
    verdict = verdict_on(line, 9)
    assert not verdict.accepted
    assert "is not sure" in words_of(parse_position(line).after(-1), verdict)
