"""The languages that the window speaks, and which of them the desktop asks for."""

import gettext
import os
import re
import struct
from collections.abc import Iterable

from ..paths import ASSETS
from .speech import use_language

FOLDER = ASSETS / "languages"
ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "de": "Deutsch", "es": "Español", "ru": "Русский"}


def desktop_language(system_choices: Iterable[str]) -> str:
    """The environment goes first, as it does for gettext; then what the system says."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    wishes = [*os.environ.get("LANGUAGE", "").split(":"), locale, *system_choices]
    codes = (re.split(r"[-_.@]", wish)[0].lower() for wish in wishes)
    return next((code for code in codes if code in LANGUAGES), ENGLISH)


def speak(code: str) -> None:
    """A language whose file is lost or damaged is spoken as English."""
    try:
        with (FOLDER / f"{code}.mo").open("rb") as file:
            use_language(gettext.GNUTranslations(file))
    except (OSError, ValueError, LookupError, struct.error):
        use_language(gettext.NullTranslations())
