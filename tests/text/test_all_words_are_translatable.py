"""Every sentence and label for players goes through gettext, whole."""

import ast
import re

import pytest

from game.text.translation import LANGUAGES
from tests.games import ROOT
from tools.generate.translations import MARKERS

# Two words in a row, or one with a capital.
ENGLISH = re.compile(r"\b[A-Za-z]+,? [a-z]{2,}\b|^\W*[A-Z][a-z]+\b")
SQL = re.compile(r"\b(SELECT|INSERT|UPDATE|DELETE|CREATE|PRAGMA|WHERE|ORDER|AND|OR|GLOB)\b")
NOT_FOR_PLAYERS = {
    "cli/": r".*",  # The terminal stays English.
    "text/names.py": "Ctrl|Shift",
    "shell/commands.py": r"Ctrl\+.*",
    "shell/launch.py": r".*(display|Wayland).*",  # Said in the terminal.
    "worker.py": r"The search failed: |its process .*|.*import serve.*",  # For the log.
    "logic/engine/books.py": r"the header does not .*",  # For the tools.
    "logic/engine/search/quiet_move_scores.py": r"[a-z: ]+",  # Names in its file of weights.
    "logic/coach/puzzles.py": r"# position \| .*",
    "scenes/dialogs/file_picker.py": r"/Volumes",
    "ui/fonts.py": r"Arab|Hebr|Deva|Latn",  # Scripts, by their codes.
    "ui/text.py": r"Cf",
    "storage/formats/diagram.py": r"Layer ",  # Notation stays English.
    "storage/formats/letter.py": r".*",  # And so do letters.
    "storage/db/schema.py": r".*",  # SQL.
    "storage/db/merge.py": r".*",  # SQL.
    "storage/db/players.py": r"Cc|Cs",
    "storage/": r"id, board, .*|old_counts .*|.*ourfold saved game.*|.*lesson.*",
    "text/translation.py": "|".join(LANGUAGES.values()),
}
ANYWHERE = r"Fourfold[ -]*|, Python |[\d x]+ free=.*"


def texts_in(source):
    """Every string but docstrings, types, the messages of assertions, and what gettext gets."""
    tree = ast.parse(source)
    skipped = set()
    for node in ast.walk(tree):
        parts = [getattr(node, name, None) for name in ("annotation", "returns", "msg")]
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if is_docstring or getattr(getattr(node, "func", None), "id", "") == "TypeVar":
            parts.append(node)
        if getattr(getattr(node, "func", None), "id", "") in MARKERS:
            parts += [it for it in node.args[:2] if isinstance(it, ast.Constant)]
        skipped |= {inner for part in filter(None, parts) for inner in ast.walk(part)}
    return [
        node.value
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in skipped
    ]


def sentences_in(source, name=""):
    own = [pattern for start, pattern in NOT_FOR_PLAYERS.items() if name.startswith(start)]
    allowed = re.compile("|".join([ANYWHERE, *own]), re.DOTALL)
    texts = filter(ENGLISH.search, texts_in(source))
    return [text for text in texts if not (SQL.search(text) or allowed.fullmatch(text))]


@pytest.mark.parametrize(
    "code", ['_(f"{name} wins the game")', 'Button(gui, "Retry")', 'x = "to move"']
)
def test_the_check_sees_a_sentence_a_label_and_a_fragment(code):
    assert sentences_in(code)


def test_no_sentence_goes_round_gettext():
    found = {}
    for path in (ROOT / "game").rglob("*.py"):
        name = path.relative_to(ROOT / "game").as_posix()
        found[name] = sentences_in(path.read_text(encoding="utf-8"), name)
    assert {name: texts for name, texts in found.items() if texts} == {}
