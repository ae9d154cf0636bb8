"""A link in the Start menu, written by the Windows shell itself."""

import ctypes
import struct
import subprocess
import sys
from pathlib import Path
from uuid import UUID

from ..paths import ICON
from ..storage import files
from ..wording import command_line as words

_SHELL_LINK = UUID("00021401-0000-0000-c000-000000000046").bytes_le
_AS_LINK = UUID("000214f9-0000-0000-c000-000000000046").bytes_le
_AS_FILE = UUID("0000010b-0000-0000-c000-000000000046").bytes_le
# The places of methods in IShellLinkW and IPersistFile.
_QUERY, _RELEASE, _SAVE = 0, 2, 6
_SET_DESCRIPTION, _SET_ARGUMENTS, _SET_ICON, _SET_PATH = 7, 11, 17, 20


def install(folder: Path, command: list[str]) -> Path:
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
    _call(link, _SET_DESCRIPTION, words.SUMMARY())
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
