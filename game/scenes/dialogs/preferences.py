"""The Preferences dialog. Each change shows, or is heard, at once."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from ...logic.rules.series import First
from ...session.sounds import Sound
from ...storage.db.settings import TextSize
from ...text.translation import LANGUAGES, Phrase, _
from ...ui.button import Button, Label
from ...ui.slider import Slider
from ...ui.theme import Theme
from ...ui.widget_and_view import Widget
from . import OK, Form, PickOne

if TYPE_CHECKING:
    from ...shell.desktop import Desktop


class PreferencesDialog(Form):
    def __init__(self, desktop: "Desktop") -> None:
        super().__init__(desktop.gui, desktop.name_of("preferences"), "preferences-dialog")
        self._desktop, self._preferences = desktop, desktop.model.preferences
        self.volume = Slider(
            self.gui, "volume", lambda: self._preferences.settings.volume, self._hear
        )
        sizes = dict(
            zip(TextSize, (Phrase("Small"), Phrase("Normal"), Phrase("Large")), strict=True)
        )
        switch = {False: Phrase("Off"), True: Phrase("On")}
        loser_starts = self.choices(
            "loser-starts",
            switch,
            lambda: self._preferences.settings.first is First.LOSER,
            lambda is_on: desktop.session.choose_first(
                First.LOSER if is_on else First.PLAYER, everywhere=True
            ),
        )
        speech = self.choices("speech", switch, lambda: bool(desktop.narrator), self._set_speech)
        rows: dict[Phrase, Sequence[Widget]] = {
            Phrase("Volume"): [self.volume],
            Phrase("Speech"): speech,
            Phrase("Animation"): self._setting("animation", switch),
            Phrase("Text size"): self._setting("text_size", sizes),
            Phrase("Language"): [
                Button(self.gui, self._language_label, "language", self._pick_language)
            ],
            Phrase("Monochrome"): self._setting("monochrome", switch),
            Phrase("Full screen"): self._setting("full_screen", switch),
            Phrase("Loser starts on all boards"): loser_starts,
            Phrase("Guarded game"): self._setting("guarded_game", switch),
            Phrase("Both sides' rows"): self._setting("both_rows", switch),
        }
        self.fill(rows, [self.closing_button(OK.label, OK.topic)])

    @property
    def note(self) -> str:
        """Why a change may seem to do nothing, or what it costs."""
        settings = self._preferences.settings
        normal = Theme.for_window(self.gui.area.size, self.theme.monochrome)
        if settings.text_size is not TextSize.NORMAL and self.theme == normal:
            return _("Make the window bigger to see this text size.")
        if settings.guarded_game:
            return _("In a guarded game the coach warns you, so it cannot win you a medal.")
        if not self._preferences.sound_is_on:
            return _("Sound is off. Turn it on in the Options menu.")
        return _("Each change works at once.")

    def _setting(self, name: str, labels: Mapping[Any, Label]) -> list[Widget]:
        return self.choices(
            name.replace("_", "-"),
            labels,
            lambda: getattr(self._preferences.settings, name),
            lambda value: self._preferences.change(**{name: value}),
        )

    def _language_label(self) -> str:
        name = LANGUAGES.get(self._preferences.settings.language) or _("The same as the computer")
        return f"{name} ▼"

    def _pick_language(self) -> None:
        choices = [
            (_("The same as the computer"), ""),
            *((name, code) for code, name in LANGUAGES.items()),
        ]
        current = self._preferences.settings.language
        self._desktop.push(PickOne(self.gui, _("Language"), choices, current, self._set_language))

    def _set_speech(self, is_on: bool) -> None:
        self._desktop.set_speech(is_on)
        self._preferences.change(speech=bool(self._desktop.narrator))

    def _set_language(self, code: str) -> None:
        self._preferences.change(language=code)
        self._desktop.follow_language()
        self.title = self._desktop.name_of("preferences")
        self._desktop.refresh()

    def _hear(self, volume: int) -> None:
        self._preferences.change(volume=volume)
        self._desktop.model.sounds[:] = [Sound.BLUE]
