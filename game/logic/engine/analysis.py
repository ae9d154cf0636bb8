"""The one question to the engine: what is proved here, which move is best, and how it goes on.

`analyse` asks it once. An `Engine` answers it for many positions of one board from a shared table,
so each answer can build on the earlier ones. Which search answers is the engine's own business.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import TypeVar

from ..rules.board import Board, Square
from ..rules.position import Position
from .bitboard import Node, grid_of, mask_of, passed
from .book import book_for
from .budget import Budget, ShouldStop, never
from .cube_book import book_moves
from .delaying_threats import DelayingThreats
from .forcing import Forcing
from .large_boards import LargeBoard
from .move_order import MoveOrder
from .small_boards import SmallBoard, is_small
from .solver import Solver
from .values import BookFault, Choice, Line, Value, evident_value

Answer = TypeVar("Answer")


@dataclass(frozen=True, slots=True)
class Limit:
    """How hard to look, in nodes, so that every machine gives the same answer."""

    search: int  # For wins by quiet moves on a large board.
    detail: int = 0  # Then for the line, and for the value behind a threat or a forced block.
    most: int = 5_000_000  # For everything, forcing wins and exact values included.
    any_move: bool = False  # The value is what matters: spend nothing on choosing among equals.


VALUE_ONLY = Limit(search=0, any_move=True)


@dataclass(frozen=True, slots=True)
class Analysis:
    value: Value  # For the side to move. What the limit left unproved is UNKNOWN.
    line: Line  # A best move and, as far as the limit allowed, how a win or a loss goes on.
    is_exact: bool = False  # The line is a quickest win against a longest defence.
    warning: BookFault | None = None

    @property
    def move(self) -> Square:
        """A game that is over has none."""
        return self.line[0]


@dataclass(frozen=True, slots=True)
class Race:
    """Whether the opponent makes a row within so many moves, whatever the side to move does."""

    is_lost: bool | None  # None if the limit left it unproved.
    line: Line  # If lost, the longest defence. If not, a defence and the blocks that it forces.


def analyse(
    position: Position, limit: Limit, should_stop: ShouldStop = never, seed: int = 0
) -> Analysis:
    """The seed picks among equal moves. Raises CancelledError when told to stop."""
    return Engine(position.board, limit.most, should_stop).analyse(position, limit, seed)


class Engine:
    """It spends at most so many nodes on all its answers together, and then proves no more."""

    def __init__(self, board: Board, most_nodes: int, should_stop: ShouldStop = never) -> None:
        self._grid = grid_of(board)
        self._budget = Budget(should_stop)
        self._most_nodes = most_nodes
        self.is_exact = is_small(board)  # Given the nodes, every value is proved.
        forcing = Forcing(self._grid, self._budget)
        self._delays = DelayingThreats(forcing)
        self._solver = Solver(self._grid, self._budget)
        self._order = MoveOrder(forcing, self._delays)
        self._method = (
            SmallBoard(self._solver)
            if self.is_exact
            else LargeBoard(forcing, self._delays, self._order)
        )

    @property
    def nodes_left(self) -> int:
        return max(0, self._most_nodes - self._budget.spent)

    def analyse(self, position: Position, limit: Limit, seed: int = 0) -> Analysis:
        """With `any_move`, asking again with a larger search goes on where the last one ended."""
        self._budget.ask()  # Even an answer from a book is not given once it is unwanted.
        evident = evident_value(position)
        if position.is_over:
            return Analysis(evident, ())
        end = self._budget.spent + limit.most
        chance = Random(f"{seed} {position.moves}")
        search = self._method.prove if limit.any_move else self._method.best
        choice = self._within(limit.most, lambda: search(position, limit.search, chance), None)
        choice = choice or self._unsearched(position)
        value = choice.value if evident is Value.UNKNOWN else evident
        analysis = Analysis(value, (choice.move,), warning=book_for(position).fault)
        if limit.detail:
            with self._budget.limited(min(end - self._budget.spent, self.nodes_left)):
                for fuller in self._ever_fuller(position, analysis, limit, chance):
                    analysis = fuller
        return analysis

    def forcing_win(self, position: Position) -> Line:
        """A shortest forcing win of the side to move; () if none is found."""
        return () if position.is_over else self._shortest_win(self._grid.node(position))

    def danger(self, position: Position) -> Line:
        """The forcing win that the opponent would have if it were on turn."""
        return () if position.is_over else self._shortest_win(passed(self._grid.node(position)))

    def has_forcing_win(self, position: Position) -> bool | None:
        """None, here and below, if the nodes ran out first."""
        node = self._grid.node(position)
        return self._bounded(lambda: bool(self._delays.forcing_win(node)), None)

    def wins_by_force(self, position: Position) -> bool | None:
        """By a forcing win: at once, or after threats of the opponent's that only put it off."""
        node = self._grid.node(position)
        return self._bounded(lambda: self._delays.wins_by_force(node), None)

    def is_trapped(self, position: Position) -> bool | None:
        """Whether every move gives the opponent a win by force."""
        node = self._grid.node(position)
        return self._bounded(lambda: self._delays.is_trapped(node), None)

    def is_in_book(self, position: Position) -> bool:
        """Whether the opener is to move, and on the path of the stored proof that it wins."""
        return bool(book_moves(position))

    def by_weight(self, position: Position) -> list[Square]:
        """Every empty square, the most promising first, at a glance."""
        node = self._grid.node(position)
        return self._order.by_weight(node, node[2])

    def by_promise(self, position: Position) -> list[Square]:
        """The same, in the order in which Master tries them on a large board."""
        empty, order = mask_of(position.empty_squares), self._order
        safe: Line = self._bounded(lambda: tuple(order.by_promise(position, empty, Random(0))), ())
        return list(dict.fromkeys([*safe, *self.by_weight(position)]))

    def race(self, position: Position, moves: int) -> Race:
        """Exact on every board. Quiet moves count, and so does each block that is forced."""
        node, solver = self._grid.node(position), self._solver

        def run() -> Race:
            line = solver.escape(node, moves)
            return Race(not line, line or (solver.longest_defence(node),))

        return self._bounded(run, Race(None, ()))

    def _shortest_win(self, node: Node) -> Line:
        return self._bounded(lambda: self._delays.shortest_win(node), ())

    def _bounded(self, search: Callable[[], Answer], otherwise: Answer) -> Answer:
        return self._within(self.nodes_left, search, otherwise)

    def _within(self, nodes: int, search: Callable[[], Answer], otherwise: Answer) -> Answer:
        with self._budget.limited(min(nodes, self.nodes_left)):
            return search()
        return otherwise

    def _unsearched(self, position: Position) -> Choice:
        if wins := position.threats(position.to_move):
            return Choice(max(wins), Value.WIN)
        return self._method.known(position)

    def _ever_fuller(
        self, position: Position, analysis: Analysis, limit: Limit, chance: Random
    ) -> Iterator[Analysis]:
        """Each says more than the last, as the nodes may run out at any time."""
        if not (limit.any_move or self.is_exact or analysis.value is Value.WIN):
            analysis = self._behind_threats(position, analysis, limit, chance)
            yield analysis
        if analysis.value not in (Value.WIN, Value.LOSS):
            return
        if self.is_exact:
            node, is_won = self._grid.node(position), analysis.value is Value.WIN
            with self._budget.limited(limit.detail):
                line = self._solver.exact_line(node, is_won)
                yield replace(analysis, line=line, is_exact=True)
                return
        with self._budget.limited(limit.detail):
            for line in self._played_out(position, analysis, chance):
                yield replace(analysis, line=line)

    def _behind_threats(
        self, position: Position, analysis: Analysis, limit: Limit, chance: Random
    ) -> Analysis:
        """A player need not know where a forced move leads, but one who explains it does."""
        is_block = position.threats(1 - position.to_move)
        if not (is_block or position.play(analysis.move).threats(position.to_move)):
            return analysis
        nodes = limit.search if is_block else 0
        prove = self._method.prove
        choice = self._within(nodes + limit.detail, lambda: prove(position, nodes, chance), None)
        if choice is None or analysis.value is Value.DRAW:
            return analysis
        moves = (analysis.move, choice.move, *position.empty_squares)
        if choice.value is Value.WIN:
            move = choice.move
        elif is_block or self.is_trapped(position):
            move = analysis.move
        else:
            ways_out = (at for at in moves if self.wins_by_force(position.play(at)) is False)
            move = next(ways_out, analysis.move)
        return replace(analysis, value=choice.value, line=(move,))

    def _played_out(self, position: Position, analysis: Analysis, chance: Random) -> Iterator[Line]:
        """Ever longer lines: the winner keeps to its proof, and the loser defends plainly."""
        winner = position.to_move if analysis.value is Value.WIN else 1 - position.to_move
        line: Line = ()
        while not position.is_over:
            wins = position.to_move == winner
            if wins and (ending := self._delays.shortest_win(self._grid.node(position))):
                yield line + ending
                return
            choice = self._method.prove(position, 0, chance) if line else analysis
            if wins and choice.value is not Value.WIN:
                return
            line += (choice.move,)
            position = position.play(choice.move)
            yield line
