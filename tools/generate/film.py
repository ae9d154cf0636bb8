"""Films a newcomer's first game on the cube, from the real window, for the README. Needs Pillow."""

import os
import tempfile
from contextlib import closing
from math import dist
from typing import cast

import pygame
from PIL import Image

from game import PACKAGE
from tools.drive.driver import Driver
from tools.drive.headless import headless

FILM = PACKAGE.parent / "docs" / "film.gif"
_FRAME = 0.05
_EXACT = 48  # Colours.
_OPENING = ("1a3", "2b3", "3c3", "4d3")  # A staircase, which level 1 is apt to overlook.


class Camera:
    def __init__(self, window: Driver) -> None:
        self._window = window
        self.frames: list[Image.Image] = []

    def film(self, seconds: float) -> None:
        for _ in range(round(seconds / _FRAME)):
            while self._window.model.jobs.has_work:
                self._window.wait()
            self._window.wait(_FRAME)
            shot = self._window.screenshot
            self.frames.append(
                Image.frombytes("RGB", shot.get_size(), pygame.image.tobytes(shot, "RGB"))
            )


def first_game(window: Driver) -> list[Image.Image]:
    camera = Camera(window)
    camera.film(1.5)
    window.push("4 x 4 x 4")
    for name in _OPENING:
        window.point(window.where(name))
        camera.film(1)
        window.click(name)
        window.point((0, 0))
        camera.film(0.9)
    assert window.session.game.winner, "the film must end in a win; try another seed"
    camera.film(3)
    window.press("shift+left")
    camera.film(2.5)
    return camera.frames


def with_one_palette(frames: list[Image.Image]) -> list[Image.Image]:
    """So that a frame need hold only what has changed. The commonest colours stay exact."""
    sample = Image.new("RGB", (frames[0].width, frames[0].height * 4))
    for row, frame in enumerate(frames[:: len(frames) * 2 // 7][:4]):
        sample.paste(frame, (0, row * frame.height))
    counts = sorted(sample.getcolors(1 << 24) or [], reverse=True)
    exact = [part for _, colour in counts[:_EXACT] for part in cast(tuple[int, ...], colour)]
    shades = sample.quantize(255 - _EXACT, Image.Quantize.MAXCOVERAGE).getpalette() or []
    # Pillow matches a colour only roughly, so a shade that is too near would stand in for it.
    apart = [
        part
        for shade in zip(shades[::3], shades[1::3], shades[2::3], strict=True)
        if all(dist(shade, exact[at : at + 3]) > 12 for at in range(0, len(exact), 3))
        for part in shade
    ]
    palette = Image.new("P", (1, 1))
    palette.putpalette(exact + apart)
    return [it.quantize(palette=palette, dither=Image.Dither.NONE) for it in frames]


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(headless(scratch))
        with closing(Driver("--seed", "5")) as window:
            frames = first_game(window)
    first, *rest = with_one_palette(frames)
    first.save(FILM, save_all=True, append_images=rest, duration=_FRAME * 1000, loop=0)


if __name__ == "__main__":
    main()
