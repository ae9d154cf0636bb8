"""The one question to the engine: what is proved here, which move is best, and how it goes on.

`analyse` asks it once. An `Engine` answers it for many positions of one board and keeps its
searches between them. Every proof goes into the one store, and every answer takes in what is there.
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import TypeVar

from ..rules.board import Board, Square
from ..rules.position import Position
from .books import book_for, book_moves, book_value
from .budget import Budget, ShouldStop, never
from .proof_store import proofs_of
from .search.bitboard import Node, grid_of, mask_of, passed
from .search.exact_solver import Solver
from .search.forcing import DelayingThreats, Forcing
from .search.large_boards import LargeBoard, MoveOrder
from .search.small_boards import ENDGAME_SQUARES, SmallBoard, is_small, is_solvable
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
        self._forcing = forcing = Forcing(self._grid, self._budget)
        self._delays = DelayingThreats(forcing)
        self._solver = Solver(self._grid, self._budget)
        self._order = MoveOrder(forcing, self._delays)
        self._small = SmallBoard(self._solver)
        self._large = LargeBoard(forcing, self._delays, self._order)
        self._proofs = proofs_of(board)

    @property
    def nodes_spent(self) -> int:
        return self._budget.spent

    @property
    def nodes_left(self) -> int:
        return max(0, self._most_nodes - self._budget.spent)

    def analyse(self, position: Position, limit: Limit, seed: int = 0) -> Analysis:
        """With `any_move`, a search that is asked for again goes on where it ended."""
        self._budget.ask()  # Even an answer from a book is not given once it is unwanted.
        evident = evident_value(position)
        if position.is_over:
            return Analysis(evident, ())
        end = self._budget.spent + limit.most
        best = partial(self._best, chance=Random(f"{seed} {position.moves}"))
        search = self._prove if limit.any_move else best
        choice = self._bounded(lambda: search(position, limit.search), None, limit.most)
        choice = self._with_store(position, choice or self._unsearched(position), limit)
        value = choice.value if evident is Value.UNKNOWN else evident
        analysis = Analysis(value, (choice.move,), warning=book_for(position).fault)
        self._proofs.add(position.moves, value, choice.move)
        if limit.detail:
            with self._budget.limited(min(end - self._budget.spent, self.nodes_left)):
                for fuller in self._ever_fuller(position, analysis, limit):
                    analysis = fuller
            self._proofs.add(position.moves, analysis.value, analysis.move)
        return analysis

    def work_on(self, positions: Sequence[Position], kept_nodes: int) -> Iterator[Position]:
        """Proves what it can of a large board, in short spells, until only so many nodes are left.

        It gives the position of each spell, whose `known_value` may then be new.
        """
        spells = self._large.work_on(positions)
        while self.nodes_left > kept_nodes:
            if (position := self._bounded(lambda: next(spells, None), None)) is None:
                return
            yield position

    def solves(self, position: Position) -> bool:
        """Whether, given the nodes, it proves every value from here on, draws too."""
        return is_solvable(position)

    def known_value(self, position: Position) -> Value:
        """What the rules or an earlier proof tell the side to move, with no search."""
        evident = evident_value(position)
        return self._proofs.get(position.moves).value if evident is Value.UNKNOWN else evident

    def forcing_win(self, position: Position) -> Line:
        """A shortest forcing win of the side to move; () if none is found."""
        return () if position.is_over else self._shortest_win(self._grid.node(position))

    def short_win(self, position: Position, moves: int) -> Line:
        """The same, if there is one of at most so many own moves."""
        node = self._grid.node(position)
        return self._bounded(lambda: self._forcing.shortest(node, moves), ())

    def still_wins(self, position: Position, line: Line) -> bool:
        """Whether a forcing win from another position works here, move for move."""
        return self._forcing.still_wins(self._grid.node(position), line)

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

    def book_moves(self, position: Position) -> list[Square]:
        """The opener's move in the stored proof, with its mirror images; [] off its path."""
        return book_moves(position)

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

    def _bounded(
        self, search: Callable[[], Answer], otherwise: Answer, nodes: int = sys.maxsize
    ) -> Answer:
        with self._budget.limited(min(nodes, self.nodes_left)):
            return search()
        return otherwise

    def _unsearched(self, position: Position) -> Choice:
        if wins := position.threats(position.to_move):
            return Choice(max(wins), Value.WIN)
        if moves := book_moves(position):
            return Choice(moves[0], Value.WIN)
        node = self._grid.node(position)
        guess = self._order.by_weight(node, self._grid.blocks(node) or node[2])[0]
        return Choice(guess, book_value(position))

    def _method(self, position: Position) -> SmallBoard | LargeBoard:
        return self._small if is_solvable(position) else self._large

    def _best(self, position: Position, nodes: int, chance: Random) -> Choice:
        """An endgame with many squares left can take seconds to solve, which no move may."""
        if is_solvable(position):
            is_quick = self.is_exact or len(position.empty_squares) <= ENDGAME_SQUARES
            with self._budget.limited(sys.maxsize if is_quick else nodes):
                return self._small.best(position, nodes, chance)
        return self._large.best(position, nodes, chance)

    def _prove(self, position: Position, nodes: int) -> Choice:
        value, move = self._proofs.get(position.moves)
        if value in (Value.WIN, Value.DRAW):
            return Choice(move, value)
        return self._method(position).prove(position, nodes)

    def _with_store(self, position: Position, choice: Choice, limit: Limit) -> Choice:
        """Only a real search is worth a look at every position one move on."""
        if choice.value is not Value.UNKNOWN:
            return choice
        value, move = self._proofs.get(position.moves)
        if value is Value.UNKNOWN and limit.search:
            value, move = self._proofs.backed_up(position.moves, position.empty_squares)
        return Choice(move if value in (Value.WIN, Value.DRAW) else choice.move, value)

    def _ever_fuller(
        self, position: Position, analysis: Analysis, limit: Limit
    ) -> Iterator[Analysis]:
        """Each says more than the last, as the nodes may run out at any time."""
        is_exact = is_solvable(position)
        if not (limit.any_move or is_exact or analysis.value is Value.WIN):
            analysis = self._behind_threats(position, analysis, limit)
            yield analysis
        if analysis.value not in (Value.WIN, Value.LOSS):
            return
        if is_exact:
            node, is_won = self._grid.node(position), analysis.value is Value.WIN
            with self._budget.limited(limit.detail):
                line = self._solver.exact_line(node, is_won)
                yield replace(analysis, line=line, is_exact=True)
                return
        with self._budget.limited(limit.detail):
            for line in self._played_out(position, analysis):
                yield replace(analysis, line=line)

    def _behind_threats(self, position: Position, analysis: Analysis, limit: Limit) -> Analysis:
        """A player need not know where a forced move leads, but one who explains it does."""
        is_block = position.threats(1 - position.to_move)
        if not (is_block or position.play(analysis.move).threats(position.to_move)):
            return analysis
        nodes = limit.search if is_block else 0
        choice = self._bounded(lambda: self._prove(position, nodes), None, nodes + limit.detail)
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

    def _played_out(self, position: Position, analysis: Analysis) -> Iterator[Line]:
        """Ever longer lines: the winner keeps to its proof, and the loser defends plainly."""
        winner = position.to_move if analysis.value is Value.WIN else 1 - position.to_move
        line: Line = ()
        while not position.is_over:
            wins = position.to_move == winner
            node = self._grid.node(position)
            if wins and (ending := self._delays.forcing_win(node)):
                yield line + ending
                yield line + self._delays.shortest_win(node)
                return
            choice = self._prove(position, 0) if line else analysis
            if wins and choice.value is not Value.WIN:
                return
            line += (choice.move,)
            position = position.play(choice.move)
            yield line
