"""Values and moves on a board that is too large to solve while the player waits, such as 4x4x4.

In order: the book, a forcing win, a win by quiet moves, and failing those the most promising move
that leaves the opponent neither.
"""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import chain
from random import Random

from ...rules.board import Square
from ...rules.position import Position
from ..books import book_moves, book_value
from ..proof_store import proofs_of
from ..values import Choice, Value, evident_value, own_moves
from .bitboard import Mask, Node, passed, several, squares_in
from .forcing import ANY_LENGTH, DelayingThreats, Forcing
from .proof_search import ProofSearch
from .quiet_move_scores import QuietMoveScores
from .square_weights import scale_of

QUIET_NODES = 50_000  # To rank the quiet moves.
THREAT_NODES = 30_000  # To rank the threats.
MOST_DELAYS = 4  # The longest run of threats that counts as ending the danger soon.
# Budgets, in nodes.
TIE_BREAK_NODES = 15_000  # To shorten a win or lengthen a defence.
ATTACK_NODES = 50_000  # For the mover's own attack, before it looks to its defence.
REFUTATION_NODES = 30_000  # For the opponent's attack after one move.
LONGEST_SPELL = 50_000  # On one attack, before the others are considered again.

OWN_BRANCHES = 2_000  # More than Master's nodes can fill; only a long review comes to it.
CHEAP_LENGTH = 8  # Forcing wins up to this length are cheap enough to look for after every move.


class MoveOrder:
    def __init__(self, forcing: Forcing, delays: DelayingThreats) -> None:
        self._grid, self._budget = forcing.grid, forcing.budget
        self._forcing, self._delays = forcing, delays
        self._scores = QuietMoveScores(forcing)
        self._scale = scale_of(self._grid, own=(0, 0, 4, 2), opposing=(0, 5, 1, 0))
        self._quiet: dict[Node, list[Square]] = {}

    def by_weight(self, node: Node, moves: Mask) -> list[Square]:
        """Without any search: quiet moves and then threats, safe or not."""
        threats = self._grid.threat_moves(node)
        ranked = self._scale.ranked
        return ranked(node, moves & ~threats) + ranked(node, moves & threats)

    def by_promise(self, position: Position, moves: Mask, chance: Random) -> Iterator[Square]:
        """The safe ones, quiet moves first. Each is searched only when it is asked for."""
        node = self._grid.node(position)
        threats = self._grid.threat_moves(node)
        if node not in self._quiet:
            self._quiet[node] = self._ranked_quiet(position, moves & ~threats, chance)
        ranked = chain(self._quiet[node], self._ranked_threats(node, moves & threats))
        return self._forcing.safe_among(node, ranked)

    def _ranked_quiet(self, position: Position, moves: Mask, chance: Random) -> list[Square]:
        scores: dict[Square, float] = {}
        with self._budget.limited(QUIET_NODES):
            for move in self._scores.shortlist(position, moves, chance):
                scores[move] = self._scores.score(position.play(move))
        best = sorted(scores, key=scores.__getitem__, reverse=True)
        return list(dict.fromkeys(best + self._scale.ranked(self._grid.node(position), moves)))

    def _ranked_threats(self, node: Node, moves: Mask) -> Iterator[Square]:
        """Those that end the danger soonest come first."""
        ranked = self._scale.ranked(node, moves)
        escapes: list[Square] = []
        with self._budget.limited(THREAT_NODES):
            for delays in range(MOST_DELAYS):
                escapes.extend(move for move in ranked if self._delays.escapes(node, move, delays))
                if escapes:
                    break
        yield from dict.fromkeys(escapes + ranked)


class LargeBoard:
    """Each proof goes into the store with all its steps. A search that is asked again goes on."""

    def __init__(self, forcing: Forcing, delays: DelayingThreats, order: MoveOrder) -> None:
        self._grid, self._budget = forcing.grid, forcing.budget
        self._forcing, self._delays = forcing, delays
        self._order = order
        self._proofs = proofs_of(self._grid.board)
        # Master judges a defence by the work that it takes to beat, so its search recalls nothing.
        self._search = ProofSearch(forcing, proofs=self._proofs, most_branches=OWN_BRANCHES)
        self._prover = ProofSearch(forcing, True, self._proofs, recall=self._proofs.winning_move)

    def best(self, position: Position, nodes: int, chance: Random) -> Choice:
        """The move to play. Only the searches for forcing wins may go beyond `nodes`."""
        if moves := book_moves(position):
            return Choice(chance.choice(moves), Value.WIN)
        choice = self._searched(position, self._budget.spent + nodes, chance)
        is_proved = choice.value is not Value.UNKNOWN
        return choice if is_proved else Choice(choice.move, book_value(position))

    def prove(self, position: Position, nodes: int) -> Choice:
        """The value, and any move that keeps it. Each side's attack gets about so many nodes."""
        node = self._grid.node(position)
        value, move = self._proofs.get(position.moves)
        if value is not Value.UNKNOWN:
            return Choice(self._plain_defence(node) if value is Value.LOSS else move, value)
        choice = self._by_force(position, node)
        self._proofs.add(position.moves, choice.value, choice.move)
        if choice.value is not Value.UNKNOWN or not nodes:
            return choice
        with self._budget.limited(2 * nodes):
            for _ in self.work_on([position]):
                pass
        return self.prove(position, 0)

    def work_on(self, positions: Sequence[Position]) -> Iterator[Position]:
        """Looks for a win of either side in each, always where a proof seems nearest.

        It pauses after every short spell, and gives the position that it was spent on.
        """
        queue = [(0.0, at, is_own) for at in range(len(positions)) for is_own in (False, True)]
        while queue:
            _, index, is_own = heappop(queue)
            moves, node = positions[index].moves, self._grid.node(positions[index])
            if self._proofs.get(moves).value is Value.UNKNOWN:
                root = self._prover.find(node, is_own)
                spell = min(LONGEST_SPELL, 1_000 + root.spent // 4) if root else 0
                root = self._prover.grow(node, is_own, moves, spell)
                if root.proved:
                    move = root.best_move() if is_own else 0
                    self._proofs.add(moves, Value.WIN if is_own else Value.LOSS, move)
                elif not root.refuted:
                    work_left = root.work()[0] * (1 + is_own) + 10
                    heappush(queue, ((root.spent + 500) * work_left**4, index, is_own))
            yield positions[index]

    def _searched(self, position: Position, end: int, chance: Random) -> Choice:
        forcing, budget, node = self._forcing, self._budget, self._grid.node(position)
        own_end = min(end, budget.spent + ATTACK_NODES)
        if line := self._delays.forcing_win(node):
            with budget.limited(TIE_BREAK_NODES):
                line = forcing.shortest(node, own_moves(line))
            return Choice(line[0], Value.WIN)
        if (proof := self._proofs.get(position.moves)).value is Value.WIN:
            return Choice(proof.move, Value.WIN)
        hopeful = forcing.safe(node, CHEAP_LENGTH)
        if not hopeful:
            return Choice(self._longest_defence(node, chance), Value.LOSS)
        if blocks := self._grid.blocks(node):
            if self._proofs.get(position.moves[:-1]).value is Value.LOSS:
                return self.prove(position, 0)  # The threat only puts that loss off.
            return Choice(blocks.bit_length() - 1, Value.UNKNOWN)
        root = self._search.search(node, own_end - budget.spent, position.moves)
        if not root.proved:
            defence = self._defence(position, hopeful, end, chance)
            root = self._search.search(node, end - budget.spent, position.moves)  # What is left.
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
            moves = (*position.moves, move)
            attack = self._search.search(after, min(REFUTATION_NODES, end - before), moves)
            # Spending a threat puts any proof further off, so it must be shown to stop the attack.
            is_threat = threats >> move & 1
            if attack.proved or self._proofs.get(moves).value is Value.WIN:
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
        with self._budget.limited(TIE_BREAK_NODES):
            for longer in self._forcing.longer_defences(node, ANY_LENGTH):
                moves = longer
        return chance.choice(squares_in(moves))

    def _by_force(self, position: Position, node: Node) -> Choice:
        """What follows from wins by force, the book and the store."""
        if line := self._delays.forcing_win(node):
            return Choice(line[0], Value.WIN)
        if moves := book_moves(position):
            return Choice(moves[0], Value.WIN)
        if book_value(position) is Value.LOSS or several(blocks := self._grid.blocks(node)):
            return Choice(self._plain_defence(node), Value.LOSS)
        if blocks:  # The only move, so the position is worth what it leads to.
            after = position.play(blocks.bit_length() - 1)
            value = evident_value(after)
            value = self.prove(after, 0).value if value is Value.UNKNOWN else value
            return Choice(after.moves[-1], value.opposite)
        for move in self._forcing.safe_among(node, self._toughest_first(node)):
            if not self._loses(position, move):
                return Choice(move, Value.UNKNOWN)
        return Choice(self._plain_defence(node), Value.LOSS)

    def _toughest_first(self, node: Node) -> list[Square]:
        """Quiet moves and then threats, each by how well it has withstood the search so far."""
        root, threats = self._prover.find(node, attacking=False), self._grid.threat_moves(node)
        work = dict(zip(root.moves, root.to_prove, strict=True)) if root else {}
        moves = self._order.by_weight(node, node[2])
        return sorted(moves, key=lambda move: (threats >> move & 1, -work.get(move, 0)))

    def _loses(self, position: Position, move: Square) -> bool:
        """Whether the opponent is known to win after this move, which is a safe one."""
        node, after = self._grid.node(position), position.play(move)
        if self._proofs.get(after.moves).value is Value.WIN or book_moves(after):
            return True
        blocks = self._grid.blocks(self._grid.play(node, move))
        if not blocks or self._delays.escapes(node, move):
            return False
        self._proofs.add(after.moves, Value.WIN, blocks.bit_length() - 1, is_step=True)
        return True

    def _plain_defence(self, node: Node) -> Square:
        """When all is lost: a safe quiet move, or else the start of the opponent's plan."""
        if blocks := self._grid.blocks(node):
            return blocks.bit_length() - 1
        quiet = self._order.by_weight(node, node[2] & ~self._grid.threat_moves(node))
        if (safe := next(self._forcing.safe_among(node, quiet), None)) is not None:
            return safe
        return (self._delays.shortest_win(passed(node)) or squares_in(node[2]))[0]
