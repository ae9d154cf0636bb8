"""Every menu item does its own thing, by its letters and by its key."""

import pygame
import pytest

from game.logic.rules.board import BOARDS
from game.logic.rules.game import Role
from game.scenes.scene import Screen
from game.shell.commands import COMMANDS, MENUS
from game.ui.menubar import underlined_letter


def asks(topic):
    return lambda window: window.desktop.front.topic == topic


def helps(topic):
    return lambda window: getattr(window.desktop.front, "shown", "") == topic


def shows(screen):
    return lambda window: window.desktop.screen is screen


def plays(board):
    return lambda window: (window.moves, window.session.series.board.name) == ([], board)


def opens(role):
    return lambda window: window.session.game.opener is role


def meets(level):
    return lambda window: (window.session.series.players, window.session.level) == (1, level)


# What holds after each, and not before, in the game that `ready_for` sets up.
EFFECTS = {
    "new": lambda window: window.moves == [] and not window.session.game.undone,
    "give-up": asks("give-up"),
    "open": asks("open-dialog"),
    "save-as": asks("save-dialog"),
    "save-picture": asks("save-dialog"),
    "copy-diagram": lambda window: "\n1 X . . . .\n" in pygame.scrap.get_text(),
    "undo": lambda window: len(window.session.game.undone) == 2,
    "redo": lambda window: window.moves == ["a1", "b2"],
    "copy-position": lambda window: pygame.scrap.get_text() == "5x5 a1",
    "paste-position": lambda window: window.moves == ["c3"],
    "declare-tie": lambda window: window.status.startswith("Not a tie yet"),
    "past-games": shows(Screen.PAST),
    "start-screen": shows(Screen.START),
    "exit": lambda window: not window.desktop.is_running,
    **{f"board-{name}": plays(name) for name in BOARDS},
    "two-players": asks("two-players"),
    "beginner": meets("beginner"),
    "master": meets("master"),
    "opponents": asks("opponents"),
    "player-starts": opens(Role.CHALLENGER),
    "computer-starts": opens(Role.DEFENDER),
    "sound": lambda window: not window.settings.sound,
    "full-screen": lambda window: window.app.frame.is_full_screen,
    "preferences": asks("preferences-dialog"),
    "hint": lambda window: window.settle() or window.board.picture.star is not None,
    "show-threats": lambda window: window.board.picture.shows_threats,
    "review": asks("review"),
    "study-board": asks("study-board"),
    "learn": shows(Screen.LEARN),
    "help-index": helps("index"),
    "general-help": helps("general"),
    "using-help": helps("using"),
    "keys-help": helps("keys"),
    "product-information": asks("product-dialog"),
}
MENU_OF = {item.name: menu for menu in MENUS for item in menu.items}


def ready_for(start, name):
    if name.endswith("-starts"):
        window = start(f"--board 5x5 --first {'computer' if name == 'player-starts' else 'player'}")
    else:
        window = start("--board 5x5 --players 2")
        window.click("a1", "b2")
        window.press("ctrl+z")
    pygame.scrap.put_text("3x3 c3")
    assert not EFFECTS[name](window)
    return window


@pytest.mark.parametrize("name", MENU_OF)
def test_each_item_runs_by_its_letters(start, name):
    window = ready_for(start, name)
    menu, item = (underlined_letter(it.label()) for it in (MENU_OF[name], COMMANDS[name]))
    window.press(f"alt+{menu}", item)
    assert window.desktop.menu_bar.menu is None and EFFECTS[name](window)


@pytest.mark.parametrize("name", [name for name, command in COMMANDS.items() if command.key])
def test_each_shortcut_runs_its_item(start, name):
    window = ready_for(start, name)
    window.press(COMMANDS[name].key.lower())
    assert EFFECTS[name](window)
