"""Games as they arrive by mail and chat."""

import re
import tomllib
from itertools import permutations

import pytest

from game.logic.rules.errors import InputError
from game.logic.rules.notation import format_position
from game.storage.game_text import parse_game_text
from game.storage.saved_game import SavedGame
from tests.faults import refused
from tests.games import ROOT, answers, drop, run

CASES = tomllib.loads((ROOT / "tests/positions/pastes.toml").read_text(encoding="utf-8"))["case"]
WRAPPERS = [
    lambda text: "\n".join(f"> {line}" for line in text.splitlines()),
    lambda text: f"```\n{text}\n```",
    lambda text: (
        f"Subject: Re: our 4x4x4 game\n\nHello,\n{text}\nYour move!\n-- \nAnn, 12 High Street"
    ),
    lambda text: text.replace("\n", "\r\n"),
]


def meaning(text):
    try:
        found = parse_game_text(text)
    except InputError:
        return "refused"
    return format_position(found.series.game.position if isinstance(found, SavedGame) else found)


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_paste_open_file_and_review_read_alike(start, home, case):
    path = home / "letter.txt"
    path.write_text(case["text"], encoding="utf-8")
    found = [answers(run("review", path))[0].get("position", "refused")]
    for arrive in (lambda it: it.paste(case["text"]), lambda it: drop(it, path), None):
        window = start("--board 5x5 --players 1")
        if arrive:
            arrive(window)
        else:
            window = start("", str(path))
        found.append(
            "refused" if window.desktop.dialogs else format_position(window.session.game.position)
        )
    assert found == [case["means"]] * 4


@pytest.mark.parametrize(
    "case", [it for it in CASES if "rtf" not in it["text"]], ids=lambda it: it["means"]
)
def test_the_kinds_also_come_combined(case):
    for inner, outer in permutations(WRAPPERS, 2):
        text = outer(inner(case["text"]))
        assert meaning(text) == case["means"], text
        escaped = re.sub(r"[{}\\\n]", r"\\\g<0>", text.replace("\r", ""))
        assert meaning(rf"{{\rtf1{{\fonttbl\f0 Arial;}}\f0 {escaped}}}") == case["means"], text


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Here is my move: 3x3 b2 a1. I took a1!", "3x3 b2 a1"),
        ("**3×3 b2 a1**", "3x3 b2 a1"),
        ("3x3 b2 a1\n> 3x3 b2\n>> 3x3", "3x3 b2 a1"),
        ("5x5 free = c3\n1. b2 c2\n2. d4", "5x5 free=c3 b2 c2 d4"),
        ("3x3 b2 # 3x3 a1 was worse", "3x3 b2"),
        ("My 1920x1080 screen\n3x3", "3x3"),
        ("3x3x3 #1 222 #2 131 0-1", "3x3x3 2b2 1a3"),
        (r"{\rtf1 3\'d73 b2\par a1}", "3x3 b2 a1"),
    ],
)
def test_more_ways_to_write_a_game(text, line):
    assert meaning(text) == line


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3x3 b2 a1\n3x3 c3 b2", "'3x3 b2 a1' and '3x3 c3 b2'"),
        ("3x3 b2 a1\nI take c3", "line 2: 'c3' stands apart"),
        ("3x3 b2 then a1", "'then' is not a square"),
        ("3x3 b2\nal", "'al' is not a square"),
        ("3x3 b2. a11", "'a11' is off the board"),
        ("3x3 hello", "'hello' is not a square"),
        ("4x4x4 111 155", "'1e5' is off the board"),
        ("Hi\n6x6 a1", "no board '6x6'"),
    ],
)
def test_what_might_be_a_move_is_never_passed_over(text, cause):
    with refused(cause):
        parse_game_text(text)
