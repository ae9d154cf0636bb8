"""Wins that need preparation: quiet moves, each of which threatens a forcing win.

This is proof-number search. Every position carries an estimate of the work left to prove that
the attacker wins, and of the work left to refute it, and the tree grows where least is left.
The attacker tries only its most promising moves, while the defender tries every move that stops
the forcing win. So a proof is certain, but a refutation only means "not in this way".
"""

from dataclasses import dataclass, field
from operator import attrgetter

from ..rules.board import Square
from .bitboard import Node, several, squares_in
from .forcing import Forcing
from .hasty_forcing import CAREFUL, HASTY, HastyForcing
from .weights import scale_of

BREADTH = 14  # The moves that the attacker tries in each position.
SIGHT = 14  # The longest forcing win that is looked for.
ENDLESS = 1 << 30
# First estimates of the work in a proof. Plain threats look cheap, but seldom lead anywhere.
ATTACK_WORK = 6
THREAT_WORK = 4
NODE_COST = 20  # Growing the tree takes as long as so many nodes of a forcing search.


@dataclass(slots=True, eq=False)
class Branch:
    node: Node
    attacking: bool  # Whether the attacker is the side to move.
    to_prove: int
    to_refute: int = 1
    spent: int = 0  # By the searches that started here.
    children: dict[Square, "Branch"] = field(default_factory=dict)

    @property
    def proved(self) -> bool:
        return self.to_prove == 0

    @property
    def refuted(self) -> bool:
        return self.to_refute == 0

    def best_move(self) -> Square:
        """The move that the side to move has most hope of; once proved, a winning one."""
        work = attrgetter("to_prove" if self.attacking else "to_refute")
        return min(self.children, key=lambda move: work(self.children[move]))

    def update(self) -> None:
        to_prove = [child.to_prove for child in self.children.values()]
        to_refute = [child.to_refute for child in self.children.values()]
        if self.attacking:
            self.to_prove, self.to_refute = min(to_prove, default=ENDLESS), sum(to_refute)
        else:
            self.to_prove, self.to_refute = sum(to_prove), min(to_refute, default=ENDLESS)


class ProofSearch:
    """One table for both sides. A patient attacker also tries moves that threaten nothing."""

    def __init__(self, forcing: Forcing, patient: bool = False) -> None:
        self._forcing = forcing
        self._grid = forcing.grid
        self._patient = patient
        self._glance, self._hasty, self._careful = (
            HastyForcing(forcing, detours) for detours in (0, HASTY, CAREFUL)
        )
        self._scale = scale_of(forcing.grid, own=(0, 4, 6, 4), opposing=(0, 2, 2, 0))
        self._branches: dict[tuple[Node, bool], Branch] = {}

    def search(self, node: Node, nodes: int) -> Branch:
        """Spend up to so many nodes where the attacker is to move and has no forcing win."""
        root = self._branch(node, attacking=True, work=1)
        budget = self._forcing.budget
        before = budget.spent
        with budget.limited(nodes):
            while not (root.proved or root.refuted):
                self._grow(root)
        root.spent += budget.spent - before
        return root

    def deepen(self, node: Node, nodes: int) -> Branch:
        """The same, but what earlier searches of this position have spent counts too."""
        root = self._branch(node, attacking=True, work=1)
        if root.spent < nodes:
            self.search(node, nodes - root.spent)
            self._forcing.budget.spend(0)  # If it was an outer limit that ended it, leave that too.
        return root

    def _branch(self, node: Node, attacking: bool, work: int) -> Branch:
        key = node, attacking
        if key not in self._branches:
            self._branches[key] = Branch(node, attacking, work)
        return self._branches[key]

    def _grow(self, branch: Branch) -> None:
        if branch.proved or branch.refuted:  # Settled meanwhile, by another order of moves.
            return
        if branch.children:
            self._grow(branch.children[branch.best_move()])
        elif branch.attacking:
            branch.children = self._attacks(branch.node)
        elif (defences := self._defences(branch.node)) is not None:
            branch.children = defences
        else:
            branch.to_prove, branch.to_refute = ENDLESS, 0
            return
        branch.update()

    def _attacks(self, node: Node) -> dict[Square, Branch]:
        grid = self._grid
        self._forcing.budget.spend(NODE_COST)
        if line := self._careful.win(node, SIGHT):  # The defender's moves were sifted in haste.
            return {line[0]: Branch(grid.play(node, line[0]), False, 0, ENDLESS)}
        blocks = grid.blocks(node)
        if several(blocks):
            return {}
        threats = 0 if blocks else grid.threat_moves(node)
        attacks = {}
        for rank, move in enumerate(self._scale.ranked(node, blocks or node[2])[:BREADTH]):
            work = ATTACK_WORK + rank * 3 // 2 + THREAT_WORK * (threats >> move & 1)
            attacks[move] = self._branch(grid.play(node, move), attacking=False, work=work)
        return attacks

    def _defences(self, node: Node) -> dict[Square, Branch] | None:
        """Every reply that is not seen to lose to a forcing win; None if the attack has run dry."""
        grid = self._grid
        self._forcing.budget.spend(NODE_COST)
        safe = self._hasty.safe(node, SIGHT)
        unhurried = safe == node[2]
        if not node[2] or (unhurried and not self._patient) or self._glance.win(node, SIGHT):
            return None
        work = 1 + THREAT_WORK * bool(grid.blocks(node))
        return {
            move: self._branch(grid.play(node, move), attacking=True, work=work)
            for move in squares_in(safe)
        }
