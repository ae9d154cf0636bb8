"""What the coach can prove about a position, and the moves that show it."""

from functools import cached_property

from ..rules.board import Square
from ..rules.level import Level
from ..rules.position import Position
from .bitboard import grid_of, passed
from .budget import Budget, ShouldStop, never
from .cube_book import book_moves, book_value
from .deadline import Deadline
from .exact import exact_value, is_small
from .forcing import Forcing, Line
from .players import choose
from .traps import Traps
from .values import Choice, Value


class Outlook:
    """All from the view of the side to move. Nothing is searched until it is asked for."""

    def __init__(
        self, position: Position, should_stop: ShouldStop = never, traps: Traps | None = None
    ) -> None:
        self.position = position
        self._should_stop = should_stop
        self._grid = grid_of(position.board)
        self._node = self._grid.node(position)
        self._traps = traps or Traps(Forcing(self._grid, Budget(should_stop)))

    def after(self, move: Square) -> "Outlook":
        """The opponent's outlook, which shares what has been searched."""
        return Outlook(self.position.play(move), self._should_stop, self._traps)

    @cached_property
    def value(self) -> Value:
        """Exact on the small boards. On 4x4x4, what wins by force and the book prove."""
        position = self.position
        if position.winning_rows:
            return Value.LOSS
        if not (position.possible_rows(0) or position.possible_rows(1)):
            return Value.DRAW
        if is_small(position.board):
            return exact_value(position, self._should_stop)
        if self.wins_by_force:
            return Value.WIN
        return Value.LOSS if self.trapped else book_value(position)

    @cached_property
    def forcing_win(self) -> Line:
        return self._traps.shortest_win(self._node)

    @cached_property
    def danger(self) -> Line:
        """The forcing win that the opponent would have if it were on turn."""
        return self._traps.shortest_win(passed(self._node))

    @property
    def wins_by_force(self) -> bool:
        return not self.position.is_over and self._traps.wins_by_force(self._node)

    @property
    def trapped(self) -> bool:
        return self._traps.trapped(self._node)

    @cached_property
    def winning_line(self) -> Line:
        """A quickest win, on 4x4x4 among those by force, with both sides' moves; () if none."""
        if not is_small(self.position.board):
            return self._traps.line_by_force(self._node) if self.wins_by_force else ()
        if self.value is not Value.WIN:
            return ()
        return Deadline(self._grid, self._traps.budget).quickest_win(self._node)

    @cached_property
    def choice(self) -> Choice:
        """With no winning line: Master's move and all that is proved, or a plainer defence."""
        if proved := book_moves(self.position):
            return Choice(proved[0], Value.WIN)
        master = choose(self.position, Level.MASTER, 0, self._should_stop)
        value = master.value if self.value is Value.UNKNOWN else self.value
        moves = (master.move, *self.danger, *self.position.empty_squares)
        if value is Value.DRAW and self.danger:
            return Choice(next(filter(self._holds_quietly, moves), master.move), value)
        # Master's search is capped, and may miss that a threat only puts the loss off.
        move = master.move if self.trapped else next(filter(self.is_safe, moves))
        return Choice(move, Value.WIN if self.after(move).value is Value.LOSS else value)

    @property
    def best_line(self) -> Line:
        return self.winning_line or (self.choice.move,)

    def is_safe(self, move: Square) -> bool:
        """Whether this move leaves the opponent no win by force."""
        return not self.after(move).wins_by_force

    def keeps_forcing(self, move: Square) -> bool:
        """Whether this move, which completes no row, is the start of a forcing win."""
        after = self.after(move)
        threats = after.position.threats(self.position.to_move)
        if not threats or after.position.threats(after.position.to_move):
            return False
        return bool(after.after(min(threats)).forcing_win)

    def _holds_quietly(self, move: Square) -> bool:
        threatens = self._grid.threat_moves(self._node) >> move & 1
        return not threatens and self.after(move).value is Value.DRAW
