"""Plays a game by real clicks under Weston, at scale 1 and 2, and keeps screenshots.

Weston's own headless backend has no pointer, so it runs inside an unseen X server, which the game
never talks to. Needs weston, libdecor, xdotool and ImageMagick:
`xvfb-run -s "-screen 0 2048x1440x24" python -m tools.release.check_wayland`.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import pygame

from game import PACKAGE
from game.storage.data_folder import DataFolder
from game.ui.menubar import bar_height
from tools.drive.driver import Driver, Point
from tools.drive.headless import headless
from tools.drive.real_window import output, running, wait_for, window_titled, xdotool

_SCREEN = (1024, 720)  # In points.
_GAME = ("--board", "4x4x4", "--players", "2", "--mute")
_MOVES = ("1d1", "1b2", "2c2", "3d3", "3b3", "4b1", "4a4")


def rehearse(size: Point, data: Path) -> tuple[list[Point], pygame.Surface]:
    """Where the squares are at this many pixels, and how the menu bar looks."""
    os.environ.update(headless(data))
    with closing(Driver(*_GAME, size=size)) as window:
        bar = window.screenshot.subsurface(0, 0, size[0] // 2, bar_height(window.app.gui.theme))
        return [window.where(name) for name in _MOVES], bar


def play(scale: int, scratch: Path, pictures: Path) -> None:
    places, bar = rehearse((_SCREEN[0] * scale, _SCREEN[1] * scale), scratch / "rehearsal")
    data, screen = scratch / "data", window_titled("weston", by="--class")
    env = {name: it for name, it in os.environ.items() if name != "SDL_VIDEODRIVER"}
    env |= {"FOURFOLD_HOME": str(data), "WAYLAND_DISPLAY": "wayland-check"}
    if scale == 1:  # Asked for by name, with no X; at scale 2 the game must choose it over X.
        env = {name: it for name, it in env.items() if name != "DISPLAY"}
        env["SDL_VIDEODRIVER"] = "wayland"
    main = [sys.executable, str(PACKAGE.parent / "main.py"), *_GAME]
    with subprocess.Popen(main, env=env) as game:
        try:
            wait_for("the game", data.exists)
            time.sleep(8)
            output("import", "-window", screen, pictures / f"scale-{scale}-window.png")
            xdotool("windowfocus", screen, "key", "F11", "sleep", 4)
            for x, y in places:
                xdotool(
                    "mousemove", "--window", screen, x, y, "sleep", 0.3, "click", 1, "sleep", 0.5
                )
            wait_for("the win", lambda: _moves(data) == _MOVES, seconds=20)
            output("import", "-window", screen, won := pictures / f"scale-{scale}-won.png")
            xdotool("key", "alt+F4")
            assert game.wait(30) == 0
        finally:
            game.terminate()
    shown = pygame.image.load(won).subsurface(bar.get_rect())
    assert pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(bar, "RGB"), "it is blurred"


def _moves(data: Path) -> tuple[str, ...]:
    with closing(DataFolder(data, read_only=True)) as store:
        waiting = store.history.waiting()
    position = waiting.game.position if waiting else None
    return tuple(map(position.board.square_name, position.moves)) if position else ()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=PACKAGE.parent / "build/wayland")
    pictures = parser.parse_args().folder
    pictures.mkdir(parents=True, exist_ok=True)
    weston = ("weston", "--backend=x11-backend.so", "--use-pixman", "--no-config", "--idle-time=0")
    for scale in (1, 2):
        screen = f"--width={_SCREEN[0]}", f"--height={_SCREEN[1]}", f"--scale={scale}"
        with tempfile.TemporaryDirectory() as scratch:
            os.environ["XDG_RUNTIME_DIR"] = scratch
            with running(*weston, *screen, "--socket=wayland-check", stderr=subprocess.DEVNULL):
                play(scale, Path(scratch), pictures)
        print(f"At scale {scale} a game was won by clicks, drawn pixel for pixel. See {pictures}.")


if __name__ == "__main__":
    main()
