"""Games that several tests play, and the way to run the program as a process."""

import json
import subprocess
import sys
from pathlib import Path

import pygame

from game.logic.coach.hints import hint
from game.logic.rules.board import BOARDS
from game.logic.rules.game import TIE
from game.logic.rules.notation import format_position
from game.logic.rules.series import Colour, First, Series
from game.scenes.board_scene import Note
from game.scenes.scene import Screen
from game.storage.db.game_history import Filter

ROOT = Path(__file__).parent.parent
MAIN = [sys.executable, str(ROOT / "main.py")]

OPENER_WINS = ["a1", "a2", "b1", "b2", "c1"]
DRAWN = ["b2", "a1", "c1", "a3", "a2", "c2", "b1", "b3", "c3"]
# On 5x5; the last of these moves ties the game.
TIED = "c2 d4 e2 e1 b1 c3 d1 a2 c4 d5 d3 b5 a1 c1 b2 d2 b4 b3 a5 e4 e3 e5 c5".split()  # noqa: SIM905


def run(*arguments, stdin=b"", **options):
    command = [*MAIN, *map(str, arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True, timeout=120, **options)
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr
    return done


def play_to_the_end(window):
    """The person takes the first empty square each time."""
    window.settle()
    while not window.session.game.is_over:
        position = window.session.game.position
        window.click(position.board.square_name(position.empty_squares[0]))
        window.settle()


def record_of(window):
    """As plain words, such as `3x3 master lost helped`, once for each game."""
    entries = sorted(window.model.record.elements())
    return [" ".join([*entry[:3], *["helped"] * entry.helped]) for entry in entries]


def kept_games(model):
    return [model.history.numbered(number) for number in model.history.numbers(Filter())]


def kept_lines(model):
    return [format_position(kept.game.position) for kept in kept_games(model)]


def said(window):
    return [dialog.text for dialog in window.desktop.dialogs]


def answers(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def save_as(window, name):
    window.press("ctrl+s")
    window.type(name)
    window.press("enter")


def drop(window, path):
    window.post(pygame.DROPFILE, file=str(path))
    window.wait()


def played(series, names):
    for name in names:
        step = TIE if name == "tie" else series.board.square_named[name]
        series = series.with_game(series.game.take(step))
    return series


def random_series(rng):
    """Some way into some game of a series, with undos on the way."""
    board = rng.choice(list(BOARDS.values()))
    board = board.with_free(rng.randrange(25)) if board.has_free_square else board
    first = rng.choice(list(First))
    series = Series.begin(board, rng.choice((1, 2)), first, rng.choice(list(Colour)))
    for _ in range(rng.randrange(70)):
        game = series.game
        if series.person_has_moved and rng.random() < 0.05:
            series = series.undo()
        elif game.is_over:
            series = series.next_game(board, first)
        else:
            step = TIE if game.is_tied else rng.choice(game.position.empty_squares)
            series = series.with_game(game.take(step))
    return series


def play_well(window):
    """With the coach's moves, but without asking the window for them."""
    window.settle()
    while not window.session.game.is_over:
        position = window.session.game.position
        window.click(position.board.square_name(hint(position).move))
        window.settle()


def note(window):
    """What the coach's note says, all of which must fit in it."""
    widget = next(it for it in window.desktop.scene.widgets if isinstance(it, Note))
    assert len(widget.lines) * widget.theme.line <= widget.rect.height - 8
    return " ".join(widget.lines)


def take(window, square):
    window.click(window.board.board.square_name(square))
    window.settle()


def two_players(window, *choices):
    """Through the dialog, pressing these buttons in it."""
    window.choose("two-players")
    for label in (*choices, "Play together"):
        window.push(label)


def press_for_help(window, *chords):
    """Keys for Undo, Hint or Review, saying yes if asked whether that is worth the medal."""
    for chord in chords:
        window.press(chord)
        window.accept_help()


def add_player(window, name):
    if window.desktop.screen is not Screen.START:
        window.choose("start-screen")
    window.push_on("players")
    window.push("New player")
    window.type(name)
    window.press("enter")


def draw_only_new_screens(window):
    """Half of a long walk's time goes on frames that differ from the last by a piece."""
    draw, drawn = window.app.draw, []

    def draw_if_new():
        if drawn != window.desktop.front.widgets:
            drawn[:] = window.desktop.front.widgets
            draw()

    window.app.draw = draw_if_new
