"""What a picture of a board shows, in words, for a player who cannot see it."""

from collections.abc import Iterable, Iterator, Sequence

from ..logic.engine.values import Value
from ..logic.rules.board import Square
from ..text.names import colour_name, listed
from ..text.translation import Phrase, _, ngettext, sentences
from .display_state import Picture

_MOVES_TOLD_SINGLY = 2  # After a longer jump, all the pieces are easier to follow.
_VALUES = {
    Value.WIN: Phrase("Winning squares: {squares}."),
    Value.DRAW: Phrase("Drawing squares: {squares}."),
}


def moves_since(earlier: Picture, picture: Picture) -> list[str] | None:
    """None if this is no small step from the picture before."""
    before, now = earlier.position, picture.position
    if (earlier.placed is None) != (picture.placed is None):
        return None
    if picture.placed is not None:
        changed = dict(picture.pieces.items() ^ earlier.pieces.items())
        return None if len(changed) > 1 else [about_square(picture, it) for it in changed]
    if abs(len(now.moves) - len(before.moves)) > _MOVES_TOLD_SINGLY:
        return None
    if now.continues(before):
        return [
            _("{colour} takes {square}.", colour=_holder(picture, it), square=_names(picture, [it]))
            for it in now.moves[len(before.moves) :]
        ]
    if before.continues(now):
        return [_("Taken off: {squares}.", squares=_names(picture, before.moves[len(now.moves) :]))]
    return None


def whole_board(picture: Picture) -> list[str]:
    said = [pieces(picture), *marks(picture)]
    if picture.last_move is not None:
        said.insert(0, _("Last move: {square}.", square=_names(picture, [picture.last_move])))
    for value, words in _VALUES.items():
        if squares := [it.square for it in picture.value_marks if it.value is value]:
            said.append(words(squares=_names(picture, squares)))
    return said


def pieces(picture: Picture, layer: int | None = None) -> str:
    """On one layer, or on the whole board."""
    board, said = picture.position.board, []
    squares = [it for it in board.squares if layer in (None, board.coordinates(it)[0])]
    for colour in picture.colours:
        if held := [it for it in squares if picture.owner(it) is colour]:
            places = {"colour": colour_name(colour), "squares": _names(picture, held)}
            said.append(_("{colour} has {squares}.", **places))
    if board.free is not None:
        said.append(_("The FREE square is {square}.", square=board.square_name(board.free)))
    return sentences(*said) or _("No pieces.")


def marks(picture: Picture) -> list[str]:
    """Of an arrow, and of several rows, only the ends are named."""
    said = []
    for mark, squares in _marked(picture):
        is_long = len(squares) == 2 or (len(squares) > 2 and len(picture.rows) > 1)
        said.append(f"{mark}: {_ends(picture, squares) if is_long else _names(picture, squares)}")
    if picture.plane:
        corners = _names(picture, picture.plane.corners)
        said.append(_("The lit plane has the corners {squares}.", squares=corners))
    for is_threat in (True, False):
        for colour in picture.colours:
            if squares := [
                square
                for square, dangers in sorted(picture.dangers.items())
                if any((it.colour, it.is_threat) == (colour, is_threat) for it in dangers)
            ]:
                places = {"colour": colour_name(colour), "squares": _names(picture, squares)}
                said.append(
                    _("{colour} would win at {squares}.", **places)
                    if is_threat
                    else _("{colour} would make a split at {squares}.", **places)
                )
    return said


def about_square(picture: Picture, square: Square) -> str:
    on_it = dict.fromkeys(mark for mark, squares in _marked(picture) if square in squares)
    return ", ".join([_names(picture, [square]), _holder(picture, square), *on_it])


def rows_through(picture: Picture, square: Square) -> list[str]:
    """Those that somebody can still fill, the fullest first."""
    position, board = picture.position, picture.position.board
    if picture.placed is not None:  # A set-up is no position yet.
        return [pieces(picture)]
    sides = {row: side for side in (0, 1) for row in position.open_rows(side, square)}
    said = [
        ngettext(
            "{square} lies on {count} row that is still in play.",
            "{square} lies on {count} rows that are still in play.",
            len(sides),
            square=board.square_name(square),
        )
    ]
    for row in sorted(sides, key=lambda it: len(position.missing(it))):
        colour, missing = colour_name(picture.colours[sides[row]]), position.missing(row)
        if position.owners.keys().isdisjoint(row):
            said.append(_("Open to both: {row}.", row=_ends(picture, row)))
        elif missing:
            squares = _names(picture, missing)
            said.append(_("{colour} needs {squares}.", colour=colour, squares=squares))
    return said


def _marked(picture: Picture) -> Iterator[tuple[str, Sequence[Square]]]:
    single = {_("Cross"): picture.cross, _("Star"): picture.star, _("Danger sign"): picture.strike}
    yield from ((mark, [square]) for mark, square in single.items() if square is not None)
    for index, square in enumerate(picture.sequence):
        colour = colour_name(picture.colours[(picture.position.to_move + index) % 2])
        yield _("Number {number}, {colour}", number=index + 1, colour=colour), [square]
    for start, end in picture.drawings:
        yield (_("Ring"), [start]) if start == end else (_("Arrow"), [start, end])
    won = picture.position.winning_rows
    yield from ((_("Winning row"), row) for row in won)
    yield from ((_("Marked row"), row) for row in picture.rows if row not in won)


def _holder(picture: Picture, square: Square) -> str:
    if colour := picture.owner(square):
        return colour_name(colour)
    return _("FREE") if square == picture.position.board.free else _("empty")


def _ends(picture: Picture, row: Sequence[Square]) -> str:
    name = picture.position.board.square_name
    return _("from {first} to {last}", first=name(row[0]), last=name(row[-1]))


def _names(picture: Picture, squares: Iterable[Square]) -> str:
    return listed(map(picture.position.board.square_name, squares))
