"""Buttons that do what a menu item does."""

from collections.abc import Callable
from functools import partial

from ...commands import COMMANDS, Shell, plain
from ...ui.button import Button
from ...ui.gui import Gui


def command_button(
    gui: Gui,
    shell: Shell,
    name: str,
    label: str | Callable[[], str] = "",
    *,
    only_if: Callable[[], bool] = lambda: True,
    repeats: bool = False,
) -> Button:
    """With no label of its own, it takes the item's."""
    command = COMMANDS[name]
    return Button(
        gui,
        label or plain(command.label).removesuffix("..."),
        name,
        partial(command.run, shell),
        enabled=lambda: command.enabled(shell) and only_if(),
        chosen=lambda: isinstance(label, str) and command.ticked(shell),
        repeats=repeats,
    )


def sound_button(gui: Gui, shell: Shell) -> Button:
    def label() -> str:
        if not shell.has_audio:
            return "No audio"
        return "Sound on" if shell.model.preferences.sound_is_on else "Sound off"

    return command_button(gui, shell, "sound", label)
