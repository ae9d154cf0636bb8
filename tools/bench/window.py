"""Measures the window beside a bare pygame_gui one. Needs Linux, and a display of 1920x1080."""

import argparse
import compileall
import os
import random
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import pygame

from game import PACKAGE
from game.boards.cube_widget import IsometricBoard
from game.logic.rules.series import Colour
from game.scenes.board_scene import BoardScene
from game.session.sounds import Celebration
from game.ui.window import opening_size
from tools.bench.study_memory import resident_megabytes
from tools.drive.driver import Driver
from tools.drive.tour import tour

_BARE = """
import os, pygame, pygame_gui
pygame.init()
if pygame.display.get_driver() == "x11":  # As the game does.
    os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
screen = pygame.display.set_mode({size})
manager, clock = pygame_gui.UIManager({size}), pygame.Clock()
pygame_gui.elements.UIButton(pygame.Rect(20, 20, 120, 40), "Hello", manager)
for frame in range(10**9):
    for event in pygame.event.get():
        manager.process_events(event)
    manager.update(1 / 60)
    screen.fill("grey")
    manager.draw_ui(screen)
    pygame.display.flip()
    if frame == 0:
        print("drawn", flush=True)
    clock.tick(60)
"""
FIRST_FRAME = """
from game import cli
cli._load_window()
from game.shell import main_loop as app
draw = app.App.draw
def draw_and_report(self):
    draw(self)
    if self.frames_drawn == 1:
        print("drawn", flush=True)
app.App.draw = draw_and_report
cli.main({arguments})
"""
_OURS = FIRST_FRAME.format(
    arguments=["--board", "4x4x4", "--level", "master", "--first", "computer"]
)
_THOUGHT_ABOUT = "4x4x4 4a1 4c1 1b4 1c2 2d4 1b1"  # Outside the proof, so that Master must search.
_PROVOKING = "4b3"


def percentile(values: list[float], percent: int) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[percent - 1]


@contextmanager
def fresh_data() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["FOURFOLD_HOME"] = folder
        yield Path(folder)


@contextmanager
def opened(*arguments: str, size: tuple[int, int] = (1920, 1080)) -> Iterator[Driver]:
    with fresh_data():
        window = Driver(*arguments, size=size)
        run_for(window, 0.5)
        yield window
        window.close()


def run_for(window: Driver, seconds: float) -> None:
    threading.Timer(seconds, window.desktop.quit).start()
    window.app.run()
    window.desktop.is_running = True


def start_once(script: str, data: Path | None = None) -> tuple[float, float]:
    started, command = time.perf_counter(), [sys.executable, "-c", script]
    with (
        fresh_data() as fresh,
        subprocess.Popen(
            command,
            cwd=PACKAGE.parent,
            stdout=subprocess.PIPE,
            env=os.environ | {"FOURFOLD_HOME": str(data or fresh)},
        ) as child,
    ):
        assert child.stdout and b"drawn\n" in child.stdout
        first_frame = time.perf_counter() - started
        time.sleep(1.5)
        memory = resident_megabytes(child.pid)
        child.terminate()
    return first_frame * 1000, memory


def start_up() -> None:
    compileall.compile_dir(PACKAGE, quiet=1)  # As pip has done for the libraries.
    pygame.display.init()
    bare = _BARE.format(size=opening_size(pygame.display.get_desktop_sizes()[0]))
    runs = [(*start_once(bare), *start_once(_OURS)) for _ in range(41)]
    bare_ms, bare_mb, our_ms, our_mb = map(statistics.median, zip(*runs, strict=True))
    print(f"first frame: {our_ms:.0f} ms, bare {bare_ms:.0f} ms, ratio {our_ms / bare_ms:.2f}")
    print(f"memory: {our_mb:.0f} MB, bare {bare_mb:.0f} MB, ratio {our_mb / bare_mb:.2f}")


def idle() -> None:
    with opened() as window:
        for name in tour(window):
            for _ in range(3):  # Until news, a celebration and its blinking are over.
                window.wait(7)
            run_for(window, 1.3)
            used = time.process_time()
            run_for(window, 2)
            print(f"idle CPU, {name}: {(time.process_time() - used) / 2:.2%}")


def first_input() -> None:
    """From an event's arrival, after a rest, until its frame is on the screen."""
    delays: list[float] = []
    with opened("--board", "4x4x4") as window:

        def poke() -> None:
            for turn in range(30):
                time.sleep(random.uniform(1.2, 1.3))
                drawn, posted = window.app.frames_drawn, time.perf_counter()
                window.post(pygame.MOUSEMOTION, pos=window.where(("2b2", "3c3")[turn % 2]))
                while window.app.frames_drawn == drawn:
                    time.sleep(0.001)
                delays.append((time.perf_counter() - posted) * 1000)
            window.desktop.quit()

        threading.Thread(target=poke).start()
        window.app.run()
    print(f"first input: median {statistics.median(delays):.0f} ms, slowest {max(delays):.0f} ms")


def turning_frames(window: Driver, thinking: bool) -> list[float]:
    """Whole turns of the main loop, at 60 a second, during one quarter turn."""
    window.paste(_THOUGHT_ABOUT)
    if thinking:
        window.click(_PROVOKING)
    window.wait(0.15)  # The piece has landed.
    time.sleep(0.05)  # So has the autosave, and a cancelled search has stopped.
    window.press("shift+left")
    times = []
    for _ in range(27):
        time.sleep(0.01)
        started = time.perf_counter()
        window.wait(1 / 60)
        if window.model.jobs.has_work == thinking:
            times.append((time.perf_counter() - started) * 1000)
    return times


@contextmanager
def timed_drawing(window: Driver, times: list[float]) -> Iterator[None]:
    draw = window.desktop.draw

    def timed(surface: pygame.Surface) -> None:
        started = time.perf_counter()
        draw(surface)
        if isinstance(cube := window.board, IsometricBoard) and cube.angle != cube.turns:
            times.append((time.perf_counter() - started) * 1000)

    with mock.patch.object(window.desktop, "draw", timed):
        yield


def turning() -> None:
    drawing: list[float] = []
    calm: list[float] = []
    busy: list[float] = []
    with opened("--board", "4x4x4", "--level", "master") as window, timed_drawing(window, drawing):
        for _ in range(40):
            calm += turning_frames(window, thinking=False)
            busy += turning_frames(window, thinking=True)
    for name, times in (("drawing", drawing), ("whole", calm), ("whole, thinking", busy)):
        median, slow = statistics.median(times), percentile(times, 95)
        print(f"turning frame, {name}: median {median:.1f} ms, 95th {slow:.1f} ms of {len(times)}")


def endings() -> None:
    """Whole turns of the main loop, from the landing of the winning piece to the last leap."""
    for line, last in (("4x4x4 1d1 1b2 2c2 3d3 3b3 4b1", "4a4"), ("5x5 b2 a1 c2 a2 d2 a3", "e2")):
        times = []
        with opened("--players", "2") as window:
            for _ in range(5):
                window.paste(line)
                window.click(last)
                assert isinstance(window.desktop.scene, BoardScene)
                window.desktop.scene.celebrate(Colour.BLUE, Celebration.GREAT)
                while window.board.is_celebrating:
                    time.sleep(0.005)
                    started = time.perf_counter()
                    window.wait(1 / 60)
                    times.append((time.perf_counter() - started) * 1000)
            run_for(window, 8)
            used = time.process_time()
            run_for(window, 4)
            resting = (time.process_time() - used) / 4
        landing = [it for index, it in enumerate(times) if index % (len(times) // 5) < 17]
        print(
            f"{line.split()[0]}: 95th percentile {percentile(landing, 95):.1f} ms landing, ", end=""
        )
        print(f"{percentile(times, 95):.1f} ms in all; then {resting:.2%} CPU")


def main() -> None:
    parts = {part.__name__: part for part in (start_up, idle, first_input, turning, endings)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    for name in parser.parse_args().only:
        parts[name]()


if __name__ == "__main__":
    main()
