from functools import partial

import pytest

from game.logic.coach.picking import Stars
from game.storage.schema import set_fact
from game.storage.store import Store
from game.storage.training import Bookmark


@pytest.fixture
def store(data_folder):
    store = Store(data_folder)
    yield store
    store.close()


def test_the_best_result_stands_and_is_one_persons(store):
    for stars in (Stars.HINTED, Stars.SLIPPED, Stars.HINTED):
        store.training.mark_solved("you", "key", stars)
    assert store.training.solved("you") == {"key": Stars.SLIPPED}
    assert store.progress() == {"key"} and store.training.solved("ben") == {}


def test_progress_from_before_the_stars_counts_in_full(store):
    store.mark_done("key")
    store.training.mark_solved("you", "key", Stars.HINTED)
    assert store.training.solved("you") == {"key": Stars.CLEAN}


def test_the_latest_bookmark_comes_last_and_goes_with_the_solve(store):
    for key in "abca":
        store.training.set_bookmark("you", key, Bookmark("a1 b2", Stars.HINTED))
    store.training.mark_solved("you", "c", Stars.HINTED)
    assert [*store.training.bookmarks("you")] == ["b", "a"]
    assert store.training.bookmarks("you")["a"] == Bookmark("a1 b2", Stars.HINTED)


@pytest.mark.parametrize(
    "value", ["|||", "\0", b"\xff", "3x3 a1 | hold | x |", "3x3 a1 a2 b1 b2 c1 | hold | 1 |", 7]
)
def test_a_value_that_makes_no_sense_never_raises(store, value):
    for topic in ("done", "begun", "examined"):
        store._database.change(partial(set_fact, topic=f"{topic} you", key="key", value=value))
    assert store.training.solved("you") == {"key": Stars.CLEAN}
    assert store.training.bookmarks("you")["key"].stars is Stars.CLEAN
    assert store.training.own_puzzles("you") == []
