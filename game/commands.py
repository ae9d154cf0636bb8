"""One table of commands. It feeds the menus, keys, buttons, Keys help and F1."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import Protocol

from .logic.rules.board import BOARDS, Board
from .logic.rules.level import Level
from .logic.rules.series import First
from .play.model import Model
from .play.session import Session


class Screen(Enum):
    START = auto()
    GAME = auto()
    REVIEW = auto()
    PUZZLE = auto()
    LESSON = auto()


class Playing(Protocol):
    """What a game, a puzzle and a lesson each do in their own way."""

    @property
    def can_hint(self) -> bool: ...
    @property
    def can_declare_tie(self) -> bool: ...
    def give_hint(self) -> None: ...
    def declare_tie(self) -> None: ...


class Shell(Protocol):
    """What commands need from the window."""

    model: Model
    session: Session
    home: Screen  # Where a review, a puzzle or a lesson goes back to.

    @property
    def screen(self) -> Screen: ...
    @property
    def scene(self) -> Playing: ...
    @property
    def has_audio(self) -> bool: ...
    def show(self, screen: Screen) -> None: ...
    def say(self, news: str) -> None: ...
    def confirm_new_series(self, proceed: Callable[[], None]) -> None: ...
    def open_file(self) -> None: ...
    def save_file(self) -> None: ...
    def copy_position(self) -> None: ...
    def paste_position(self) -> None: ...
    def pick_puzzle(self) -> None: ...
    def pick_lesson(self) -> None: ...
    def show_help(self, topic: str) -> None: ...
    def show_product_information(self) -> None: ...
    def quit(self) -> None: ...


Test = Callable[[Shell], bool]


@dataclass(frozen=True, slots=True)
class Command:
    name: str  # Its help panel has the same name, and the panel's first sentence is its tip.
    label: str  # & stands before the underlined letter.
    run: Callable[[Shell], None]
    key: str = ""
    enabled: Test = lambda shell: True
    ticked: Test = lambda shell: False


@dataclass(frozen=True, slots=True)
class Menu:
    name: str
    label: str
    groups: tuple[tuple[Command, ...], ...]

    @property
    def commands(self) -> list[Command]:
        return [command for group in self.groups for command in group]


def plain(label: str) -> str:
    return label.replace("&", "")


def underlined_letter(label: str) -> str:
    return label.partition("&")[2][:1].lower()


def _in_game(test: Callable[[Session], bool]) -> Test:
    return lambda shell: shell.screen is Screen.GAME and test(shell.session)


def _new_game(shell: Shell) -> None:
    shell.session.new_game()
    shell.show(Screen.GAME)


def _toggle_sound(shell: Shell) -> None:
    shell.model.preferences.toggle_sound()
    if not shell.has_audio:
        shell.say("No audio device was found, so the game runs silently.")


def _start_series(shell: Shell, board: Board | None = None, players: int | None = None) -> None:
    def proceed() -> None:
        shell.session.new_series(board, players)
        if board or shell.screen is not Screen.START:
            shell.show(Screen.GAME)

    if shell.session.series.is_mid_game:
        shell.confirm_new_series(proceed)
    else:
        proceed()


def _board(name: str, label: str) -> Command:
    return Command(
        f"board-{name}",
        label,
        partial(_start_series, board=BOARDS[name]),
        ticked=lambda shell: shell.session.series.board.name == name,
    )


def _players(count: int, label: str) -> Command:
    return Command(
        f"players-{count}",
        label,
        partial(_start_series, players=count),
        ticked=lambda shell: shell.session.series.players == count,
    )


def _level(level: Level) -> Command:
    return Command(
        level.value,
        f"&{level.label}" if level is not Level.MASTER else "M&aster",
        lambda shell: shell.session.choose_level(level),
        ticked=lambda shell: shell.model.preferences.settings.level is level,
    )


def _first(first: First) -> Command:
    return Command(
        f"{first}-starts",
        f"&{first.capitalize()} starts",
        lambda shell: shell.session.choose_first(first),
        enabled=lambda shell: shell.session.series.players == 1,
        ticked=lambda shell: shell.model.preferences.settings.first is first,
    )


def _switch(setting: str, label: str, key: str = "", when_on: str = "") -> Command:
    def is_on(shell: Shell) -> bool:
        return bool(getattr(shell.model.preferences.settings, setting))

    def flip(shell: Shell) -> None:
        shell.model.preferences.change(**{setting: not is_on(shell)})
        if when_on and is_on(shell):
            shell.say(when_on)

    return Command(setting.replace("_", "-"), label, flip, key, ticked=is_on)


def _help(name: str, label: str, topic: str) -> Command:
    return Command(name, label, lambda shell: shell.show_help(topic))


_GAME = (
    (
        Command(
            "new",
            "&New",
            _new_game,
            "Ctrl+N",
            enabled=lambda shell: shell.screen not in (Screen.PUZZLE, Screen.LESSON),
        ),
        Command("open", "&Open...", lambda shell: shell.open_file(), "Ctrl+O"),
        Command(
            "save-as",
            "Save &as...",
            lambda shell: shell.save_file(),
            "Ctrl+S",
            enabled=lambda shell: shell.screen in (Screen.GAME, Screen.REVIEW),
        ),
    ),
    (
        Command(
            "undo",
            "&Undo",
            lambda shell: shell.session.undo(),
            "Ctrl+Z",
            enabled=_in_game(lambda session: session.series.person_has_moved),
        ),
        Command(
            "redo",
            "&Redo",
            lambda shell: shell.session.redo(),
            "Ctrl+Y",
            enabled=_in_game(lambda session: bool(session.game.undone)),
        ),
    ),
    (
        Command(
            "copy-position",
            "&Copy position",
            lambda shell: shell.copy_position(),
            "Ctrl+C",
            enabled=lambda shell: shell.screen is not Screen.START,
        ),
        Command(
            "paste-position", "&Paste position", lambda shell: shell.paste_position(), "Ctrl+V"
        ),
    ),
    (
        Command(
            "declare-tie",
            "Declare &tie",
            lambda shell: shell.scene.declare_tie(),
            "Ctrl+T",
            enabled=lambda shell: shell.scene.can_declare_tie,
        ),
    ),
    (
        Command(
            "start-screen",
            "&Start screen",
            lambda shell: shell.show(Screen.START),
            enabled=lambda shell: shell.screen is not Screen.START,
        ),
        Command("exit", "E&xit", lambda shell: shell.quit()),
    ),
)

_OPTIONS = (
    (
        _board("3x3", "&3 x 3"),
        _board("3x3x3", "3 x 3 &x 3"),
        _board("4x4x4", "&4 x 4 x 4"),
        _board("5x5-free", "FiveSquare G&1"),
        _board("5x5", "FiveSquare G&2"),
    ),
    (_players(1, "&One player"), _players(2, "&Two players")),
    tuple(map(_level, Level)),
    tuple(map(_first, First)),
    (
        Command(
            "swap-colours",
            "S&wap colours",
            lambda shell: shell.session.swap_colours(),
            enabled=_in_game(lambda session: session.series.may_swap_colours),
        ),
    ),
    (
        Command(
            "sound",
            "&Sound",
            _toggle_sound,
            "Ctrl+M",
            ticked=lambda shell: shell.model.preferences.sound_is_on,
        ),
        _switch("monochrome", "&Monochrome"),
        _switch("full_screen", "&Full screen", "F11"),
    ),
)

_COACH = (
    (
        Command(
            "hint",
            "&Hint",
            lambda shell: shell.scene.give_hint(),
            "Ctrl+H",
            enabled=lambda shell: shell.scene.can_hint,
        ),
        _switch(
            "show_threats",
            "Show &threats",
            when_on="As they arise, ! marks a threat and Y a split. Point at one to see its rows.",
        ),
        Command(
            "review",
            "&Review game",
            lambda shell: shell.show(Screen.REVIEW),
            "Ctrl+R",
            enabled=_in_game(lambda session: bool(session.game.position.moves)),
        ),
    ),
    (
        Command("puzzles", "&Puzzles...", lambda shell: shell.pick_puzzle()),
        Command("lessons", "&Lessons...", lambda shell: shell.pick_lesson()),
    ),
)

_HELP = (
    (
        _help("help-index", "Help &index", "index"),
        _help("general-help", "&General help", "general"),
        _help("using-help", "&Using help", "using"),
        _help("keys-help", "&Keys help", "keys"),
    ),
    (
        Command(
            "product-information",
            "&Product information",
            lambda shell: shell.show_product_information(),
        ),
    ),
)

MENUS = (
    Menu("game-menu", "&Game", _GAME),
    Menu("options-menu", "&Options", _OPTIONS),
    Menu("coach-menu", "&Coach", _COACH),
    Menu("help-menu", "&Help", _HELP),
)
COMMANDS = {command.name: command for menu in MENUS for command in menu.commands}
SHORTCUTS = {command.key.lower(): command for command in COMMANDS.values() if command.key}
