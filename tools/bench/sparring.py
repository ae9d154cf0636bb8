"""Simple 4x4x4 opponents to measure Master against, and the games between players."""

from collections.abc import Callable, Sequence
from random import Random

from game.logic.engine.budget import Budget
from game.logic.engine.opponents.move_choice import choose
from game.logic.engine.search.bitboard import grid_of, squares_in
from game.logic.engine.search.forcing import Forcing
from game.logic.engine.search.square_weights import scale_of
from game.logic.engine.values import Line, own_moves
from game.logic.rules.board import Board, Square
from game.logic.rules.level import Level
from game.logic.rules.position import Position
from game.logic.rules.symmetry import Key, canonical_views

Player = Callable[[Position, Random], Square]
# Of the weights tried for `simple_strong`, these were the hardest for Master to play against.
OWN_ROW = (0, 0, 4, 1)  # By the pieces that the row lacks, from one up.
OPPOSING_ROW = (0, 4, 2, 0)


def shortest_win(position: Position) -> Line:
    """A shortest forcing win of the side to move, with both sides' moves; () if it has none."""
    grid = grid_of(position.board)
    forcing, node = Forcing(grid, Budget()), grid.node(position)
    line = forcing.any_win(node)
    return line and forcing.shortest(node, own_moves(line))


def safe_moves(position: Position) -> list[Square]:
    """Every move after which the opponent has no forcing win, be it a threat that only delays."""
    grid = grid_of(position.board)
    return squares_in(Forcing(grid, Budget()).safe(grid.node(position)))


def at_level(level: Level) -> Player:
    return lambda position, chance: choose(position, level, chance.getrandbits(32)).move


def unvarying(player: Player, seed: int) -> Player:
    """It repeats its first move in a position whenever it meets that again, or a mirror image."""
    learnt: dict[Key, Square] = {}

    def play(position: Position, _chance: Random) -> Square:
        key, (view, *_) = canonical_views(position)
        if key not in learnt:
            learnt[key] = view[player(position, Random(f"{seed} {key}"))]
        return view.index(learnt[key])

    return play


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
    grid = grid_of(position.board)
    weights = scale_of(grid, OWN_ROW, OPPOSING_ROW).weights(grid.node(position))
    return max(quiet or moves, key=lambda move: weights[move] + 2 * chance.random())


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


# The openers that Master is measured against as second player.
FIELD: dict[str, Player] = {
    "safe_at_random": safe_at_random,
    "intermediate": at_level(Level.INTERMEDIATE),
    "expert": at_level(Level.EXPERT),
    "11": at_level(Level.ELEVEN),
    "simple_strong": simple_strong,
}
