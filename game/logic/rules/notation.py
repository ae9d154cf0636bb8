"""Position lines such as `5x5 free=c3 b2 c2`: read as people type them, written one way."""

import re
import unicodedata

from .board import BOARDS, Board, Square
from .errors import IllegalMoveError, InputError, NotationError, quoted
from .position import Position

_BOARD = re.compile(r"\d+(?: ?x ?\d+)+(?: ?- ?free\b)?(?![\w-])")
_SQUARE = re.compile(r"\d*[a-z]\d+")
_MOVE_NUMBER = re.compile(r"(?<!\S)\d+ ?[.)]+")
_SEPARATORS = re.compile(r"[\s,;:\"'‘’“”]+")
_LOOK_ALIKES = str.maketrans("×✕–—‐", "xx---", "\ufeff\u200b\u200e\u200f\u2060\u00ad")


def tidy(text: str) -> str:
    """One spelling for what people type: lower case, single spaces, no comment."""
    plain = unicodedata.normalize("NFKC", text).translate(_LOOK_ALIKES).lower()
    return _SEPARATORS.sub(" ", plain.partition("#")[0]).strip()


def starts_with_board(line: str) -> bool:
    return _BOARD.match(tidy(line)) is not None


def parse_position(line: str) -> Position:
    """Replay a position line through the rules. Raises InputError, naming the word at fault."""
    board, words = _parse_board(tidy(line))
    position = Position(board)
    for number, word in enumerate(words, start=1):
        try:
            position = position.play(parse_square(board, word))
        except InputError as error:
            raise type(error)(f"move {number}: {error}") from None
    return position


def parse_square(board: Board, word: str) -> Square:
    if word in board.square_named:
        return board.square_named[word]
    span = f"{board.square_name(0)} to {board.square_name(board.squares[-1])}"
    if _SQUARE.fullmatch(word):
        raise IllegalMoveError(f"{quoted(word)} is off the board, which runs from {span}")
    raise NotationError(f"{quoted(word)} is not a square; they run from {span}")


def format_position(position: Position) -> str:
    board = position.board
    words = [board.name.removesuffix("-free")]
    if board.free is not None:
        words.append(f"free={board.square_name(board.free)}")
    return " ".join([*words, *map(board.square_name, position.moves)])


def _parse_board(text: str) -> tuple[Board, list[str]]:
    """The board that a tidy line starts with, and the words that follow it."""
    choices = ", ".join(BOARDS)
    start = _BOARD.match(text)
    if not start:
        found = quoted(text.split()[0]) if text else "nothing"
        raise NotationError(f"a position starts with its board ({choices}), but found {found}")
    name = start.group().replace(" ", "")
    if name not in BOARDS:
        raise NotationError(f"there is no board {quoted(name)}; the boards are {choices}")
    rest = re.sub(r"free ?= ?", "free=", text[start.end() :])
    words = _MOVE_NUMBER.sub(" ", rest).split()
    if words and words[0].startswith("free="):
        return _with_free_square(name, words[0].removeprefix("free=")), words[1:]
    if BOARDS[name].has_free_square:
        raise NotationError(f"{name} needs its free square first, as in '{name} free=c3'")
    return BOARDS[name], words


def _with_free_square(name: str, word: str) -> Board:
    board = BOARDS.get(name.removesuffix("-free") + "-free")
    if board is None:
        raise NotationError(f"{name} has no free square, so {quoted('free=' + word)} cannot stand")
    try:
        return board.with_free(parse_square(board, word))
    except InputError as error:
        raise type(error)(f"free square: {error}") from None
