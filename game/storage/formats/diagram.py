"""Positions as people draw them: a grid of X and O, or a list of squares for each."""

import re
from contextlib import suppress
from itertools import chain, groupby, pairwise, zip_longest
from string import ascii_lowercase
from typing import NamedTuple

from ...logic.rules.board import BOARDS, Board, Square
from ...logic.rules.errors import AT_LINE, N_, IllegalMoveError, InputError, NotationError, located
from ...logic.rules.position import Position

_LOOK_ALIKES = str.maketrans("×✕✖❌х○◯⭕о_·•□⬜│┃─━—–┼", "xxxxxoooo.....||----+", "\ufe0f")
_ROW = re.compile(r"[-xo.*|+=/,\[\]\d\s\u2500-\u257f]*")
_CAPTION = re.compile(r"[\s|]*+(?:(?:[a-e]\b|\w{4,7} ?\d\b)[\s|:]*+)+")  # `a b c`, or `Layer 1`.
_BLANK_CELL = re.compile(r"(?<=[|\[])[\s1-9]+(?=[|\]])")
_NUMBERS = re.compile(r"\d ?x ?\d|[1-9][-./]?\d")  # A board's name, a score or a date.
# A row among other words.
_CELLS = re.compile(r"(?<![^\s:|])(?!---)[-xo.](?:[-xo.]{2,4}|(?:[ |]{1,3}[-xo.]){2,4})(?![^\s|])")
_RUN_TOGETHER = re.compile(r"\w+(?:[ /,]+\w+)*")  # Such as `XEOEXEEEE` or `102/010/000`.
_SIZES = {len(board.squares) for board in BOARDS.values()}
_IN_A_CELL = re.compile(r"""[<\[]t[dr]\b|["'][xo]["'] ?[,\]]|\t[xo]\t|\t\t[xo]$|^[xo]\t\t""")
_LAYER = re.compile(r"[^\W\d]{4,7} ?(\d)")
_MISSHAPEN = N_("the picture of the board is not clear; draw each row in full, with X, O and dots")
OTHER_PICTURE = N_("the picture does not match the rest of the text")


class Diagram(NamedTuple):
    line: int
    board: Board
    crosses: list[Square]
    noughts: list[Square]

    def shows(self, game: Position) -> bool:
        """Whether the game stood like this at some time."""
        moves = game.moves[: len(self.crosses) + len(self.noughts)]
        sides = [sorted(moves[::2]), sorted(moves[1::2])]
        drawn = [sorted(self.crosses), sorted(self.noughts)]
        return game.board == self.board and sorted(sides) == sorted(drawn)

    def position(self) -> Position:
        """The side with a piece more opened, or else X. A piece that wins is played last."""
        sides = sorted([self.crosses, self.noughts], key=len, reverse=True)
        moves = [it for it in chain(*zip_longest(*sides)) if it is not None]
        if len(sides[0]) - len(sides[1]) <= 1 and len(moves) <= len(self.board.squares):
            for last in moves[::-2] or [None]:
                order = [moves[-1] if it == last else it for it in moves[:-1]] + [last]
                with suppress(IllegalMoveError):
                    return Position(self.board).play_all(it for it in order if it is not None)
        with located(AT_LINE, self.line):
            cause = N_(
                "with {crosses} X and {noughts} O in this picture, somebody moved out of turn,"
                " twice on one square, or after a win"
            )
            raise InputError(cause, crosses=len(self.crosses), noughts=len(self.noughts))


def draw_diagram(position: Position) -> str:
    """The opener is X. A cube's layers stand side by side, narrow enough for any mail."""
    board, span = position.board, range(position.board.side)
    marks = {board.free: "*"} | {square: "XO"[side] for square, side in position.owners.items()}
    layers = [
        [
            *[f"Layer {layer + 1}"] * board.is_cube,
            " ".join(ascii_lowercase[: board.side]),
            *(" ".join(marks.get(board.square_at(layer, y, x), ".") for x in span) for y in span),
        ]
        for layer in range(board.layers)
    ]
    numbers = [*" " * (1 + board.is_cube), *(row + 1 for row in span)]
    return "".join(
        f"{number} {'   '.join(part.ljust(7) for part in parts)}".rstrip() + "\n"
        for number, *parts in zip(numbers, *layers, strict=True)
    )


def take_grids(lines: list[str]) -> list[Diagram]:
    """Their lines are blanked. Raises InputError for one that cannot be read."""
    plain = list(map(_plain, lines))
    grids = []
    for is_drawn, group in groupby(range(len(plain)), key=lambda at: _is_drawn(plain[at])):
        run = list(group)
        if is_drawn and (rows := [at for at in run if _is_row(plain[at])]):
            with located(AT_LINE, rows[0] + 1):
                if grid := _grid(rows[0] + 1, [plain[at] for at in rows]):
                    _check_numbers([plain[at] for at in run], grid.board)
                    grids.append(grid)
                    lines[run[0] : run[-1] + 1] = [""] * len(run)
    _refuse_unknown_pieces(lines)
    _refuse_rows_among_words([line and it for line, it in zip(lines, plain, strict=True)])
    return grids


def read_reflowed(text: str, board: Board) -> Diagram | None:
    """One of our own, wherever its lines have been broken or joined."""
    if re.search(r"\w\w", text := _plain(text).replace("layer", "")):
        raise NotationError(_MISSHAPEN)
    marks, width = re.sub("[^xo.*]", "", text), board.side * board.layers
    return _grid(0, [marks[at : at + width] for at in range(0, len(marks), width)])


def is_drawn_row(line: str) -> bool:
    """Whether the line, taken by itself, shows a piece on a board."""
    return _is_drawn(plain := _plain(line)) and bool(re.search("[xo]", plain))


def refuse_hidden_pieces(lines: list[str]) -> None:
    """Beside an empty board: pieces in a table, in a program's list, or run together."""
    for number, line in enumerate(map(_plain, lines), start=1):
        words = [re.sub("[ /,]", "", it) for it in _RUN_TOGETHER.findall(line)]
        is_packed = any(len(it) in _SIZES and 1 < len({*it}) <= 3 for it in words)
        if is_packed or _IN_A_CELL.search(line):
            with located(AT_LINE, number):
                raise NotationError(_MISSHAPEN)


def _plain(line: str) -> str:
    return line.lower().translate(_LOOK_ALIKES).lstrip("> ").strip("`")


def _check_numbers(lines: list[str], board: Board) -> None:
    layers = [number for line in lines for number in _LAYER.findall(line)] * board.is_cube
    rows = "".join(line[0] for line in lines if _is_row(line))
    if layers != sorted(layers) or rows.startswith("54321"[-board.side :]):
        raise NotationError(N_("in the picture, row 1 and layer 1 must come first"))


def _refuse_rows_among_words(lines: list[str]) -> None:
    """Such as `top: X . O`. Kisses under a letter have no empty square between them."""
    rows = [(number, _CELLS.search(it)) for number, it in enumerate(lines, start=1) if it.strip()]
    for (number, one), (_, two) in pairwise([*rows, (0, None)]):
        cells = re.sub("[ |]", "", one[0] + (two[0] if two else "")) if one else ""
        if re.search(r"\.[xo]|[xo]-+[xo]" + r"|[xo]\." * bool(two), cells):
            with located(AT_LINE, number):
                raise NotationError(_MISSHAPEN)


def _refuse_unknown_pieces(lines: list[str]) -> None:
    """Three lines of one length, in two or three signs, are a board too."""
    signs = [re.sub(r"[\s>|]", "", line) for line in lines]
    rows = [(number, it) for number, it in enumerate(signs, start=1) if it.strip("-+=")]
    for (number, one), (_, two), (_, three) in zip(rows, rows[1:], rows[2:], strict=False):
        used = {*one, *two, *three}
        is_number = _NUMBERS.search(one) and not {"0"} < used <= {*"012"}
        if 3 <= len(one) == len(two) == len(three) <= 16 and 1 < len(used) <= 3 and not is_number:
            with located(AT_LINE, number):
                raise NotationError(_MISSHAPEN)


def _is_drawn(line: str) -> bool:
    return bool(_ROW.fullmatch(line) or _CAPTION.fullmatch(line)) and not _NUMBERS.search(line)


def _is_row(line: str) -> bool:
    """Not a caption, a ruled line, or the dashes above a signature."""
    is_ruled = re.search(r"[+=\u2500-\u257f]", line) and not re.search("[xo.]", line)
    has_cells = re.search("[-xo.*|\\[]", line) and line.strip() != "--"
    return bool(has_cells and _ROW.fullmatch(line) and not is_ruled)


def _grid(number: int, rows: list[str]) -> Diagram | None:
    """A line of dashes is a row or a rule, and an outer bar a frame or not: whichever fits."""
    undashed = [row for row in rows if "-" not in row or row.strip("-| ")]
    for lines in (rows, undashed):
        for frame in ("", "|"):
            cells = [_cells(row, frame) for row in lines]
            for board in BOARDS.values():
                marks = _in_order_of_squares(cells, board)
                if marks and marks.count("*") == board.has_free_square:
                    board = board.with_free(marks.index("*")) if "*" in marks else board
                    x, o = ([at for at, it in enumerate(marks) if it == side] for side in "xo")
                    return Diagram(number, board, x, o)
    drawn = [marks for row in undashed if (marks := _cells(row, "")).strip("*")]
    is_mixed = any(re.search(r"\.[xo]|[xo]\.\.$", marks) for marks in drawn)
    if is_mixed or (len(drawn) > 2 and re.search("[xo]", "".join(drawn))):
        raise NotationError(_MISSHAPEN)
    return None  # Kisses under a letter, or an ornament.


def _cells(row: str, frame: str) -> str:
    filled = _BLANK_CELL.sub(".", f"{frame} {row} {frame}")
    return re.sub("[^xo.*]", "", filled.replace("-", ".").replace("0", "o"))


def _in_order_of_squares(rows: list[str], board: Board) -> str:
    """Empty unless the rows fit. A cube's layers are one below the other, or side by side."""
    side, widths = board.side, set(map(len, rows))
    if (len(rows), widths) == (side * board.layers, {side}):
        return "".join(rows)
    if (len(rows), widths) == (side, {side * board.layers}):
        return "".join(row[at : at + side] for at in range(0, len(rows[0]), side) for row in rows)
    return ""
