"""Where a player stands on one board: medals, rating, and whom to play next."""

from dataclasses import dataclass
from functools import cache

from ..logic.engine.values import Value
from ..logic.rating import (
    FIRST_RATING,
    ratings_after,
    strengths_on,
    suggested_neighbour,
    suited_level,
)
from ..logic.rules.board import BOARDS, Board
from ..logic.rules.level import Level
from ..logic.rules.position import Position
from ..storage.kept_game import Person, Result
from ..storage.ledger import Ledger
from ..storage.results import Feat


def medals(ledger: Ledger, person: Person) -> dict[str, set[Level]]:
    """For each board's name, the opponents who have been beaten there."""
    found: dict[str, set[Level]] = {name: set() for name in BOARDS}
    # Wins first, as only the engine can say whether a draw earns a medal.
    for feat in sorted(ledger.feats(person), key=lambda it: it.result is not Result.WON):
        is_open = feat.board in BOARDS and feat.level not in found[feat.board]
        if is_open and (feat.result is Result.WON or _could_not_be_won(feat)):
            found[feat.board].add(feat.level)
    return found


def _could_not_be_won(feat: Feat) -> bool:
    """An extra piece never hurts, so only the opener can have a sure win."""
    board = BOARDS[feat.board]
    if not feat.opened:
        return True
    if board.has_free_square and feat.free not in board.squares:
        return False
    return _is_drawn(board if feat.free is None else board.with_free(feat.free))


@cache
def _is_drawn(board: Board) -> bool:
    from ..logic.engine.analysis import VALUE_ONLY, analyse  # Most starts have no use for it.
    from ..logic.engine.small_boards import is_small

    return is_small(board) and analyse(Position(board), VALUE_ONLY).value is Value.DRAW


class Standing:
    """As it is now: make a new one after a game."""

    def __init__(self, ledger: Ledger, person: Person, board: Board) -> None:
        self.board = BOARDS[board.name]
        self.medals = medals(ledger, person)[board.name]
        self.games = ledger.rated_games(person, board)
        self.strengths = strengths_on(board)
        self.ratings = ratings_after(self.games, self.strengths)

    @property
    def rating(self) -> int:
        return self.ratings[-1] if self.ratings else FIRST_RATING

    @property
    def suggestion(self) -> Level | None:
        """A neighbour on the ladder, after a clear run of wins or losses."""
        return suggested_neighbour(self.games)

    @property
    def next_level(self) -> Level:
        """The one that suits the rating; but whoever has just won is never sent back down."""
        if self.suggestion:
            return self.suggestion
        suited = suited_level(self.rating, self.strengths)
        last = self.games[-1] if self.games else None
        if last is None or not last.points or last.level not in self.medals:
            return suited
        above = Level(str(min(last.level.rung + 1, len(Level))))
        return last.level if above in self.medals and suited.rung < above.rung else above


@dataclass(frozen=True, slots=True)
class Reward:
    """What a game against the computer has just earned."""

    has_medal: bool  # A new one.
    rating: int
    gain: int
    next_level: Level
    is_after_a_run: bool

    @classmethod
    def between(cls, before: Standing, after: Standing) -> "Reward":
        is_rated = len(after.games) > len(before.games)
        return cls(
            after.medals > before.medals,
            after.rating,
            after.rating - before.rating,
            after.next_level,
            is_rated and after.suggestion is not None,
        )
