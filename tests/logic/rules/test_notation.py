import random

import pytest

from game.logic.rules.errors import InputError
from game.logic.rules.notation import format_position, parse_position
from game.text.faults import cause_of
from tests.faults import refused
from tests.reference import reference


@pytest.mark.parametrize(("typed", "expected"), reference("typed"))
def test_typed_lines_are_read_as_the_reference_says(typed, expected):
    if expected.startswith("error:"):
        with refused(expected.removeprefix("error:").strip()):
            parse_position(typed)
    else:
        assert format_position(parse_position(typed)) == expected


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("3x3 d1", "move 1: 'd1' is off the board"),
        ("3x3 b2 a1 b2", "move 3: b2 is already taken"),
        ("3x3 a1 a2 b1 b2 c1 c3", "move 6: c3 comes after the game was over"),
        ("5x5 free=c3 c3", "c3 is the free square"),
        ("3x3 hello", "'hello' is not a square"),
        ("", "found nothing"),
    ],
)
def test_an_error_says_what_is_wrong(typed, cause):
    with refused(cause):
        parse_position(typed)


@pytest.mark.parametrize(
    "typed",
    ["\ufeff3x3 b2 a1\r\n", "3x3 1.b2 1...a1", '"3x3","b2","a1"', "3x3\u00a0b2 a1 # a note"],
)
def test_other_spellings_make_no_difference(typed):
    assert format_position(parse_position(typed)) == "3x3 b2 a1"


def test_any_text_gives_a_position_or_our_own_error():
    rng = random.Random(1)
    pieces = ["3x3", "5x5", "4x4x4", "-free", "free=", " ", " ", "a1", "2b2", "1.", "\0", "\ud800"]
    read = 0
    for _ in range(3000):
        try:
            position = parse_position("".join(rng.choices(pieces, k=rng.randrange(7))))
        except InputError as error:
            assert cause_of(error).isprintable()
        else:
            read += 1
            assert parse_position(format_position(position)) == position
    assert read > 50
