"""Exact values and perfect play on the small boards, which are all but 4x4x4.

The first few moves of FiveSquare are too slow to solve while the player waits, so they are read
from a book. Without it the answers are as right, only slower.
"""

from collections.abc import Iterator
from itertools import count
from math import inf
from random import Random

from ..rules.board import Board, Square
from ..rules.position import Position
from ..rules.symmetry import canonical_views
from .bitboard import Node, grid_of, squares_in
from .book import Book, book_of
from .budget import Budget, ShouldStop, never
from .solver import NODE_COST, Solver
from .values import Choice, Value

MOST_SQUARES = 27
BOOK_PIECES = 4  # The free square counts as one.
BOOK_VALUES = (Value.LOSS, Value.DRAW, Value.WIN)
# The nodes spent on choosing among the moves that keep the value.
TASTE_NODES = {Value.WIN: 16_000, Value.DRAW: 3_000, Value.LOSS: 16_000}

Children = dict[Square, Node]  # Moves, each with the node that it leads to.


def is_small(board: Board) -> bool:
    """Whether every position of this board can be solved while the player waits."""
    return len(board.squares) <= MOST_SQUARES


def exact_value(position: Position, should_stop: ShouldStop = never) -> Value:
    """Win, draw or loss for the side to move. The game may be over."""
    return _Judge(position.board, should_stop).value(position)


def move_values(position: Position, should_stop: ShouldStop = never) -> dict[Square, Value]:
    """For each legal move, its value for the side that makes it."""
    judge = _Judge(position.board, should_stop)
    return {move: judge.value(position.play(move)).opposite for move in position.empty_squares}


def perfect_choice(position: Position, chance: Random, should_stop: ShouldStop = never) -> Choice:
    """A move that keeps the value: a quick win, a long defence, or a draw that sets traps."""
    judge = _Judge(position.board, should_stop)
    sound = judge.solve(position)
    best = sound.move
    with judge.budget.limited(TASTE_NODES[sound.value]):
        for better in judge.ever_better(position, sound.value, chance):
            best = better
    return Choice(best, sound.value, _book_for(position).warning)


def book_depth(board: Board) -> int:
    """A book holds every position with up to so many moves."""
    return BOOK_PIECES - board.has_free_square


def book_answer(value: Value, move: Square) -> int:
    """How a book stores a value and a move that keeps it: together, in one byte."""
    return move * len(BOOK_VALUES) + BOOK_VALUES.index(value)


def read_answer(answer: int) -> tuple[Value, Square]:
    move, value = divmod(answer, len(BOOK_VALUES))
    return BOOK_VALUES[value], move


def _book_for(position: Position) -> Book:
    covered = position.board.five_square and len(position.moves) <= book_depth(position.board)
    return book_of(position.board) if covered else Book()


def _look_up(position: Position) -> Choice | None:
    if not (book := _book_for(position)):
        return None
    key, (view, *_) = canonical_views(position)
    if (answer := book.get(key)) is None:
        return None
    value, move = read_answer(answer)
    return Choice(view.index(move), value)


class _Judge:
    """Answers from the book where it can, else from one solver that the questions share."""

    def __init__(self, board: Board, should_stop: ShouldStop) -> None:
        self.budget = Budget(should_stop)
        self._grid = grid_of(board)
        self._solver = Solver(self._grid, self.budget)

    def solve(self, position: Position) -> Choice:
        return _look_up(position) or self._solver.solve(self._grid.node(position))

    def value(self, position: Position) -> Value:
        if position.is_over:
            return Value.LOSS if position.winning_rows else Value.DRAW
        return self.solve(position).value

    def ever_better(self, position: Position, value: Value, chance: Random) -> Iterator[Square]:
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
        if _book_for(position.play(moves[0])):
            moves = [move for move in moves if self.value(position.play(move)) is Value.LOSS]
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
        self.budget.spend(NODE_COST)
        if known := _look_up(position):
            return known.value is Value.WIN
        return self._solver.wins(self._grid.node(position))
