"""What the coach can prove about a position, and the moves that show it."""

from functools import cached_property

from .budget import Budget
from .deadline import Deadline
from .exact import exact_value, is_small
from .forcing import ANY_LENGTH, Forcing, Line, own_moves
from .levels import Choice, Level, ShouldStop, Value
from .planes import Node, grid_of, passed, several, squares_in
from .players import choose
from .position import Position
from .proof import book_value
from .rules import Square


class Outlook:
    """All from the view of the side to move. Nothing is searched until it is asked for."""

    def __init__(self, position: Position, should_stop: ShouldStop) -> None:
        self.position = position
        self._should_stop = should_stop
        self._grid = grid_of(position.board)
        self._node = self._grid.node(position)
        self._forcing = Forcing(self._grid, Budget(should_stop))
        self._trapped_nodes: dict[Node, bool] = {}

    @cached_property
    def value(self) -> Value:
        """Exact on the small boards. On 4x4x4, what forcing sequences and the book prove."""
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
        return self._shortest(self._node)

    @cached_property
    def danger(self) -> Line:
        """The forcing win that the opponent would have if it were on turn."""
        return self._shortest(passed(self._node))

    @cached_property
    def wins_by_force(self) -> bool:
        """There is a forcing win, at once or when the opponent has run out of threats."""
        return not self.position.is_over and self._wins_by_force(self._node)

    @property
    def trapped(self) -> bool:
        """Every move allows a forcing win, or is a threat that only puts it off."""
        return self._trapped(self._node)

    @cached_property
    def winning_line(self) -> Line:
        """A quickest win, on 4x4x4 among those by force, with both sides' moves; () if none."""
        if not is_small(self.position.board):
            return self._line_by_force(self._node) if self.wins_by_force else ()
        if self.value is not Value.WIN:
            return ()
        return Deadline(self._grid, self._forcing.budget).quickest_win(self._node)

    @cached_property
    def choice(self) -> Choice:
        """Master's move with all that is proved, unless a plainer move defends as well."""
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

    def after(self, move: Square) -> "Outlook":
        return Outlook(self.position.play(move), self._should_stop)

    def is_safe(self, move: Square) -> bool:
        """Whether this move leaves the opponent no win by force."""
        return not self._wins_by_force(self._grid.play(self._node, move))

    def keeps_forcing(self, move: Square) -> bool:
        """Whether this move, which completes no row, is the start of a forcing win."""
        after = self._grid.play(self._node, move)
        blocks = self._grid.blocks(after)
        if not blocks or self._grid.wins(after):
            return False
        return bool(self._forcing.win(self._grid.play(after, blocks.bit_length() - 1)))

    def _holds_quietly(self, move: Square) -> bool:
        threatens = self._grid.threat_moves(self._node) >> move & 1
        return not threatens and self.after(move).value is Value.DRAW

    def _shortest(self, node: Node) -> Line:
        line = self._forcing.win(node, ANY_LENGTH)
        return line and self._forcing.shortest(node, own_moves(line))

    def _wins_by_force(self, node: Node) -> bool:
        if self._forcing.win(node):
            return True
        blocks = self._grid.blocks(node)
        if not blocks or several(blocks):
            return False
        return self._trapped(self._grid.play(node, blocks.bit_length() - 1))

    def _trapped(self, node: Node) -> bool:
        grid = self._grid
        if not node[2] or self._forcing.win(node):
            return False
        if node not in self._trapped_nodes:
            safe = self._forcing.safe(node)
            self._trapped_nodes[node] = not safe & ~grid.threat_moves(node) and all(
                self._wins_by_force(grid.play(node, threat)) for threat in squares_in(safe)
            )
        return self._trapped_nodes[node]

    def _line_by_force(self, node: Node) -> Line:
        """With no forcing win yet: block, let the opponent try the obvious defence, and go on."""
        if line := self._shortest(node):
            return line
        block = self._grid.blocks(node).bit_length() - 1
        after = self._grid.play(node, block)
        attempt, *_ = self._shortest(passed(after)) or squares_in(after[2])
        return block, attempt, *self._line_by_force(self._grid.play(after, attempt))
