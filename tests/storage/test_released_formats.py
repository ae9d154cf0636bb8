"""What each release stored opens whole. released/ holds real files, as they were written."""

import json
import shutil
import sys
from pathlib import Path

import pytest
from platformdirs.macos import MacOS
from platformdirs.unix import Unix
from platformdirs.windows import Windows

from game.logic.coach.puzzles import shipped_puzzles
from game.logic.rules.board import BOARDS
from game.logic.rules.level import Level
from game.logic.rules.notation import format_position
from game.logic.rules.series import Terms
from game.storage import data_folder as folders
from game.storage.db.settings import Settings
from tests.games import answers, drop, kept_games, kept_lines, play_to_the_end, record_of, run, said

FORMATS = Path(__file__).parent / "released"
OLD_COUNTS = (
    ["4x4x4 master abandoned"] * 2 + ["4x4x4 master lost"] * 3 + ["4x4x4 master won helped"]
)
NAMES = ["settings.json", "record.json", "progress.json", "series.txt"]
LEFT = """Fourfold saved game, format 1
position: 4x4x4 1a1 2b2
opener: challenger
players: 1
level: master
challenger: blue
earlier-wins: 0 0
end
"""


@pytest.fixture
def old(data_folder):
    return shutil.copytree(FORMATS / "1", data_folder)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.*") if "sqlite" not in path.name}


def test_format_1_opens_whole_twice_and_is_left_untouched(start, old):
    before = contents(old)
    assert len(answers(run("games"))) == 2 and not list(old.glob("*.sqlite"))
    for _ in range(2):
        window = start()
        series = window.session.series
        assert said(window) == []
        assert window.settings == Settings(
            Level.EXPERT,
            "loser",
            sound=False,
            monochrome=True,
            show_threats=True,
        )
        assert format_position(series.game.position) == "5x5 free=c3 b2 d2 d4"
        assert (series.score, series.challenger, series.game.opener) == ((2, 1), "red", "defender")
        assert (series.game.undone, series.game.wrong_claims) == ((0, 24), ("challenger",))
        assert series.game.helped and series.game.easiest_level is Level.BEGINNER
        assert record_of(window) == OLD_COUNTS
        assert set(window.model.store.progress.solved("you")) == {"lesson row", "3x3x3 1a1 1b2"}
        recent, waiting = kept_games(window.model)
        assert recent.game.tie_declared and recent.series.score == (0, 4)
        assert waiting.series == series
        assert recent.game.id == "old-8d1d2c266e7c4e96c7843618"  # As in format 2.
        assert window.model.people.opponent("you", "5x5-free") is Level.EXPERT
    assert answers(run("record")) == json.loads((old / "record.json").read_text())["games"]
    assert contents(old) == before


def test_format_2_opens_whole_twice_beside_the_files_that_it_came_from(start, old):
    shutil.copy(FORMATS / "2" / "fourfold.sqlite", old)
    listed = (FORMATS / "2" / "games.jsonl").read_text().splitlines()
    for _ in range(2):
        window = start()
        window.push("Жанна")
        window.push("Continue")
        model, series, settings = window.model, window.session.series, window.settings
        assert said(window) == [] and window.moves == ["1a1", "3c3"]
        assert (series.terms, series.game.helped) == (Terms(2, "defender", True), True)
        assert [model.people.name(it) for it in window.session.seats] == ["Жанна", "Ben"]
        assert (settings.volume, settings.animation, settings.text_size) == (40, False, "large")
        assert record_of(window) == ["3x3x3 1 won"]
        assert model.history.record("you").total() == len(OLD_COUNTS) + 1
        assert model.store.progress.solved(model.person) == {"3x3x3 1c2 3a2 3c2 2c2": 1}
        assert [it.moves for it in model.store.progress.bookmarks(model.person).values()] == [
            "3a3 3c3"
        ]
        for game, line in zip(answers(run("games")), listed, strict=True):
            assert game.items() >= json.loads(line).items()


def test_a_saved_game_of_format_2_opens_whole(start):
    window = start("", str(FORMATS / "2" / "saved.txt"))
    assert (window.moves, window.session.series.terms) == (
        ["1a1", "3c3"],
        Terms(2, "defender", True),
    )
    assert [it["variations"] for it in answers(run("games"))] == [["3x3x3 1a1 2b2"]]


def test_every_puzzle_that_format_2_can_hold_progress_on_is_still_shipped_unless_unsound():
    keys = set((FORMATS / "2" / "puzzle-keys.txt").read_text().splitlines())
    dropped = keys - {puzzle.key for puzzle in shipped_puzzles()}
    assert (len(keys), len(dropped)) == (522, 67)  # Defences that were not proved to hold.
    assert all(key.startswith("4x4x4") for key in dropped)


def test_an_old_recent_game_counts_once_however_it_comes_back(start, old, home):
    for path in (old / "recent" / "01798162811223116291.txt", home / "same.txt"):
        path.write_text(LEFT)
    window = start()
    assert record_of(window) == OLD_COUNTS
    drop(window, home / "same.txt")
    play_to_the_end(window)
    drop(window, home / "same.txt")
    window.press("ctrl+n")
    on_the_cube = [it for it in record_of(window) if it.startswith("4x4x4")]
    assert on_the_cube == sorted(
        [*OLD_COUNTS[1:], "4x4x4 master lost helped"]
    )  # Show threats is on.


def test_a_migration_that_is_cut_short_is_run_again(old, copy, monkeypatch):
    def power_cut(*arguments):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr("game.storage.db.game_rows.write_waiting", power_cut)
        copy()
    model = copy()
    assert (model.record.total(), len(kept_games(model)), model.session.series.score) == (
        6,
        2,
        (2, 1),
    )


@pytest.mark.parametrize("name", NAMES[:3])
def test_a_file_that_is_cut_by_six_bytes_is_rescued(start, old, name):
    (old / name).write_bytes((old / name).read_bytes()[:-6])
    window = start()
    assert [it.startswith(f"{name} is damaged") for it in said(window)] == [True]
    assert (
        record_of(window) == OLD_COUNTS and len(set(window.model.store.progress.solved("you"))) == 2
    )
    assert window.settings.monochrome and said(start()) == []


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("damage", [b"", b"\0" * 40, b"[1]"])
def test_a_ruined_file_is_named_once_and_the_rest_is_kept(start, old, name, damage):
    (old / name).write_bytes(damage)
    window = start()
    assert [it.startswith(f"{name} is damaged") for it in said(window)] == [True]
    assert (old / name).read_bytes() == damage
    assert (record_of(window) == OLD_COUNTS) == (name != "record.json")
    assert said(start()) == []


def test_one_bad_setting_does_not_reset_the_others(start, data_folder):
    data_folder.mkdir()
    stored = {"format": 1, "level": "grandmaster", "sound": False}
    (data_folder / "settings.json").write_text(json.dumps(stored))
    (message,) = said(start())
    assert "level cannot be 'grandmaster'" in message
    assert start().settings == Settings(sound=False)


@pytest.mark.parametrize(("refusals", "told"), [(2, 0), (99, 1)])
def test_a_file_that_is_refused_for_a_while_is_read_later(old, copy, monkeypatch, refusals, told):
    real, left = Path.open, [refusals]

    def scanned(path, *arguments, **options):
        if path.name == "series.txt" and left[0]:
            left[0] -= 1
            raise PermissionError(13, "The file is in use")
        return real(path, *arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", scanned)
        model = copy()
    assert len(model.store.notices.waiting) == told
    model.session.new_series(BOARDS["3x3"], players=2)
    model.session.play(4)
    assert {"3x3 b2", "5x5 free=c3 b2 d2 d4"} < set(kept_lines(copy()))
    assert copy().session.game.position.moves == (4,)


@pytest.mark.parametrize(
    ("platform", "system", "variables", "expected"),
    [
        ("linux", Unix, {}, "~/.local/share/fourfold"),
        ("linux", Unix, {"XDG_DATA_HOME": "relative"}, "~/.local/share/fourfold"),
        ("linux", Unix, {"XDG_DATA_HOME": "/data"}, "/data/fourfold"),
        ("darwin", MacOS, {"XDG_DATA_HOME": "/data"}, "~/Library/Application Support/Fourfold"),
        ("win32", Windows, {"APPDATA": "E:/Portable"}, "E:/Portable/Fourfold"),
    ],
)
def test_the_data_folder_stays_where_it_was(monkeypatch, platform, system, variables, expected):
    if sys.platform == "win32" != platform:
        pytest.skip("Windows has no such paths")
    for name in ("FOURFOLD_HOME", "XDG_DATA_HOME", "APPDATA", "WIN_PD_OVERRIDE_APPDATA"):
        monkeypatch.setenv(name, variables.get(name, ""))
    monkeypatch.setattr("sys.platform", platform)
    monkeypatch.setattr("platformdirs.PlatformDirs", system)
    assert folders.data_folder() == Path(expected).expanduser()
