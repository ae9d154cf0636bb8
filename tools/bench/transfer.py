"""CPU time and peak memory of `export` and `import`, and of reading texts of up to 1 MB."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from game.logic.rules.errors import InputError
from game.storage.formats.pasted_text import parse_game_text
from tools.bench.history import fill

_LETTER = "Fourfold letter, format 1 X: A O: B position: 3x3 b2 now: O to move game: 1 end\n"
_SAVED = (
    "Fourfold saved game, format 2\nposition: 3x3 b2\nopener: challenger\nplayers: 2\nlevel: 1\n"
    "challenger: blue\nearlier-wins: 0 0\nend\n"
)
_TEXTS = [  # A beginning, and what is repeated after it.
    *(("", it) for it in ("3x3 b2 a1\n", "3x3 b2 ", "X..\n...\n...\nhi\n", _LETTER, _SAVED)),
    *(("3x3 b2\n", it) for it in ("\n", " ", "> ", "x", "1", "1 ", "a ", "|", "{", "I took b2\n")),
    *(("Fourfold letter, format 1 ", it) for it in ("X: O: ", "Fourfold letter, format 1 X: O: ")),
    *(("{\\rtf1 ", it) for it in ("{", "\\b 3x3 b2\\par ", "}{\\rtf1 3x3 b2")),
]


def command(folder: Path, *arguments: object) -> str:
    """In a process of its own, whose costs the system counts."""
    line = [sys.executable, "-m", "game", *map(str, arguments)]
    environment = os.environ | {"FOURFOLD_HOME": str(folder)}
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(line, env=environment, stdout=quiet, stderr=quiet)
    _, status, used = os.wait4(process.pid, 0)
    assert status == 0, arguments
    return f"{used.ru_utime + used.ru_stime:.1f} s, {used.ru_maxrss // 1024} MB"


def reading(start: str, part: str, size: int) -> float:
    text, before = start + part * (size // len(part)), time.process_time()
    with suppress(InputError):
        parse_game_text(text)
    return time.process_time() - before


def main() -> None:
    for count in (10_000, 100_000):
        with tempfile.TemporaryDirectory() as scratch:
            old, new, file = (Path(scratch, name) for name in ("old", "new", "export"))
            fill(old, count)
            print(f"{count:,} games: export", command(old, "export", file), end="; ")
            print(f"{file.stat().st_size / 2**20:.0f} MB; import", command(new, "import", file))
    for start, part in _TEXTS:
        tenth, whole = (reading(start, part, size) for size in (100_000, 1_000_000))
        print(f"{(start + part)[:40]!r}: {tenth:.2f} s for 100 KB, {whole:.2f} s for 1 MB")


if __name__ == "__main__":
    main()
