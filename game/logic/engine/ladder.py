"""The players below Master. Each takes the move that it likes best of those that look safe."""

from collections.abc import Iterator
from itertools import chain
from random import Random

from ..rules.board import Square
from ..rules.position import Position
from .bitboard import Mask, grid_of, mask_of, passed, several, squares_in
from .budget import Budget
from .caution import Caution
from .eyesight import Foresight, Glance, noticed, openness_of, reach
from .forcing import ANY_LENGTH, Forcing
from .manners import liked_squares
from .sheets import sheet_dangers
from .styles import Style
from .values import Choice, Line, Value, own_moves
from .weights import scale_of

# Budgets, in nodes.
SURE_NODES = 200_000  # For what a level always sees, which takes far fewer on our boards.
ATTACK_NODES = 20_000
DEFENCE_NODES = 100_000


def styled_choice(position: Position, style: Style, chance: Random, budget: Budget) -> Choice:
    turn = _Turn(position, style, chance, budget)
    eyes = style.eyes
    return turn.at_a_glance(eyes) if isinstance(eyes, Glance) else turn.with_foresight(eyes)


class _Turn:
    def __init__(self, position: Position, style: Style, chance: Random, budget: Budget) -> None:
        self._position = position
        self._style = style
        self._chance = chance
        self._budget = budget
        self._grid = grid_of(position.board)
        self._node = self._grid.node(position)
        self._forcing = Forcing(self._grid, budget)

    def at_a_glance(self, eyes: Glance) -> Choice:
        """A row that it overlooks counts for nothing: it neither seeks nor shuns that square."""
        position, me = self._position, self._position.to_move
        if wins := noticed(position, me, eyes.wins, self._chance):
            return Choice(wins[0], Value.WIN)
        blocks = mask_of(noticed(position, 1 - me, eyes.blocks, self._chance))
        return Choice(self._ranked(blocks or self._node[2])[0], Value.UNKNOWN)

    def with_foresight(self, eyes: Foresight) -> Choice:
        if line := self._attack(eyes):
            return Choice(line[0], Value.WIN)
        moves, is_lost = self._sure_defences(eyes.sure)
        if is_lost or not several(moves):
            return Choice(self._ranked(moves)[0], Value.LOSS if is_lost else Value.UNKNOWN)
        is_wary = self._chance.random() < eyes.wariness * openness_of(self._position)
        ranked = self._ranked(moves, guards_sheets=is_wary)
        choice = Choice(ranked[0], Value.UNKNOWN)
        with self._budget.limited(DEFENCE_NODES):
            for better in self._ever_safer(eyes, ranked, is_wary):
                choice = better
        return choice

    def _attack(self, eyes: Foresight) -> Line:
        forcing, node = self._forcing, self._node
        line: Line = ()
        with self._budget.limited(SURE_NODES):
            line = forcing.shortest(node, eyes.sure)
        with self._budget.limited(ATTACK_NODES):
            if not line and (length := reach(eyes, forcing, node, self._chance)) > eyes.sure:
                line = forcing.win(node, length)
                line = forcing.shortest(node, own_moves(line))
        return line

    def _sure_defences(self, length: int) -> tuple[Mask, bool]:
        """The moves that hold out longest within this length, and whether even they lose."""
        moves = self._grid.blocks(self._node) or self._node[2]
        with self._budget.limited(SURE_NODES):
            for limit in range(1, length + 1):
                if not (safe := self._forcing.safe(self._node, limit)):
                    return moves, True
                moves = safe
        return moves, False

    def _ever_safer(self, eyes: Foresight, ranked: list[Square], is_wary: bool) -> Iterator[Choice]:
        """Choices, each to be preferred to the last. It may be cut short."""
        forcing, node = self._forcing, self._node
        length = ANY_LENGTH if is_wary else reach(eyes, forcing, passed(node), self._chance)
        if length == eyes.sure:
            return
        caution = Caution(forcing, length)
        sound = caution.sound_among(node, ranked)
        if (first := next(sound, None)) is None:
            yield from self._ever_longer(ranked, range(eyes.sure + 1, length + 1))
            return
        yield Choice(first, Value.UNKNOWN)
        if is_wary and eyes.suspects_traps:
            risky = []
            for move in chain([first], sound):
                if not caution.allows_trap(node, move):
                    yield Choice(move, Value.UNKNOWN)
                    return
                risky.append(move)
                # Where every move allows a trap, no start must be able to count on one of them.
                if self._style.early_whim and len(self._position.moves) < 8:
                    yield Choice(self._chance.choice(risky), Value.UNKNOWN)

    def _ever_longer(self, ranked: list[Square], lengths: range) -> Iterator[Choice]:
        for length in lengths:
            move = next(self._forcing.safe_among(self._node, ranked, length), None)
            if move is None:
                yield Choice(ranked[0], Value.LOSS)
                return
            ranked = ranked[ranked.index(move) :]
            yield Choice(move, Value.UNKNOWN)

    def _ranked(self, moves: Mask, guards_sheets: bool = False) -> list[Square]:
        """Best liked first. No whim or manner puts a useless square before a useful one."""
        style, grid = self._style, self._grid
        weights = scale_of(grid, own=(0, 4, 3, 1), opposing=(0, 4, 2, 1)).weights(self._node)
        dangers = sheet_dangers(self._position) if guards_sheets else [0.0] * len(weights)
        useful = grid.gaps(self._node[0] | self._node[1], moves)
        saved = grid.threat_moves(self._node) if style.saves_threats else 0
        liked = liked_squares(style.manner, self._position)
        is_early = style.early_whim and len(self._position.moves) < 4
        zeal, whim = (0, style.early_whim) if is_early else (style.zeal, style.whim)

        def appeal(move: Square) -> tuple[int, int, float]:
            taste = zeal * (move in liked) + whim * self._chance.random()
            return useful >> move & 1, ~saved >> move & 1, weights[move] + dangers[move] + taste

        return sorted(squares_in(moves), key=appeal, reverse=True)
