"""No sentence or label for players stands outside game/wording/."""

import ast
import re

import pytest

from game.wording.languages import LANGUAGES
from tests.games import ROOT

# Two words in a row, or one with a capital.
ENGLISH = re.compile(r"\b[A-Za-z]+,? [a-z]{2,}\b|^\W*[A-Z][a-z]+\b")
SQL = re.compile(r"\b(SELECT|INSERT|UPDATE|DELETE|CREATE|PRAGMA|WHERE|ORDER|AND|OR|GLOB)\b")
NOT_FOR_PLAYERS = {
    "commands.py": r"Ctrl\+.*",
    "play/thinker.py": r"The search failed: |its process .*",  # For the log.
    "play/worker_process.py": r"its process .*|.*import serve.*",
    "logic/engine/book.py": r"the header does not .*",  # For the tools.
    "logic/coach/puzzles.py": r"# position \| .*",
    "scenes/flows/places.py": r"/Volumes",
    "shortcut/__init__.py": r"AppData/.*",
    "shortcut/windows.py": r"Fourfold/.*|Microsoft/.*",
    "storage/files.py": r"Library/.*|AppData/.*",
    "storage/keeping.py": r"id, board, .*",
    "storage/saved_game.py": r"[Ff]ourfold saved game,? format .*",
    "storage/format_1.py": r".*lesson .*",
}
ANYWHERE = (
    r"Fourfold[ -]*|\s*\[Desktop Entry\].*|.*\nIcon=.*|\nComment=|\nExec=|, Python |[\d x]+ free=.*"
)


def texts_in(source):
    """Every string but docstrings, types and the messages of assertions."""
    tree = ast.parse(source)
    skipped = set()
    for node in ast.walk(tree):
        parts = [getattr(node, name, None) for name in ("annotation", "returns", "msg")]
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if is_docstring or getattr(getattr(node, "func", None), "id", "") == "TypeVar":
            parts.append(node)
        skipped |= {inner for part in filter(None, parts) for inner in ast.walk(part)}
    return [
        node.value
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in skipped
    ]


def sentences_in(source, name=""):
    allowed = re.compile(f"{ANYWHERE}|{NOT_FOR_PLAYERS.get(name, '')}", re.DOTALL)
    texts = filter(ENGLISH.search, texts_in(source))
    return [text for text in texts if not (SQL.search(text) or allowed.fullmatch(text))]


def sources(in_wording):
    for path in (ROOT / "game").rglob("*.py"):
        if (path.parent.name == "wording") == in_wording:
            yield path.relative_to(ROOT / "game").as_posix(), path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "code", ['say(f"{name} wins the game")', 'Button(gui, "Retry")', 'x = "to move"']
)
def test_the_check_sees_a_sentence_a_label_and_a_fragment(code):
    assert sentences_in(code)


def test_no_sentence_stands_outside_the_wording():
    found = {name: sentences_in(source, name) for name, source in sources(in_wording=False)}
    assert {name: texts for name, texts in found.items() if texts} == {}


def test_within_the_wording_every_sentence_goes_through_gettext_whole():
    for name, source in sources(in_wording=True):
        calls = [it for it in ast.walk(ast.parse(source)) if isinstance(it, ast.Call)]
        given = [
            call.args[: 1 + (call.func.id == "say_counted")]
            for call in calls
            if getattr(call.func, "id", "") in ("say", "say_counted", "Phrase")
            and name != "wording/speech.py"
        ]
        texts = [text for texts in given for text in texts]
        assert all(isinstance(text, ast.Constant) for text in texts), name
        own_names = set(LANGUAGES.values())
        assert set(sentences_in(source)) <= {text.value for text in texts} | own_names, name
