import json
import shutil
from pathlib import Path

import pytest

from game.commands import Screen
from game.logic.rules.level import Level
from game.logic.rules.notation import format_position
from game.play.model import Model
from game.scenes.panels.record_table import record_cell
from game.storage import files
from game.storage.documents import Settings
from game.storage.record import Entry, Result
from game.storage.store import RECENT_GAMES_KEPT, Store
from tests.games import OPENER_WINS, play_to_the_end

FORMAT_1 = Path(__file__).parent / "formats" / "1"
NAMES = ["settings.json", "record.json", "progress.json", "series.txt"]


def said(window):
    return [dialog.text for dialog in window.desktop.dialogs]


def test_the_next_start_brings_back_the_game_and_the_computer_moves(start):
    window = start("--board 5x5-free --level expert")
    window.push("Player")
    window.click("a1" if window.session.series.board.free else "b1")
    series = window.session.series
    window = start()
    assert (window.desktop.screen, window.session.series) == (Screen.GAME, series)
    window.settle()
    assert len(window.moves) == 2 and window.settings.level is Level.EXPERT


def test_after_a_finished_game_the_start_screen_offers_to_continue(start):
    start("--board 3x3 --players 2").click(*OPENER_WINS)
    window = start()
    assert window.title == "Fourfold"
    window.press("enter")
    assert (window.title, window.session.series.score) == ("Fourfold - 3x3 - Blue wins", (1, 0))


def test_files_of_format_1_open_whole(start, data_folder):
    shutil.copytree(FORMAT_1, data_folder)
    window = start()
    session, series = window.session, window.session.series
    assert said(window) == []
    assert window.settings == Settings(Level.EXPERT, "loser", False, True, False, True, True)
    assert format_position(series.game.position) == "5x5 free=c3 b2 d2 d4"
    assert (series.score, series.challenger, series.game.opener) == ((2, 1), "red", "defender")
    assert (series.game.undone, series.game.wrong_claims) == ((0, 24), ("challenger",))
    assert series.game.helped and series.game.easiest_level is Level.BEGINNER
    assert record_cell(session.record, "4x4x4", Level.MASTER) == "1-3-0-2 (1)"
    assert session.store.progress.value == {"lesson row", "3x3x3 1a1 1b2"}
    (recent,) = session.store.recent_games()
    assert recent.saved.series.game.tie_declared and recent.saved.series.players == 2


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("damage", [b"", b"\0" * 40, b"[1]", b'{"format": 1, "le'])
def test_damaged_data_is_set_aside_and_the_rest_is_kept(start, data_folder, name, damage):
    shutil.copytree(FORMAT_1, data_folder)
    (data_folder / name).write_bytes(damage)
    (data_folder / f"{name}.damaged-1").write_text("from before")
    window = start()
    (message,) = said(window)
    assert message.startswith(f"{name} is damaged")
    assert (data_folder / f"{name}.damaged-1").read_text() == "from before"
    assert (data_folder / f"{name}.damaged-2").read_bytes() == damage
    assert window.session.record or window.session.series.score == (2, 1)
    assert said(start()) == []


def test_one_bad_setting_does_not_reset_the_others(start, data_folder):
    data_folder.mkdir()
    stored = {"format": 1, "level": "grandmaster", "sound": False, "monochrome": "yes"}
    (data_folder / "settings.json").write_text(json.dumps(stored))
    (message,) = said(start())
    assert "level cannot be 'grandmaster'" in message
    assert start().settings == Settings(sound=False)


@pytest.mark.parametrize("name", NAMES)
def test_data_from_a_newer_version_is_left_untouched(start, data_folder, name):
    shutil.copytree(FORMAT_1, data_folder)
    path = data_folder / name
    newer = path.read_text().replace('"format": 1', '"format": 2').replace("format 1", "format 2")
    path.write_text(newer)
    window = start("--board 3x3 --level master")
    assert ["newer Fourfold" in message for message in said(window)] == [True]
    window.press("enter")
    window.click("b2")
    window.press("ctrl+n", "ctrl+m")
    window.session.store.mark_done("lesson split")
    assert path.read_text() == newer


def test_where_nothing_can_be_saved_the_game_plays_on_and_says_so_once(start, data_folder):
    data_folder.write_text("a file is in the folder's way")
    window = start("--board 3x3 --players 2")
    assert ["cannot save" in message for message in said(window)] == [True]
    window.press("enter")
    window.click(*OPENER_WINS)
    window.press("ctrl+m")
    assert (said(window), window.session.series.score) == ([], (1, 0))
    assert not window.model.preferences.sound_is_on


def test_a_disk_that_fills_up_keeps_the_last_good_save_and_recovers(
    start, monkeypatch, data_folder
):
    window = start("--board 3x3 --players 2")
    window.click("a1")

    def full(descriptor):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        window.click("b2")
        assert "no space left" in said(window)[0]
        assert "3x3 a1\n" in (data_folder / "series.txt").read_text()
        assert not list(data_folder.glob(".*"))
    window.press("enter")
    window.click("c3")
    assert start().moves == ["a1", "b2", "c3"]


def test_two_copies_add_up_their_changes_and_keep_each_others_games(data_folder):
    one, other = Model(data_folder).session, Model(data_folder).session
    entry = Entry("3x3", Level.MASTER, Result.DRAWN, False)
    for session, squares in ((one, (0, 1, 2)), (other, (8, 7, 6))):
        session.new_series(players=2)
        session.store.count_game(entry)
        for square in squares:
            session.play(square)
    one.choose_level(Level.EXPERT)
    other._preferences.toggle_sound()
    store = Store(data_folder)
    assert store.settings.value == Settings(level=Level.EXPERT, sound=False)
    assert (store.record.value[entry], store.notices.waiting) == (2, [])
    games = [store.series.value, *(recent.saved for recent in store.recent_games())]
    assert [saved.series.game.position.moves for saved in games] == [(8, 7, 6), (0, 1, 2)]


def test_only_a_few_recent_games_are_kept_and_the_autosave_does_not_grow(data_folder):
    session = Model(data_folder).session
    for square in range(9):
        session.new_series(players=2)
        session.play(square)
    session.new_series()
    kept = [recent.saved.series.game.position.moves for recent in session.store.recent_games()]
    assert kept == [(square,) for square in range(8, 8 - RECENT_GAMES_KEPT, -1)]
    for _ in range(20):
        for square in (0, 3, 1, 4, 2):
            session.play(square)
        session.new_game()
    assert session.series.score == (10, 10)
    assert (data_folder / "series.txt").stat().st_size < 200


@pytest.mark.parametrize(
    ("platform", "expected"),
    [
        ("linux", ".local/share/fourfold"),
        ("darwin", "Library/Application Support/Fourfold"),
        ("win32", "AppData/Roaming/Fourfold"),
    ],
)
def test_the_data_folder_is_the_platforms_own(monkeypatch, home, platform, expected):
    for name in ("FOURFOLD_HOME", "XDG_DATA_HOME", "APPDATA"):
        monkeypatch.setenv(name, "")
    monkeypatch.setattr("sys.platform", platform)
    assert files.data_folder() == home / expected


def test_what_could_not_be_saved_is_saved_once_the_disk_is_back(start, data_folder):
    data_folder.write_text("a file is in the folder's way")
    window = start("--board 3x3")
    window.press("enter", "ctrl+m")
    play_to_the_end(window)
    window.press("ctrl+n")
    data_folder.unlink()
    window = start()
    assert (window.settings.sound, window.session.record.total()) == (False, 1)


def test_two_copies_that_resumed_one_finished_game_count_it_once(start, data_folder):
    play_to_the_end(start("--board 3x3"))
    for session in [Model(data_folder).session, Model(data_folder).session]:
        session.new_game()
    assert Store(data_folder).record.value.total() == 1
