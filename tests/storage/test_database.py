"""A disk or a file that lets us down: one clear message, the game plays on, and little is lost."""

import sqlite3
from contextlib import closing, contextmanager
from random import Random

import pytest

from game.logic.rules.board import BOARDS
from game.storage.database_file import NAME
from game.wording.notices import notice_text
from tests.games import OPENER_WINS, answers, kept_games, run, said


def play_games(model, count):
    for _ in range(count):
        model.session.new_series(BOARDS["3x3"], players=2)
        for square in (0, 3, 1, 4, 2):
            model.session.play(square)


def told(model):
    return [notice_text(notice) for notice in model.store.notices.waiting]


@pytest.fixture
def stored(copy, data_folder):
    """The path of a closed database with 60 games and a setting."""
    model = copy()
    play_games(model, 60)
    model.preferences.toggle_sound()
    model.close()
    return data_folder / NAME


@contextmanager
def full_disk():
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_on_a_full_disk_games_wait_and_are_added_to_those_of_another_window(copy):
    one, other = copy(), copy()
    play_games(one, 1)
    with full_disk():
        play_games(one, 2)
        one.session.new_series(BOARDS["5x5"])
        one.advance(5)
        assert len(kept_games(one)) == 3 and not one.ledger.is_saved
    assert ["full" in text for text in told(one)] == [True]
    play_games(other, 4)
    one.close()
    assert len(kept_games(other)) == 7


def test_a_locked_database_is_tried_again_later(stored, copy):
    with closing(sqlite3.connect(stored, isolation_level=None)) as intruder:
        intruder.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        model = copy()
        play_games(model, 1)
        assert ["locked" in text for text in told(model)] == [True]
        assert len(kept_games(model)) == 61
    model.advance(5)
    assert model.ledger.is_saved and len(kept_games(copy())) == 61


def test_a_lock_of_a_moment_is_waited_for(stored, copy, monkeypatch):
    model = copy()
    with closing(sqlite3.connect(stored, isolation_level=None)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        monkeypatch.setattr("time.sleep", lambda seconds: intruder.rollback())
        play_games(model, 1)
    assert told(model) == [] and model.ledger.is_saved


def test_where_nothing_can_be_saved_the_game_plays_on_and_catches_up(start, data_folder):
    data_folder.write_text("a file is in the folder's way")
    window = start("--board 3x3 --players 2")
    assert ["cannot save" in message for message in said(window)] == [True]
    window.press("enter", "ctrl+m")
    window.click(*OPENER_WINS)
    window.choose("past-games")
    assert said(window) == [] and window.status.startswith("1 game. The latest cannot be saved")
    data_folder.unlink()
    window.wait(3)
    assert "cannot" not in window.status
    window = start()
    assert (window.settings.sound, window.session.series.score) == (False, (1, 0))


def test_a_newer_database_is_left_untouched(stored, copy):
    with closing(sqlite3.connect(stored)) as database:
        database.execute("PRAGMA user_version = 3")
    before = stored.read_bytes()
    model = copy()
    play_games(model, 1)
    model.advance(5)
    assert ["newer Fourfold" in text for text in told(model)] == [True]
    assert model.session.series.score == (1, 0)
    model.close()
    done = run("games")
    assert done.returncode == 1 and "newer Fourfold" in done.stderr
    assert stored.read_bytes() == before


@pytest.mark.parametrize(
    ("spoil", "fewest_left"),
    [
        (lambda data: b"garbage" * 20 + data[140:], 60),
        (lambda data: data[:4096] + bytes(4096) + data[8192:], 60),  # The root of the games.
        (lambda data: data[:-5000], 25),
        (lambda data: data.replace(b"position: 3x3 a1", b"position: 3x3 \xff1", 3), 57),
        (lambda data: b"not a database at all" * 99, 0),
    ],
)
def test_a_damaged_database_is_set_aside_whole_and_what_can_be_read_is_kept(
    stored, copy, spoil, fewest_left
):
    stored.write_bytes(damaged := spoil(stored.read_bytes()))
    done = run("games")
    assert done.returncode == 1 and "damaged" in done.stderr and stored.read_bytes() == damaged
    model = copy()
    kept_games(model)
    left = len(kept_games(model))
    assert ["set aside" in text for text in told(model)] == [True]
    assert stored.with_name(f"{NAME}.damaged-1").read_bytes() == damaged
    assert fewest_left <= left == len(answers(done))
    play_games(model, 1)
    assert len(kept_games(later := copy())) == left + 1 and told(later) == []


def test_no_spoiled_byte_stops_the_game(stored, copy, tmp_path):
    rng, sound = Random(1), stored.read_bytes()
    for number in range(40):
        data = bytearray(sound)
        for _ in range(rng.choice((1, 5, 50))):
            data[
                rng.randrange(len(sound) // 4096) * 4096
                + rng.choice((rng.randrange(60), rng.randrange(4096)))
            ] = rng.randrange(256)
        (folder := tmp_path / str(number)).mkdir()
        (folder / NAME).write_bytes(data)
        model = copy(folder)
        play_games(model, 1)
        assert any(kept_games(model)) and model.record.total() == 0


def test_a_deleted_game_does_not_come_back_from_a_damaged_file(stored, copy):
    model = copy()
    for kept in kept_games(model)[:30]:
        model.session.delete(kept.game.id)
    model.close()
    stored.write_bytes(bytes(100) + stored.read_bytes()[100:])
    assert len(kept_games(copy())) == 30


def test_a_folder_with_an_odd_name_holds_the_database(copy, tmp_path):
    play_games(copy(folder := tmp_path / "100% #1 für"), 1)
    assert (folder / NAME).is_file()
