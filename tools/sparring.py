"""Simple 4x4x4 opponents to measure Master against, and the games between players."""

from collections.abc import Callable, Sequence
from random import Random

from game.logic.engine.bitboard import grid_of, squares_in
from game.logic.engine.forcing import safe_moves, shortest_win
from game.logic.engine.players import choose
from game.logic.rules.board import Board, Square
from game.logic.rules.level import Level
from game.logic.rules.position import Position

Player = Callable[[Position, Random], Square]
# Of the weights tried for `simple_strong`, these were the hardest for Master to play against.
OWN_ROW = (1, 4, 0, 0)
OPPOSING_ROW = (0, 2, 4, 0)


def at_level(level: Level) -> Player:
    return lambda position, chance: choose(position, level, chance.getrandbits(32)).move


def careless(position: Position, chance: Random) -> Square:
    """Takes a win and blocks a threat; otherwise plays anywhere."""
    return chance.choice(_urgent(position) or position.empty_squares)


def safe_at_random(position: Position, chance: Random) -> Square:
    """Takes every forcing win; otherwise picks any safe move."""
    if line := shortest_win(position):
        return line[0]
    return chance.choice(_bearable(position))


def threatening(position: Position, chance: Random) -> Square:
    """Makes a threat whenever it can; otherwise plays like `safe_at_random`."""
    if shortest_win(position) or _urgent(position) or not _threat_moves(position):
        return safe_at_random(position, chance)
    return chance.choice(_threat_moves(position))


def simple_strong(position: Position, chance: Random) -> Square:
    """Takes every forcing win; otherwise a safe, quiet move of high row weight."""
    if line := shortest_win(position):
        return line[0]
    moves, threats = _bearable(position), _threat_moves(position)
    quiet = [move for move in moves if move not in threats]
    return max(quiet or moves, key=lambda move: _row_weight(position, move) + 2 * chance.random())


def random_position(board: Board, moves: int, chance: Random) -> Position:
    """After so many random moves, or fewer if the next would end the game."""
    if board.has_free_square:
        board = board.with_free(chance.choice(board.squares))
    position = Position(board)
    for move in chance.sample(position.empty_squares, moves):
        if position.play(move).is_over:
            break
        position = position.play(move)
    return position


def play_out(position: Position, players: Sequence[Player], chance: Random) -> Position:
    """The finished game. The first of the players has the opener's pieces."""
    while not position.is_over:
        position = position.play(players[position.to_move](position, chance))
    return position


def points(finished: Position, side: int) -> float:
    if not finished.winning_rows:
        return 0.5
    return float(finished.to_move != side)


def _urgent(position: Position) -> list[Square]:
    return list(position.threats(position.to_move) or position.threats(1 - position.to_move))


def _bearable(position: Position) -> Sequence[Square]:
    return safe_moves(position) or _urgent(position) or position.empty_squares


def _threat_moves(position: Position) -> list[Square]:
    grid = grid_of(position.board)
    return squares_in(grid.threat_moves(grid.node(position)))


def _row_weight(position: Position, square: Square) -> int:
    """The sum over the open rows through a square, each by the pieces that it holds."""
    return sum(
        worth[len(row) - len(position.missing(row))]
        for side, worth in ((position.to_move, OWN_ROW), (1 - position.to_move, OPPOSING_ROW))
        for row in position.open_rows(side, through=square)
    )
