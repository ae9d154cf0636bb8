import pytest

from game.logic.coach.puzzles import Puzzle
from game.logic.rules.notation import parse_position
from game.play.cues import Cue
from game.play.opponent import BEAT
from game.play.puzzle_attempt import PuzzleAttempt
from tests.play.jobs import finish

PUZZLE = Puzzle(parse_position("3x3 b2 a2"), wins_in=3)


def take(attempt, thinker, square):
    attempt.take(square)
    finish(thinker)
    attempt.advance(BEAT)


def test_following_the_hints_solves_it_once(thinker):
    cues, solved = [], []
    attempt = PuzzleAttempt(PUZZLE, thinker, cues, lambda: solved.append(True))
    for moves_left in (3, 2, 1):
        assert attempt.moves_left == moves_left
        attempt.ask_for_hint()
        finish(thinker)
        take(attempt, thinker, attempt.advice.star)
    take(attempt, thinker, attempt.position.empty_squares[0])
    assert attempt.is_solved and solved == [True]
    assert cues == [Cue.BLUE, Cue.RED, Cue.BLUE, Cue.RED, Cue.WIN]


def test_retry_takes_back_a_wrong_move_and_then_starts_over(thinker):
    cues, square = [], PUZZLE.position.board.square_named
    attempt = PuzzleAttempt(PUZZLE, thinker, cues, pytest.fail)
    take(attempt, thinker, square["a1"])
    reached = attempt.position
    take(attempt, thinker, square["c2"])
    attempt.advance(BEAT)
    assert attempt.is_refuted and cues.count(Cue.REFUSED) == 1
    attempt.retry()
    assert attempt.position == reached != PUZZLE.position
    attempt.retry()
    assert attempt.position == PUZZLE.position


def test_a_move_that_cannot_be_judged_is_taken_back(thinker, monkeypatch):
    monkeypatch.setattr("sys.executable", "/no/such/python")
    attempt = PuzzleAttempt(PUZZLE, thinker, [], pytest.fail)
    take(attempt, thinker, 0)
    assert attempt.coach_has_failed and attempt.position == PUZZLE.position
