"""How the tools run the game unseen, unheard, and away from the player's own data."""

from pathlib import Path


def headless(data_folder: Path | str) -> dict[str, str]:
    """The environment variables for it."""
    return {
        "FOURFOLD_HOME": str(data_folder),
        "LANGUAGE": "en",
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
    }
