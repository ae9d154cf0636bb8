"""Finds the game in a file or a pasted text, as such texts really arrive.

Words around a game are passed over, but never one that might be a move: that is an error.
"""

import re
from contextlib import suppress
from string import ascii_lowercase

from ..logic.rules.board import BOARDS
from ..logic.rules.errors import InputError, NotationError, Place, located
from ..logic.rules.notation import format_position, parse_position, tidy
from ..logic.rules.position import Position
from .errors import FileFault
from .saved_game import SavedGame, is_header, looks_saved, parse_saved_game
from .wrappings import unwrapped

_BOARD = re.compile(r"(?<![\w-])\d+(?: ?x ?\d+)+(?: ?- ?free\b)?(?![\w-])")
_FREE = re.compile(r"free ?= ?")
_WORD = re.compile(
    r"1-0|0-1|1/2-1/2|1⁄2-1⁄2|\d+ ?[.)]+(?= ?\d?[a-z]\d| ?\d{3}\b| *$)|free=\w*|\w+|\S"
)
_NUMBER = re.compile(r"\d\d? ?[.)]+")
# A square, or what may be a slip for one, such as b22, 2b or al.
_SQUARE_LIKE = re.compile(r"free=\w*|\d*[a-z]\d+[a-z]?|\d[a-z]|\d?[a-e][lio]")


def parse_game_text(text: str) -> SavedGame | Position:
    """Replay a saved game or a position line. Raises InputError, naming line and cause."""
    text = unwrapped(text)
    lines = [tidy(line) for line in text.splitlines()]
    if not any(lines):
        raise NotationError(FileFault.EMPTY)
    if any(map(is_header, lines)) or looks_saved(text):
        return _saved_game_in(lines)
    return _longest(_positions_in(lines))


def _saved_game_in(lines: list[str]) -> SavedGame | Position:
    """A position line above it is a title, unless it goes on with the game."""
    starts = [index for index, line in enumerate(lines) if is_header(line)] or [0]
    games = [parse_saved_game("\n" * at + "\n".join(lines[at:])) for at in starts]
    furthest = _longest([saved.series.game.position for saved in games])
    with suppress(InputError):
        if (later := _longest([furthest, *_positions_in(lines[: starts[0]])])) != furthest:
            return later
    return next(saved for saved in games if saved.series.game.position == furthest)


def _longest(positions: list[Position]) -> Position:
    """A reply quotes the game as it stood before, so where one continues the rest it is meant."""
    longest = max(positions, key=lambda it: len(it.moves))
    for other in positions:
        if other.moves and not longest.continues(other):
            first, second = map(format_position, sorted((longest, other), key=positions.index))
            raise NotationError(FileFault.TWO_GAMES, first=first, second=second)
    return longest


def _positions_in(lines: list[str]) -> list[Position]:
    """At least one, or else an error."""
    passages = _passages(lines)
    games = [it for it in passages if it.moves] or [it for it in passages if it.is_bare][-1:]
    if not games:  # Then whatever stands first is at fault.
        number = next((it.line for it in passages if it.leads), 0)
        number = number or next((n for n, line in enumerate(lines, start=1) if line), 1)
        with located(Place.LINE, number):
            return [parse_position(" ".join(lines[number - 1 :]))]
    positions = [passage.position() for passage in games]
    for passage in passages:
        passage.refuse_strays(positions)
    return positions


def _passages(lines: list[str]) -> list["_Passage"]:
    """The text, cut wherever a board is named. What comes before the first is a greeting."""
    passages: list[_Passage] = []
    for number, line in enumerate(lines, start=1):
        line, start = _FREE.sub("free=", line), 0
        for board in _BOARD.finditer(line):
            leads = not re.search(r"\w", line[: board.start()])
            if leads or board[0].replace(" ", "") in BOARDS:
                if passages:
                    passages[-1].read(number, line[start : board.start()], start == 0)
                passages.append(_Passage(number, board[0], leads))
                start = board.end()
        if passages:
            passages[-1].read(number, line[start:], start == 0)
    return passages


class _Passage:
    """A board's name, the moves that follow it, and then any other words."""

    def __init__(self, line: int, board: str, leads: bool) -> None:
        self.line, self.leads = line, leads  # Whether nothing stands before it on its line.
        self._board = board
        self.moves: list[str] = []
        self._afterwords: list[tuple[int, str]] = []

    @property
    def is_bare(self) -> bool:
        """An empty board, rather than a mention of one."""
        return self.leads and not any(number == self.line for number, _ in self._afterwords)

    def read(self, number: int, text: str, is_new_line: bool) -> None:
        may_end = is_new_line or not self.moves
        for word in _WORD.findall(text):
            if _NUMBER.fullmatch(word):
                continue
            is_move = _SQUARE_LIKE.fullmatch(word) or self._has_digits(word)
            if not word.removeprefix("free=").isalnum():
                may_end = True
            elif self._afterwords or (may_end and not is_move):
                self._afterwords.append((number, word))
            else:
                self.moves.append(word)
                may_end = False

    def position(self) -> Position:
        with located(Place.LINE, self.line):
            return parse_position(" ".join([self._board, *map(self._lettered, self.moves)]))

    def refuse_strays(self, positions: list[Position]) -> None:
        """A remark may name a move that has been made, but no other square."""
        for position in positions:
            played = {square for it in positions for square in (*it.moves, it.board.free)}
            for number, word in self._afterwords:
                square = position.board.square_named.get(word)
                if square is not None and square not in played:
                    with located(Place.LINE, number):
                        raise NotationError(FileFault.STRAY_SQUARE, word=word)

    def _has_digits(self, word: str) -> bool:
        return self._board.count("x") == 2 and re.fullmatch("[1-9]{3}", word) is not None

    def _lettered(self, word: str) -> str:
        """Older cube programs write layer, row and column as three digits."""
        if not self._has_digits(word):
            return word
        layer, row, column = list(word)
        return f"{layer}{ascii_lowercase[int(column) - 1]}{row}"
