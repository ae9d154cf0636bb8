"""Export and Import, from Past games."""

import pytest

from game.scenes.history import export_and_import
from game.scenes.scene import Screen
from tests.games import OPENER_WINS, kept_games, kept_lines, said


def pick(window, button, name):
    window.desktop.show(Screen.PAST)
    window.push(button)
    window.type(name)
    window.press("enter")


@pytest.mark.parametrize(("answer", "names"), [("Yes", ["Ann"] * 2), ("No", ["Ann", "Ann 2"])])
def test_a_name_on_both_sides_is_asked_about_once(start, home, monkeypatch, answer, names):
    def play_at(folder, moves):
        monkeypatch.setenv("FOURFOLD_HOME", str(home / folder))
        window = start("--board 3x3 --players 2")
        window.model.people.rename("you", "Ann")
        window.click(*moves)
        return window

    pick(window := play_at("old", OPENER_WINS), "Export", "moving")
    assert str(home / "moving.txt") in said(window)[0] and "press Import" in said(window)[0]
    pick(window := play_at("new", ["c3"]), "Import", "moving")
    window.settle()
    assert "a player called Ann" in said(window)[0]
    window.push(answer)
    window.settle()
    assert (
        ("New players: Ann 2" in said(window)[0])
        == ("players" in said(window)[0])
        == (answer == "No")
    )
    assert "Games: 1" in said(window)[0] and kept_lines(window.model) == ["3x3 c3"]
    window.press("enter")
    window.settle()
    games = kept_games(window.model)
    assert sorted(window.model.people.name(it.seats.challenger) for it in games) == names
    assert window.desktop.scene.list.count == 2 and not said(window)
    pick(window, "Import", "moving")
    window.settle()
    assert said(window) == ["Everything in moving.txt is here already."]


def test_a_long_import_shows_a_bar_that_can_be_cancelled(start, home, monkeypatch):
    for name in ("_AT_ONCE", "_A_FRAME"):
        monkeypatch.setattr(export_and_import, name, 0)
    (home / "club.txt").write_text("3x3 b2 a1\n" * 9)
    pick(window := start(), "Import", "club")
    before = window.desktop.front.share
    window.wait()
    assert 0 < before < window.desktop.front.share < 1
    window.press("escape")
    assert window.desktop.front.topic == "import" and not kept_games(window.model)
    window.press("enter")
    for _ in range(2):
        window.settle()
        window.press("enter")
    assert len(kept_games(window.model)) == 9
    assert window.moves == ["b2", "a1"] and window.model.person == "you"


def test_a_cut_file_is_named_and_changes_nothing(start, home):
    (home / "cut.txt").write_text('{"fourfold": "export", "format": 1}\n{"fourfold": "pla')
    pick(window := start(), "Import", "cut")
    assert window.desktop.front.text.startswith("cut.txt cannot be imported: it is cut short")
