"""The command line: opens the window, or runs a text command."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from . import __version__
from .logic.rules.board import BOARDS
from .logic.rules.level import Level
from .play.worker import WORKER_FLAG, serve

_TEXT_COMMANDS = """\
text commands (each has its own --help):
  engine                answer position lines with the computer's move, as JSON
  review [FILE]         judge every move of a game, as JSON
"""


def main(arguments: Sequence[str] | None = None) -> int:
    # Each branch imports what it needs, so that the text commands never load pygame.
    words = list(sys.argv[1:] if arguments is None else arguments)
    try:
        match words:
            case ["engine", *rest]:
                return _engine(rest)
            case ["review", *rest]:
                return _review(rest)
            case [flag] if flag == WORKER_FLAG:
                serve()
                return 0
            case _:
                return _window(words)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has left. Python would complain once more while flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _engine(words: list[str]) -> int:
    parser = _parser("engine", "Answer each position line on standard input with a line of JSON.")
    _add_level_and_seed(parser, default_level="master")
    options = parser.parse_args(words)
    from .textmode import run_engine

    return run_engine(Level(options.level), options.seed)


def _review(words: list[str]) -> int:
    parser = _parser("review", "Judge every move of a game, in one line of JSON.")
    what = "a saved game (default: each position line on standard input)"
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help=what)
    options = parser.parse_args(words)
    from .textmode import run_review

    return run_review(options.file)


def _window(words: list[str]) -> int:
    options = window_parser().parse_args(words)
    if options.install_shortcut:
        from .shortcut import install_shortcut

        return install_shortcut()
    if not (find_spec("pygame") and find_spec("pygame_gui")):
        script = "play.bat" if sys.platform == "win32" else "./play.sh"
        print(f"fourfold: pygame-ce and pygame_gui are missing; run {script}", file=sys.stderr)
        return 1
    from .launch import launch

    return launch(options)


def window_parser() -> argparse.ArgumentParser:
    parser = _parser("", "Fourfold: tic-tac-toe on flat boards and cubes, and FiveSquare.")
    parser.epilog = _TEXT_COMMANDS
    add, start = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    start("file", nargs="?", type=Path, metavar="FILE", help="a saved game, or a position line")
    start("--board", type=str.lower, choices=BOARDS, help="begin a new series on this board")
    add("--players", type=int, choices=(1, 2), help="against the computer, or two at one screen")
    _add_level_and_seed(parser, default_level=None)
    add("--first", type=str.lower, choices=("player", "computer"), help="who starts, in 1P")
    add("--mute", action="store_true", help="no sound this time")
    add("--install-shortcut", action="store_true", help="add Fourfold to the Linux desktop's menu")
    add("--version", action="version", version=f"Fourfold {__version__}")
    return parser


def _parser(command: str, description: str) -> argparse.ArgumentParser:
    return argparse.ArgumentParser(
        prog=f"fourfold {command}".strip(),
        description=description,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,  # An abbreviation that works today could not be promised tomorrow.
    )


def _add_level_and_seed(parser: argparse.ArgumentParser, default_level: str | None) -> None:
    parser.add_argument(
        "--level",
        type=str.lower,
        choices=[level.value for level in Level],
        default=default_level,
        help="how well the computer plays" + (" (default: %(default)s)" if default_level else ""),
    )
    parser.add_argument("--seed", type=int, metavar="N", help="makes the computer's play repeat")
