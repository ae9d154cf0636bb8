"""Position lines such as `5x5 free=c3 b2 c2`: read as people type them, written one way."""

import re
import unicodedata

from .board import BOARDS, Board, Square
from .errors import Fault, IllegalMoveError, NotationError, Place, located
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


def parse_position(line: str) -> Position:
    """Replay a position line through the rules. Raises InputError, naming the word at fault."""
    board, words = _parse_board(tidy(line))
    position = Position(board)
    for number, word in enumerate(words, start=1):
        with located(Place.MOVE, number):
            position = position.play(parse_square(board, word))
    return position


def parse_square(board: Board, word: str) -> Square:
    if word in board.square_named:
        return board.square_named[word]
    if _SQUARE.fullmatch(word):
        raise IllegalMoveError(Fault.OFF_THE_BOARD, word=word, **board.span)
    raise NotationError(Fault.NOT_A_SQUARE, word=word, **board.span)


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
        fault = Fault.NOT_A_BOARD if text else Fault.NO_BOARD
        raise NotationError(fault, word=text.partition(" ")[0], boards=choices)
    name = start.group().replace(" ", "")
    if name not in BOARDS:
        raise NotationError(Fault.UNKNOWN_BOARD, word=name, boards=choices)
    rest = re.sub(r"free ?= ?", "free=", text[start.end() :])
    words = _MOVE_NUMBER.sub(" ", rest).split()
    if words and words[0].startswith("free="):
        return _with_free_square(name, words[0].removeprefix("free=")), words[1:]
    if BOARDS[name].has_free_square:
        raise NotationError(Fault.FREE_SQUARE_MISSING, board=name)
    return BOARDS[name], words


def _with_free_square(name: str, word: str) -> Board:
    board = BOARDS.get(name.removesuffix("-free") + "-free")
    if board is None:
        raise NotationError(Fault.FREE_SQUARE_UNWANTED, board=name, word=f"free={word}")
    with located(Place.FREE_SQUARE):
        return board.with_free(parse_square(board, word))
