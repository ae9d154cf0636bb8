"""The course: the opener's proved win on the cube, in lines that a person can learn.

A line starts from the empty cube, and ends where the rest is a short forcing win. In the file, `!`
follows each move that must be remembered, as it starts no short win or pattern, and is no block.
"""

from functools import cache
from typing import NamedTuple

from ... import ASSETS
from ..rules.board import Square
from ..rules.errors import N_, InputError
from ..rules.notation import format_position, parse_position
from ..rules.position import Position
from ..rules.symmetry import Key, canonical_views
from .lessons import lesson_key

COURSE_FILE = ASSETS / "course.txt"
REPLIES = 12  # To an opening in a corner, mirror images counted as one.


class CourseLine(NamedTuple):
    game: Position
    start: int  # The moves that it shares with an earlier line, and the one with which it parts.
    to_learn: tuple[Position, ...] = ()
    pattern: str = ""  # The name of the pattern that it shows, if it is no line of the file.
    turned: Position | None = None  # Its mirror image that begins as a player's game did.

    @property
    def key(self) -> str:
        """What progress is stored under."""
        return lesson_key(format_position(self.game))


@cache
def course_lines() -> tuple[CourseLine, ...]:
    """Raises InputError."""
    try:
        texts = COURSE_FILE.read_text(encoding="ascii").split("\n")[1:-1]
        games = [parse_position(text.replace("!", "")) for text in texts]
    except (OSError, ValueError):
        texts, games = [], []
    lines: list[CourseLine] = []
    for text, game in zip(texts, games, strict=True):
        turns = range(2, len(game.moves), 2)
        shared = [at for at in turns if any(it.game.continues(game.after(at)) for it in lines)]
        marked = (at for at, word in enumerate(text.split()[1:]) if word.endswith("!"))
        lines.append(CourseLine(game, max(shared, default=0) + 2, tuple(map(game.after, marked))))
    if len({line.game.moves[1:2] for line in lines}) != REPLIES:
        raise InputError(N_("The course is damaged. Reinstall the game to restore it."))
    return tuple(lines)


def lines_of_reply(number: int) -> list[CourseLine]:
    """From 0. The replies that Master plays come first."""
    replies = list(dict.fromkeys(line.game.moves[1] for line in course_lines()))
    return [line for line in course_lines() if line.game.moves[1] == replies[number]]


def reply_of(line: CourseLine) -> int:
    first = line.game.after(2)
    return next(
        number for number in range(REPLIES) if lines_of_reply(number)[0].game.continues(first)
    )


def course_moves(position: Position) -> list[Square]:
    """The move to be remembered here, with its mirror images; [] outside the course."""
    key, views = canonical_views(position)
    move = _moves_by_key().get(key)
    return [] if move is None else sorted({view.index(move) for view in views})


def mirror_images(position: Position) -> list[Square]:
    """The squares on which the last move would have made the same position."""
    views = canonical_views(position.after(-1))[1]
    return sorted({view.index(views[0][position.moves[-1]]) for view in views})


@cache
def _moves_by_key() -> dict[Key, Square]:
    moves = {}
    for line in course_lines():
        for position in line.to_learn:
            key, (view, *_) = canonical_views(position)
            moves[key] = view[line.game.moves[len(position.moves)]]
    return moves
