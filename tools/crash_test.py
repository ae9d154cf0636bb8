"""Kills the game at random moments of play, and checks what it comes back with."""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from game.paths import PACKAGE
from game.storage.saved_game import SavedGame, format_saved_game, parse_game_text
from game.storage.store import Store
from tools.driver import Driver
from tools.headless import headless


def play_until_killed(seed: int) -> None:
    """Reports the whole series after each step, so that the last line is what a player saw."""
    window, rng = Driver(), random.Random(seed)
    if not window.session.has_game:
        window.choose("players-2")
        window.choose("board-5x5-free")
    elif window.title == "Fourfold":
        window.push("Continue")
    while True:
        print(json.dumps(format_saved_game(window.session.saved)), flush=True)
        position = window.session.game.position
        if window.session.game.is_over:
            window.press("ctrl+n")
        else:
            window.click(position.board.square_name(rng.choice(position.empty_squares)))


def kill_once(folder: Path, rng: random.Random) -> bool:
    """True if the kill came in the middle of a step, and that step was saved all the same."""
    command = [sys.executable, "-m", "tools.crash_test", "--child", str(rng.getrandbits(32))]
    with subprocess.Popen(
        command,
        env=os.environ | headless(folder),
        cwd=PACKAGE.parent,
        stdout=subprocess.PIPE,
        text=True,
    ) as game:
        assert game.stdout
        reports = [next(line for line in game.stdout if line.startswith('"'))]
        time.sleep(rng.uniform(0, 0.25))
        game.kill()
        reports += [line for line in game.stdout if line.endswith("\n")]
    store = Store(folder)
    assert store.series.value and not store.notices.waiting, store.notices.waiting
    seen, stored = parse_game_text(json.loads(reports[-1])), store.series.value
    assert isinstance(seen, SavedGame)
    before, after = seen.series, stored.series
    next_move = after.game.position.after(len(after.game.steps) - 1) == before.game.position
    next_game = before.game.is_over and (after.score, after.game.steps) == (before.score, ())
    assert stored == seen or next_game or (next_move and after.earlier_wins == before.earlier_wins)
    return stored != seen


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--child", type=int, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.child is not None:
        play_until_killed(options.child)
    with tempfile.TemporaryDirectory() as folder:
        rng = random.Random(1)
        ahead = sum(kill_once(Path(folder), rng) for _ in range(options.kills))
    print(f"{options.kills} kills lost no move that had shown; {ahead} kept one not yet shown.")


if __name__ == "__main__":
    main()
