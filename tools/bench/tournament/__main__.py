"""Measure the twelve opponents. The section `ratings` rewrites assets/ratings.json."""

import argparse
from pathlib import Path

from tools.bench.tournament.arena import Arena
from tools.bench.tournament.equalisers import equalisers
from tools.bench.tournament.master import second, variety
from tools.bench.tournament.openings import openings
from tools.bench.tournament.preferences import preferences
from tools.bench.tournament.ratings import newcomers, ratings
from tools.bench.tournament.strength import child, ladder, speed

LEVEL_SECTIONS = ladder, child, preferences, speed, openings, ratings, newcomers, equalisers
SECTIONS = {section.__name__: section for section in (*LEVEL_SECTIONS, second, variety)}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.tournament", description=__doc__)
    choices = f"any of {', '.join(SECTIONS)} (default: all)"
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=choices)
    parser.add_argument("--games", type=int, default=400, help="for a pair; at least 4")
    parser.add_argument("--seed", type=int, default=1, help="tune with another than you report")
    keep = "keep the games there and reuse them; empty it when the engine's code changes"
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help=keep)
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.sections if name not in SECTIONS]:
        parser.error(f"there is no section {unknown[0]}")
    if arguments.games < 4:
        parser.error("--games must be at least 4")
    arena = Arena(arguments.games, arguments.seed, arguments.keep)
    for name in arguments.sections or SECTIONS:
        print(f"== {name}: {SECTIONS[name].__doc__}\n", flush=True)
        SECTIONS[name](arena)


if __name__ == "__main__":
    main()
