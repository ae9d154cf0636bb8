"""What the coach's tests share: made-up games, and checks that use nothing but the rules."""

import re
from random import Random
from textwrap import wrap

from game.logic.engine.analysis import VALUE_ONLY, Engine, analyse
from game.logic.rules.board import BOARDS
from game.logic.rules.position import Position
from game.logic.rules.series import Colour

COLOURS = (Colour.BLUE, Colour.RED)


def exact_value(position):
    """On a small board."""
    return analyse(position, VALUE_ONLY).value


def move_values(position):
    engine = Engine(position.board, VALUE_ONLY.most)
    after = {move: position.play(move) for move in position.empty_squares}
    return {move: engine.analyse(after[move], VALUE_ONLY).value.opposite for move in after}


def careless_game(board_name, seed):
    """A game whose sides mostly take wins and block threats, and otherwise move at random."""
    chance, board = Random(seed), BOARDS[board_name]
    if board.has_free_square:
        board = board.with_free(chance.choice(board.squares))
    position = Position(board)
    while not position.is_over:
        urgent = position.threats(position.to_move) or position.threats(1 - position.to_move)
        alert = urgent and chance.random() < 0.9
        position = position.play(chance.choice(list(urgent) if alert else position.empty_squares))
    return position


def wins(position, line):
    """Whether a line is legal, and ends in a row of the side that starts it."""
    return len(line) % 2 == 1 and bool(position.play_all(line).winning_rows)


def wins_by_threats(position, line):
    """Whether a line wins, and the other side never has a move that would do better."""
    side = position.to_move
    for count in range(1, len(line), 2):
        facing = position.play_all(line[:count])
        if line[count] not in facing.threats(side) or facing.threats(1 - side):
            return False
    return wins(position, line)


def is_plain(sentence, lines=7):
    """Short, finished, with every place filled, and silent on ties."""
    banned = re.search(r"\b(tied?|None)\b|[{}]|  | [.,]|(^|\. )the ", sentence)
    fits_the_note = len(wrap(sentence, width=24)) <= lines
    return fits_the_note and sentence.endswith((".", "!")) and not banned
