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

from game import ASSETS, PACKAGE, SOUNDS
from game.logic.rules.level import Level
from game.storage.data_folder import DataFolder
from game.storage.db.game_rows import FIRST_PERSON
from tools.drive.headless import headless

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
    return install(str(wheel), scratch)


def install(package: str, scratch: Path) -> Path:
    scripts = scratch / "clean" / ("Scripts" if os.name == "nt" else "bin")
    subprocess.run([sys.executable, "-m", "venv", str(scripts.parent)], check=True)
    subprocess.run([str(scripts / "python"), *_PIP[1:], "install", package], check=True)
    return scripts / "fourfold"


def name_the_player(data: Path) -> None:
    """The last letter is only in the last of the fonts, so a build that lacks any of them fails."""
    with closing(DataFolder(data)) as store:
        store.people.rename(FIRST_PERSON, "さくら 陈")


def check_licences(program: Path) -> None:
    """Beside the program, or among the resources of an .app."""
    found = {path.name for path in program.parents[sys.platform == "darwin"].rglob("licences/*")}
    assert {"README.txt", "fourfold.txt", "python.txt", "sdl2.txt", "lgpl-2.1.txt"} <= found


def check_engine(program: Path, scratch: Path) -> None:
    done = subprocess.run([program, "engine"], input=b"4x4x4\n", capture_output=True, cwd=scratch)
    assert json.loads(done.stdout)["value"] == "win", f"the book is missing: {done.stderr!r}"


def check_window(program: Path, scratch: Path) -> None:
    """Master's first move reaches the autosave only if window, worker and storage all work."""
    name_the_player(data := scratch / "data")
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
    with closing(DataFolder(data, read_only=True)) as store:
        waiting = store.history.waiting()
    return waiting is not None and waiting.game.easiest_level is Level.MASTER


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, help="check this instead of a new wheel")
    parser.add_argument("--git", action="store_true", help="install the last commit instead")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="fourfold check ", ignore_cleanup_errors=True) as name:
        if options.program:
            check_licences(program := options.program.resolve())
        elif options.git:
            program = install(f"git+{PACKAGE.parent.as_uri()}", Path(name))
        else:
            program = install_wheel(Path(name))
        check_engine(program, Path(name))
        check_window(program, Path(name))
    print(f"{options.program or ('The git install' if options.git else 'The wheel')} plays.")


if __name__ == "__main__":
    main()
