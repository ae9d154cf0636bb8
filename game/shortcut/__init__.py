"""`--install-shortcut`: an entry with an icon in the current user's menu, on Linux or Windows."""

import sys

from ..paths import PACKAGE
from ..storage import files
from ..storage.errors import DiskError
from ..wording import command_line as words
from ..wording.faults import cause_of
from . import linux, windows


def install_shortcut() -> int:
    on_windows = sys.platform == "win32"
    folder = (
        files.user_folder("AppData/Roaming", "APPDATA") if on_windows else files.xdg_data_folder()
    )
    if sys.platform == "darwin" or folder is None:
        print(f"fourfold: {words.NO_DESKTOP()}", file=sys.stderr)
        return 1
    try:
        entry = (windows if on_windows else linux).install(folder, _own_command(on_windows))
    except (OSError, ValueError) as error:
        cause = cause_of(error if isinstance(error, DiskError) else DiskError.of(error))
        print(f"fourfold: {words.CANNOT_INSTALL(folder=folder, cause=cause)}", file=sys.stderr)
        return 1
    print(words.INSTALLED(entry=entry))
    return 0


def _own_command(on_windows: bool) -> list[str]:
    """How to start this very copy again: a standalone build, a checkout, or an installed wheel."""
    if getattr(sys, "frozen", False):
        return [sys.executable]
    python = windows.python_without_console() if on_windows else sys.executable
    if (script := PACKAGE.parent / "play.sh").is_file():
        return [python, str(script.with_name("main.py"))] if on_windows else [str(script)]
    return [python, "-P", "-m", PACKAGE.name]
