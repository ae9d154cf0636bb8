"""The course's file and patterns, and the coach's verdicts in it."""

from itertools import combinations
from random import Random

import pytest

from game.logic.coach import course
from game.logic.coach.course import (
    REPLIES,
    course_lines,
    course_moves,
    lines_of_reply,
    mirror_images,
)
from game.logic.coach.course_judge_and_traps import (
    CUBE,
    PATTERNS,
    departure,
    evident_move,
    judge_in_drill,
    pattern_lines,
    pattern_win,
    short_win,
)
from game.logic.coach.lessons import lesson_named
from game.logic.coach.puzzle_judge_and_clues import Ruling
from game.logic.engine.books import book_of
from game.logic.rules.errors import InputError
from game.logic.rules.notation import parse_position
from game.logic.rules.position import Position
from game.logic.rules.symmetry import canonical_key, symmetries
from tools.verify.course import relied_on
from tools.verify.cube_book import Checker, FlawError


def mirrored(position, view):
    return Position(CUBE, tuple(view[move] for move in position.moves))


def test_the_twelve_kinds_of_reply_are_all_63():
    firsts = [lines_of_reply(number)[0].game.after(2) for number in range(REPLIES)]
    assert sorted(at for it in firsts for at in mirror_images(it)) == list(range(1, 64))


def test_each_line_ends_in_a_short_win_and_marks_the_moves_that_nothing_else_gives():
    for line in course_lines():
        assert line.game.to_move == 0 and short_win(line.game)
    for line in Random(1).sample(course_lines(), 12):
        turns = [line.game.after(count) for count in range(0, len(line.game.moves), 2)]
        assert list(line.to_learn) == [it for it in turns if evident_move(it) is None]


def test_the_checker_accepts_a_sample_of_the_lines_but_no_other_move():
    checker = Checker(book_of(CUBE).entries())
    games = [line.game for line in Random(2).sample(course_lines(), 3)]
    assert relied_on(checker, games, start=2)
    relied_on(checker, [line.game for line in pattern_lines()], start=6)
    with pytest.raises(FlawError, match="1b1"):
        relied_on(checker, [parse_position("4x4x4 1a1 2b2 1b1")], start=2)


def test_a_position_has_one_move_to_remember_however_it_is_turned():
    chance = Random(3)
    for line in course_lines():
        for position in line.to_learn:
            view, move = chance.choice(symmetries(CUBE)), line.game.moves[len(position.moves)]
            assert view[move] in course_moves(mirrored(position, view))


def test_the_patterns_are_known_in_any_plane_and_their_threats_win():
    chance = Random(4)
    for name, example in PATTERNS.items():
        for view in chance.sample(symmetries(CUBE), 10):
            position = mirrored(parse_position(example), view)
            win = pattern_win(position)
            assert win.name == name and set(position.moves[::2]) <= set(win.plane.squares)
            for square in win.line:
                assert position.to_move == 0 or square in position.threats(0)
                position = position.play(square)
            assert position.winning_rows and position.to_move == 1
    spoilt = parse_position("4x4x4 1a1 1b1 1d1 1a2 1a4 1c2")
    assert pattern_win(spoilt) is None


def test_the_lesson_shows_one_position_in_three_mirrors():
    shown = [step.position for step in lesson_named("strong-squares").steps[1:]]
    assert len({canonical_key(it) for it in shown}) == 1
    assert all(one.owners != other.owners for one, other in combinations(shown, 2))


def test_a_drill_takes_any_proved_win_and_refutes_a_move_that_loses():
    position = parse_position(PATTERNS["corners"])
    assert judge_in_drill(position, pattern_win(position).line[0]).ruling is Ruling.WINS_TOO
    threatened = parse_position("4x4x4 1a1 2a2 1d1 2b2 1b3 2c2")
    verdict = judge_in_drill(threatened, CUBE.square_named["4d3"])
    assert (verdict.accepted, verdict.line) == (False, (CUBE.square_named["2d2"],))


def test_a_game_leaves_the_proof_at_its_first_other_move():
    line, view = lines_of_reply(1)[0], symmetries(CUBE)[77]
    assert departure(mirrored(line.game, view)) is None
    before = mirrored(line.game.after(4), view)
    other = next(at for at in before.empty_squares if at not in course_moves(before))
    left = departure(before.play(other))
    assert left.position == before and left.move in course_moves(before)
    assert left.line.turned.after(left.line.start) == before
    assert canonical_key(left.line.turned) == canonical_key(left.line.game)
    assert departure(parse_position("4x4x4 1b1 2b2")).line is None


@pytest.mark.parametrize("kept", [0, 300])
def test_a_cut_file_is_called_damaged(tmp_path, monkeypatch, kept):
    (tmp_path / "cut").write_bytes(course.COURSE_FILE.read_bytes()[:kept])
    monkeypatch.setattr(course, "COURSE_FILE", tmp_path / "cut")
    with pytest.raises(InputError, match="course is damaged"):
        course_lines.__wrapped__()
