"""Position lines such as `5x5 free=c3 b2 c2`: read as people type them, written one way."""

import re
import unicodedata

from .board import BOARDS, Board, Square
from .errors import (
    AT_FREE_SQUARE,
    AT_MOVE,
    N_,
    IllegalMoveError,
    NotationError,
    located,
)
from .position import OFF_THE_BOARD, Position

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
        with located(AT_MOVE, number):
            position = position.play(parse_square(board, word))
    return position


def parse_square(board: Board, word: str) -> Square:
    if word in board.square_named:
        return board.square_named[word]
    if _SQUARE.fullmatch(word):
        raise IllegalMoveError(OFF_THE_BOARD, word=word, **board.span)
    raise NotationError(
        N_("{word} is not a square; they run from {first} to {last}"), word=word, **board.span
    )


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
    if not text:
        raise NotationError(
            N_("a position starts with its board ({boards}), but found nothing"), boards=choices
        )
    if not start:
        cause = N_("a position starts with its board ({boards}), but found {word}")
        raise NotationError(cause, word=text.partition(" ")[0], boards=choices)
    name = start.group().replace(" ", "")
    if name not in BOARDS:
        raise NotationError(
            N_("there is no board {word}; the boards are {boards}"), word=name, boards=choices
        )
    rest = re.sub(r"free ?= ?", "free=", text[start.end() :])
    words = _MOVE_NUMBER.sub(" ", rest).split()
    if words and words[0].startswith("free="):
        return _with_free_square(name, words[0].removeprefix("free=")), words[1:]
    if BOARDS[name].has_free_square:
        raise NotationError(
            N_("{board} needs its free square first, as in '{board} free=c3'"), board=name
        )
    return BOARDS[name], words


def _with_free_square(name: str, word: str) -> Board:
    board = BOARDS.get(name.removesuffix("-free") + "-free")
    if board is None:
        raise NotationError(
            N_("{board} has no free square, so {word} cannot stand"),
            board=name,
            word=f"free={word}",
        )
    with located(AT_FREE_SQUARE):
        return board.with_free(parse_square(board, word))
