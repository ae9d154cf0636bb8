"""The Preferences dialog. Each change shows, or is heard, at once."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import pygame

from ...logic.rules.series import First
from ...session.sounds import Sound
from ...storage.db.settings import TextSize
from ...text.translation import LANGUAGES, Phrase, _
from ...ui import bevel
from ...ui.button import Button, Label
from ...ui.text import write
from ...ui.theme import Theme
from ...ui.widget_and_view import Gui, Widget
from . import OK, Form, PickOne

if TYPE_CHECKING:
    from ...shell.desktop import Desktop

_STEP, _MOST = 10, 100
_KEYS = {"left": -_STEP, "right": _STEP, "home": -_MOST, "end": _MOST}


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


class Slider(Widget):
    has_tooltip = True

    def __init__(
        self, gui: Gui, topic: str, value: Callable[[], int], on_change: Callable[[int], None]
    ) -> None:
        super().__init__(gui, topic)
        self._value, self._on_change = value, on_change
        self._is_held = False

    @property
    def track(self) -> pygame.Rect:
        px = self.theme.px
        left, width = self.rect.left + px(12), self.rect.width - px(72)
        return pygame.Rect(left, self.rect.centery - px(4), width, px(8))

    def on_mouse(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._set(self._value() + _STEP * event.y)
            return
        if event.type == pygame.MOUSEMOTION:
            self._is_held &= bool(event.buttons[0])
        else:
            is_press = event.type == pygame.MOUSEBUTTONDOWN
            self._is_held = is_press and event.button == pygame.BUTTON_LEFT
        if self._is_held:
            share = (event.pos[0] - self.track.left) / self.track.width
            self._set(_STEP * round(share * _MOST / _STEP))

    def on_key(self, event: pygame.Event) -> bool:
        if event.type != pygame.KEYDOWN or event.chord not in _KEYS:
            return False
        self._set(self._value() + _KEYS[event.chord])
        return True

    def draw(self, surface: pygame.Surface) -> None:
        theme, track, value = self.theme, self.track, self._value()
        filled = pygame.Rect(track.topleft, (track.width * value // _MOST, track.height))
        bevel.well(surface, theme, track)
        surface.fill(theme.palette.selection, filled.inflate(0, -2 * theme.hairline))
        knob = pygame.Rect(0, 0, theme.px(14), self.rect.height - theme.px(8))
        knob.center = filled.midright
        bevel.raised(surface, theme, knob)
        write(surface, f"{value}%", theme.text, midright=self.rect.move(-theme.px(8), 0).midright)
        if self.has_focus:
            bevel.focus_ring(surface, theme, self.rect)

    def _set(self, value: int) -> None:
        if (value := max(0, min(_MOST, value))) != self._value():
            self._on_change(value)
