"""The exact search, which asks one question of each side: can the attacker force a row?

Without a limit on its moves, that solves the small boards. With one, it judges a puzzle on any
board: quiet moves count as well as threats, and so does each block that the defender extorts.

Most of the work is in proving that it cannot, and pairings end those proofs early. A proof made
of pairings alone has a *shield*: the squares that it uses. It holds even if the attacker is given
every other square, so it answers all attacks outside the shield at once.
"""

from functools import cache
from itertools import count
from math import inf

from ...rules.board import Square
from ..budget import Budget
from ..values import Choice, Line, Value
from .bitboard import Grid, Mask, Node, Planes, mask_of, passed, several, squares_in
from .forcing import ANY_LENGTH, ANYWHERE, Forcing
from .square_weights import scale_of

Rows = int  # A set of rows, one bit each.
Shield = Mask | None  # None: the attacker wins.
EVERY_SQUARE: Mask = -1  # The shield of a proof that leans on threats, or on a move limit.
NODE_COST = 5  # A node here takes as long as so many of a forcing search.


class Pairings:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._lines = _lines(grid)
        self._needs: dict[Rows, list[Mask]] = {}

    def find(self, attacker: Planes, empty: Mask) -> Mask | None:
        """The squares of a pairing that stops the attacker, even if it is to move."""
        rows = self._grid.open_rows(attacker)
        if rows not in self._needs:
            self._needs[rows] = [shared[rows & line] for line, shared in self._lines if rows & line]
        return _share_out(sorted([need & empty for need in self._needs[rows]], key=int.bit_count))


def _share_out(needs: list[Mask]) -> Mask | None:
    """Two squares of its own for each need, by augmenting paths; None if there are too few."""
    holders: dict[Mask, Mask] = {}  # For each square given out, the need that holds it.
    given = visited = 0

    def give(need: Mask) -> bool:
        nonlocal given, visited
        if spare := need & ~given:
            square = spare & -spare
            given |= square
            holders[square] = need
            return True
        while taken := need & ~visited:
            square = taken & -taken
            visited |= square
            if give(holders[square]):
                holders[square] = need
                return True
        return False

    for need in needs * 2:
        visited = 0
        if not give(need):
            return None
    return given


@cache
def _lines(grid: Grid) -> list[tuple[Rows, dict[Rows, Mask]]]:
    """The rows of each line, with the squares that every subset of them has in common."""
    rows = grid.row_masks[: grid.width]
    lines = {mask_of(at for at, other in enumerate(rows) if several(row & other)) for row in rows}
    return [(line, _common_squares(line, rows)) for line in sorted(lines)]


def _common_squares(line: Rows, rows: list[Mask]) -> dict[Rows, Mask]:
    common = {0: -1}
    for index in squares_in(line):
        common |= {subset | 1 << index: squares & rows[index] for subset, squares in common.items()}
    return common


class Solver:
    """It remembers what it has proved, so use one for related questions and then drop it."""

    def __init__(self, grid: Grid, budget: Budget) -> None:
        self.grid = grid
        self.budget = budget
        self.forcing = Forcing(grid, budget)
        self._pairings = Pairings(grid)
        self._attack_scale = scale_of(grid, own=(0, 4, 4, 2), opposing=(0, 2, 1, 0))
        # A threat leaves the attacker one reply, which makes it the cheapest defence to prove.
        self._defence_scale = scale_of(grid, own=(0, 16, 3, 1), opposing=(0, 8, 6, 3))
        self._race_scale = scale_of(grid, own=(0, 8, 4, 1), opposing=(0, 8, 4, 1))
        self._shields: dict[tuple[Node, float], Shield] = {}

    def solve(self, node: Node) -> Choice:
        """The value for the side to move, and a move that keeps it. The game is not over."""
        grid = self.grid
        if line := self.forcing.win(node):
            return Choice(line[0], Value.WIN)
        moves = grid.blocks(node) or node[2]
        if self.wins(node):
            attacks = self._attack_scale.ranked(node, moves)
            return Choice(next(at for at in attacks if self.loses(grid.play(node, at))), Value.WIN)
        defences = self._defence_scale.ranked(node, moves)
        if self.loses(node):
            return Choice(defences[0], Value.LOSS)
        return Choice(next(at for at in defences if not self.wins(grid.play(node, at))), Value.DRAW)

    def wins(self, node: Node, within: float = inf) -> bool:
        """Whether the side to move can force a row with at most so many moves."""
        return self._attack(node, within) is None

    def loses(self, node: Node, within: float = inf) -> bool:
        """Whether its opponent can."""
        return self._defend(node, within) is None

    def escape(self, node: Node, within: int) -> Line:
        """A move that stops a win in so many, and the blocks that it forces; () if none does."""
        move = self._defence(node, within)
        if move is None:
            return ()
        after = self.grid.play(node, move)
        blocks = self.grid.blocks(after)
        if not blocks or within < 1 or self.grid.wins(node):
            return (move,)
        block = blocks.bit_length() - 1
        return move, block, *self.escape(self.grid.play(after, block), within - 1)

    def longest_defence(self, node: Node) -> Square:
        """The move that holds out longest, in a position that is known to be lost."""
        longest = node[2].bit_length() - 1
        for within in range(node[2].bit_count()):
            if (move := self._defence(node, within)) is None:
                break
            longest = move
        return longest

    def exact_line(self, node: Node, is_won: bool) -> Line:
        """A quickest win against the longest defence, in a position known to be won or lost."""
        if is_won and (wins := self.grid.wins(node)):
            return (wins.bit_length() - 1,)
        move = self._quickest_win(node) if is_won else self.longest_defence(node)
        return move, *self.exact_line(self.grid.play(node, move), not is_won)

    def _quickest_win(self, node: Node) -> Square:
        """By threats, if that is as quick as any way."""
        within = next(moves for moves in count(2) if self.wins(node, moves))
        if line := self.forcing.win(node, within):
            return line[0]
        moves = self._threats_first(node, self.grid.blocks(node) or node[2])
        return next(move for move in moves if self.loses(self.grid.play(node, move), within - 1))

    def _defence(self, node: Node, within: int) -> Square | None:
        grid = self.grid
        if wins := grid.wins(node):
            return wins.bit_length() - 1
        hopeful = grid.blocks(node) or node[2] & self._hopeful_defences(node, within)
        moves = self._threats_first(node, hopeful)
        return next((move for move in moves if not self.wins(grid.play(node, move), within)), None)

    def _threats_first(self, node: Node, moves: Mask) -> list[Square]:
        """In a race each threat uses up one of the opponent's moves."""
        threats, ranked = self.grid.threat_moves(node), self._race_scale.ranked
        return ranked(node, moves & threats) + ranked(node, moves & ~threats)

    def _has_too_few_rows(self, node: Node, within: float) -> bool:
        """Erdős and Selfridge: the attacker needs the sum of 2 ** -missing to reach a half."""
        grid = self.grid
        planes = range(int(min(within, grid.board.row_length)))
        rows = ((node[0] >> plane * grid.width & grid.ones).bit_count() for plane in planes)
        return sum(number / 2**plane for plane, number in enumerate(rows)) < 1

    def _attack(self, node: Node, within: float) -> Shield:
        attacker, _, empty = node
        if attacker & self.grid.ones:
            return None if within >= 1 else EVERY_SQUARE
        self.budget.spend(NODE_COST)
        if within <= 2:
            return None if self.forcing.win(node, int(within)) else EVERY_SQUARE
        key = node, within
        if key not in self._shields:
            if within == inf:
                shield = self._pairings.find(attacker, empty)
            else:  # A race is over too soon for pairings to repay their cost.
                shield = EVERY_SQUARE if self._has_too_few_rows(node, within) else None
            self._shields[key] = self._try_attacks(node, within) if shield is None else shield
        return self._shields[key]

    def _try_attacks(self, node: Node, within: float) -> Shield:
        grid = self.grid
        if blocks := grid.blocks(node):
            block = blocks.bit_length() - 1
            wins = not several(blocks) and self.loses(grid.play(node, block), within - 1)
            return None if wins else EVERY_SQUARE
        if self.forcing.win(node, int(min(within, ANY_LENGTH))):
            return None
        unanswered, whole = ANYWHERE, 0
        answered: dict[Square, Mask] = {}
        for move in self._attack_scale.ranked(node, node[2]):
            if unanswered >> move & 1:
                shield = self._borrow_shield(node, move, answered)
                shield = shield or self._defend(grid.play(node, move), within - 1)
                if shield is None:
                    return None
                if shield != EVERY_SQUARE:
                    answered[move] = shield
                unanswered &= shield
                whole |= shield
        return whole

    def _borrow_shield(self, node: Node, move: Square, answered: dict[Square, Mask]) -> Shield:
        """The proof against a move that lies in all of this one's rows, with the two swapped."""
        through = self.grid.through
        rows = node[0] & through[move]
        for better, shield in answered.items():
            if rows & through[better] == rows:
                return shield & ~(1 << move) | 1 << better
        return None

    def _defend(self, node: Node, within: float) -> Shield:
        grid = self.grid
        defender, _, empty = node
        if defender & grid.ones or not empty:
            return EVERY_SQUARE
        blocks = grid.blocks(node)
        if several(blocks):
            return None
        self.budget.spend(NODE_COST)
        hopeful = ANYWHERE
        order = self._defence_scale.ranked if within == inf else self._threats_first
        for tried, move in enumerate(order(node, blocks or empty)):
            if tried == 1:  # The first move holds so often that narrowing the rest can wait.
                hopeful = self._hopeful_defences(node, within)
            if hopeful >> move & 1:
                shield = self._attack(grid.play(node, move), within)
                if shield is not None:
                    return shield | 1 << move
        return None

    def _hopeful_defences(self, node: Node, within: float) -> Mask:
        threat = self.forcing.win(passed(node), int(min(within, ANY_LENGTH)))
        return self.forcing.zone(node, threat) if threat else ANYWHERE
