"""Runs the tests, play.bat and the standalone build with Windows Python under Wine.

Needs wine, micromamba, openbox, xdotool and ImageMagick, and a display of its own:
`xvfb-run -s "-screen 0 1280x800x24" python -m tools.release.check_wine`.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from select import select

from game import PACKAGE
from tools.drive.real_window import output, running, screenshot, wait_for, window_titled, xdotool
from tools.release.check_package import name_the_player

_REQUIREMENTS = (
    "requirements.txt",
    "tests/requirements-test.txt",
    "tools/release/requirements-build.txt",
)
# pip reads markers by the system that it runs on, so it would miss what only Windows needs.
_ALSO = ("colorama", "pefile", "pywin32-ctypes", "pip", "setuptools")
_FOR_WINDOWS = ("--platform", "win_amd64", "--python-version", "3.11", "--only-binary=:all:")


def dos(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


class Wine:
    def __init__(self, folder: Path) -> None:
        self.folder, self.python, self.wheels = folder, folder / "python", folder / "wheels"
        self.checkout = folder / "prefix/drive_c/Zoë's games/Fourfold"
        self.env = {
            **{
                name: os.environ[name]
                for name in ("PATH", "HOME", "DISPLAY", "XAUTHORITY")
                if name in os.environ
            },
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(folder / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=",
            "WINEPATH": f"{dos(self.python)};{dos(self.python / 'Library/bin')}",
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": dos(self.wheels),
        }

    def start(self, *command: str, home: str = "") -> subprocess.Popen[bytes]:
        """Through pipes, since under Wine Python cannot start with a file or a terminal."""
        env = self.env | ({"FOURFOLD_HOME": dos(self.folder / home)} if home else {})
        pipes = subprocess.PIPE, subprocess.PIPE, subprocess.STDOUT
        return subprocess.Popen(
            ["wine", *command],
            env=env,
            cwd=self.checkout,
            stdin=pipes[0],
            stdout=pipes[1],
            stderr=pipes[2],
        )

    def run(self, *command: str, home: str = "") -> None:
        with self.start(*command, home=home) as process:
            assert process.stdin and process.stdout
            process.stdin.close()
            # Wine's own services inherit the pipe, and may keep it open for ever.
            while (is_ready := select([process.stdout], [], [], 1)[0]) or process.poll() is None:
                if is_ready:
                    if not (said := os.read(process.stdout.fileno(), 4096)):
                        break
                    print(said.decode(errors="replace"), end="", flush=True)
        assert process.returncode == 0, f"{command} failed"

    def programs(self) -> list[str]:
        """Those of ours that are running in this prefix."""
        listed = output("wine", "winedbg", "--command", "info proc", env=self.env).lower()
        return [name for name in ("fourfold.exe", "python.exe", "pythonw.exe") if name in listed]


def prepare(wine: Wine) -> None:
    pip = (sys.executable, "-m", "pip", "--quiet", "--quiet")
    wanted = [*(f"--requirement={PACKAGE.parent / name}" for name in _REQUIREMENTS), *_ALSO]
    if not wine.python.exists():
        conda = ("--platform", "win-64", "-c", "conda-forge", "python=3.11")
        output("micromamba", "create", "-qy", "-p", wine.python, *conda)
    output(*pip, "download", *_FOR_WINDOWS, "--dest", wine.wheels, *wanted)
    packages = wine.python / "Lib/site-packages"
    output(*pip, "install", *_FOR_WINDOWS, "--upgrade", "--target", packages, *wanted)
    if not (wine.folder / "prefix").exists():
        output("wine", "wineboot", "-i", env=wine.env)
        output("wine", "winecfg", "-v", "win10", env=wine.env)
    shutil.rmtree(wine.checkout, ignore_errors=True)
    for name in output(
        "git", "ls-files", "-co", "--exclude-standard", cwd=PACKAGE.parent
    ).splitlines():
        (wine.checkout / name).parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileNotFoundError):
            shutil.copy(PACKAGE.parent / name, wine.checkout / name)


def check_script(wine: Wine) -> None:
    """Alone, as from a ZIP; then the set-up, a double click, and the Start menu's entry."""
    (alone := wine.checkout / "alone").mkdir()
    shutil.copy(wine.checkout / "play.bat", alone)
    with wine.start("cmd", "/c", "alone\\play.bat") as script:
        assert script.stdout and b"Extract All" in script.stdout.readline()
    wine.run("cmd", "/c", "play.bat", "--version")
    with wine.start("cmd", "/c", "play.bat", home="script-data"):
        _close(wine, window_titled("^Fourfold$"), "script")
    assert (wine.checkout / ".venv/requirements.txt.installed").is_file()
    wine.run("cmd", "/c", "play.bat", "--install-shortcut")
    (link,) = (wine.folder / "prefix/drive_c/users").glob("*/AppData/Roaming/**/Fourfold.lnk")
    with wine.start("start", "/unix", str(link), home="script-data"):
        _close(wine, window_titled("^Fourfold$"), "shortcut")


def check_standalone(wine: Wine) -> None:
    wine.run(
        "python", "-m", "PyInstaller", "-y", "--log-level", "WARN", "tools/release/fourfold.spec"
    )
    name_the_player(wine.folder / "standalone-data")
    program, saved = "dist\\Fourfold\\Fourfold.exe", wine.checkout / "saved.txt"
    with wine.start(program, "--board", "4x4x4", "--level", "master", home="standalone-data"):
        window = window_titled("4x4x4 - Blue to move")
        time.sleep(2)
        xdotool("windowactivate", "--sync", window, "key", "Home", "Return")
        time.sleep(2)
        window_titled("Blue to move")
        _save_as(saved)
        _close(wine, window, "standalone")
    with wine.start(program, home="standalone-data"):
        window = window_titled("4x4x4 - Blue to move")
        time.sleep(2)
        xdotool("windowactivate", "--sync", window)
        _save_as(again := saved.with_name("again.txt"))
        _close(wine, window, "resumed")
    assert re.search(r"1a1 \d[a-d]\d", saved.read_text()) and saved.read_text() == again.read_text()
    assert not list((wine.folder / "standalone-data").glob("*.log")), "an error was logged"


def _save_as(path: Path) -> None:
    xdotool("key", "ctrl+s", "sleep", 1, "type", "--delay", 40, f"C:\\{path.name}")
    xdotool("key", "Return")
    on_drive = path.parents[2] / path.name
    wait_for("the saved game", on_drive.is_file)
    on_drive.rename(path)


def _close(wine: Wine, window: str, picture: str) -> None:
    time.sleep(2)
    screenshot(wine.folder / f"{picture}.png")
    assert wine.programs(), "the list of processes misses the game"
    xdotool("windowactivate", "--sync", window, "key", "alt+F4")
    wait_for("every process to end", lambda: not wine.programs(), seconds=30)


def main() -> None:
    steps = ("tests", "script", "standalone")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=steps, nargs="*", default=steps)
    parser.add_argument("--folder", type=Path, default=PACKAGE.parent / "build/wine")
    parser.add_argument("--pytest", nargs=argparse.REMAINDER, default=[], help="its arguments")
    options = parser.parse_args()
    wine = Wine(options.folder.resolve())
    for data in wine.folder.glob("*-data"):
        shutil.rmtree(data)
    checks = {
        "tests": lambda wine: wine.run("python", "-m", "pytest", "-q", *options.pytest),
        "script": check_script,
        "standalone": check_standalone,
    }
    try:
        with running("openbox", stderr=subprocess.DEVNULL):
            prepare(wine)
            for step in options.only:
                checks[step](wine)
                print(f"Under Wine, passed: {step}", flush=True)
    finally:
        subprocess.run(["wineserver", "-k"], env=wine.env)  # Of this prefix alone.


if __name__ == "__main__":
    main()
