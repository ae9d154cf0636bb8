import pytest

from game.logic.coach.puzzles import Stars
from game.storage.data_folder import DataFolder
from game.storage.db.puzzle_progress import Bookmark


@pytest.fixture
def store(data_folder):
    store = DataFolder(data_folder)
    yield store
    store.close()


def test_the_best_result_stands_and_is_one_persons(store):
    for stars in (Stars.HINTED, Stars.SLIPPED, Stars.HINTED):
        store.progress.mark_solved("you", "key", stars)
    assert store.progress.solved("you") == {"key": Stars.SLIPPED}
    assert set(store.progress.solved("you")) == {"key"} and store.progress.solved("ben") == {}


def test_progress_from_before_the_stars_counts_in_full(store):
    store.progress.mark_solved("you", "key", Stars.CLEAN)
    store.progress.mark_solved("you", "key", Stars.HINTED)
    assert store.progress.solved("you") == {"key": Stars.CLEAN}


def test_the_latest_bookmark_comes_last_and_goes_with_the_solve(store):
    for key in "abca":
        store.progress.set_bookmark("you", key, Bookmark("a1 b2", Stars.HINTED))
    store.progress.mark_solved("you", "c", Stars.HINTED)
    assert [*store.progress.bookmarks("you")] == ["b", "a"]
    assert store.progress.bookmarks("you")["a"] == Bookmark("a1 b2", Stars.HINTED)


@pytest.mark.parametrize(
    "value", ["|||", "\0", b"\xff", "3x3 a1 | hold | x |", "3x3 a1 a2 b1 b2 c1 | hold | 1 |", 7]
)
def test_a_value_that_makes_no_sense_never_raises(store, value):
    store.database.put("solved", person="you", key="key", stars=value)
    store.database.put("bookmarks", person="you", key="key", moves=value, stars=value)
    store.database.put("examined_games", person="you", game="id", puzzle=value)
    assert store.progress.solved("you") == {"key": Stars.CLEAN}
    assert store.progress.bookmarks("you")["key"].stars is Stars.CLEAN
    assert store.progress.own_puzzles("you") == []
