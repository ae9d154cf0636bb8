"""Values and moves on a board that is too large to solve while the player waits, such as 4x4x4.

In order: the book, a forcing win, a win by quiet moves, and failing those the most promising move
that leaves the opponent neither.
"""

from collections import Counter
from collections.abc import Iterator
from random import Random

from ..rules.board import Square
from ..rules.position import Position
from .bitboard import Mask, Node, passed, several, squares_in
from .cube_book import book_moves, book_value
from .delaying_threats import DelayingThreats
from .forcing import ANY_LENGTH, Forcing
from .move_order import MoveOrder
from .proof_search import ProofSearch
from .values import Choice, Value, evident_value, own_moves

# Budgets, in nodes.
TASTE_NODES = 15_000  # To shorten a win or lengthen a defence.
ATTACK_NODES = 50_000  # For the mover's own attack, before it looks to its defence.
DOUBT_NODES = 30_000  # For the opponent's attack after one move.

GLANCE = 8  # Forcing wins up to this length are cheap enough to look for after every move.


class LargeBoard:
    """All that it proves stays in its table, and a search that is asked again goes on."""

    def __init__(self, forcing: Forcing, delays: DelayingThreats, order: MoveOrder) -> None:
        self._grid, self._budget = forcing.grid, forcing.budget
        self._forcing, self._delays = forcing, delays
        self._order = order
        self._search = ProofSearch(forcing)
        self._table: dict[Node, Choice] = {}
        self._effort: Counter[Node] = Counter()  # The search that a position has withstood.

    def best(self, position: Position, nodes: int, chance: Random) -> Choice:
        """The move to play. Only the searches for forcing wins may go beyond `nodes`."""
        if moves := book_moves(position):
            return Choice(chance.choice(moves), Value.WIN)
        node = self._grid.node(position)
        choice = self._searched(position, self._budget.spent + nodes, chance)
        if choice.value is Value.UNKNOWN:
            known = self._table.get(node, choice)
            if known.value is Value.WIN:
                return known
            value = book_value(position) if known.value is Value.UNKNOWN else known.value
            return Choice(choice.move, value)
        self._table[node] = choice
        return choice

    def prove(self, position: Position, nodes: int, chance: Random) -> Choice:
        """The value, and any move that keeps it. Each attack in question gets so many nodes."""
        node = self._grid.node(position)
        if self._tabled(node) is Value.UNKNOWN:
            self._table[node] = self._proved(position, node, nodes, chance)
            self._effort[node] = max(self._effort[node], nodes + 1)
        return self._table[node]

    def known(self, position: Position) -> Choice:
        """The best that can be said with no further search."""
        node = self._grid.node(position)
        guess = self._order.by_weight(node, self._grid.blocks(node) or node[2])[0]
        return self._table.get(node, Choice(guess, book_value(position)))

    def _searched(self, position: Position, end: int, chance: Random) -> Choice:
        forcing, budget, node = self._forcing, self._budget, self._grid.node(position)
        own_end = min(end, budget.spent + ATTACK_NODES)
        if line := self._delays.forcing_win(node):
            with budget.limited(TASTE_NODES):
                line = forcing.shortest(node, own_moves(line))
            return Choice(line[0], Value.WIN)
        hopeful = forcing.safe(node, GLANCE)
        if not hopeful:
            return Choice(self._longest_defence(node, chance), Value.LOSS)
        if blocks := self._grid.blocks(node):
            return Choice(blocks.bit_length() - 1, Value.UNKNOWN)
        root = self._search.search(node, own_end - budget.spent)
        if not root.proved:
            defence = self._defence(position, hopeful, end, chance)
            root = self._search.search(node, end - budget.spent)  # With what is left.
            if not root.proved:
                return defence
        return Choice(root.best_move(), Value.WIN)

    def _defence(self, position: Position, hopeful: Mask, end: int, chance: Random) -> Choice:
        """The first safe move, quiet ones first, after which no win is found for the opponent."""
        node = self._grid.node(position)
        threats, budget = self._grid.threat_moves(node), self._budget
        lost: dict[Square, int] = {}  # Each with the nodes that it took to prove so.
        value = Value.LOSS
        for move in self._order.by_promise(position, hopeful, chance):
            before, after = budget.spent, self._grid.play(node, move)
            attack = self._search.search(after, min(DOUBT_NODES, end - before))
            # Spending a threat puts any proof further off, so it must be shown to stop the attack.
            is_threat = threats >> move & 1
            if attack.proved or self._tabled(after) is Value.WIN:
                lost[move] = 0 if is_threat else budget.spent - before
            elif attack.refuted or not (is_threat and lost):
                return Choice(move, Value.UNKNOWN)
            else:
                value = Value.UNKNOWN
                if budget.spent >= end:
                    break
        hardest = max(lost, key=lost.__getitem__) if lost else self._longest_defence(node, chance)
        return Choice(hardest, value)

    def _longest_defence(self, node: Node, chance: Random) -> Square:
        moves = self._grid.blocks(node) or node[2]
        with self._budget.limited(TASTE_NODES):
            for longer in self._forcing.longer_defences(node, ANY_LENGTH):
                moves = longer
        return chance.choice(squares_in(moves))

    def _tabled(self, node: Node) -> Value:
        return self._table[node].value if node in self._table else Value.UNKNOWN

    def _proved(self, position: Position, node: Node, nodes: int, chance: Random) -> Choice:
        grid = self._grid
        if line := self._delays.forcing_win(node):
            return Choice(line[0], Value.WIN)
        if moves := book_moves(position):
            return Choice(moves[0], Value.WIN)
        if blocks := grid.blocks(node):
            return self._blocked(position, blocks, nodes, chance)
        for move in squares_in(node[2]):
            if self._tabled(grid.play(node, move)) is Value.LOSS:
                return Choice(move, Value.WIN)
        if book_value(position) is Value.LOSS:
            return Choice(self._plain_defence(node), Value.LOSS)
        root = self._search.deepen(node, nodes)
        if root.proved:
            return Choice(root.best_move(), Value.WIN)
        for move in self._defences(position, nodes, chance):
            if not (book_moves(position.play(move)) or self._loses(node, move, nodes)):
                return Choice(move, Value.UNKNOWN)
        return Choice(self._plain_defence(node), Value.LOSS)

    def _blocked(self, position: Position, blocks: Mask, nodes: int, chance: Random) -> Choice:
        """A block is the only move, so the position is worth what it leads to."""
        block = blocks.bit_length() - 1
        if several(blocks):
            return Choice(block, Value.LOSS)
        after = position.play(block)
        value = evident_value(after)
        if value is Value.UNKNOWN:
            value = self.prove(after, nodes, chance).value
        return Choice(block, book_value(position) if value is Value.UNKNOWN else value.opposite)

    def _defences(self, position: Position, nodes: int, chance: Random) -> Iterator[Square]:
        """Every safe move. Those that have withstood this much search are first, being free."""
        node = self._grid.node(position)
        effort = {move: self._effort[self._grid.play(node, move)] for move in squares_in(node[2])}
        ranked = sorted(effort, key=effort.__getitem__, reverse=True)
        yield from (move for move in ranked if effort[move] > nodes)
        if nodes:
            yield from self._order.by_promise(position, self._forcing.safe(node, GLANCE), chance)
        else:
            yield from self._forcing.safe_among(node, self._order.by_weight(node, node[2]))

    def _loses(self, node: Node, move: Square, nodes: int) -> bool:
        """Whether the opponent is proved to win after this move, which is a safe one."""
        after = self._grid.play(node, move)
        if self._tabled(after) is Value.UNKNOWN and self._effort[after] <= nodes:
            if (win := self._win_after(node, move, nodes)) is not None:
                self._table[after] = Choice(win, Value.WIN)
            self._effort[after] = nodes + 1
        return self._tabled(after) is Value.WIN

    def _win_after(self, node: Node, move: Square, nodes: int) -> Square | None:
        after = self._grid.play(node, move)
        blocks = self._grid.blocks(after)
        is_proved = self._search.deepen(after, 0).proved
        if blocks and not is_proved and not self._delays.escapes(node, move):
            return blocks.bit_length() - 1
        root = self._search.deepen(after, nodes)
        return root.best_move() if root.proved else None

    def _plain_defence(self, node: Node) -> Square:
        """When all is lost: a safe quiet move, or else the start of the opponent's plan."""
        quiet = self._order.by_weight(node, node[2] & ~self._grid.threat_moves(node))
        if (safe := next(self._forcing.safe_among(node, quiet), None)) is not None:
            return safe
        return (self._delays.shortest_win(passed(node)) or squares_in(node[2]))[0]
