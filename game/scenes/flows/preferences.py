"""The Preferences dialog. Each change shows, or is heard, at once."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import pygame

from ...commands import Screen, Shell
from ...play.cues import Cue
from ...storage.settings import TextSize
from ...ui.button import Button
from ...ui.dialogs import Dialog
from ...ui.gui import Gui
from ...ui.keys import ARROWS
from ...ui.layout import columns, cut_top
from ...ui.slider import Slider
from ...ui.text import wrap, write
from ...ui.theme import Theme
from ...ui.view import Widget
from ...wording import preferences as words
from ...wording.languages import LANGUAGES
from ...wording.menus import name_of
from .answers import OK
from .language import follow_language
from .pick_one import PickOne

_WIDTH, _CAPTION, _ROW, _GAP = 500, 150, 30, 12


@dataclass(frozen=True, slots=True)
class _Row:
    caption: Callable[[], str]
    controls: list[Widget]


class PreferencesDialog(Dialog):
    def __init__(self, gui: Gui, shell: Shell) -> None:
        self._shell, model = shell, shell.model
        super().__init__(gui, name_of("preferences"), "preferences-dialog")
        self._preferences, self._cues = model.preferences, model.cues
        self.volume = Slider(gui, "volume", lambda: self._preferences.settings.volume, self._hear)
        sizes = {size: words.TEXT_SIZES[size] for size in TextSize}
        self._rows = [
            _Row(words.VOLUME, [self.volume]),
            _Row(words.ANIMATION, self._choices("animation", words.ANIMATIONS)),
            _Row(words.TEXT_SIZE, self._choices("text_size", sizes)),
            _Row(
                words.LANGUAGE, [Button(gui, self._language_label, "language", self._pick_language)]
            ),
        ]
        self.buttons = [self.closing_button(OK.label, OK.topic)]
        self.widgets = [*(it for row in self._rows for it in row.controls), *self.buttons]
        self._body = self._foot = pygame.Rect()

    @property
    def note(self) -> str:
        """Why a change may seem to do nothing."""
        normal = Theme.for_window(self.gui.area.size, self.theme.monochrome)
        if self._preferences.settings.text_size is not TextSize.NORMAL and self.theme == normal:
            return words.NEEDS_ROOM()
        return words.AT_ONCE() if self._preferences.sound_is_on else words.SOUND_IS_OFF()

    def layout(self) -> None:
        px = self.theme.px
        height = len(self._rows) * (px(_ROW) + px(_GAP)) + 2 * self.theme.line
        self._body = self.frame(px(_WIDTH), height)
        self._foot = self._body.copy()
        for row in self._rows:
            strip = cut_top(self._foot, px(_ROW), gap=px(_GAP))
            strip.update(strip.left + px(_CAPTION), strip.top, px(_WIDTH - _CAPTION), strip.height)
            places = columns(strip, len(row.controls), px(4))
            for control, rect in zip(row.controls, places, strict=True):
                control.place(rect)

    def on_unused_key(self, chord: str) -> bool:
        """Left and Right stay in their row; Up and Down go to another row's current choice."""
        rows: list[Sequence[Widget]] = [*(row.controls for row in self._rows), self.buttons]
        if chord not in ARROWS or not (focus := self.focus):
            return super().on_unused_key(chord)
        across, down = ARROWS[chord]
        row = rows[(next(n for n, it in enumerate(rows) if focus in it) + down) % len(rows)]
        if across:
            self.focus = row[(row.index(focus) + across) % len(row)]
        else:
            self.focus = next(
                (it for it in row if isinstance(it, Button) and it.is_chosen()), row[0]
            )
        return True

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        theme, left = self.theme, self._body.left
        for row in self._rows:
            write(surface, row.caption(), theme.text, midleft=(left, row.controls[0].rect.centery))
        for number, line in enumerate(wrap(self.note, theme.text, self._foot.width)):
            write(surface, line, theme.text, topleft=(left, self._foot.top + number * theme.line))

    def _choices(self, setting: str, labels: Mapping[Any, Callable[[], str]]) -> list[Widget]:
        """One button for each value, of which the current one is down."""

        def is_current(value: object) -> bool:
            return bool(getattr(self._preferences.settings, setting) == value)

        return [
            Button(
                self.gui,
                label,
                setting.replace("_", "-"),
                partial(self._preferences.change, **{setting: value}),
                chosen=partial(is_current, value),
            )
            for value, label in labels.items()
        ]

    def _language_label(self) -> str:
        return (
            f"{LANGUAGES.get(self._preferences.settings.language) or words.DESKTOPS_LANGUAGE()} ▼"
        )

    def _pick_language(self) -> None:
        choices = [
            (words.DESKTOPS_LANGUAGE(), ""),
            *((name, code) for code, name in LANGUAGES.items()),
        ]
        current = self._preferences.settings.language
        self._shell.push(PickOne(self.gui, words.LANGUAGE(), choices, current, self._speak))

    def _speak(self, code: str) -> None:
        self._preferences.change(language=code)
        follow_language(self._preferences.settings)
        self.title = name_of("preferences")
        if self._shell.screen in (Screen.PAST, Screen.PROGRESS):  # Their lists hold finished words.
            self._shell.refresh()

    def _hear(self, volume: int) -> None:
        self._preferences.change(volume=volume)
        self._cues[:] = [Cue.BLUE]
