import pytest

from game.logic.coach.lessons import lessons
from game.scenes.learn.lesson import LessonRun
from game.session.sounds import Sound

SPLIT = next(lesson for lesson in lessons() if lesson.name == "split")


def test_a_wrong_try_is_marked_and_changes_nothing():
    sounds = []
    run = LessonRun(SPLIT, sounds, pytest.fail)
    before = run.position
    run.take(63)
    assert (run.position, run.wrong_try, sounds) == (before, 63, [Sound.REFUSED])
    assert all(run.star in row for row in run.rows) and len(run.rows) == 2


def test_red_blocks_after_a_moment_and_the_lesson_is_done_at_its_last_step():
    done = []
    run = LessonRun(SPLIT, [], lambda: done.append(run.index))
    while not done:
        run.give_hint()
        run.take(run.star)
        if not run.is_resting:
            assert not run.advance(0.1) and run.advance(1)
        elif not run.is_last_step:
            run.next_step()
    assert done == [3] and run.position.winning_rows
