"""Games as they arrive by mail and chat."""

import re
import sys
import tomllib
from itertools import permutations

import pytest

from game.logic.rules.errors import InputError
from game.logic.rules.notation import format_position
from game.storage.files import decode
from game.storage.formats.pasted_text import parse_game_text
from game.storage.formats.saved_game import SavedGame
from tests.faults import refused
from tests.games import ROOT, answers, drop, run

CASES = tomllib.loads((ROOT / "tests/positions/pastes.toml").read_text(encoding="utf-8"))["case"]
SAVED = """Fourfold saved game, format 2
position: 3x3 b2
opener: challenger
players: 2
level: 1
challenger: blue
earlier-wins: 0 0
end
"""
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
        ("3x3 b2 a1 resigns", "3x3 b2 a1"),
        ("5x5 game:\nb2 c3", "5x5 b2 c3"),
        ("3x3 b2\nIt is 2-1 to me\n12:30\nxxx\n020-7946", "3x3 b2"),
        (f"{SAVED}3x3 b2 a1", "3x3 b2 a1"),
        ("3x3\nLove, Gran x\nxxx\nxoxo\n+44 20 7946 0958", "3x3"),
        ("3x3 b2\nWell ... x x x\n-----\nGran x...", "3x3 b2"),
        ("**3×3 b2 a1**", "3x3 b2 a1"),
        ("3x3 b2 a1\n> 3x3 b2\n>> 3x3", "3x3 b2 a1"),
        ("5x5 free = c3\n1. b2 c2\n2. d4", "5x5 free=c3 b2 c2 d4"),
        ("3x3 b2 # 3x3 a1 was worse", "3x3 b2"),
        ("My 1920x1080 screen\n3x3", "3x3"),
        ("3x3x3 #1 222 #2 131 0-1", "3x3x3 2b2 1a3"),
        (r"{\rtf1 3\'d73 b2\par a1}", "3x3 b2 a1"),
        ("{\\rtf1 3x3 b2 \\}}\na1\n{\\rtf1{\\b c3}}", "3x3 b2 a1 c3"),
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
        ("I take c3\n> 3x3 b2 a1", "line 1: 'c3' stands apart"),
        ("3x3 b2\nI take d4", "'d4' stands apart"),
        ("3x3 b2\nХожу с3", "'с3' stands apart"),
        ("3x3\nb2a1c3", "'b2a1c3' stands apart"),
        ("3x3 b2\nc-3", "'c-3' stands apart"),
        ("3x3\n5 1 9", "'5 1 9' stands apart"),
        ("3x3\nX in the middle", "stands apart"),
        ("4x4x4 111\nand then 222", "'222' stands apart"),
        (f"{SAVED}I take c3", "line 9: 'c3' stands apart"),
        (f"3x3 c3\n{SAVED}", "two different games"),
        (f"3x3 c3 c3\n{SAVED}", "'c3' stands apart"),
        ("{\\rtf1 3x3 b2}I take c3", "'c3' stands apart"),
        ("3x3 b2\n3x3 a1", "Import, in Past games"),
        ('{"fourfold": "games", "saved": "3x3 b2"}', "it is an export"),
        ("3x3 b2\nXa1", "'xa1' stands apart"),
        ("3x3 b2\nO at a-1", "'a-1' stands apart"),
        ("Hi\n6x6 a1", "no board '6x6'"),
    ],
)
def test_what_might_be_a_move_is_never_passed_over(text, cause):
    with refused(cause):
        parse_game_text(text)


@pytest.mark.parametrize(
    "text", ["3×3 b2", "é\n3×3 b2\n", "3x3 b2 # \x1b[0m ❌", "Аня:\r\n3x3 b2\x1a"]
)
def test_a_short_text_is_read_in_every_encoding(text):
    marked = [f"\ufeff{text}".encode(f"utf-{it}") for it in ("8", "16le", "16be", "32le", "32be")]
    plain = [text.encode(it, errors="ignore") for it in ("utf-8", "cp1252")]
    assert {meaning(decode(data)) for data in marked + plain} == {"3x3 b2"}
    assert {decode("3×3 b2".encode(it)) for it in ("utf-16le", "utf-16be")} == {"3×3 b2"}


@pytest.mark.parametrize("part", ["3x3 b2 a1\nI took a1\n", SAVED, "X..\n...\n...\nhello\n"])
def test_twice_the_text_is_only_twice_the_work(part):
    def calls(text):
        events = []
        sys.setprofile(lambda *event: events.append(None))
        found = meaning(text)
        sys.setprofile(None)
        assert found != "refused"
        return len(events)

    assert calls(part * 60) < 2.1 * calls(part * 30)
