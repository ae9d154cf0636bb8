"""Imports run one way, the toolkit knows nothing of the game, and only the window knows pygame."""

import ast
import re
from importlib.util import resolve_name

import game
from tests.games import ROOT

LAYERS = [
    *["__main__", "cli", "shell", "scenes", "help", "boards", "ui", "text", "session", "worker"],
    *["storage", "logic.rating", "logic.coach", "logic.engine", "logic.rules", "logic"],
    "__init__",
]
WITH_PYGAME = LAYERS[LAYERS.index("shell") : LAYERS.index("text")]
CONSTANTS = {"__version__", *filter(str.isupper, vars(game))}  # Where the shipped files are.


def layer_of(module):
    """Fails for a module that is in no layer."""
    return next(it for it in LAYERS if f"{module}.".startswith(f"game.{it}."))


def imports():
    """Each import in game/, as the layer that makes it and the module that it names."""
    for path in (ROOT / "game").rglob("*.py"):
        parts = path.relative_to(ROOT).with_suffix("").parts
        layer = layer_of(".".join(parts))
        code = path.read_text(encoding="utf-8")
        # A scene is handed the desktop, and may name its type.
        code = re.sub(r"(?m)^    from \.+shell\.desktop import Desktop$", "    pass", code)
        for node in ast.walk(ast.parse(code)):
            if isinstance(node, ast.Import):
                yield from ((layer, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                name = "." * node.level + (node.module or "")
                assert not name.startswith("game"), f"{path}: the wheel renames the package"
                module = resolve_name(name, ".".join(parts[:-1]))
                yield from ((layer, f"{module}.{alias.name}") for alias in node.names)


def own_imports():
    for layer, name in imports():
        if name.startswith("game.") and name.removeprefix("game.") not in CONSTANTS:
            yield layer, layer_of(name)


def test_imports_run_one_way():
    for layer, imported in own_imports():
        assert LAYERS.index(imported) >= LAYERS.index(layer), (layer, imported)


def test_the_toolkit_imports_nothing_of_the_game():
    assert {imported for layer, imported in own_imports() if layer == "ui"} == {"ui"}


def test_only_the_window_imports_pygame():
    assert {layer for layer, name in imports() if name.startswith("pygame")} == set(WITH_PYGAME)


def test_logic_has_no_clock_and_no_global_randomness():
    used = {name for layer, name in imports() if layer.startswith("logic")}
    values = {"random.Random", "datetime.date"}
    assert not any(".today(" in it.read_text("utf-8") for it in (ROOT / "game/logic").rglob("*.py"))
    assert {it for it in used if it.startswith(("time", "datetime", "random"))} == values
