"""A player's medals, and their rating on one board. Both are worked out from the kept games."""

from functools import cache
from itertools import takewhile

from ..logic.engine.values import Value
from ..logic.rating import FIRST_RATING, levels_on, ratings_after, strengths_on
from ..logic.rules.board import BOARDS, Board
from ..logic.rules.level import Level
from ..logic.rules.position import Position
from ..storage.db.game_history import GameHistory, UnaidedResult
from ..storage.db.game_rows import Person, Result

FEW_LOSSES = 3

Medals = dict[str, set[Level]]  # For each board's name, the opponents who have been beaten there.


def medals(history: GameHistory, person: Person) -> Medals:
    found: Medals = {name: set() for name in BOARDS}
    # Wins first, as only the engine can say whether a draw earns a medal.
    for unaided in sorted(
        history.unaided_results(person), key=lambda it: it.result is not Result.WON
    ):
        is_open = unaided.board in BOARDS and unaided.level not in found[unaided.board]
        if is_open and (unaided.result is Result.WON or _could_not_be_won(unaided)):
            found[unaided.board].add(unaided.level)
    return found


def draw_earns_medal(board: Board, opened: bool) -> bool:
    """Where no win can be forced. An extra piece never hurts, so only the opener can have one."""
    return not opened or _is_drawn(board)


def _could_not_be_won(unaided: UnaidedResult) -> bool:
    board = BOARDS[unaided.board]
    if board.has_free_square and unaided.free not in board.squares:
        return not unaided.opened  # Format 1 did not keep the free square.
    return draw_earns_medal(
        board if unaided.free is None else board.with_free(unaided.free), unaided.opened
    )


@cache
def _is_drawn(board: Board) -> bool:
    # Most starts have no use for it.
    from ..logic.engine.analysis import VALUE_ONLY, analyse
    from ..logic.engine.search.small_boards import is_small

    return is_small(board) and analyse(Position(board), VALUE_ONLY).value is Value.DRAW


class BoardRecord:
    """One player's, as it is now: make a new one after a game."""

    def __init__(self, history: GameHistory, person: Person, board: Board) -> None:
        self.board = BOARDS[board.name]
        self.medals = medals(history, person)[board.name]
        self.games = history.rated_games(person, board)
        self.strengths = strengths_on(board)
        self.ratings = ratings_after(self.games, self.strengths)

    @property
    def rating(self) -> int:
        return self.ratings[-1] if self.ratings else FIRST_RATING

    @property
    def levels(self) -> list[Level]:
        """Those that the board offers, and any other whose medal has been won."""
        return [it for it in Level if it in self.medals or it in levels_on(self.board)]

    def next_above(self, level: Level) -> Level | None:
        """The nearest whose medal is still to be won."""
        unbeaten = (it for it in self.levels if it not in self.medals)
        return next((it for it in unbeaten if it.rung > level.rung), None)

    def easier_after_losses(self, level: Level) -> Level | None:
        """The next one down, after every few games in a row that were lost to this one."""
        losses = self.losses_in_a_row(level)
        below = [it for it in self.levels if it.rung < level.rung]
        return below[-1] if below and losses and losses % FEW_LOSSES == 0 else None

    def losses_in_a_row(self, level: Level) -> int:
        latest_first = reversed(self.games)
        return len(list(takewhile(lambda it: it.level is level and not it.points, latest_first)))
