"""The screens that can be opened by name. Each is imported when it is first wanted."""

from ..commands import Screen, Shell
from ..ui.gui import Gui
from .scene import Scene


def new_scene(screen: Screen, gui: Gui, shell: Shell) -> Scene:
    match screen:
        case Screen.START:
            from .start import StartScene

            return StartScene(gui, shell)
        case Screen.GAME:
            from .play import PlayScene

            return PlayScene(gui, shell)
        case Screen.PAST:
            from .past import PastScene

            return PastScene(gui, shell)
        case Screen.PROGRESS:
            from .progress import ProgressScene

            return ProgressScene(gui, shell)
    raise ValueError(screen)  # A review, a puzzle and a lesson need something to show.
