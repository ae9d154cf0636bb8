"""Fourfold, a retro game of rows. Nothing in this package is public: see docs/formats.md."""

from pathlib import Path

__version__ = "1.0.0"

PACKAGE = Path(__file__).resolve().parent
# A wheel carries them inside the package; a checkout keeps them beside it.
_ROOT = PACKAGE if (PACKAGE / "assets").is_dir() else PACKAGE.parent
ASSETS = _ROOT / "assets"
SOUNDS = _ROOT / "sounds"
PORTRAITS = ASSETS / "portraits.png"
ICON = ASSETS / "icon.png"
