"""The text of a letter (docs/formats.md). A mail program may break it between any two words."""

import re
from collections.abc import Callable
from itertools import zip_longest
from typing import NamedTuple

from ...logic.rules.errors import AT_MOVE, N_, NotationError, located
from ...logic.rules.game import TIE, Game, Role
from ...logic.rules.notation import format_position, parse_position
from ...logic.rules.position import Position
from ..errors_and_notices import NewerFormatError
from .diagram import OTHER_PICTURE, draw_diagram, read_reflowed

FORMAT = 1
_GAP = r"[\s>|]++"
_HEADER = re.compile(rf"fourfold{_GAP}letter,?{_GAP}format{_GAP}(\d{{1,9}})", re.IGNORECASE)
_LINES = re.compile(
    rf"""{_GAP}x:(?P<x>.{{0,80}}?)\bo:(?P<o>.{{0,80}}?)\bposition:(?P<line>[^:]*?)
    \bnow:(?P<now>[^:]*?)\bgame:{_GAP}(?P<id>[a-z0-9-]{{1,40}})\s(?P<picture>[^:]*?)
    \bend{_GAP}of{_GAP}letter\b""",
    re.IGNORECASE | re.VERBOSE | re.DOTALL,
)
_PIECE = re.compile(
    rf"""{_HEADER.pattern}|\bo:[^:]*\bposition:|\bposition:[^:]*\bnow:
    |\bgame:{_GAP}[0-9a-f]{{24}}\b|\bend{_GAP}of{_GAP}letter\b""",
    re.IGNORECASE | re.VERBOSE,
)
_LONGEST = 4000
_TIE = "tie declared"


class Letter(NamedTuple):
    game: Game  # As its reader has it, who is the challenger.
    names: tuple[str, str]  # Of the opener and the other side; empty where not known.

    @property
    def sender(self) -> str:
        return self.names[self.game.opener is Role.CHALLENGER]

    @property
    def reader(self) -> str:
        return self.names[self.game.opener is Role.DEFENDER]


def format_letter(game: Game, names: tuple[str, str]) -> str:
    lines = [
        f"Fourfold letter, format {FORMAT}",
        *(f"{mark}: {name}".strip() for mark, name in zip("XO", names, strict=True)),
        f"position: {format_position(game.position)}",
        f"now: {_state(game)}",
        f"game: {game.id}",
    ]
    return "\n".join([*lines, "", draw_diagram(game.position), "end of letter", ""])


def take_letters(text: str, is_old: Callable[[Letter], bool]) -> tuple[str, list[Letter]]:
    """The new ones, or else all. In the text that is left, each is its position line."""
    headers, whole = list(_HEADER.finditer(text)), []
    for header, after in zip_longest(headers, headers[1:]):
        if (version := int(header[1])) > FORMAT:
            raise NewerFormatError(version, FORMAT)
        end = min(header.end() + _LONGEST, after.start() if after else len(text))
        if found := _LINES.match(text, header.end(), end):
            whole.append((letter := _parse(found), is_old(letter), header.start(), found.end()))
    has_news, left, letters, done = not all(it[1] for it in whole), [], [], 0
    for letter, was_read, start, end in whole:
        left += [text[done:start], "."]
        if not (was_read and has_news):
            letters.append(letter)
            left.append(f" {format_position(letter.game.position)}.")
        left.append("\n" * text.count("\n", start, done := end))
    return "".join([*left, text[done:]]), letters


def refuse_half_letter(text: str) -> None:
    """It would pass for a position, and start a game against the computer."""
    if _PIECE.search(text):
        raise NotationError(N_("a part of the letter is missing; copy all of it"))


def _state(game: Game) -> str:
    def mark(role: Role) -> str:
        return "X" if role is game.opener else "O"

    if game.gave_up:
        return f"{mark(game.gave_up)} gave up"
    if game.winner:
        return f"{mark(game.winner)} won"
    if game.is_over:
        return _TIE if game.tie_declared else "drawn"
    return f"{mark(game.on_turn)} to move"


def _parse(found: re.Match[str]) -> Letter:
    line, now, picture = (re.sub(_GAP, " ", found[it]).strip() for it in ("line", "now", "picture"))
    position, now = parse_position(line), now.lower()
    _compare(position, picture)
    # Whoever moved last, gave up or declared the tie has sent it.
    sender = {"x gave up": 0, "o gave up": 1, _TIE: position.to_move}.get(now, 1 - position.to_move)
    opener = Role.CHALLENGER if sender else Role.DEFENDER
    gave_up = Role.DEFENDER if now.endswith("gave up") and not position.is_over else None
    game = Game(
        opener,
        position,
        gave_up=gave_up,
        other_colour=not sender,
        by_mail=True,
        id=found["id"].lower(),
    )
    game = game.take(TIE) if now == _TIE else game
    if now != _state(game).lower():
        raise NotationError(N_("{word} does not fit the letter's moves"), word=now)
    x, o = (" ".join(re.sub(r"(?<=\s)[>|]+", " ", found[it]).split()) for it in "xo")
    return Letter(game, (x, o))


def _compare(position: Position, picture: str) -> None:
    if not picture:
        return
    drawn = read_reflowed(picture, position.board)
    for number, square in enumerate(position.moves):
        if drawn and square not in (drawn.crosses, drawn.noughts)[number % 2]:
            with located(AT_MOVE, number + 1):
                cause = N_("{square} is not in the letter's picture, so the letter was changed")
                raise NotationError(cause, square=position.board.square_name(square))
    if not (drawn and drawn.shows(position)):
        raise NotationError(OTHER_PICTURE)
