"""The reference positions in tests/positions/, whose answers come from a separate solver."""

from pathlib import Path


def reference(name):
    """The lines of one file, each as a list of its columns."""
    text = (Path(__file__).parent / "positions" / f"{name}.txt").read_text(encoding="utf-8")
    lines = [line for line in text.splitlines() if line.strip() and not line.startswith("#")]
    return [[first, *map(str.strip, rest)] for first, *rest in (line.split("|") for line in lines)]
