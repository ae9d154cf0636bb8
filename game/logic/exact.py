"""Exact values and perfect play on the small boards, which are all but 4x4x4.

The first few moves of FiveSquare are too slow to solve while the player waits, so they are read
from a book. Without it the answers are as right, only slower.
"""

from collections.abc import Iterator
from itertools import count
from random import Random

from .book import Book, book_of
from .budget import Budget
from .levels import Choice, ShouldStop, Value, never
from .planes import Node, grid_of, squares_in
from .position import Position
from .rules import Board, Square
from .solver import Solver
from .symmetry import canonical_views

MOST_SQUARES = 27
BOOK_MOVES = 3  # A book holds every position with up to so many moves.
BOOK_VALUES = (Value.LOSS, Value.DRAW, Value.WIN)
# The nodes spent on choosing among the moves that keep the value.
TASTE_NODES = {Value.WIN: 16_000, Value.DRAW: 3_000, Value.LOSS: 16_000}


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
    moves = squares_in(judge.sensible_moves(position))
    chance.shuffle(moves)
    improve = {Value.WIN: judge.quicker, Value.DRAW: judge.trickier, Value.LOSS: judge.longer}
    best = sound.move
    with judge.budget.limited(TASTE_NODES[sound.value]):
        for better in improve[sound.value](position, moves) if len(moves) > 1 else ():
            best = better
    return Choice(best, sound.value, _book_for(position).warning)


def book_answer(value: Value, move: Square) -> int:
    """How a book stores a value and a move that keeps it: together, in one byte."""
    return move * len(BOOK_VALUES) + BOOK_VALUES.index(value)


def read_answer(answer: int) -> tuple[Value, Square]:
    move, value = divmod(answer, len(BOOK_VALUES))
    return BOOK_VALUES[value], move


def _book_for(position: Position) -> Book:
    covered = position.board.five_square and len(position.moves) <= BOOK_MOVES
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
    """The book and one solver. Its generators yield ever better moves, so they can be cut short."""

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

    def sensible_moves(self, position: Position) -> int:
        node = self._grid.node(position)
        return self._grid.wins(node) or self._grid.blocks(node) or node[2]

    def quicker(self, position: Position, moves: list[Square]) -> Iterator[Square]:
        if self._grid.wins(self._grid.node(position)):
            yield moves[0]
            return
        children = self._children(position, moves)
        if len(position.moves) < BOOK_MOVES and _book_for(position):
            moves = [move for move in moves if self.value(position.play(move)) is Value.LOSS]
            yield moves[0]
        quickest = (
            move
            for limit in count(1)
            for move in moves
            if self._solver.loses(children[move], limit)
        )
        yield next(quickest)

    def longer(self, position: Position, moves: list[Square]) -> Iterator[Square]:
        limit = 1
        for move, child in self._children(position, moves).items():
            while not self._solver.wins(child, limit):
                yield move
                limit += 1

    def trickier(self, position: Position, moves: list[Square]) -> Iterator[Square]:
        """The fewer replies hold the draw, the more ways there are to go wrong."""
        safe = {
            move: squares_in(self._solver.forcing.safe(child))
            for move, child in self._children(position, moves).items()
        }
        fewest = len(position.empty_squares)
        for move in sorted(moves, key=lambda move: len(safe[move])):
            after = position.play(move)
            if self._wins(after):
                continue
            if fewest == len(position.empty_squares):
                yield move
            holding = sum(not self._wins(after.play(reply)) for reply in safe[move])
            if holding < fewest:
                fewest = holding
                yield move
            if fewest <= 1:
                return

    def _wins(self, position: Position) -> bool:
        self.budget.spend(4)
        if known := _look_up(position):
            return known.value is Value.WIN
        return self._solver.wins(self._grid.node(position))

    def _children(self, position: Position, moves: list[Square]) -> dict[Square, Node]:
        node = self._grid.node(position)
        return {move: self._grid.play(node, move) for move in moves}
