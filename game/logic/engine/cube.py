"""Master on 4x4x4, which is too large to solve while the player waits.

In order: the book, a forcing win, a win by quiet moves, and failing those the most promising move
that leaves the opponent neither. Forcing wins are searched to the end, the rest within a budget.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice
from random import Random

from ..rules.board import Square
from ..rules.position import Position
from .bitboard import Mask, Node, grid_of, squares_in
from .book import book_of
from .budget import Budget, ShouldStop, never
from .cube_book import book_moves, book_value
from .forcing import ANY_LENGTH, Forcing, own_moves
from .proof_search import SIGHT, Attack
from .values import Choice, Value
from .weights import scale_of

# Budgets, in nodes.
TASTE_NODES = 15_000  # To shorten a win or lengthen a defence.
RANKING_NODES = 50_000
ATTACK_NODES = 50_000  # For its own attack, before it looks to its defence.
DOUBT_NODES = 30_000  # For the opponent's attack after one move.
MOST_NODES = 190_000  # For the whole answer, unless its forcing searches alone cost more.

GLANCE = 8  # Forcing wins up to this length are cheap enough to look for after every move.
SHORTLIST = 12  # The heaviest safe moves, which are tried for the pressure that they make.
PRESSURE_BONUS = 4
MOST_DELAYS = 4  # The longest run of threats that is tried as a way out of a forcing win.


def cube_choice(position: Position, chance: Random, should_stop: ShouldStop = never) -> Choice:
    if moves := book_moves(position):
        return Choice(chance.choice(moves), Value.WIN)
    choice = searched_choice(position, chance, should_stop)
    value = book_value(position) if choice.value is Value.UNKNOWN else choice.value
    return replace(choice, value=value, warning=book_of(position.board).warning)


def searched_choice(position: Position, chance: Random, should_stop: ShouldStop = never) -> Choice:
    """Master's choice without its book."""
    return _Turn(position, chance, should_stop).choice()


class _Turn:
    def __init__(self, position: Position, chance: Random, should_stop: ShouldStop) -> None:
        self._grid = grid_of(position.board)
        self._node = self._grid.node(position)
        self._chance = chance
        self._budget = Budget(should_stop)
        self._forcing = Forcing(self._grid, self._budget)
        # Own rows count most: a side that only blocks is slowly overrun on this board.
        self._scale = scale_of(self._grid, own=(0, 0, 4, 2), opposing=(0, 5, 1, 0))

    def choice(self) -> Choice:
        forcing, node = self._forcing, self._node
        if line := forcing.any_win(node):
            with self._budget.limited(TASTE_NODES):
                line = forcing.shortest(node, own_moves(line))
            return Choice(line[0], Value.WIN)
        hopeful = forcing.safe(node, GLANCE)
        if not hopeful:
            return Choice(self._longest_defence(), Value.LOSS)
        if blocks := self._grid.blocks(node):
            return Choice(blocks.bit_length() - 1, Value.UNKNOWN)
        attack = Attack(forcing)
        root = attack.search(node, ATTACK_NODES - self._budget.spent)
        if not root.proved:
            defence = self._defence(hopeful)
            root = attack.search(node, MOST_NODES - self._budget.spent)  # With what is left.
            if not root.proved:
                return defence
        return Choice(root.best_move(), Value.WIN)

    def _defence(self, hopeful: Mask) -> Choice:
        """The first safe move, quiet ones first, after which no win is found for the opponent."""
        threats = self._grid.threat_moves(self._node)
        moves = chain(
            self._ranked_quiet(hopeful & ~threats), self._ranked_threats(hopeful & threats)
        )
        opponent = Attack(self._forcing)
        lost: dict[Square, int] = {}  # Each with the nodes that it took to prove so.
        value = Value.LOSS
        for move in self._forcing.safe_among(self._node, moves):
            before = self._budget.spent
            allowance = min(DOUBT_NODES, MOST_NODES - before)
            attack = opponent.search(self._grid.play(self._node, move), allowance)
            # Spending a threat puts any proof further off, so it must be shown to stop the attack.
            is_threat = threats >> move & 1
            if attack.proved:
                lost[move] = 0 if is_threat else self._budget.spent - before
            elif attack.refuted or not (is_threat and lost):
                return Choice(move, Value.UNKNOWN)
            else:
                value = Value.UNKNOWN
                if self._budget.spent >= MOST_NODES:
                    break
        return Choice(max(lost, key=lost.__getitem__) if lost else self._longest_defence(), value)

    def _ranked_quiet(self, moves: Mask) -> list[Square]:
        weights = self._scale.weights(self._node)
        promise = {move: weights[move] + self._chance.random() for move in squares_in(moves)}
        heaviest = sorted(promise, key=promise.__getitem__, reverse=True)
        with self._budget.limited(RANKING_NODES):
            for move in islice(self._forcing.safe_among(self._node, heaviest, SIGHT), SHORTLIST):
                promise[move] += self._pressure(self._grid.play(self._node, move))
        return sorted(promise, key=promise.__getitem__, reverse=True)

    def _pressure(self, reply: Node) -> int:
        """If a forcing win is threatened: a bonus, and the weight that the opponent must forgo."""
        safe = self._forcing.safe(reply, SIGHT)
        if safe == reply[2]:
            return 0
        weights, quiet = self._scale.weights(reply), reply[2] & ~self._grid.threat_moves(reply)
        wanted, allowed = (
            max((weights[move] for move in squares_in(moves)), default=0)
            for moves in (quiet, quiet & safe)
        )
        return PRESSURE_BONUS + wanted - allowed

    def _ranked_threats(self, moves: Mask) -> Iterator[Square]:
        """Those that end the danger soonest come first. Lazy, as a quiet move mostly serves."""
        ranked = self._scale.ranked(self._node, moves)
        escapes: list[Square] = []
        with self._budget.limited(DOUBT_NODES):
            for delays in range(MOST_DELAYS):
                escapes.extend(move for move in ranked if self._escapes(self._node, move, delays))
                if escapes:
                    break
        yield from dict.fromkeys(escapes + ranked)

    def _escapes(self, node: Node, threat: Square, delays: int) -> bool:
        """Whether, after a threat and at most so many more, there is a safe move that is quiet."""
        grid = self._grid
        node = grid.play(node, threat)
        node = grid.play(node, grid.blocks(node).bit_length() - 1)
        safe = self._forcing.safe(node)
        if safe & ~grid.threat_moves(node):
            return True
        return delays > 0 and any(self._escapes(node, at, delays - 1) for at in squares_in(safe))

    def _longest_defence(self) -> Square:
        moves = self._grid.blocks(self._node) or self._node[2]
        with self._budget.limited(TASTE_NODES):
            for longer in self._forcing.longer_defences(self._node, ANY_LENGTH):
                moves = longer
        return self._chance.choice(squares_in(moves))
