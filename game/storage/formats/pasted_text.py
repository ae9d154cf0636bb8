"""Finds the game in a file or a pasted text, as such texts really arrive, in linear time.

Words around a game are passed over, but never what might be a move or a piece: that is an error.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from string import ascii_lowercase
from typing import NamedTuple

from ...logic.rules.board import BOARDS
from ...logic.rules.errors import AT_LINE, N_, InputError, NotationError, located
from ...logic.rules.notation import format_position, parse_position, parse_square, tidy
from ...logic.rules.position import Position
from .diagram import OTHER_PICTURE, Diagram, is_drawn_row, refuse_hidden_pieces, take_grids
from .export import MARK
from .letter import Letter, refuse_half_letter, take_letters
from .saved_game import SavedGame, is_header, take_saved_games

_QUOTE_MARKS = re.compile(r"^[ \t>|]+", re.MULTILINE)
_EMPHASIS = re.compile(r"```[a-z]*$|[`*_~]", re.MULTILINE)
_MOVE_NUMBER = re.compile(r"#(\d+)[.:)]?(?=\s+(?:\d?[a-z]\d|\d{3})\b)", re.IGNORECASE)
# One of our own answers, with the objects that `review` and `analyse` nest in it.
_INNER = r"\{(?:[^{}]|\{[^{}]*\})*+\}"
_ANSWER = re.compile(
    rf'\{{(?>[^{{}}]*?["“]position["”]\s*:\s*["“]([^"”]*)["”])(?:[^{{}}]|{_INNER})*+\}}'
)
_BOARD = re.compile(r"(?<![\w-])\d+(?: ?x ?\d+){1,9}(?: ?- ?free\b)?(?![\w-])")
_FREE = re.compile(r"free ?= ?")
_WORD = re.compile(
    r"1-0|0-1|1/2-1/2|1⁄2-1⁄2|\d+ ?[.)]+(?= ?\d?[a-z]\d| ?\d{3}\b| *$)|free=\w*|\w+|\S"
)
_NUMBER = re.compile(r"\d\d? ?[.)]+")
# A square, or what may be a slip for one, such as b22, 2b or al.
_SQUARE_LIKE = re.compile(r"free=\w*|\d*[a-z]\d+[a-z]?|\d[a-z]|\d?[a-e][lio]")
# Among other words: squares of any board, also run together or with Cyrillic letters.
_SQUARES = re.compile(r"[xo]?(?:[1-4]?[a-eасе][1-5])+")
_SPELT_OUT = re.compile(
    r"\W*+(?:(?:[a-e]\W++[1-5]\b\W*+)+|(?:[1-9]\b[ ()]*+){2,})"
)  # `b-2`, `2 2`.
_PIECES_OR_NUMBERS = re.compile(
    r"\W*+(?:[xo]\b.+|(?:[1-9]\d?\b[ ().]*+)+)"
)  # Under an empty board.
_RTF_SIGN = re.compile(r"\{\\rtf|\\.|[{}]")
_LIST = re.compile(r"([xo])(?: ?=)?((?: \d?[a-z]\d)+)\.?")
_TWO_GAMES = N_(
    "it holds two different games: '{first}' and '{second}'; "
    "Import, in Past games, takes a file with a game on each line"
)
_TWO_LETTERS = N_("it holds more than one game; copy one letter at a time")
Arrival = SavedGame | Letter | Position
Word = tuple[int, str]  # With the number of its line.


class Found(NamedTuple):
    game: Arrival
    is_drawn: bool = False  # The text has only its pieces, so the order of the moves is ours.
    x_side: int = 0  # 1 where O has opened.


def parse_game_text(text: str) -> Arrival:
    return find_game(text).game


def find_game(text: str, is_old: Callable[[Letter], bool] = lambda letter: False) -> Found:
    """Replay a saved game, a letter, a position line or a diagram. Raises InputError."""
    if MARK in text:
        raise NotationError(N_("it is an export; bring it in with Import, in Past games"))
    text, letters = take_letters(plain_text(text), is_old)
    if not letters:  # Beside a whole one, it is a quotation that has been trimmed.
        refuse_half_letter(text)
    if len({it.game.id for it in letters}) > 1:
        raise NotationError(_TWO_LETTERS)
    raw = text.splitlines()
    diagrams = take_grids(raw)
    lines = _unwrapped(raw)
    if not any(lines) and not diagrams:
        raise NotationError(N_("it is empty"))
    saved = take_saved_games(lines)
    diagrams += _take_lists(lines)
    written = [(number, line) for number, line in enumerate(lines, start=1) if line]
    passages = _passages(written)
    games = [it.series.game.position for it in saved]
    games += _written_games(passages, is_titled=bool(saved))
    if is_drawn := bool(diagrams) and not any(it.moves for it in games):
        games = [_drawn_game(diagrams, passages, games), *games]
    game = _longest(
        games or [_empty_board(lines, passages)], _TWO_LETTERS if letters else _TWO_GAMES
    )
    if other := next((it for it in diagrams if not it.shows(game)), None):
        with located(AT_LINE, other.line):
            raise NotationError(OTHER_PICTURE)
    _refuse(_strays(game, saved, passages, written))
    if not game.moves:
        refuse_hidden_pieces([line and it for line, it in zip(lines, raw, strict=False)])
    if letters:
        return Found(_latest(letters, game, text))
    x_side = is_drawn and len(diagrams[0].noughts) > len(diagrams[0].crosses)
    return Found(
        next((it for it in saved if it.series.game.position == game), game), is_drawn, x_side
    )


def position_of(arrival: Arrival) -> Position:
    if isinstance(arrival, Position):
        return arrival
    return (arrival.series if isinstance(arrival, SavedGame) else arrival).game.position


def _latest(letters: list[Letter], game: Position, rest: str) -> Letter | Position:
    """A reply quotes earlier letters, and may itself be a bare line."""
    latest = max(letters, key=lambda it: (it.game.is_over, len(it.game.steps)))
    if game == latest.game.position or latest.game.is_over:
        return latest
    refuse_half_letter(rest)
    return game


def parse_game_list(raw: list[str]) -> Iterator[tuple[int, Position]]:
    """A game on each line, with that line's number. Raises InputError."""
    for number, text in enumerate(raw, start=1):
        lines = [(number, line) for line in _unwrapped([text])]
        passages = _passages(lines)
        games = [it.position() for it in passages if it.moves]
        if any(is_header(line) or is_drawn_row(text) for _, line in lines):
            with located(AT_LINE, number):
                raise NotationError(N_("a saved game or a picture is for Open, not for Import"))
        game = _longest(games) if games else Position(BOARDS["3x3"])
        _refuse(_strays(game, [], passages, lines))
        if game.moves:
            yield number, game


def _refuse(strays: Iterable[Word]) -> None:
    if stray := min(strays, default=None):
        with located(AT_LINE, stray[0]):
            cause = N_("{word} stands apart from the moves; is it one of them?")
            raise NotationError(cause, word=stray[1])


def plain_text(text: str) -> str:
    """Lines keep their numbers, except in rich text."""
    if not text.lstrip().startswith("{\\rtf"):
        return text
    parts, start, depth = [], 0, 0
    for sign in _RTF_SIGN.finditer(text):  # The library would stop at the closing brace.
        if sign[0] == "{\\rtf" and not depth:
            parts.append(text[start : sign.start()])
            start, depth = sign.start(), 1
        elif depth and not (depth := depth + {"{": 1, "}": -1}.get(sign[0][0], 0)):
            parts.append(_without_markup(text[start : sign.end()]) + "\n")
            start = sign.end()
    return "".join([*parts, _without_markup(text[start:]) if depth else text[start:]])


def _without_markup(rich: str) -> str:
    from striprtf.striprtf import rtf_to_text

    try:
        return str(rtf_to_text("\n".join(rich.splitlines()), errors="replace"))  # type: ignore[no-untyped-call]
    except (ValueError, TypeError, LookupError, OverflowError):
        raise NotationError(N_("it is not a text file")) from None


def _unwrapped(lines: list[str]) -> list[str]:
    text = _EMPHASIS.sub(" ", _QUOTE_MARKS.sub("", "\n".join(lines)))
    text = _ANSWER.sub(lambda found: f". {found[1]}.", text)
    return [line and tidy(line) for line in _MOVE_NUMBER.sub(r"\1.", text).splitlines()]


def _take_lists(lines: list[str]) -> list[Diagram]:
    """`X: b2 c3` and `O: a1`, on the first board that is named. Their lines are blanked."""
    lists = {at: found for at, line in enumerate(lines) if (found := _LIST.fullmatch(line))}
    passages = _passages(enumerate(lines[: min(lists)], start=1)) if lists else []
    if len(passages) < 2:
        return []
    board, squares = passages[-1].position().board, {"x": list[int](), "o": list[int]()}
    for at, found in lists.items():
        with located(AT_LINE, at + 1):
            squares[found[1]] += [parse_square(board, word) for word in found[2].split()]
        lines[at] = ""
    return [Diagram(min(lists) + 1, board, *squares.values())]


def _written_games(passages: list["_Passage"], is_titled: bool) -> list[Position]:
    """Beside a saved game, a line that is no legal game is only so many words."""
    games = []
    different: dict[tuple[str, ...], _Passage] = {}
    for passage in filter(lambda it: it.moves, passages):
        different.setdefault((passage.board, *passage.moves), passage)
    for passage in different.values():
        try:
            games.append(passage.position())
        except InputError:
            if not is_titled:
                raise
            passage.remarks += [(passage.line, word) for word in passage.moves]
    return games


def _drawn_game(
    diagrams: list[Diagram], passages: list["_Passage"], empty: list[Position]
) -> Position:
    """Two pictures that differ may be layers of one cube, so neither is taken."""
    first = diagrams[0]
    named = {it.board.removesuffix("-free") for it in passages} & BOARDS.keys()
    fits = not named or first.board.name.removesuffix("-free") in named
    for diagram in diagrams:
        if not fits or diagram[1:] != first[1:] or any(it.board != first.board for it in empty):
            with located(AT_LINE, diagram.line):
                raise NotationError(OTHER_PICTURE)
    return first.position()


def _empty_board(lines: list[str], passages: list["_Passage"]) -> Position:
    """If no board stands by itself, then whatever stands first is at fault."""
    if bare := [it for it in passages if it.is_bare]:
        return bare[-1].position()
    number = next((it.line for it in passages if it.leads), 0)
    number = number or next((n for n, line in enumerate(lines, start=1) if line), 1)
    with located(AT_LINE, number):
        return parse_position(" ".join(lines[number - 1 :]))


def _longest(positions: list[Position], cause: str = _TWO_GAMES) -> Position:
    """A reply quotes the game as it stood before, so where one continues the rest it is meant."""
    longest = max(positions, key=lambda it: len(it.moves))
    for other in positions:
        if other.moves and not longest.continues(other):
            first, second = map(format_position, sorted((longest, other), key=positions.index))
            raise NotationError(cause, first=first, second=second)
    return longest


def _strays(
    game: Position, saved: list[SavedGame], passages: list["_Passage"], lines: Iterable[Word]
) -> Iterator[Word]:
    """What looks like play, and was not used. A remark may name a square that has been played."""
    known = {*game.moves, game.board.free}
    for it in saved:
        known.update(it.series.game.undone, *it.variations)
    has_digits = any(word.isdigit() for it in passages for word in it.moves)
    for passage in passages:
        for number, word in passage.remarks:
            name = passage.lettered(word) if has_digits else word
            if _SQUARES.fullmatch(name) and game.board.square_named.get(name, "") not in known:
                yield number, word
    for number, line in lines:
        if _SPELT_OUT.fullmatch(line) or (not game.moves and _PIECES_OR_NUMBERS.fullmatch(line)):
            yield number, line
        elif hyphened := re.search(r"(?<![\w-])[1-4]?[a-e]-[1-5](?![\w-])", line):
            yield number, hyphened[0]


def _passages(lines: Iterable[Word]) -> list["_Passage"]:
    """The text, cut wherever a board is named. The first passage is the greeting."""
    passages = [_Passage(0, "", leads=False)]
    for number, line in lines:
        line, start = _FREE.sub("free=", line), 0
        first_word = re.search(r"\w|$", line)
        for board in _BOARD.finditer(line):
            leads = first_word is not None and first_word.start() == board.start()
            if leads or board[0].replace(" ", "") in BOARDS:
                passages[-1].read(number, line[start : board.start()], start == 0)
                passages.append(_Passage(number, board[0].replace(" ", ""), leads))
                start = board.end()
        passages[-1].read(number, line[start:], start == 0)
    return passages


class _Passage:
    """A board's name, the moves that follow it, and then any other words."""

    def __init__(self, line: int, board: str, leads: bool) -> None:
        self.line, self.leads = line, leads  # Whether nothing stands before it on its line.
        self.board = board
        self.moves: list[str] = []
        self.remarks: list[Word] = []

    @property
    def is_bare(self) -> bool:
        """An empty board, rather than a mention of one."""
        return self.leads and not any(number == self.line for number, _ in self.remarks)

    def read(self, number: int, text: str, is_new_line: bool) -> None:
        may_end = is_new_line or not self.moves
        for word in _WORD.findall(text):
            if _NUMBER.fullmatch(word):
                continue
            is_move = _SQUARE_LIKE.fullmatch(word) or self.lettered(word) != word
            if is_move and not self.moves and self.remarks == [(self.line, "game")]:
                self.remarks.clear()  # A title, as in `5x5 game:`.
            if not word.removeprefix("free=").isalnum():
                may_end = True
            elif self.remarks or not self.board or word == "resigns" or (may_end and not is_move):
                self.remarks.append((number, word))
            else:
                self.moves.append(word)
                may_end = False

    def position(self) -> Position:
        with located(AT_LINE, self.line):
            return parse_position(" ".join([self.board, *map(self.lettered, self.moves)]))

    def lettered(self, word: str) -> str:
        """Older cube programs write layer, row and column as three digits."""
        if self.board.count("x") != 2 or not re.fullmatch("[1-9]{3}", word):
            return word
        layer, row, column = list(word)
        return f"{layer}{ascii_lowercase[int(column) - 1]}{row}"
