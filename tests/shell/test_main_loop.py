"""The main loop itself, in real time, with events that arrive from another thread."""

import gc
import threading
import time
import weakref
from types import SimpleNamespace

import pygame


def run_beside(window, script):
    """`script` gets a function that waits until something holds."""
    failures = []

    def wait_until(holds):
        deadline = time.monotonic() + 30
        while not holds():
            assert time.monotonic() < deadline
            time.sleep(0.01)

    def act():
        try:
            script(wait_until)
        except AssertionError as error:
            failures.append(error)
        window.post(pygame.QUIT)

    actor = threading.Thread(target=act)
    actor.start()
    window.app.run()
    actor.join()
    assert not failures


def test_the_loop_wakes_from_its_rest_lets_the_computer_move_and_ends_on_request(
    start, monkeypatch
):
    monkeypatch.setattr(
        "game.shell.main_loop._DOZE", 40
    )  # Longer than the wait, so input must wake it.
    window = start("--board 3x3 --level master")
    corner = window.where("a1")

    def script(wait_until):
        wait_until(window.app.is_resting)
        for half in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            window.post(half, pos=corner, button=1, clicks=1)
        wait_until(lambda: len(window.moves) == 2)
        wait_until(window.app.is_resting)

    run_beside(window, script)
    assert window.moves == ["a1", "b2"] and not window.desktop.is_running


def test_frames_are_timed_by_a_clock_that_is_finer_than_they_are(start, monkeypatch):
    window, steps, now = start(), [], [0.0]

    def step(seconds):
        steps.append(seconds)
        window.desktop.is_running = len(steps) < 30

    windows_time = SimpleNamespace(
        monotonic=lambda: now[0] // 0.0156 * 0.0156,
        perf_counter=lambda: now[0],
        sleep=lambda seconds: now.append(now.pop() + seconds),
    )
    monkeypatch.setattr("game.shell.main_loop.time", windows_time)
    monkeypatch.setattr(window.app, "step", step)
    window.app.run()
    assert max(steps[1:]) - min(steps[1:]) < 0.001


def test_screens_that_were_left_do_not_pile_up_in_memory(start):
    window, left = start(), []
    gc.disable()  # As for a screen that has been up long enough to count as lasting.
    try:
        for command in ("learn", "start-screen") * 2:
            left.append(weakref.ref(window.desktop.scene))
            window.choose(command)
        assert [scene() for scene in left[:-1]] == [None] * 3
    finally:
        gc.enable()
