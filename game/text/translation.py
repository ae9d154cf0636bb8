"""The way into gettext. A text is a whole sentence or label, and names its places: `{square}`."""

import gettext
import os
import re
import struct
from collections.abc import Iterable
from dataclasses import dataclass

from .. import ASSETS

_language = gettext.NullTranslations()
FOLDER = ASSETS / "languages"
ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "de": "Deutsch", "es": "Español", "ru": "Русский"}


def use_language(translations: gettext.NullTranslations) -> None:
    """Until this is called, all is said in English."""
    global _language
    _language = translations


def translated(text: str) -> str:
    """For the texts in assets/, which have no places to fill."""
    return _language.gettext(text) if text else ""  # gettext keeps its header under "".


def _(text: str, /, **places: object) -> str:
    return translated(text).format(**places)


def ngettext(one: str, many: str, count: int, /, **places: object) -> str:
    """The form that suits the number, which also fills the place `{count}`."""
    return _language.ngettext(one, many, count).format(count=count, **places)


def sentences(*parts: str) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    return " ".join(filter(None, parts))


@dataclass(frozen=True, slots=True)
class Phrase:
    """A text that is written down once, and said afresh whenever it is called."""

    text: str

    def __call__(self, **places: object) -> str:
        return _(self.text, **places)


def desktop_language(system_choices: Iterable[str]) -> str:
    """The environment goes first, as it does for gettext; then what the system says."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if locale in ("C", "POSIX"):  # It asks for no translation, whatever else is set.
        return ENGLISH
    wishes = [*os.environ.get("LANGUAGE", "").split(":"), locale, *system_choices]
    codes = (re.split(r"[-_.@]", wish)[0].lower() for wish in wishes)
    return next((code for code in codes if code in LANGUAGES), ENGLISH)


def set_language(code: str) -> None:
    """A language whose file is lost or damaged is spoken as English."""
    try:
        with (FOLDER / f"{code}.mo").open("rb") as file:
            use_language(gettext.GNUTranslations(file))
    except (OSError, ValueError, LookupError, struct.error):
        use_language(gettext.NullTranslations())
