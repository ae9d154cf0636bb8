"""Exact values and perfect play on the small boards, and in the endgames of a large one.

The first few moves of FiveSquare are too slow for that, so they are read from a book. Without it
the answers are as right, only slower.
"""

from collections.abc import Iterator
from itertools import count
from math import inf
from random import Random

from ...rules.board import Board, Square
from ...rules.position import Position
from ...rules.symmetry import canonical_views
from ..books import book_for
from ..values import Choice, Value
from .bitboard import Node, grid_of, squares_in
from .exact_solver import NODE_COST, Solver

MOST_SQUARES = 27
# A larger board is solved with so few squares left, or so few open rows of both sides together.
ENDGAME_SQUARES = 24
ENDGAME_ROWS = 32
BOOK_VALUES = (Value.LOSS, Value.DRAW, Value.WIN)
# The nodes spent on choosing among the moves that keep the value.
TIE_BREAK_NODES = {Value.WIN: 16_000, Value.DRAW: 3_000, Value.LOSS: 16_000}

Children = dict[Square, Node]  # Moves, each with the node that it leads to.


def is_small(board: Board) -> bool:
    """Whether every position of this board can be solved while the player waits."""
    return len(board.squares) <= MOST_SQUARES


def is_solvable(position: Position) -> bool:
    """Whether this one can. If so, all that follow from it can too."""
    if is_small(position.board) or len(position.empty_squares) <= ENDGAME_SQUARES:
        return True
    grid = grid_of(position.board)
    sides = grid.node(position)[:2]
    return sum(grid.open_rows(side).bit_count() for side in sides) <= ENDGAME_ROWS


def book_answer(value: Value, move: Square) -> int:
    """How a book stores a value and a move that keeps it: together, in one byte."""
    return move * len(BOOK_VALUES) + BOOK_VALUES.index(value)


def read_answer(answer: int) -> tuple[Value, Square]:
    move, value = divmod(answer, len(BOOK_VALUES))
    return BOOK_VALUES[value], move


def _look_up(position: Position) -> Choice | None:
    if not (is_small(position.board) and (book := book_for(position))):
        return None
    key, (view, *_) = canonical_views(position)
    if (answer := book.get(key)) is None:
        return None
    value, move = read_answer(answer)
    return Choice(view.index(move), value)


class SmallBoard:
    """Answers from the book where it can, else from one solver that the questions share.

    The nodes that are offered for quiet wins make no difference, as the values are exact.
    """

    def __init__(self, solver: Solver) -> None:
        self._grid, self._budget, self._solver = solver.grid, solver.budget, solver
        self._table: dict[Node, Choice] = {}

    def best(self, position: Position, _nodes: int, chance: Random) -> Choice:
        """A move that keeps the value: a quick win, a long defence, or a draw that sets traps."""
        sound = self._solve(position)
        best = sound.move
        with self._budget.limited(TIE_BREAK_NODES[sound.value]):
            for better in self._ever_better(position, sound.value, chance):
                best = better
        return Choice(best, sound.value)

    def prove(self, position: Position, _nodes: int) -> Choice:
        """The value, and any move that keeps it."""
        return self._solve(position)

    def _solve(self, position: Position) -> Choice:
        node = self._grid.node(position)
        if node not in self._table:
            self._table[node] = _look_up(position) or self._solver.solve(node)
        return self._table[node]

    def _ever_better(self, position: Position, value: Value, chance: Random) -> Iterator[Square]:
        """Moves that keep the value, each to be preferred to the last. It may be cut short."""
        node = self._grid.node(position)
        urgent = self._grid.wins(node) or self._grid.blocks(node)
        moves = squares_in(urgent or node[2])
        chance.shuffle(moves)
        if urgent:
            return iter(moves[:1])
        children = {move: self._grid.play(node, move) for move in moves}
        improve = {Value.WIN: self._quicker, Value.DRAW: self._trickier, Value.LOSS: self._longer}
        return improve[value](position, children)

    def _quicker(self, position: Position, children: Children) -> Iterator[Square]:
        moves = list(children)
        if _look_up(position.play(moves[0])):
            moves = [move for move in moves if self._solve(position.play(move)).value is Value.LOSS]
            yield moves[0]
        loses = self._solver.loses
        yield next(move for limit in count(1) for move in moves if loses(children[move], limit))

    def _longer(self, _position: Position, children: Children) -> Iterator[Square]:
        limit = 1
        for move, child in children.items():
            while not self._solver.wins(child, limit):
                yield move
                limit += 1

    def _trickier(self, position: Position, children: Children) -> Iterator[Square]:
        """The fewer replies hold the draw, the more ways there are to go wrong."""
        safe = {move: self._solver.forcing.safe(child) for move, child in children.items()}
        fewest = inf
        for move in sorted(safe, key=lambda move: safe[move].bit_count()):
            after = position.play(move)
            if self._wins(after):
                continue
            if fewest == inf:  # The best guess, in case the counting is cut short.
                yield move
            holding = sum(not self._wins(after.play(reply)) for reply in squares_in(safe[move]))
            if holding < fewest:
                fewest = holding
                yield move
            if fewest <= 1:
                return

    def _wins(self, position: Position) -> bool:
        self._budget.spend(NODE_COST)
        if known := _look_up(position):
            return known.value is Value.WIN
        return self._solver.wins(self._grid.node(position))
