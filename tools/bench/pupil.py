"""How a scripted pupil fares against Master on the cube, with the course and without it."""

import argparse
from random import Random

from game.logic.coach.course import course_lines, course_moves
from game.logic.coach.course_judge_and_traps import CUBE, pattern_win, short_win
from game.logic.engine.proof_store import forget_proofs
from game.logic.rules.board import Square
from game.logic.rules.level import Level
from game.logic.rules.position import Position
from game.logic.rules.symmetry import canonical_key
from tools.bench.sparring import Player, at_level, play_out, points

EXPERT, MASTER = at_level(Level.EXPERT), at_level(Level.MASTER)


def pupil(position: Position, chance: Random) -> Square:
    """It knows the course's positions and patterns in any orientation, and else is Expert."""
    if moves := course_moves(position):
        return chance.choice(moves)
    if not short_win(position) and (pattern := pattern_win(position)):  # Expert sees a short win.
        return pattern.line[0]
    return EXPERT(position, chance)


def wins(opener: Player, games: int, seed: int, master_remembers: bool = False) -> int:
    count = 0
    for number in range(games):
        if not (number and master_remembers):
            forget_proofs()
        game = play_out(Position(CUBE), (opener, MASTER), Random(f"{seed} {number}"))
        count += points(game, 0) == 1
    return count


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    sample = options.games, options.seed
    for name, lines in (
        ("Master's own replies", [it for it in course_lines() if it.game.moves[1] in _played()]),
        ("the whole course", course_lines()),
    ):
        count = len({canonical_key(it) for line in lines for it in line.to_learn})
        print(f"{name}: {len(lines)} lines, {count} positions to learn")
    print(f"Wins in {options.games} games with the course: {wins(pupil, *sample)}", flush=True)
    print(f"The same, in one sitting: {wins(pupil, *sample, master_remembers=True)}", flush=True)
    print(f"Without the course: {wins(EXPERT, *sample)}")


def _played() -> set[Square]:
    """The first replies that have more than one line."""
    replies = [line.game.moves[1] for line in course_lines()]
    return {reply for reply in replies if replies.count(reply) > 1}


if __name__ == "__main__":
    main()
