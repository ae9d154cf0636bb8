"""Every command does its own thing, by its letters, by its key and by mouse."""

import pygame
import pytest

from game.commands import COMMANDS, MENUS, Screen
from game.logic.rules.board import BOARDS
from game.logic.rules.level import NAMED_LEVELS
from game.ui.menubar import underlined_letter
from game.wording.menus import label_of


def asks(topic):
    return lambda window: window.desktop.front.topic == topic


def helps(topic):
    return lambda window: window.desktop.front.shown == topic


def sets(name, value):
    return lambda window: getattr(window.settings, name) == value


def plays(board):
    return lambda window: (window.moves, window.session.series.board.name) == ([], board)


# What holds after each, in a 2P game of 5x5 with a1 played, b2 undone, and "3x3 c3" copied.
EFFECTS = {
    "new": lambda window: window.moves == [] and not window.session.game.undone,
    "open": asks("open-dialog"),
    "save-as": asks("save-dialog"),
    "undo": lambda window: len(window.session.game.undone) == 2,
    "redo": lambda window: window.moves == ["a1", "b2"],
    "copy-position": lambda window: pygame.scrap.get_text() == "5x5 a1",
    "paste-position": lambda window: window.moves == ["c3"],
    "declare-tie": lambda window: window.status.startswith("Not a tie yet"),
    "past-games": lambda window: window.desktop.screen is Screen.PAST,
    "players": asks("players"),
    "progress": lambda window: window.desktop.screen is Screen.PROGRESS,
    "match": asks("match"),
    "opponents": asks("opponents"),
    "start-screen": lambda window: window.desktop.screen is Screen.START,
    "exit": lambda window: not window.desktop.is_running,
    **{f"board-{name}": plays(name) for name in BOARDS},
    "players-1": lambda window: window.session.series.players == 1,
    "players-2": lambda window: (window.moves, window.session.series.players) == ([], 2),
    **{name: sets("level", name) for name in ("beginner", "intermediate", "expert", "master")},
    **{f"{name}-starts": sets("first", name) for name in ("player", "computer", "loser")},
    "swap-colours": lambda window: window.session.series.challenger == "red",
    "sound": sets("sound", False),
    "monochrome": lambda window: window.app.gui.theme.monochrome,
    "full-screen": sets("full_screen", True),
    "preferences": asks("preferences-dialog"),
    "hint": lambda window: window.settle() or window.board.picture.star is not None,
    "show-threats": lambda window: window.board.picture.shows_threats,
    "study-board": lambda window: (window.desktop.screen, window.moves) == (Screen.REVIEW, ["a1"]),
    "guarded-game": sets("guarded_game", True),
    "show-plane": lambda window: window.board.picture.plane is not None,
    "both-rows": lambda window: window.board.picture.shows_both_rows,
    "review": lambda window: window.desktop.screen is Screen.REVIEW,
    "puzzles": asks("puzzles-dialog"),
    "daily-puzzle": lambda window: window.title.endswith("Puzzle of the day"),
    "lessons": asks("lessons-dialog"),
    "help-index": helps("index"),
    "general-help": helps("general"),
    "using-help": helps("using"),
    "keys-help": helps("keys"),
    "product-information": asks("product-dialog"),
}


def ready_for(start, name):
    if name == "show-plane":
        return start("--board 4x4x4")
    if name.endswith("-starts") or name in ("swap-colours", "opponents", *NAMED_LEVELS):
        return start(f"--board 5x5 --first {'computer' if name == 'player-starts' else 'player'}")
    window = start("--board 5x5 --players 2")
    window.click("a1", "b2")
    window.press("ctrl+z")
    pygame.scrap.put_text("3x3 c3")
    return window


@pytest.mark.parametrize("name", COMMANDS)
def test_each_item_runs_by_its_letters(start, name):
    window = ready_for(start, name)
    menu = next(menu for menu in MENUS if COMMANDS[name] in menu.commands)
    window.press(f"alt+{underlined_letter(label_of(menu.name))}", underlined_letter(label_of(name)))
    assert window.desktop.menu_bar.menu is None and EFFECTS[name](window)


@pytest.mark.parametrize("name", [name for name, command in COMMANDS.items() if command.key])
def test_each_shortcut_runs_its_item(start, name):
    window = ready_for(start, name)
    window.press(COMMANDS[name].key.lower())
    assert EFFECTS[name](window)
