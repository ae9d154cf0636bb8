"""Master as second player on 4x4x4: its points, its speed, and how much it varies."""

import time
from collections import Counter
from random import Random
from statistics import fmean

from game.logic.engine.proof_store import forget_proofs
from game.logic.rules.board import Square
from game.logic.rules.level import Level
from game.logic.rules.position import Position
from game.logic.rules.symmetry import canonical_key
from tools.bench.sparring import FIELD, at_level, play_out, points, unvarying
from tools.bench.tournament.arena import CUBE, Arena, print_table

MASTER = at_level(Level.MASTER)
OPENING = 6  # Moves, after which the positions are compared.


def second(arena: Arena) -> None:
    """Master's share of the points against each opener, and the CPU time of its slowest reply."""
    print_table(["Opener", "Points", "Slowest ms"], (_match(arena, name) for name in FIELD))


def variety(arena: Arena) -> None:
    """The positions after six moves, against an opener who never varies. Mirror images are one."""
    rows = []
    for name, player in {"master": MASTER, **FIELD}.items():
        players, chance = (unvarying(player, arena.seed), MASTER), arena.chance("variety", name)
        met: Counter[int] = Counter()
        for _ in range(arena.games // 4):
            position = Position(CUBE)
            while len(position.moves) < OPENING:
                position = position.play(players[position.to_move](position, chance))
            met[canonical_key(position)] += 1
        rows.append([name, len(met), f"{max(met.values()) / met.total():.0%}"])
    print_table(["Opener", "Positions", "Commonest"], rows)


def _match(arena: Arena, name: str) -> list[str]:
    times, results = [], []

    def timed(position: Position, chance: Random) -> Square:
        start = time.process_time()
        move = MASTER(position, chance)
        times.append(time.process_time() - start)
        return move

    for number in range(arena.games):
        forget_proofs()
        game = play_out(Position(CUBE), (FIELD[name], timed), arena.chance("second", name, number))
        results.append(points(game, 1))
    return [name, f"{fmean(results):.1%}", f"{1000 * max(times):.0f}"]
