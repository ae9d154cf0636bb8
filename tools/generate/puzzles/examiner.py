"""What a position offers as a puzzle.

Every question has one true answer, and no search has a limit in nodes. So neither the order in
which the engine tries its moves, nor its speed, can change a puzzle.
"""

from collections.abc import Iterator
from itertools import islice

from game.logic.coach.puzzles import Puzzle, Task, Theme
from game.logic.engine.budget import Budget
from game.logic.engine.search.bitboard import Node, grid_of, mask_of, passed, several, squares_in
from game.logic.engine.search.exact_solver import Solver
from game.logic.engine.search.forcing import DelayingThreats
from game.logic.engine.values import own_moves
from game.logic.rules.board import Square
from game.logic.rules.planes import planes_of
from game.logic.rules.position import Position

UNSOLVED_BOARD = "4x4x4"
LONGEST = 6  # Of the forcing wins that are looked for.
LONGEST_QUIET = 4
MOST_WINNING_MOVES = 2
MOST_DEFENCES = 4
MOST_DELAYS = 6  # Squares on which the defender can make a threat.


def slope(position: Position) -> tuple[bool, ...]:
    """Whether the row that lacks one piece crosses the layers, the rows and the columns."""
    threats = position.threats(position.to_move) or position.threats(1 - position.to_move)
    if not threats:
        return ()
    first, second = map(position.board.coordinates, threats[min(threats)][0][:2])
    return tuple(a != b for a, b in zip(first, second, strict=True))


class Examiner:
    def __init__(self, position: Position, longest: int = LONGEST) -> None:
        self._longest = longest
        self._position, self._grid = position, grid_of(position.board)
        self._node = self._grid.node(position)
        self._solver = Solver(self._grid, Budget())
        self._forcing = self._solver.forcing
        self._delays = DelayingThreats(self._forcing)

    def candidate(self, with_quiet_wins: bool) -> Puzzle | None:
        """Quick to find, and still to be proved fit."""
        forcing = self._forcing_length(self._node)
        # On the cube a quiet win is slow to find, and rare unless threats win too, more slowly.
        if with_quiet_wins and (forcing or not self._grid.board.is_cube):
            for moves in range(3, min(LONGEST_QUIET + 1, forcing or LONGEST)):
                if self._solver.wins(self._node, moves):
                    return self.described(Task.WIN, moves)
        if forcing:
            return self.described(Task.WIN, forcing)
        return self.defence()

    def defence(self) -> Puzzle | None:
        """Where the defender has few threats to gain time with, and cannot win by them."""
        if self._grid.threat_moves(self._node).bit_count() > MOST_DELAYS:
            return None
        moves = self._forcing_length(passed(self._node))
        if not moves or self._forcing.win(self._node):
            return None
        return self.described(Task.DEFEND, moves)

    def first_step(self) -> Puzzle | None:
        """A row to complete or to block, which on a cube runs through the layers; or a split."""
        position = self._position
        own, opposing = position.threats(position.to_move), position.threats(1 - position.to_move)
        if not (own or opposing):
            return self.candidate(with_quiet_wins=False)
        rows = [row for rows in (own or opposing).values() for row in rows]
        if len(rows) > 1 or (position.board.is_cube and not slope(position)[0]):
            return None
        return self.described(Task.WIN if own else Task.DEFEND, 1)

    def described(self, task: Task, moves: int) -> Puzzle:
        attacker = self._node if task is Task.WIN else passed(self._node)
        return Puzzle(self._position, moves, task, self._themes(attacker, moves))

    def is_fit(self, puzzle: Puzzle) -> bool:
        return (
            self._is_fit_win(puzzle.wins_in) if puzzle.task is Task.WIN else self._is_fit_defence()
        )

    def is_sound(self, puzzle: Puzzle) -> bool:
        """Where no value is exact, a defence that ends the danger must also trap the attacker."""
        if puzzle.task is Task.WIN or self._grid.board.name != UNSOLVED_BOARD:
            return True
        answers = 0
        for move in self._defences():
            if not self._only_delays(move):
                if not self._delays.is_trapped(self._grid.play(self._node, move)):
                    return False
                answers += 1
            elif not answers:  # No quiet move holds.
                return False
        return 0 < answers <= MOST_DEFENCES

    def _is_fit_win(self, moves: int) -> bool:
        """No win is quicker, and few first moves are as quick."""
        node, solver = self._node, self._solver
        if moves == 1:
            return True
        if solver.wins(node, moves - 1):
            return False
        wins = (
            at for at in squares_in(node[2]) if solver.loses(self._grid.play(node, at), moves - 1)
        )
        return len(list(islice(wins, MOST_WINNING_MOVES + 1))) <= MOST_WINNING_MOVES

    def _is_fit_defence(self) -> bool:
        """Few moves hold, and one of them ends the danger."""
        node, grid = self._node, self._grid
        defences = list(islice(self._defences(), MOST_DEFENCES + 1))
        if len(defences) > MOST_DEFENCES or not any(map(self._ends_danger, defences)):
            return False
        # The judge knows the exact value where it can, and would refuse a defence that loses later.
        return grid.board.name == UNSOLVED_BOARD or not any(
            self._solver.wins(grid.play(node, at)) for at in defences
        )

    def _defences(self) -> Iterator[Square]:
        """The quiet ones first, as they are quicker to examine."""
        threats = self._grid.threat_moves(self._node)
        for move in squares_in(self._node[2] & ~threats) + squares_in(threats):
            if not self._delays.wins_by_force(self._grid.play(self._node, move)):
                yield move

    def _ends_danger(self, move: Square) -> bool:
        """A quiet move. On the narrowest boards nearly every move is a threat, so one may be."""
        is_quiet = not self._grid.threat_moves(self._node) >> move & 1
        return is_quiet or (self._grid.board.row_length == 3 and not self._only_delays(move))

    def _only_delays(self, move: Square) -> bool:
        after = self._grid.play(self._node, move)
        blocks = squares_in(self._grid.blocks(after))
        return bool(blocks and self._forcing.win(passed(self._grid.play(after, blocks[0]))))

    def _forcing_length(self, node: Node) -> int:
        forcing, longest = self._forcing, self._longest
        return own_moves(forcing.win(node, longest) and forcing.shortest(node, longest))

    def _themes(self, node: Node, moves: int) -> tuple[Theme, ...]:
        """Of a win in so many moves, the rarest last."""
        if moves <= 2:
            return ("split",) if moves == 2 else ()
        if not self._forcing.win(node, moves):  # Threats alone are too slow.
            return ("quiet-move",)
        themes = []
        if self._grid.board.is_cube:
            is_flat = self._wins_in_one_plane(node, moves)
            themes.append("one-plane" if is_flat else "across-planes")
        if not self._wins_unopposed(node, moves, set()):
            themes.append("counter-threat")
        return tuple(themes)

    def _wins_in_one_plane(self, node: Node, moves: int) -> bool:
        mine, theirs, empty = node
        for plane in planes_of(self._grid.board):
            outside = ~mask_of(plane.squares)
            rows = mask_of(bit for bit, row in enumerate(self._grid.row_masks) if not row & outside)
            if self._forcing.win((mine & rows, theirs, empty), moves):
                return True
        return False

    def _wins_unopposed(self, node: Node, moves: int, seen: set[Node]) -> bool:
        """By threats whose blocks make no threat in return."""
        grid = self._grid
        if moves < 2 or grid.blocks(node) or node in seen:
            return False
        seen.add(node)
        for move in squares_in(grid.threat_moves(node)):
            after = grid.play(node, move)
            blocks = grid.blocks(after)
            if several(blocks):
                return True
            if self._wins_unopposed(grid.play(after, blocks.bit_length() - 1), moves - 1, seen):
                return True
        return False
