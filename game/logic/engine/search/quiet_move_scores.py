"""How well a quiet move on a large board is likely to score. An estimate, never a proof.

`python -m tools.generate.move_weights` fits the figures to games against a mixed field.
"""

import json
from collections.abc import Iterator
from functools import cache
from itertools import islice
from math import log
from random import Random

from .... import ASSETS
from ...rules.board import Square
from ...rules.planes import planes_of
from ...rules.position import Position
from ...rules.symmetry import Symmetry, canonical_key, canonical_views
from .bitboard import Mask, Node, passed, squares_in
from .forcing import Forcing
from .proof_search import SIGHT
from .quick_forcing import CAREFUL, HASTY, HastyForcing
from .square_weights import scale_of

WEIGHTS_FILE = ASSETS / "move_weights.json"
SHORTLIST = 8
LONG_LIST = 20  # For an opening that comes up often, where games can find the good light moves.
OPENING = 16  # The most moves in a position that has a score of its own.
CROWD = 3  # More pieces of one side in a plane make no further difference.

Features = dict[str, float]


class QuietMoveScores:
    def __init__(self, forcing: Forcing) -> None:
        self._grid = forcing.grid
        self._hasty, self._careful = HastyForcing(forcing, HASTY), HastyForcing(forcing, CAREFUL)
        self._scale = scale_of(self._grid, own=(0, 0, 6, 3), opposing=(0, 5, 2, 0))

    def shortlist(
        self, position: Position, moves: Mask, chance: Random, length: int = SHORTLIST
    ) -> Iterator[Square]:
        """The heaviest quiet moves that look safe. Chance picks one of a move's mirror images."""
        node, (_, views) = self._grid.node(position), canonical_views(position)
        ranked = self._ranked_quiet(node, moves, chance.choice(views))
        kinds = {min(view[move] for view in views): move for move in ranked}
        return islice(self._careful.safe_among(node, kinds.values(), SIGHT), length)

    def score(self, after: Position) -> float:
        """The share of the points that the side which has just moved can expect."""
        if (score := tried_score(after)) is not None:
            return score
        weights = fitted_tables().get(stage_of(after), {})
        return sum(weights.get(name, 0) * value for name, value in self.features(after).items())

    def features(self, after: Position) -> Features:
        """Own pieces are those of the side which has just moved."""
        grid, node, (_, views) = self._grid, self._grid.node(after), canonical_views(after)
        pieces = after.moves[-1::-2], after.moves[-2::-2]
        features: Features = {"constant": 1}
        for side, planes, squares in zip(("own", "other"), passed(node), pieces, strict=False):
            features[f"{side} rows met"] = sum(len(after.board.rows_through[at]) for at in squares)
            for lack in (2, 3, 4):
                rows = planes >> (lack - 1) * grid.width & grid.ones
                features[f"{side} rows lacking {lack}"] = rows.bit_count()
        for plane in planes_of(after.board):
            own, other = (min(len(set(side).intersection(plane.squares)), CROWD) for side in pieces)
            features[f"planes {own}:{other}"] = features.get(f"planes {own}:{other}", 0) + 1
        return features | self._outlook(node, views[0])

    def _outlook(self, node: Node, view: Symmetry) -> Features:
        """The choice at each of the next turns, if each side takes its heaviest safe quiet move."""
        features: Features = {}
        for turn in ("reply", "answer", "second reply"):
            safe, weights = self._hasty.safe(node, SIGHT), self._scale.weights(node)
            quiet = self._ranked_quiet(node, node[2], view)
            allowed = [move for move in quiet if safe >> move & 1]
            features[f"{turn}: must defend"] = safe != node[2]
            features[f"{turn}: no safe move"] = not allowed
            features[f"{turn}: log of safe moves"] = log(1 + len(allowed))
            features[f"{turn}: heaviest"] = sum(weights[move] for move in quiet[:1])
            features[f"{turn}: heaviest safe"] = sum(weights[move] for move in allowed[:1])
            if not allowed:
                break
            node = self._grid.play(node, allowed[0])
        return features

    def _ranked_quiet(self, node: Node, moves: Mask, view: Symmetry) -> list[Square]:
        """Ties go by the canonical view, so that mirror images are judged alike."""
        weights, quiet = self._scale.weights(node), moves & ~self._grid.threat_moves(node)
        return sorted(squares_in(quiet), key=lambda move: (-weights[move], view[move]))


def tried_score(after: Position) -> float | None:
    """What a position scored in the games of the fit, if it came up often."""
    return fitted_tables().get(after.board.name, {}).get(f"{canonical_key(after):x}")


def stage_of(after: Position) -> str:
    """Each stage of a game has weights of its own."""
    return f"move {min(max(3, (len(after.moves) + 1) // 2), 6)}"


@cache
def fitted_tables() -> dict[str, dict[str, float]]:
    """Weights by stage, and scores of common positions by board. Without the file, all score 0."""
    try:
        tables = json.loads(WEIGHTS_FILE.read_bytes()).items()
        return {title: {key: float(table[key]) for key in table} for title, table in tables}
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return {}
