import time
from datetime import datetime

import pytest

from game.scenes.scene import Screen
from tests.games import OPENER_WINS, answers, kept_lines, play_to_the_end, record_of, run


@pytest.fixture
def window(start):
    """On Past games, which lists 5x5 (waiting), 3x3 for two, 4x4x4 (left) and 3x3 (lost)."""
    play_to_the_end(start("--board 3x3 --level master"))
    start("--board 4x4x4 --level beginner").click("1a1")
    start("--board 3x3 --players 2").click(*OPENER_WINS)
    window = start("--board 5x5 --players 2")
    window.click("c3")
    window.choose("past-games")
    return window


def listed(window):
    games = window.desktop.scene.list
    return [f"{it.series.board.name} {it.result}" for it in map(games.game_at, range(games.count))]


def test_filters_narrow_the_list_and_add_up(window):
    assert listed(window) == ["5x5 abandoned", "3x3 won", "4x4x4 abandoned", "3x3 lost"]
    window.push("All boards ▼")
    window.press("down", "enter")
    assert listed(window) == ["3x3 won", "3x3 lost"]
    window.push("All players ▼")
    window.press("end", "enter")
    assert listed(window) == ["3x3 lost"]
    window.push("All results ▼")
    window.press("down", "enter")
    assert listed(window) == [] and not window.button("Resume").is_enabled()


def test_a_resumed_game_is_no_longer_abandoned_and_undo_goes_back(window):
    assert "4x4x4 beginner abandoned" in record_of(window)
    window.press("down", "down", "enter")
    assert window.moves == ["1a1"] and record_of(window) == ["3x3 master lost"]
    window.settle()
    window.press("ctrl+z")
    assert window.moves == ["c3"]


def test_a_review_leaves_the_series_alone_and_helps_only_an_unfinished_game(window):
    series = window.session.series
    for keys in (["end"], ["down", "down"]):
        window.press(*keys)
        window.push("Review")
        window.settle()
        assert window.desktop.screen is Screen.REVIEW and window.moves != ["c3"]
        window.press("escape")
    assert (window.desktop.screen, window.session.series) == (Screen.PAST, series)
    assert record_of(window) == ["3x3 master lost", "4x4x4 beginner abandoned helped"]


def test_a_past_game_is_saved_as_a_file(window, home):
    window.press("down")
    window.push("Save as")
    window.press("enter")
    assert "position: 3x3 a1 a2 b1 b2 c1" in (home / "fourfold-3x3.txt").read_text()


def test_delete_asks_first_and_removes_the_game_for_good(window, start):
    window.press("end", "delete", "enter")
    assert len(listed(window)) == 4
    for place in ("end", "home"):
        window.press(place, "delete")
        window.push("Delete")
    window.press("escape", "ctrl+z")
    assert window.moves == []
    window = start()
    assert kept_lines(window.model) == ["4x4x4 1a1", "3x3 a1 a2 b1 b2 c1"]
    assert record_of(window) == ["4x4x4 beginner abandoned"]


def test_reset_asks_first_and_keeps_the_games(window):
    window.push("Reset my record")
    window.press("enter")
    assert len(record_of(window)) == 2
    window.push("Reset my record")
    window.push("Reset my record")
    assert record_of(window) == [] and len(listed(window)) == 4
    window.press("down", "down", "enter")
    play_to_the_end(window)
    assert len(record_of(window)) == 1


def test_the_text_commands_list_the_games_and_the_record(window):
    games = answers(run("games"))
    assert [it["result"] for it in games] == ["lost", "abandoned", "won", "abandoned"]
    assert games[1]["position"] == "4x4x4 1a1" and games[1]["players"] == ["You", "Spoolie"]
    assert len({it["id"] for it in games}) == 4
    assert abs(datetime.fromisoformat(games[0]["played"]).timestamp() - time.time()) < 600
    assert answers(run("record")) == [
        {"board": "3x3", "level": "master", "result": "lost", "helped": False, "count": 1},
        {"board": "4x4x4", "level": "beginner", "result": "abandoned", "helped": False, "count": 1},
    ]


def test_with_no_data_the_text_commands_print_and_store_nothing(data_folder):
    for command in ("games", "record"):
        done = run(command)
        assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    assert not data_folder.exists()
