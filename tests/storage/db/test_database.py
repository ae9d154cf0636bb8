"""A disk or a file that lets us down: one clear message, the game plays on, and little is lost."""

import shutil
import sqlite3
from contextlib import closing, contextmanager
from functools import partial
from random import Random

import pytest

from game.logic.rules.board import BOARDS
from game.logic.rules.move_tree import Annotation
from game.logic.rules.position import Position
from game.session.model import Model
from game.session.study import Study
from game.storage.db.database_file import NAME
from game.text.faults import notice_text
from tests.games import OPENER_WINS, answers, kept_games, run, said


def play_games(model, count):
    for _ in range(count):
        model.session.new_series(BOARDS["3x3"], players=2)
        for square in (0, 3, 1, 4, 2):
            model.session.play(square)


def told(model):
    return [notice_text(notice) for notice in model.store.notices.waiting]


@pytest.fixture(scope="module")
def sixty_games(tmp_path_factory):
    with closing(Model(folder := tmp_path_factory.mktemp("sixty"))) as model:
        play_games(model, 60)
    return folder


@pytest.fixture
def stored(sixty_games, data_folder):
    """The path of a closed database with 60 games."""
    return shutil.copytree(sixty_games, data_folder) / NAME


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
        assert len(kept_games(one)) == 3 and not one.history.is_saved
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
    assert model.history.is_saved and len(kept_games(copy())) == 61


def test_a_lock_of_a_moment_is_waited_for(stored, copy, monkeypatch):
    model = copy()
    with closing(sqlite3.connect(stored, isolation_level=None)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        monkeypatch.setattr("time.sleep", lambda seconds: intruder.rollback())
        play_games(model, 1)
    assert told(model) == [] and model.history.is_saved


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
        database.execute("PRAGMA user_version = 99")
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


def without_the_root_of_the_games(data):
    with closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(data[:18] + b"\1\1" + data[20:])  # As one without a log.
        (page,) = database.execute("SELECT rootpage FROM sqlite_master WHERE name = 'games'")
    return data[: (page[0] - 1) * 4096] + bytes(4096) + data[page[0] * 4096 :]


@pytest.mark.parametrize(
    ("spoil", "fewest_left"),
    [
        (lambda data: b"garbage" * 20 + data[140:], 60),
        (without_the_root_of_the_games, 60),
        (lambda data: data[:-5000], 25),
        (lambda data: data.replace(b"helped INTEGER", b"helpid INTEGER"), 60),
        (lambda data: data[:60] + bytes(4) + data[64:], 60),  # The number of its format.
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


@pytest.mark.parametrize(
    ("spoil", "left"),
    [
        (lambda data: bytes(100) + data[100:], "abc"),
        (lambda data: bytes(100) + without_a_page_in(data, b"+bbb")[100:], "ac"),
    ],
)
def test_a_study_that_is_longer_than_a_page_outlives_damage_elsewhere(copy, stored, spoil, left):
    model = copy()
    for name, length in (("a", 9), ("b", 9000), ("c", 1500)):
        study = Study.of_position(model, Position(BOARDS["3x3"]))
        study.annotate(Annotation(f"{name * 3} " * length))
    model.close()
    stored.write_bytes(spoil(stored.read_bytes()))
    studies = copy().store.studies
    comments = [studies.find(it).study.tree.places[()].comment for it in studies.ids()]
    assert "".join(sorted(it[0] for it in comments)) == left


def without_a_page_in(data, text):
    """Of those that hold little else."""
    pages = [data[at : at + 4096] for at in range(0, len(data), 4096)]
    pages[[it.count(text) > 800 and it[0] == 0 for it in pages].index(True)] = bytes(4096)
    return b"".join(pages)


@pytest.mark.usefixtures("each_text_replayed_once")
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


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("version", [3, 99])
def test_reading_a_backup_gives_the_games_in_its_log_and_changes_no_file(
    copy, data_folder, tmp_path, monkeypatch, version
):
    play_games(model := copy(), 3)
    model.store.database.rows(f"PRAGMA user_version = {version}")
    before = files_in(backup := shutil.copytree(data_folder, tmp_path / "backup"))
    monkeypatch.setenv("FOURFOLD_HOME", str(backup))
    done = run("games")
    assert (len(answers(done)), done.returncode) == ((3, 0) if version == 3 else (0, 1))
    assert files_in(backup) == before


def test_reading_a_locked_database_gives_the_games_in_its_log(copy):
    model = copy()
    model.store.database.rows("PRAGMA locking_mode = EXCLUSIVE")
    play_games(model, 3)
    assert len(answers(run("games"))) == 3


def test_after_a_quiet_moment_the_main_file_alone_holds_everything(copy, data_folder, tmp_path):
    play_games(model := copy(), 3)
    for _ in range(2):
        model.store.database.catch_up()
    (tmp_path / "alone").mkdir()
    shutil.copy(data_folder / NAME, tmp_path / "alone")
    assert len(kept_games(copy(tmp_path / "alone"))) == 3


@pytest.mark.parametrize("slip", ["SELECT nothing_at_all", "INSERT INTO games (id) VALUES (NULL)"])
def test_a_slip_of_our_own_is_no_damage(copy, data_folder, slip):
    play_games(model := copy(), 1)
    with pytest.raises(sqlite3.ProgrammingError):
        model.store.database.change(lambda database: database.execute(slip))
    play_games(model, 1)
    assert told(model) == [] and not list(data_folder.glob("*damaged*"))
    assert len(kept_games(model)) == 2


def test_a_save_asks_for_a_full_sync(copy):
    assert copy().store.database.rows("PRAGMA fullfsync") == [(1,)]


def test_salvage_needs_no_serialize(stored, copy, monkeypatch):
    class Plain(sqlite3.Connection):
        serialize = deserialize = None

    monkeypatch.setattr("sqlite3.connect", partial(sqlite3.connect, factory=Plain))
    stored.write_bytes(bytes(100) + stored.read_bytes()[100:])
    assert len(kept_games(copy())) == 60
