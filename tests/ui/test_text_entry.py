"""Typing in a field: by keys, by the mouse and through an input method."""

import pygame
import pytest


@pytest.fixture
def window(start):
    window = start("--board 3x3 --players 2")
    window.press("ctrl+o")
    return window


def typed(window):
    return window.desktop.front.name.text


def compose(window, text, start=0, length=0):
    window.post(pygame.TEXTEDITING, text=text, start=start, length=length)
    window.wait()
    return pygame.image.tobytes(window.screenshot, "RGB")


def test_keys_move_select_and_delete_whole_letters_and_words(window):
    for text, keys, left in (
        ("one two", "home delete right x", "nxe two"),
        ("one two", "ctrl+backspace backspace", "one"),
        ("one two", "ctrl+left shift+left shift+left x", "onxtwo"),
        ("one two", "shift+home left x ctrl+shift+right delete", "xtwo"),
        ("one two", "ctrl+shift+left ctrl+x home ctrl+v", "twoone "),
        ("प्रिया", "left backspace", "या"),
        ("אבג", "right backspace", "אג"),
    ):
        window.press("ctrl+a")
        window.type(text)
        window.press(*keys.split())
        assert typed(window) == left


def test_the_mouse_places_the_cursor_and_selects(window):
    window.type("山田 two")
    x, y = window.desktop.front.name.rect.move(6, 0).midleft
    window.click_at((x + 15, y))
    window.type("a")
    window.click_at((x + 55, y), times=2)
    window.type("b")
    assert typed(window) == "山a田 b"
    window.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1, clicks=1)
    window.post(pygame.MOUSEMOTION, pos=(x + 22, y), rel=(22, 0), buttons=(1, 0, 0))
    window.press("delete")
    assert typed(window) == "田 b"


def test_pasted_text_stays_text_and_its_end_stays_in_view(window):
    window.paste("a\xa0b\tc\u200b<b>\n")
    assert typed(window) == "a b c<b>"
    window.paste("語" * 2000)
    assert len(typed(window)) == 1024
    assert window.desktop.front.name.rect.contains(window.app.gui.typing_at)


def test_an_input_method_shows_its_draft_and_keeps_the_keys_until_it_is_done(window):
    empty = compose(window, "")
    draft = compose(window, "やまだ", start=3)
    window.press("backspace", "enter", "escape")
    assert draft != empty and typed(window) == ""
    compose(window, "やま", 0, 2)
    assert compose(window, "だ", 2, 1) == draft
    window.type("山田")
    window.press("backspace")
    assert typed(window) == "山"


def test_input_methods_are_on_only_where_text_can_be_typed(start, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    window = start("--board 3x3 --players 2")
    states = [calls[-1]]
    for key in ("ctrl+s", "tab", "shift+tab", "f1", "escape", "escape"):
        window.press(key)
        states.append(calls[-1])
    assert states == ["off", "on", "off", "on", "off", "on", "off"]
    window.choose("help-index")
    window.press("tab")
    assert window.desktop.front.focus is window.desktop.front.index and calls[-1] == "on"
