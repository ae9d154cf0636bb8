"""Format 2 becomes format 3 whole, or stays as it was."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest

from game.logic.rules.board import BOARDS
from game.logic.rules.game import Role
from game.logic.rules.level import Level
from game.logic.rules.series import Colour, First, Series
from game.storage.data_folder import DataFolder
from game.storage.db.game_history import Filter
from game.storage.db.game_rows import KeptGame, Result, Seats
from game.storage.db.settings import Preferences
from game.storage.formats.saved_game import SavedGame, parse_saved_game
from tests.games import OPENER_WINS, ROOT, answers, played, run

RELEASED = ROOT / "tests" / "storage" / "released"
ZHANNA = "0d2198a7e1f3"
# It stops dead before its Nth statement. The tiny cache makes it write before it commits.
DIES = """
import itertools, os, pathlib, sqlite3, sys
from game.storage.db.settings import Preferences
from game.storage.data_folder import DataFolder
def connect(*arguments, real=sqlite3.connect, count=itertools.count(), **options):
    database = real(*arguments, **options)
    database.execute("PRAGMA cache_size = 1")
    database.set_trace_callback(lambda _: next(count) == int(sys.argv[2]) and os._exit(9))
    return database
sqlite3.connect = connect
DataFolder(pathlib.Path(sys.argv[1]))
"""


def everything(folder, told=0, read_only=False):
    with closing(DataFolder(folder, read_only)) as store:
        history, people, progress = store.history, store.people, store.progress
        games = [history.numbered(number) for number in history.numbers(Filter())]
        found = [
            Preferences(store.database).settings,
            games,
            [history.variations(it.game.id) for it in games],
        ]
        for person in people.everybody:
            found += [people.name(person), history.waiting(person), history.record(person)]
            found += [progress.solved(person), progress.bookmarks(person)]
            found += [people.opponent(person, board) for board in BOARDS]
        assert len(store.notices.waiting) == told
        return found


def released(version, folder):
    folder.mkdir()
    return shutil.copy(RELEASED / version / "fourfold.sqlite", folder / "fourfold.sqlite")


@pytest.mark.parametrize(("version", "steps"), [("1", (9, 30, 55, 70)), ("2", (12, 25, 45, 62))])
def test_a_process_that_dies_in_the_upgrade_loses_nothing(tmp_path, version, steps):
    whole = everything(shutil.copytree(RELEASED / version, tmp_path / "whole"))
    for step in steps:
        folder = shutil.copytree(RELEASED / version, tmp_path / str(step))
        command = [sys.executable, "-c", DIES, folder, str(step)]
        assert subprocess.run(command, cwd=ROOT).returncode == 9
        assert everything(folder, read_only=True) == whole == everything(folder)


@pytest.mark.parametrize("is_upgraded", [False, True])
def test_either_format_is_salvaged_whole_without_its_first_page(tmp_path, is_upgraded):
    path = released("2", folder := tmp_path / "old")
    whole = everything(folder, read_only=not is_upgraded)
    path.write_bytes(b"?" * 4096 + path.read_bytes()[4096:])
    assert everything(folder, told=1) == whole == everything(folder)


def test_the_upgrade_waits_until_an_older_release_has_closed(data_folder):
    path = released("2", data_folder)
    with closing(sqlite3.connect(path)) as older:
        facts = older.execute("SELECT * FROM facts").fetchall()
        store = DataFolder(data_folder)
        store.people.add("Cleo")
        assert older.execute("SELECT * FROM facts").fetchall() == facts
    store.database.catch_up()
    with closing(store), closing(DataFolder(data_folder)) as second:
        assert second.history.is_saved
    assert {"Жанна", "Cleo"} < {it for it in everything(data_folder) if isinstance(it, str)}


def test_the_upgrade_gives_each_person_their_opponents_and_the_waiting_series(data_folder):
    with closing(sqlite3.connect(released("2", data_folder))) as database, database:
        database.execute("UPDATE facts SET value = replace(value, 'level: 1', 'level: 7')")
    with closing(DataFolder(data_folder)) as store:
        assert store.people.opponent(ZHANNA, "3x3x3") is Level.SEVEN
        assert store.people.opponent("you", "5x5-free") is Level.BEGINNER
        assert store.people.opponent(ZHANNA, "5x5-free") is None
        assert store.history.waiting("you") is None
        assert store.history.waiting(ZHANNA).seats == store.history.waiting().seats


def test_the_upgrade_keeps_puzzles_from_own_games_and_who_was_removed(data_folder):
    facts = [
        ("examined you", "a", "a puzzle"),
        ("examined you", "b", ""),
        ("removed", "you", "yes"),
    ]
    with closing(sqlite3.connect(released("2", data_folder))) as database, database:
        database.executemany("INSERT INTO facts VALUES (?, ?, ?)", facts)
    with closing(DataFolder(data_folder)) as store:
        rows = store.database.rows("SELECT game, puzzle FROM examined_games WHERE person = 'you'")
        assert rows == [("a", "a puzzle"), ("b", "")] and "you" not in store.people.everybody


def test_format_3_opens_whole(data_folder):
    released("3", data_folder)
    listed = (RELEASED / "3" / "games.jsonl").read_text().splitlines()
    for game, line in zip(answers(run("games")), listed, strict=True):
        assert game.items() >= json.loads(line).items()
    with closing(DataFolder(data_folder)) as store:
        people, last = store.people, store.history.waiting()
        assert [people.name(it) for it in people.everybody] == ["", "Жанна", "Ben"]
        assert last.saved == parse_saved_game((RELEASED / "3" / "saved.txt").read_text())
        assert (last.game.gave_up, last.series.terms.helping_hand) == ("defender", "challenger")
        assert store.history.waiting("you").result is Result.LOST
        assert people.opponent(last.seats.challenger, "4x4x4") is Level.NINE
        assert store.progress.solved(last.seats.challenger) == {"lesson row": 2}
        assert [it.moves for it in store.progress.bookmarks(ZHANNA).values()] == ["3a3 3c3"]
        assert len(store.progress.examined_games("you")) == 1
        assert Preferences(store.database).settings.volume == 40
        assert store.progress.drilled(ZHANNA) == {"3x3 b2 b1": (2, 739_979)}
        (study,) = map(store.studies.find, store.studies.ids())
        assert (study.study.name, study.person) == ("Уголок", ZHANNA)
        letter = store.history.waiting(ZHANNA)
        assert letter.game.awaits_letter and people.name(letter.seats.defender) == "Gran"


def game_of(person, game_id, moves, **changes):
    series = played(Series.begin(BOARDS["3x3"], 1, First.PLAYER, Colour.BLUE), moves)
    series = series.with_game(replace(series.game, id=game_id, **changes))
    return KeptGame(SavedGame(series, Level.TWO), Seats(person))


def test_each_person_has_a_waiting_series_and_a_record(copy):
    history = copy().history
    history.save(replace(game_of("ann", "a", OPENER_WINS), in_record=True), True)
    history.save(game_of("ben", "b", ["b2"], gave_up=Role.CHALLENGER), False)
    history.save(game_of("ann", "c", OPENER_WINS, counts=False), True)
    history.save(replace(game_of("ann", "d", ["a1"]), in_record=True), True)
    assert [history.waiting(it).game.id for it in ("ann", "ben", None)] == ["d", "b", "d"]
    assert [entry.result for entry in history.record("ann", "d").elements()] == [Result.WON]
    assert [entry.result for entry in history.record("ben").elements()] == [Result.LOST]
    history.delete("b")
    assert history.waiting("ben") is None and not history.record("ben")
