"""The way into gettext. A text is a whole sentence or label, and names its places: `{square}`."""

import gettext
from dataclasses import dataclass

_language = gettext.NullTranslations()


def use_language(translations: gettext.NullTranslations) -> None:
    """Until this is called, all is said in English."""
    global _language
    _language = translations


def translated(text: str) -> str:
    """For the texts in assets/, which have no places to fill."""
    return _language.gettext(text) if text else ""  # gettext keeps its header under "".


def say(text: str, /, **places: object) -> str:
    return translated(text).format(**places)


def say_counted(one: str, many: str, count: int, /, **places: object) -> str:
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
        return say(self.text, **places)
