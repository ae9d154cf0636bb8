"""`--install-shortcut`: an entry with an icon in the current user's menu, on Linux or Windows."""

import ctypes
import re
import shutil
import struct
import subprocess
import sys
from pathlib import Path
from uuid import UUID

from .. import ICON, PACKAGE
from ..storage import files
from ..storage.errors_and_notices import DiskError
from ..text.faults import cause_of

_SHELL_LINK = UUID("00021401-0000-0000-c000-000000000046").bytes_le
_AS_LINK = UUID("000214f9-0000-0000-c000-000000000046").bytes_le
_AS_FILE = UUID("0000010b-0000-0000-c000-000000000046").bytes_le
# The places of methods in IShellLinkW and IPersistFile.
_QUERY, _RELEASE, _SAVE = 0, 2, 6
_SET_DESCRIPTION, _SET_ARGUMENTS, _SET_ICON, _SET_PATH = 7, 11, 17, 20


def install_shortcut() -> int:
    on_windows = sys.platform == "win32"
    place = ("AppData/Roaming", "APPDATA") if on_windows else (".local/share", "XDG_DATA_HOME")
    folder = files.user_folder(*place)
    if sys.platform == "darwin" or folder is None:
        return _fail("--install-shortcut needs Linux or Windows, and a home folder")
    add_to_menu = _add_to_start_menu if on_windows else _add_to_linux_menu
    try:
        entry = add_to_menu(folder, _own_command(on_windows))
    except (OSError, ValueError) as error:
        cause = cause_of(error if isinstance(error, DiskError) else DiskError.of(error))
        return _fail(f"cannot write to {folder}: {cause}")
    print(f"Fourfold is in your desktop's menu now. To remove it, delete {entry}")
    return 0


def _fail(why: str) -> int:
    print(f"fourfold: {why}", file=sys.stderr)
    return 1


def _own_command(on_windows: bool) -> list[str]:
    """How to start this very copy again: a standalone build, a checkout, or an installed wheel."""
    if getattr(sys, "frozen", False):
        return [sys.executable]
    python = python_without_console() if on_windows else sys.executable
    if (script := PACKAGE.parent / "play.sh").is_file():
        return [python, str(script.with_name("main.py"))] if on_windows else [str(script)]
    return [python, "-P", "-m", PACKAGE.name]


def _add_to_linux_menu(folder: Path, command: list[str]) -> Path:
    icon = folder / "icons/hicolor/256x256/apps/fourfold.png"
    entry = folder / "applications/fourfold.desktop"
    for path in (icon, entry):
        path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(ICON, icon)
    # The format forbids = in the program's path, and GLib looks for it before it undoes %%.
    if re.search("[%=]", command[0]):
        command = ["/bin/sh", "-c", 'exec "$0" "$@"', *command]
    files.write_text(entry, _desktop_entry(command))
    return entry


def _desktop_entry(command: list[str]) -> str:
    return f"""\
[Desktop Entry]
Type=Application
Name=Fourfold
GenericName=Board game
Comment=Tic-tac-toe on flat boards and cubes, and FiveSquare
Exec={" ".join(map(_quoted, command))} %f
Icon=fourfold
Terminal=false
Categories=Game;BoardGame;
StartupWMClass=fourfold
"""


def _quoted(word: str) -> str:
    """Escaped twice, as the format asks: once as an argument, and once as a string."""
    argument = re.sub(r'(["`$\\])', r"\\\1", word).replace("%", "%%")
    return '"' + argument.replace("\\", "\\\\").replace("\n", "\\n") + '"'


def _add_to_start_menu(folder: Path, command: list[str]) -> Path:
    icon = folder / "Fourfold/fourfold.ico"
    link = folder / "Microsoft/Windows/Start Menu/Programs/Fourfold.lnk"
    for path in (icon, link):
        path.parent.mkdir(parents=True, exist_ok=True)
    files.write_bytes(icon, as_icon(ICON.read_bytes()))
    _write_link(link, command, icon)
    return link


def python_without_console() -> str:
    quiet = Path(sys.executable).with_name("pythonw.exe")
    return str(quiet) if quiet.is_file() else sys.executable


def as_icon(png: bytes) -> bytes:
    """An icon file that holds one picture of 256 by 256."""
    return struct.pack("<3H4B2H2I", 0, 1, 1, 0, 0, 0, 0, 1, 32, len(png), 22) + png


def _write_link(path: Path, command: list[str], icon: Path) -> None:
    link, file = _new_link(), ctypes.c_void_p()
    _call(link, _SET_PATH, command[0])
    _call(link, _SET_ARGUMENTS, subprocess.list2cmdline(command[1:]))
    _call(link, _SET_DESCRIPTION, "Tic-tac-toe on flat boards and cubes, and FiveSquare")
    _call(link, _SET_ICON, str(icon), 0)
    _call(link, _QUERY, _AS_FILE, ctypes.byref(file))
    _call(file, _SAVE, str(path), 1)
    for interface in (file, link):
        _call(interface, _RELEASE)


def _new_link() -> ctypes.c_void_p:
    link = ctypes.c_void_p()
    if sys.platform == "win32":
        ctypes.oledll.ole32.CoInitialize(None)
        ctypes.oledll.ole32.CoCreateInstance(_SHELL_LINK, None, 1, _AS_LINK, ctypes.byref(link))
    return link


def _call(interface: ctypes.c_void_p, place: int, *arguments: object) -> None:
    """A COM method. If it fails, ctypes raises OSError."""
    if sys.platform == "win32":
        methods = ctypes.cast(interface, ctypes.POINTER(ctypes.POINTER(ctypes.c_void_p)))[0]
        kinds = [ctypes.c_void_p] * (1 + len(arguments))  # Each fits a register.
        ctypes.WINFUNCTYPE(ctypes.HRESULT, *kinds)(methods[place])(interface, *arguments)
