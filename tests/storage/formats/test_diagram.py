"""Positions as people draw them."""

import tomllib
from random import Random

import pytest

from game.logic.rules.board import BOARDS
from game.logic.rules.notation import format_position
from game.logic.rules.position import Position
from game.storage.formats.diagram import draw_diagram
from game.storage.formats.pasted_text import parse_game_text
from tests.faults import refused
from tests.games import ROOT

CASES = tomllib.loads((ROOT / "tests/positions/diagrams.toml").read_text(encoding="utf-8"))["case"]
WRAPPERS = [
    str,
    str.swapcase,
    lambda text: text.replace("\n", "  \r\n"),
    lambda text: "\n".join(f"> {line}" for line in text.splitlines()),
    lambda text: f"Puzzle\n======\n```\n{text}\n```",
    lambda text: f"Hello,\n{text}\n-- \nAnn\nxoxo",
]
STYLES = [  # An empty square, what stands between two, the frame, and the line between two rows.
    (".", "", "", ""),
    ("-", " ", "", ""),
    ("_", "|", "|", ""),
    (" ", " | ", "", "---+---+---\n"),
    (" ", " | ", "|", "+---+---+---+\n"),
    (".", "|", "", "-----\n"),
    (" ", "│", "│", "├─┼─┼─┤\n"),
]


def sides(position):
    return position.board, set(position.moves[::2]), set(position.moves[1::2])


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_each_form_is_read_however_it_is_wrapped(case):
    for text in (wrap(case["text"]) for wrap in WRAPPERS):
        if case["board"] == "refused":
            with refused("picture"):
                parse_game_text(text)
        else:
            board = BOARDS[case["board"]]
            wanted = (
                {*map(board.square_named.get, case[it].split())} for it in ("first", "second")
            )
            assert sides(parse_game_text(text)) == (board, *wanted), text


def test_a_picture_of_any_game_is_read_back():
    rng = Random(1)
    for _ in range(400):
        board = rng.choice(list(BOARDS.values()))
        position = Position(board.with_free(rng.randrange(25)) if board.has_free_square else board)
        while not position.moves or (not position.is_over and rng.random() < 0.93):
            position = position.play(rng.choice(position.empty_squares))
        empty, between, frame, rule = rng.choice(STYLES)
        marks = {position.board.free: "*"} | {at: "XO"[it] for at, it in position.owners.items()}
        cells = [marks.get(at, empty) for at in board.squares]
        rows = [between.join(cells[at : at + board.side]) for at in board.squares[:: board.side]]
        text = rule.join(f"{frame}{row}{frame}\n" for row in rows)
        assert sides(parse_game_text(text)) == sides(position), text
        assert parse_game_text(f"{format_position(position)}\n{text}") == position, text


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_what_we_draw_we_read_back_from_the_empty_board_to_the_end(board):
    rng = Random(2)
    for _ in range(6):
        game = Position(board.with_free(rng.randrange(25)) if board.has_free_square else board)
        while not game.is_over:
            game = game.play(rng.choice(game.empty_squares))
        for position in map(game.after, range(len(game.moves) + 1)):
            text = rng.choice(WRAPPERS)(draw_diagram(position))
            assert sides(parse_game_text(text)) == sides(position), text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("XXX\nOOO\n...", "with 3 X and 3 O"),
        ("3x3\nX: a1 a1\nO: b2", "with 2 X and 1 O"),
        ("5x5\nX..\n...\n...", "line 2: the picture does not match"),
        ("3x3 b2\nX..\n...\n...", "does not match"),
        ("5x5 free=c3\nX....\n" + ".....\n" * 4, "does not match"),
        ("top\nX..\n...\n...\nmiddle\n...\n...\n...", "does not match"),
        ("3x3\nB . R\n. B .\n. . R", "not clear"),
        ("3x3\nX.O/.X./..O", "not clear"),
        ("3x3\nrow 1: X . O\nrow 2: . X .\nrow 3: . . .", "line 2: .*not clear"),
        ("3x3 b2\nX.. top\n... middle\n... bottom", "not clear"),
        ("3x3\na X - O\nb - - -\nc - - -", "not clear"),
        ("3x3\n1 0 2\n0 1 0\n0 0 2", "not clear"),
        ("3 X . O\n2 . X .\n1 . . .", "row 1 and layer 1 must come first"),
        ("".join(f"Layer {n}\n" + "...\n" * 3 for n in "321"), "must come first"),
        ("3x3\nX--\n--\n---", "not clear"),
        ("3x3\nXEOEXEEEE", "line 2: .*not clear"),
        ("3x3:\nXEO/EXE/EEE", "not clear"),
        ("3x3\nboard = 'BBBBXBBBB'", "not clear"),
        ("3x3x3\n102010000 000000000 000000000", "not clear"),
        ("3x3\n[None, 'X', None, 'O', None]", "not clear"),
        ("3x3\n\t\t\n\tX\t\n\t\t", "line 3: .*not clear"),
        ("3x3\n<table><tr><td>X</td><td></td><td>O</td></tr></table>", "line 2: .*not clear"),
        ("3x3\n<table>\n<tr>\n<td class='cell'>\nX\n</td></tr></table>", "not clear"),
        ("3x3\n[tr][td]X[/td]", "not clear"),
    ],
)
def test_a_picture_that_we_cannot_be_sure_of_is_refused(text, cause):
    with refused(cause):
        parse_game_text(text)


@pytest.mark.parametrize("words", ["xoxoxoxoxo", "Ann x", "Hahahahaha, so senseless", "2026-12-22"])
def test_words_under_an_empty_board_are_no_picture(words):
    assert parse_game_text(f"3x3\n{words}") == Position(BOARDS["3x3"])
