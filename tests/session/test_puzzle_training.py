import pytest

from game.logic.coach.puzzle_judge_and_clues import Ruling
from game.logic.coach.puzzles import Puzzle, Stars, Task
from game.logic.rules.notation import parse_position
from game.session.computer_turn import BEAT
from game.session.puzzle_training import HintStage, PuzzleAttempt
from game.session.sounds import Sound
from game.storage.db.puzzle_progress import Bookmark
from tests.sample_jobs import finish

PUZZLE = Puzzle(parse_position("3x3 b2 a2"), wins_in=3)
DEFENCE = Puzzle(parse_position("5x5 b2 e4 e2 c3 d3 c2 d4 d1 c4 b5 a4 b4"), 2, Task.DEFEND)


class Go:
    """An attempt, and all that it has told."""

    def __init__(self, jobs, puzzle=PUZZLE, moves=""):
        self.jobs, self.sounds, self.saved, self.solved = jobs, [], [], []
        self.attempt = PuzzleAttempt(
            puzzle, jobs, self.sounds, Bookmark(moves), self.saved.append, self.solved.append
        )

    def take(self, name):
        self.attempt.take(self.attempt.position.board.square_named[name])
        finish(self.jobs)
        self.attempt.advance(BEAT)


def test_following_the_hints_solves_it_once_and_for_one_star(jobs):
    go = Go(jobs)
    attempt = go.attempt
    for moves_left in (3, 2, 1):
        assert attempt.moves_left == moves_left
        for hint_stage in (HintStage.PLANE, HintStage.SQUARE, HintStage.LINE):
            attempt.ask_for_hint()
            assert attempt.hint_stage is hint_stage
        assert not attempt.can_hint
        finish(jobs)
        go.take(attempt.position.board.square_name(attempt.clue.move))
    attempt.take(attempt.position.empty_squares[0])
    assert attempt.is_solved and go.solved == [Stars.HINTED] and not attempt.can_undo
    assert go.sounds == [Sound.BLUE, Sound.RED, Sound.BLUE, Sound.RED, Sound.SOLVED, Sound.REFUSED]


def test_undo_takes_back_a_wrong_move_and_then_a_right_one(jobs):
    go = Go(jobs)
    attempt = go.attempt
    go.take("a1")
    reached = attempt.position
    go.take("c2")
    attempt.advance(BEAT)
    assert attempt.is_refuted and go.sounds.count(Sound.REFUSED) == 1
    attempt.undo()
    assert attempt.position == reached != PUZZLE.position
    assert go.saved[-1] == Bookmark("a1 c3", Stars.SLIPPED)
    attempt.undo()
    assert attempt.position == PUZZLE.position and go.saved[-1] == Bookmark("", Stars.SLIPPED)


def test_undo_drops_a_move_that_is_being_judged_and_then_a_whole_turn(jobs):
    attempt = Go(jobs, moves="a1 c3").attempt
    attempt.take(attempt.position.empty_squares[0])
    attempt.undo()
    finish(jobs)
    assert not attempt.advance(BEAT) and attempt.moves_left == 2
    attempt.undo()
    assert attempt.position == PUZZLE.position and not attempt.can_undo


def test_a_defence_goes_on_after_a_threat_and_ends_with_the_move_that_holds(jobs):
    go = Go(jobs, DEFENCE)
    go.take("d2")
    assert not go.solved and go.attempt.praise.ruling is Ruling.DELAYS
    go.take("c5")
    assert go.solved == [Stars.CLEAN]


@pytest.mark.parametrize(
    "moves", ["a1", "b2 c3", "z9 a1", "\0 |", "a1 b1 c3 c1", "a1 c3 b1 c1 a3 c2"]
)
def test_stored_moves_that_make_no_sense_give_the_start(jobs, moves):
    assert Go(jobs, moves=moves).attempt.position == PUZZLE.position


def test_a_move_that_cannot_be_judged_is_taken_back(jobs, monkeypatch):
    monkeypatch.setattr("sys.executable", "/no/such/python")
    go = Go(jobs)
    go.take("a1")
    assert go.attempt.coach_has_failed and go.attempt.position == PUZZLE.position
