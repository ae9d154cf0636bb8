"""A search for forcing wins that gives up sooner than the full one, and so misses a few.

The full search spends most of its time on threats that have nothing to do with each other. This
one follows the threats that its last move made possible, and turns aside only a few times. What
it finds is as certain; that it finds nothing proves nothing.
"""

from ..values import Line
from .bitboard import Mask, Node, Planes, several
from .forcing import ANY_LENGTH, ANYWHERE, Forcing, split_line

# What it costs to turn to an older threat: one in line with the last move, and any other.
SIDESTEP = 1
LEAP = 2
# Allowances for a whole line.
HASTY = 2
CAREFUL = 6


class HastyForcing(Forcing):
    """`safe` gives all the safe moves, and perhaps a few more."""

    def __init__(self, forcing: Forcing, detours: int) -> None:
        """Each line may spend so much on sidesteps and leaps."""
        super().__init__(forcing.grid, forcing.budget)
        self._detours = detours

    def win(self, node: Node, within: int = ANY_LENGTH, first: Mask = ANYWHERE) -> Line:
        self.budget.spend(2)
        mine, theirs, empty = node
        grid = self.grid
        if mine & grid.ones:
            return (grid.wins(node).bit_length() - 1,)
        if theirs & grid.ones:
            if several(blocks := grid.blocks(node)):
                return ()
            first &= blocks
        if within < 2:
            return ()
        return self._follow(mine, theirs, empty, [], mine, first, self._detours, within, set())

    def _follow(
        self,
        mine: Planes,
        theirs: Planes,
        state: int,
        pairs: list[Mask],
        fresh: Planes,
        allowed: Mask,
        detours: int,
        within: int,
        seen: set[int],
    ) -> Line:
        """The inner loop, as in `Forcing`. `fresh` are the attacker's rows through its last move,
        and `pairs` the gaps of its other rows that lack two pieces.
        """
        grid = self.grid
        width, twos = grid.width, grid.twos
        older = len(pairs)
        rows = fresh & twos
        while rows:
            bit = rows.bit_length() - 1
            rows ^= 1 << bit
            if (pair := grid.row_masks[bit] & state) not in pairs:
                pairs.append(pair)
        once = twice = 0
        for pair in pairs:
            twice |= once & pair
            once |= pair
        if twice & allowed:
            return split_line(twice & allowed, pairs)
        if within == 2:
            return ()
        is_free = allowed == ANYWHERE  # A forced answer is no detour.
        # A threat that leads to no new one is worth making only for an older one in line with it.
        leap, sight = LEAP if len(pairs) > older else ANY_LENGTH, grid.in_line_with
        tried = range(len(pairs) - 1, older - 1 if is_free and not detours else -1, -1)
        self.budget.spend(len(tried) + 1)
        for index in tried:
            pair = pairs[index]
            for move, block, change, on_move, off_move, on_block, off_block in self._exchanges[
                pair
            ]:
                left = detours
                if not is_free:
                    if not allowed >> move & 1:
                        continue
                elif index < older:
                    left -= SIDESTEP if fresh & on_move else leap
                    if left < 0:
                        continue
                advanced = mine & on_move
                made = advanced >> width & off_block
                if not (made & twos or (left and made and sight[move] & once & ~pair)):
                    continue
                after = state ^ change
                if after in seen:
                    continue
                seen.add(after)
                defender = theirs & off_move
                blocked = defender & on_block
                defender ^= blocked ^ blocked >> width
                answer = ANYWHERE
                if counter_threats := defender & grid.ones:
                    answer = grid.gaps(counter_threats, after)
                    if answer & (answer - 1):
                        continue
                attacker = (mine ^ advanced) & off_block | made
                others = [other for other in pairs if not other & pair]
                if rest := self._follow(
                    attacker, defender, after, others, made, answer, left, within - 1, seen
                ):
                    return (move, block, *rest)
        return ()
