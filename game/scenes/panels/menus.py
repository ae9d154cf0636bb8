"""The menu bar, filled from the command table."""

from functools import partial

from ...commands import MENUS, Command, Shell
from ...ui.gui import Gui
from ...ui.menubar import DropDown, Item, MenuBar
from ...wording.menus import SOUND_WITHOUT_DEVICE, key_name, label_of


def menu_bar(gui: Gui, shell: Shell) -> MenuBar:
    return MenuBar(
        gui,
        [
            DropDown(
                menu.name,
                partial(label_of, menu.name),
                [[_item(shell, it) for it in group] for group in menu.groups],
            )
            for menu in MENUS
        ],
    )


def _item(shell: Shell, command: Command) -> Item:
    def label() -> str:
        is_silent = command.name == "sound" and not shell.has_audio
        return SOUND_WITHOUT_DEVICE() if is_silent else label_of(command.name)

    return Item(
        command.name,
        label,
        partial(key_name, command.key),
        partial(command.run, shell),
        partial(command.enabled, shell),
        partial(command.ticked, shell),
    )
