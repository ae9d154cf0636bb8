import pygame
import pytest

from game.logic.rules.board import BOARDS
from game.shell.commands import MENUS
from game.ui.dialogs import Message
from game.ui.input import key_of
from game.ui.menubar import underlined_letter


def test_arrows_move_the_cursor_and_stop_at_the_edges(start):
    window = start("--board 4x4x4 --players 2")
    window.press("left", "up", "pageup", "enter")
    window.press("right", "down", "down", "pagedown", "space")
    window.press(*["right", "down", "pagedown"] * 5, "enter", "home", "right", "enter")
    assert window.moves == ["1a1", "2b3", "4d4", "1b1"]


def test_arrows_go_by_the_screen_when_the_cube_is_turned(start):
    window = start("--board 3x3x3 --players 2")
    window.press("right", "down", "shift+left")
    window.wait(1)
    window.press("right", "enter")
    (x, y), (right_x, right_y) = window.where("1b2", True), window.where(window.moves[0], True)
    assert right_x > x and right_y == y


@pytest.mark.parametrize("name", BOARDS)
def test_a_game_is_started_from_the_start_screen_by_keys(start, name):
    window = start()
    window.press("tab", *["right"] * list(BOARDS).index(name), "enter")
    assert window.title == f"Fourfold - {name} - Blue to move"


def test_the_focused_control_gets_a_key_first(start):
    window = start("--board 3x3 --players 2")
    window.click("a1")
    window.press(*["shift+tab"] * 3, "space")
    assert window.desktop.scene.focus is window.button("New Game")
    assert window.moves == []
    window.press(*["tab"] * 3, "space")
    assert len(window.moves) == 1


def test_no_two_items_of_a_menu_share_a_letter():
    for group in (MENUS, *(menu.items for menu in MENUS)):
        letters = [key_of(underlined_letter(item.label())) for item in group]
        assert all(letters) and len(set(letters)) == len(letters)


def test_menus_work_by_letters_and_by_arrows(start):
    window = start("--board 3x3")
    window.press("alt+o", "alt+b")
    assert window.session.level == "beginner"
    window.press("f10", "right", "down", "down", "enter")
    assert window.title.startswith("Fourfold - 4x4x4")
    window.press("alt+g", "r")
    assert window.desktop.menu_bar.menu, "a greyed item does nothing"
    window.press("left", "up", "enter")
    assert "Version" in window.desktop.front.text


@pytest.mark.parametrize(
    ("key", "scancode", "mod", "undoes"),
    [
        (pygame.K_z, pygame.KSCAN_Z, pygame.KMOD_CAPS | pygame.KMOD_NUM, True),
        (ord("я"), pygame.KSCAN_Z, 0, True),  # Russian
        (pygame.K_z, pygame.KSCAN_W, 0, True),  # AZERTY
        (pygame.K_w, pygame.KSCAN_Z, 0, False),
        (pygame.K_z, pygame.KSCAN_Y, 0, True),  # QWERTZ
        (pygame.K_y, pygame.KSCAN_Z, 0, False),
        (pygame.K_SEMICOLON, pygame.KSCAN_Z, 0, False),  # Dvorak
        (pygame.K_z, pygame.KSCAN_Z, pygame.KMOD_RALT, False),  # AltGr
    ],
)
def test_shortcuts_follow_the_letter_on_every_layout(start, key, scancode, mod, undoes):
    window = start("--board 3x3 --players 2")
    window.click("a1")
    window.press_key(key, scancode, mod | pygame.KMOD_RCTRL)
    assert window.moves == ([] if undoes else ["a1"])


def test_cmd_works_on_macos_except_where_the_desktop_owns_it(start, monkeypatch):
    window = start("--board 3x3 --players 2")
    window.click("a1")
    monkeypatch.setattr("sys.platform", "darwin")
    window.press_key(pygame.K_m, pygame.KSCAN_M, pygame.KMOD_LGUI)
    window.press_key(pygame.K_z, pygame.KSCAN_Z, pygame.KMOD_LGUI)
    assert window.model.preferences.sound_is_on and window.moves == []


@pytest.mark.parametrize("opening", [["alt+c"], ["f1"], ["ctrl+o"], ["alt+h", "p"]])
def test_nothing_reaches_the_board_through_a_menu_a_dialog_or_help(start, opening):
    window = start("--board 5x5 --players 2")
    window.click("c3")
    before = window.session.series
    for square in ("a5", "e5", "a1"):
        window.press(*opening)
        window.press("ctrl+z", "ctrl+n", "ctrl+t")
        window.click_at(window.where(square), times=2)
        window.press(*["escape"] * 3)
    assert window.session.series == before


def test_a_click_on_a_menu_item_does_not_fall_through_to_the_board(start):
    window = start("--board 5x5")
    window.press("alt+o")
    item = next(
        at for it, at in window.desktop.menu_bar.items().items() if it.name == "beginner"
    ).center
    assert window.board.square_at(item) is not None
    window.click_at(item, times=2)
    assert (window.session.level, window.moves) == ("beginner", [])


def test_a_held_enter_does_not_go_on_from_a_dialog_to_the_board(start):
    window = start("--board 3x3 --players 2")
    window.paste("nonsense")
    assert isinstance(window.desktop.front, Message)
    for _ in range(3):
        window.post(pygame.KEYDOWN, key=pygame.K_RETURN, scancode=40, mod=0, unicode="\r")
        window.wait()
    assert (window.desktop.dialogs, window.moves) == ([], [])


def test_enter_on_a_button_that_has_turned_grey_does_not_reach_the_board(start):
    window = start("--board 3x3 --players 2")
    window.click("a1", "b2")
    window.press(*["tab"] * 2, *["enter"] * 3)
    assert (window.moves, len(window.session.game.undone)) == ([], 2)
    window.press("tab", "enter")
    assert window.desktop.scene.focus is window.button("Hint") and window.moves == []


def test_a_press_whose_release_was_lost_does_not_swallow_the_next_click(start):
    window = start("--board 3x3")
    window.post(
        pygame.MOUSEBUTTONDOWN, pos=window.button("New Game").rect.center, button=1, clicks=1
    )
    window.choose("beginner")
    assert window.session.level == "beginner"
