"""The lines that make a saved game a study (docs/formats.md).

A player's words are spelt in signs that no mail program, editor or change of case can alter, and
hold no space, so that a line may be broken between any two words.
"""

import re
import textwrap
import zlib
from collections.abc import Iterator
from dataclasses import dataclass

from ...logic.rules.board import Board
from ...logic.rules.errors import N_, NotationError
from ...logic.rules.move_tree import BARE, Annotation, Moves, MoveTree
from ...logic.rules.notation import parse_square
from ...logic.rules.position import Position

MOST_MOVES = 10_000
TOO_LARGE = N_("a study holds at most 10,000 moves, and 1 MB in all")
_WIDTH, _CHUNK = 64, 48  # With room for a few replies' quote marks.
_SMALL, _CAPITAL = "a-zà-öø-þа-яё", "A-ZÀ-ÖØ-ÞА-ЯЁ"
_UNSAFE = re.compile(rf"([{_CAPITAL}])|[^{_SMALL}0-9.!?-]")
_ESCAPE = re.compile(r"\^(.)|((?:%[0-9a-f]{2})+)|\+")
_BRACKETS = N_("the brackets around the variations do not match")


@dataclass(frozen=True, slots=True)
class SavedStudy:
    tree: MoveTree
    name: str = ""
    set_up: int | None = None  # How many pieces were placed, not played. None in a study of a game.


def study_fields(board: Board, study: SavedStudy) -> dict[str, str]:
    tree = study.tree
    name = " ".join(_spelt(study.name))
    moves = " ".join([*_annotation(board, tree.places[()]), *_onwards(board, tree, ())])
    return {
        "name": _wrapped(name),
        "set-up": "" if study.set_up is None else str(study.set_up),
        "moves": _wrapped(moves),
        "check": _check_sum(name, moves),
    }


def parse_name(words: str) -> str:
    if stray := next((word for word in words.split() if not word.startswith("&")), None):
        raise NotationError(N_("{word} is not part of a saved game"), word=stray)
    return _unspelt(words.replace("&", "").replace(" ", ""))


def verify(name: str, moves: str, check: str) -> None:
    if check and check != _check_sum(name, moves):
        raise NotationError(N_("the study was changed on its way; ask for it as a file"))


def parse_tree(board: Board, words: str) -> MoveTree:
    """A variation stands in brackets, after the move that it replaces."""
    if sum(word[0] not in "()&@" for word in words.split()) > MOST_MOVES:
        raise NotationError(TOO_LARGE)
    position, outer = Position(board), list[Position]()
    spelt: dict[Moves, list[str]] = {(): []}
    for word in words.split():
        if word == "(" and position.moves:
            outer.append(position)
            position = position.after(-1)
        elif word == ")" and outer:
            position = outer.pop()
        elif word in "()":
            raise NotationError(_BRACKETS)
        elif word[0] in "&@":
            spelt[position.moves].append(word)
        else:
            position = position.play(parse_square(board, word))
            spelt.setdefault(position.moves, [])
    if outer:
        raise NotationError(_BRACKETS)
    return MoveTree({at: _parse_annotation(board, it) if it else BARE for at, it in spelt.items()})


def _parse_annotation(board: Board, words: list[str]) -> Annotation:
    ends = (word[1:].partition("-") for word in words if word[0] == "@")
    drawings = ((parse_square(board, a), parse_square(board, b or a)) for a, _, b in ends)
    comment = _unspelt("".join(word[1:] for word in words if word[0] == "&"))
    return Annotation(comment, tuple(dict.fromkeys(drawings)))


def _onwards(board: Board, tree: MoveTree, place: Moves) -> Iterator[str]:
    def move(place: Moves) -> list[str]:
        return [board.square_name(place[-1]), *_annotation(board, tree.places[place])]

    while further := tree.branches[place]:
        place, *others = further
        yield from move(place)
        for other in others:
            yield from ("(", *move(other), *_onwards(board, tree, other), ")")


def _annotation(board: Board, annotation: Annotation) -> list[str]:
    drawn = ("-".join(map(board.square_name, dict.fromkeys(it))) for it in annotation.drawings)
    return [*(f"@{names}" for names in drawn), *_spelt(annotation.comment)]


def _spelt(text: str) -> list[str]:
    def escape(found: re.Match[str]) -> str:
        if found[1]:
            return f"^{found[1].lower()}"
        return "+" if found[0] == " " else "%" + found[0].encode(errors="surrogatepass").hex("%")

    safe = _UNSAFE.sub(escape, text)
    return [f"&{safe[at : at + _CHUNK]}" for at in range(0, len(safe), _CHUNK)]


def _unspelt(safe: str) -> str:
    def unescape(found: re.Match[str]) -> str:
        if found[2]:
            return bytes.fromhex(found[2].replace("%", "")).decode(errors="surrogatepass")
        return found[1].upper() if found[1] else " "

    try:
        return _ESCAPE.sub(unescape, safe)
    except UnicodeError:
        raise NotationError(N_("{word} is not part of a saved game"), word=safe) from None


def _wrapped(words: str) -> str:
    return textwrap.fill(words, _WIDTH, break_on_hyphens=False)


def _check_sum(name: str, moves: str) -> str:
    return f"{zlib.crc32(f'{name}/{moves}'.encode(errors='replace')):08x}"
