"""The text of a saved game (docs/formats.md)."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial
from itertools import takewhile
from typing import TypeVar

from ..logic.rules.board import Board
from ..logic.rules.errors import NotationError, Place, located
from ..logic.rules.game import TIE, Game, Role, Step
from ..logic.rules.level import Level
from ..logic.rules.notation import (
    format_position,
    parse_position,
    parse_square,
    tidy,
)
from ..logic.rules.position import Position
from ..logic.rules.series import MATCH_LENGTHS, Colour, Series, Terms
from .errors import FileFault, NewerFormatError
from .schema import FORMAT

OLD_ID = "old-"
_TIME = "%Y-%m-%d %H:%M:%S"  # In UTC.
_HEADER = re.compile(r"fourfold saved game format (\d{1,9})")
_FIRST_LINE = f"Fourfold saved game, format {FORMAT}"
_GOES_ON = re.compile(r"\d|[a-z]\d|free ?=|tie$|/")
_CLOSED = "closed"
_END = "end"
_LISTS = ("position", "undone", "variations")
_FLAGS = {
    "tie-declared": "tie_declared",
    "helped": "helped",
    "recorded": "recorded",
    "other-colour": "other_colour",
}
_UNCOUNTED = "uncounted"
_REQUIRED = ("position", "opener", "players", "level", "challenger", "earlier-wins")
_OPTIONAL = (
    "id",
    "played",
    "first-to",
    "first-opener",
    "centre",
    "earned-opening",
    "undone",
    "wrong-claims",
    "easiest-level",
    "flags",
    "variations",
)

Variation = tuple[Step, ...]  # From the first move.
T = TypeVar("T")
Line = tuple[int, str]  # Its number in the file, and its tidy text.


@dataclass(frozen=True, slots=True)
class SavedGame:
    series: Series
    level: Level
    variations: tuple[Variation, ...] = ()  # In a file only: the ledger has a table for them.


def format_saved_game(saved: SavedGame) -> str:
    series, game = saved.series, saved.series.game
    flags = [word for word, field in _FLAGS.items() if getattr(game, field)]
    fields = {
        "position": format_position(game.position),
        "opener": game.opener,
        "players": str(series.players),
        "level": saved.level,
        "challenger": series.challenger,
        "earlier-wins": " ".join(map(str, series.earlier_wins)),
        "earned-opening": series.earned_opening,
        "first-to": series.terms.first_to,
        "first-opener": series.terms.first_opener is Role.DEFENDER and Role.DEFENDER,
        "centre": series.terms.closed_centre and _CLOSED,
        "undone": step_names(series.board, game.undone),
        "variations": " / ".join(step_names(series.board, it) for it in saved.variations),
        "wrong-claims": " ".join(game.wrong_claims),
        "easiest-level": game.easiest_level,
        "flags": " ".join(flags if game.counts else [*flags, _UNCOUNTED]),
        "played": game.played and datetime.fromtimestamp(game.played, UTC).strftime(_TIME),
        "id": game.id,
    }
    lines = [f"{key}: {value}" for key, value in fields.items() if value]
    return "\n".join([_FIRST_LINE, *lines, _END, ""])


def parse_saved_game(text: str) -> SavedGame:
    """Replay it through the rules. Raises InputError, naming line and cause."""
    lines = [(n, line) for n, raw in enumerate(text.splitlines(), start=1) if (line := tidy(raw))]
    for index, (_, line) in enumerate(lines):
        if header := _HEADER.fullmatch(line):
            if (version := int(header[1])) > FORMAT:
                raise NewerFormatError(version, FORMAT)
            return _parse_saved_game(_Fields(lines[index + 1 :]))
    if looks_saved(text):
        raise NotationError(FileFault.NO_HEADER, header=_FIRST_LINE)
    raise NotationError(FileFault.NOT_A_SAVED_GAME)


def is_header(line: str) -> bool:
    """Whether a saved game starts at this line."""
    return _HEADER.fullmatch(tidy(line)) is not None


def looks_saved(text: str) -> bool:
    """Whether it has the lines of a saved game, whatever has become of the first."""
    first_words = {tidy(line).partition(" ")[0] for line in text.splitlines()}
    return len(first_words.intersection(_REQUIRED)) > 2


def old_id(series: Series, source: str = "") -> str:
    """An id for a game of format 1, which had none. It is the same each time that it is read."""
    import hashlib  # It loads OpenSSL, which only an old game is worth.

    marks = f"{source} {format_saved_game(SavedGame(series, Level.MASTER))}"
    return OLD_ID + hashlib.sha256(marks.encode(errors="replace")).hexdigest()[:24]


def step_names(board: Board, steps: Iterable[Step]) -> str:
    return " ".join("tie" if step == TIE else board.square_name(step) for step in steps)


def parse_variation(board: Board, words: str) -> Variation:
    """Replay it through the rules. Raises InputError."""
    return _replay(Game(Role.CHALLENGER, Position(board)), words)


class _Fields:
    """The `key: value` lines between the header and `end`."""

    def __init__(self, lines: list[Line]) -> None:
        self._lines: dict[str, Line] = {}
        if not any(line == _END for _, line in lines):
            raise NotationError(FileFault.CUT_SHORT)
        for number, line in _unwrapped(lines):
            key, _, value = line.partition(" ")
            with located(Place.LINE, number):
                if key in self._lines:
                    raise NotationError(FileFault.KEY_TWICE, word=key)
                if key not in _REQUIRED + _OPTIONAL:
                    raise NotationError(FileFault.KEY_UNKNOWN, word=key)
            self._lines[key] = number, value
        for key in _REQUIRED:
            if key not in self._lines:
                raise NotationError(FileFault.KEY_MISSING, key=key)

    def read(self, key: str, parse: Callable[[str], T]) -> T:
        """A line that is left out reads as an empty one."""
        number, value = self._lines.get(key, (0, ""))
        with located(Place.LINE, number):
            return parse(value)

    def one_of(self, key: str, choices: Iterable[T]) -> T:
        return self.read(key, lambda word: _pick(word, choices))

    def at_most_one_of(self, key: str, choices: Iterable[T]) -> T | None:
        return self.read(key, lambda word: _pick(word, choices) if word else None)

    def any_of(self, key: str, choices: Iterable[T]) -> tuple[T, ...]:
        return self.read(key, lambda words: tuple(_pick(word, choices) for word in words.split()))


def _unwrapped(lines: list[Line]) -> list[Line]:
    """Up to `end`, with the long lists of squares joined again where a mail program broke them."""
    joined: list[Line] = []
    for number, line in takewhile(lambda it: it[1] != _END, lines):
        if joined and joined[-1][1].startswith(_LISTS) and _GOES_ON.match(line):
            number, start = joined.pop()
            line = f"{start} {line}"
        joined.append((number, line))
    return joined


def _pick(word: str, choices: Iterable[T]) -> T:
    named = {str(choice): choice for choice in choices}
    if word not in named:
        raise NotationError(FileFault.NOT_A_CHOICE, word=word, choices=", ".join(named))
    return named[word]


def _parse_saved_game(fields: _Fields) -> SavedGame:
    game = _parse_game(fields)
    series = Series(
        game,
        players=fields.one_of("players", (1, 2)),
        challenger=fields.one_of(
            "challenger", Colour if game.position.board.five_square else [Colour.BLUE]
        ),
        earlier_wins=fields.read("earlier-wins", _parse_wins),
        earned_opening=fields.at_most_one_of("earned-opening", Role),
        terms=Terms(
            fields.at_most_one_of("first-to", MATCH_LENGTHS) or 0,
            fields.at_most_one_of("first-opener", Role) or Role.CHALLENGER,
            bool(fields.at_most_one_of("centre", [_CLOSED])),
        ),
    )
    variations = fields.read("variations", partial(_parse_variations, series.board))
    return SavedGame(series, fields.one_of("level", Level), variations)


def _parse_variations(board: Board, words: str) -> tuple[Variation, ...]:
    return tuple(filter(None, (parse_variation(board, part) for part in words.split("/"))))


def _parse_game(fields: _Fields) -> Game:
    flags = fields.any_of("flags", [*_FLAGS, _UNCOUNTED])
    game = Game(
        fields.one_of("opener", Role),
        fields.read("position", parse_position),
        wrong_claims=fields.any_of("wrong-claims", Role),
        counts=_UNCOUNTED not in flags,
        helped="helped" in flags,
        easiest_level=fields.at_most_one_of("easiest-level", Level),
        recorded="recorded" in flags,
        other_colour="other-colour" in flags,
        id=fields.read("id", _parse_id),
        played=fields.read("played", _parse_time),
    )
    played = fields.read("flags", lambda _: game.take(TIE)) if "tie-declared" in flags else game
    return replace(played, undone=fields.read("undone", lambda words: _replay(played, words)))


def _replay(game: Game, words: str) -> tuple[Step, ...]:
    board = game.position.board
    steps = tuple(TIE if word == "tie" else parse_square(board, word) for word in words.split())
    for step in steps:
        game = game.take(step)
    return steps


def _parse_wins(words: str) -> tuple[int, int]:
    if not (wins := re.fullmatch(r"([0-9]{1,9}) ([0-9]{1,9})", words)):
        raise NotationError(FileFault.NOT_A_SCORE, word=words)
    return int(wins[1]), int(wins[2])


def _parse_id(word: str) -> str:
    if not re.fullmatch(r"[a-z0-9-]{0,40}", word):
        raise NotationError(FileFault.NOT_AN_ID, word=word)
    return word


def _parse_time(words: str) -> int:
    """The colons have been tidied away."""
    if not words:
        return 0
    with suppress(ValueError):
        when = datetime.fromisoformat(words.replace(" ", "t", 1).replace(" ", ":"))
        if 1970 <= when.year < 3000:  # Windows can show no other.
            return int(when.replace(tzinfo=UTC).timestamp())
    raise NotationError(FileFault.NOT_A_TIME, word=words)
