"""Games that several tests play, and the way to run the program as a process."""

import subprocess
import sys
from pathlib import Path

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
