"""Write the course from games against Master, and make its moves those of the cube's book.

Of the moves that are proved to win, it takes the one after which trial games meet fewest positions
that are still to be learnt. Run it again after any change to Master's defence or to the book.
"""

import argparse
import shelve
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, MutableMapping
from pathlib import Path
from random import Random

from game.logic.coach.course import COURSE_FILE
from game.logic.coach.course_judge_and_traps import CUBE, evident_move, short_win
from game.logic.engine.analysis import VALUE_ONLY, Engine, Limit
from game.logic.engine.books import book_moves, book_of, book_path, encode
from game.logic.engine.opponents.move_choice import choose
from game.logic.engine.proof_store import forget_proofs, proofs_of
from game.logic.engine.values import Value, own_moves
from game.logic.rules.board import Square
from game.logic.rules.level import Level
from game.logic.rules.notation import format_position
from game.logic.rules.position import Position
from game.logic.rules.symmetry import Key, canonical_key, canonical_views, symmetries
from tools.generate.cube_book import Prover

HEADING = "# The lines of the course, the likeliest first. Made by tools.generate.course."
COVERED = 0.93  # The share of the games against Master that the lines must see to their end.
# By the moves made so far: the nodes in which to find winning moves, and trial games for each.
EFFORT = {2: (12_000_000, 24), 4: (4_000_000, 12), 6: (1_000_000, 4)}
LATER_EFFORT = 400_000, 2
MOVES_TRIED, WINS_COMPARED = 24, 8
LONG_WIN = 7  # From this length, a quiet move may leave less to learn than the forcing win.
QUICK_PROOF = Limit(search=300_000, any_move=True)

Player = Callable[[Position], Square | None]


def in_canonical_view(position: Position, move: Square) -> Square:
    return canonical_views(position)[1][0][move]


def from_canonical_view(position: Position, move: Square) -> Square:
    """Of its mirror images the least, so that lines which begin alike are written alike."""
    return min(view.index(move) for view in canonical_views(position)[1])


def to_learn(line: Position) -> set[Key]:
    turns = (line.after(count) for count in range(0, len(line.moves), 2))
    return {canonical_key(turn) for turn in turns if evident_move(turn) is None}


def played_out(position: Position, opener: Player, defender: Player) -> Position | None:
    """As far as a short win. None if the opener has no move."""
    while position.to_move or not short_win(position):
        move = defender(position) if position.to_move else evident_move(position)
        if move is None and (move := opener(position)) is None:
            return None
        position = position.play(from_canonical_view(position, in_canonical_view(position, move)))
    return position


class Planner:
    def __init__(self, prover: Prover, taught: MutableMapping[str, Square], seed: int) -> None:
        self._prover, self._taught, self._chance = prover, taught, Random(seed)
        self._engine = Engine(CUBE, sys.maxsize)  # It keeps its store when Master's is forgotten.
        self._defences: defaultdict[Key, list[Square]] = defaultdict(list)
        self._is_main_line = False

    def games(self, start: Position, count: int, is_main_line: bool) -> Counter[Position]:
        self._is_main_line = is_main_line
        defender = self._known_defence if is_main_line else self._defence
        lines = (played_out(start, self._teach, defender) for _ in range(count))
        return Counter(filter(None, lines))

    def _defence(self, position: Position) -> Square:
        """Master's, with the cube turned at random, as its searches depend on that."""
        if blocks := position.threats(0):
            return min(blocks)
        view = self._chance.choice(symmetries(CUBE))
        turned = Position(CUBE, tuple(view[move] for move in position.moves))
        forget_proofs()
        proofs_of(CUBE).add(turned.moves, Value.LOSS, 0)  # As the book will tell it.
        move = view.index(choose(turned, Level.MASTER, self._chance.getrandbits(32)).move)
        self._defences[canonical_key(position)].append(in_canonical_view(position, move))
        return move

    def _known_defence(self, position: Position) -> Square:
        """After a few games through a position, one of the moves that Master made in them."""
        known = self._defences[canonical_key(position)]
        if len(known) < (1 if self._is_main_line else {3: 12, 5: 6}.get(len(position.moves), 2)):
            return self._defence(position)
        return from_canonical_view(position, self._chance.choice(known))

    def _teach(self, position: Position) -> Square | None:
        key = str(canonical_key(position))
        if key not in self._taught:
            nodes, trials = EFFORT.get(len(position.moves), LATER_EFFORT)
            if self._is_main_line:
                nodes, trials = min(nodes, EFFORT[6][0]), 1
            wins = list(dict.fromkeys(self._winning_moves(position, nodes)))[:WINS_COMPARED]
            loads = {move: self._load(position.play(move), trials) for move in wins[1:] and wins}
            ranked = sorted(loads, key=loads.__getitem__) or wins
            if (move := next((it for it in ranked if self._holds(position, it)), None)) is None:
                return None
            self._taught[key] = in_canonical_view(position, move)
            print(len(self._taught), format_position(position), list(loads.values()), flush=True)
        return from_canonical_view(position, self._taught[key])

    def _holds(self, position: Position, move: Square) -> bool:
        is_forcing = move in self._engine.forcing_win(position)[:1]
        return is_forcing or self._prover.adopt(position, move)

    def _winning_moves(self, position: Position, nodes: int) -> Iterator[Square]:
        """In the order in which they are proved."""
        engine = self._engine
        if (plain := self._plain_move(position)) is not None:
            yield from_canonical_view(position, in_canonical_view(position, plain))
        if not position.moves or 0 < own_moves(engine.forcing_win(position)) < LONG_WIN:
            return
        moves = (in_canonical_view(position, move) for move in engine.by_promise(position))
        kinds = dict.fromkeys(from_canonical_view(position, move) for move in moves)
        tries = [position.play(move) for move in kinds][:MOVES_TRIED]
        for after in tries:
            engine.analyse(after, VALUE_ONLY)
        for after in engine.work_on(tries, engine.nodes_left - nodes):
            if engine.known_value(after) is Value.LOSS:
                yield after.moves[-1]

    def _plain_move(self, position: Position) -> Square | None:
        """For trial games: the first winning move that comes to hand."""
        if (taught := self._taught.get(str(canonical_key(position)))) is not None:
            return from_canonical_view(position, taught)
        if moves := self._engine.forcing_win(position) or book_moves(position):
            return moves[0]
        found = self._engine.analyse(position, QUICK_PROOF)
        return found.move if found.value is Value.WIN else None

    def _load(self, after: Position, trials: int) -> int:
        new: set[Key] = set()
        for _ in range(trials):
            if (line := played_out(after, self._plain_move, self._known_defence)) is None:
                return sys.maxsize
            new |= {key for key in to_learn(line) if str(key) not in self._taught}
        return len(new)


def covering(games: Counter[Position]) -> list[Position]:
    """Lines that see most games to their end, each the best bargain of games for positions."""
    needs = {line: to_learn(line) for line in games}
    lines: list[Position] = []
    learnt: set[Key] = set()

    def covered(known: set[Key]) -> int:
        return sum(count for line, count in games.items() if needs[line] <= known)

    def bargain(line: Position) -> tuple[float, int]:
        gain = covered(learnt | needs[line]) - covered(learnt)
        return gain / len(needs[line] - learnt), games[line]

    while covered(learnt) < COVERED * games.total():
        lines.append(max((line for line in games if needs[line] - learnt), key=bargain))
        learnt |= needs[lines[-1]]
    return lines


def course_lines(planner: Planner, games: int) -> list[Position]:
    """Lines that begin alike stand together, so that each adds little to the one before."""
    corner = Position(CUBE).play(0)
    played = planner.games(Position(CUBE), games, is_main_line=False)
    lines = covering(played)
    kinds = {from_canonical_view(corner, in_canonical_view(corner, at)) for at in CUBE.squares[1:]}
    others = kinds - {line.moves[1] for line in lines}
    for reply in sorted(others, key=lambda at: (-len(CUBE.rows_through[at]), at)):
        lines += planner.games(corner.play(reply), 1, is_main_line=True)

    def rank(line: Position) -> list[tuple[int, int]]:
        starts = map(line.after, range(len(line.moves) + 1))
        return [
            (
                -sum(count for game, count in played.items() if game.continues(start)),
                next(at for at, other in enumerate(lines) if other.continues(start)),
            )
            for start in starts
        ]

    return sorted(lines, key=rank)


def marked(line: Position) -> str:
    words = [
        CUBE.square_name(move) + "!" * (count % 2 == 0 and evident_move(line.after(count)) is None)
        for count, move in enumerate(line.moves)
    ]
    return " ".join([CUBE.name, *words])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scratch", type=Path, help="a folder; name it again to resume")
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    options.scratch.mkdir(exist_ok=True)
    book = book_of(CUBE).entries()
    with (
        (options.scratch / "proofs").open("a+", encoding="ascii") as journal,
        shelve.open(str(options.scratch / "taught")) as taught,
    ):
        prover = Prover(journal, book)
        lines = course_lines(Planner(prover, taught, options.seed), options.games)
    write(lines, prover, book)


def write(lines: list[Position], prover: Prover, book: dict[Key, Square]) -> None:
    """The book keeps all that it had, so that the coach knows no less than before."""
    turns = (line.after(count) for line in lines for count in range(0, len(line.moves), 2))
    proofs = prover.book(*(turn for turn in turns if canonical_key(turn) in prover.moves))
    book_path(CUBE).write_bytes(encode(CUBE, book | proofs))
    COURSE_FILE.write_text("\n".join([HEADING, *map(marked, lines), ""]), encoding="ascii")
    print(f"{len(lines)} lines, {len(set().union(*map(to_learn, lines)))} positions to learn")


if __name__ == "__main__":
    main()
