"""Visits every screen and dialog. Run by itself, it saves a screenshot of each for looking over."""

import argparse
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pygame

from game.logic.coach.clues import defending_clue
from game.logic.coach.hints import hint
from game.wording.languages import ENGLISH, LANGUAGES
from tools.driver import Driver
from tools.headless import headless

_FORCING = "4x4x4 2a1 1b2 2d1 3d3 2b3 4a2 2c4 4c3"


def tour(window: Driver) -> Iterator[str]:
    """From a first start. Gives the name of each screen while it is showing."""
    yield "start"
    yield from _boards(window)
    yield from _coach(window)
    yield from _past_games(window)
    yield from _ladder(window)
    yield from _dialogs(window)


def _boards(window: Driver) -> Iterator[str]:
    window.paste("3x3 b2 a1 c1 b1 a3")
    window.settle()
    yield "3x3-won"
    window.paste("3x3x3 1a1 3c2")
    window.press("right", "down", "pagedown")
    yield "3x3x3-cursor"
    window.paste("5x5 free=c3 b2 d2 d4 b4")
    window.press("down", "ctrl+t")
    window.choose("show-threats")
    yield "5x5-free-threats"
    window.paste(f"{_FORCING} 2b1 2c1 2b4 2b2")
    yield "4x4x4-threats"
    window.choose("show-plane")
    yield "plane"
    window.choose("show-plane")
    window.choose("show-threats")
    window.paste("4x4x4 1d1 1b2 2c2 3d3 3b3 4b1 4a4")
    window.settle()
    yield "4x4x4-won"


def _coach(window: Driver) -> Iterator[str]:
    window.paste(_FORCING)
    window.press("ctrl+h", "ctrl+h")
    window.settle()
    yield "hint"
    window.press("ctrl+r")
    window.settle()
    yield "review"
    yield from _study(window)
    window.choose("puzzles")
    window.press("right", "right", "end")
    yield "puzzles"
    window.press("enter")
    yield "puzzle"
    yield from _training(window)
    window.choose("lessons")
    window.press("down", "down")
    yield "lessons"
    window.press("enter")
    yield "lesson"
    window.press("escape")


def _training(window: Driver) -> Iterator[str]:
    window.choose("daily-puzzle")
    yield "daily-puzzle"
    window.choose("puzzles")
    window.push_on("puzzles-dialog", 2)
    window.press("home", *["pagedown"] * 6, "enter")
    for degree in ("plane", "square", "line"):
        window.choose("hint")
        window.settle()
        yield f"puzzle-hint-{degree}"
    window.choose("puzzles")
    window.push_on("puzzles-dialog", 3)
    yield "defences"
    window.press("end", "enter")
    yield "defence"
    position = window.desktop.scene.position
    window.click(position.board.square_name(defending_clue(position).move))
    window.settle()
    window.wait(10)
    yield "puzzle-solved"
    window.choose("puzzles")
    window.settle()
    window.push_on("puzzles-dialog", 4)
    yield "own-puzzles"
    window.press("escape")
    window.choose("lessons")
    window.press("end", "up", "up", "up", "enter")
    yield "lesson-planes"


def _study(window: Driver) -> Iterator[str]:
    window.press("escape")
    window.choose("players-2")
    window.paste("4x4x4 1a1 1b2 1d1 3d2 4a4 2a3 2c2 3b3 2a2 3a3 2b2 2d2 3c3 4d4 1c1 4c4 1b1")
    window.choose("review")
    window.settle()
    yield "study"
    window.push_on("why-button")
    window.push_on("step-buttons", 1)
    yield "study-line"
    window.press("escape")
    window.push_on("learn-button")
    yield "study-learn"
    window.press("escape")
    window.paste("3x3 b2 a1")
    window.choose("study-board")
    window.click("c1")
    window.push_on("values-button")
    window.settle()
    yield "study-values"
    window.push_on("tries-button")
    yield "study-tries"
    window.press("escape", "escape")
    window.choose("guarded-game")
    window.paste("3x3 b2")
    window.click("b1")
    window.settle()
    yield "guard"
    window.push_on("warning-buttons")
    window.choose("guarded-game")
    window.choose("players-1")


def _past_games(window: Driver) -> Iterator[str]:
    for board, moves in (("3x3", "a1 a2 b1 b2 c1"), ("4x4x4", "1a1 2b2 4d4"), ("5x5", "c3 b2")):
        window.choose(f"board-{board}")
        window.choose("players-2")
        window.click(*moves.split())
    window.choose("players-1")
    yield "way-back"
    window.click("b4")
    window.settle()
    window.choose("past-games")
    window.press("down", "down")
    yield "past-games"
    for name, index in (("filter-buttons", 1), ("delete-button", 0), ("reset-button", 0)):
        window.push_on(name, index)
        yield f"past-{name}"
        window.press("escape")
    window.press("escape")


def _ladder(window: Driver) -> Iterator[str]:
    window.choose("board-3x3x3")
    for game in range(3):
        while not window.session.game.is_over:
            position = window.session.game.position
            window.click(position.board.square_name(hint(position).move))
            window.settle()
        if game == 0:
            yield "medal"
        window.press("ctrl+n")
    window.choose("opponents")
    yield "opponents"
    window.press("escape")
    window.choose("players")
    window.push_on("rename-button")
    window.type("Александра")
    yield "name"
    window.press("enter")
    window.push_on("new-player-button", 1)
    window.type("Ben")
    window.press("enter")
    yield "players"
    window.press("enter")
    window.choose("match")
    window.push_on("match", 1)
    window.push_on("match", 7)
    yield "match"
    window.push_on("match", -1)
    yield "two-players"
    for moves in ("1a1 2a1 1b1 2b1 1c1", "1a1 2b2 3c1 1a2 3a3 3c2"):
        window.press("ctrl+n")
        window.click(*moves.split())
    yield "champion"
    window.choose("progress")
    yield "progress"
    window.press("escape")
    window.choose("players-1")


def _dialogs(window: Driver) -> Iterator[str]:
    window.click_at(list(window.desktop.menu_bar.titles().values())[1].center)
    yield "menu"
    window.press("escape")
    for command in (
        "open",
        "save-as",
        "preferences",
        "product-information",
        "keys-help",
        "help-index",
    ):
        window.choose(command)
        yield command
        window.press("escape")
    window.desktop.show_help("cube")
    window.desktop.is_stale = True  # No event has asked for this frame.
    window.wait()
    yield "help-cube"
    window.press("escape")
    window.choose("start-screen")
    yield "start-again"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", type=int, nargs=2, default=(800, 600))
    parser.add_argument("--monochrome", action="store_true")
    parser.add_argument("--language", choices=LANGUAGES, default=ENGLISH)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(headless(scratch), LANGUAGE=options.language)
        window = Driver("--seed", "1", size=(options.size[0], options.size[1]))
        if options.monochrome:
            window.choose("monochrome")
        for name in tour(window):
            pygame.image.save(window.screenshot, options.folder / f"{name}.png")
        window.close()


if __name__ == "__main__":
    main()
