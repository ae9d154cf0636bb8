"""Studies cube games in the real window for an hour, and prints its memory. Needs Linux.

It stands apart from the window's benchmark, whose own imports would be counted. Run
`python -m compileall game tools` first: the bare window's libraries are compiled too.
"""

import argparse
import os
import tempfile
import time
from pathlib import Path
from random import Random

import pygame

from game.logic.rules.board import BOARDS
from game.logic.rules.notation import format_position
from game.logic.rules.position import Position
from game.ui.window import opening_size
from tools.drive.driver import Driver


def resident_megabytes(pid: int) -> float:
    """Of a process and all that it started."""
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    own = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
    return own / 2**20 + sum(resident_megabytes(int(child)) for child in children)


def linger(window: Driver, seconds: float) -> None:
    for _ in range(round(seconds * 10)):
        time.sleep(0.1)
        window.wait(0.1)


def blocking_game(chance: Random) -> Position:
    """Both sides block, and otherwise favour the strong squares."""
    game = Position(BOARDS["4x4x4"])
    while not game.is_over and len(game.moves) < 24:
        squares = [*game.threats(1 - game.to_move)] or game.empty_squares
        weights = [len(game.board.rows_through[at]) ** 3 for at in squares]
        game = game.play(chance.choices(squares, weights)[0])
    return game


def study(window: Driver, game: Position, chance: Random) -> None:
    """For about a minute: review, then values and a variation, then Think longer."""
    window.paste(format_position(game))
    window.choose("review")
    linger(window, 10)
    window.push_on("study-board")
    window.push_on("values-button")
    window.press("home", *["right"] * chance.randrange(4, 9))
    for _ in range(5):
        window.click(game.board.square_name(chance.choice(game.board.squares)))
        window.press("shift+left")
        linger(window, 6)
    window.push_on("think-button")
    linger(window, 20)
    window.choose("start-screen")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=60)
    end, chance = time.monotonic() + 60 * parser.parse_args().minutes, Random(1)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["FOURFOLD_HOME"] = folder
        pygame.display.init()
        window = Driver("--players", "2", size=opening_size(pygame.display.get_desktop_sizes()[0]))
        while time.monotonic() < end:
            study(window, blocking_game(chance), chance)
            print(f"{resident_megabytes(os.getpid()):.1f} MB", flush=True)
        window.close()


if __name__ == "__main__":
    main()
