"""Forcing wins: runs of threats, each of which must be blocked, that end in a split.

A block may itself make a threat. The attacker must then answer it, and the run goes on only if
that answer is a threat too. Its line is threat, block, threat, ..., split, block, winning move.

The functions are for tools and tests. They take a `Position` that is not over, and have no limit.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import takewhile

from ..rules.board import Square
from ..rules.position import Position
from .bitboard import Grid, Mask, Node, Planes, grid_of, mask_of, passed, several, squares_in
from .budget import Budget, ShouldStop, never
from .values import Line, own_moves

SHORT = 6  # Lengths count the winner's moves, the last one included.
ANY_LENGTH = 64
ANYWHERE: Mask = -1


def shortest_win(position: Position, should_stop: ShouldStop = never) -> Line:
    """A shortest forcing win of the side to move, with both sides' moves; () if it has none."""
    forcing, node = _start(position, should_stop)
    line = forcing.any_win(node)
    return line and forcing.shortest(node, own_moves(line))


def winning_moves(position: Position, should_stop: ShouldStop = never) -> list[Square]:
    """Every first move of a forcing win of any length; only the wins in one if there are any."""
    forcing, node = _start(position, should_stop)
    if wins := forcing.grid.wins(node):
        return squares_in(wins)
    threats = squares_in(forcing.grid.threat_moves(node))
    return [move for move in threats if forcing.win(node, first=1 << move)]


def safe_moves(position: Position, should_stop: ShouldStop = never) -> list[Square]:
    """Every move after which the opponent has no forcing win, be it a threat that only delays."""
    forcing, node = _start(position, should_stop)
    return squares_in(forcing.safe(node))


def _start(position: Position, should_stop: ShouldStop) -> tuple["Forcing", Node]:
    grid = grid_of(position.board)
    return Forcing(grid, Budget(should_stop)), grid.node(position)


class Forcing:
    """The same questions about nodes, for other searches. It remembers nothing between them."""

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
        grid = self.grid
        for attack, block in zip(line[::2], line[1::2], strict=False):
            self.budget.spend()
            if not node[2] >> attack & 1:
                return False
            node = grid.play(node, attack)
            if node[0] & grid.ones or not grid.blocks(node) >> block & 1:
                return False
            node = grid.play(node, block)
        return bool(grid.wins(node) >> line[-1] & 1)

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
