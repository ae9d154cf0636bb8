"""Plays the games between levels, each once, however many sections ask for it."""

from collections.abc import Iterable
from pathlib import Path
from random import Random
from statistics import fmean
from zlib import crc32

from game.logic.engine.opponents.level_settings import LEVEL_SETTINGS
from game.logic.engine.proof_store import forget_proofs
from game.logic.rules.board import BOARDS, Board
from game.logic.rules.level import Level
from game.logic.rules.notation import format_position, parse_position
from game.logic.rules.position import Position
from tools.bench.sparring import at_level, play_out, points, random_position

CUBE = BOARDS["4x4x4"]


class Arena:
    """With a folder to keep its games in, a run that was stopped goes on where it was."""

    def __init__(self, games: int, seed: int, folder: Path | None = None) -> None:
        self.games = games  # For a pair of neighbours. The other samples are sized from it.
        self.seed = seed
        self._folder = folder
        self._played: dict[str, list[Position]] = {}

    def chance(self, *purpose: object) -> Random:
        return Random(" ".join(map(str, (self.seed, *purpose))))

    def series(
        self, board: Board, opener: Level, second: Level, count: int, purpose: str = "ladder"
    ) -> list[Position]:
        """So many finished games from the empty board. Each purpose has its own seeds."""
        name = f"{purpose}-{board.name}-{opener.rung}-{second.rung}"
        file = self._file(name, opener, second)
        if name not in self._played:
            self._played[name] = _read(file)
        games = self._played[name]
        while len(games) < count:
            chance = self.chance(name, len(games))
            forget_proofs()
            start = random_position(board, 0, chance)
            games.append(play_out(start, (at_level(opener), at_level(second)), chance))
            _append(file, games[-1])
        return games[:count]

    def match(self, board: Board, level: Level, other: Level) -> list[tuple[Position, int]]:
        """Both sides in turn: each game, with the side that the first level had."""
        half = self.games // 2
        sides = self.series(board, level, other, half), self.series(board, other, level, half)
        return [(game, side) for pair in zip(*sides, strict=True) for side, game in enumerate(pair)]

    def _file(self, name: str, *levels: Level) -> Path | None:
        """Named after their settings too, so that a level which was changed plays afresh."""
        if self._folder is None:
            return None
        settings = crc32(repr([LEVEL_SETTINGS.get(level) for level in levels]).encode())
        return self._folder / f"{name}-{self.seed}-{settings:08x}.txt"


def opener_share(games: Iterable[Position]) -> float:
    return fmean(points(game, 0) for game in games)


def is_slow(board: Board, *levels: Level) -> bool:
    """Master thinks for seconds a game on 4x4x4, so there it meets only its neighbour."""
    return board is CUBE and Level.MASTER in levels and Level.ELEVEN not in levels


def print_table(head: Iterable[object], rows: Iterable[Iterable[object]]) -> None:
    """In Markdown, ready for the docs."""
    titles = list(head)
    _print_row(titles)
    print("|---|" + "--:|" * (len(titles) - 1))
    for row in rows:
        _print_row(row)
    print()


def _print_row(cells: Iterable[object]) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def _read(file: Path | None) -> list[Position]:
    if file is None or not file.exists():
        return []
    return [parse_position(line) for line in file.read_text(encoding="utf-8").splitlines()]


def _append(file: Path | None, game: Position) -> None:
    if file is not None:
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("a", encoding="utf-8") as lines:
            print(format_position(game), file=lines)
