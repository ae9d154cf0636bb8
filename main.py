"""Starts Fourfold. `python main.py --help` lists the options."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - an older Python is just who this is for.
        sys.exit("fourfold: Python 3.11 or newer is needed")
    from game.cli import main

    sys.exit(main())
