"""A menu entry and an icon for a Linux desktop."""

import re
import shutil
from pathlib import Path

from ..paths import ICON
from ..storage import files
from ..wording import command_line as words


def install(folder: Path, command: list[str]) -> Path:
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
GenericName={words.KIND_OF_PROGRAM()}
Comment={words.SUMMARY()}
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
