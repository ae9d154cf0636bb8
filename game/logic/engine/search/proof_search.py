"""Wins that need preparation: quiet moves, most of which threaten a forcing win.

This is proof-number search. Every position carries an estimate of the work left to prove that
the attacker wins, and of the work left to refute it, and the tree grows where least is left.
The attacker tries only its most promising moves, while the defender tries every move that stops
the forcing win. So a proof is certain, but a refutation only means "not in this way".

The estimates only steer the search. `tools.bench.engine quiet` measures what a change does.
"""

from array import array
from collections import defaultdict, deque
from collections.abc import Callable
from functools import cache
from math import exp, inf

from ...rules.board import Square
from ...rules.planes import planes_of
from ..proof_store import ProofStore
from ..values import Line, Value
from .bitboard import Grid, Mask, Node, mask_of, passed, several, squares_in
from .forcing import Forcing
from .quick_forcing import CAREFUL, HASTY, HastyForcing
from .square_weights import scale_of

BREADTH = 12  # The moves that the attacker tries at a time.
FIRST_REPLIES = 3  # And the defender, against a patient attacker.
SIGHT = 24  # The longest forcing win that is looked for.
KEPT_LINES = 6  # Forcing wins that have beaten a reply, and are tried first when it comes again.
RECALL_DEPTH = 3  # So many moves ahead, it asks whether a win is known already.
MOST_BRANCHES = 5_000  # Then the half that is least worth keeping is dropped.
NODE_COST = 20  # Growing the tree takes as long as so many nodes of a forcing search.


Work = tuple[float, float]  # What is left to prove the attacker's win, and to refute it.
_WON: Work = 0, inf
_REFUTED: Work = inf, 0
_UNTRIED = 255  # Stands among the moves for those that wait until all the others have failed.


class Branch:
    """A position's moves, each with its work. Arrays take a tenth of the memory of objects."""

    __slots__ = ("attacking", "moves", "spent", "to_prove", "to_refute", "untried")

    def __init__(self, attacking: bool, moves: dict[Square, Work], untried: Mask = 0) -> None:
        self.attacking = attacking  # Whether the attacker is the side to move.
        self.moves, self.untried = bytes(moves), untried
        self.to_prove = array("f", [work[0] for work in moves.values()])
        self.to_refute = array("f", [work[1] for work in moves.values()])
        self.spent = 0

    def work(self) -> Work:
        if self.attacking:
            return min(self.to_prove), sum(self.to_refute)
        return sum(self.to_prove), min(self.to_refute)

    @property
    def proved(self) -> bool:
        return not self.work()[0]

    @property
    def refuted(self) -> bool:
        return not self.work()[1]

    def best_move(self) -> Square:
        """Of an attacker whose win is proved."""
        return self.moves[self.to_prove.index(0)]


class ProofSearch:
    """One table for both sides. Each step that it proves goes into the store, if it has one.

    A patient attacker also tries moves that threaten nothing. `recall` gives known winning moves.
    """

    def __init__(
        self,
        forcing: Forcing,
        patient: bool = False,
        proofs: ProofStore | None = None,
        recall: Callable[[Line], Square | None] = lambda _: None,
        most_branches: int = MOST_BRANCHES,
    ) -> None:
        self._grid, self._budget = forcing.grid, forcing.budget
        self._patient, self._proofs, self._recall = patient, proofs, recall
        self._hasty, self._careful = HastyForcing(forcing, HASTY), HastyForcing(forcing, CAREFUL)
        self._attack_scale = scale_of(forcing.grid, own=(0, 10, 5, 5), opposing=(0, 26, 6, 0))
        self._defence_scale = scale_of(forcing.grid, own=(0, 0, 16, 1), opposing=(0, 11, 4, 0))
        self._branches: dict[int, Branch] = {}
        self._most_branches = most_branches
        self._key_shift = len(self._grid.row_masks)
        self._lines: defaultdict[tuple[Square | None, int], deque[tuple[Mask, Line]]]
        self._lines = defaultdict(lambda: deque(maxlen=KEPT_LINES))

    def search(self, node: Node, nodes: int, moves: Line = ()) -> Branch:
        """Spend up to so many nodes where the attacker is to move. The store needs the moves."""
        with self._budget.limited(nodes):
            self.grow(node, True, moves, nodes)
        return self.find(node, attacking=True) or Branch(True, {_UNTRIED: (1, 1)})

    def grow(self, node: Node, attacking: bool, moves: Line, nodes: int) -> Branch:
        """The same with either side to move, but the last step is finished whatever it costs."""
        end = self._budget.spent + nodes
        while all(self._grow(node, attacking, moves, 0)) and self._budget.spent < end:
            if len(self._branches) > self._most_branches:
                self._drop_half()
        return self._branches[self._key(node, attacking)]

    def find(self, node: Node, attacking: bool) -> Branch | None:
        return self._branches.get(self._key(node, attacking))

    def _drop_half(self) -> None:
        branches = self._branches
        ranked = sorted(branches, key=lambda key: _worth_keeping(branches[key]))
        for key in ranked[: self._most_branches // 2]:
            del branches[key]

    def _key(self, node: Node, attacking: bool) -> int:
        mine, theirs, empty = node
        return ((empty * 2 + attacking) << self._key_shift | mine) << self._key_shift | theirs

    def _grow(self, node: Node, attacking: bool, moves: Line, depth: int) -> Work:
        """Add one position below this one, and give the work that is then left here."""
        key, budget = self._key(node, attacking), self._budget
        before = budget.spent
        budget.spend(2)
        if (branch := self._branches.get(key)) is None:
            budget.spend(NODE_COST)
            branch = self._attacker_at(node, moves, depth) if attacking else self._defender_at(node)
            self._branches[key] = branch
        elif 0 < (least := min(own := branch.to_prove if attacking else branch.to_refute)) < inf:
            move = branch.moves[index := own.index(least)]
            work = self._grow(self._grid.play(node, move), not attacking, (*moves, move), depth + 1)
            branch.to_prove[index], branch.to_refute[index] = work
            if attacking and not work[0] and self._proofs:
                self._proofs.add(moves, Value.WIN, move, is_step=True)
        if branch.untried and min(branch.to_prove if attacking else branch.to_refute) == inf:
            before -= branch.spent
            more = self._attacks if attacking else self._replies
            branch = self._branches[key] = more(node, branch.untried)
        branch.spent += budget.spent - before
        return branch.work()

    def _attacker_at(self, node: Node, moves: Line, depth: int) -> Branch:
        """The defender's moves were sifted in haste, so it looks again for a forcing win."""
        if line := self._forcing_win(self._careful, node, moves[-1] if moves else None):
            return Branch(True, {line[0]: _WON})
        if depth <= RECALL_DEPTH and (known := self._recall(moves)) is not None:
            return Branch(True, {known: _WON})
        if blocks := self._grid.blocks(node):
            work = _REFUTED if several(blocks) else (9 * self._difficulty(node), 1)
            return Branch(True, {blocks.bit_length() - 1: work})
        return self._attacks(node, node[2])

    def _defender_at(self, node: Node) -> Branch:
        if not node[2] or self._hasty.win(node, SIGHT):
            return Branch(False, {_UNTRIED: _REFUTED})
        if blocks := self._grid.blocks(node):
            return self._replies(node, 0 if several(blocks) else blocks)
        if threat := self._forcing_win(self._hasty, passed(node), None):
            return self._replies(node, self._hasty.zone(node, threat) & node[2])
        if self._patient:
            return self._replies(node, node[2])
        return Branch(False, {_UNTRIED: _REFUTED})

    def _attacks(self, node: Node, moves: Mask) -> Branch:
        difficulty, threats = self._difficulty(node), self._grid.threat_moves(node)
        weights = self._attack_weights(node, threats)
        ranked = sorted(squares_in(moves), key=weights.__getitem__, reverse=True)
        attacks: dict[Square, Work] = {}
        for rank, move in enumerate(ranked[:BREADTH], 5 * (node[2] ^ moves).bit_count()):
            behind = weights[ranked[0]] - weights[move]
            work = 13 + 3.5 * rank + behind / 2 + 2 * (threats >> move & 1)
            attacks[move] = work * difficulty, 1
        if self._patient and len(ranked) > BREADTH:
            return Branch(True, attacks | {_UNTRIED: (inf, 1)}, moves & ~mask_of(attacks))
        return Branch(True, attacks or {_UNTRIED: _REFUTED})

    def _replies(self, node: Node, hopeful: Mask) -> Branch:
        """Those not seen to lose to a forcing win. Against patience, the toughest few go first."""
        grid, ranked = self._grid, squares_in(hopeful)
        if self._patient:
            weights, threats = self._defence_scale.weights(node), grid.threat_moves(node)
            ranked.sort(key=lambda move: 25 * (threats >> move & 1) - weights[move])
        replies: dict[Square, Work] = {}
        usual = 2.7 if node[1] & grid.ones else 1.7
        for move in ranked:
            if hopeful >> move & 1:
                after = grid.play(node, move)
                if self._patient and len(replies) == FIRST_REPLIES:
                    replies[_UNTRIED] = hopeful.bit_count() / 4 * self._difficulty(after), inf
                    break
                hopeful ^= 1 << move
                if line := self._forcing_win(self._hasty, after, move):
                    hopeful &= self._hasty.zone(node, line)
                else:
                    difficulty = self._difficulty(after)
                    replies[move] = usual * difficulty, 1 / difficulty
        self._budget.spend(2 * len(replies))
        return Branch(False, replies or {_UNTRIED: _WON}, hopeful)

    def _forcing_win(self, forcing: Forcing, node: Node, reply: Square | None) -> Line:
        empty = node[2]
        lines = self._lines[reply, empty.bit_count() & 1]
        for squares, line in lines:
            if squares & empty == squares and forcing.still_wins(node, line):
                return line
        if len(line := forcing.win(node, SIGHT)) > 3:
            lines.appendleft((mask_of(line), line))
        return line

    def _difficulty(self, node: Node) -> float:
        """Of a proof for the side to move, by the rows of each side that lack two and three."""
        mine, theirs, empty = node
        twos, threes = self._grid.twos, self._grid.threes
        attack = 0.67 * (mine & twos).bit_count() + 0.25 * (mine & threes).bit_count()
        defence = 1.07 * (theirs & twos).bit_count() + 0.06 * (theirs & threes).bit_count()
        return exp(max(-4, defence - attack + 9.5 - 0.12 * empty.bit_count()))

    def _attack_weights(self, node: Node, threats: Mask) -> list[int]:
        """By its rows, and more for new pairs that will cross others and for a plane of its own."""
        grid, (mine, _, empty) = self._grid, node
        weights = list(self._attack_scale.weights(node))
        begun = squares_in((mine & grid.threes) >> 2 * grid.width)
        once = crossings = 0
        for row in begun:
            crossings |= once & grid.row_masks[row]
            once |= grid.row_masks[row] & empty
        for row in begun:
            squares = grid.row_masks[row]
            if worth := 2 * (squares & crossings).bit_count() + 5 * (squares & threats).bit_count():
                for square in grid.board.rows[row]:
                    weights[square] += worth
        open_rows = grid.open_rows(mine)
        for rows, plane, members in _planes(grid):
            if rows & open_rows == rows and (pieces := (plane & ~empty).bit_count()) > 1:
                for square in members:
                    weights[square] += 8 if pieces == 2 else 11
        return weights


def _worth_keeping(branch: Branch) -> int:
    """Once it is settled, only another order of moves can lead to it."""
    return branch.spent if all(branch.work()) else branch.spent // 16


@cache
def _planes(grid: Grid) -> list[tuple[int, Mask, tuple[Square, ...]]]:
    """Each with a bit for each of its rows, and its squares."""
    rows = list(enumerate(grid.row_masks[: grid.width]))
    planes = [(mask_of(plane.squares), plane.squares) for plane in planes_of(grid.board)]
    return [(mask_of(at for at, row in rows if row & mask == row), mask, it) for mask, it in planes]
