"""Makes the README's screenshot and animation from the real window. Needs Pillow."""

import os
import tempfile
from pathlib import Path

import pygame
from PIL import Image

from game.paths import PACKAGE
from tools.driver import Driver
from tools.headless import headless

DOCS = PACKAGE.parent / "docs"
_GAME = ["1d1", "2b2", "1a1", "1c1", "2c2", "3a2", "4a1", "3d1", "4a4", "3a1"]
_FRAME = 0.05


def screenshot(window: Driver, path: Path) -> None:
    window.click(*_GAME[:4])
    window.wait(1)
    window.point(window.where("3c2"))
    pygame.image.save(window.screenshot, path)


def animation(window: Driver, path: Path) -> None:
    frames = []

    def film(seconds: float) -> None:
        for _ in range(round(seconds / _FRAME)):
            window.wait(_FRAME)
            shot = window.screenshot
            frames.append(
                Image.frombytes("RGB", shot.get_size(), pygame.image.tobytes(shot, "RGB"))
            )

    window.click(*_GAME[4:8])
    for name in (*_GAME[8:], "3b3"):
        window.point(window.where(name))
        film(0.9)
        window.click(name)
        window.point((0, 0))
        film(0.4)
    assert window.session.game.winner, "the film must end in a win"
    for _ in range(2):
        film(0.8)
        window.press("shift+left")
    film(2)
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=_FRAME * 1000, loop=0)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(headless(scratch))
        window = Driver("--board", "4x4x4", "--players", "2")
        screenshot(window, DOCS / "screenshot.png")
        animation(window, DOCS / "win.gif")
        window.close()


if __name__ == "__main__":
    main()
