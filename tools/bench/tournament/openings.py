"""Whether a start that is learnt by heart carries a player past the named levels on 4x4x4."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from statistics import fmean

from game.logic.engine.budget import Budget
from game.logic.engine.search.bitboard import grid_of, passed
from game.logic.engine.search.forcing import Forcing
from game.logic.rules.board import Square
from game.logic.rules.level import Level
from game.logic.rules.position import Position
from tools.bench.sparring import Player, at_level
from tools.bench.tournament.arena import CUBE, Arena, print_table

BEST = 20
# The search, for 400 games: in each round, so many openings get so many more trials each.
ROUNDS = ((600, 5), (200, 10), (100, 20), (50, 40))
RICH_SQUARES = [square for square in CUBE.squares if len(CUBE.rows_through[square]) == 7]


@dataclass(frozen=True)
class Opening:
    squares: tuple[Square, ...]  # In order. One that the opponent has taken is skipped.
    length: int  # The most of them that are played.

    def __str__(self) -> str:
        return " ".join(map(CUBE.square_name, self.squares))


def openings(arena: Arena) -> None:
    """The openings are found with one set of seeds, and measured with another."""
    rows, games = [], arena.games // 2
    for level in (Level.INTERMEDIATE, Level.EXPERT):
        opponent, chance = at_level(level), arena.chance("openings", level)
        corners = [success(three_corners(layer), opponent, games, chance) for layer in range(4)]
        found = best_openings(opponent, arena.games / 400, arena.chance("search", level))
        rates = {opening: success(opening, opponent, games, chance) for opening in found}
        best = max(rates, key=rates.__getitem__)
        shares = corners[0], max(corners), fmean(rates.values()), rates[best]
        rows.append([level, *(f"{share:.1%}" for share in shares), best])
    corner_titles = ["Corners of layer 1", "Of the best layer"]
    print_table(["Against", *corner_titles, f"Mean of the {BEST}", "Best", "Which is"], rows)


def three_corners(layer: int) -> Opening:
    """The fourth corner stands in for one that is taken."""
    corners = ((0, 0), (0, 3), (3, 0), (3, 3))
    return Opening(tuple(CUBE.square_at(layer, *corner) for corner in corners), 3)


def success(opening: Opening, opponent: Player, games: int, chance: Random) -> float:
    return fmean(gives_forcing_win(opening, opponent, chance) for _ in range(games))


def gives_forcing_win(opening: Opening, opponent: Player, chance: Random) -> bool:
    """Whether the opener has one after any reply. It blocks when it must, and then goes on."""
    grid = grid_of(CUBE)
    forcing, position, left = Forcing(grid, Budget()), Position(CUBE), opening.length
    while not forcing.any_win(grid.node(position)):
        planned = [square for square in opening.squares if square not in position.owners]
        blocks = list(position.threats(1))
        if len(blocks) > 1 or not (blocks or (left and planned)):
            return False
        left -= not blocks
        position = position.play((blocks or planned)[0])
        position = position.play(opponent(position, chance))
    return True


def best_openings(opponent: Player, effort: float, chance: Random) -> list[Opening]:
    """A race: each round drops the worse openings, and adds variations of the best."""
    wins: Counter[Opening] = Counter()
    trials: Counter[Opening] = Counter()
    field: list[Opening] = []
    for size, games in ROUNDS:
        size = max(BEST, round(size * effort))
        field = _filled(field[: size * 2 // 3], size, chance)
        for opening in field:
            for _ in range(max(1, round(games * min(1, effort)))):
                trials[opening] += 1
                wins[opening] += gives_forcing_win(opening, opponent, chance)
        # The added trials keep a lucky newcomer from outranking a proven opening.
        field.sort(key=lambda opening: wins[opening] / (trials[opening] + 10), reverse=True)
    return field[:BEST]


def _filled(leaders: list[Opening], size: int, chance: Random) -> list[Opening]:
    field = dict.fromkeys(leaders)
    while len(field) < size:
        kept = chance.choice(leaders[:BEST]).squares if leaders else ()
        squares = _varied(kept, chance)
        if _would_win_unopposed(squares):
            field[Opening(squares, len(squares))] = None
    return list(field)


def _varied(squares: tuple[Square, ...], chance: Random) -> tuple[Square, ...]:
    """All but one of these squares, and new ones to make three or four, in any order."""
    length = chance.choice((3, 4))
    chosen = chance.sample(squares, min(len(squares), length - 1))
    while len(chosen) < length:
        square = chance.choice(RICH_SQUARES if chance.random() < 0.7 else CUBE.squares)
        if square not in chosen:
            chosen.insert(chance.randint(0, len(chosen)), square)
    return tuple(chosen)


def _would_win_unopposed(squares: Iterable[Square]) -> bool:
    grid = grid_of(CUBE)
    node = grid.node(Position(CUBE))
    for square in squares:
        node = passed(grid.play(node, square))
    return not grid.wins(node) and bool(Forcing(grid, Budget()).any_win(node))
