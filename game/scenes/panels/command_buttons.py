"""Buttons that do what a menu item does."""

from collections.abc import Callable
from functools import partial

from ...commands import COMMANDS, Shell
from ...ui.button import Button, Label
from ...ui.gui import Gui
from ...wording import controls as words
from ...wording.menus import name_of


def command_button(
    gui: Gui,
    shell: Shell,
    name: str,
    label: Label = "",
    *,
    only_if: Callable[[], bool] = lambda: True,
    repeats: bool = False,
) -> Button:
    """With no label of its own, it takes the item's."""
    command = COMMANDS[name]
    return Button(
        gui,
        label or partial(name_of, name),
        name,
        partial(command.run, shell),
        enabled=lambda: command.enabled(shell) and only_if(),
        chosen=lambda: name != "sound" and command.ticked(shell),
        repeats=repeats,
        icon_name=name,
    )


def sound_button(gui: Gui, shell: Shell) -> Button:
    def label() -> str:
        if not shell.has_audio:
            return words.NO_AUDIO()
        return words.SOUND_ON() if shell.model.preferences.sound_is_on else words.SOUND_OFF()

    return command_button(gui, shell, "sound", label)
