"""The computer players. A position, a level and a seed always give the same move."""

from collections.abc import Iterator
from itertools import chain, islice, tee
from random import Random

from ...rules.board import Square
from ...rules.level import Level
from ...rules.position import Position
from ..analysis import Limit, analyse
from ..budget import Budget, ShouldStop, never
from ..search.bitboard import Mask, grid_of, mask_of, passed, several, squares_in
from ..search.forcing import ANY_LENGTH, Forcing
from ..search.proof_search import ProofSearch
from ..search.quiet_move_scores import LONG_LIST, OPENING, SHORTLIST, QuietMoveScores, tried_score
from ..search.small_boards import is_small
from ..search.square_weights import scale_of
from ..values import Choice, Line, Value, evident_value, own_moves
from .level_settings import LEVEL_SETTINGS, LevelSettings, preferred_squares
from .threat_perception import (
    Lookahead,
    NoticeChances,
    SafetyCheck,
    length_seen,
    noticed,
    openness_of,
    plane_dangers,
)

# Budgets, in nodes.
SURE_NODES = 200_000  # For what a level always sees, which takes far fewer on our boards.
ATTACK_NODES = 20_000
DEFENCE_NODES = 100_000
REFUTATION_NODES = 30_000
MASTER = Limit(search=120_000)
# After so many moves, the odds of Master's best defences. The very last is much the weakest.
VARIETY = {1: (1, 1), 3: (1, 1, 1, 1), 5: (4, 4, 1)}


def choose(position: Position, level: Level, seed: int, should_stop: ShouldStop = never) -> Choice:
    """A level's move in a position that is not over. Raises CancelledError when told to stop."""
    chance = Random(f"{seed} {position.moves}")
    forcing = Forcing(grid_of(position.board), Budget(should_stop))
    if level is not Level.MASTER:
        choice = _Turn(position, LEVEL_SETTINGS[level], chance, forcing).choice()
        return Choice(choice.move, Value.DRAW) if evident_value(position) is Value.DRAW else choice
    analysis = analyse(position, MASTER, should_stop, seed)
    moves = toughest_defences(position, analysis.value, forcing, chance, analysis.move)
    odds = VARIETY.get(len(position.moves), (1,))
    lots = [move for move, share in zip(moves, odds, strict=False) for _ in range(share)]
    return Choice(chance.choice(lots or [analysis.move]), analysis.value, analysis.warning)


def toughest_defences(
    position: Position, value: Value, forcing: Forcing, chance: Random, best: Square | None = None
) -> list[Square]:
    """What Master picks from as second player. With none, it plays the engine's `best`.

    A defence that has been tried against the field is judged by its games: it may have a
    refutation that nobody found. Any other must withstand a search for one.
    """
    is_opening = len(position.moves) in range(1, OPENING, 2) and not is_small(position.board)
    if value is Value.WIN or not is_opening:
        return []
    node = forcing.grid.node(position)
    quiet, search = QuietMoveScores(forcing), ProofSearch(forcing)
    tried = [at for at in position.empty_squares if tried_score(position.play(at)) is not None]
    if not (tried or len(position.moves) in VARIETY):
        return []

    def stands(move: Square) -> bool:
        after = forcing.grid.play(node, move)
        return move in tried or not search.search(after, REFUTATION_NODES).proved

    listed = enumerate(quiet.shortlist(position, node[2], chance, LONG_LIST))
    ranked = [at for rank, at in listed if rank < SHORTLIST or at in tried]
    ranked.sort(key=lambda move: quiet.score(position.play(move)), reverse=True)
    count = len(VARIETY.get(len(position.moves), (1,)))
    if count == 1 and ranked[:1] == [best] and best in tried and value is Value.UNKNOWN:
        return []  # To prove it safe once more can take most of a second.
    safe, spare = tee(forcing.safe_among(node, ranked))  # Only as many as are needed.
    standing = list(islice(filter(stands, safe), count))
    return list(islice(spare, count)) if value is Value.LOSS and not standing else standing


class _Turn:
    """One move of a level below Master."""

    def __init__(
        self, position: Position, settings: LevelSettings, chance: Random, forcing: Forcing
    ) -> None:
        self._position = position
        self._settings = settings
        self._chance = chance
        self._forcing, self._grid, self._budget = forcing, forcing.grid, forcing.budget
        self._node = self._grid.node(position)

    def choice(self) -> Choice:
        sight = self._settings.sight
        return self._by_lookahead(sight) if isinstance(sight, Lookahead) else self._by_rows(sight)

    def _by_rows(self, sight: NoticeChances) -> Choice:
        """A row that it overlooks counts for nothing: it neither seeks nor shuns that square."""
        position, me = self._position, self._position.to_move
        if wins := noticed(position, me, sight.wins, self._chance):
            return Choice(wins[0], Value.WIN)
        blocks = mask_of(noticed(position, 1 - me, sight.blocks, self._chance))
        return Choice(self._ranked(blocks or self._node[2])[0], Value.UNKNOWN)

    def _by_lookahead(self, sight: Lookahead) -> Choice:
        if line := self._attack(sight):
            return Choice(line[0], Value.WIN)
        moves, is_lost = self._sure_defences(sight.sure)
        if is_lost or not several(moves):
            return Choice(self._ranked(moves)[0], Value.LOSS if is_lost else Value.UNKNOWN)
        on_guard = self._chance.random() < sight.guard_chance * openness_of(self._position)
        ranked = self._ranked(moves, guards_planes=on_guard)
        choice = Choice(ranked[0], Value.UNKNOWN)
        with self._budget.limited(DEFENCE_NODES):
            for better in self._ever_safer(sight, ranked, on_guard):
                choice = better
        return choice

    def _attack(self, sight: Lookahead) -> Line:
        forcing, node = self._forcing, self._node
        line: Line = ()
        with self._budget.limited(SURE_NODES):
            line = forcing.shortest(node, sight.sure)
        with self._budget.limited(ATTACK_NODES):
            length = 0 if line else length_seen(sight, forcing, node, self._chance)
            if length > sight.sure:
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

    def _ever_safer(
        self, sight: Lookahead, ranked: list[Square], on_guard: bool
    ) -> Iterator[Choice]:
        """Choices, each to be preferred to the last. It may be cut short."""
        forcing, node = self._forcing, self._node
        length = ANY_LENGTH if on_guard else length_seen(sight, forcing, passed(node), self._chance)
        if length == sight.sure:
            return
        safety = SafetyCheck(forcing, length)
        sound = safety.sound_among(node, ranked)
        if (first := next(sound, None)) is None:
            yield from self._ever_longer(ranked, range(sight.sure + 1, length + 1))
            return
        yield Choice(first, Value.UNKNOWN)
        if on_guard and sight.suspects_traps:
            risky = []
            for move in chain([first], sound):
                if not safety.allows_trap(node, move):
                    yield Choice(move, Value.UNKNOWN)
                    return
                risky.append(move)
                # Where every move allows a trap, no start must be able to count on one of them.
                if self._settings.opening_noise and len(self._position.moves) < 8:
                    yield Choice(self._chance.choice(risky), Value.UNKNOWN)

    def _ever_longer(self, ranked: list[Square], lengths: range) -> Iterator[Choice]:
        for length in lengths:
            move = next(self._forcing.safe_among(self._node, ranked, length), None)
            if move is None:
                yield Choice(ranked[0], Value.LOSS)
                return
            ranked = ranked[ranked.index(move) :]
            yield Choice(move, Value.UNKNOWN)

    def _ranked(self, moves: Mask, guards_planes: bool = False) -> list[Square]:
        """Best first. No noise or preference puts a useless square before a useful one."""
        settings, grid = self._settings, self._grid
        weights = scale_of(grid, own=(0, 4, 3, 1), opposing=(0, 4, 2, 1)).weights(self._node)
        dangers = plane_dangers(self._position) if guards_planes else [0.0] * len(weights)
        useful = grid.gaps(self._node[0] | self._node[1], moves)
        saved = grid.threat_moves(self._node) if settings.saves_threats else 0
        preferred = preferred_squares(settings.preference, self._position)
        is_early = settings.opening_noise and len(self._position.moves) < 4
        bonus, noise = (0, settings.opening_noise) if is_early else (settings.bonus, settings.noise)

        def appeal(move: Square) -> tuple[int, int, float]:
            extra = bonus * (move in preferred) + noise * self._chance.random()
            return useful >> move & 1, ~saved >> move & 1, weights[move] + dangers[move] + extra

        return sorted(squares_in(moves), key=appeal, reverse=True)
