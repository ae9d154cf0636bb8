"""The text of a saved game (docs/formats.md)."""

import os
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from ...logic.rules.board import Board, Square
from ...logic.rules.errors import AT_LINE, N_, NotationError, located
from ...logic.rules.game import TIE, Game, Role, Step
from ...logic.rules.level import Level
from ...logic.rules.notation import format_position, parse_position, parse_square, tidy
from ...logic.rules.position import AFTER_THE_END, Position
from ...logic.rules.series import MATCH_LENGTHS, Colour, Series, Terms
from ..errors_and_notices import NewerFormatError

if TYPE_CHECKING:
    from .study_text import SavedStudy

FORMAT = 3  # Of saved games. The database counts its formats by itself.
OLD_ID = "old-"
_TIME = "%Y-%m-%d %H:%M:%S"  # In UTC.
_HEADER = re.compile(r"fourfold saved game format (\d{1,9})")
_FIRST_LINE = "Fourfold saved game, format {}"
_OF_A_STUDY = ("name", "set-up", "moves", "check")
_NEW_IN_3 = ("gave-up", "helping-hand", "defender", *_OF_A_STUDY)
_GOES_ON = re.compile(r"\d|[a-z]\d|free ?=|tie$|[/()&@]")
_CLOSED = "closed"
_BY_MAIL = "by-mail"
_END = "end"
_LISTS = ("position", "undone", "variations", "name", "moves")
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
    *_NEW_IN_3,
)

Variation = tuple[Step, ...]  # From the first move.
T = TypeVar("T")
Line = tuple[int, str]  # Its number in the file, and its tidy text.


@dataclass(frozen=True, slots=True)
class SavedGame:
    series: Series
    level: Level
    variations: tuple[Variation, ...] = ()  # In a file only: the history has a table for them.
    study: "SavedStudy | None" = None

    @property
    def game(self) -> Game:
        return self.series.game

    @property
    def start(self) -> tuple[int | None, Position]:
        """Two studies with one id are versions of each other only if this is the same."""
        placed = self.study.set_up if self.study else None
        return placed, self.game.position.after(placed or 0)

    def with_game(self, game: Game) -> "SavedGame":
        return replace(self, series=self.series.with_game(game))

    def with_own_id(self) -> "SavedGame":
        """One that follows from its text, and so is the same on every computer."""
        own = old_id(self.series, format_saved_game(self))
        return self.with_game(replace(self.game, id=own))

    def with_study(self, study: "SavedStudy") -> "SavedGame":
        """Where no game was played, the position is the end of the study's main line."""
        game = self.game
        if study.set_up is not None:
            end = Position(self.series.board, study.tree.line_through(()))
            game = replace(game, position=end, undone=(), tie_declared=False, gave_up=None)
        return SavedGame(self.series.with_game(game), self.level, study=study)


def format_saved_game(saved: SavedGame) -> str:
    """In the oldest format that can hold it, so that a friend's older release can open it."""
    lines = _lines_of(saved)
    version = 3 if any(line.startswith(_NEW_IN_3) for line in lines) else 2
    return "\n".join([_FIRST_LINE.format(version), *lines, _END, ""])


def _lines_of(saved: SavedGame) -> list[str]:
    series, game = saved.series, saved.game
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
        "helping-hand": series.terms.helping_hand,
        "defender": game.by_mail and _BY_MAIL,
        "gave-up": game.gave_up,
        "undone": step_names(series.board, game.undone),
        "variations": " / ".join(step_names(series.board, it) for it in saved.variations),
        "wrong-claims": " ".join(game.wrong_claims),
        "easiest-level": game.easiest_level,
        "flags": " ".join(flags if game.counts else [*flags, _UNCOUNTED]),
        "played": game.played and datetime.fromtimestamp(game.played, UTC).strftime(_TIME),
        "id": game.id,
    }
    if saved.study:
        from .study_text import study_fields

        fields |= {"variations": ""} | study_fields(series.board, saved.study)
    return [f"{key}: {value}" for key, value in fields.items() if value]


def parse_saved_game(text: str) -> SavedGame:
    """Replay it through the rules. Raises InputError, naming line and cause."""
    for saved in take_saved_games([tidy(line) for line in text.splitlines()]):
        return saved
    raise NotationError(N_("it is not a saved game"))


def take_saved_games(lines: list[str]) -> list[SavedGame]:
    """Each that stands in these tidy lines, which are blanked from its header to its `end`."""
    starts = [(at, int(it[1])) for at, line in enumerate(lines) if (it := _HEADER.fullmatch(line))]
    if not starts and len({line.partition(" ")[0] for line in lines} & {*_REQUIRED}) > 2:
        cause = N_("a saved game must begin with the line '{header}'")
        raise NotationError(cause, header=_FIRST_LINE.format(2))
    games = []
    for start, version in starts:
        if version > FORMAT:
            raise NewerFormatError(version, FORMAT)
        if (end := next((at for at in range(start, len(lines)) if lines[at] == _END), 0)) == 0:
            raise NotationError(N_("it is cut short: the last line, 'end', is missing"))
        numbered = [(at + 1, lines[at]) for at in range(start + 1, end) if lines[at]]
        games.append(_parse_saved_game(_Fields(numbered)))
        lines[start : end + 1] = [""] * (end + 1 - start)
    return games


def is_header(line: str) -> bool:
    """Whether a saved game starts at this line."""
    return _HEADER.fullmatch(tidy(line)) is not None


def new_id() -> str:
    """Not from the seed, which two runs may share."""
    return os.urandom(12).hex()


def old_id(series: Series, source: str = "") -> str:
    """An id for a game of format 1, which had none. It is the same each time that it is read."""
    import hashlib  # It loads OpenSSL, which only an old game is worth.

    lines = "\n".join(_lines_of(SavedGame(series, Level.MASTER)))
    marks = f"{source} Fourfold saved game, format 2\n{lines}\nend\n"  # The same in every release.
    return OLD_ID + hashlib.sha256(marks.encode(errors="replace")).hexdigest()[:24]


def step_names(board: Board, steps: Iterable[Step]) -> str:
    return " ".join("tie" if step == TIE else board.square_name(step) for step in steps)


def squares_of(steps: Iterable[Step]) -> tuple[Square, ...]:
    return tuple(step for step in steps if step != TIE)


def parse_variation(board: Board, words: str) -> Variation:
    """Replay it through the rules. Raises InputError."""
    return _replay(Game(Role.CHALLENGER, Position(board)), words)


class _Fields:
    """The `key: value` lines between the header and `end`."""

    def __init__(self, lines: list[Line]) -> None:
        self._lines: dict[str, Line] = {}
        for number, line in _unwrapped(lines):
            key, _, value = line.partition(" ")
            with located(AT_LINE, number):
                if key in self._lines:
                    raise NotationError(N_("{word} is given twice"), word=key)
                if key not in _REQUIRED + _OPTIONAL:
                    raise NotationError(N_("{word} is not part of a saved game"), word=key)
            self._lines[key] = number, value
        for key in _REQUIRED:
            if key not in self._lines:
                raise NotationError(N_("the line '{key}:' is missing"), key=key)

    def read(self, key: str, parse: Callable[[str], T]) -> T:
        """A line that is left out reads as an empty one."""
        number, value = self._lines.get(key, (0, ""))
        with located(AT_LINE, number):
            return parse(value)

    def __contains__(self, key: str) -> bool:
        return key in self._lines

    def one_of(self, key: str, choices: Iterable[T]) -> T:
        return self.read(key, lambda word: _pick(word, choices))

    def at_most_one_of(self, key: str, choices: Iterable[T]) -> T | None:
        return self.read(key, lambda word: _pick(word, choices) if word else None)

    def any_of(self, key: str, choices: Iterable[T]) -> tuple[T, ...]:
        return self.read(key, lambda words: tuple(_pick(word, choices) for word in words.split()))


def _unwrapped(lines: list[Line]) -> list[Line]:
    """With the long lists of squares joined again where a mail program broke them."""
    joined: list[tuple[int, list[str]]] = []
    for number, line in lines:
        if joined and joined[-1][1][0].startswith(_LISTS) and _GOES_ON.match(line):
            joined[-1][1].append(line)
        else:
            joined.append((number, [line]))
    return [(number, " ".join(parts)) for number, parts in joined]


def _pick(word: str, choices: Iterable[T]) -> T:
    named = {str(choice): choice for choice in choices}
    if word not in named:
        raise NotationError(
            N_("{word} is not one of {choices}"), word=word, choices=", ".join(named)
        )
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
            fields.at_most_one_of("helping-hand", Role),
        ),
    )
    variations = fields.read("variations", partial(parse_variations, series.board))
    saved = SavedGame(series, fields.one_of("level", Level), variations)
    return _with_study(saved, fields) if any(key in fields for key in _OF_A_STUDY) else saved


def _with_study(saved: SavedGame, fields: _Fields) -> SavedGame:
    from .study_text import SavedStudy, parse_name, parse_tree, verify

    position = saved.game.position
    fields.read("check", partial(verify, fields.read("name", str), fields.read("moves", str)))
    tree = fields.read("moves", partial(parse_tree, position.board))
    tried = map(squares_of, saved.variations)
    tree = tree.with_lines([position.moves, *tried]).promoted(position.moves)
    set_up = fields.at_most_one_of("set-up", range(len(position.moves) + 1))
    return saved.with_study(SavedStudy(tree, fields.read("name", parse_name), set_up))


def parse_variations(board: Board, words: str) -> tuple[Variation, ...]:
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
        by_mail=bool(fields.at_most_one_of("defender", [_BY_MAIL]))
        and fields.one_of("players", [2]) == 2,
        id=fields.read("id", _parse_id),
        played=fields.read("played", _parse_time),
    )
    played = fields.read("flags", lambda _: game.take(TIE)) if "tie-declared" in flags else game
    undone = fields.read("undone", lambda words: _replay(played, words))
    gave_up = fields.at_most_one_of("gave-up", Role)
    if gave_up and played.is_over:
        raise NotationError(AFTER_THE_END, square="'gave-up'")
    return replace(played, undone=undone, gave_up=gave_up)


def _replay(game: Game, words: str) -> tuple[Step, ...]:
    board = game.position.board
    steps = tuple(TIE if word == "tie" else parse_square(board, word) for word in words.split())
    for step in steps:
        game = game.take(step)
    return steps


def _parse_wins(words: str) -> tuple[int, int]:
    if not (wins := re.fullmatch(r"([0-9]{1,9}) ([0-9]{1,9})", words)):
        raise NotationError(N_("{word} is not two numbers of wins"), word=words)
    return int(wins[1]), int(wins[2])


def _parse_id(word: str) -> str:
    if not re.fullmatch(r"[a-z0-9-]{0,40}", word):
        raise NotationError(N_("{word} is not the id of a game"), word=word)
    return word


def _parse_time(words: str) -> int:
    """The colons have been tidied away."""
    if not words:
        return 0
    with suppress(ValueError):
        when = datetime.fromisoformat(words.replace(" ", "t", 1).replace(" ", ":"))
        if 1970 <= when.year < 3000:  # Windows can show no other.
            return int(when.replace(tzinfo=UTC).timestamp())
    raise NotationError(
        N_("{word} is not a date and time, such as 2026-12-31 23:59:00"), word=words
    )
