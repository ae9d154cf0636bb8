"""One table of commands. It feeds the menus, keys, buttons, Keys help and F1."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import Any, Protocol

from .logic.rules.board import BOARDS, Board
from .logic.rules.level import NAMED_LEVELS, Level
from .logic.rules.position import Position
from .logic.rules.series import Colour, First
from .play.model import Model
from .play.session import Session
from .storage.saved_game import SavedGame
from .wording.menus import GUARD_IS_ON, NO_AUDIO_DEVICE, THREAT_MARKS
from .wording.planes import BOTH_ROWS
from .wording.speech import Phrase


class Screen(Enum):
    START = auto()
    GAME = auto()
    REVIEW = auto()
    PUZZLE = auto()
    LESSON = auto()
    PAST = auto()
    PROGRESS = auto()


class Playing(Protocol):
    """What a game, a puzzle and a lesson each do in their own way."""

    @property
    def can_hint(self) -> bool: ...
    @property
    def can_declare_tie(self) -> bool: ...
    @property
    def saved(self) -> SavedGame | None: ...
    @property
    def has_planes(self) -> bool: ...
    @property
    def shows_plane(self) -> bool: ...
    def toggle_plane(self) -> None: ...
    @property
    def can_undo(self) -> bool: ...
    def undo(self) -> None: ...
    def give_hint(self) -> None: ...
    def declare_tie(self) -> None: ...


class Shell(Protocol):
    """What commands need from the window."""

    model: Model
    session: Session
    is_stale: bool  # All of it is to be drawn again.
    base: Screen  # The start screen or the game, whichever was on show last.
    home: Screen  # Where a review, a puzzle or a lesson goes back to.

    @property
    def screen(self) -> Screen: ...
    @property
    def scene(self) -> Playing: ...
    @property
    def has_audio(self) -> bool: ...
    def show(self, screen: Screen) -> None: ...
    def refresh(self) -> None: ...
    def pick_players(self) -> None: ...
    def pick_opponent(self) -> None: ...
    def agree_on_match(self) -> None: ...
    def start_next_lesson(self) -> None: ...
    def say(self, news: str) -> None: ...
    def push(self, dialog: Any) -> None: ...
    def open_file(self) -> None: ...
    def save_file(self, saved: SavedGame | None = None) -> None: ...
    def copy_position(self) -> None: ...
    def paste_position(self) -> None: ...
    def pick_puzzle(self) -> None: ...
    def start_daily_puzzle(self) -> None: ...
    def pick_lesson(self) -> None: ...
    def enter(self, scene: Any) -> None: ...
    def review(self, saved: SavedGame) -> None: ...
    def open_study_board(self) -> None: ...
    def study(
        self,
        position: Position,
        colours: tuple[Colour, Colour],
        go_back: Callable[[], None] | None = None,
    ) -> None: ...
    def show_help(self, topic: str) -> None: ...
    def show_product_information(self) -> None: ...
    def show_preferences(self) -> None: ...
    def quit(self) -> None: ...


Test = Callable[[Shell], bool]


@dataclass(frozen=True, slots=True)
class Command:
    name: str  # Of its label in wording/menus.py, and of its help panel.
    run: Callable[[Shell], None]
    key: str = ""
    enabled: Test = lambda shell: True
    ticked: Test = lambda shell: False


@dataclass(frozen=True, slots=True)
class Menu:
    name: str
    groups: tuple[tuple[Command, ...], ...]

    @property
    def commands(self) -> list[Command]:
        return [command for group in self.groups for command in group]


def _in_game(test: Callable[[Session], bool]) -> Test:
    return lambda shell: shell.screen is Screen.GAME and test(shell.session)


def _is_solo(shell: Shell) -> bool:
    return shell.session.series.players == 1


def _new_game(shell: Shell) -> None:
    shell.session.new_game()
    shell.show(Screen.GAME)


def _toggle_sound(shell: Shell) -> None:
    shell.model.preferences.toggle_sound()
    if not shell.has_audio:
        shell.say(NO_AUDIO_DEVICE())


def _undo(shell: Shell) -> None:
    if shell.scene.can_undo:
        shell.scene.undo()
        return
    shell.session.undo()
    if shell.screen is Screen.START:
        shell.refresh()  # What comes back may be another player's,
    else:
        shell.show(Screen.GAME)  # or on another board.


def _can_undo(shell: Shell) -> bool:
    if shell.screen is Screen.START:
        return shell.session.replaced is not None
    return shell.scene.can_undo or (shell.screen is Screen.GAME and shell.session.can_undo)


def _start_series(shell: Shell, board: Board | None = None, players: int | None = None) -> None:
    shell.session.new_series(board, players)
    if board or shell.screen is not Screen.START:
        shell.show(Screen.GAME)


def _board(name: str) -> Command:
    return Command(
        f"board-{name}",
        partial(_start_series, board=BOARDS[name]),
        ticked=lambda shell: shell.session.series.board.name == name,
    )


def _players(count: int) -> Command:
    return Command(
        f"players-{count}",
        partial(_start_series, players=count),
        ticked=lambda shell: shell.session.series.players == count,
    )


def _level(level: Level) -> Command:
    return Command(
        level.value,
        lambda shell: shell.session.choose_level(level),
        enabled=_is_solo,
        ticked=lambda shell: shell.model.preferences.settings.level is level,
    )


def _first(first: First) -> Command:
    return Command(
        f"{first}-starts",
        lambda shell: shell.session.choose_first(first),
        enabled=_is_solo,
        ticked=lambda shell: shell.model.preferences.settings.first is first,
    )


def _switch(setting: str, key: str = "", when_on: Phrase | None = None) -> Command:
    def is_on(shell: Shell) -> bool:
        return bool(getattr(shell.model.preferences.settings, setting))

    def flip(shell: Shell) -> None:
        shell.model.preferences.change(**{setting: not is_on(shell)})
        if when_on and is_on(shell):
            shell.say(when_on())

    return Command(setting.replace("_", "-"), flip, key, ticked=is_on)


def _help(name: str, topic: str) -> Command:
    return Command(name, lambda shell: shell.show_help(topic))


_GAME = (
    (
        Command(
            "new",
            _new_game,
            "Ctrl+N",
            enabled=lambda shell: shell.screen not in (Screen.PUZZLE, Screen.LESSON),
        ),
        Command("open", lambda shell: shell.open_file(), "Ctrl+O"),
        Command(
            "save-as",
            lambda shell: shell.save_file(shell.scene.saved),
            "Ctrl+S",
            enabled=lambda shell: shell.screen in (Screen.GAME, Screen.REVIEW),
        ),
    ),
    (
        Command(
            "undo",
            _undo,
            "Ctrl+Z",
            enabled=_can_undo,
        ),
        Command(
            "redo",
            lambda shell: shell.session.redo(),
            "Ctrl+Y",
            enabled=_in_game(lambda session: bool(session.game.undone)),
        ),
    ),
    (
        Command(
            "copy-position",
            lambda shell: shell.copy_position(),
            "Ctrl+C",
            enabled=lambda shell: shell.screen is not Screen.START,
        ),
        Command("paste-position", lambda shell: shell.paste_position(), "Ctrl+V"),
    ),
    (
        Command(
            "declare-tie",
            lambda shell: shell.scene.declare_tie(),
            "Ctrl+T",
            enabled=lambda shell: shell.scene.can_declare_tie,
        ),
    ),
    (
        Command("past-games", lambda shell: shell.show(Screen.PAST)),
        Command("players", lambda shell: shell.pick_players()),
        Command("progress", lambda shell: shell.show(Screen.PROGRESS)),
        Command(
            "start-screen",
            lambda shell: shell.show(Screen.START),
            enabled=lambda shell: shell.screen is not Screen.START,
        ),
        Command("exit", lambda shell: shell.quit()),
    ),
)

_OPTIONS = (
    tuple(map(_board, BOARDS)),
    (_players(1), _players(2), Command("match", lambda shell: shell.agree_on_match())),
    (
        *map(_level, NAMED_LEVELS),
        Command("opponents", lambda shell: shell.pick_opponent(), enabled=_is_solo),
    ),
    tuple(map(_first, First)),
    (
        Command(
            "swap-colours",
            lambda shell: shell.session.swap_colours(),
            enabled=_in_game(lambda session: session.series.may_swap_colours),
        ),
    ),
    (
        Command(
            "sound",
            _toggle_sound,
            "Ctrl+M",
            ticked=lambda shell: shell.model.preferences.sound_is_on,
        ),
        _switch("monochrome"),
        _switch("full_screen", "F11"),
        Command("preferences", lambda shell: shell.show_preferences()),
    ),
)

_COACH = (
    (
        Command(
            "hint",
            lambda shell: shell.scene.give_hint(),
            "Ctrl+H",
            enabled=lambda shell: shell.scene.can_hint,
        ),
        _switch(
            "show_threats",
            when_on=THREAT_MARKS,
        ),
        Command(
            "review",
            lambda shell: shell.review(shell.session.saved),
            "Ctrl+R",
            enabled=_in_game(lambda session: bool(session.game.position.moves)),
        ),
        Command("study-board", lambda shell: shell.open_study_board()),
        _switch("guarded_game", when_on=GUARD_IS_ON),
    ),
    (
        Command(
            "show-plane",
            lambda shell: shell.scene.toggle_plane(),
            "Ctrl+P",
            enabled=lambda shell: shell.scene.has_planes,
            ticked=lambda shell: shell.scene.shows_plane,
        ),
        _switch("both_rows", when_on=BOTH_ROWS),
    ),
    (
        Command("puzzles", lambda shell: shell.pick_puzzle()),
        Command("daily-puzzle", lambda shell: shell.start_daily_puzzle()),
        Command("lessons", lambda shell: shell.pick_lesson()),
    ),
)

_HELP = (
    (
        _help("help-index", "index"),
        _help("general-help", "general"),
        _help("using-help", "using"),
        _help("keys-help", "keys"),
    ),
    (
        Command(
            "product-information",
            lambda shell: shell.show_product_information(),
        ),
    ),
)

MENUS = (
    Menu("game-menu", _GAME),
    Menu("options-menu", _OPTIONS),
    Menu("coach-menu", _COACH),
    Menu("help-menu", _HELP),
)
COMMANDS = {command.name: command for menu in MENUS for command in menu.commands}
SHORTCUTS = {command.key.lower(): command for command in COMMANDS.values() if command.key}
SHORTCUTS["ctrl+shift+z"] = COMMANDS["redo"]
