"""One table of commands. It feeds the menus, keys, buttons, Keys help and F1.

A command imports its dialog when it is run, so that the first frame waits for none.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

import pygame

from .. import ICON, __version__
from ..logic.rules.board import BOARDS, Board
from ..logic.rules.level import Level
from ..logic.rules.series import First
from ..scenes.board_scene import BoardScene
from ..scenes.dialogs import OK
from ..scenes.play.fair_play_questions import (
    ask_to_give_up,
    change_players,
    choose_opponent,
    leave_game,
    with_help,
)
from ..scenes.scene import Screen
from ..scenes.study import open_review, open_study_board
from ..session.current_series import Session
from ..text.names import board_title, opponent_name
from ..text.translation import Phrase, _
from ..ui.dialogs import Message
from ..ui.menubar import Command, Menu

if TYPE_CHECKING:
    from .desktop import Desktop


def _in_game(test: Callable[[Session], object]) -> Callable[[Desktop], bool]:
    return lambda desktop: desktop.screen is Screen.GAME and bool(test(desktop.session))


def _new_game(desktop: Desktop) -> None:
    leave_game(desktop, desktop.session.new_game, ends_series=False)


def _undo(desktop: Desktop) -> None:
    def undo() -> None:
        desktop.session.undo()
        desktop.show(Screen.GAME)  # What comes back may be on another board.

    if desktop.scene.can("undo"):
        desktop.scene.do("undo")
    elif desktop.session.replaced:
        undo()
    else:
        with_help(desktop, undo, _("Taking a move back counts as help."))


def _can_undo(desktop: Desktop) -> bool:
    if desktop.screen is Screen.START:
        return desktop.session.replaced is not None
    return desktop.scene.can("undo") or (desktop.screen is Screen.GAME and desktop.session.can_undo)


def _shows_position(desktop: Desktop) -> bool:
    return isinstance(desktop.scene, BoardScene) and desktop.scene.board.picture.placed is None


def _save_as(desktop: Desktop) -> None:
    study = desktop.scene.study
    desktop.files.ask_to_save(study.saved if study else None)


def _save_picture(desktop: Desktop) -> None:
    assert isinstance(desktop.scene, BoardScene)
    desktop.files.ask_to_save_picture(desktop.scene.picture())


def _toggle_sound(desktop: Desktop) -> None:
    desktop.model.preferences.toggle_sound()
    if not desktop.has_audio:
        desktop.say(_("No audio device was found, so the game runs silently."))


def _toggle_full_screen(desktop: Desktop) -> None:
    preferences = desktop.model.preferences
    preferences.change(full_screen=not preferences.settings.full_screen)


def _toggle_threats(desktop: Desktop) -> None:
    def show() -> None:
        preferences.change(show_threats=True)
        if desktop.screen is not Screen.PUZZLE:
            desktop.say(_("! marks a threat, and Y a split. Point at one to see its rows."))

    preferences = desktop.model.preferences
    if preferences.settings.show_threats:
        preferences.change(show_threats=False)
    elif desktop.screen is not Screen.GAME:
        show()
    else:
        with_help(desktop, show)


def _meets_another(desktop: Desktop) -> bool:
    session = desktop.session
    return session.series.players == 1 and session.level not in (Level.BEGINNER, Level.MASTER)


def _pick_opponent(desktop: Desktop) -> None:
    from ..scenes.play.opponent_dialogs import OpponentChooser

    desktop.push(OpponentChooser(desktop))


def _set_up_two_players(desktop: Desktop) -> None:
    from ..scenes.play.opponent_dialogs import TwoPlayersDialog

    desktop.push(TwoPlayersDialog(desktop))


def _show_preferences(desktop: Desktop) -> None:
    from ..scenes.dialogs.preferences import PreferencesDialog

    desktop.push(PreferencesDialog(desktop))


def _show_product_information(desktop: Desktop) -> None:
    text = _(
        "Fourfold\nVersion {version}\n\nA game of rows, flat and in cubes.\n"
        "Copyright 2026 the Fourfold authors\n\n"
        "It follows two older games: Tic Tac Toe for OS/2, by Peter Wansch, and FiveSquare.",
        version=__version__,
    )
    title, icon = desktop.name_of("product-information"), pygame.image.load(ICON).convert_alpha()
    desktop.push(Message(desktop.gui, title, text, "product-dialog", [OK], icon))


def _board(board: Board) -> Command[Desktop]:
    labels = {
        "3x3x3": Phrase("3 x 3 &x 3"),
        "5x5-free": Phrase("FiveSquare G&1"),
        "5x5": Phrase("FiveSquare G&2"),
    }
    return Command(
        f"board-{board.name}",
        labels.get(board.name, lambda: f"&{board_title(board)}"),
        lambda desktop: leave_game(desktop, partial(desktop.session.new_series, board)),
        ticked=lambda desktop: desktop.session.series.board.name == board.name,
    )


def _players(count: int, label: Phrase) -> Command[Desktop]:
    return Command(
        f"players-{count}",
        label,
        partial(change_players, players=count),
        ticked=lambda desktop: desktop.session.series.players == count,
    )


def _level(level: Level, label: Phrase) -> Command[Desktop]:
    return Command(
        level.value,
        lambda: f"{label()}: {opponent_name(level)}, {_('Level {rung}', rung=level.rung)}",
        partial(choose_opponent, level=level),
        ticked=lambda it: (it.session.series.players, it.session.level) == (1, level),
    )


def _first(first: First, label: Phrase) -> Command[Desktop]:
    def applies(desktop: Desktop) -> bool:
        return not (desktop.screen is Screen.GAME and desktop.session.series.opening_is_earned)

    def choose(desktop: Desktop) -> None:
        desktop.session.choose_first(first, everywhere=desktop.screen is not Screen.GAME)
        if not applies(desktop):
            desktop.say(_("In this series the last game decides. G1 or G2 starts a new one."))

    return Command(
        f"{first}-starts",
        label,
        choose,
        enabled=lambda desktop: desktop.session.series.players == 1,
        ticked=lambda desktop: desktop.session.first is first and applies(desktop),
    )


def _of_scene(name: str, label: Phrase, key: str) -> Command[Desktop]:
    return Command(name, label, lambda it: it.scene.do(name), key, lambda it: it.scene.can(name))


def _goes_to(screen: Screen, name: str, label: Phrase) -> Command[Desktop]:
    return Command(
        name, label, lambda it: it.show(screen), enabled=lambda it: it.screen is not screen
    )


def _help(name: str, label: Phrase, topic: str) -> Command[Desktop]:
    return Command(name, label, lambda desktop: desktop.show_help(topic))


_GAME: list[list[Command[Desktop]]] = [
    [
        Command(
            "new",
            Phrase("&New"),
            _new_game,
            "Ctrl+N",
            enabled=lambda desktop: desktop.screen not in (Screen.PUZZLE, Screen.LESSON),
        ),
        Command(
            "give-up",
            Phrase("Gi&ve up"),
            ask_to_give_up,
            enabled=_in_game(lambda session: session.series.is_mid_game),
        ),
        _of_scene("declare-tie", Phrase("Declare &tie"), "Ctrl+T"),
    ],
    [
        Command("undo", Phrase("&Undo"), _undo, "Ctrl+Z", enabled=_can_undo),
        Command(
            "redo",
            Phrase("&Redo"),
            lambda desktop: desktop.session.redo(),
            "Ctrl+Y",
            enabled=_in_game(lambda session: session.game.undone),
        ),
    ],
    [
        Command("open", Phrase("&Open..."), lambda desktop: desktop.files.ask_to_open(), "Ctrl+O"),
        Command(
            "save-as",
            Phrase("Save &as..."),
            _save_as,
            "Ctrl+S",
            enabled=lambda desktop: desktop.screen in (Screen.GAME, Screen.REVIEW),
        ),
        Command("save-picture", Phrase("Sav&e picture..."), _save_picture, enabled=_shows_position),
        Command(
            "copy-position",
            Phrase("&Copy position"),
            lambda desktop: desktop.files.copy(desktop.scene.position),
            "Ctrl+C",
            enabled=lambda desktop: _shows_position(desktop) or desktop.screen is Screen.PAST,
        ),
        Command(
            "copy-diagram",
            Phrase("Copy &diagram"),
            lambda desktop: desktop.files.copy(desktop.scene.position, as_diagram=True),
            enabled=_shows_position,
        ),
        Command("paste-position", Phrase("&Paste position"), lambda it: it.files.paste(), "Ctrl+V"),
    ],
    [_goes_to(Screen.PAST, "past-games", Phrase("Past &games"))],
    [
        _goes_to(Screen.START, "start-screen", Phrase("Home &screen")),
        Command("exit", Phrase("E&xit"), lambda desktop: desktop.quit()),
    ],
]
_OPTIONS: list[list[Command[Desktop]]] = [
    list(map(_board, BOARDS.values())),
    [
        Command(
            "two-players",
            Phrase("&Two players..."),
            _set_up_two_players,
            ticked=lambda desktop: desktop.session.series.players == 2,
        ),
    ],
    [
        _level(Level.BEGINNER, Phrase("&Beginner")),
        _level(Level.MASTER, Phrase("M&aster")),
        Command("opponents", Phrase("All oppo&nents..."), _pick_opponent, ticked=_meets_another),
    ],
    [
        _first(First.PLAYER, Phrase("&Player starts")),
        _first(First.COMPUTER, Phrase("&Computer starts")),
    ],
    [
        Command(
            "sound",
            Phrase("&Sound"),
            _toggle_sound,
            "Ctrl+M",
            ticked=lambda desktop: desktop.model.preferences.sound_is_on,
        ),
        Command("preferences", Phrase("P&references..."), _show_preferences),
    ],
]
_COACH: list[list[Command[Desktop]]] = [
    [
        _of_scene("hint", Phrase("&Hint"), "Ctrl+H"),
        Command(
            "show-threats",
            Phrase("Show &threats"),
            _toggle_threats,
            ticked=lambda desktop: desktop.model.preferences.settings.show_threats,
        ),
        Command(
            "review",
            Phrase("&Review game"),
            lambda desktop: open_review(desktop, desktop.session.saved),
            "Ctrl+R",
            enabled=_in_game(lambda session: session.game.position.moves),
        ),
        Command("study-board", Phrase("&Study board"), open_study_board),
    ],
    [_goes_to(Screen.LEARN, "learn", Phrase("&Learn"))],
]
_HELP: list[list[Command[Desktop]]] = [
    [
        _help("help-index", Phrase("Help &index"), "index"),
        _help("general-help", Phrase("&General help"), "general"),
        _help("using-help", Phrase("&Using help"), "using"),
        _help("keys-help", Phrase("&Keys help"), "keys"),
    ],
    [Command("product-information", Phrase("&Product information"), _show_product_information)],
]
_IN_NO_MENU: list[Command[Desktop]] = [
    _players(1, Phrase("1P")),
    _players(2, Phrase("2P")),
    _goes_to(Screen.TROPHIES, "trophies", Phrase("Trophies")),
    Command("full-screen", Phrase("Full screen"), _toggle_full_screen, "F11"),
]

MENUS = (
    Menu("game-menu", Phrase("&Game"), _GAME),
    Menu("options-menu", Phrase("&Options"), _OPTIONS),
    Menu("coach-menu", Phrase("&Coach"), _COACH),
    Menu("help-menu", Phrase("&Help"), _HELP),
)
COMMANDS = {it.name: it for it in chain(*(menu.items for menu in MENUS), _IN_NO_MENU)}
SHORTCUTS = {command.key.lower(): command for command in COMMANDS.values() if command.key}
SHORTCUTS["ctrl+shift+z"] = COMMANDS["redo"]
