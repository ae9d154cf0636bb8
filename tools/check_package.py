"""Has a new wheel, installed in a clean environment, or a built program, make a move."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
import zipfile
from contextlib import closing
from pathlib import Path

from game.logic.rules.level import Level
from game.paths import ASSETS, PACKAGE, SOUNDS
from game.storage.store import Store
from tools.headless import headless

_PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


def install_wheel(scratch: Path) -> Path:
    subprocess.run(
        [*_PIP, "wheel", "--no-deps", "-w", str(scratch), str(PACKAGE.parent)], check=True
    )
    (wheel,) = scratch.glob("fourfold-*.whl")
    with zipfile.ZipFile(wheel) as archive:
        packed = set(archive.namelist())
    assert any(name.endswith("/LICENSE") for name in packed), "the wheel lacks its licence"
    for path in (*ASSETS.rglob("*.*"), *SOUNDS.iterdir()):
        name = f"fourfold/{path.relative_to(PACKAGE.parent).as_posix()}"
        assert name in packed, f"the wheel lacks {name}"
    scripts = scratch / "clean" / ("Scripts" if os.name == "nt" else "bin")
    subprocess.run([sys.executable, "-m", "venv", str(scripts.parent)], check=True)
    subprocess.run([str(scripts / "python"), *_PIP[1:], "install", str(wheel)], check=True)
    return scripts / "fourfold"


def check_licences(program: Path) -> None:
    """Beside the program, or among the resources of an .app."""
    found = {path.name for path in program.parents[sys.platform == "darwin"].rglob("licences/*")}
    assert {"README.txt", "fourfold.txt", "python.txt", "sdl2.txt", "lgpl-2.1.txt"} <= found


def check_engine(program: Path, scratch: Path) -> None:
    done = subprocess.run([program, "engine"], input=b"4x4x4\n", capture_output=True, cwd=scratch)
    assert json.loads(done.stdout)["value"] == "win", f"the book is missing: {done.stderr!r}"


def check_window(program: Path, scratch: Path) -> None:
    """Master's first move reaches the autosave only if window, worker and storage all work."""
    data = scratch / "data"
    command = [str(program), "--board", "4x4x4", "--level", "master", "--first", "computer"]
    with subprocess.Popen(command, env=os.environ | headless(data), cwd=scratch) as window:
        try:
            deadline = time.monotonic() + 60
            while not _master_has_moved(data):
                assert window.poll() is None and time.monotonic() < deadline, "Master never moved"
                time.sleep(0.1)
        finally:
            window.terminate()
    assert not list(data.glob("*.log")), "an error was logged"


def _master_has_moved(data: Path) -> bool:
    with closing(Store(data, read_only=True)) as store:
        waiting = store.ledger.waiting()
    return waiting is not None and waiting.game.easiest_level is Level.MASTER


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, help="check this instead of a new wheel")
    given = parser.parse_args().program
    with tempfile.TemporaryDirectory(prefix="fourfold check ", ignore_cleanup_errors=True) as name:
        program = given.resolve() if given else install_wheel(Path(name))
        if given:
            check_licences(program)
        check_engine(program, Path(name))
        check_window(program, Path(name))
    print(f"{given or 'The wheel'} plays.")


if __name__ == "__main__":
    main()
