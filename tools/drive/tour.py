"""Visits every screen and dialog. Run by itself, it saves a screenshot of each for looking over."""

import argparse
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pygame

from game.logic.coach.course import course_moves
from game.logic.coach.hints import hint
from game.logic.coach.puzzles import Task
from game.logic.engine.books import book_moves
from game.logic.rules.level import Level
from game.scenes.scene import Screen
from game.session.path import CourseStep, LessonStep, OpponentStep, PuzzlesStep
from game.text.translation import ENGLISH, LANGUAGES
from tools.drive.driver import Driver
from tools.drive.headless import headless

_FORCING = "4x4x4 2a1 1b2 2d1 3d3 2b3 4a2 2c4 4c3"
_EXPORT = Path(__file__).parents[2] / "tests/storage/released/3/export.txt"
_PLAYER = "Александра"


def tour(window: Driver, player: str = _PLAYER) -> Iterator[str]:
    """From a first start. Gives the name of each screen while it is showing."""
    yield "start"
    yield from _path(window, player)
    yield from _boards(window)
    yield from _coach(window)
    yield from _past_games(window)
    yield from _family(window)
    yield from _travel(window)
    yield from _course(window)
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
    window.press("ctrl+p")
    yield "plane"
    window.press("ctrl+p")
    window.choose("show-threats")
    window.paste("4x4x4 1d1 1b2 2c2 3d3 3b3 4b1 4a4")
    window.settle()
    yield "4x4x4-won"


def _coach(window: Driver) -> Iterator[str]:
    window.paste(_FORCING)
    for name in ("hint", "hint-line"):
        window.choose("hint")
        window.settle()
        yield name
    yield from _study(window)
    yield from _training(window)
    window.choose("start-screen")


def _training(window: Driver) -> Iterator[str]:
    window.choose("learn")
    window.push_on("daily-puzzle")
    yield "daily-puzzle"
    window.choose("learn")
    window.push_on("path", 3)
    yield "learn-4x4x4"
    window.push_on("puzzle-packs")
    yield "packs"
    window.press("escape")
    window.open_step(PuzzlesStep(3, Task.WIN, 4))
    yield "pack"
    window.press("enter")
    yield "puzzle"
    for stage in ("plane", "square", "line"):
        window.choose("hint")
        window.settle()
        yield f"puzzle-hint-{stage}"
    window.open_step(PuzzlesStep(1, Task.DEFEND, 2))
    window.press("enter")
    yield "defence"
    _solve(window)
    window.wait(10)
    yield "puzzle-solved"
    window.open_step(LessonStep("planes"))
    yield "lesson-planes"


def _path(window: Driver, player: str) -> Iterator[str]:
    window.push_on("path")
    yield "lesson"
    window.click("c1")
    window.push_on("next-button")
    window.click("a3")
    window.push_on("next-button")
    window.click("a1")
    window.wait(10)
    yield "lesson-done"
    window.push_on("next-button")
    yield "first-game"
    _play_well(window)
    window.wait(10)
    yield "medal"
    window.push_on("next-button")
    yield "first-name"
    window.type(player)
    window.press("enter")
    yield "first-puzzle"
    window.choose("learn")
    yield "learn"
    window.open_step(OpponentStep("3x3", Level.MASTER))
    _play_well(window)
    window.push_on("cups")
    window.wait(10)
    yield "cup"
    window.choose("board-5x5-free")
    window.choose("hint")
    yield "help-question"
    window.press("escape")
    yield "5x5-free"


def _course(window: Driver) -> Iterator[str]:
    window.open_step(LessonStep("strong-squares"))
    yield "lesson-strong-squares"
    window.choose("learn")
    yield "learn-course"
    for name, step in (("trap", CourseStep(None)), ("course-line", CourseStep(0))):
        window.open_step(step)
        window.settle()
        yield name
    for _move in range(3):
        _take_the_star(window)
        window.settle()
    yield "course-reason"
    window.open_step(CourseStep(2))
    while not window.desktop.scene.position.is_over:
        _take_the_star(window)
    window.wait(10)
    yield "course-line-done"
    window.choose("learn")
    window.push_on("drills")
    window.click("1a1")
    window.settle()
    window.push_on("next-button")
    yield "drill"
    window.open_step(OpponentStep("4x4x4", Level.MASTER))
    win_on_the_cube(window)
    window.push_on("cups")
    window.wait(20)
    yield "finale"


def win_on_the_cube(window: Driver) -> None:
    """As its opener, by the proof."""
    while not (position := window.session.game.position).is_over:
        moves = course_moves(position) or book_moves(position) or [hint(position).move]
        window.click(position.board.square_name(moves[0]))
        window.settle()


def _play_well(window: Driver) -> None:
    while not window.session.game.is_over:
        position = window.session.game.position
        window.click(position.board.square_name(hint(position).move))
        window.settle()


def _two_players(window: Driver) -> None:
    window.choose("two-players")
    window.press("enter")


def _solve(window: Driver) -> None:
    for _press in range(2):
        window.choose("hint")
        window.settle()
    _take_the_star(window)


def _take_the_star(window: Driver) -> None:
    if window.board.picture.star is None:
        window.choose("hint")
        window.settle()
    star = window.board.picture.star
    assert star is not None
    window.click(window.board.board.square_name(star))
    window.settle()


def _study_tools(window: Driver) -> Iterator[str]:
    window.push_on("tools-button")
    window.push_on("comment-button")
    window.type("Blue takes a corner, and Red has to block at once, in the one place left to it.")
    yield "study-comment"
    window.press("enter")
    window.push_on("draw-button", 1)
    window.click("c1", "a3")
    yield "study-tools"
    window.push_on("explorer-button")
    window.settle()
    yield "study-explorer"
    window.push_on("set-up-button")
    window.click("b1")
    yield "study-set-up"
    window.press("escape")
    window.choose("past-games")
    window.push_on("studies")
    yield "studies"
    window.press("enter", "escape")


def _study(window: Driver) -> Iterator[str]:
    _two_players(window)
    window.paste("4x4x4 1a1 1b2 1d1 3d2 4a4 2a3 2c2 3b3 2a2 3a3 2b2 2d2 3c3 4d4 1c1 4c4 1b1")
    window.choose("review")
    window.settle()
    yield "review"
    window.push_on("study-board")
    yield "study"
    window.push_on("why-button")
    window.push_on("step-buttons", 1)
    yield "study-line"
    window.press("escape")
    window.push_on("learn-button")
    yield "study-learn"
    window.press("escape", "escape")
    window.paste("3x3 b2 a1")
    window.choose("study-board")
    window.click("c1")
    window.push_on("values-button")
    window.settle()
    yield "study-values"
    yield from _study_tools(window)
    window.prefer("guarded-game")
    window.paste("3x3 b2")
    window.click("b1")
    window.settle()
    yield "guard"
    window.push_on("warning-buttons")
    window.prefer("guarded-game", 0)
    window.choose("beginner")


def _past_games(window: Driver) -> Iterator[str]:
    for board, moves in (("3x3", "a1 a2 b1 b2 c1"), ("4x4x4", "1a1 2b2 4d4"), ("5x5", "c3 b2")):
        window.choose(f"board-{board}")
        _two_players(window)
        window.click(*moves.split())
    window.push_on("players-1")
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


def _travel(window: Driver) -> Iterator[str]:
    window.choose("board-4x4x4")
    window.choose("two-players")
    window.push_on("mail")
    window.click("1a1")
    yield "mail-waiting"
    window.press("ctrl+c", "ctrl+z")
    window.click("2b2")
    window.press("ctrl+v")
    yield "mail-moves-differ"
    window.press("enter")
    for theirs, ours in (("4a1", "1a2"), ("4a2", "1a3"), ("4a3", "1a4")):
        window.paste(" ".join(["4x4x4", *window.moves, theirs]))
        window.click(ours)
    yield "mail-won"
    window.choose("past-games")
    window.push_on("import")
    window.type(str(_EXPORT))
    window.press("enter")
    for name in ("import-namesake", "import-summary"):
        window.settle()
        yield name
        window.press("enter")
    window.settle()
    yield "imported"
    window.press("escape")


def _family(window: Driver) -> Iterator[str]:
    window.choose("board-3x3x3")
    _play_well(window)
    window.choose("opponents")
    yield "opponents"
    window.press("escape")
    window.choose("two-players")
    window.push_on("two-players")
    window.press("end", "enter")
    window.type("Ben")
    yield "name"
    window.press("enter")
    window.push_on("match", 1)
    window.push_on("helping-hand", 2)
    yield "two-players-dialog"
    window.push_on("two-players", -1)
    window.click("1a1", "2a1", "1b1", "2b1")
    yield "helping-hand"
    window.press("ctrl+n")
    yield "give-up"
    window.press("escape")
    window.click("1c1")
    window.press("ctrl+n")
    window.click("1a1", "2a1", "1b1", "2b1", "1c1")
    window.wait(10)
    yield "champion"
    window.choose("start-screen")
    window.push_on("players")
    yield "players"
    window.press("escape")
    window.push_on("trophies")
    yield "trophies"
    window.push_on("rating")
    yield "ratings"
    window.press("escape", "escape")
    window.push_on("players-1")
    window.choose("board-4x4x4")
    window.click("1a1")
    window.settle()


def _dialogs(window: Driver) -> Iterator[str]:
    window.desktop.show(Screen.GAME)  # Elsewhere Save as is greyed.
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
        assert window.desktop.dialogs, command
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
    parser.add_argument("--name", default=_PLAYER, help="the player's, in any script")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(headless(scratch), LANGUAGE=options.language)
        window = Driver("--seed", "1", size=(options.size[0], options.size[1]))
        if options.monochrome:
            window.prefer("monochrome")
        for name in tour(window, options.name):
            pygame.image.save(window.screenshot, options.folder / f"{name}.png")
        window.close()


if __name__ == "__main__":
    main()
