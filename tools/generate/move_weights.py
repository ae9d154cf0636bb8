"""Fit Master's weights, and the scores of its openings, to 4x4x4 games against a mixed field.

It starts from no weights at all. Each round plays games as second player, backs the results up
through all the positions met so far, and fits the weights to them by least squares. A position
that came up often also keeps a score of its own.

With `--openings` it keeps the weights that ship, and goes on from the scores that ship.
"""

import argparse
import json
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import product
from math import sqrt
from operator import mul
from pathlib import Path
from random import Random
from statistics import fmean

from game.logic.engine.budget import Budget
from game.logic.engine.opponents.move_choice import VARIETY
from game.logic.engine.search.bitboard import grid_of, squares_in
from game.logic.engine.search.forcing import DelayingThreats, Forcing
from game.logic.engine.search.proof_search import ProofSearch
from game.logic.engine.search.quiet_move_scores import (
    CROWD,
    LONG_LIST,
    OPENING,
    SHORTLIST,
    WEIGHTS_FILE,
    QuietMoveScores,
    fitted_tables,
    stage_of,
)
from game.logic.rules.board import BOARDS, Square
from game.logic.rules.position import Position
from game.logic.rules.symmetry import Key, Symmetry, canonical_key, canonical_views
from tools.bench.sparring import FIELD, Player

CUBE = BOARDS["4x4x4"]
GRID = grid_of(CUBE)
SHARES = {"simple_strong": 16, "expert": 2, "11": 1, "intermediate": 1}  # Most for the hardest.
OPENERS = [FIELD[name] for name, share in SHARES.items() for _ in range(share)]
# A shorter attack than Master's, and a long game counts as drawn, to leave time for more games.
ATTACK_NODES = 25_000
LONGEST_GAME = 40
OFTEN = 3  # A position of the opening that is met so many times keeps a score of its own.
FAMILIAR = 12  # A turn of the opening that is met so many times gets the long list of moves.
TRUST = 1.5  # The estimate of a position counts as much as so many games from it.
MOST_GAMES = 4  # No position counts for more in the fit, or the first moves would drown the rest.
RIDGE = 20.0
NOISE = 0.25  # Added to the scores at a turn that comes up often, so that other moves get tried.


@dataclass(eq=False)
class Defence:
    """A position after one of Master's quiet moves."""

    position: Position
    features: list[float]
    sequels: Counter["Turn | float"] = field(default_factory=Counter)  # Or the game's points.
    games: int = 0
    estimate: float = 0  # Before any game.
    result: float = 0  # By the games alone.

    @property
    def value(self) -> float:
        return (TRUST * self.estimate + self.games * self.result) / (TRUST + self.games)

    @property
    def is_kept(self) -> bool:
        return len(self.position.moves) <= OPENING and self.games >= OFTEN

    @property
    def score(self) -> float:
        """What Master will know of its value."""
        return self.value if self.is_kept else self.estimate

    def back_up(self) -> None:
        if self.sequels:
            values = [it.value if isinstance(it, Turn) else it for it in self.sequels]
            self.games, self.result = self.sequels.total(), fmean(values, self.sequels.values())


@dataclass(eq=False)
class Turn:
    """A position in which Master has a choice."""

    shortlist: dict[Square, Defence]  # The moves are those of its canonical view.
    variety: int  # How many of the best it picks from.
    visits: int = 0

    @property
    def value(self) -> float:
        best = sorted(self.shortlist.values(), key=lambda it: it.score)[-self.variety :]
        return fmean(min(1, max(0, defence.value)) for defence in best)


class Fitter:
    def __init__(self, seed: int) -> None:
        self._chance = Random(seed)
        self._forcing = Forcing(GRID, Budget())
        self._scores = QuietMoveScores(self._forcing)
        planes = (f"planes {own}:{other}" for own, other in product(range(CROWD + 1), repeat=2))
        self._names = list(dict.fromkeys([*self._scores.features(Position(CUBE, (0,))), *planes]))
        self._turns: dict[Key, Turn | None] = {}  # None where Master finds a win.
        self._defences: dict[Key, Defence] = {}
        self._weights: dict[str, list[float]] = defaultdict(list)

    def play(self, opener: Player) -> float:
        """One more game to learn from. Gives Master's points."""
        path: list[tuple[Turn, Defence]] = []
        points = self._play(opener, path)
        sequel: Turn | float = points
        for turn, defence in reversed(path):
            defence.sequels[sequel] += 1
            defence.back_up()
            sequel = turn
        return points

    def fit(self) -> None:
        """From the last stage to the first, as the results of each rest on the later ones."""
        stages: dict[str, list[Defence]] = defaultdict(list)
        for defence in sorted(self._defences.values(), key=lambda it: -len(it.position.moves)):
            stages[stage_of(defence.position)].append(defence)
        for stage, defences in stages.items():
            tried = [it for it in defences if it.games]
            for defence in tried:
                defence.back_up()
            self._weights[stage] = least_squares(
                [it.features for it in tried],
                [it.result for it in tried],
                [min(MOST_GAMES, it.games) for it in tried],
            )
            for defence in defences:
                self._estimate(defence)

    def tables(self) -> dict[str, dict[str, float]]:
        """As `quiet_move_scores` reads them."""
        tables = {
            stage: {name: round(it, 4) for name, it in zip(self._names, weights, strict=False)}
            for stage, weights in sorted(self._weights.items())
        }
        tables[CUBE.name] = {
            f"{key:x}": round(it.value, 2)
            for key, it in sorted(self._defences.items())
            if it.is_kept
        }
        return tables

    def _play(self, opener: Player, path: list[tuple[Turn, Defence]]) -> float:
        position = Position(CUBE)
        while len(position.moves) < LONGEST_GAME:
            position = position.play(opener(position, self._chance))
            node = GRID.node(position)
            if position.is_over:
                return 0
            if self._forcing.any_win(node):
                return 1
            if blocks := GRID.blocks(node):
                position = position.play(squares_in(blocks)[0])
                continue
            key, views = canonical_views(position)
            view = self._chance.choice(views)
            if key not in self._turns:
                self._turns[key] = self._new_turn(position, view)
            if (turn := self._turns[key]) is None:
                return 1
            turn.visits += 1
            if turn.visits == FAMILIAR and len(position.moves) < OPENING:
                turn.shortlist = self._shortlist(position, view, LONG_LIST)
            if (move := self._explored(turn)) is not None:
                path.append((turn, turn.shortlist[move]))
                position = position.play(view.index(move))
            elif (threat := self._saving_threat(position)) is not None:
                position = position.play(threat)
            else:
                return 0
        return 0.5

    def _new_turn(self, position: Position, view: Symmetry) -> Turn | None:
        if ProofSearch(self._forcing).search(GRID.node(position), ATTACK_NODES).proved:
            return None
        variety = len(VARIETY.get(len(position.moves), (1,)))
        return Turn(self._shortlist(position, view, SHORTLIST), variety)

    def _shortlist(self, position: Position, view: Symmetry, length: int) -> dict[Square, Defence]:
        moves = self._scores.shortlist(position, GRID.node(position)[2], self._chance, length)
        return {view[move]: self._defence(position.play(move)) for move in moves}

    def _defence(self, after: Position) -> Defence:
        key = canonical_key(after)
        if key not in self._defences:
            features = self._scores.features(after)
            self._defences[key] = Defence(after, [features.get(name, 0) for name in self._names])
            self._estimate(self._defences[key])
        return self._defences[key]

    def _estimate(self, defence: Defence) -> None:
        weights = self._weights[stage_of(defence.position)]
        defence.estimate = sum(map(mul, weights, defence.features))

    def _explored(self, turn: Turn) -> Square | None:
        """Master's choice, but for some noise. None if no quiet move is safe.

        No move is dropped for a win by quiet moves: the best traps often have one, which the
        field does not find.
        """
        defences = turn.shortlist
        noise = NOISE if any(defence.is_kept for defence in defences.values()) else NOISE / 5
        scores = {
            move: defence.score + self._chance.gauss(0, noise / sqrt(1 + defence.games))
            for move, defence in defences.items()
        }
        best = sorted(scores, key=scores.__getitem__, reverse=True)[: turn.variety]
        return self._chance.choice(best) if best else None

    def _saving_threat(self, position: Position) -> Square | None:
        node, delays = GRID.node(position), DelayingThreats(self._forcing)
        threats = squares_in(GRID.threat_moves(node))
        return next((move for move in threats if delays.escapes(node, move, delays=1)), None)


class OpeningFitter(Fitter):
    """Starts from what Master knows today, and changes only the scores of the openings."""

    def fit(self) -> None:
        for defence in sorted(self._defences.values(), key=lambda it: -len(it.position.moves)):
            defence.back_up()

    def tables(self) -> dict[str, dict[str, float]]:
        shipped = fitted_tables()
        scores = shipped.get(CUBE.name, {}) | super().tables()[CUBE.name]
        return shipped | {CUBE.name: scores}

    def _defence(self, after: Position) -> Defence:
        key = canonical_key(after)
        if key not in self._defences:
            self._defences[key] = Defence(after, [], estimate=self._scores.score(after))
        return self._defences[key]


def least_squares(rows: list[list[float]], targets: list[float], counts: list[int]) -> list[float]:
    """Ridge regression, in which each row stands so many times. The first weight is left free."""
    columns = [*zip(*rows, strict=True), tuple(targets)]
    counted = [list(map(mul, column, counts)) for column in columns[:-1]]
    system = [[float(sum(map(mul, one, other))) for other in columns] for one in counted]
    for index, equation in enumerate(system[1:], start=1):
        equation[index] += RIDGE
    for index, pivot in enumerate(system):
        for equation in system:
            if equation is not pivot:
                factor = equation[index] / pivot[index]
                equation[:] = [it - factor * by for it, by in zip(equation, pivot, strict=True)]
    return [equation[-1] / equation[index] for index, equation in enumerate(system)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=28)
    parser.add_argument("--games", type=int, default=500, help="in a round")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--openings", action="store_true", help="go on with their scores alone")
    parser.add_argument("--output", type=Path, default=WEIGHTS_FILE, help="written every round")
    arguments = parser.parse_args()
    fitter = (OpeningFitter if arguments.openings else Fitter)(arguments.seed)
    for number in range(1, arguments.rounds + 1):
        games = range(arguments.games)
        share = fmean(fitter.play(OPENERS[game % len(OPENERS)]) for game in games)
        fitter.fit()
        arguments.output.write_text(json.dumps(fitter.tables(), indent=0) + "\n", encoding="ascii")
        print(f"Round {number}: {share:.0%} of the points", flush=True)


if __name__ == "__main__":
    main()
