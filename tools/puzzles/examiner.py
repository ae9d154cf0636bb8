"""What a position offers as a puzzle.

Every question has one true answer, and no search has a limit in nodes. So neither the order in
which the engine tries its moves, nor its speed, can change a puzzle.
"""

from itertools import islice

from game.logic.coach.puzzles import Puzzle, PuzzleTheme, Task
from game.logic.engine.bitboard import Node, grid_of, mask_of, passed, several, squares_in
from game.logic.engine.budget import Budget
from game.logic.engine.delaying_threats import DelayingThreats
from game.logic.engine.solver import Solver
from game.logic.engine.values import own_moves
from game.logic.rules.planes import planes_of
from game.logic.rules.position import Position

LONGEST = 6  # Of the forcing wins that are looked for.
LONGEST_QUIET = 4
MOST_WINNING_MOVES = 2
MOST_DEFENCES = 4
MOST_DELAYS = 6  # Squares on which the defender can make a threat.


class Examiner:
    def __init__(self, position: Position) -> None:
        self._position, self._grid = position, grid_of(position.board)
        self._node = self._grid.node(position)
        self._solver = Solver(self._grid, Budget())
        self._forcing = self._solver.forcing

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
        if moves := self._forcing_length(passed(self._node)):
            return self.described(Task.DEFEND, moves)
        return None

    def described(self, task: Task, moves: int) -> Puzzle:
        attacker = self._node if task is Task.WIN else passed(self._node)
        return Puzzle(self._position, moves, task, self._themes(attacker, moves))

    def is_fit(self, puzzle: Puzzle) -> bool:
        return (
            self._is_fit_win(puzzle.wins_in) if puzzle.task is Task.WIN else self._is_fit_defence()
        )

    def _is_fit_win(self, moves: int) -> bool:
        """No win is quicker, and few first moves are as quick."""
        node, solver = self._node, self._solver
        if solver.wins(node, moves - 1):
            return False
        wins = (
            at for at in squares_in(node[2]) if solver.loses(self._grid.play(node, at), moves - 1)
        )
        return len(list(islice(wins, MOST_WINNING_MOVES + 1))) <= MOST_WINNING_MOVES

    def _is_fit_defence(self) -> bool:
        """Few moves hold, one of them is quiet, and the defender has no forcing win of its own."""
        node, grid = self._node, self._grid
        threats = grid.threat_moves(node)
        if threats.bit_count() > MOST_DELAYS or self._forcing.win(node):
            return False
        wins_by_force = DelayingThreats(self._forcing).wins_by_force
        holds = (at for at in squares_in(node[2]) if not wins_by_force(grid.play(node, at)))
        defences = list(islice(holds, MOST_DEFENCES + 1))
        if len(defences) > MOST_DEFENCES or not mask_of(defences) & ~threats:
            return False
        # Off the cube the judge knows the exact value, and would refuse a defence that loses later.
        return grid.board.is_cube or not any(
            self._solver.wins(grid.play(node, at)) for at in defences
        )

    def _forcing_length(self, node: Node) -> int:
        return own_moves(self._forcing.win(node, LONGEST) and self._forcing.shortest(node, LONGEST))

    def _themes(self, node: Node, moves: int) -> tuple[PuzzleTheme, ...]:
        if moves == 2:
            return (PuzzleTheme.SPLIT,)
        if not self._forcing.win(node, moves):
            return (PuzzleTheme.QUIET_MOVE,)
        themes = []
        if self._grid.board.is_cube:
            is_flat = self._wins_in_one_plane(node, moves)
            themes.append(PuzzleTheme.ONE_PLANE if is_flat else PuzzleTheme.ACROSS_PLANES)
        if not self._wins_unopposed(node, moves, set()):
            themes.append(PuzzleTheme.COUNTER_THREAT)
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
