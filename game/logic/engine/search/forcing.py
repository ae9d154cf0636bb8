"""Forcing wins: runs of threats, each of which must be blocked, that end in a split.

A block may itself make a threat. The attacker must then answer it, and the run goes on only if
that answer is a threat too. Its line is threat, block, threat, ..., split, block, winning move.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import takewhile
from math import inf

from ...rules.board import Square
from ..budget import Budget
from ..values import Line, own_moves
from .bitboard import Grid, Mask, Node, Planes, mask_of, passed, several, squares_in

SHORT = 6  # Lengths count the winner's moves, the last one included.
ANY_LENGTH = 64
ANYWHERE: Mask = -1
KEPT_LINES = 6


class Forcing:
    """It remembers nothing between two questions."""

    def __init__(self, grid: Grid, budget: Budget) -> None:
        self.grid = grid
        self.budget = budget
        self._exchanges = _exchanges(grid)

    def win(self, node: Node, within: int = ANY_LENGTH, first: Mask = ANYWHERE) -> Line:
        """Some forcing win of at most so many own moves, whose first threat is in `first`."""
        self.budget.spend()
        if wins := self.grid.wins(node):
            return (wins.bit_length() - 1,)
        blocks = self.grid.blocks(node)
        if several(blocks) or within < 2:
            return ()
        return self._extend(*node, first & (blocks or ANYWHERE), within, set())

    def any_win(self, node: Node) -> Line:
        """Some forcing win. Short ones are tried first, as a full search may wander past them."""
        return self.win(node, SHORT) or self.win(node)

    def shortest(self, node: Node, within: int) -> Line:
        """A shortest forcing win, if there is one of at most so many own moves."""
        return next(filter(None, (self.win(node, limit) for limit in range(1, within + 1))), ())

    def safe(self, node: Node, within: int = ANY_LENGTH) -> Mask:
        """The moves that leave the opponent no forcing win of at most so many moves."""
        wins, blocks = self.grid.wins(node), self.grid.blocks(node)
        if blocks:
            hopeful = 0 if several(blocks) else blocks
        elif threat := self.win(passed(node), within):
            hopeful = self.zone(node, threat)
        else:
            return node[2]  # One more piece of ours never helps the opponent.
        return wins | mask_of(self.safe_among(node, squares_in(hopeful & ~wins), within))

    def safe_among(
        self, node: Node, moves: Iterable[Square], within: int = ANY_LENGTH
    ) -> Iterator[Square]:
        """The safe ones of these moves, each searched only when it is asked for."""
        hopeful = ANYWHERE
        for move in moves:
            if hopeful >> move & 1:
                if line := self.win(self.grid.play(node, move), within):
                    hopeful &= self.zone(node, line)
                else:
                    yield move

    def longer_defences(self, node: Node, within: int) -> Iterator[Mask]:
        """The moves that are safe from wins in 1, then in 2, and so on while there are any."""
        return takewhile(bool, (self.safe(node, limit) for limit in range(1, within + 1)))

    def still_wins(self, node: Node, line: Line) -> bool:
        """Whether a forcing win that was found in another position works here, move for move."""
        mine, theirs, empty = node
        through, width, ones = self.grid.through, self.grid.width, self.grid.ones
        self.budget.spend(len(line) // 3)
        for attack, block in zip(line[::2], line[1::2], strict=False):
            advanced = mine & through[attack]
            mine ^= advanced ^ advanced >> width
            theirs &= ~through[attack]
            is_threat = empty >> attack & empty >> block & 1 and mine & ones & through[block]
            if theirs & ones or not is_threat:
                return False
            advanced = theirs & through[block]
            theirs ^= advanced ^ advanced >> width
            mine &= ~through[block]
        return bool(empty >> line[-1] & 1 and mine & ones & through[line[-1]])

    def zone(self, node: Node, line: Line) -> Mask:
        """The moves that might spoil the opponent's line: after any other, it wins as it stands.

        They are its own squares, and those that could turn one of its blocks into a threat.
        """
        grid = self.grid
        defender, _, empty = node
        near_threats = defender
        zone = 1 << line[-1]
        for attack, block in zip(line[::2], line[1::2], strict=False):
            zone |= 1 << attack | 1 << block
            near_threats |= defender
            defender &= ~grid.through[attack]
            advanced = defender & grid.through[block]
            defender ^= advanced ^ advanced >> grid.width
        return zone | grid.gaps(near_threats & (grid.ones | grid.twos), empty)

    def _extend(
        self, mine: Planes, theirs: Planes, state: int, allowed: Mask, within: int, seen: set[int]
    ) -> Line:
        """The inner loop, with `Grid.play` written out for speed.

        `state` is the mask of empty squares, with the attacker's new pieces in the bits above
        it. That names the position within one search, so `seen` can skip transpositions.
        """
        grid = self.grid
        row_masks, width, twos = grid.row_masks, grid.width, grid.twos
        pairs = []  # For each row that lacks two pieces, those two squares.
        once = twice = 0
        rows = mine & twos
        while rows:
            bit = rows.bit_length() - 1
            rows ^= 1 << bit
            pair = row_masks[bit] & state
            if pair & allowed and pair not in pairs:
                pairs.append(pair)
                twice |= once & pair
                once |= pair
        if twice & allowed:
            return split_line(twice & allowed, pairs)
        if within == 2:
            return ()
        self.budget.spend(len(pairs) + 1)
        for pair in pairs:
            for move, block, change, on_move, off_move, on_block, off_block in self._exchanges[
                pair
            ]:
                after = state ^ change
                if after in seen or not allowed >> move & 1:
                    continue
                seen.add(after)
                advanced = mine & on_move
                attacker = (mine ^ advanced | advanced >> width) & off_block
                if not attacker & twos:
                    continue
                defender = theirs & off_move
                advanced = defender & on_block
                defender ^= advanced ^ advanced >> width
                answer = ANYWHERE
                if counter_threats := defender & grid.ones:
                    answer = grid.gaps(counter_threats, after)
                    if answer & (answer - 1):
                        continue
                if rest := self._extend(attacker, defender, after, answer, within - 1, seen):
                    return (move, block, *rest)
        return ()


class DelayingThreats:
    """Wins by force: forcing wins, and those that the defender can put off but not prevent.

    A threat of the defender's own is a way out only if, once it and any further threats have been
    blocked, there is a safe quiet move. Answers are remembered, as a game meets them again.
    """

    def __init__(self, forcing: Forcing) -> None:
        self._grid = forcing.grid
        self._forcing = forcing
        self._recent_wins: deque[Line] = deque(maxlen=KEPT_LINES)
        self._holds = cache(self._has_way_out)
        self.forcing_win = cache(forcing.any_win)
        self.shortest_win = cache(self._shortest_win)

    def wins_by_force(self, node: Node) -> bool:
        """The side to move has a forcing win, or must block and so traps its opponent."""
        if self.forcing_win(node):
            return True
        blocks = self._grid.blocks(node)
        if not blocks or several(blocks):
            return False
        return self.is_trapped(self._grid.play(node, blocks.bit_length() - 1))

    def is_trapped(self, node: Node) -> bool:
        """Whether every move gives the opponent a win by force."""
        return not (self.forcing_win(node) or self._holds(node, inf))

    def escapes(self, node: Node, threat: Square, delays: float = inf) -> bool:
        """Whether, after a threat and at most so many more, there is a safe move that is quiet."""
        grid = self._grid
        after = grid.play(node, threat)
        blocks = grid.blocks(after)
        if several(blocks):
            return True
        if self._refutation(after):
            return False
        return self._holds(grid.play(after, blocks.bit_length() - 1), delays)

    def _shortest_win(self, node: Node) -> Line:
        line = self.forcing_win(node)
        return line and self._forcing.shortest(node, own_moves(line))

    def _has_way_out(self, node: Node, delays: float) -> bool:
        grid, empty = self._grid, node[2]
        blocks = grid.blocks(node)
        if several(blocks):
            return False
        moves = blocks or empty
        threats = moves & grid.threat_moves(node)
        if not empty or self._any_is_safe(node, moves & ~threats):
            return True
        return delays > 0 and any(self.escapes(node, at, delays - 1) for at in squares_in(threats))

    def _any_is_safe(self, node: Node, moves: Mask) -> bool:
        while moves:
            move = moves.bit_length() - 1
            line = self._refutation(self._grid.play(node, move))
            if not line:
                return True
            moves &= self._forcing.zone(node, line) & ~(1 << move)
        return False

    def _refutation(self, node: Node) -> Line:
        """A forcing win. Delays seldom touch the last few found, so those are tried first."""
        for line in self._recent_wins:
            if self._forcing.still_wins(node, line):
                return line
        if line := self._forcing.any_win(node):
            self._recent_wins.appendleft(line)
        return line


def split_line(splits: Mask, pairs: list[Mask]) -> Line:
    split = splits.bit_length() - 1
    block, win, *_ = ((pair ^ 1 << split).bit_length() - 1 for pair in pairs if pair >> split & 1)
    return split, block, win


_Exchange = tuple[Square, Square, int, Planes, Planes, Planes, Planes]


@cache
def _exchanges(grid: Grid) -> dict[Mask, list[_Exchange]]:
    """For any two squares of a row, both ways to share them: one threatens, the other blocks."""
    on = grid.through
    off = [~rows for rows in on]

    def exchange(move: Square, block: Square) -> _Exchange:
        change = 1 << move | 1 << block | 1 << move + len(on)
        return move, block, change, on[move], off[move], on[block], off[block]

    return {
        1 << one | 1 << other: [exchange(one, other), exchange(other, one)]
        for row in grid.board.rows
        for one in row
        for other in row
        if one < other
    }
