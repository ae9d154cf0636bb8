"""`--install-shortcut`: a menu entry and an icon for the current user of a Linux desktop."""

import re
import shutil
import sys

from .paths import ICON, PACKAGE
from .storage import files
from .storage.errors import DiskError
from .wording import command_line as words
from .wording.faults import cause_of


def install_shortcut() -> int:
    folder = files.xdg_data_folder()
    if sys.platform != "linux" or folder is None:
        print(f"fourfold: {words.NO_DESKTOP()}", file=sys.stderr)
        return 1
    icon = folder / "icons/hicolor/256x256/apps/fourfold.png"
    entry = folder / "applications/fourfold.desktop"
    try:
        for path in (icon, entry):
            path.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(ICON, icon)
        files.write_text(entry, _desktop_entry(_own_command()))
    except (OSError, ValueError) as error:
        cause = cause_of(error if isinstance(error, DiskError) else DiskError.of(error))
        print(f"fourfold: {words.CANNOT_INSTALL(folder=folder, cause=cause)}", file=sys.stderr)
        return 1
    print(words.INSTALLED(entry=entry))
    return 0


def _own_command() -> list[str]:
    """How to start this very copy again: a standalone build, a checkout, or an installed wheel."""
    if getattr(sys, "frozen", False):
        return [sys.executable]
    if (script := PACKAGE.parent / "play.sh").is_file():
        return [str(script)]
    return [sys.executable, "-P", "-m", PACKAGE.name]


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
