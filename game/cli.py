"""The command line: opens the window, or runs a text command."""

import argparse
import gc
import os
import sys
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path

from . import __version__
from .logic.rules.board import BOARDS
from .logic.rules.level import NAMED_LEVELS, Level
from .play.worker import WORKER_FLAG, serve
from .wording import command_line as words


def main(arguments: Sequence[str] | None = None) -> int:
    # Each branch imports what it needs, so that the text commands never load pygame.
    given = list(sys.argv[1:] if arguments is None else arguments)
    try:
        match given:
            case ["engine", *rest]:
                return _engine(rest)
            case ["review", *rest]:
                return _review(rest)
            case ["analyse", *rest]:
                return _analyse(rest)
            case ["games" | "record" as command, *rest]:
                return _report(command, rest)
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
    parser = _parser("engine", words.ENGINE())
    _add_level_and_seed(parser, default_level="master")
    options = parser.parse_args(given)
    from .textmode import run_engine

    return run_engine(Level(options.level), options.seed)


def _review(given: list[str]) -> int:
    parser = _parser("review", words.REVIEW())
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help=words.GAME_OR_INPUT())
    options = parser.parse_args(given)
    from .textmode import run_review

    return run_review(options.file)


def _analyse(given: list[str]) -> int:
    parser = _parser("analyse", words.ANALYSE())
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help=words.LINES_OR_INPUT())
    options = parser.parse_args(given)
    from .textmode import run_analyse

    return run_analyse(options.file)


def _report(command: str, given: list[str]) -> int:
    _parser(command, words.GAMES() if command == "games" else words.RECORD()).parse_args(given)
    from .reports import run_games, run_record

    return run_games() if command == "games" else run_record()


def _window(given: list[str]) -> int:
    options = window_parser().parse_args(given)
    if options.install_shortcut:
        from .shortcut import install_shortcut

        return install_shortcut()
    if not (find_spec("pygame") and find_spec("pygame_gui")):
        script = "play.bat" if sys.platform == "win32" else "./play.sh"
        print(f"fourfold: {words.PACKAGES_MISSING(script=script)}", file=sys.stderr)
        return 1
    return _load_window()(options)


def _load_window() -> Callable[[argparse.Namespace], int]:
    gc.disable()  # What is loaded lasts, so a look for garbage would only delay the window.
    from .launch import launch

    gc.freeze()
    gc.enable()
    return launch


def window_parser() -> argparse.ArgumentParser:
    parser = _parser("", words.ABOUT())
    parser.epilog = words.TEXT_COMMANDS()
    add, start = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    start("file", nargs="?", type=Path, metavar="FILE", help=words.FILE())
    start("--board", type=str.lower, choices=BOARDS, help=words.BOARD())
    add("--players", type=int, choices=(1, 2), help=words.PLAYERS())
    _add_level_and_seed(parser, default_level=None)
    add("--first", type=str.lower, choices=("player", "computer"), help=words.FIRST())
    add("--mute", action="store_true", help=words.MUTE())
    add("--install-shortcut", action="store_true", help=words.INSTALL_SHORTCUT())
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
        choices=[*(str(level.rung) for level in Level), *map(str, NAMED_LEVELS)],
        metavar="L",
        default=default_level,
        help=words.LEVEL_WITH_DEFAULT(level=default_level) if default_level else words.LEVEL(),
    )
    parser.add_argument("--seed", type=int, metavar="N", help=words.SEED())
