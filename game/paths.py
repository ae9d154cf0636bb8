"""Where the files that ship with the game are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# A wheel carries them inside the package; a checkout keeps them beside it.
_ROOT = PACKAGE if (PACKAGE / "assets").is_dir() else PACKAGE.parent
ASSETS = _ROOT / "assets"
SOUNDS = _ROOT / "sounds"
PORTRAITS = ASSETS / "portraits.png"
ICON = ASSETS / "icon.png"
