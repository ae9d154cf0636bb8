"""Export and import lose nothing and double nothing, in whatever order they are done."""

import json
import shutil
import subprocess
import sys
import time
from collections import Counter, deque
from itertools import count, permutations
from random import Random

import pytest

from game.logic.coach.puzzles import Stars
from game.logic.rules.board import BOARDS
from game.logic.rules.level import Level
from game.logic.rules.move_tree import Annotation, MoveTree
from game.session.medals_and_rating import medals
from game.storage import transfer
from game.storage.db.game_history import Filter
from game.storage.db.puzzle_progress import Bookmark
from game.storage.formats.export import KINDS
from game.storage.formats.saved_game import parse_saved_game
from game.storage.formats.study_text import SavedStudy
from game.storage.transfer import Import, export
from tests.faults import refused
from tests.games import ROOT, answers, kept_games, kept_lines, run

RELEASED = ROOT / "tests/storage/released"
NOTHING = {"players": 0, "games": 0, "studies": 0, "progress": 0}
LIST = "3x3 b2 a1\n5x5 free=c3 b2\n3x3 b2 a1\n4x4x4 1a1 2b2\n"


def bring(model, path):
    arriving = Import(path)
    deque(arriving.read())
    added = +arriving.add_to(model.store)
    model.session.catch_up()
    return added


def holdings(model):
    """By people's names, since their ids differ from folder to folder."""
    store, history, name = model.store, model.history, model.people.name
    games = [
        (it.saved, name(it.seats[0]), it.in_record, sorted(history.variations(it.game.id)))
        for it in kept_games(model)
    ]
    people = {
        name(person): (
            history.record(person),
            medals(history, person),
            history.rated_games(person, BOARDS["3x3"]),
            store.progress.solved(person),
            store.progress.drilled(person),
            {
                key: bookmark
                for key, bookmark in store.progress.bookmarks(person).items()
                if key not in store.progress.solved(person)
            },
        )
        for person in model.people.everybody
        if name(person) or history.numbers(Filter(person=person))
    }
    studies = {
        it.id: (it.saved, name(it.person)) for it in map(store.studies.find, store.studies.ids())
    }
    return games, people, studies


def do_something(model, rng):
    session, progress, key = model.session, model.store.progress, rng.choice("abcdef")
    session.switch_to(rng.choice(model.people.everybody))
    unfinished = [it for it in kept_games(model) if not it.game.is_over]
    if unfinished and rng.random() < 0.5:
        session.resume(rng.choice(unfinished))
    else:
        session.new_series(BOARDS["3x3"], players=rng.choice((1, 1, 2)))
        session.choose_level(rng.choice(list(Level)))
    for _ in range(rng.randrange(1, 9)):
        if not session.game.is_over:  # For the computer too, which saves its search.
            session._take(session.game, rng.choice(session.game.position.empty_squares))
    match rng.randrange(6):
        case 0:
            progress.mark_solved(model.person, key, rng.choice(list(Stars)))
        case 1:
            progress.set_bookmark(model.person, key, Bookmark(f"{key}1", rng.choice(list(Stars))))
        case 2:
            progress.mark_drilled(model.person, key, rng.randrange(4), rng.randrange(3))
        case 3:
            study = SavedStudy(MoveTree().with_lines([session.game.position.moves]), key)
            model.store.studies.keep(model.person, session.saved.with_study(study))
        case 4 if session.can_undo:
            session.undo()


@pytest.mark.parametrize("seed", range(2))
def test_three_folders_end_alike_in_any_order(copy, tmp_path, monkeypatch, seed):
    rng, clock, file = Random(seed), count(1_800_000_000), tmp_path / "export.txt"
    monkeypatch.setattr("time.time", lambda: next(clock))
    monkeypatch.setattr("os.urandom", rng.randbytes)
    models, played = [copy(tmp_path / name) for name in "abc"], set()
    for model in models:
        first, second = rng.sample(["Ann", "Ben", "Жанна", ""], 2)
        if first:
            model.people.rename("you", first)
        model.people.add(second or "Dan")

    def send(source, target):
        export(source.store, file)
        return bring(target, rng.choice([file, source.store.folder]))

    for _ in range(30):
        source, target = rng.sample(models, 2)
        do_something(source, rng)
        played |= {source.session.game.id} if source.session.game.played else set()
        if rng.random() < 0.4:
            send(source, target)
    pairs = rng.sample(list(permutations(models, 2)), 6)
    for pair in pairs:
        send(*pair)
    one, two, three = map(holdings, models)
    assert one == two == three
    assert sorted(it.game.id for it in kept_games(models[0])) == sorted(played)
    assert not any(send(*pair) for pair in pairs)


def test_a_game_that_went_two_ways_keeps_both_and_the_waiting_one_follows(copy, tmp_path):
    here, there = copy(tmp_path / "a"), copy(tmp_path / "b")
    here.session.new_series(BOARDS["3x3"], players=2)
    here.session.play(4)
    bring(there, here.store.folder)
    here.session.play(0)
    for square in (1, 2):
        there.session.play(square)
    assert bring(here, there.store.folder) == {"games": 1}
    assert kept_lines(here) == ["3x3 b2 b1 c1"] and here.session.game.position.moves == (4, 1, 2)
    assert here.history.variations(here.session.game.id) == ["b2 a1"]


def test_a_study_that_was_changed_on_both_sides_keeps_all_of_both(copy, tmp_path):
    here, there = copy(tmp_path / "a"), copy(tmp_path / "b")
    here.session.new_series(BOARDS["3x3"], players=2)
    here.session.play(4)
    saved = here.session.saved
    for model, line, comment in ((here, (4, 0), "corner"), (there, (4, 1), "edge")):
        tree = MoveTree().with_lines([line]).annotated((4,), Annotation(comment))
        model.store.studies.keep(model.person, saved.with_study(SavedStudy(tree)))
    bring(here, there.store.folder)
    bring(there, here.store.folder)
    one, other = (it.store.studies.find(saved.series.game.id).study.tree for it in (here, there))
    assert one == other and sorted(one.ends) == [(4, 0), (4, 1)]
    assert sorted(one.places[4,].comment.split(" / ")) == ["corner", "edge"]
    assert not bring(here, there.store.folder)


def test_two_different_studies_with_one_id_both_stay(copy, tmp_path):
    """As when a file was edited onto another board, and opened on the other computer."""
    here, there = copy(tmp_path / "a"), copy(tmp_path / "b")
    text = (RELEASED / "2/saved.txt").read_text().replace("variations: 1a1 2b2", "set-up: 0")
    for model, line in ((here, "3x3 b2"), (there, "4x4x4 4d4")):
        saved = parse_saved_game(text.replace("3x3x3 1a1 3c3", line))
        model.store.studies.keep(model.person, saved)
    for _ in range(2):
        bring(here, there.store.folder)
        bring(there, here.store.folder)
    for studies in (here.store.studies, there.store.studies):
        assert sorted(studies.find(it).study.tree.ends for it in studies.ids()) == [[(4,)], [(63,)]]
    assert not bring(here, there.store.folder)


def test_a_list_that_is_imported_again_on_a_later_day_changes_nothing(copy, home, monkeypatch):
    (home / "list").write_text(LIST)
    bring(model := copy(), home / "list")
    before, tomorrow = kept_games(model), time.time() + 86_400
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert not bring(model, home / "list") and kept_games(model) == before


def test_a_player_is_known_by_their_games_under_a_new_name(copy, tmp_path):
    model = copy()
    model.session.play(4)
    export(model.store, tmp_path / "spare")
    model.people.rename("you", "Ann")
    assert not bring(model, tmp_path / "spare") and model.people.everybody == ["you"]


def test_old_records_of_two_computers_add_up_but_an_earlier_copy_does_not(copy, tmp_path):
    model = copy()
    for name, counts in (("a", (2, 1)), ("later", (3, 1)), ("b", (1, 5)), ("a", (2, 1))):
        entry = {"board": "3x3", "level": "master", "helped": False}
        results = zip(("lost", "drawn"), counts, strict=True)
        games = [entry | {"result": result, "count": it} for result, it in results]
        (tmp_path / name).mkdir(exist_ok=True)
        (tmp_path / name / "record.json").write_text(json.dumps({"format": 1, "games": games}))
        bring(model, tmp_path / name)
    assert {it.result: n for it, n in model.record.items()} == {"lost": 4, "drawn": 6}


@pytest.mark.parametrize("name", ["1", "2", "3"])
def test_a_folder_of_any_format_moves_whole_and_stays_untouched(copy, tmp_path, name):
    old = shutil.copytree(RELEASED / name, tmp_path / "old")
    before = {path: path.read_bytes() for path in old.rglob("*.*")}
    bring(first := copy(tmp_path / "first"), old)
    assert {path: path.read_bytes() for path in old.rglob("*.*")} == before
    export(first.store, tmp_path / "export")
    bring(second := copy(tmp_path / "second"), tmp_path / "export")
    assert holdings(second) == holdings(copy(old)) and kept_games(second)


def test_every_table_travels_unless_it_belongs_to_the_computer(copy):
    tables = copy().store.database.rows("SELECT name FROM sqlite_master WHERE type = 'table'")
    assert {it for (it,) in tables} == {*KINDS, "variations", "settings", "imported_files"}


def test_the_text_commands_count_what_they_add_and_write(home, data_folder):
    (home / "club.txt").write_text(LIST)
    assert answers(run("import", home / "club.txt")) == [NOTHING | {"games": 4}]
    assert [(it["position"], it["counts"]) for it in answers(run("games"))] == [
        (line, False) for line in LIST.splitlines()
    ]
    assert answers(run("export", home / "all")) == [NOTHING | {"players": 1, "games": 4}]
    assert answers(run("import", home / "all")) == [NOTHING]
    for done in (run("export", data_folder / "fourfold.sqlite"), run("import", home / "none")):
        assert (done.returncode, done.stdout) == (1, "") and "nothing has been" in done.stderr


@pytest.mark.parametrize(
    "retype",
    [
        str.upper,
        lambda text: f"Club night, 5x5 and more\n\n{text}\n# That is all".replace("\n", "\r"),
        lambda text: "".join(
            f"{n}. Ann v Ben:  {it} 1-0\r\n" for n, it in enumerate(text.splitlines())
        ),
        lambda text: text.replace(" ", ",\t"),
        lambda text: r"{\rtf1 " + text.replace("\n", "\\par ") + "}",
    ],
)
def test_a_list_means_the_same_however_it_is_typed(copy, home, retype):
    model = copy()
    (home / "typed").write_text(retype(LIST), encoding="utf-16")
    (home / "longer").write_text(f"{LIST}3x3 c3")
    assert bring(model, home / "typed") == {"games": 4} and kept_lines(model) == LIST.splitlines()
    assert bring(model, home / "longer") == {"games": 1} and not model.record


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[: len(text) // 2], "cut short"),
        (lambda text: text[: text.rindex("{")], "cut short"),
        (lambda text: text[50:], "does not begin"),
        (lambda text: "\n".join(text.split("\n")[:3] + text.split("\n")[4:]), "lost or added"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "newer Fourfold"),
        (lambda text: text.replace('"removed": 0', '"removed": []'), "line 2: it is not part"),
        (lambda text: text.replace('"name": "', r'"name": "\ud800'), "line 2: it is not part"),
        (lambda text: text.replace(r"position: 3x3x3 ", "position: 3x3x3 9"), r"line \d"),
        (lambda text: '{"games": []}', "neither an export nor a list"),
        (lambda text: "\0" * 9, "not a text file"),
        (lambda text: f"{LIST}3x3 b2 b2", "line 5: move 2: b2 is already taken"),
        (lambda text: f"{LIST}c3 a1", "line 5: 'a1' stands apart"),
        (lambda text: f"{LIST}X . O\n. X .\n. . .", "line 5: a saved game or a picture"),
        (lambda text: (RELEASED / "2/saved.txt").read_text(), "line 1: a saved game"),
        (lambda text: "\n" * (transfer.MOST_LINES + 1), "too much"),
    ],
)
def test_a_cut_or_foreign_file_is_named_before_anything_is_added(copy, home, spoil, cause):
    export(copy(shutil.copytree(RELEASED / "2", home / "old")).store, home / "file")
    (home / "file").write_text(spoil((home / "file").read_text()))
    with refused(cause):
        deque(Import(home / "file").read())


def test_what_is_too_large_or_no_sound_data_folder_is_refused(home):
    with (home / "huge").open("wb") as file:
        file.truncate(transfer.MOST_MEGABYTES * 2**20 + 1)
    cut = shutil.copytree(RELEASED / "2", home / "cut") / "fourfold.sqlite"
    cut.write_bytes(cut.read_bytes()[:9000])
    for path, cause in (
        (home / "huge", "200 MB"),
        (home, "not a data"),
        (cut, "fourfold.sqlite: parts"),
    ):
        with refused(cause):
            deque(Import(path).read())


def test_a_kill_in_the_middle_of_an_import_leaves_the_folder_as_it_was(copy, home):
    die = """import os, sys
from game.cli import main
from game.storage.db.merge import Merge
Merge._merge_old_counts = lambda self: os._exit(self.added["games"])
main(sys.argv[1:])"""
    (model := copy()).session.play(4)
    before = holdings(model)
    old = shutil.copytree(RELEASED / "2", home / "old")
    killed = subprocess.run([sys.executable, "-c", die, "import", old], cwd=ROOT, check=False)
    assert holdings(copy()) == before
    assert Counter(bring(model, old))["games"] == killed.returncode > 1


def test_an_export_of_format_1_holds_all_that_its_folder_did(copy, tmp_path):
    bring(model := copy(), RELEASED / "3/export.txt")
    assert holdings(model) == holdings(copy(shutil.copytree(RELEASED / "3", tmp_path / "old")))
