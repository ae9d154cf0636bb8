"""Kills the game at random moments of play and of migration, and checks what it comes back with."""

import argparse
import json
import os
import random
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

from game import PACKAGE
from game.storage.data_folder import DataFolder
from game.storage.db.game_history import Filter
from game.storage.db.game_rows import KeptGame, Record
from game.storage.db.schema import format_of
from game.storage.formats.saved_game import OLD_ID, format_saved_game, parse_saved_game
from tools.drive.driver import Driver
from tools.drive.headless import headless

_FORMAT_1 = PACKAGE.parent / "tests" / "storage" / "released" / "1"
_OLD_GAMES = 400  # Far more than format 1 kept, so that a kill can land in their migration.
_KILLS_A_FOLDER = 10


def play_until_killed(seed: int) -> None:
    """Reports the game after each step, so that the last line is what a player saw."""
    rng = random.Random(seed)
    print("starting", flush=True)
    window = Driver(
        "--board", "3x3", "--players", str(rng.choice((1, 1, 2))), "--level", "beginner"
    )
    while True:
        game = window.session.game
        if window.session.series.has_played:
            print(json.dumps(format_saved_game(window.session.saved)), flush=True)
        if game.is_over:
            window.press("ctrl+n")
        elif window.session.series.computer_on_turn:
            window.settle()
        else:
            window.click(game.position.board.square_name(rng.choice(game.position.empty_squares)))


class Folder:
    """A data folder of format 1, and all that has been seen in its windows since."""

    def __init__(self, path: Path, old_games: int = _OLD_GAMES) -> None:
        self.path = path
        shutil.copytree(_FORMAT_1, path)
        (recent,) = (path / "recent").iterdir()
        for number in range(old_games):
            shutil.copy(recent, recent.with_name(f"{number:020}.txt"))
        with closing(DataFolder(path, read_only=True)) as store:
            self._old_games, self._old_record = (
                len(store.history.numbers(Filter())),
                store.history.record(),
            )
        self.seen: dict[str, KeptGame] = {}

    def kill_once(self, rng: random.Random, in_migration: bool = False) -> bool:
        """True if the kill came before the migration had ended."""
        command = [
            sys.executable,
            "-m",
            "tools.drive.crash_test",
            "--child",
            str(rng.getrandbits(32)),
        ]
        environment = os.environ | headless(self.path)
        with subprocess.Popen(
            command, env=environment, cwd=PACKAGE.parent, stdout=subprocess.PIPE, text=True
        ) as game:
            assert game.stdout
            first = next(
                line for line in game.stdout if line.startswith("start" if in_migration else '"')
            )
            time.sleep(rng.uniform(0, 0.1 if in_migration else 0.6))
            game.kill()
            reports = [line for line in [first, *game.stdout] if line.endswith('"\n')]
        for saved in (parse_saved_game(json.loads(line)) for line in reports):
            self.seen[saved.series.game.id] = KeptGame(saved)
        return self._check()

    def _check(self) -> bool:
        """On a copy, so that the next start finds the folder as the kill left it."""
        with tempfile.TemporaryDirectory() as scratch:
            copy = shutil.copytree(self.path, Path(scratch, "copy"))
            query = "SELECT * FROM imported_files"
            with closing(sqlite3.connect(copy / "fourfold.sqlite")) as database:
                is_cut_short = not (format_of(database) and database.execute(query).fetchall())
            with closing(DataFolder(copy)) as store:
                history = store.history
                kept = [it for it in map(history.numbered, history.numbers(Filter())) if it]
                record = history.record()
        assert not store.notices.waiting, store.notices.waiting
        new = {it.game.id: it for it in kept[self._old_games :]}
        assert all(it.game.id.startswith(OLD_ID) for it in kept[: self._old_games])
        assert len(new.keys() - self.seen.keys()) <= 1, (
            "only the last can be kept but not yet shown"
        )
        for game_id, seen in self.seen.items():
            assert new[game_id].series.covers(seen.series), "a move that had shown is lost"
        self.seen = new
        expected: Record = Counter(it.entry for it in new.values() if it.series.players == 1)
        assert record == self._old_record + expected, "a result is lost, or counts twice"
        return is_cut_short


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--child", type=int, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.child is not None:
        play_until_killed(options.child)
    rng, cut_short, results = random.Random(1), 0, 0
    for first in range(0, options.kills, _KILLS_A_FOLDER):
        with tempfile.TemporaryDirectory() as scratch:
            folder = Folder(Path(scratch, "data"))
            for kill in range(min(_KILLS_A_FOLDER, options.kills - first)):
                cut_short += folder.kill_once(rng, in_migration=kill < 2)
            results += sum(it.game.is_over for it in folder.seen.values())
    print(f"{options.kills} kills, {cut_short} of them before the migration had ended:")
    print(f"no game and none of {results} results was lost, and none counted twice.")


if __name__ == "__main__":
    main()
