"""Other people's programs as opponents. They need tools/bench/requirements.txt."""

from random import Random

import easyAI
import pyspiel

from game.logic.rules.board import Square
from game.logic.rules.position import Position

SIMULATIONS = 10_000
EXPLORATION = 2.0
MOST_MEGABYTES = 1000
NEGAMAX_DEPTH = 3
ROW_SCORES = (0, 1, 4, 16, 10_000)  # For an open row, by the pieces in it.


def mcts(position: Position, chance: Random) -> Square:
    """OpenSpiel's Monte Carlo tree search in C++, on a flat board with no free square."""
    state, seed = _state(position), chance.getrandbits(31)
    rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
    limits = (SIMULATIONS, MOST_MEGABYTES)
    bot = pyspiel.MCTSBot(state.get_game(), rollouts, EXPLORATION, *limits, True, seed, False)
    return int(bot.step(state))


def negamax(position: Position, chance: Random) -> Square:
    """easyAI's alpha-beta search, scoring the open rows of both sides."""
    return int(easyAI.Negamax(NEGAMAX_DEPTH)(_NegamaxGame(position, chance)))


def _state(position: Position) -> "pyspiel.State":
    side, row_length = position.board.side, position.board.row_length
    state = pyspiel.load_game("mnk", {"m": side, "n": side, "k": row_length}).new_initial_state()
    for move in position.moves:
        state.apply_action(move)
    return state


class _NegamaxGame:
    """A position in the shape that easyAI asks for."""

    def __init__(self, position: Position, chance: Random) -> None:
        board = position.board
        self._through = [[board.rows.index(row) for row in rows] for rows in board.rows_through]
        self._pieces = [[0] * len(board.rows), [0] * len(board.rows)]
        self._row_length = board.row_length
        self._taken: set[Square] = set()
        self._side = 0
        self._order = chance.sample(board.squares, len(board.squares))
        self._order.sort(key=lambda square: -len(self._through[square]))
        for move in position.moves:
            self.make_move(move)
            self.switch_player()

    def possible_moves(self) -> list[Square]:
        return [square for square in self._order if square not in self._taken]

    def make_move(self, square: Square) -> None:
        self._change(square, 1)

    def unmake_move(self, square: Square) -> None:
        self._change(square, -1)

    def switch_player(self) -> None:
        self._side = 1 - self._side

    def is_over(self) -> bool:
        full = len(self._taken) == len(self._order)
        return full or self._row_length in self._pieces[1 - self._side]

    def scoring(self) -> int:
        rows = zip(self._pieces[self._side], self._pieces[1 - self._side], strict=True)
        return sum(ROW_SCORES[own] - ROW_SCORES[other] for own, other in rows if not own * other)

    def _change(self, square: Square, pieces: int) -> None:
        self._taken ^= {square}
        for row in self._through[square]:
            self._pieces[self._side][row] += pieces
