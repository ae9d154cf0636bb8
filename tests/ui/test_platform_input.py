"""Keys, drops and the clipboard, as other systems and layouts give them."""

from dataclasses import replace

import pygame
import pytest

from game.ui.menubar import Menu
from tests.games import drop


@pytest.mark.parametrize("chord", ["ctrl+c", "ctrl+x"])
def test_copy_and_cut_keep_the_text_while_another_program_holds_the_clipboard(
    start, monkeypatch, chord
):
    def held(text):
        raise pygame.error("Couldn't open clipboard")

    window = start("--board 3x3")
    window.press("ctrl+s")
    with monkeypatch.context() as patch:
        patch.setattr(pygame.scrap, "put_text", held)
        window.press(chord)
    assert window.desktop.front.name.text == "fourfold-3x3.txt"
    window.press(chord)
    assert pygame.scrap.get_text() == "fourfold-3x3.txt"
    assert bool(window.desktop.front.name.text) == (chord == "ctrl+c")


def test_a_macs_keypad_types_digits_though_it_reports_no_num_lock(start, monkeypatch):
    window = start()
    window.press("ctrl+o")
    monkeypatch.setattr("sys.platform", "darwin")
    for digit in "2839":
        window.press_key(getattr(pygame, f"K_KP{digit}"), 0, 0, digit)
    assert window.desktop.front.name.text == "2839"


def test_elsewhere_the_keypad_without_num_lock_moves_in_a_text(start, monkeypatch):
    window = start()
    window.press("ctrl+o", "a")
    monkeypatch.setattr("sys.platform", "linux")
    window.press_key(pygame.K_KP4, 0, 0)
    window.type("b")
    assert window.desktop.front.name.text == "ba"


def test_quit_on_a_mac_ends_the_program_even_from_help(start, monkeypatch):
    window = start()
    window.press("f1")
    monkeypatch.setattr("sys.platform", "darwin")
    window.post(pygame.QUIT)
    window.wait()
    assert not window.desktop.is_running


def test_arguments_that_a_mac_sends_again_as_drops_are_not_opened(start, monkeypatch, home):
    (home / "game.txt").write_text("3x3 b2 a1")
    monkeypatch.setattr("sys.orig_argv", ["python", "main.py", "game.txt", "--level", "expert"])
    monkeypatch.setattr("sys.platform", "darwin")
    window = start("--board 5x5")
    for name in ("main.py", "game.txt", "expert"):
        drop(window, home / name)
    assert (window.desktop.dialogs, window.moves) == ([], [])
    drop(window, home / "game.txt")
    assert window.moves == ["b2", "a1"]


def test_ctrl_shift_z_redoes(start):
    window = start("--board 3x3 --players 2")
    window.click("a1")
    window.press("ctrl+z", "ctrl+shift+z")
    assert window.moves == ["a1"]


@pytest.mark.parametrize(
    ("label", "typed", "scancode"),
    [
        ("&Игра", "и", pygame.KSCAN_B),
        ("&Игра", "b", pygame.KSCAN_B),  # A Russian menu, and an English layout.
        ("&Игра", "x", pygame.KSCAN_B),  # Dvorak.
        ("&Ход", "х", pygame.KSCAN_LEFTBRACKET),
        ("&Game", "п", pygame.KSCAN_G),
        ("&Öffnen", "ö", pygame.KSCAN_SEMICOLON),
        ("&Öffnen", "o", pygame.KSCAN_O),
        ("&Índice", "i", pygame.KSCAN_I),
    ],
)
def test_an_underlined_letter_works_as_typed_or_by_its_keys_place(start, label, typed, scancode):
    window = start()
    bar = window.desktop.menu_bar
    leave = next(item for item in bar.menus[0].items if item.name == "exit")
    bar.menus = [Menu("game-menu", lambda: label, [[replace(leave, label=lambda: label)]])]
    window.press("alt+q")
    assert bar.menu is None
    window.press_key(ord(typed), scancode, pygame.KMOD_LALT)
    window.press_key(ord(typed), scancode, 0, typed)
    assert not window.desktop.is_running


def test_a_long_menu_fits_the_shortest_window(start):
    window = start(size=(800, 540))
    bar = window.desktop.menu_bar
    items = [replace(bar.menus[0].items[0], name=str(number)) for number in range(25)]
    bar.menus = [replace(bar.menus[0], groups=[items])]
    window.press("f10")
    assert all(rect.bottom <= 540 and rect.height >= 16 for rect in bar.items().values())
