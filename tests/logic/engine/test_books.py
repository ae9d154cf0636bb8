import subprocess
import sys
from pathlib import Path

import pytest

from game.logic.engine import books as book
from game.logic.engine.opponents.move_choice import choose
from game.logic.engine.values import Value
from game.logic.rules.board import BOARDS
from game.logic.rules.level import Level
from game.logic.rules.notation import parse_position
from game.text.faults import book_warning

BOARD = BOARDS["5x5"]
ENTRIES = {0: 36, 5: 0, 1 << 49: 74}
SHIPPED = book.FOLDER


def test_a_book_gives_back_its_entries_and_no_others():
    read = book.decode(BOARD, book.encode(BOARD, ENTRIES))
    assert read.entries() == ENTRIES
    assert [read.get(key) for key in (0, 1, 5, 1 << 49, 1 << 50)] == [36, None, 0, 74, None]


def test_no_changed_bit_or_lost_ending_changes_an_answer():
    data = book.encode(BOARD, ENTRIES)
    number, size = int.from_bytes(data), len(data)
    spoiled = [(number ^ 1 << bit).to_bytes(size) for bit in range(8 * size)]
    refused = 0
    for damaged in spoiled + [data[:length] for length in range(size)]:
        try:
            assert book.decode(BOARD, damaged).entries() == ENTRIES  # Padding may change.
        except book.DamagedBookError:
            refused += 1
    assert refused > 8 * size


def test_the_book_of_another_board_is_refused():
    with pytest.raises(book.DamagedBookError):
        book.decode(BOARDS["5x5-free"], book.encode(BOARD, ENTRIES))


@pytest.mark.parametrize(
    ("fault", "spoil"),
    [
        ("is missing", lambda path, data: None),
        ("is damaged", lambda path, data: path.write_bytes(data[:-50])),
        ("cannot be read", lambda path, data: path.mkdir()),
    ],
)
@pytest.mark.parametrize("text", ["5x5 free=b3 c5 a5 a4", "4x4x4 1a1 1b2 1d1 3a2"])
def test_without_its_book_master_says_so_and_still_wins(text, fault, spoil, tmp_path, monkeypatch):
    position = parse_position(text)
    assert choose(position, Level.MASTER, 0).warning is None
    monkeypatch.setattr(book, "FOLDER", tmp_path)
    path = book.book_path(position.board)
    spoil(path, (SHIPPED / path.name).read_bytes())
    choice = choose(position, Level.MASTER, 0)
    assert fault in book_warning(position.board, choice)
    assert choice.value is Value.WIN


def test_the_books_are_under_a_megabyte_together():
    assert 0 < sum(path.stat().st_size for path in SHIPPED.iterdir()) < 1_000_000


def test_a_book_is_read_only_when_it_is_needed():
    script = """
import sys
sys.addaudithook(lambda event, on: event == "open" and ".book" in str(on[0]) and print(on[0]))
from game.logic.engine.opponents.move_choice import Level, choose
from game.logic.rules.notation import parse_position
for line, level in ("3x3", "master"), ("4x4x4", "expert"), ("5x5", "master"), ("5x5", "master"):
    choose(parse_position(line), Level(level), 0)
"""
    root = Path(__file__).parents[3]
    opened = subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True)
    assert [Path(line).name for line in opened.splitlines()] == ["5x5.book"]
