"""The window itself, with the events that each desktop sends imitated."""

import os

import pygame
import pytest

from game.shell import launch
from game.ui.window import Placement, least_size, opening_size

SCREEN = (1024, 768)  # The dummy driver's.
SIDE_BY_SIDE = [pygame.Rect(0, 0, 1920, 1080), pygame.Rect(-1280, 0, 1280, 1024)]


def desktop_sets(window, size, *events, position=None):
    window.app.window.size = size
    if position:
        window.app.window.position = position
    for kind in (pygame.WINDOWRESIZED, *events):
        window.post(kind)
        window.wait(0.05)
    window.wait(1)


def reopened():
    from game.cli import window_parser

    return launch.create_app(window_parser().parse_args([]))


@pytest.fixture
def maximised(monkeypatch):
    """Notes each request, which the dummy driver would ignore."""
    asked = []

    class Window(pygame.Window):
        def maximize(self):
            asked.append(self.size)

    monkeypatch.setattr(pygame, "Window", Window)
    return asked


def test_size_place_and_maximised_state_come_back(start, maximised):
    window = start()
    desktop_sets(window, (900, 650), position=(40, 70))
    desktop_sets(window, (1024, 730), pygame.WINDOWMAXIMIZED, position=(0, 24))
    app = reopened()
    assert (app.window.position, maximised) == ((40, 70), [(900, 650)])
    app.close()


def test_f11_twice_returns_to_maximised(start, maximised):
    window = start()
    desktop_sets(window, (1024, 730), pygame.WINDOWMAXIMIZED)
    window.press("f11")
    window.post(pygame.WINDOWRESTORED)
    window.wait()
    window.wait(1)
    window.press("f11")
    assert len(maximised) == 1 and not window.settings.full_screen


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        ("-1200 100 900 700", "-1200 100 900 700"),
        ("2500 100 900 700", "510 190 900 700"),  # Its screen has been unplugged.
        ("1800 -300 900 700 maximised", "1020 20 900 700 maximised"),
        ("0 30 3800 2000", "0 30 1181 886"),
        ("100 100 0 0", "560 240 800 600"),
    ],
)
def test_it_is_never_restored_off_screen(stored, shown):
    assert str(Placement.parse(stored).within(SIDE_BY_SIDE)) == shown


@pytest.mark.parametrize(
    "stored", ["", "1 2 3", "a b c d", "1 2 3 " + "9" * 30, "-32000 -32000 0 0"]
)
def test_any_stored_place_opens(start, stored):
    start().model.preferences.change(window=stored)
    app = reopened()
    assert pygame.Rect((0, 0), SCREEN).contains(app.window.position, app.window.size)
    app.close()


def test_it_fits_a_netbook_with_its_title_bar():
    assert opening_size((1024, 600)) == least_size((1024, 600)) == (800, 540)
    assert least_size((1366, 768)) == (800, 600)


def test_the_systems_own_full_screen_is_followed_in_and_out(start, monkeypatch):
    window = start()
    desktop_sets(window, (900, 650))
    placed = window.settings.window
    monkeypatch.setattr("sys.platform", "darwin")
    desktop_sets(window, (1024, 768 - 37))
    assert (window.settings.full_screen, window.settings.window) == (True, placed)
    desktop_sets(window, (900, 650))
    assert not window.settings.full_screen


@pytest.mark.parametrize("scale", [1.25, 1.5, 2])
def test_a_scaled_screen_is_drawn_and_picked_in_real_pixels(start, monkeypatch, scale):
    class Scaled(pygame.Window):
        def __init__(self, *arguments, allow_high_dpi=False, **options):
            super().__init__(*arguments, **options)
            self.pixels = pygame.Surface(
                pygame.Vector2(800, 600) * (scale if allow_high_dpi else 1)
            )

        def get_surface(self):
            return self.pixels

        def flip(self):
            pass

    monkeypatch.setattr(pygame, "Window", Scaled)
    window = start("--board 4x4x4 --players 2")
    assert window.app.gui.area.size == (800 * scale, 600 * scale)
    for name in ("1a1", "4d4", "3b2"):
        window.click_at(tuple(round(it / scale) for it in window.where(name)))
    assert window.moves == ["1a1", "4d4", "3b2"]


@pytest.mark.parametrize(("driver", "acceleration"), [("x11", "0"), ("wayland", None)])
def test_acceleration_is_off_for_x11_alone(start, monkeypatch, driver, acceleration):
    monkeypatch.setattr(os, "environ", {**os.environ, "DISPLAY": ":0"})
    os.environ.pop("SDL_FRAMEBUFFER_ACCELERATION", None)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    start()
    assert os.environ.get("SDL_FRAMEBUFFER_ACCELERATION") == acceleration


def test_the_title_bar_does_not_push_it_down_after_full_screen(start):
    window = start()
    desktop_sets(window, (900, 650), position=(40, 70))
    window.press("f11", "f11")
    desktop_sets(window, (900, 650), position=(41, 90))
    assert window.app.window.position == (40, 70)
