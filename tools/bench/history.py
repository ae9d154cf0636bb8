"""Times the start, a move and Past games with 10 kept games and with 100,000. Needs a display."""

import gc
import os
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median

from game.logic.rules.board import BOARDS
from game.logic.rules.game import Game, Role
from game.logic.rules.level import Level
from game.logic.rules.series import Series
from game.session.model import Model
from game.storage.db.database_file import DatabaseFile, transaction
from game.storage.db.game_history import check_row
from game.storage.db.game_rows import KeptGame, add_game
from game.storage.formats.saved_game import SavedGame
from tools.bench.sparring import careless, play_out, random_position
from tools.bench.window import FIRST_FRAME, start_once
from tools.drive.driver import Driver

FEW, MANY = 10, 100_000


def fill(folder: Path, count: int) -> None:
    """With finished games on every board and at every level, and none waiting."""
    chance, patterns = Random(1), []
    for _ in range(500):
        start = random_position(chance.choice(list(BOARDS.values())), 0, chance)
        game = Game(Role.CHALLENGER, play_out(start, (careless, careless), chance), played=1 << 30)
        patterns.append(SavedGame(Series(game), chance.choice(list(Level))))
    with (
        closing(DatabaseFile(folder, check_row)) as file,
        transaction(database := file.connection()),
    ):
        for saved in chance.choices(patterns, k=count):
            game = replace(saved.series.game, id=chance.randbytes(12).hex())
            add_game(KeptGame(replace(saved, series=Series(game)), in_record=True), database)


def time_a_game(model: Model) -> float:
    """Milliseconds for each move, with its save."""
    session = model.session
    session.new_series(BOARDS["3x3"], players=2)
    started = time.perf_counter()
    for square in (0, 3, 1, 4, 2):
        session.play(square)
    return (time.perf_counter() - started) * 1000 / 5


def time_the_rating(model: Model) -> float:
    """With the medals. A game against the computer needs them before and after its last move."""
    started = time.perf_counter()
    model.board_record()
    return (time.perf_counter() - started) * 1000


def time_past_games(folder: Path) -> tuple[float, float]:
    """From the key to the drawn screen: opening it, and narrowing it to the games won."""
    os.environ["FOURFOLD_HOME"] = str(folder)
    with closing(Driver(size=(1920, 1080))) as window:
        window.press("alt+g")
        started = time.perf_counter()
        window.press("g")
        opened = time.perf_counter()
        window.push("All results ▼")
        window.press("down")
        picked = time.perf_counter()
        window.press("enter")
        return (opened - started) * 1000, (time.perf_counter() - picked) * 1000


def report(what: str, pairs: list[list[float]]) -> None:
    few, many = map(median, zip(*pairs, strict=True))
    print(f"{what}: {few:.2f} ms with {FEW}, {many:.2f} ms with {MANY:,}, ratio {many / few:.2f}")


def main() -> None:
    """The two folders are timed by turns, since a machine's speed drifts."""
    gc.freeze()  # As the game does at its start, or each new screen would look through it all.
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch, "few"), Path(scratch, "many")]
        for folder, count in zip(folders, (FEW, MANY), strict=True):
            fill(folder, count)
        script = FIRST_FRAME.format(arguments=[])
        report("start screen", [[start_once(script, it)[0] for it in folders] for _ in range(31)])
        times = [[time_past_games(it) for it in folders] for _ in range(7)]
        for index, what in enumerate(("opening Past games", "filtering them")):
            report(what, [[each[index] for each in pair] for pair in times])
        with closing(Model(folders[0])) as few, closing(Model(folders[1])) as many:
            for what, timer in (("saving a move", time_a_game), ("the rating", time_the_rating)):
                report(what, [[timer(it) for it in (few, many)] for _ in range(100)])


if __name__ == "__main__":
    main()
