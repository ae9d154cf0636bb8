"""Imports run one way, and only the window's own layers know pygame."""

import ast
from importlib.util import resolve_name

from tests.games import ROOT

LAYERS = [
    *["__main__", "cli", "launch", "app", "desktop", "scenes", "help", "boards", "ui"],
    *["commands", "textmode", "shortcut", "wording", "play", "storage", "logic"],
    *["paths", "__init__"],
]
WITH_PYGAME = LAYERS[LAYERS.index("launch") : LAYERS.index("commands")]


def imports():
    """Each import in game/, as the layer that makes it and the module that it names."""
    for path in (ROOT / "game").rglob("*.py"):
        parts = path.relative_to(ROOT).with_suffix("").parts
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((parts[1], alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                name = "." * node.level + (node.module or "")
                assert not name.startswith("game"), f"{path}: the wheel renames the package"
                yield parts[1], resolve_name(name, ".".join(parts[:-1]))


def test_imports_run_one_way():
    for layer, name in imports():
        if name.startswith("game."):
            assert LAYERS.index(name.split(".")[1]) >= LAYERS.index(layer), (layer, name)


def test_only_the_window_imports_pygame_and_logic_has_no_clock():
    assert {layer for layer, name in imports() if name.startswith("pygame")} == set(WITH_PYGAME)
    assert not {name for layer, name in imports() if layer == "logic"} & {"time", "datetime"}
