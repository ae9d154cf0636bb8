"""The command line: opens the window, or runs a text command."""

import argparse
import gc
import os
import sys
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path

from .. import __version__
from ..logic.rules.board import BOARDS
from ..logic.rules.level import NAMED_LEVELS, Level
from ..worker import WORKER_FLAG, serve

_PROVING = {
    "review": (
        "Judge every move of a game, in one line of JSON.",
        "a saved game (default: each position line on standard input)",
    ),
    "analyse": (
        "Give the value of every empty square of each position, in a line of JSON.",
        "a saved game, or position lines (default: standard input)",
    ),
}
_ABOUT_DATA = {
    "games": ("List every kept game, oldest first, each as a line of JSON.", ""),
    "record": ("List your record against the computer, each entry as a line of JSON.", ""),
    "export": (
        "Write every player, game and study, and all progress, to one file.",
        "the file to write",
    ),
    "import": (
        "Add what is not here yet. The same name is taken for the same person.",
        "an export, another data folder, or a text with a game on each line",
    ),
}


def main(arguments: Sequence[str] | None = None) -> int:
    # Each branch imports what it needs, so that the text commands never load pygame.
    given = list(sys.argv[1:] if arguments is None else arguments)
    try:
        match given:
            case ["engine", *rest]:
                return _engine(rest)
            case ["review" | "analyse" as command, *rest]:
                return _prove(command, rest)
            case [command, *rest] if command in _ABOUT_DATA:
                return _about_data(command, rest)
            case [flag] if flag == WORKER_FLAG:
                serve()
                return 0
            case _:
                return _window(given)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has left. Python would complain once more while flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _engine(given: list[str]) -> int:
    parser = _parser("engine", "Answer each position line on standard input with a line of JSON.")
    _add_level_and_seed(parser, default_level="master")
    options = parser.parse_args(given)
    from .engine_commands import run_engine

    return run_engine(Level(options.level), options.seed)


def _prove(command: str, given: list[str]) -> int:
    description, file_help = _PROVING[command]
    parser = _parser(command, description)
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help=file_help)
    effort_help = "search N times as much as usual, to prove more"
    parser.add_argument("--effort", type=_effort, default=1, metavar="N", help=effort_help)
    options = parser.parse_args(given)
    from .engine_commands import run_analyse, run_review

    return (run_review if command == "review" else run_analyse)(options.file, options.effort)


def _about_data(command: str, given: list[str]) -> int:
    description, file_help = _ABOUT_DATA[command]
    parser = _parser(command, description)
    if file_help:
        parser.add_argument("file", type=Path, metavar="FILE", help=file_help)
    options = parser.parse_args(given)
    from .history_commands import games, record, report, run_export, run_import

    if file_help:
        return (run_export if command == "export" else run_import)(options.file)
    return report(games if command == "games" else record)


def _window(given: list[str]) -> int:
    options = window_parser().parse_args(given)
    if options.install_shortcut:
        from .shortcut import install_shortcut

        return install_shortcut()
    if not (find_spec("pygame") and find_spec("pygame_gui")):
        script = "play.bat" if sys.platform == "win32" else "./play.sh"
        print(f"fourfold: pygame-ce and pygame_gui are missing; run {script}", file=sys.stderr)
        return 1
    return _load_window()(options)


def _load_window() -> Callable[[argparse.Namespace], int]:
    gc.disable()  # What is loaded lasts, so a look for garbage would only delay the window.
    from ..shell.launch import launch

    gc.freeze()
    gc.enable()
    return launch


def window_parser() -> argparse.ArgumentParser:
    parser = _parser("", "Fourfold: tic-tac-toe on flat boards and cubes, and FiveSquare.")
    parser.epilog = (
        "text commands (each has its own --help):\n"
        "  engine                answer position lines with the computer's move, as JSON\n"
        "  review [FILE]         judge every move of a game, as JSON\n"
        "  analyse [FILE]        give the value of every empty square, as JSON\n"
        "  games                 list every kept game, as JSON\n"
        "  record                list your record against the computer, as JSON\n"
        "  export FILE           write everything that is kept to one file\n"
        "  import FILE           add an export, a data folder or a list of games\n"
    )
    add, start = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    start("file", nargs="?", type=Path, metavar="FILE", help="a saved game, or a position line")
    start("--board", type=str.lower, choices=BOARDS, help="begin a new series on this board")
    add("--players", type=int, choices=(1, 2), help="against the computer, or two at one screen")
    _add_level_and_seed(parser, default_level=None)
    add("--first", type=str.lower, choices=("player", "computer"), help="who starts, in 1P")
    add("--speak", action="store_true", help="say aloud what is on the screen, this time")
    add("--mute", action="store_true", help="no sound this time")
    add(
        "--install-shortcut",
        action="store_true",
        help="add Fourfold to the menu of Linux or Windows",
    )
    add("--version", action="version", version=f"Fourfold {__version__}")
    return parser


def _parser(command: str, description: str) -> argparse.ArgumentParser:
    return argparse.ArgumentParser(
        prog=f"fourfold {command}".strip(),
        description=description,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,  # An abbreviation that works today could not be promised tomorrow.
    )


def _effort(word: str) -> int:
    if not word.isdecimal() or int(word) < 1:
        raise argparse.ArgumentTypeError(f"{word!r} is not a whole number of 1 or more")
    return int(word)


def _add_level_and_seed(parser: argparse.ArgumentParser, default_level: str | None) -> None:
    parser.add_argument(
        "--level",
        type=str.lower,
        choices=[*(str(level.rung) for level in Level), *map(str, NAMED_LEVELS)],
        metavar="L",
        default=default_level,
        help="how well the computer plays: 1 to 12, beginner, intermediate, expert or master"
        + (f" (default: {default_level})" if default_level else ""),
    )
    parser.add_argument("--seed", type=int, metavar="N", help="makes the computer's play repeat")
