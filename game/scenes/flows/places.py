"""The folders and drives that people look in first, as each system knows them."""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from string import ascii_uppercase

from ...storage import files

_WINDOWS_NUMBERS = {"desktop": 0x10, "documents": 0x05}
_HIDDEN = 0x2  # Among a Windows file's attributes.


def known_folder(name: str) -> Path | None:
    """`home`, `desktop` or `documents`. OneDrive moves the last two, and Linux translates them."""
    home = files.user_folder()
    if name == "home" or home is None:
        return home
    folder = _from_windows(name) or _from_user_dirs(name, home) or home / name.title()
    return folder if is_folder(folder) else None


def drives() -> list[Path]:
    """Without touching any: an empty card reader or an absent server would keep us waiting."""
    if letters := _drive_letters():
        return [Path(f"{letter}:\\") for letter in letters]
    user, found = os.environ.get("USER", ""), [Path(os.sep)]
    for holder in ("/Volumes", f"/media/{user}", f"/run/media/{user}"):
        with suppress(OSError):
            found += sorted(Path(holder).iterdir())
    return found


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 - Path.is_dir raises on a name that is too long.


def is_hidden(entry: os.DirEntry[str]) -> bool:
    if sys.platform == "win32" and entry.stat(follow_symlinks=False).st_file_attributes & _HIDDEN:
        return True
    return entry.name.startswith(".")


def _drive_letters() -> str:
    present = 0
    if sys.platform == "win32":
        import ctypes

        present = ctypes.windll.kernel32.GetLogicalDrives()
    return "".join(letter for bit, letter in enumerate(ascii_uppercase) if present >> bit & 1)


def _from_windows(name: str) -> Path | None:
    if sys.platform == "win32":
        import ctypes

        found = ctypes.create_unicode_buffer(260)
        if (
            ctypes.windll.shell32.SHGetFolderPathW(None, _WINDOWS_NUMBERS[name], None, 0, found)
            == 0
        ):
            return Path(found.value)
    return None


def _from_user_dirs(name: str, home: Path) -> Path | None:
    settings = files.user_folder(".config", "XDG_CONFIG_HOME") or home
    with suppress(OSError):
        text = os.fsdecode((settings / "user-dirs.dirs").read_bytes())
        if found := re.search(rf'^XDG_{name.upper()}_DIR="(?:\$HOME/)?(.*)"', text, re.MULTILINE):
            return home / found[1]
    return None
