import pygame
import pytest

from game.storage.db.settings import valid_settings


def test_each_preference_is_set_by_mouse_and_kept(start):
    window = start("--board 3x3", size=(1920, 1080))
    window.choose("preferences")
    track = window.desktop.front.volume.track
    window.click_at((track.left + track.width * 3 // 10, track.centery))
    window.push_on("animation")
    heights = []
    for label in ("Small", "Normal", "Large"):
        window.push(label)
        heights.append(window.app.gui.theme.text)
    window.push("OK")
    assert heights == [20, 24, 32] and not window.desktop.dialogs
    settings = start().settings
    assert (settings.volume, settings.animation, settings.text_size) == (30, False, "large")


def test_each_preference_is_set_by_keys(start):
    window = start()
    window.press("alt+o", "r", "end", "right", "left", "down", "down", "right", "space")
    window.press("down", "right", "space")
    settings = window.settings
    assert (settings.volume, settings.animation, settings.text_size) == (90, False, "large")
    assert "bigger" in window.desktop.front.note
    window.press("f1")
    assert window.desktop.front.shown == "text-size"


def test_the_knob_follows_a_drag_and_each_step_is_heard(start, monkeypatch):
    window, heard = start(), []
    monkeypatch.setattr(window.app.audio, "play", heard.append)
    window.choose("preferences")
    track = window.desktop.front.volume.track
    window.post(pygame.MOUSEBUTTONDOWN, pos=track.midleft, button=1, clicks=1)
    window.wait()
    window.post(pygame.MOUSEMOTION, pos=(799, 0), rel=(0, 0), buttons=(1, 0, 0))
    window.post(pygame.MOUSEBUTTONUP, pos=(799, 0), button=1, clicks=1)
    window.point(track.center)
    assert window.settings.volume == 100 and len(heard) == 2


@pytest.mark.parametrize("volume", [-1, 101, True, 0.5, "loud"])
def test_a_stored_volume_that_makes_no_sense_is_left_out(volume):
    assert valid_settings({"volume": volume, "text_size": "huge"}) == {}


def test_typed_text_is_as_large_as_the_rest_at_4k_and_takes_clicks_between_its_letters(start):
    window = start(size=(3840, 2160))
    window.press("ctrl+o")
    entry, height = window.desktop.front.name, window.app.gui.theme.text
    window.type("HHHH")
    inside = window.app.window.get_surface().subsurface(entry.rect.inflate(-20, -20))
    ink = pygame.mask.from_threshold(inside, "black", (1, 1, 1)).get_bounding_rects()
    first, *_, fourth = sorted(ink, key=lambda rect: rect.left)[:4]
    assert height == 48 and fourth.left - first.left == 3 * height // 2
    window.click_at((entry.rect.left + 10 + fourth.left, entry.rect.centery))
    window.type("-")
    assert entry.text == "HHH-H"
