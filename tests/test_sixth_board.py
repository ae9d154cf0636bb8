"""A board is data: one more entry in BOARDS is a whole game."""

import subprocess
import sys

from tests.games import ROOT

# In a process of its own, since the menus are made as their module is imported.
SCRIPT = """
from game.logic.rules.board import BOARDS, Board
BOARDS["6x6"] = Board("6x6", side=6, dimensions=2, row_length=5)

from tools.drive.driver import Driver

window = Driver("--seed", "1", "--level", "beginner")
window.push("6 x 6")
while not window.title.endswith("Blue wins"):
    if window.session.game.is_over:
        window.press("alt+o", "6")
    window.press("ctrl+h")
    window.accept_help()
    window.settle()
    window.click(window.board.board.square_name(window.board.picture.star))
    window.settle()
print(window.title, len(window.session.game.position.winning_rows[0]), window.desktop.dialogs)
window.press("ctrl+r")
window.settle()
window.choose("past-games")
print(window.desktop.scene.position == window.session.game.position)
print(window.desktop.help_panels["board-6x6"].tip)
window.close()
"""


def test_five_in_a_row_on_6x6_is_played_to_a_win_in_the_window():
    done = subprocess.run(
        [sys.executable, "-c", SCRIPT], cwd=ROOT, capture_output=True, text=True, timeout=200
    )
    assert done.stdout.splitlines()[-3:] == [
        "Fourfold - 6x6 - Blue wins 5 []",
        "True",
        "Starts a series of 5 in a row, on a board with 32 rows.",
    ], done.stderr
