"""The player's screen reader or the system's voice, and how our notation is pronounced for it."""

import re
from string import ascii_lowercase

from ..text.translation import _
from ..ui.text import printable

_SQUARE = re.compile(r"\b([1-9]?)([a-e])([1-9])\b")


class VoiceError(Exception):
    """Its text tells the player what to do."""


class Voice:
    def __init__(self) -> None:
        try:
            import prism  # type: ignore[import-not-found, unused-ignore]
        except ImportError:
            raise VoiceError(
                _(
                    "Speech needs one more package. To get it, start Fourfold once with"
                    " play.sh --speak or play.bat --speak. If you installed Fourfold with pip, add"
                    " the package prismatoid."
                )
            ) from None
        self._failure = prism.PrismError
        try:
            self._context = prism.Context()  # It must outlive the backend.
            self._backend = self._context.create_best()
        except (ValueError, RuntimeError, prism.PrismError):
            raise _no_voice() from None

    def say(self, text: str, interrupts: bool) -> None:
        try:
            if text:
                self._backend.speak(printable(pronounced(text)), interrupts)
            elif interrupts:
                self._backend.stop()
        except self._failure:
            if text:  # Some voices refuse to stop while they are silent.
                raise _no_voice() from None


def pronounced(text: str) -> str:
    """Left alone, a voice reads `1a1` as "one uh one", and arrows by their names in Unicode."""
    letters = dict(zip(ascii_lowercase, _("eigh B C D E").split(), strict=False))
    text = _SQUARE.sub(lambda it: f"{it[1]} {letters[it[2]]} {it[3]}", text)
    text = re.sub(r"(?<=\d) ?x ?(?=\d)", f" {_('by')} ", text)
    text = re.sub(r"(?<!\S)!(?= )", _("Danger sign"), text)
    text = re.sub(r"(?<=\d) : (?=\d)", f" {_('to')} ", text)
    signs = {"←": _("left"), "→": _("right"), "◀": _("back"), "▶": _("forward")}
    signs |= {"▲": _("up"), "▼": _("down"), "[..]": _("Up one folder")}
    signs |= {_("1P"): _("One player"), _("2P"): _("Two players")}
    for sign, word in signs.items():
        text = re.sub(rf"(?<!\w){re.escape(sign)}(?!\w)", word, text)
    return " ".join(text.split())


def _no_voice() -> VoiceError:
    return VoiceError(
        _("No voice answers. Start your screen reader, or on Linux install speech-dispatcher.")
    )
