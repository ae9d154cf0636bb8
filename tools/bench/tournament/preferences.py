"""Shows each opponent's preference in the moves of its tournament games."""

from collections.abc import Callable, Iterator
from functools import partial
from statistics import fmean

from game.logic.engine.budget import Budget
from game.logic.engine.opponents.level_settings import LEVEL_SETTINGS, Preference, preferred_squares
from game.logic.engine.search.bitboard import grid_of
from game.logic.engine.search.forcing import Forcing
from game.logic.rules.board import BOARDS, Board, Square
from game.logic.rules.level import Level
from game.logic.rules.position import Position
from tools.bench.tournament.arena import CUBE, Arena, print_table

Move = tuple[Position, Square]
Statistic = Callable[[list[Move]], float]


def preferences(arena: Arena) -> None:
    """For each preference: its owner's share of such moves, then the others' mean and highest."""
    boards = CUBE, BOARDS["5x5"]
    moves = [{level: list(free_moves(arena, board, level)) for level in Level} for board in boards]
    habits: list[tuple[Level, str, Statistic]] = [
        (level, settings.preference, partial(preferred_share, settings.preference))
        for level, settings in LEVEL_SETTINGS.items()
    ]
    habits.append((Level.MASTER, "keeps a forcing win", kept_share))
    rows = (
        [level.rung, name, *(_compared(level, statistic, sample) for sample in moves)]
        for level, name, statistic in habits
    )
    print_table(["Level", "Preference", *(board.name for board in boards)], rows)


def free_moves(arena: Arena, board: Board, level: Level) -> Iterator[Move]:
    """Its moves against a neighbour, leaving out those with a row to complete or to block."""
    neighbour = Level(str(level.rung - 1 or 2))
    for game, side in arena.match(board, level, neighbour)[: max(2, arena.games // 2)]:
        for count in range(side, len(game.moves), 2):
            position = game.after(count)
            if not (position.threats(0) or position.threats(1)):
                yield position, game.moves[count]


def preferred_share(preference: Preference, moves: list[Move]) -> float:
    """Of the moves for which the preference had a square to offer."""
    offers = ((move, preferred_squares(preference, position)) for position, move in moves)
    return _mean([move in liked for move, liked in offers if liked])


def kept_share(moves: list[Move]) -> float:
    """Of the moves made with a forcing win in hand, those that begin one."""
    kept = []
    for position, move in moves:
        grid = grid_of(position.board)
        forcing, node = Forcing(grid, Budget()), grid.node(position)
        if forcing.any_win(node):
            kept.append(bool(forcing.win(node, first=1 << move)))
    return _mean(kept)


def _mean(hits: list[bool]) -> float:
    return fmean(hits) if hits else 0


def _compared(level: Level, statistic: Statistic, moves: dict[Level, list[Move]]) -> str:
    others = [statistic(moves[other]) for other in Level if other is not level]
    return f"{statistic(moves[level]):.0%} ({fmean(others):.0%}, {max(others):.0%})"
